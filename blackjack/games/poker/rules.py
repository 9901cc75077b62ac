"""The rules of Jacks or Better video poker, with the 9/6 pay table, and the exact value of every hold.

A hold may be given as a mask, in which bit 0 is the first card.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod
from operator import truediv
from typing import NamedTuple

from blackjack import codec
from blackjack.cards import ACE, JACK, KING, QUEEN, SUITS, Card, Deck, random_seed
from blackjack.coach.tasks import Task
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, Ask, BankGame, SeatResult, Stake, bets_in, bets_refusal
from blackjack.money import FIRST_BET, dollars
from blackjack.poker_hands import HIGH_ACE, PAIR, STRAIGHT_FLUSH, hand_of_ranks

# Coins paid back for each coin of a five-coin bet, best first.
PAYS = {
    "royal flush": 800,
    "straight flush": 50,
    "four of a kind": 25,
    "full house": 9,
    "flush": 6,
    "straight": 4,
    "three of a kind": 3,
    "two pair": 2,
    "jacks or better": 1,
    "nothing": 0,
}
HIGH = frozenset((JACK, QUEEN, KING, ACE))
ROYAL = HIGH | {10}

COINS = 5
FIRST_COIN = FIRST_BET // COINS
HOLD, DRAW = "hold", "draw"

# Added to a seed, so that a sitting's poker hands say nothing of its blackjack shoes.
_OWN_STREAM = 1 << 200


class PokerView(NamedTuple):
    """The machine as a player sees it. ``bank_cents`` includes the bet on an open hand."""

    bank_cents: int
    coin: int = 0  # in dollars
    dealt: tuple[Card, ...] = ()
    held: tuple[Card, ...] = ()
    cards: tuple[Card, ...] = ()  # those dealt, until the draw
    outcome: str | None = None  # a row of the pay table, after the draw
    net_cents: int = 0

    @property
    def bet_cents(self) -> int:
        return 100 * COINS * self.coin

    @property
    def mask(self) -> int:
        """The held cards as a mask."""
        return sum(1 << index for index, card in enumerate(self.dealt) if card in self.held)

    @property
    def open(self) -> bool:
        return bool(self.cards) and self.outcome is None


def coin_refusal(coin: object, bank_cents: int) -> str | None:
    """Why this coin, in dollars, may not be played from this bank; None if it may."""
    if type(coin) is not int:
        return f"A coin is a whole number of dollars (an int), not {coin!r}."
    if coin < 1:
        return "The smallest coin is $1."
    if 100 * COINS * coin > bank_cents:
        return f"Five such coins are more than the bank of {dollars(bank_cents)}."
    return None


_COIN = Stake("coin", FIRST_COIN, 1, (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000), coin_refusal, COINS, alone=True)


@dataclass
class _PokerCheckpoint:
    """Video poker between two hands, as the save holds it."""

    seed: int
    hands: int  # finished from that seed


class VideoPoker(BankGame[PokerView, PokerView]):
    """The machine: five cards from a fresh deck, one draw, and the payout. One person plays at a time.

    The quest plays it with moves such as ``hold AS KS`` and ``draw``, and its events are its views. The lab calls
    ``deal``, ``hold`` and ``draw``. ``hands`` is how many this seed has dealt before. ``cards`` come first, and run on
    into later hands.
    """

    name = "poker"
    has_shoe = False
    stake = _COIN

    def __init__(self, seed: int | None = None, cards: str = "", hands: int = 0) -> None:
        self._seed = random_seed() if seed is None else seed
        self._open_deck(cards, hands)
        self._view = PokerView(0)
        self._banks: Sequence[int] = ()
        self._seat = 0  # of whoever played the latest hand

    @staticmethod
    def resume(checkpoint: JsonObject) -> "VideoPoker":
        """Raises ValueError if the checkpoint is damaged."""
        state = codec.decode(_PokerCheckpoint, checkpoint)
        return VideoPoker(state.seed, hands=state.hands)

    @property
    def rounds(self) -> int:
        return self._deck.position[1]

    def ask(self) -> Ask:
        return Ask(self._seat, MOVE) if self._view.open else Ask(0, BET)

    def view(self, seat: int | None = None) -> PokerView:
        return self._view

    def refusal(self, move: str) -> str | None:
        if not self._view.open:
            return bets_refusal(self.stake, bets_in(move), self._banks)
        if move == DRAW:
            return None
        if move.partition(" ")[0] != HOLD:
            return f"{move!r} is not a move."
        try:
            return _hold_refusal(self._view, _held_in(move))
        except ValueError as error:
            return f"{error}."

    def play(self, move: str) -> list[PokerView]:
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self._view.open:
            return [self.draw() if move == DRAW else self.hold(_held_in(move))]
        self._seat, coin = next((seat, coin) for seat, coin in enumerate(bets_in(move)) if coin)
        return [self.deal(coin, self._banks[self._seat])]

    def deal(self, coin: int, bank_cents: int) -> PokerView:
        if self._view.open:
            raise IllegalMove("The hand is not over yet.")
        if reason := coin_refusal(coin, bank_cents):
            raise IllegalMove(reason)
        cards = tuple(self._deck.deal(5))
        self._view = PokerView(bank_cents, coin, cards, (), cards)
        return self._view

    def hold(self, held: Iterable[Card]) -> PokerView:
        """Choose the cards to keep, in place of any chosen before."""
        if not self._view.open:
            raise IllegalMove("There is no hand to play. Deal first.")
        self._view = self._view._replace(held=checked_hold(self._view, held))
        return self._view

    def draw(self) -> PokerView:
        view = self._view
        if not view.open:
            raise IllegalMove("There is no hand to play. Deal first.")
        cards = tuple(card if card in view.held else self._deck.draw() for card in view.cards)
        outcome = rank(cards)
        net = (PAYS[outcome] - 1) * view.bet_cents
        self._deck.shuffle()
        self._view = view._replace(bank_cents=view.bank_cents + net, cards=cards, outcome=outcome, net_cents=net)
        return self._view

    def final_views(self) -> Mapping[int, PokerView]:
        return {self._seat: self._view}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        return history(self._view, names[self._seat])

    def checkpoint(self) -> JsonObject | None:
        return None if self._view.open else codec.encode(_PokerCheckpoint(self._seed, self.rounds))

    def void(self) -> None:
        self._open_deck("", self.rounds + 1)
        self._view = PokerView(0)

    def seat(self, banks_cents: Sequence[int]) -> None:
        self._banks = banks_cents
        if not self._view.cards:
            self._view = PokerView(banks_cents[0])

    def results(self) -> list[SeatResult]:
        view = self._view
        net = -view.bet_cents if view.open else view.net_cents
        return [SeatResult(self._seat, net, [net], {"hands": 1, view.outcome or "nothing": 1})]

    def moves_to_save(self, moves: list[str]) -> list[str]:
        """A hold takes the place of the last."""
        return moves[-2:] if DRAW in moves else moves[-1:]

    def _open_deck(self, cards: str, hands: int) -> None:
        self._deck = Deck(_OWN_STREAM + self._seed, cards)
        if hands:
            self._deck.seek(_OWN_STREAM + self._seed, hands, 0)


def checked_hold(view: PokerView, held: Iterable[Card]) -> tuple[Card, ...]:
    """The cards that a bot has chosen, in the hand's order. Raises IllegalMove."""
    if not isinstance(held, Iterable) or isinstance(held, str | Card):
        raise IllegalMove(f"Hold a list of cards from the hand, not {held!r}.")
    chosen = list(held)
    if reason := _hold_refusal(view, chosen):
        raise IllegalMove(reason)
    return tuple(card for card in view.cards if card in chosen)


