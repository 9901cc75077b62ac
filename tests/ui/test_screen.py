"""Press-and-expect games on a real pty."""

import pytest

from blackjack.ui.options import full_menu

OPTIONS = full_menu().options
INSTANT = ("--speed", "instant")
WIN, LOSE = "10 9 10 8 ", "10 10 8 10 "
UP, DOWN, RIGHT, LEFT, ESC = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b"


@pytest.mark.parametrize("table", ["casino", "loadstar", "home"])
def test_two_keys_play_a_round(play, table):
    game = play("--table", table, "--cards", WIN).see("Press Space to deal")
    game.press(" ").see("Hard 20 against a 9")
    game.press("S").see("20 beats 17. You win $100.", "BANK $2,100", "WIN", "+$100")
    game.press("q").ends().see("You leave with $2,100")


def test_a_key_during_the_animation_only_finishes_it(play):
    game = play("--cards", "10 9 6 8 10").see("Press Space")
    game.press(" hh").see("Hard 16 against a 9")
    game.press("r").see("You lose $50")


def test_the_bank_changes_only_with_the_deciding_card(play):
    game = play("--cards", "10 2 10 2 2 2 2 2 2 3").see("Press Space")
    game.press(" ").see("Hard 20 against").press("s").see("Dealer draws")
    assert "BANK $2,000" in game.text
    game.press("q").ends()


def test_bets_change_by_digits_and_arrows(play):
    game = play(*INSTANT, "--cards", WIN).see("BET $100")
    game.press(UP).see("BET $150").press(LEFT * 2).see("BET $75")
    game.press("9999 ").see("more than the bank", "BET $9999_")
    game.press("12.5\r").see("whole number")
    game.press("$1,0009\x7f\r").see("BET $1,000", "[H]it")


def test_an_illegal_move_says_why_and_space_is_never_a_move(play):
    game = play(*INSTANT, "--cards", "10 9 6 8").see("Press Space")
    game.press(" p").see("only two cards of equal value", "[H]it", " split ")
    game.press(" \r").see("Pick a key", "HARD 16")


def test_split_double_and_insurance(play):
    game = play(*INSTANT, "--cards", "8 A 8 6 3 10 10").see("Press Space")
    game.press(" ").see("Insurance for $50?", "[Y]es")
    game.press("yp").see(">> HAND 1 <<", "INS. -$50")
    game.press("ds").see("WIN +$200", "WIN +$100", "BANK $2,250")


def test_instructions_open_in_mid_hand(play):
    game = play(*INSTANT, "--table", "loadstar", "--cards", WIN).see("Press Space")
    game.press(" ?").see("How to play", "until he has 16")
    game.press(ESC).see("Hard 20 against")


def test_options_wait_for_the_end_of_the_round(play):
    game = play(*INSTANT, "--cards", "10 10 7 6 5").see("Press Space")
    game.press(" o" + RIGHT).see("loadstar", "after this hand")
    game.press("os").see("Dealer's 21 beats 17", "1 DECK")


def test_people_are_named_on_the_options_screen(play):
    game = play(*INSTANT, "--seed", 1).see("Press Space").press("o").see("People")
    game.press(DOWN * [option.name for option in OPTIONS].index("players")).see(">People")
    game.press("\r" + "\x7f" * 3 + "Quinn, Zoë\ro").see("QUINN $2,000", "[Tab]")


def test_two_people_bet_and_play_in_turn(play):
    game = play(*INSTANT, "--players", "Ann,Bob", "--cards", "10 10 10 10 8 9").see("Press Space")
    game.press("25\t50 ").see("Ann: Hard 20").press("s").see("Bob: Hard 18")
    game.press("s").see("Ann +$25, Bob -$50")


def test_each_ending_speaks_of_its_own_player(play):
    game = play(*INSTANT, "--players", "Ann,Bob", "--bank", 100, "--cards", "10S 10H 10D 6S 10C 9D").see("Press Space")
    game.see("Next bets: Ann $100, Bob $100").press(" ss")
    game.see("Ann loses $100. Ann: Take a fresh $100?", "10♠ 6♠ against 10♦ 9♦", "[N]o, sit out")
    game.press("n").see("BOB $200")


