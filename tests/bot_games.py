"""Whole games that bots have played, through the lab's own loop."""

from blackjack.games.match.bots import MatchLab
from blackjack.games.match.rules import Match, with_limits
from blackjack.games.road.bots import RoadLab
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.rules import Run
from blackjack.lab.game import rounds_by_bots


def played_match(bots, rules, seed):
    match = Match(with_limits(rules), len(bots), seed)
    list(rounds_by_bots(MatchLab(), match, dict(enumerate(bots))))
    return match


def play_run(bot, seed, rung=1, pool=CHARMS, charms=()):
    """The run's state at its end."""
    run = Run(Run.begin(seed, rung, pool, charms))
    list(rounds_by_bots(RoadLab(), run, {0: bot}))
    return run.state