def _hold_refusal(view: PokerView, cards: Sequence[Card]) -> str | None:
    """Why these cards may not be held; None if they may."""
    if len([card for card in view.cards if card in cards]) != len(cards):
        return f"Hold only cards from the hand, once each, not {' '.join(map(str, cards))}."
    return None


def hold_move(cards: Iterable[Card]) -> str:
    return " ".join([HOLD, *map(str, cards)])


def _held_in(move: str) -> list[Card]:
    """Raises ValueError for a word that names no card."""
    return [Card.parse(word) for word in move.split()[1:]]


def cards_at(cards: Iterable[Card], mask: int) -> tuple[Card, ...]:
    """The cards that a mask holds."""
    return tuple(card for index, card in enumerate(cards) if mask >> index & 1)


def rank(cards: Sequence[Card]) -> str:
    """The row of the pay table that five cards make."""
    ranks, suits = zip(*cards, strict=True)
    return _rank_pattern(ranks, suits.count(suits[0]) == 5)


def _rank_pattern(ranks: Sequence[int], suited: bool) -> str:
    """The row of the pay table for five ranks, of one suit or not."""
    hand = hand_of_ranks(tuple(sorted(ranks)), suited)
    if hand.level <= PAIR:
        return "jacks or better" if hand.level == PAIR and hand.ranks[0] >= JACK else "nothing"
    return "royal flush" if hand.level == STRAIGHT_FLUSH and hand.ranks[0] == HIGH_ACE else hand.name


def history(view: PokerView, name: str) -> JsonObject:
    """A finished hand as a line of the history file."""
    hand = {
        "dealt": list(map(str, view.dealt)),
        "held": list(map(str, view.held)),
        "cards": list(map(str, view.cards)),
        "bet_cents": view.bet_cents,
        "outcome": view.outcome,
        "net_cents": view.net_cents,
    }
    seat = {"name": name, "hands": [hand], "net_cents": view.net_cents, "bank_cents": view.bank_cents}
    return {"game": "poker", "seats": [seat]}


