"""The fine points of a run: targets, offers, the loan, stacking, and what fixes the cards."""

import pytest
from stacked_road import BET, LOSS, TIE, WIN, at_a_bet, net, play

from blackjack.errors import IllegalMove
from blackjack.game import bet_move
from blackjack.games.road.charms import CHARMS, LEAST_BET, MOST_BET, House
from blackjack.games.road.dealers import DEALERS, STOPS, TARGETS
from blackjack.games.road.rules import Run

HANDS = House().hands


@pytest.mark.parametrize("stop", range(1, STOPS + 1))
@pytest.mark.parametrize("cents_short", [0, 1])
def test_a_dealer_quits_when_the_bank_reaches_the_target(stop, cents_short):
    run = at_a_bet(stop=stop, bank_cents=100 * (TARGETS[stop - 1] - BET) - cents_short)
    assert play(run, WIN).dealer_quits == (not cents_short)
    assert run.state.beaten == stop - cents_short and run.state.over == (run.state.beaten == STOPS)


def test_a_surplus_carries_over_and_every_stop_still_has_its_pick_and_a_hand():
    run = Run(Run.begin(1, pool=["stilts", "mask", "rose", "bullseye", "feather", "scissors", "spurs"]))
    run.state.bank_cents = 2_000_000
    for stop in range(1, STOPS + 1):
        assert (run.state.stop, run.state.stage, run.state.bank_cents) == (stop, "pick", 2_020_000 - 20_000 * stop)
        run.play(run.state.offer[0])
        play(run, LOSS)
    assert (run.state.stage, run.state.hands_by_stop, len(run.state.charms)) == ("won", [1] * STOPS, STOPS)


def test_the_last_hand_may_still_win_the_stop():
    run = at_a_bet(played=HANDS - 1, bank_cents=270_000)
    play(run, WIN)
    assert (run.state.stop, run.state.played) == (2, 0)


@pytest.mark.parametrize(("left", "stage"), [(100 * LEAST_BET, "bet"), (100 * LEAST_BET - 1, "loan")])
def test_the_money_runs_out_below_the_smallest_bet(left, stage):
    run = at_a_bet(bank_cents=100 * BET + left)
    play(run, LOSS)
    assert run.state.stage == stage


def test_a_loan_restores_the_bank_and_tricks_keeps_the_charms_and_counts_the_lost_hands():
    run = at_a_bet("periscope boomerang", bank_cents=270_000)
    play(run, WIN)
    arrival = run.view()
    play(run, "10 2 / 10 9 / 3 / peek swap stand")
    while run.state.stage == "bet":
        play(run, LOSS, LEAST_BET)
    run.play("yes")
    assert run.view() == arrival and (run.state.hands, run.state.attempt) == (1 + HANDS, 2)


def test_there_is_one_loan_in_a_run():
    run = at_a_bet(brought_cents=270_000)
    run.play("fold")
    run.play("yes")
    assert play(run, WIN).attempt == 2 and play(run, TIE).attempt == 1
    run.play("fold")
    assert (run.state.stage, run.state.beaten) == ("lost", 1)


def test_refusing_the_loan_ends_the_run():
    run = at_a_bet()
    run.play("fold")
    run.play("no")
    assert (run.state.stage, run.state.beaten, run.state.hands) == ("lost", 0, 0)


@pytest.mark.parametrize("move", [*map(bet_move, [LEAST_BET - 1, MOST_BET + 1, 301, 100.0, True, None]), "100"])
def test_a_bet_is_whole_dollars_within_the_limits_and_the_bank(move):
    run = at_a_bet(bank_cents=30_000 if move == bet_move(301) else 200_000)
    with pytest.raises(IllegalMove):
        run.play(move)


def test_extra_pay_is_added_and_never_multiplied():
    hand, charms = "2H 3H / 10 6 / 2D 7D K / hit hit stand", ["stilts", "mask", "rose", "banana", "sevens", "rooster"]
    extras = [net(hand, charm) - 100 for charm in charms]
    assert all(extras) and net(hand, " ".join(charms)) == 100 + sum(extras)


def test_extra_pay_is_on_the_bet_before_a_double_and_once_for_each_split_hand():
    once = net(WIN, "rooster") - 100
    assert net("6 5 / 10 9 / K / double", "rooster") == 200 + once
    assert net("10 10 / 10 9 / K K / split stand stand", "rooster") == 200 + 2 * once


def test_the_run_keeps_its_best_hand_its_trail_and_what_each_charm_paid():
    run = at_a_bet("rose", "rex", stop=2)
    results = [play(run, hand) for hand in ("10H 10D / 10 9 / KH KD / split stand stand", "10H KH / 10 9 / / stand")]
    best = run.state.best
    assert (best.net_cents, best.cards, best.dealer) == (results[0].view.net_cents, "10H KH / 10D KD", "rex")
    assert run.state.paid_cents == {"rose": sum(result.road.bonus_cents for result in results)}
    assert run.state.trail_cents == [200_000, *(result.view.bank_cents for result in results)]


def test_a_run_meets_five_dealers_each_at_a_stop_of_theirs():
    roads = [Run.begin(seed).dealers for seed in range(100)]
    for dealers in roads:
        assert len(set(dealers)) == STOPS and all(stop in DEALERS[name].stops for stop, name in enumerate(dealers, 1))
    assert {name for dealers in roads for name in dealers} == DEALERS.keys()


@pytest.mark.parametrize("seed", range(3))
def test_an_offer_is_three_charms_from_the_pool_that_are_not_held(seed):
    pool = list(CHARMS)[:8]
    run = Run(Run.begin(seed, pool=pool, charms=pool[:1]))
    run.state.bank_cents = 2_000_000
    while not run.state.over:
        offer = set(run.view().road.offer)
        assert len(offer) == 3 and offer <= set(pool) - set(run.state.charms)
        run.play(run.state.offer[-1])
        play(run, LOSS)


def test_with_every_charm_held_there_is_no_pick():
    assert Run.begin(1, charms=CHARMS).stage == "bet"


def test_the_cards_are_fixed_by_the_seed_the_stop_the_try_and_the_hand():
    changes = [{}, {"seed": 2}, {"stop": 2}, {"loan_stop": 1}, {"played": 1}, {"stop": 2, "played": 1}]
    packs = [tuple(at_a_bet(**{"seed": 1, **change})._cards()) for change in changes]
    assert len(set(packs)) == len(changes) and all(sorted(pack) == sorted(House().pack) for pack in packs)


def test_nothing_that_was_done_before_changes_a_hands_cards():
    def third_hand(charms, rung, *hands):
        run = at_a_bet(charms, rung=rung, seed=1)
        for hand in hands:
            play(run, hand)
        view = run.play(bet_move(LEAST_BET))[3].view
        return view.hands[0].cards, view.dealer

    busy = third_hand("rabbit rose", 4, "8 8 / 10 9 / 2 3 4 5 / split swap peek hit stand stand", LOSS)
    assert busy == third_hand("", 1, TIE, WIN) != third_hand("", 1, TIE)
