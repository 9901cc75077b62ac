"""``blackjack watch`` on a real terminal."""

import pytest
from processes import is_gone

RIGHT, UP, LEFT = "\x1b[C", "\x1b[A", "\x1b[D"
# The bot hits 12 against a 10, stands on 19, and beats 18.
ONE_HAND = ("--cards", "10 10 2 8 7", "--seed", 1)
STEPPING = ("--paused", "--speed", "instant")
BOTS = """
import os, sys, time

class Hangs:
    def play(self, view):
        with open(__file__ + ".pid", "w") as file:
            file.write(str(os.getpid()))
        time.sleep(600)
class Scribbles:
    def play(self, view):
        print("GRAFFITI"); print("GRAFFITI", file=sys.stderr); os.write(1, b"GRAFFITI\\n")
        return "stand"
class Raises:
    def play(self, view): return 1 / 0
class AllIn:
    def bet(self, view): return 10**6
    def play(self, view): return "hit" if "hit" in view.legal else "stand"
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_each_step_plays_one_decision_and_shows_the_next(play, home, size):
    game = play("watch", *ONE_HAND, *STEPPING, size=size).see("Mabel bets $100.", "PAUSED", "[Space] go on", "step")
    assert "Space to deal" not in game.text
    game.press(RIGHT).see("Mabel chooses HIT.", "Hard 12 against a 10.")
    game.press(RIGHT).see("Mabel chooses STAND.", "Hard 19")
    game.press(RIGHT).see("Mabel wins $100.", "Next hand: Mabel bets $100.")
    assert b"Mabel stops with $2,100 after 1 hand." in game.press("q").ends().raw and not home.exists()


def test_the_mouse_steps_and_goes_on(play):
    game = play("watch", *ONE_HAND, *STEPPING, "--rounds", 2).see("Mabel bets")
    game.click("step").see("chooses HIT").click("go on").see("after 2 hands.", "[Q] quit").click("quit").ends()


def test_space_pauses_a_game_in_progress_and_the_arrows_set_the_speed(play):
    game = play("watch", *ONE_HAND, "--goal", 0).see("[Space] pause", "speed: normal", "(watching basic)")
    game.press(" ").see("PAUSED").press(UP + UP).see("speed: instant")
    before = game.wait_until_idle().press("h").see("H does nothing").text
    assert game.press("j").see("J does nothing").text == before.replace("H does", "J does")


def test_a_step_while_cards_are_moving_plays_no_decision(play):
    game = play("watch", *ONE_HAND, "--paused").see("Mabel bets")
    game.press(RIGHT + RIGHT).see("chooses HIT").press("j").see("J does nothing", "Hard 12 against")
    game.press("q").ends()


@pytest.mark.parametrize("name", ["blackjack", "match", "road"])
def test_no_key_of_the_table_plays_for_the_bot(play, name):
    game = play("watch", "--game", name, "--bot", "dealer", "--cards", "9 8 7 6 5 4 3 2 9 8", "--seed", 1, *STEPPING)
    for decision in ["picks", "is ready", "chooses"] if name == "road" else ["bets", "chooses"]:
        before = game.see(f"Otto {decision}").press("j").see("J does nothing").text
        game.press(f"hsdprynwkfaxgmvol?2/\r\t{LEFT}z").see("Z does nothing")
        assert game.text == before.replace("J does", "Z does")
        game.press(RIGHT)


def test_the_tip_and_the_count_can_be_set_beside_the_bots_move(play):
    game = play("watch", *ONE_HAND, *STEPPING).see("Mabel bets").press(RIGHT).see("chooses HIT")
    game.press("tc").see("WORTH ON AVERAGE", "RUNNING", "chooses HIT")


def test_it_follows_the_window(play):
    game = play("watch", *ONE_HAND, *STEPPING, "--ascii", "--theme", "amber").see("Mabel bets").press(RIGHT)
    game.see("chooses HIT").resize(30, 8).see("Too small").resize(40, 12).see("chooses HIT", "[>] step")
    assert game.resize(120, 40).see("chooses HIT", "speed: instant").text.isascii()


def test_a_sitting_ends_with_its_poster_and_no_offer_to_play_again(play):
    game = play("watch", "--cards", "A 9 K 9", "--goal", 2100, "--speed", "instant")
    game.see("TABLE CLOSED", "Mabel reaches the goal with $2,150 in 1 hand.").press("y").see("Y does nothing")


def test_a_match_shows_the_standings_and_then_the_result(play):
    game = play("watch", "--game", "match", "--bot", "basic", "--bot", "wild", "--seed", 1, "--min-bet", 500, *STEPPING)
    assert "Space deals" not in game.see("Duke bets $500.", "Mabel is the bot basic.").text
    game.press(" ").see("FINAL STANDINGS", "[Space] the race", "(watching 2 bots)").press("n").see("N does nothing")
    assert b"Mabel is " in game.press(" ").see("PAGE 2 OF 3").press("q").ends().raw


def test_a_match_goes_on_to_its_result_once_the_bot_is_out(play, bots):
    game = play("watch", "--game", "match", "--bot", f"{bots}:AllIn", "--seed", 1, "--speed", "instant")
    assert b"AllIn is 4th" in game.see("FINAL STANDINGS").press("q").ends().raw


def test_the_road_shows_the_pick_the_swap_and_the_ending(play):
    strong = ",".join(["hourglass", "skull", "tightrope", "rabbit"] * 3)
    game = play("watch", "--game", "road", "--seed", 3, "--charms", strong, "--cards", "K 9 6 9", *STEPPING)
    game.see("Hustler picks", "TAKEN")
    assert "Space deals" not in game.press(RIGHT).see("Hustler is ready.", "SLEEVE").text
    game.press(RIGHT).see("Hustler chooses SWAP.").press(RIGHT).see("Hustler wins", "quits!")
    game.press(RIGHT).see("Hustler picks", "STOP 2").press(" ").see("Hustler beat 5", "[Q] quit")
    game.press(" a").see("A does nothing", "Hustler beat 5").press("q").ends()


def test_the_keys_work_while_a_bot_hangs_and_it_is_not_left_behind(play, bots):
    game, pid = play("watch", "--bot", f"{bots}:Hangs", *ONE_HAND, "--speed", "instant"), bots.with_suffix(".py.pid")
    game.see("Hangs is thinking...", "Hard 12").until(lambda: pid.exists() and pid.read_text(), "the bot at work")
    game.press(" ").see("PAUSED").press("q").ends()
    assert is_gone(int(pid.read_text()))


def test_what_a_bot_prints_never_reaches_the_screen(play, bots):
    game = play("watch", "--bot", f"{bots}:Scribbles", *ONE_HAND, "--rounds", 3, "--speed", "instant")
    assert b"GRAFFITI" not in game.see("after 3 hands.").press("q").ends().raw


def test_a_failure_gives_the_terminal_back_and_says_why(play, bots):
    game = play("watch", "--bot", f"{bots}:Raises", *ONE_HAND, "--speed", "instant")
    game.until(lambda: b"ZeroDivisionError" in game.raw, "the traceback")
    assert b"Raises failed in hand 1" in game.raw and not game.modes_on and game.child.wait() == 1
