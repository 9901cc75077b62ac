"""What a counter can ask of the table and the drills: marked bets, hidden totals and a whole deck to count."""

import re

import pytest
from sittings import read
from strict_canvas import be_strict
from typist import FULL, SMALL, Typist, screens_in

from blackjack import Rules, keys
from blackjack.cards import Card
from blackjack.coach.drills import hi_lo
from blackjack.draw.canvas import Size
from blackjack.errors import Quit
from blackjack.games.quest.mode import Quest
from blackjack.saves.profile import LaunchOptions, Profile, Saved, Settings
from blackjack.saves.record import Record
from blackjack.ui import drill_screens
from blackjack.ui.console import Console
from blackjack.ui.drill_screens import TrainScreen
from blackjack.ui.drills import MOST_CARDS_EACH, Drill, Exercise, Training

SIZES = [SMALL, Size(60, 20), FULL, Size(110, 32), Size(160, 48), Size(220, 60)]
SMALL_TABLE = ("--decks", 1, "--max-hands", 1)
# The first round leaves a running count of +4 with 47 cards to come, which is a true count of +4.
RICH_DECK = (*SMALL_TABLE, "--cards", "5 6 4 3 9 10 9 10 9")


def second_bet(cli, bet, *flags):
    """What is said from the second round on, by the spread 10,20,30,40,50."""
    out = cli(*RICH_DECK, "--check-bets", "10,20,30,40,50", *flags, typed=["10", "s", "t", str(bet), "s", "l"]).out
    return " ".join(out.split())


def test_a_bet_is_marked_against_the_spread_and_the_true_count(cli):
    out = second_bet(cli, 50)
    assert "is checking your bets" in out and re.findall(r"\S+ is right.*?\.", out) == [
        "$50 is right at a true count of +4."
    ]
    assert "The true count is +4, so your spread bets $50." in out and "Bets: 2 of 2 kept to your spread." in out
    assert "wrong ones" not in out


def test_too_small_a_bet_costs_the_edge_on_the_difference(cli):
    out = second_bet(cli, 10)
    cost = re.search(r"Coach: bet \$50 at a true count of \+4, not \$10\. That cost \$([\d.]+)\.", out)[1]
    assert 40 * 0.015 < float(cost) < 40 * 0.03  # about half a point for each count, from a little under nothing
    assert f"Bets: 1 of 2 kept to your spread. The wrong ones cost about ${cost}." in out


def test_too_large_a_bet_at_a_good_count_is_wrong_but_costs_nothing(cli):
    out = second_bet(cli, 500)
    assert "not $500. That was extra risk." in out and "Bets: 1 of 2 kept" in out and "cost about $0." in out


def test_a_bank_that_is_short_of_the_spread_is_asked_for_what_it_has(cli):
    assert "$35 is right at a true count of +4." in second_bet(cli, 35, "--bank", 45)


def test_each_person_is_marked(cli):
    out = cli("--seed", 1, "--players", "Ann,Bob", "--check-bets", 25, *SMALL_TABLE, typed=["25", "75", "l"]).out
    assert "Bob: bet $25 at a true count of 0, not $75." in out and "Bets: 1 of 2" in out


def test_both_settings_are_remembered_and_can_be_turned_off(cli):
    cli("--check-bets", "25 50", "--hide-totals", *SMALL_TABLE, typed=["100"])
    profile = read().profile
    assert (profile.settings.check_bets, profile.settings.hide_totals) == ((25, 50), True)
    assert profile.record.skills["bets"].asked == 1 and "Bets: 0 of 1" in cli("stats").out
    assert "check-bets: 25,50." in cli(typed=["o"]).out
    cli("--check-bets", "off", "--no-hide-totals")
    assert (read().profile.settings.check_bets, read().profile.settings.hide_totals) == ((), False)
    out = cli(typed=["o check-bets 10,x", "o check-bets 0,25", "o check-bets 10,30", "o hide-totals yes"]).out
    assert "like 25,50,100, or off." in out and "$5 or more" in out
    assert (read().profile.settings.check_bets, read().profile.settings.hide_totals) == ((10, 30), True)


def test_a_player_who_begins_in_the_middle_of_a_shoe_is_told_the_count(cli):
    assert "The running count is +4. Carry it on" in cli(*RICH_DECK, typed=["10", "s", "o check-bets 10,20"]).out


def test_the_tip_on_a_bet_follows_the_option(cli):
    out = cli(
        "--seed", 1, "--check-bets", "10,20", *SMALL_TABLE, typed=["o check-bets off", "t", "o check-bets 15", "t"]
    ).out
    assert re.findall(r"chance of \$10,000|spread bets \$15", out) == ["chance of $10,000", "spread bets $15"]


