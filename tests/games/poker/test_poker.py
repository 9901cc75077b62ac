import json
from collections import Counter
from itertools import combinations

import pytest
from sittings import answer, deal, read, sit, write

from blackjack import BotError, IllegalMove, simulate
from blackjack.cards import PACK, pick_cards
from blackjack.games.poker.rules import (
    DEALS,
    PAYS,
    SHAPES,
    VideoPoker,
    cards_at,
    distinct_deals,
    hold_values,
    rank,
)


def test_the_ranking_of_every_hand():
    counts = Counter(map(rank, combinations(PACK, 5)))
    assert [counts[name] for name in PAYS][:9] == [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 337920]


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("AS 2H 3S 4S 5S", "straight"),
        ("QS KH AS 2S 3S", "nothing"),
        ("10S 10H 2S 3S 9S", "nothing"),
        ("AS AH 2S 3S 9S", "jacks or better"),
    ],
)
def test_the_edges_of_the_ranking(cards, name):
    assert rank(pick_cards(cards)) == name


@pytest.mark.parametrize("cards", ["AS KS QS JS 9S", "2C 2D 3C 4C 5C", "7H 7S 7D KH KS", "AH 10D 6C 4S JD"])
def test_hold_values_equal_dealing_out_the_draws(cards):
    hand = pick_cards(cards)
    rest, values = [card for card in PACK if card not in hand], hold_values(hand)
    for mask in [mask for mask in range(32) if mask.bit_count() >= 2] + [0b10000] * (cards[:2] == "AS"):
        held = cards_at(hand, mask)
        paid = [PAYS[rank(held + drawn)] for drawn in combinations(rest, 5 - len(held))]
        assert values[mask] == sum(paid) / len(paid)


def test_the_distinct_deals_stand_for_all():
    weights = [weight for shape in SHAPES for _, weight in distinct_deals(shape)]
    assert (len(weights), sum(weights)) == (134_459, DEALS) == (134_459, 2_598_960)


def test_the_return_under_best_play_is_the_published_one(cli):
    answer = json.loads(cli("edge", "--game", "poker", "--json").out)
    assert answer.pop("rules")["pays"]["full house"] == 9
    assert answer == pytest.approx({"ev": -0.004561, "return": 0.995439}, abs=5e-7)


def test_odds_lists_every_hold_best_first(cli):
    holds = json.loads(cli("odds", "--game", "poker", "AS", "ks", "Q♠", "JS,9S", "--json").out)["holds"]
    assert holds[0] == {"cards": ["AS", "KS", "QS", "JS"], "ev": pytest.approx(18.4255, abs=5e-5)}
    assert len(holds) == 32 and holds == sorted(holds, key=lambda hold: -hold["ev"])


@pytest.mark.parametrize(
    "argv",
    [
        "odds AS KS",
        "odds AS AS 2S 3S 4S",
        "odds A K Q J 9",
        "odds AS KS QS JS 9S --vs 2",
        "edge --decks 2",
        "simulate --bot basic",
    ],
)
def test_bad_arguments(cli, argv):
    status, _, err = cli(*argv.split(), "--game", "poker")
    assert (status, err.count("\n")) == (2, 1)


def test_every_hand_has_a_fresh_deck_and_never_draws_a_discard():
    machine, seen = VideoPoker(1), set()
    for _ in range(100):
        dealt = machine.deal(1, 500).cards
        view = machine.draw()
        assert len({*dealt, *view.cards}) == 10
        assert view.bank_cents == 500 * PAYS[view.outcome]
        seen.update(dealt)
    assert len(seen) == 52


@pytest.mark.parametrize("held", [None, "AS", [0], PACK[0], [PACK[0], PACK[0]], [PACK[-1]]])
def test_a_bad_hold_changes_nothing(held):
    machine = VideoPoker(cards="AS 2S 3S 4S 5S")
    before = machine.deal(1, 500)
    with pytest.raises(IllegalMove):
        machine.hold(held)
    assert machine.view() == before


@pytest.mark.parametrize("hold", ["12", "1 2", "2,1", "as AH", "hold 1 2"])
def test_line_mode_and_history(cli, tmp_path, hold):
    log = tmp_path / "history"
    typed = ["0", "401", "nan", "$5", "6", "KD", "1 1", hold]
    assert (
        "You leave with $2,025" in cli("poker", "--cards", "AS AH 2C 3D 9S 4C 4D 8H", "--history", log, typed=typed).out
    )
    entry = json.loads(log.read_text())
    (hand,) = entry["seats"][0]["hands"]
    assert (entry["game"], hand["held"], hand["outcome"], hand["bet_cents"]) == (
        "poker",
        ["AS", "AH"],
        "two pair",
        2500,
    )


def test_a_seed_gives_the_same_hands(cli):
    assert cli("poker", "--seed", 1, typed=["", "", ""]) == cli("poker", "--seed", 1, typed=["", "", ""])


def test_an_open_hand_comes_first_with_its_holds_and_then_blackjack_opens_on_blackjack(cli):
    quest = sit(game="poker", seed=1)
    held = deal(quest)[0].cards[1:3]
    answer(quest, f"hold {held[0]} {held[1]}")
    write(quest)
    net = answer(quest, "draw")[0].net_cents
    out = cli(typed=["v", ""]).out
    assert "Finish this poker hand first" in out and f"[{held[0]} {held[1]}]" in out and "Finish this hand first" in out
    assert (read().players[0].bank_cents, read().profile.record.hands, read().profile.record.choices) == (
        200000 + net,
        1,
        1,
    )
    assert cli().out.startswith("BLACKJACK")


def test_the_value_given_up_tells_bots_apart_where_luck_cannot():
    report = simulate(["simple", "perfect"], 3000, game="poker", seed=1)
    simple, perfect = report.bots
    assert perfect.given_up == 0 and simple.given_up == pytest.approx(0.011, abs=4 * simple.given_up_stderr)
    assert (report.pairs[0].better, report.skill_pairs[0].better) == (None, "perfect")


def test_a_users_bot():
    class Keeper:
        def bet(self, view):
            return 2

        def play(self, view):
            return view.cards

    class Cheat:
        def play(self, view):
            return PACK[:5]

    (bot,) = simulate([Keeper], 500, game="poker", seed=1).bots
    assert bot.unit == 10 and 0.55 < bot.given_up < 0.75
    with pytest.raises(BotError, match="Cheat broke the rules in round 1: Hold only"):
        simulate([Cheat], 500, game="poker", seed=1)


def test_sittings(cli):
    out = cli("simulate", "--game", "poker", "--sittings", 50, "--bank", 300, "--goal", 600, "--seed", 1, "--json").out
    (bot,) = json.loads(out)["bots"]
    assert bot["reached"] + bot["broke"] == pytest.approx(1) and bot["reached"] > 0.1
