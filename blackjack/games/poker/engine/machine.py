"""The machine: five cards from a fresh deck, one draw, and the payout."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blackjack.cards import Card, Deck, random_seed
from blackjack.errors import IllegalMove
from blackjack.games.poker.engine.ranking import PAYS, rank
from blackjack.money import FIRST_BET, dollars

COINS = 5
FIRST_COIN = FIRST_BET // COINS
PLACES = range(5)

# Added to a seed, so that a sitting's poker hands say nothing of its blackjack shoes.
_OWN_STREAM = 1 << 200


class PokerView(NamedTuple):
    """What a player may know. ``bank_cents`` includes the bet on an open hand."""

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
        """The held cards, with bit 0 for the first."""
        return sum(1 << place for place, card in enumerate(self.dealt) if card in self.held)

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


def hold_refusal(view: PokerView, cards: Sequence[Card]) -> str | None:
    """Why these cards may not be held; None if they may."""
    if len([card for card in view.cards if card in cards]) != len(cards):
        return f"Hold only cards from the hand, once each, not {' '.join(map(str, cards))}."
    return None


def cards_at(cards: Iterable[Card], mask: int) -> tuple[Card, ...]:
    """A hold is a mask: bit 0 is the first card."""
    return tuple(card for place, card in enumerate(cards) if mask >> place & 1)


class Machine:
    """``hands`` is how many this seed has dealt before. ``cards`` come first, and run on into later hands."""

    def __init__(self, seed: int | None = None, cards: str = "", hands: int = 0) -> None:
        seed = _OWN_STREAM + (random_seed() if seed is None else seed)
        self._deck = Deck(seed, cards)
        if hands:
            self._deck.seek(seed, hands, 0)
        self.view = PokerView(0)

    @property
    def hands(self) -> int:
        """How many hands have been finished."""
        return self._deck.position[1]

    def deal(self, coin: int, bank_cents: int) -> PokerView:
        if self.view.open:
            raise IllegalMove("The hand is not over yet.")
        if reason := coin_refusal(coin, bank_cents):
            raise IllegalMove(reason)
        cards = tuple(self._deck.deal(5))
        self.view = PokerView(bank_cents, coin, cards, (), cards)
        return self.view

    def hold(self, held: Iterable[Card]) -> PokerView:
        """Choose the cards to keep, in place of any chosen before."""
        if not self.view.open:
            raise IllegalMove("There is no hand to play. Deal first.")
        if not isinstance(held, Iterable) or isinstance(held, str | Card):
            raise IllegalMove(f"Hold a list of cards from the hand, not {held!r}.")
        chosen = list(held)
        if reason := hold_refusal(self.view, chosen):
            raise IllegalMove(reason)
        self.view = self.view._replace(held=tuple(card for card in self.view.cards if card in chosen))
        return self.view

    def draw(self) -> PokerView:
        view = self.view
        if not view.open:
            raise IllegalMove("There is no hand to play. Deal first.")
        cards = tuple(card if card in view.held else self._deck.draw() for card in view.cards)
        outcome = rank(cards)
        net = (PAYS[outcome] - 1) * view.bet_cents
        self._deck.shuffle()
        self.view = view._replace(bank_cents=view.bank_cents + net, cards=cards, outcome=outcome, net_cents=net)
        return self.view
