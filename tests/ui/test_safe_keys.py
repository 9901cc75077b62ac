"""Money moves only when the player meant it, and no key is met with silence."""

import sys
import time

import pytest

from blackjack import Action, Table, keys
from blackjack.draw.canvas import Size
from blackjack.draw.frame import Frame
from blackjack.draw.themes import art_for
from blackjack.keys import Click
from blackjack.saves.profile import Settings
from blackjack.terminal.window import ClickFilter
from blackjack.ui import console as consoles
from blackjack.ui.coaching import Job
from blackjack.ui.table import move_keys

INSTANT = ("--speed", "instant")
WIN = ("--cards", "10 9 10 8")
HARD_16 = ("--cards", "10 9 6 8 5 10")
ACES = ("poker", "--cards", "AS AH AD AC 9S 2C 3C 5D 7H 8H")
UP, LEFT, ESC = "\x1b[A", "\x1b[D", "\x1b"
HELD_DOWN = [0, *(0.5 + repeat / 30 for repeat in range(30))]  # when the presses of a held key come


def ready(play, *flags, **options):
    return play(*flags, *INSTANT, **options).see("Press Space")


def command_with(module, change):
    """The game, with one of its modules changed. Stretching a time limit keeps the machine's speed out of a test."""
    script = f"import blackjack.{module} as module; {change}; from blackjack.cli.main import main; exit(main())"
    return [sys.executable, "-c", script]


SLOW_LINK = command_with("terminal.decoder", "module._SEQUENCE_WAIT = 600")


@pytest.mark.parametrize("tail", ["[D", "OD", "[<0;3;23M", "[M D7", "[200~ds\x1b[201~"])
def test_a_sequence_that_comes_after_its_escape_has_acted_makes_no_move(play, tail):
    game = ready(play, *HARD_16, command=SLOW_LINK).press(" ").see("Hard 16")
    game.press(ESC).see("does nothing").press(tail + "h").see("You win $100.")


def test_a_late_arrow_still_edits_in_line_mode(play):
    game = play(*WIN, "--plain", command=SLOW_LINK).see("Bet [$100]").press("50" + ESC).see("]: 50")
    time.sleep(0.2)
    game.press("[D2\rs\r").see("You win $520")


def test_escape_and_space_in_one_instant_take_back_an_all_in_and_deal(play):
    ready(play, *WIN).press("a").see("BET $2,000").press(ESC + " s").see("You win $100.")


def test_a_double_click_on_deal_does_not_hit(play):
    game = ready(play, *WIN, command=command_with("terminal.window", "module._DOUBLE_CLICK_SECONDS = 600"))
    game.press(game.mouse_report("[Space]") * 2 + "s").see("You win $100.")


@pytest.mark.parametrize("sent", ["\x1b[O\x1b[I{click}", "\x1b[O{click}\x1b[I"])
def test_the_click_that_brings_the_focus_makes_no_move(play, sent):
    game = ready(play, *WIN, command=command_with("terminal.window", "module._FOCUS_CLICK_SECONDS = 600"))
    assert 1004 in game.press(" ").see("Hard 20").modes_on
    game.press(sent.format(click=game.mouse_report("[H]it")) + "s").see("You win $100.")


@pytest.mark.parametrize(
    ("second", "when", "counts"),
    [
        (Click(5, 5), 0.39, False),
        (Click(6, 4), 0.1, False),
        (Click(5, 5), 0.41, True),
        (Click(7, 5), 0.1, True),
        (Click(5, 7), 0.1, True),
    ],
)
def test_a_second_click_counts_if_it_is_later_or_elsewhere(second, when, counts):
    clicks = ClickFilter()
    assert clicks.accepts(Click(5, 5), 0)
    assert clicks.accepts(second, when) == counts


def test_a_triple_click_counts_once_however_long_the_first_took_to_act():
    clicks = ClickFilter()
    assert clicks.accepts(Click(5, 5), 0)
    for now in (2, 2.3):
        clicks.ready_for_input(now)
        assert not clicks.accepts(Click(5, 5), now)
    clicks.ready_for_input(3)
    assert clicks.accepts(Click(5, 5), 3)


def test_clicks_count_again_once_the_window_has_the_focus_even_if_that_is_never_reported():
    clicks = ClickFilter()
    clicks.focus_changed(True, 0)
    assert clicks.accepts(Click(5, 5), 0.3)
    clicks.focus_changed(False, 1)
    assert [clicks.accepts(Click(5, 5), now) for now in (5, 6)] == [False, True]


def test_an_old_style_mouse_report_clicks(play):
    game = ready(play, *WIN, size=(200, 50)).press(" ").see("Hard 20")
    column, row = map(int, game.mouse_report("[S]tand").split("M")[0].split(";")[1:])
    game.press(b"\x1b[M " + bytes([32 + column, 32 + row])).see("You win $100.")


def test_a_paste_is_never_keys_however_long_or_slow(play):
    game = ready(play, *WIN)
    assert b"\x1b[?2004h" in game.raw
    game.press("\x1b[200~id=1500 sent" + "1 " * 1500)
    time.sleep(0.9)  # longer than any other sequence may take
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
        ("normal", HELD_DOWN, 1),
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


@pytest.mark.parametrize("move", Action, ids=str)
def test_a_held_move_key_counts_once(monkeypatch, move):
    done = []
    key = move_keys(Table(cards="8 9 8 8").deal([100]))[move].doing(lambda: done.append(move))
    console = consoles.Console(Script(monkeypatch, [(when, key.presses[0]) for when in HELD_DOWN]), Settings())
    for _ in HELD_DOWN:
        console.obey(Frame(keys=[key]))
    assert done == [move]


def test_a_held_y_does_not_answer_the_next_question_too(monkeypatch):
    console = consoles.Console(Script(monkeypatch, [*((when, "y") for when in HELD_DOWN), (9, "n")]), Settings())
    assert [console.confirm(Frame(), None, "Sure?") for _ in range(2)] == [True, False]


def test_a_held_h_takes_one_card_at_the_table(play):
    command = command_with("ui.console", "module._REPEAT = 600")
    game = play("--cards", "10 9 6 8 2 10", "--speed", "fast", command=command).see("Press Space")
    game.press(" ").see("Hard 16 against").press("h").see("Hard 18 against").press("hhhs").see("You win $100.")


def test_escape_leaves_a_wait_and_drops_the_keys_before_it(monkeypatch):
    script = Script(monkeypatch, [(0, " "), (1, keys.WAKE), (2, keys.ESCAPE), (3, "t")])
    console = consoles.Console(script, Settings())
    assert not console.wait_unless_escape(Job(int))
    assert console.press() == "t"


def test_escape_goes_back_while_the_chart_is_being_worked_out(play):
    never_done = "import threading; module.whole_chart = lambda rules: threading.Event().wait()"
    game = ready(play, *WIN, command=command_with("ui.chart_pages", never_done))
    game.press("?c").see("Working out").press(" " + ESC).see("Press Space").press("25 s").see("You win $25.")


def test_keys_mashed_in_an_animation_never_count_even_as_a_worker_finishes(monkeypatch):
    script = Script(monkeypatch, [(0.1, "h"), (0.1, keys.WAKE), (0.1, "h"), (0.1, "2"), (9, "s")])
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
        "Hit: standing loses 30% of the bet on average; hitting loses 25%"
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
