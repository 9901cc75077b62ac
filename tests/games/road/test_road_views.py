"""The public helpers know nothing of the road, and still accept every view that it gives."""

import re
import runpy
from random import Random

import pytest
from bot_games import play_run
from sittings import ROOT

from blackjack import Outcome, Table, basic_move, count, odds
from blackjack.game import bet_move
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS
from blackjack.games.road.narrator import tip
from blackjack.games.road.rules import Run


def views_against(dealer, charms, chance):
    """Every view of two hands, played at random."""
    run = Run(Run.begin(chance.randrange(10**6), pool=(), charms=charms))
    run.state.dealers[0] = dealer
    for _ in range(2):
        yield run.view()
        steps = run.play(bet_move(run.view().rules.min_bet))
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
    charms = chance.sample(list(CHARMS), len(CHARMS))
    for held in (charms, *(charms[start::4] for start in range(4))):
        for view in views_against(dealer, held, chance):
            check(view, chance)


def test_a_tips_sentence_agrees_with_its_bars():
    chance, gaps = Random(1), []
    for view in (view for dealer in DEALERS for _ in range(3) for view in views_against(dealer, [], chance)):
        advice = tip(view) if view.legal else None
        if advice and (said := re.search(r"About \$(\d+) better", advice.sentence)):
            gaps.append(100 * int(said[1]) - (advice.bars[0][2] - advice.bars[1][2]))
    assert set(gaps) == {0}


def test_the_searching_example_plays_unchanged():
    bot = runpy.run_path(str(ROOT / "docs/examples/rollouts.py"))["Rollouts"]()
    bot.tries = 2
    assert play_run(bot, 1).over
