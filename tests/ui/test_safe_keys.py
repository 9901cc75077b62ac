"""Money moves only when the player meant it, and no key is met with silence."""

import os
import signal
import time

import pytest

from blackjack.sitting.settings import Settings
from blackjack.ui import keys
from blackjack.ui.draw.art import art_for
from blackjack.ui.draw.canvas import Size
from blackjack.ui.draw.frame import Frame
from blackjack.ui.screens import console as consoles
from blackjack.ui.terminal import presses

INSTANT = ("--speed", "instant")
WIN = ("--cards", "10 9 10 8")
ACES = ("poker", "--cards", "AS AH AD AC 9S 2C 3C 5D 7H 8H")
UP, LEFT, ESC = "\x1b[A", "\x1b[D", "\x1b"


def ready(play, *flags, **options):
    return play(*flags, *INSTANT, **options).see("Press Space")


def test_a_paste_is_never_keys_however_long_or_slow(play):
    game = ready(play, *WIN)
    assert b"\x1b[?2004h" in game.raw
    game.press("\x1b[200~id=1500 sent" + "1 " * 1500)
    time.sleep(0.7)  # longer than any other sequence may take
    game.press("500 \x1b[201~").see("paste").press(" s").see("You win $100.")


@pytest.mark.parametrize(
    ("flag", "wheel"), [("--mouse", "\x1b[<64;9;9M" * 4), ("--mouse", UP * 12), ("--no-mouse", UP)]
)
def test_the_wheel_never_bets_and_scrolls_pages(play, flag, wheel):
    game = ready(play, *WIN, flag).press(wheel + " s").see("You win $100.")
    assert (b"\x1b[?1006h" in game.raw) == (flag == "--mouse")
    game.press("?").see("The game").press(wheel.replace("64", "65").replace("A", "B")).gone("The game")


def test_a_paying_hand_is_not_thrown_away_unasked(play):
    game = ready(play, *ACES).press("   ").see("Throw away four of a kind")
    game.press("n").gone("Throw away").press(" 1234 ").see("You win $2,400")
    ready(play, *ACES).press("  y").see("You lose $100")


class Script:
    """A terminal on which presses come at set times, by a clock of its own."""

    size, art = Size(80, 24), art_for(unicode=True)

    def __init__(self, monkeypatch, timed):
        self.now, self.timed = 0.0, list(timed)
        monkeypatch.setattr(consoles.time, "monotonic", lambda: self.now)

    def wake(self): ...
    def set_up(self, *look): ...
    def show(self, draw): ...

    def key(self, timeout=None):
        if not self.timed or (timeout is not None and self.timed[0][0] > self.now + timeout):
            self.now += timeout or 0
            return None
        when, press = self.timed.pop(0)
        self.now = max(self.now, when)
        return press


@pytest.mark.parametrize(
    ("speed", "times", "counted"),
    [
        ("normal", [0, *(0.5 + repeat / 30 for repeat in range(30))], 1),
        ("normal", [0, 0.3, 0.6, 2], 4),
        ("instant", [0, 0, 0.03], 3),
    ],
)
def test_a_held_key_counts_once(monkeypatch, speed, times, counted):
    script, done = Script(monkeypatch, [(when, " ") for when in times]), []
    console = consoles.Console(script, Settings(speed=speed))
    for _ in times:
        console.obey(Frame(keys=[keys.GO.doing(lambda: done.append(1))]))
    assert len(done) == counted


def test_keys_mashed_in_an_animation_never_count_even_as_a_worker_finishes(monkeypatch):
    script = Script(monkeypatch, [(0.1, "h"), (0.1, presses.WAKE), (0.1, "h"), (0.1, "2"), (9, "s")])
    console = consoles.Console(script, Settings())
    with console.animation() as hold:
        for _ in range(3):
            hold(lambda: (Frame(), None), 1)
    assert (script.now, console.press(), console.press()) == (0.1, "2", "s")


def test_a_card_is_held_while_the_cards_are_still_coming(play):
    play(*ACES).see("Press Space").press(" 1").see("HELD", "Hold cards")


def test_poker_shows_the_cost_as_it_is_typed(play):
    ready(play, *ACES).press("100").see("5 x $100_ = $500", "BET $500")


