"""What a view of the road holds. The public helpers know nothing of the road, and still accept every one."""

import runpy
from random import Random

import pytest
from bot_games import play_run
from sittings import ROOT
from stacked_road import BET, LOSS, WIN, at_a_bet, names, play_on

from blackjack import Outcome, Table, basic_move, count, odds
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS


def test_a_view_has_the_sleeve_the_streak_the_stake_and_the_levels():
    run = at_a_bet("rose rose mask")
    _, second = play_on(run, WIN, "9 5 / 10 9 / / peek swap stand")
    assert (second.road.streak, second.road.used, second.road.bonus_cents) == (1, ("peek", "swap"), 100 * BET)
    road = run.view().road
    assert (names([road.sleeve]), road.streak, road.stake, road.tricks, road.hand) == ("5", 2, BET, 1, 3)
    assert (road.charms, road.levels, road.lost_bet, road.routes, road.price) == (("rose", "mask"), (2, 1), 0, (), None)
    play_on(run, LOSS)
    assert run.view().road.lost_bet == BET


def views_against(dealer, charms, chance):
    """Every view of two hands, played at random."""
    run = at_a_bet(" ".join(charms), dealer, seed=chance.randrange(10**6), stop=5)
    for _ in range(2):
        if run.state.stage != "bet":
            return
        yield run.view()
        steps = run.play("deal")
        while run.round:
            view = run.view()
            yield view
            steps = run.play(chance.choice(view.legal + view.road.legal))
        yield steps[-1].view


def check(view, chance):
    count(view)
    table = Table.imagine(view, chance.randrange(100))
    if not view.legal:
        return
    assert basic_move(view) in view.legal and odds(view).best in view.legal
    if view.road.seen and view.hole:  # a card that was peeked at is imagined face up
        assert table.view().dealer == (view.upcard, view.road.seen[0]) and table.view().hands == view.hands
    else:
        assert table.view() == view._replace(road=None)
    after = view
    while after.legal:
        after = table.act(chance.choice(after.legal))
    assert after.dealer[: len(view.dealer)] == view.dealer
    assert all((hand.outcome is Outcome.BUST) == (hand.total > 21) for hand in after.hands)


@pytest.mark.parametrize("dealer", DEALERS)
def test_the_helpers_accept_every_view(dealer):
    chance = Random(dealer)
    charms = chance.sample([name for name, charm in CHARMS.items() if charm.rule], 20)
    for start in range(4):
        for view in views_against(dealer, charms[start::4], chance):
            check(view, chance)


def test_the_searching_example_plays_unchanged():
    bot = runpy.run_path(str(ROOT / "docs/examples/rollouts.py"))["Rollouts"]()
    bot.tries = 2
    assert play_run(bot, 1).over