def test_the_casual_player_hears_nothing_of_bets(cli):
    assert not re.search("spread|true count of|Bets:", cli(*RICH_DECK, typed=["10", "s", "50", "s", "l"]).out)


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (("lots",), "whole dollars"),
        (("1-12",), "for each count"),
        (("0,25",), "The smallest bet is $5."),
        (("25,900", "--max-bet", 500), "The largest bet is $500."),
        (("25,50", "--penetration", 0), "shuffles after every hand"),
    ],
)
def test_a_bad_spread_gets_one_line_and_status_2(cli, flags, named):
    status, out, err = cli("--check-bets", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and "--check-bets" in err and named in err


def table_screens(typed, size, cards, speed="instant", **settings):
    quest = Quest(Profile(Saved(Settings(**settings)), LaunchOptions(seed=1)), cards=cards)
    quest.enter()
    return screens_in("blackjack", quest, Typist(typed, size), speed)


def test_the_mark_is_on_the_screen_with_the_cards():
    screen = table_screens([" "], FULL, "10 9 6 8", check_bets=(25, 50))[-1]
    assert "Coach: bet $25 at a true count of 0, not $100. That cost $0.25." in screen  # the house edge is 0.33%


# Hidden totals. No card or amount here reads 13 to 19, and nothing else on the felt does but the dealer's rule.


def totals_on(text):
    return set(re.findall(r"(?<![\d$,.])1[3-9](?![\d,])", re.sub("(?i)stands on 17", "", text)))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    ("bots", "cards", "moves"),
    [
        ((), "9 7 4 8 5 4", "hs"),
        ((), "8 7 8 8 5 3 6 4", "psd"),
        (("dealer",) * 4, "8 9 9 9 9 7 8 9 9 9 9 8 5 3 6 4", "psd"),
    ],
)
def test_no_total_is_shown_until_the_round_is_settled(size, bots, cards, moves, monkeypatch):
    big = []
    monkeypatch.setattr("blackjack.draw.lettering.draw_big", lambda canvas, box, text, *ink: big.append(text))
    monkeypatch.setattr("blackjack.draw.lettering.banner", lambda canvas, box, text, *ink: big.append(text))
    before_the_end = table_screens([" ", *moves[:-1]], size, cards, "fast", bots=bots, hide_totals=True)
    assert not totals_on("\n".join([*before_the_end, *big]))
    shown = table_screens([" ", *moves[:-1]], size, cards, "fast", bots=bots)
    settled = table_screens([" ", *moves], size, cards, "fast", bots=bots, hide_totals=True)
    assert totals_on("\n".join(shown)) and "19" in totals_on(settled[-1])
    assert "15" not in totals_on("\n".join([*settled, *big]))  # the dealer's first two cards


def test_line_mode_tells_no_total_until_the_round_is_settled(cli):
    out = cli("--hide-totals", "--cards", "9 7 4 8 5 4", typed=["", "h", "s"]).out
    before, _, _ = out.partition("Dealer's 19 beats 18.")
    assert before != out and not totals_on(before) and "9, 4, 5 against a 7." in before


# A whole deck to count


def test_a_whole_deck_is_counted_with_no_tags_against_the_best_time(cli, monkeypatch):
    pauses, clock = [], iter([0, 30, 100, 120, 200, 225, 300, 301])
    monkeypatch.setattr(drill_screens.time, "sleep", pauses.append)
    flags = ("train", "count", "--cards-each", 4, "--pace", 0.5, "--seed", 1)
    out = cli(*flags, typed=["", "9"] * 4).out
    rows = [line.split() for line in out.splitlines() if re.fullmatch(r"(\w+[SHDC] ?)+", line)]
    decks = [[Card.parse(card) for row in rows[at : at + 13] for card in row] for at in range(0, 52, 13)]
    assert [len(row) for row in rows[:13]] == [4] * 12 + [2] and len(set(decks[0])) == 50
    assert pauses == [0.5] * 52 and "count +1" not in out
    counts = [sum(map(hi_lo, deck)) for deck in decks]
    monkeypatch.setattr(drill_screens.time, "monotonic", lambda: next(clock))
    out = cli(*flags, typed=[line for count in (*counts[:3], 9) for line in ("", str(count))]).out
    assert re.findall(r"You took .*", out) == [
        f"You took {t}" for t in ("30.0 s.", "20.0 s, your best yet!", "25.0 s.", "1.0 s.")
    ]
    assert out.endswith("Counting: 3 of 4 right, best 20.0 s.\n")


def test_each_kind_of_count_has_its_own_best_time():
    progress = Training(Rules(), Record(), seed=1).progress
    for seconds, cards_each in [(9, 0), (30, 1), (20, 2), (25, 2)]:
        progress.mark_count(True, seconds, cards_each)
    assert [progress.best_ms(cards_each) for cards_each in range(4)] == [9000, 30_000, 20_000, 0]


class CountingTypist(Typist):
    """It types during the count, where the screen waits with a time limit, unless it is to let time pass."""

    def key(self, timeout=None):
        return None if self.typed[0] == "wait" and "count is" not in self.screens[-1] else self._next_key()

    def _next_key(self):
        key = self.typed.pop(0)
        return self.typed.pop(0) if key == "wait" else key


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(("cards_each", "pace"), [(1, None), (3, 0.001), (MOST_CARDS_EACH, None)])
def test_every_card_of_the_deck_is_shown_in_any_window(size, cards_each, pace, monkeypatch):
    be_strict(monkeypatch)
    going_on = ["wait"] if pace else [" "] * (49 // cards_each)
    typist = CountingTypist([" ", *going_on, "9", keys.ENTER], size)
    exercise = Exercise(Drill.COUNT, cards_each=cards_each, pace=pace)
    with pytest.raises(Quit):
        TrainScreen(Console(typist, Settings(speed="instant")), Training(Rules(), Record(), seed=1), exercise).run()
    shown = "\n".join(typist.screens)
    seen = dict.fromkeys(map(int, re.findall(r"CARD (\d+) OF 50", shown)))
    assert list(seen) == [*range(0, 50, cards_each), 50] and "2-6" not in shown and "Not +9" in typist.screens[-1]


@pytest.mark.parametrize(
    "flags", ["count --cards-each 0", "count --cards-each 9", "count --pace 0", "count --pace nan", "true --pace 1"]
)
def test_a_bad_flag_for_the_deck_gets_one_line_and_status_2(cli, flags):
    status, out, err = cli("train", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and flags.split()[1] in err