@pytest.mark.parametrize(
    ("typed", "bet"),
    [("10k", "$10,000"), ("1.5k", "$1,500"), ("\x1bOr\x1bOu", "$25"), ("xx", "$400"), ("/", "$50"), ("a", "$20,000")],
)
def test_ways_to_set_a_bet(play, typed, bet):
    ready(play, *WIN, "--bank", 20_000, "--goal", 0).press(typed + " s").see(f"You win {bet}.")


@pytest.mark.parametrize("typed", ["é(à", "2z", "1'0", "1\x7f"])
def test_a_mistyped_bet_is_not_dealt(play, typed):
    game = ready(play, *WIN).press(typed + "  ").see("whole number")
    game.press("25 s").see("You win $25.")


def test_escape_takes_back_an_all_in(play):
    ready(play, *WIN).press("a").see("BET $2,000").press(ESC).see("BET $100")


def test_holds_typed_after_the_draw_do_not_buy_a_dear_hand(play):
    ready(play, *ACES).press(" 1234 124 ").see("Play $620 a hand?").press("n").see("5 x $20 = $100")


def test_words_for_a_bet_in_line_mode(cli):
    typed = [answer for bet in ("1.5k", "half", "max", "all") for answer in (bet, "s")]
    out = cli("--goal", 0, "--cards", "10 9 10 8 " * 4, typed=typed).out
    assert [line.split()[-1] for line in out.splitlines() if "You win" in line] == [
        "$1,500.",
        "$750.",
        "$4,250.",
        "$8,500.",
    ]
    assert "whole number" in cli("poker", "--seed", 1, typed=["all"]).out


def test_other_layouts_work_by_place_and_a_key_that_means_nothing_says_so(play):
    game = ready(play, "--cards", "5 9 6 8 9").press(" z").see("Z does nothing").press("\x1b[15~").see("That key does")
    game.press("р").see("HARD 20").press("Ы").see("You win").press("й").ends()
    ready(play, *ACES).press(" &é\"' ").see("You win $2,400")


def test_a_locale_with_wide_boxes_gets_ascii_art_and_keeps_its_names(play):
    game = ready(play, *WIN, "--players", "李雷", env={"LANG": "ja_JP.UTF-8"}).press(" ").see("+---------+", "李雷")
    assert game.text.replace("李雷", "").isascii()


def test_line_mode_edits_with_the_arrows(play):
    game = play(*WIN, "--plain").see("Bet [$100]").press("50" + LEFT * 2 + "2").see("]: 250")
    game.press("\rs\r").see("You win $250").press("\x04").ends()
    assert b"^[" not in game.raw


def test_page_down_pages_and_escape_closes_a_tip(play):
    game = ready(play, *WIN).press("?").see("The game").press("\x1b[6~").gone("The game").press(ESC).see("Press Space")
    game.press(" t").see("WORTH").press(ESC).gone("WORTH")


def test_words_that_do_not_mislead(play, cli):
    game = ready(play, *WIN).press(" ss").see("no hand to play", "You win $100").press("o").see("house edge")
    assert "edge: " not in game.text
    assert (
        "Hit: standing loses 30% of the bet on average; a card loses 25%"
        in cli("--cards", "10 2 2 10", typed=["", "t"]).out
    )
    ready(play, "poker", "--cards", "4S AH 10S 4H 8H").press(" 13t").see("tip: drop", "tip: hold", "HELD")


def test_keys_cards_and_options_can_be_clicked_in_a_wide_window(play):
    game = ready(play, *WIN, size=(300, 60)).click("→").see("BET $150").click("←").see("BET $100").click("[X]")
    game.see("BET $200").click("deal $200").click("[S]tand").see("You win $200").click("O options")
    game.click("Five-card").see("< player >").click("< player").see("< off >").click("[Esc]").see("T tip").click(
        "Q quit"
    ).ends()
    game = ready(play, *ACES).click("[Space]").see("[5] hold").click("9  ♠").see("HELD").click("draw").see("You lose")


@pytest.mark.parametrize("stop", ["key", "signal"])
def test_every_mode_is_off_while_suspended_and_on_again_after(play, stop):
    game = ready(play, *WIN)
    game.press("\x1a") if stop == "key" else os.kill(game.child.pid, signal.SIGTSTP)
    game.until(lambda: all(b"\x1b[?%dl" % mode in game.raw for mode in (1000, 1006, 2004)), "the modes go off")
    os.killpg(game.child.pid, signal.SIGCONT)
    game.until(lambda: game.raw.rfind(b"?1006h") > game.raw.rfind(b"?1006l"), "the mouse again").press("q").ends()
