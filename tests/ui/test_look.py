"""The dealer, the themes, the pace, and what can be found from the table."""

import re

import pytest
from sittings import answer, deal, read, sit, write
from typist import FULL, Typist, screen_after, screens_in

from blackjack import Rules, basic_move, cast
from blackjack.ui.table_screen import Pacing

INSTANT = ("--speed", "instant")


def play_round(quest):
    steps = deal(quest)
    while quest.in_round:
        steps += answer(quest, basic_move(quest.game.view()))
    return steps


@pytest.mark.parametrize(
    ("cards", "typed", "occasion"),
    [
        ("10 9 10 8 10", ["", "d"], "doubled 20"),
        ("10 9 10 8 " * 4, ["", "s"] * 4, "streak"),
        ("10 9 7 10 " + "10 9 10 8", ["1200", "s", "all", "s"], "big win"),
        ("10 9 7 10 " + "A 9 K 8", ["1000", "s", "all"], "comeback"),
    ],
)
def test_he_notices(cli, cards, typed, occasion):
    out = cli("--cards", cards, typed=typed).out
    sayings = {**cast.load("house_dealer").lines, **cast.load("dealer_at_blackjack").lines}
    assert any(line in out for line in sayings[occasion])


def test_he_notices_an_all_in_a_milestone_and_days_away(play):
    quest = sit()
    quest.profile.memory.day = 100
    write(quest)
    play().see("There you are").press("q").ends()
    game = play("--cards", "10 9 10 8", *INSTANT).see("(o o)").press("a ").see("(O O)", "All of it?")
    game.press("s").see("(> <)", "$4,000.")


def test_a_natural_gets_a_celebration_that_any_key_ends(play):
    game = play("--cards", "A 9 K 8").see("Press Space").press(" ").see("█▀▄ █")
    game.press("z").see("You win $150", "[Space] deal")
    assert "does nothing" not in game.text


def test_three_bots_add_at_most_two_seconds_of_animation():
    """The pace is a sum of set times, so it needs no clock."""

    def seconds(steps):
        pacing = Pacing({1, 2, 3})
        return sum(
            pacing.seconds(step) for step in steps if step.hand_index > 0 or (step.kind.name == "DRAW" and bust(step))
        )

    def bust(step):
        return step.view.hands[0].outcome is not None

    quest = sit(Rules(max_hands=1), bots=("random", "dealer", "basic"), seed=1, grubstake=10**6, goal=0)
    assert (
        1
        < max(seconds([step for step in play_round(quest) if step.view.phase.name != "DEAL"]) for _ in range(300))
        <= 2
    )


def grounds(game):
    return {cell.bg for row in game.screen.buffer.values() for cell in row.values()}


def test_a_theme_shows_at_once_and_is_remembered(play):
    game = play("--no-mouse").see("READY.").press("o").see("Theme").press("\x1b[B" * 4 + "\x1b[C").see("< felt >", "╔")
    assert b"\x1b]" not in game.press("q").ends().raw  # no colour was redefined
    assert (read().profile.settings.theme, read().profile.settings.mouse) == ("felt", False)
    assert grounds(play("--theme", "terminal").see("Q save and quit")) == {"default"}


def test_a_move_that_the_table_never_allows_has_no_place_in_the_key_row(play):
    game = play("--table", "loadstar", "--cards", "10 9 10 8", *INSTANT).see("Press Space").press(" ").see("[S]tand")
    assert "double" not in game.text and "no doubling" in game.press("d").see("no doubling").text


def test_all_of_it_can_be_found_from_the_table(play):
    game = play("--table", "loadstar", "--cards", "10 9 10 8", *INSTANT).see("Press Space").press(" s").see("$2,100")
    for key, text in [("c", "HARD    2  3"), ("t", "What is the play?"), ("l", "Best bank"), ("r", "Edward Rainey")]:
        game.press("?").see("How to play").press(key).see(text).press("\x1b").see("You win $100")
    game.press("?n").see("Start a new game").press("n").see("BANK $2,100")
    game.press("?ny").see("BANK $2,000", "Press Space")


def test_line_mode_has_the_chart_the_credits_and_a_new_sitting(cli):
    out = cli(
        "--table", "loadstar", "--cards", "10 9 10 8", typed=["", "s", "chart", "credits", "new", "n", "new", "y"]
    ).out
    assert "HARD" in out and "Rainey" in out and out.count("Bank $2,100") == 4 and "You leave with $2,000" in out


def test_he_says_once_what_a_bolder_bet_would_do(cli):
    out = cli("--seed", 1, "--no-insurance", typed=["5", "s"] * 70).out
    assert out.count("we'll both grow old") == 1 and out.index("grow old") > len(out) // 4


def test_t_between_rounds_gives_the_chance_of_the_goal(play):
    game = play("--table", "loadstar", "--seed", 1).see("Press Space").press("500t")
    game.see("At $500, a 1", "% chance of $10,000, in about", "Press Space")


@pytest.mark.parametrize("typed", [" ", " s", " t"])
def test_the_cards_have_a_clear_row_above_between_and_below_them_at_80x24(typed):
    rows = [line[1:-1].strip() for line in screen_after(typed).splitlines()[2:-5]]
    assert [number for number, row in enumerate(rows) if not row] == [0, 8, 16]


def test_insurance_and_the_shoe_are_shown_only_when_they_matter():
    assert not re.search("INSURANCE|SHOE", screen_after(" ")) and "SHOE" in screen_after(" c")
    assert "INSURANCE PAYS" in screen_after(" ", cards="10 A 6 7")
    assert "INSURANCE PAYS" not in screen_after(" n", cards="10 A 6 7")


@pytest.mark.parametrize("bots", range(5))
@pytest.mark.parametrize(
    "table, phrases",
    [("home", ["DEALER WINS TIES"]), ("vegas", ["HITS SOFT 17"]), ("loadstar", ["STANDS ON 16", "FIVE CARDS WIN"])],
)
def test_an_unusual_rule_is_on_show_once_however_crowded_the_table(table, phrases, bots):
    quest = sit(Rules.table(table, max_bet=500), bots=("dealer",) * bots, seed=18)
    screen = screens_in("blackjack", quest, Typist(" ", FULL))[-1]
    assert [screen.count(phrase) for phrase in phrases] == [1] * len(phrases)


def test_the_chance_of_the_goal_has_the_right_article(cli):
    assert "At $100, an 8" in cli("--table", "loadstar", "--bank", 9500, typed=["t"]).out
