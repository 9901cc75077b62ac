import json
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import coach_figures as figures
import pytest
from sittings import SAVES, SEED, sit, write

from blackjack import Action, Rules, Table, codec
from blackjack.cards import read_cards
from blackjack.coach import drills
from blackjack.coach.advice import advise, exact_odds, pose
from blackjack.coach.drills import Progress
from blackjack.coach.solver import RESULTS, DealerHand, DealerOdds, Solver, cards_of
from blackjack.coach.strategy import ChartColumn, Row
from blackjack.rules import DEALER_BUST, VALUE, dealer_draws, dealer_result
from blackjack.view import Count, count_of, full_shoe, tally

ORDER = ["stand", "hit", "double", "split", "surrender"]


def in_order(values):
    return [values[move] for move in ORDER if move in values]


def dealer_chance(rules, upcard, cards, result):
    payoffs = tuple(int(each == result) for each in RESULTS)
    return DealerOdds(rules, DealerHand(0, False, 0).plus(upcard), (payoffs,)).mean_payoff(*cards[:2], 0)


@pytest.mark.parametrize(("decks", "soft_17", "upcard", "seventeen", "bust"), figures.DEALER)
def test_dealer_chances(decks, soft_17, upcard, seventeen, bust):
    cards = cards_of(tuple(count - (value == upcard) for value, count in enumerate(full_shoe(decks), 1)))
    rules = Rules(decks=decks, hit_soft_17=soft_17)
    found = [dealer_chance(rules, upcard, cards, 17), Solver(rules, upcard).dealer_bust(cards)]
    assert found == pytest.approx([seventeen, bust], abs=1e-9)


@pytest.mark.parametrize(("shoe", "changes", "hand", "upcard", "values"), figures.HANDS)
def test_hand_values(shoe, changes, hand, upcard, values):
    view = pose(Rules(max_hands=2, surrender=False, **changes), hand, upcard, tuple(map(int, shoe.split(","))))
    assert in_order(exact_odds(view).values) == pytest.approx(values, abs=1e-7)


@pytest.mark.parametrize(("changes", "card", "upcard", "value"), figures.RESPLITS)
def test_resplits(changes, card, upcard, value):
    assert exact_odds(pose(Rules(**changes), [card, card], upcard)).values["split"] == pytest.approx(value, abs=0.002)


@pytest.mark.parametrize(("flags", "hand", "upcard", "values"), figures.VARIANTS)
def test_other_rules(cli, flags, hand, upcard, values):
    answer = json.loads(cli("odds", *hand.split(), "--vs", upcard, "--json", *flags.split()).out)
    assert in_order(answer["ev"]) == pytest.approx(values, abs=1e-7)
    assert answer["ev"][answer["best"]] == max(answer["ev"].values())


@pytest.mark.parametrize(("flags", "mean", "within"), figures.EDGES)
def test_house_edge(cli, flags, mean, within):
    assert json.loads(cli("edge", "--json", *flags.split()).out)["ev"] == pytest.approx(mean, abs=within)


@pytest.mark.parametrize(("flags", "rows"), [([], figures.STANDS_ON_17), (["--hit-soft-17"], figures.HITS_SOFT_17)])
def test_the_chart_is_the_published_one(cli, flags, rows):
    chart = json.loads(cli("chart", "--json", *flags).out)
    del chart["rules"]
    assert {kind: len(chart[kind]) for kind in chart} == {"hard": 18, "soft": 9, "pair": 10}
    assert {kind: {total: chart[kind][total] for total in rows[kind]} for kind in rows} == rows


def test_a_charlie_adds_rows_by_card_count(cli):
    text = cli("chart", "--table", "loadstar").out
    assert "hard 8" not in text  # a cell that one deck cannot make is no reason for a row
    assert "A,A" in text and "4 CARDS" in text and max(map(len, text.splitlines())) <= 80
    assert (
        json.loads(cli("chart", "--table", "loadstar", "--json").out)["by_cards"]["4"]["soft"]["21"] == "H " * 9 + "H"
    )


TENS = (0,) * 9 + (16,)


def mean_over_every_order(rules, hand, upcard, rest, first):
    """Play each order of a tiny shoe through the engine, by the coach after the first move. Tens follow the shoe."""
    nets, values, known = [], None, {}
    for hole, *draws in permutations(rest.split()):
        table = Table(rules, cards=" ".join([hand[0], upcard, hand[1], hole, *draws, *"KKKK"]))
        view, move = table.deal([100]), first
        if not view.legal:  # the peek ended it
            continue
        while view.legal:
            left = Counter(VALUE[rank] for rank, _ in read_cards(" ".join([hole, *draws[len(view.hand.cards) - 2 :]])))
            view = view._replace(tally=tally(tuple(left[value] for value in range(1, 11))))
            key = (view.tally, view.hand.total, view.hand.soft, len(view.hand.cards))
            if key not in known:
                known[key] = exact_odds(view, TENS)
            values = values or known[key].values
            view, move = table.act(move or known[key].best), None
        nets.append(view.net_cents / 10000)
    return sum(nets) / len(nets), values[first]


