"""The hustler's choices where the right one is plain, and the reasons that its tips give."""

import pytest
from stacked_road import at_a_bet, at_a_pick, midway

from blackjack.games.road.dealers import ROAD
from blackjack.games.road.house import House
from blackjack.games.road.hustler import DealerEnds, Goal, Hustler, Tourist, best_move
from blackjack.games.road.outlook import best_pick
from blackjack.games.road.tips import tip
from blackjack.rules import DEALER_BUST


def view_at(hand, charms="", short=30, **fields):
    """At the last stop, so many stakes from its target, with no peeks and a nine up the sleeve."""
    bank_cents = 100 * (ROAD[4].target - short * ROAD[4].stake)
    return midway(hand, charms, **{"stop": 5, "bank_cents": bank_cents, "peeks": 0, "sleeve": "9S"} | fields).view()


@pytest.mark.parametrize(
    ("hand", "fields", "choice"),
    [
        ("5 5 / 9 9 / K / hit", {}, "stand"),
        ("10 3 / 10 9", {}, "swap"),
        ("10 2 / 6 9 / K / hit", {}, "swap"),
        ("6 5 / 6 9", {}, "double"),
        ("10 6 / 10 9 / / swap", {"sleeve": "6S", "streak": 4}, "surrender"),
        ("10 5 / 10 9", {"peeks": 2, "streak": 3}, "peek"),
        ("5 5 / 10 9 / K / hit", {"peeks": 2, "streak": 3}, "stand"),
        ("10 8 / 10 9 / 3 / peek", {"charms": "periscope", "peeks": 1}, "double"),
        ("10 9 / 6 9", {"played": 9, "short": 2}, "double"),  # only two stakes will do
        ("6 5 / 9 9", {"played": 9, "short": 1}, "hit"),  # and here one will
    ],
)
def test_plain_choices(hand, fields, choice):
    assert Hustler().play(view_at(hand, **fields)) == choice


@pytest.mark.parametrize(
    ("charms", "hand", "sleeve", "without", "choice"),
    [
        ("stilts ladder clover", "10 2 / 6 9 / 3 / hit", "KS", "stand", "hit"),
        ("rose rose rose ember", "10H 9S / 6 9", "8H", "stand", "swap"),
        ("bullseye bullseye bullseye aces elastic", "10 5 / 6 9 / 2 / hit", "KS", "stand", "hit"),
        ("dice dice dice spurs", "2 3 / 8 9 / 6 / hit", "9S", "hit", "double"),
        ("banana mask mask flask", "10 7 / 6 9", "6S", "stand", "swap"),
        ("sevens sevens magnet magnet", "10 9 / 6 9", "7S", "stand", "swap"),
    ],
    ids=["long hands", "red hands", "21s", "doubles", "dealer busts", "sevens"],
)
def test_a_build_changes_the_right_move(charms, hand, sleeve, without, choice):
    assert [best_move(view_at(hand, held, short=60, sleeve=sleeve)) for held in ("", charms)] == [without, choice]


def test_it_keeps_an_ace_from_a_small_gain_until_the_last_hand():
    early, last = (view_at("5 4 / 7 9 / K / hit", sleeve="AS", **when) for when in ({}, {"played": 9, "short": 1}))
    assert best_move(early) == "stand" != best_move(last)


def test_it_knows_that_a_loss_with_no_streak_spares_the_cushion():
    whole, spent = (Goal(view_at("10 6 / 10 9", "cushion", cushions=left), False) for left in (1, 0))
    assert whole.lost(-1) > spent.lost(-1)


def test_its_dealer_busts_as_often_as_an_endless_shoes():
    assert DealerEnds(House()).showing(6)[DEALER_BUST] == pytest.approx(0.42315, abs=1e-5)


@pytest.mark.parametrize("dealer", ["commodore", "paloma", "rex", "veil", "scratch"])
def test_its_dealer_ends_as_the_real_one_does(dealer):
    """The margin is three standard errors, and a little for the cards that the sums leave in the pack."""
    run, busts = at_a_bet(dealer=dealer), 0
    for seed in range(500):
        vars(run.state).update(seed=seed, top=["10S", "5S", "8S"], played=0, stage="bet", streak=0, bank_cents=100_000)
        run.play("deal")
        round = run.round
        run.play("stand")
        busts += round.dealer_result == DEALER_BUST
    assert busts / 500 == pytest.approx(DealerEnds(run.setup.house).showing(5)[DEALER_BUST], abs=0.08)


@pytest.mark.parametrize(
    ("hand", "fields", "sentence"),
    [
        (
            "10H 9S / 6 9",
            {"charms": "rose rose rose", "sleeve": "8H"},
            "Swap the 9. That plays to your charms. Without them, you would stand.",
        ),
        ("10 6 / 10 9 / / swap", {"sleeve": "6S", "streak": 4}, "Surrender. That keeps your streak of 4."),
        ("10 3 / 10 9", {"sleeve": "KS"}, "Swap the 3. That makes hard 20."),
        ("5 4 / 7 9 / K / hit", {"sleeve": "AS"}, "Stand. The ace is worth more up your sleeve, for a later hand."),
        (
            "9H 9D / 10 9",
            {"played": 9, "charms": "ember"},
            "No move looks able to win enough in this last hand.",
        ),
        ("6 5 / 6 9", {"played": 9, "short": 2}, "Double. It is your best chance of the target in this last hand."),
    ],
)
def test_a_tip_gives_the_reason(hand, fields, sentence):
    assert tip(view_at(hand, **fields)) == sentence


def test_with_slots_to_spare_it_drops_nothing_and_takes_the_harder_dealers_free_charm():
    for seed in range(6):
        run = at_a_pick("rose mask cat", 3, seed=seed)
        pick, easier = best_pick(run.view()), run.state.routes[0]
        run.play(pick.move)
        assert not pick.dropped and (len(pick.taken) == 2 or pick.dealer == easier)


def test_it_takes_no_charm_for_busts_to_the_dealer_who_seldom_busts():
    run = at_a_pick("flask", 5, offer=["mask", "skull"], routes=["scratch"], bank_cents=100 * ROAD[4].stake)
    assert best_pick(run.view()).taken == ("skull",)


def test_the_tourist_plays_the_chart_and_never_swaps():
    hands = ("10 2 / 10 9", "10 2 / 6 9 / K / hit", "10 6 / 10 9")
    assert [Tourist().play(view_at(hand)) for hand in hands] == ["hit", "stand", "surrender"]
