"""The fine points of a run: the stake, the streak, the pay, targets, the loan, after hours and what fixes the cards."""

from fractions import Fraction
from itertools import pairwise

import pytest
from stacked_road import (
    BET,
    BUST,
    LOSS,
    NATURAL,
    SURRENDER,
    TIE,
    WIN,
    at_a_bet,
    changed,
    figures,
    midway,
    nearly_there,
    net,
    play,
    play_on,
)

from blackjack.cards import PACK
from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD, STOPS
from blackjack.games.road.outlook import is_hopeless
from blackjack.games.road.round import if_won
from blackjack.games.road.rules import Run

HANDS = 10
DOUBLE = "6 5 / 10 9 / K / double"


def amount(charm):
    return Fraction(str(figures(CHARMS[charm].text())[0]))


# The stake, the streak and the pay


@pytest.mark.parametrize("stop", range(1, STOPS + 1))
def test_each_stop_has_its_fixed_stake_and_doubles_and_splits_cost_as_usual(stop):
    run = at_a_bet(stop=stop)
    assert run.view().rules.min_bet == run.view().rules.max_bet == run.view().road.stake == ROAD[stop - 1].stake
    hands = (LOSS, "6 5 / 10 9 / 2 / double", "8 8 / 10 9 / K K / split stand stand", SURRENDER, NATURAL)
    assert [net(hand, stop=stop, bank_cents=200 * run.state.stake) for hand in hands] == [-100, -200, -200, -50, 150]


@pytest.mark.parametrize("move", ["double", "split"])
def test_a_double_or_a_split_needs_a_second_stake(move):
    assert move in midway("5 5 / 10 9", bank_cents=200 * BET).view().legal
    with pytest.raises(IllegalMove, match="too little to spare"):
        midway("5 5 / 10 9", bank_cents=200 * BET - 1).play(move)


def test_a_win_pays_times_the_wins_in_a_row_up_to_five():
    assert [result.view.net_cents / BET for result in play_on(at_a_bet(), *[WIN] * 7)] == [
        *(100, 200, 300, 400, 500, 500, 500)
    ]


@pytest.mark.parametrize(
    ("hand", "mark", "pay", "streak"),
    [
        (NATURAL, "W", 450, 3),
        (DOUBLE, "W", 600, 3),
        (TIE, "P", 0, 2),
        (SURRENDER, "S", -50, 2),
        (LOSS, "L", -100, 0),
        (BUST, "L", -100, 0),
        ("10 6 / A K", "L", -100, 0),
        ("10 10 / 10 9 / K K / split stand stand", "W", 600, 3),
        ("10 10 / 10 9 / K 8 / split stand stand", "P", 0, 2),
        ("10 10 / 10 9 / 9 8 / split stand stand", "L", -100, 0),
        ("9 9 / 10 9 / 9 2 K / split stand double", "W", 300, 3),
    ],
)
def test_a_round_is_won_or_lost_by_its_hands_net_and_only_a_win_is_multiplied(hand, mark, pay, streak):
    run = at_a_bet(streak=2)
    (result,) = play_on(run, hand)
    assert (result.mark, result.view.net_cents / BET, run.view().road.streak) == (mark, pay, streak)


def test_no_charm_rescues_a_round_that_its_hands_did_not_win():
    assert net("7H 7D / 10 9 / 7H 7D 8 / split hit stand", "sevens rose bullseye", streak=3) == 0


def test_a_new_stop_ends_the_streak():
    run = nearly_there(at_a_bet(streak=3))
    play(run, WIN)
    run.play("nothing")
    assert run.view().road.streak == 0


@pytest.mark.parametrize("charms", ["dice cherry bullseye sevens skull", "skull sevens bullseye cherry dice"])
@pytest.mark.parametrize("stop", [1, 3])
def test_pay_is_the_net_and_what_is_added_times_the_streak_and_the_multipliers(charms, stop):
    run = at_a_bet(charms, stop=stop, streak=2)
    (result,) = play_on(run, "7H 4 / 10 9 / K / double")
    stakes = (2 + amount("cherry") + amount("sevens")) * 3 * amount("dice") * amount("bullseye") * amount("skull")
    assert result.view.net_cents == 100 * int(stakes * run.state.stake)
    adders = [name for name in charms.split() if name in ("cherry", "sevens")]
    multipliers = [name for name in charms.split() if name not in adders]
    assert [bonus.name for bonus in result.bonuses] == [*adders, "streak", *multipliers]


