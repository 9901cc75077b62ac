"""Hands reduced to what matters at one stop, so that the hustler has a few hundred to think about and not millions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache

from blackjack.cards import Card
from blackjack.modes.road.engine.house import House, holding
from blackjack.modes.road.engine.stops import Setup
from blackjack.rules import AFTER, NO_HAND, VALUE, Hand, may_hit

_Reader = Callable[[Hand], Hashable]


class Shape:
    """All the hands that play and pay alike. ``hand`` is one of them."""

    def __init__(self, shapes: Shapes, hand: Hand) -> None:
        house = shapes.house
        self.hand, self._shapes = hand, shapes
        self.may_hit = not (house.outcome_at_once(hand) or hand.natural) and may_hit(house.rules, hand.total, hand.soft)

    def after(self, card: Card) -> Shape:
        hand = self.hand
        total, soft = AFTER[hand.soft][hand.total][card.rank]
        return self._shapes.of(Hand((*hand.cards, card), total, soft, 0, 0, hand.from_split))

    @cached_property
    def draws(self) -> dict[Shape, float]:
        """What one more card may make of it, and with what chance."""
        chances: dict[Shape, float] = {}
        for card, chance in self._shapes.cards:
            shape = self.after(card)
            chances[shape] = chances.get(shape, 0.0) + chance
        return chances


class Shapes:
    """The chances are those of a whole pack: cards that have been dealt are not taken out."""

    def __init__(self, house: House, readers: Sequence[_Reader]) -> None:
        self.house, self._readers = house, readers
        self._most_cards = max(house.charlie_at, 3)
        self._known: dict[Hashable, Shape] = {}
        # No charm tells a ten from a king, or a heart from a diamond, and few tell red from black.
        red, black = (holding(NO_HAND, (Card(2, suit),)) for suit in "HS")
        reds = "HD" if any(read(red) != read(black) for read in readers) else ""
        kinds = Counter(Card(VALUE[card.rank], "H" if card.suit in reds else "S") for card in house.pack)
        self.cards = [(card, number / len(house.pack)) for card, number in kinds.items()]

    @cached_property
    def first_cards(self) -> dict[Shape, float]:
        return Shape(self, NO_HAND).draws

    def split_half(self, card: Card) -> Shape:
        return self.of(holding(NO_HAND._replace(from_split=True), (card,)))

    def of(self, hand: Hand) -> Shape:
        size = len(hand.cards)
        key = (
            min(hand.total, 23),
            hand.soft,
            min(size, self._most_cards),
            hand.from_split and size <= 2,
            *[read(hand) for read in self._readers],
        )
        if key not in self._known:
            self._known[key] = Shape(self, hand._replace(doubled=False))
        return self._known[key]


def shapes_for(setup: Setup) -> Shapes:
    """Stops that differ only in what hands are paid share their shapes."""
    house = setup.house
    rules = House().rules if house.rules.charlie == "off" else house.rules
    readers = tuple(charm.reads for charm in sorted(setup.charms, key=lambda charm: charm.name) if charm.reads)
    return _shared(House(rules, house.pack, charlie_cards=house.charlie_cards), readers)


_shared = lru_cache(maxsize=256)(Shapes)
