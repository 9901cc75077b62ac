"""Hold'em's built-in bots, and the chance of winning, which they and the tip go by."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from blackjack.card_game import SeatView
from blackjack.cards import PACK, Card
from blackjack.games.holdem.rules import CALL, FOLD, RAISE, Holdem
from blackjack.lab.card_game import CardLab
from blackjack.lab.game import Bot
from blackjack.poker_hands import poker_hand

_TRIES = 150  # for a bot's chance, which is then right to about four points


@lru_cache(maxsize=2048)
def chance_to_win(cards: frozenset[Card], board: frozenset[Card], tries: int) -> float:
    """The share of the pot that these cards take against a random hand, in so many random endings. A tie is half."""
    seen = cards | board
    unseen, chance, won = [card for card in PACK if card not in seen], Random(0), 0.0
    for _ in range(tries):
        drawn = chance.sample(unseen, 7 - len(board))
        mine, theirs = poker_hand([*cards, *board, *drawn[2:]]), poker_hand([*board, *drawn])
        won += 0.5 if mine == theirs else mine > theirs
    return won / tries


def chance_needed(view: SeatView) -> float:
    """The pot odds: the chance of winning at which a call breaks even."""
    return float(view.to_call / (view.pot + view.to_call))


def rivals_bets(view: SeatView) -> int:
    """The players take turns. Seat 0 moves first before the flop, and seat 1 after it."""
    streets = zip(view.betting, (0, 1, 1, 1), strict=False)
    return sum((moves[1::2] if first == view.seat else moves[::2]).count(RAISE) for moves, first in streets)


class Caller:
    """A bot that never folds and never raises."""

    def play(self, view: SeatView) -> str:
        return CALL


class Sharp:
    """A bot that weighs its chance against the price of a call, respects a bet, and sometimes bluffs."""

    bets_from = 0.52  # the chance of winning
    caution = 0.0  # how much more than the pot odds a call must offer
    bluffs = 0.4  # how often, before and on the flop, at a rival who has not bet

    def __init__(self, seed: int) -> None:
        self._dice = Random(seed)

    def play(self, view: SeatView) -> str:
        chance, bets = chance_to_win(frozenset(view.cards), frozenset(view.board), _TRIES), rivals_bets(view)
        # Each bet makes the rival's hand less like a random one, and more like the best of several.
        chance **= 1 + bets / 2
        is_bluff = len(view.betting) <= 2 and not bets and self._dice.random() < self.bluffs
        if RAISE in view.legal and (chance > self.bets_from or is_bluff):
            return RAISE
        return FOLD if FOLD in view.legal and chance < chance_needed(view) + self.caution else CALL


class Rock(Sharp):
    """A bot that bets only good hands, wants a good price for a call, and never bluffs."""

    bets_from, caution, bluffs = 0.7, 0.12, 0.0


class Loose(Sharp):
    """A bot that bets on hope, and never folds."""

    bets_from, caution, bluffs = 0.42, -1.0, 0.1


class HoldemLab(CardLab):
    """Hold'em as a game of the lab."""

    built_in: Mapping[str, Callable[[int], Bot]] = {
        **CardLab.built_in,
        "caller": lambda seed: Caller(),
        "loose": Loose,
        "rock": Rock,
        "sharp": Sharp,
    }
    default_bots = ("sharp",)
    default_rounds = 2_000

    def __init__(self) -> None:
        super().__init__(Holdem)