def test_pay_is_rounded_down_to_a_dollar_once_at_the_end(monkeypatch):
    run = changed(at_a_bet(), charms={"odd bullseye": 1, "odd dice": 1, "odd skull": 1})
    for name in ("bullseye", "dice", "skull"):
        monkeypatch.setitem(CHARMS, f"odd {name}", CHARMS[name]._replace(amounts=(1.37, 2, 3)))
    exact = 2 * BET * Fraction("1.37") ** 3
    assert exact % 1 and play_on(run, DOUBLE)[0].view.net_cents == 100 * int(exact)


@pytest.mark.parametrize("dealer", ["", "countess"])
@pytest.mark.parametrize("hand", ["7H 3H / 10 8 / KH / hit", "10H 10D / 10 8 / KH 9D / split stand"])
def test_what_a_win_would_pay_is_what_it_then_pays(hand, dealer):
    run = midway(hand, "rose sevens ember cherry", dealer, streak=2)
    net_cents, bonuses = if_won(run.view(), 18)
    assert net_cents + sum(bonus.cents for bonus in bonuses) == run.play("stand")[-1].view.net_cents > 0


# Stops


@pytest.mark.parametrize("stop", range(1, STOPS + 1))
@pytest.mark.parametrize("cents_short", [0, 1])
def test_a_dealer_quits_when_the_bank_reaches_the_target(stop, cents_short):
    run = at_a_bet(stop=stop, bank_cents=100 * (ROAD[stop - 1].target - ROAD[stop - 1].stake) - cents_short)
    assert play(run, WIN).dealer_quits == (not cents_short)
    assert run.state.beaten == stop - cents_short and run.state.over == (run.state.beaten == STOPS)


@pytest.mark.parametrize("played", [0, 4, HANDS - 1])
def test_each_hand_that_is_left_over_pays_one_stake_whatever_the_streak_and_the_charms(played):
    run = nearly_there(at_a_bet("skull", stop=2, played=played, streak=3))
    before, result = run.state.bank_cents, play(run, WIN)
    assert result.leftover_cents == 100 * ROAD[1].stake * (HANDS - 1 - played)
    assert run.state.bank_cents == before + result.view.net_cents + result.leftover_cents and run.state.stop == 3


def test_hands_that_are_left_over_do_not_count_towards_the_target():
    run = at_a_bet(bank_cents=100 * (ROAD[0].target - 2 * BET))
    assert play(run, WIN).leftover_cents == 0 and run.state.stop == 1


def test_a_surplus_carries_over_and_every_stop_still_has_its_pick_and_a_hand():
    run = changed(Run(Run.begin(1)), bank_cents=200 * ROAD[STOPS - 1].target)
    for stop in range(1, STOPS + 1):
        assert (run.state.stop, run.state.stage) == (stop, "pick")
        run.play("nothing")
        play(run, LOSS)
    assert (run.state.stage, [visit.marks for visit in run.state.visits]) == ("won", ["L"] * STOPS)


def test_a_stop_is_failed_after_ten_hands():
    run = at_a_bet()
    play_on(run, *[TIE] * (HANDS - 1))
    assert run.state.stage == "bet" and play(run, WIN) and run.state.stage == "loan"


@pytest.mark.parametrize(("left", "stage"), [(100 * BET, "bet"), (100 * BET - 1, "loan")])
def test_the_money_runs_out_below_the_stake(left, stage):
    run = at_a_bet(bank_cents=100 * BET + left)
    play(run, LOSS)
    assert run.state.stage == stage


def test_the_run_keeps_its_best_hand_and_what_happened_at_each_stop():
    run = at_a_bet("rose", "uncle")
    best, *_ = play_on(run, "10H 10D / 10 9 / KH KD / split stand stand", TIE, "9 5 / 10 9 / / swap stand", SURRENDER)
    assert vars(run.state.best) == {"net_cents": best.view.net_cents, "cards": "10H KH / 10D KD", "dealer": "uncle"}
    assert (run.state.visits[0].marks, run.state.visits[0].swaps) == ("WLWS", 1)


# The loan


