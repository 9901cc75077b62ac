"""Hold'em's built-in bots, and the chance of winning, which the sharp and the tip both go by."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from blackjack.card_game import SeatView
from blackjack.cards import JACK, PACK, Card
from blackjack.games.holdem.rules import CALL, FOLD, RAISE, Holdem
from blackjack.lab.card_game import CardLab
from blackjack.lab.game import Bot
from blackjack.poker_hands import HIGH_CARD, PAIR, poker_hand


@lru_cache(maxsize=2048)
def chance_to_win(cards: frozenset[Card], board: frozenset[Card], tries: int) -> float:
    """The share of the pot that these cards take against a random hand, in so many random endings. A tie is half."""
    unseen, chance, won = [card for card in PACK if card not in cards | board], Random(0), 0.0
    for _ in range(tries):
        drawn = chance.sample(unseen, 7 - len(board))
        mine, theirs = poker_hand([*cards, *board, *drawn[2:]]), poker_hand([*board, *drawn])
        won += 0.5 if mine == theirs else mine > theirs
    return won / tries


def _at_most(move: str, view: SeatView) -> str:
    """A raise becomes a call when the bets are capped, and a fold when checking is free."""
    return move if move in view.legal else CALL


class Caller:
    """A bot that never folds and never raises."""

    def play(self, view: SeatView) -> str:
        return CALL


class Rock:
    """A bot that bets only strong hands, calls with fair ones, and gives up the rest. It never bluffs."""

    def play(self, view: SeatView) -> str:
        hand = poker_hand(view.cards + view.board)
        if view.board:
            board = poker_hand(view.board)
            is_fair = hand.level > board.level
            is_strong = is_fair and (hand.level > board.level + PAIR or hand.ranks[0] >= max(board.ranks))
        else:
            is_fair = hand.level > HIGH_CARD or hand.ranks[0] >= JACK
            is_strong = hand.ranks[1] >= (7 if hand.level == PAIR else 10)
        return _at_most(RAISE if is_strong else CALL if is_fair else FOLD, view)


class Sharp:
    """A bot that weighs its chance against the price of a call, respects a bet, and sometimes bluffs."""

    tries = 150

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def play(self, view: SeatView) -> str:
        chance = chance_to_win(frozenset(view.cards), frozenset(view.board), self.tries)
        # Each of the rival's bets makes its hand less like a random one. So the cards must beat more than one.
        chance **= 1 + 0.5 * _rivals_bets(view)
        if chance > 0.52 or (self._may_bluff(view) and self._chance.random() < 0.4):
            return _at_most(RAISE, view)
        return _at_most(CALL if chance > view.to_call / (view.pot + view.to_call) else FOLD, view)

    def _may_bluff(self, view: SeatView) -> bool:
        """It bluffs early, while a bet is cheap, at a rival who has shown no strength."""
        return len(view.betting) <= 2 and not _rivals_bets(view)


def _rivals_bets(view: SeatView) -> int:
    """The players take turns. Seat 0 moves first before the flop, and seat 1 after it."""
    first_seats = (0, 1, 1, 1)
    streets = zip(view.betting, first_seats, strict=False)
    return sum((moves[1::2] if first == view.seat else moves[::2]).count(RAISE) for moves, first in streets)


class HoldemLab(CardLab):
    """Hold'em as a game of the lab."""

    built_in: Mapping[str, Callable[[int], Bot]] = {
        **CardLab.built_in,
        "caller": lambda seed: Caller(),
        "rock": lambda seed: Rock(),
        "sharp": Sharp,
    }
    default_bots = ("sharp",)
    default_rounds = 2_000

    def __init__(self) -> None:
        super().__init__(Holdem)
