"""The road in curses, on a real pty."""

import json

import pytest

REX = ("road", "--seed", "11")  # the first dealer is Rex, who hits 17; the offer is Bullseye, Mask and Clover


def sit(play, cards, charms="", speed="instant", **options):
    """At the first decision, holding the Bullseye and any other charms."""
    game = play(*REX, "--cards", cards, "--charms", charms, "--speed", speed, **options)
    game.see("Pick a charm")
    game.press(" ")
    game.see("Space deals")
    game.press("\r")  # a second Space so soon would be taken for a key that is held down
    return game


def test_the_opening_screen_leads_to_the_road_in_two_keys(play):
    game = play("--speed", "instant")
    game.see("The road has five dealers in one night: G leads there.", "Press Space to deal")
    game.press("g")
    game.see("THE ROAD")
    game.press(" ")
    game.see("Pick a charm", "STOP 1 OF 5 · RUNG 1", "ONE LOAN LEFT")


def test_a_digit_only_chooses_a_charm_and_space_takes_it(play):
    game = play(*REX, "--speed", "instant")
    game.see("take the Bullseye", "He hits every 17")
    game.press("300")  # a bet, typed early
    game.see("take the Clover")
    game.click("MASK")
    game.see("take the Mask")
    game.press(" ")
    game.see("[Space] deal $400", "Mask", "HAND 1 OF 15")


def test_the_first_bust_explains_the_swap_and_a_swap_saves_it(play):
    game = sit(play, "10 9 6 8 KD 3")
    game.see("Hard 16 against a 9", "■ ■ ■")
    game.press("h")
    game.see("Not lost yet!", "Bust with 26. Swap the king? 42% of cards would save you.", "[S] take the loss")
    game.press(" ")
    game.see("Space is never a move")
    game.press("w")
    game.see("Hard 19 against a 9", "■ ■ ·")


def test_a_charm_lights_up_with_what_it_would_add_and_then_pays(play):
    game = sit(play, "7H 10 2D 8 10H", charms="rose,sevens,mask")
    game.see("* Rose       +$400 if you win", "* Sevens     +$140", "* Mask       +$400 if you win")
    game.press("h")
    game.see("  Mask       +100% under 17")
    game.press("s")
    game.see("19 beats 18. You win $940. Rex quits!", "* Rose       +$400", "CLOSED!")
    game.press(" ")
    game.see("STOP 2 OF 5", "YOU HOLD  Rose · Sevens · Mask · Bullseye")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_peek_shows_the_hole_card_and_nothing_else_does(play, size):
    game = sit(play, "10H 9H 6H 5C 3D", charms="periscope", size=size)
    game.see("Hard 16 against a 9")
    assert "♣" not in game.text and "♦" not in game.text
    game.press("k")
    game.see("Hard 16 against 14. The next card is 3♦.", "♣")


def test_a_peek_typed_during_the_deal_spends_no_trick(play):
    game = sit(play, "10 9 6 8", speed="normal")
    game.press("k")
    game.see("Hard 16 against a 9", "■ ■ ■")
    game.wait_until_idle()
    assert "PEEKED" not in game.text


def test_t_gives_the_hustlers_choice_at_a_pick_a_bet_and_a_move(play):
    game = play(*REX, "--cards", "10 6 10 10", "--speed", "instant")
    game.see("Pick a charm")
    game.press("t")
    game.see("Take the Clover: about +$", "[Space] take the Clover")
    game.press(" t")
    game.see("Bet the most, $400.")
    game.press(" t")
    game.see("WORTH ON AVERAGE", "surrender")


def test_folding_asks_first_and_the_ending_shows_the_code(play, home):
    game = play("road", "--speed", "instant")
    game.see("Pick a charm")
    game.press(" f")
    game.see("Give up this stop? You can still borrow")
    game.press("n")
    game.see("[Space] deal")
    game.press("fy")
    game.see("Take your one loan, and try again with the $2,000 that you came with?")
    game.press("yf")
    game.see("That ends the run.")
    game.press("y")
    game.see("stopped you", "TRY NEXT", "[Space] one more go")
    code = json.loads((home / "save.json").read_text())["road"]["last"]["code"]
    game.see(code)
    game.press("f")
    game.see("· Swap a bust for 21.", "Wishbone")
    game.press("  ")
    game.see("Pick a charm")


def test_the_rung_is_chosen_before_the_first_pick_among_those_that_are_open(play, home):
    home.mkdir()
    (home / "save.json").write_text(json.dumps({"version": 3, "record": {}, "road": {"top_rung": 2, "runs": 1}}))
    game = play("road", "--speed", "instant")
    game.see("RUNG 1", "[↑↓] rung")
    game.press("\x1b[A")
    game.see("RUNG 2", "Blackjack pays even money.")
    game.press("\x1b[A")
    game.see("Rung 3 is locked until you win on rung 2.")


def test_the_options_give_no_house_edge_as_the_coach_knows_no_charms(play):
    game = play(*REX, "--speed", "instant")
    game.see("Pick a charm")
    game.press("o")
    game.see("the dealers and your charms make the rules", "Theme")
    assert "edge" not in game.text
