"""Matches at any point of their course, made without playing up to it."""

from blackjack import Rules
from blackjack.cards import Shoe
from blackjack.cli.common import read_save
from blackjack.games.catalog import GAMES
from blackjack.games.match.lineups import new_state, seats_for
from blackjack.games.match.mode import CasualMatch
from blackjack.games.match.rules import Match, with_limits
from blackjack.saves.profile import LaunchOptions, Profile, Saved

RULES = with_limits(Rules())
FLAT = ["25", "n", "s", "s"] * 30  # whatever line mode asks, one of these answers it


def state_after(trail, people=("You",), bots=("shark",), seed=1, bets=None, rules=RULES, hands=10):
    """``trail`` has the dollars after each hand, and ``bets`` the bets by the hand's number. The people sit first."""
    state = new_state(rules, seats_for(people, bots), seed, hands=hands)
    state.trail = [[round(100 * dollars) for dollars in chips] for chips in trail]
    state.bets = {str(hand): list(made) for hand, made in (bets or {}).items()}
    return state


def seed_with_button_at(seat, seats=2):
    """The button is there on hand 1, and after each whole turn of the table."""
    return next(seed for seed in range(99) if Match(RULES, seats, seed).button == seat)


def match_after(trail, cards="", **choices):
    profile = Profile(Saved(), LaunchOptions(practice=True, seed=1))
    mode = CasualMatch(profile, state_after(trail, **choices), counts=True)
    mode.enter()
    mode.game.table._shoe = Shoe(6, 1, cards)  # a match itself stacks only its first hand
    return mode


def figures(game):
    """The record of the "daily" or the "match" in the save, by name."""
    (row,) = next(listing for listing in GAMES if listing.name == game).entry().rows(read_save(), None)
    return dict(row.figures)


def played(game):
    return int(figures(game).get("Won", "0 of 0").split()[-1].replace(",", ""))


def streaks():
    return figures("daily")["Streak"], figures("daily")["Best streak"]