# The exact value of each of the 32 holds, without dealing out a single draw
#
# Let T(cards) be the total paid over every five-card hand that contains those cards. It depends only on their ranks
# and on whether they share a suit, so there are few to work out. A hold draws from the hands that contain the held
# cards and none of the discards, and inclusion-exclusion over the discards gives their total from the 32 values of T.


_RANKS = range(1, 14)
HOLDS = range(32)
DEALS = comb(52, 5)
SHAPES = ((2, 2, 1), (2, 1, 1, 1), (3, 1, 1), (3, 2), (4, 1), (5,))  # the cards that a deal has in each of its suits

# A pattern counts each rank in three bits of one int.
_ONE_OF_RANK = [1 << 3 * rank for rank in range(14)]
_DRAWS = [comb(47, 5 - mask.bit_count()) for mask in HOLDS]
_WITH_AND_WITHOUT = [(mask | bit, mask) for bit in (1, 2, 4, 8, 16) for mask in HOLDS if not mask & bit]

_by_rank: dict[int, int] = {}
_by_flush: dict[int, int] = {}


def hold_values(cards: Sequence[Card]) -> list[float]:
    """The coins paid back for each coin, on average, for each hold by its mask."""
    if 0 not in _by_flush:  # the last to be filled
        _rank_total(0, ())
        _flush_total(0, ())
    patterns, suits = [0], [0]
    for rank, suit in cards:
        one, mark = _ONE_OF_RANK[rank], 1 << SUITS.index(suit)
        patterns += [pattern + one for pattern in patterns]
        suits += [marks | mark for marks in suits]
    totals = [  # ``marks`` has a bit for each suit held, and with two or more there can be no flush
        _by_rank[pattern] + (0 if marks & (marks - 1) else _by_flush[pattern])
        for pattern, marks in zip(patterns, suits, strict=True)
    ]
    totals[0] += 3 * _by_flush[0]  # with nothing held, a flush may come in any suit
    for larger, smaller in _WITH_AND_WITHOUT:
        totals[smaller] -= totals[larger]
    return list(map(truediv, totals, _DRAWS))


def best_first(values: Sequence[float]) -> list[int]:
    """The holds in order of value. Of equals, the one that keeps more comes first."""
    return sorted(HOLDS, key=lambda mask: (-values[mask], -mask.bit_count(), mask))


def return_tasks() -> list[Task[float]]:
    """A task for each shape of deal. Their answers add up to the return under best play."""
    return [Task(_return_from, (shape,)) for shape in SHAPES]


def _return_from(shape: tuple[int, ...]) -> float:
    return sum(deals * max(hold_values(cards)) for cards, deals in distinct_deals(shape)) / DEALS


def distinct_deals(shape: tuple[int, ...]) -> Iterator[tuple[list[Card], int]]:
    """One of each deal of this shape that differs by more than the names of its suits, and how many it stands for."""
    choices = [
        combinations_with_replacement(combinations(_RANKS, size), suits) for size, suits in Counter(shape).items()
    ]
    for groups in product(*choices):
        held = [ranks for group in groups for ranks in group]
        alike = prod(factorial(held.count(ranks)) for ranks in set(held)) * factorial(4 - len(held))
        yield [Card(rank, suit) for suit, ranks in zip(SUITS, held, strict=False) for rank in ranks], 24 // alike


def _rank_total(pattern: int, ranks: tuple[int, ...]) -> int:
    """T for cards of these ranks, if flushes counted for nothing."""
    if len(ranks) == 5:
        total = PAYS[_rank_pattern(ranks, False)]
    else:
        total = 0
        for rank in _RANKS:
            if left := 4 - (pattern >> 3 * rank & 7):
                known = _by_rank.get(pattern + _ONE_OF_RANK[rank])
                total += left * (_rank_total(pattern + _ONE_OF_RANK[rank], (*ranks, rank)) if known is None else known)
        total //= 5 - len(ranks)  # each hand was reached once by each of its other cards
    _by_rank[pattern] = total
    return total


def _flush_total(pattern: int, ranks: tuple[int, ...]) -> int:
    """What flushes in one suit add to T, for cards of that suit."""
    if pattern not in _by_flush:
        if len(ranks) == 5:
            _by_flush[pattern] = PAYS[_rank_pattern(ranks, True)] - PAYS[_rank_pattern(ranks, False)]
        else:
            others = (
                _flush_total(pattern + _ONE_OF_RANK[rank], (*ranks, rank)) for rank in _RANKS if rank not in ranks
            )
            _by_flush[pattern] = sum(others) // (5 - len(ranks))
    return _by_flush[pattern]