def test_a_refused_bet_is_forgotten_once_it_is_changed(play):
    play(*INSTANT, "--seed", 1).see("Press Space").press("0\r").see("smallest bet").press(UP).gone("smallest bet")


def test_the_dealer_quits(play):
    game = play(*INSTANT, "--bank", 9900, "--cards", WIN).see("Press Space")
    game.press(" s").see("TABLE CLOSED", "quits in disgust")
    game.press("y").see("Press Space", "BANK $9,900")


def test_a_broke_player_borrows(play):
    game = play(*INSTANT, "--bank", 100, "--cards", LOSE * 2).see("Press Space")
    game.press(" s").see("beg, steal or borrow").press("y").see("Press Space")
    game.press(" s").see("Loans so far: 1").press("n").ends()


def test_the_coach_is_silent_until_asked(play):
    game = play(*INSTANT, "--cards", "10 10 6 9 " + "10 A 10 9").see("Press Space")
    game.press(" ").see("Hard 16 against a 10", "Q quit")
    assert "WORTH" not in game.text and "RUNNING" not in game.text
    game.press("t").see("Surrender: ", "WORTH ON AVERAGE", "-$50.00", "-$54.10", "█")
    game.press("c").see("RUNNING -1, 5.9 DECKS LEFT, TRUE -1")
    game.press("s").gone("WORTH").press("l").see("Your mistakes cost $4.")


def test_a_tips_index_appears_without_another_key(play):
    game = play(*INSTANT, "--cards", "4 10 5 9 7").see("Press Space")
    game.press(" h").see("Hard 16 against a 10").press("t").see("Stand: ", "Basic strategy says hit. Index: stand")


def test_the_options_screen_shows_the_edge_and_turns_on_remarks(play):
    game = play(*INSTANT, "--table", "loadstar", "--cards", WIN + "5").see("Press Space")
    game.press("o").see("House edge with best play: 1.86%")
    game.press(DOWN * [option.name for option in OPTIONS].index("remarks") + RIGHT + "o hy")
    game.see("Coach: standing was worth")


def test_the_drills(play):
    game = play("train", "--seed", 3).see("Hard 10 against a 3")
    game.press("p").see("equal value").press("h").see("WRONG: double, not hit", "Double: ", "1 hand to review")
    game.press("c").see("[Space] start").press(" " * 13).see("The count is: _")
    game.press("0\r").see("Right: the count is 0", "1 of 1 right").press("q").ends()


def test_bots_take_their_turns_at_a_pace_and_a_key_hurries_them(play):
    game = play("--bots", "basic,dealer", "--cards", "10 10 2 9 10 2 2 8 7 2 2 2 2 10").see("Press Space")
    game.press(" ").see("Hard 20 against a 9").press("s").see("Mabel")
    game.press("z").see("20 beats 17", "MABEL", "OTTO", "[Space] deal")


def test_poker_shares_the_bank_and_a_key_walks_over_and_back(play):
    game = play("poker", "--cards", "AS KS 4D JS JH JD 9C JC").see("V I D E O", "ROYAL FLUSH", "$80,000")
    game.press("10").see("5 x $10_ = $50").press(" ").see(">JACKS OR BETTER", "Hold cards")
    game.press("v").see("Finish this hand first").press("t").see("Hold J♠ J♥", "tip: hold")
    game.press("t").see("Every hold").press(" ").see("nothing").press(ESC).see("ROYAL FLUSH")
    game.press("1451 ").see(">FOUR OF A KIND", "You win $1,200", "BANK $3,200")
    game.press("v").see("B L A C K J A C K", "BANK $3,200", "deal $100").press("v").see("5 x $10 = $50")


def test_poker_has_the_same_endings(play):
    game = play("poker", *INSTANT, "--bank", 100, "--cards", "2S 4H 6D 8C 10S").see("Press Space")
    game.press(" 12345 ").see("beg, steal or borrow").press("y").see("ROYAL FLUSH", "BANK $100")


def test_a_damaged_save_is_explained_and_space_still_deals(play, home):
    home.mkdir()
    (home / "save.json").write_text("{")
    play(*INSTANT).see("The save is damaged").press(" ").see("YOU", "DEALER")
