"""A match as numbers: the observations, actions and rewards that its environments share. docs/gym.md explains them."""

from __future__ import annotations

from functools import cache

from blackjack.modes.match.engine import CHIPS, Match
from blackjack.modes.match.match_text import standing_of
from blackjack.rules import Action, Rules
from blackjack.view import View, passive_move

_MOVES = tuple(Action)
_BET_STEPS = 40
ACTIONS = len(_MOVES) + _BET_STEPS + 1  # the last is the largest bet that the seat may make
RICHEST = 100.0  # times the opening chips; more is seen as this
_SHARED_NUMBERS, _NUMBERS_A_SEAT = 6, 7


def observation_size(seats: int) -> int:
    return _SHARED_NUMBERS + _NUMBERS_A_SEAT * seats


def observation(view: View) -> list[float]:
    """For the seat whose turn it is."""
    return _observation(view, standing_of(view).hand - 1, betting=not view.legal)


def observation_of_seat(match: Match, seat: int) -> list[float]:
    """For any seat, even once the match is over."""
    return _observation(match.view(seat), match.played, match.betting)


def mask(view: View) -> list[bool]:
    """For the seat whose turn it is."""
    moves = [move in view.legal for move in _MOVES]
    if view.legal:
        return moves + [False] * (_BET_STEPS + 1)
    largest = _largest_bet(view)
    return moves + [bet <= largest for bet in _bet_steps(view.rules)] + [True]


def mask_of_seat(match: Match, seat: int) -> list[bool]:
    return mask(match.view(seat)) if match.turn == seat else [False] * ACTIONS


def bet_of(view: View, action: int) -> int:
    """In dollars. An action outside the mask bets the least."""
    if not mask(view)[action]:
        return view.rules.min_bet
    return (*_bet_steps(view.rules), _largest_bet(view))[action - len(_MOVES)]


def move_of(view: View, action: int) -> Action:
    """An action outside the mask stands or declines."""
    return _MOVES[action] if mask(view)[action] else passive_move(view)


def play(match: Match, action: int) -> bool:
    """Bet or move for the seat whose turn it is. Returns whether the action was within the mask."""
    view = match.view()
    if match.betting:
        match.bet(bet_of(view, action))
    else:
        match.act(move_of(view, action))
    return mask(view)[action]


def reward(match: Match, seat: int) -> float:
    """The winners of a match that is over share 1."""
    places = match.places()
    return 1 / places.count(1) if match.over and places[seat] == 1 else 0.0


def _observation(view: View, played: int, betting: bool) -> list[float]:
    standing, opening_cents = standing_of(view), 100 * CHIPS
    seats, hands = len(standing.bets), view.hands if view.legal else ()
    upcard = min(view.upcard.rank, 10) if view.legal else 0
    seen = [played / standing.hands, betting, Action.INSURE in view.legal, upcard / 10]
    seen += [view.hand.total / 21, view.hand.soft]
    for seat in ((view.seat + step) % seats for step in range(seats)):
        own = [hand for hand in hands if hand.seat == seat]
        riding = sum(hand.bet_cents for hand in own if hand.outcome is None)
        seen += [standing.banks_cents[seat] / opening_cents, (standing.bets[seat] or 0) / CHIPS, riding / opening_cents]
        seen += [seat == standing.button]
        seen += [own[-1].total / 21, own[-1].soft, own[-1].outcome is not None] if own else [0, 0, 0]
    return [min(number, RICHEST) for number in seen]


@cache
def _bet_steps(rules: Rules) -> tuple[int, ...]:
    least, most = rules.min_bet, rules.max_bet or CHIPS
    return tuple(least + (most - least) * step // (_BET_STEPS - 1) for step in range(_BET_STEPS))


def _largest_bet(view: View) -> int:
    chips = view.spare_cents[view.seat] // 100
    return min(chips, view.rules.max_bet or chips)
