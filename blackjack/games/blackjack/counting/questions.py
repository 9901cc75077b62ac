"""The questions of the counting drills: cards to count, a discard tray to read, and a hand at a true count."""

from __future__ import annotations

from collections.abc import Sequence
from math import floor
from random import Random
from typing import NamedTuple

from blackjack.cards import Card, Deck
from blackjack.games.blackjack.coach import hand_kinds
from blackjack.games.blackjack.coach.basic_strategy import row_holdings
from blackjack.games.blackjack.coach.count import HI_LO
from blackjack.games.blackjack.coach.drills import (
    REVIEW_SHARE,
    for_review,
    name_of_values,
    named_hand,
    pick,
    random_below,
)
from blackjack.games.blackjack.coach.progress import INDICES, Progress
from blackjack.games.blackjack.counting.indices import INSURANCE, Index, index_name, index_play
from blackjack.games.blackjack.engine.hand import VALUE
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View

COUNT_CARDS = 26
_FIRST_INDICES = 6  # a learner starts with so many, and is given one more for every few right answers
_RIGHT_FOR_ANOTHER = 4
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)  # from an index to the count that is asked; half are on each side of it


def count_run(chooser: Random) -> tuple[list[Card], int]:
    """Cards to count, and their Hi-Lo sum."""
    cards = Deck(random_below(1 << 48, chooser)).deal(COUNT_CARDS)
    return cards, sum(map(hi_lo, cards))


def hi_lo(card: Card) -> int:
    return HI_LO[VALUE[card.rank] - 1]


class Tray(NamedTuple):
    """A discard tray, and the running count of the cards in it."""

    decks: int  # in the whole shoe
    discarded: float  # a whole number of half decks, or of quarters in a game of one or two decks
    running: int

    @property
    def left(self) -> float:
        return self.decks - self.discarded

    @property
    def true(self) -> int:
        return floor(self.running / self.left)


def random_tray(rules: Rules, chooser: Random) -> Tray:
    step = 0.25 if rules.decks <= 2 else 0.5
    discarded = step * (1 + random_below(max(int(rules.decks * rules.penetration / step), 1), chooser))
    left, most = rules.decks - discarded, int(52 * discarded / 3)
    counts = range(max(floor(-4 * left), -most), min(floor(8 * left), most) + 1)
    return Tray(rules.decks, discarded, pick([count for count in counts if count], chooser))


class HandQuestion(NamedTuple):
    """If it ``tests`` an index, the hand is to be played at this true count. Otherwise it is played by the chart."""

    view: View
    tests: Index | None = None
    true_count: int = 0


def at_a_count(view: View, index: Index, chooser: Random) -> HandQuestion | None:
    """This hand at a count near the index, but not at a tie. None if the index does not decide its play."""

    def decides(count: int) -> bool:
        return index_play(view, count).move is index.move_at(count)

    if not (decides(index.at - 1) and decides(index.at)):
        return None
    counts = [count for offset in _OFFSETS if (count := index.at + offset) not in index.ties and decides(count)]
    return HandQuestion(view, index, pick(counts, chooser)) if counts else None


def index_is_of_kind(index: Index, kind: str) -> bool:
    row_kind = hand_kinds.PAIRS if index.row.kind == "pair" else index.row.kind
    return kind in ("", row_kind, index.step)


def index_question(
    rules: Rules, indices: Sequence[Index], progress: Progress, chooser: Random, last: str
) -> HandQuestion | None:
    """A hand for one of these indices, which are in order of worth. None if none of them can be asked."""
    by_name = {index_name(index): index for index in indices}
    due = [by_name[name] for name in for_review(progress.indices_due, last) if name in by_name]
    learning = indices[: _FIRST_INDICES + progress.score(INDICES).right // _RIGHT_FOR_ANOTHER]
    others = sorted(learning, key=lambda index: (index_name(index) == last, chooser.random()))
    reviewed = [pick(due, chooser)] if due and chooser.random() < REVIEW_SHARE else []
    return next(filter(None, (_question_on(rules, index, chooser) for index in (*reviewed, *others))), None)


def _question_on(rules: Rules, index: Index, chooser: Random) -> HandQuestion | None:
    """A hand of two cards if one will do. An index for when surrender is not allowed takes three."""
    names = [hand_kinds.INSURANCE]
    if index.row != INSURANCE:
        hands = sorted(row_holdings(rules)[index.row], key=lambda held: (len(held), chooser.random()))
        is_pair = index.row.kind == "pair"
        names = [name_of_values(held, index.upcard) for held in hands if is_pair or held[0] != held[-1]]
    views = filter(None, (named_hand(rules, name, chooser) for name in names))
    return next(filter(None, (at_a_count(view, index, chooser) for view in views)), None)
