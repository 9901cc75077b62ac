"""The hustler's sums against play, and its choices where the right one is plain."""

from statistics import fmean, stdev

import pytest
from stacked_road import at_a_bet, midway

from blackjack.game import bet_move
from blackjack.games.road.charms import CHARMS, House
from blackjack.games.road.dealers import DEALERS
from blackjack.games.road.hustler import Choices, DealerEnds
from blackjack.games.road.narrator import tip
from blackjack.games.road.rules import Run
from blackjack.rules import DEALER_BUST


def run_at(hand, charms="", **fields):
    return midway(hand, charms, bet=400, **fields)


@pytest.mark.parametrize(
    ("hand", "charms", "fields", "choice"),
    [
        ("10 6 / 10 9", "", {"tricks": 0}, "surrender"),
        ("6 5 / 6H 9", "", {"tricks": 0}, "double"),
        ("10 3 / 10H 9", "", {"tricks": 0}, "hit"),
        ("10 3 / 10H 9", "cat", {"tricks": 0}, "stand"),
        ("10 2 / 6 9 / K / hit", "", {}, "swap"),
        ("10 9 / 6 9H / K / hit", "", {"tricks": 1, "stop": 5}, "stand"),  # few cards save 19, and the way is long
        ("10 5 / 10H 9", "spectacles", {}, "peek"),
        ("10 8 / 10H 9 / / peek", "spectacles", {"tricks": 0}, "surrender"),
        ("10 6 / 10H 9 / 5 / peek", "periscope", {"tricks": 0}, "double"),
        ("10 9 / 6 9H", "", {"tricks": 0, "played": 14, "bank_cents": 180_000}, "double"),  # only $800 will do
    ],
)
def test_plain_choices(hand, charms, fields, choice):
    assert tip(run_at(hand, charms, **fields).view()).choice == choice


def test_its_dealer_busts_as_often_as_an_endless_shoes():
    assert DealerEnds(House()).showing(6)[DEALER_BUST] == pytest.approx(0.42315, abs=1e-5)


@pytest.mark.parametrize(
    ("charms", "dealer"), [("stilts elastic", "veil"), ("banana sevens", "scratch"), ("crown rose clock", "countess")]
)
def test_the_worth_of_a_hand_is_what_playing_it_returns(charms, dealer):
    """The margin is three standard errors, and a little for the cards that the sums leave in the pack."""
    nets = []
    for seed in range(600):
        run = at_a_bet(charms, dealer, seed=seed, tricks=0, played=2)
        run._top = run_at("7H 5D / 9 7").round._cards[:3]
        steps = run.play(bet_move(400))
        worth = max(Choices(run.view()).worths().values())
        while run.round:
            steps = run.play(Choices(run.view()).best())
        nets.append(steps[-1].view.net_cents / 40_000)
    assert fmean(nets) == pytest.approx(worth, abs=3 * stdev(nets) / len(nets) ** 0.5 + 0.03)


@pytest.mark.parametrize(
    ("held", "dealer", "choice", "reason"),
    [(["clover"], "rex", "stilts", "goes well with your Clover"), ([], "uncle", "horseshoe", "suits this dealer")],
)
def test_a_pick_has_its_reason(held, dealer, choice, reason):
    state = Run.begin(0, 1, CHARMS, held)
    state.dealers[0], state.offer = dealer, ["sevens", "stilts", "horseshoe"]
    advice = tip(Run(state).view())
    assert advice.choice == choice and reason in advice.sentence


@pytest.mark.parametrize("seed", range(len(DEALERS) // 2))
def test_every_tip_is_a_legal_answer_and_fits_one_line(seed):
    run = Run(Run.begin(seed))
    while not run.state.over:
        if run.state.stage == "loan":
            run.play("yes")
        advice = tip(run.view())
        assert len(advice.sentence) <= 76, advice.sentence
        if run.round or run.state.offer:
            run.play(advice.choice)
        else:
            run.play(bet_move(int(advice.choice)))


def test_it_bets_the_most_unless_it_has_the_last_target_already():
    banks = [(4, 1_010_000), (5, 990_000), (5, 1_010_000)]
    assert [tip(at_a_bet(stop=stop, bank_cents=bank).view()).choice for stop, bank in banks] == ["400", "400", "50"]