def test_a_loan_restores_the_bank_the_hands_and_the_peeks_and_counts_the_lost_hands():
    run = at_a_bet("periscope cushion", stop=2)
    arrival = run.view()
    play_on(run, "10 10 / 10 9 / / peek stand", LOSS, *[TIE] * (HANDS - 2))
    run.play("yes")
    assert run.view() == arrival and (run.state.hands, run.state.attempt) == (1 + HANDS, 2)


def test_there_is_one_loan_in_a_run():
    run = at_a_bet()
    run.play("fold")
    run.play("yes")
    assert play(nearly_there(run), WIN).attempt == 2
    run.play("nothing")
    assert play(run, LOSS).attempt == 1
    run.play("fold")
    assert (run.state.stage, run.state.beaten) == ("lost", 1)


def test_refusing_the_loan_ends_the_run():
    run = at_a_bet()
    run.play("fold")
    run.play("no")
    assert (run.state.stage, run.state.beaten, run.state.hands, run.ask()) == ("lost", 0, 0, None)


def short_by(stakes, hands, charms="", **fields):
    """Whether the last stop is hopeless."""
    stop = ROAD[STOPS - 1]
    bank_cents = 100 * (stop.target - stakes * stop.stake)
    return is_hopeless(at_a_bet(charms, stop=STOPS, bank_cents=bank_cents, played=HANDS - hands, **fields).view())


def test_a_stop_is_hopeless_when_even_doubled_wins_fall_short():
    assert [short_by(stakes, 1) for stakes in (-5, 1, 2, 4)] == [False, False, False, True]
    assert [short_by(stakes, 2) for stakes in (6, 10)] == [False, True]


def test_hands_a_streak_or_charms_give_hope():
    assert short_by(9, 1) and not any([short_by(9, 5), short_by(9, 1, streak=4), short_by(9, 1, "dice skull banana")])


def test_a_long_red_hand_gives_hope():
    assert not short_by(2 + 3 * CHARMS["cherry"].amount(3), 1, "cherry cherry cherry")


def test_no_run_is_hopeless_at_its_first_deal():
    for rung in (1, 6):
        assert not is_hopeless(at_a_bet(dealer="paloma", rung=rung).view())


# After hours


def test_after_a_win_the_road_goes_on_rising_faster_to_its_last_stop():
    run = nearly_there(at_a_bet(dealer="rex", stop=STOPS))
    assert not run.may_go_on and play(run, WIN) and run.may_go_on and run.ask() is None
    run.go_to_next_stop()
    for stop in range(STOPS + 1, len(ROAD) + 1):
        assert (run.state.stop, run.state.stage, run.state.beaten) == (stop, "pick", stop - 1)
        assert len(set(run.state.routes) - set(run.state.met[-3:])) == 2
        run.play(run.state.routes[stop % 2])
        play(nearly_there(run), WIN)
    assert (run.state.stage, run.state.beaten, run.may_go_on) == ("won", len(ROAD), False)
    for field in ("stake", "target"):
        sums = [getattr(stop, field) for stop in ROAD[STOPS - 1 :]]
        rises = [later / earlier for earlier, later in pairwise(sums)]
        assert rises == sorted(set(rises)) and rises[0] > 1


def test_a_loss_after_hours_ends_the_run_with_the_dealers_beaten():
    run = at_a_bet(stop=STOPS + 1, loan_stop=2)
    run.play("fold")
    assert (run.state.stage, run.state.beaten, run.may_go_on) == ("lost", STOPS, False)


# The cards


def test_the_cards_are_a_fresh_pack_fixed_by_the_seed_the_stop_the_try_and_the_hand():
    changes = [{}, {"seed": 2}, {"stop": 2}, {"loan_stop": 1}, {"played": 1}, {"stop": 2, "played": 1}]
    packs = [tuple(at_a_bet(**{"seed": 1, **change})._cards()) for change in changes]
    assert len(set(packs)) == len(changes) and all(sorted(pack) == sorted(PACK) for pack in packs)


def test_nothing_that_was_done_before_changes_a_hands_cards():
    def next_hand(charms, rung, *hands):
        run = at_a_bet(charms, rung=rung, seed=1)
        play_on(run, *hands)
        view = run.play("deal")[3].view
        return view.hands[0].cards, view.dealer

    busy = next_hand("rabbit rose", 4, "8 8 / 10 9 / 2 3 4 5 / split swap peek hit stand stand", LOSS)
    assert busy == next_hand("", 1, TIE, WIN) != next_hand("", 1, TIE)
