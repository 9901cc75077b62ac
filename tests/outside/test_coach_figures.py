"""The coach's figures use every card that shows, and can be checked by hand."""

import json
import re
from fractions import Fraction
from math import floor

import pytest

from blackjack import Table, odds

# On the road, it writes down the odds and an imagined table's dealer, wherever it can see his second card.
WATCHER = """
import json
from blackjack import Table, basic_move, odds

class Watcher:
    def play(self, view):
        if "peek" in view.road.legal and view.road.dealer != "pip":
            return "peek"
        dealer = [card.rank for card in (*view.dealer, *view.road.seen[:1])]
        if len(dealer) == 2 and "hit" in view.legal:
            table = Table.imagine(view, seed=1)
            while table.view().legal:
                table.act("stand")
            seen = {"dealer": dealer, "total": view.hand.total, "peeked": view.hole, "unseen": view.unseen}
            seen |= {"ev": odds(view).ev, "imagined": [card.rank for card in table.view().dealer[:2]]}
            seen |= {"ties": view.rules.ties, "stands": view.rules.dealer_stands, "charlie": view.rules.charlie}
            with open(__file__ + "l", "a") as file:
                print(json.dumps(seen), file=file)
        return basic_move(view)
"""


def worth_of_standing(seen, dealer, unseen):
    """By following every card that the dealer can draw."""
    total = sum(dealer) + (10 if 1 in dealer and sum(dealer) <= 11 else 0)
    if total >= seen["stands"]:
        tie = -1 if seen["ties"] == "dealer" else 0
        return 1 if total > 21 or total < seen["total"] else tie if total == seen["total"] else -1
    draws = [(value, [*unseen[: value - 1], n - 1, *unseen[value:]], n) for value, n in enumerate(unseen, 1) if n]
    return sum(n / sum(unseen) * worth_of_standing(seen, [*dealer, value], left) for value, left, n in draws)


def test_the_odds_use_a_dealers_second_card_if_it_is_face_up_or_peeked_at(cli, tmp_path):
    (tmp_path / "watcher.py").write_text(WATCHER)
    run = cli("simulate", "--game", "road", "--runs", 12, "--seed", 1, "--bot", f"{tmp_path}/watcher.py:Watcher")
    assert run.status == 0, run.err
    hands = [seen for seen in map(json.loads, (tmp_path / "watcher.pyl").open()) if seen["charlie"] == "off"]
    assert {(seen["peeked"], seen["ev"]["stand"] == -1) for seen in hands} >= {
        (True, True),
        (False, True),
        (False, False),
    }
    for seen in hands:
        dealer, unseen = [min(rank, 10) for rank in seen["dealer"]], seen["unseen"]
        unseen[dealer[1] - 1] -= seen["peeked"]
        assert seen["ev"]["stand"] == pytest.approx(worth_of_standing(seen, dealer, unseen))
        assert [min(rank, 10) for rank in seen["imagined"]] == dealer


def test_against_two_tens_only_a_card_that_makes_20_or_21_is_worth_anything():
    view = Table(cards="10 10 9 10").deal([100])
    view = view._replace(dealer=view.dealer * 2, hole=False)
    aces, twos, cards = *view.unseen[:2], sum(view.unseen)
    assert odds(view).ev["stand"] == -1
    assert odds(view).ev["double"] == pytest.approx(2 * (twos - (cards - aces - twos)) / cards)


@pytest.mark.parametrize(
    ("flags", "typed"),
    [(["--cards", "5 2 4 3 3 4 5"], ["5", "s", "c"]), (["--seed", 1, "--no-insurance"], ["5", "s", "c"] * 60)],
)
def test_the_true_count_follows_from_the_two_figures_beside_it(cli, flags, typed):
    counts = re.findall(
        r"running (\S+), (\S+) decks left, true ([-+\d]+)", cli("--decks", 1, *flags, typed=typed).out.lower()
    )
    assert counts and all(floor(int(running) / Fraction(decks)) == int(true) for running, decks, true in counts)


@pytest.mark.parametrize(("move", "low_cards", "is_mistake"), [("r", 3, False), ("h", 3, False), ("r", 0, True)])
def test_a_near_tie_by_the_indices_is_no_mistake(cli, move, low_cards, is_mistake):
    """Hard 15 against an ace crosses at 1.506, in the very middle of a true count of +1."""
    before = "2 6 3 6 5 " * (low_cards // 3) * 2
    typed = ["100", "s"] * (low_cards // 3) * 2 + ["100", "n", "c", move, "s"]
    out = cli("--mark-by", "indices", "--cards", f"{before}10 A 5 7 6", typed=typed).out
    last_hand = out.rpartition("Insurance")[2]
    assert f"true {'+1' if low_cards else '-1'}" in last_hand.lower() and ("Coach:" in last_hand) == is_mistake


def test_the_indices_together_are_worth_what_play_shows(cli):
    """Two million simulated rounds gave $15.69, give or take $1.18."""
    insurance = re.search(r"insure +\$([\d.]+)", cli("indices").out)[1]
    total = float(insurance) + sum(index["worth"] for index in json.loads(cli("indices", "--json").out)["indices"])
    assert total == pytest.approx(15.69, abs=1.18)