TINY = [
    ({}, "T2", "T", "A 2 4 6 9 T"),
    ({"hit_soft_17": True, "insurance": False}, "A5", "A", "A 3 5 6 T T"),
    ({"peek": False, "ties": "dealer"}, "56", "T", "A A 4 7 8 T"),
    ({"dealer_stands": 16, "charlie": "both"}, "23", "2", "A 2 2 3 4 T"),
    ({"charlie": "player", "peek": False}, "A2", "T", "A A 2 3 5 9"),
    ({}, "23", "2", "A 2 3"),
    ({}, "T3", "T", "A 2"),
    ({"charlie": "both"}, "24", "3", "2"),
]


@pytest.mark.parametrize("first", [Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER])
@pytest.mark.parametrize(("changes", "hand", "upcard", "rest"), TINY)
def test_the_coach_agrees_with_the_engine_over_every_order_of_a_tiny_shoe(changes, hand, upcard, rest, first):
    played, computed = mean_over_every_order(Rules(**changes), hand, upcard, rest, first)
    assert computed == pytest.approx(played, abs=1e-12)


def test_split_aces_agree_with_the_engine():
    played, computed = mean_over_every_order(Rules(), "AA", "T", "A 5 7 9 T T", Action.SPLIT)
    assert computed == pytest.approx(played, abs=1e-12)


def test_a_short_bank_limits_what_a_split_is_worth():
    def values(bank):
        return exact_odds(Table(banks_cents=[bank], cards="8 6 8 9").deal([100])).values

    assert set(values(19900)) == {"hit", "stand", "surrender"}
    assert (
        values(20000)["split"]
        == exact_odds(pose(Rules(max_hands=2, double_after_split=False), [8, 8], 6)).values["split"]
    )
    assert values(20000)["split"] < values(30000)["split"] < values(100000)["split"]


def test_the_cards_left_can_overrule_the_chart(cli):
    advice = advise(pose(Rules(), [10, 10], 6, (2, 2, 2, 2, 2, 2, 2, 2, 2, 40)))
    assert (advice.basic, advice.odds.best, advice.overruled) == (Action.STAND, Action.SPLIT, True)
    assert "Basic strategy says hit. Index: stand" in cli("--cards", "4 10 5 9 7", typed=["", "h", "t"]).out


def test_the_count_is_of_exposed_cards_and_resets_at_the_shuffle():
    table = Table(cards="9 A 7 K")
    assert count_of(table.deal([10])).running == -1
    assert count_of(table.act(Action.DECLINE)).running == -2
    assert count_of(Table(Rules(penetration=0), cards="A K K 5").deal([10])) == Count(0, 312)
    assert (Count(6, 157).true, Count(-1, 300).true, Count(0, 10).true) == (1, -1, 0)


@pytest.mark.parametrize(
    ("argv", "why"),
    [
        ("8 --vs 10", "two cards"),
        ("8 8", "--vs"),
        ("8 8 --vs 1", "--vs"),
        ("K Q 5 --vs 2", "bust"),
        ("A A A A --vs A --decks 1", "too few aces"),
        ("AS AS --vs 5 --decks 1", "too many of AS"),
        ("2 2 2 2 3 --vs 5 --charlie", "Charlie"),
        ("8 8 --vs 10 --shoe 1,2,3", "ten counts"),
        ("8 8 --vs 10 --shoe 0,0,0,0,0,0,0,2,0,1", "hole card"),
        ("8 8 --vs 10 --shoe 3,0,0,0,0,0,0,2,0,1", "blackjack"),
    ],
)
def test_an_impossible_hand_is_refused(cli, argv, why):
    status, _, err = cli("odds", *argv.split())
    assert (status, err.count("\n")) == (2, 1) and why in err


def test_a_missed_hand_comes_back_until_it_is_learned():
    progress, chooser, rules = Progress(), Random(1), Rules()
    missed = pose(rules, [1, 7], 9)
    progress.mark_hand(drills.hand_name(missed), "soft", right=False)
    names = Counter(drills.hand_name(drills.flash_hand(rules, progress, chooser)) for _ in range(200))
    assert names["A 7 v 9"] > 70 and len(names) > 40
    for _ in range(3):
        assert progress.due
        progress.mark_hand(drills.hand_name(missed), "soft", right=True)
    assert not progress.due


def test_mistakes_at_the_table_reach_the_drills_once_and_progress_is_kept(cli, home):
    write(sit(seed=SEED))
    cli(typed=["", "s"])
    assert "1 hand to review" in cli("train").out
    for _ in range(2):
        cli("train", "count", typed=["", "abc", "99"])
    progress = json.loads((home / "training.json").read_text())
    assert (list(progress["due"].values()), progress["counts"], progress["counts_right"]) == ([3], 2, 0)


def test_a_training_file_of_format_version_1_opens_whole():
    data = json.loads((SAVES / "training-1.json").read_text())
    added = {"best_deck_ms": {}, "indices_due": {}, "skills": {}}
    assert {"version": 1, **codec.encode(codec.decode(Progress, data))} == data | added


SHORTCUT_RULES = [
    Rules(),
    Rules(hit_soft_17=True, ties="dealer"),
    Rules(dealer_stands=16, peek=False),
    Rules(charlie="both"),
]


def plain_dealer(rules, counts, start, worth):
    """The mean worth of the dealer's result, card by card."""

    @cache
    def mean(counts, hand):
        if not dealer_draws(rules, *hand):
            return worth[dealer_result(rules, hand.total, hand.cards)]
        return sum(
            count / sum(counts) * mean((*counts[:place], count - 1, *counts[place + 1 :]), hand.plus(place + 1))
            for place, count in enumerate(counts)
            if count
        )

    return mean(counts, start)


@pytest.mark.parametrize("rules", SHORTCUT_RULES)
@pytest.mark.parametrize("upcard", [1, 2, 10])
def test_the_dealers_lanes_agree_with_drawing_card_by_card(rules, upcard):
    chooser, start = Random(upcard), DealerHand(0, False, 0).plus(upcard)
    worths = tuple(tuple(chooser.choice((-1, 0, 1)) for _ in RESULTS) for _ in range(3))
    dealer = DealerOdds(rules, start, worths)
    fullest_narrow, fullest_wide = (255, *[63] * 8, 255), (255,) * 10
    for counts in (tuple(chooser.randrange(9) for _ in range(10)), fullest_narrow, fullest_wide):
        for index, worth in enumerate(worths):
            found = dealer.mean_payoff(tally(counts), sum(counts), index)
            assert found == pytest.approx(plain_dealer(rules, counts, start, worth), abs=1e-13)


@pytest.mark.parametrize("rules", SHORTCUT_RULES[:3])
def test_the_bound_on_hitting_a_stiff_is_never_below_the_hit(rules):
    chooser = Random(1)
    for upcard in range(2, 7):
        bounded, plain = Solver(rules, upcard), Solver(rules, upcard)
        plain._hit_may_beat = lambda *hand: True
        for _ in range(8):
            cards = cards_of((*(chooser.choice((0, 2, 12, 40)) for _ in range(9)), 101))
            for total in (14, 15, 16):
                bound = bounded._upper_bound_on_hit(cards, total, 3, plain.stand(cards, total))
                assert bound >= plain.hit(cards, total, False, 3) - 1e-13
            assert bounded.hit(cards, 12, False, 2) == pytest.approx(plain.hit(cards, 12, False, 2), abs=1e-13)


@pytest.mark.parametrize("rules", SHORTCUT_RULES)
@pytest.mark.parametrize("upcard", [1, 6])
def test_the_dealer_busts_whenever_he_does_nothing_else(rules, upcard):
    cards = cards_of(full_shoe(1))
    others = sum(dealer_chance(rules, upcard, cards, result) for result in RESULTS if result != DEALER_BUST)
    assert Solver(rules, upcard).dealer_bust(cards) + others == pytest.approx(1, abs=1e-13)


@pytest.mark.parametrize("shoe", [None, (9, 1, 7, 2, 8, 1, 6, 1, 9, 60)])
def test_a_solver_that_gave_the_odds_gives_the_same_chart_cell(shoe):
    rules = Rules(decks=2)
    for card in range(6, 11):
        solver, row = Solver(rules, 9), Row("pair", card)
        view = pose(rules, [card, 9], 9, shoe)
        assert exact_odds(view, solver=solver) == exact_odds(view)
        assert ChartColumn(rules, 9).code(row, solver) == ChartColumn(rules, 9).code(row)


def test_the_odds_of_a_poker_hand_fit_a_screen_unless_all_holds_are_asked_for(cli):
    argv = ("odds", "--game", "poker", "AS KS QS JS 9S")
    short, whole = (cli(*argv, *more).out.splitlines() for more in ((), ["--all"]))
    assert len(whole) == 1 + 32 and short == [*whole[:11], "--all shows the other 22 holds."]
