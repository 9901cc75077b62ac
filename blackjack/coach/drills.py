"""The questions that the drills ask, and a player's progress, by which a missed one comes back until it is learned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from random import Random
from typing import NamedTuple, TypeVar

from blackjack.cards import ACE, RANK_NAMES, Card, Deck, read_cards
from blackjack.coach.advice import pose
from blackjack.coach.indices import INSURANCE_ROW, Index, index_name, index_play
from blackjack.coach.skills import INDICES, RUNNING_COUNT, Score
from blackjack.coach.strategy import HARD, INSURANCE, PAIRS, SOFT, is_of_kind, row_holdings
from blackjack.rules import VALUE, Action, Rules, total_of
from blackjack.view import HI_LO, Phase, View

# Progress

_MOST_ANSWERS_DUE = 9  # for any one hand
_ANSWERS_PER_MISTAKE = 3  # right answers that it takes to work off one mistake
_MOST_HANDS_DUE = 200


@dataclass
class Progress:
    """A player's record in the drills. The names of the fields are the keys of the saved file."""

    answered: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    due: dict[str, int] = field(default_factory=dict)  # right answers still owed, by hand_name
    from_table: dict[str, int] = field(default_factory=dict)  # mistakes at the table that are already in ``due``
    counts: int = 0
    counts_right: int = 0
    best_count_ms: int = 0
    best_deck_ms: dict[str, int] = field(default_factory=dict)  # for a whole deck, by the cards shown at a time
    indices_due: dict[str, int] = field(default_factory=dict)  # as ``due``, by index_name
    skills: dict[str, Score] = field(default_factory=dict)

    def score(self, skill: str) -> Score:
        return self.skills.get(skill, Score())

    def take_in(self, table_mistakes: dict[str, int]) -> None:
        """Make a hand due for each mistake at the table that is new since the last call."""
        for name, times in table_mistakes.items():
            if (new := times - self.from_table.get(name, 0)) > 0:
                _make_due(self.due, name, new)
        self.from_table = dict(table_mistakes)

    def mark_hand(self, name: str, kind: str, right: bool) -> None:
        self.answered += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        _update_due(self.due, name, right)
        self.mark_skill(kind, right)

    def mark_index(self, name: str, right: bool) -> None:
        _update_due(self.indices_due, name, right)
        self.mark_skill(INDICES, right)

    def best_ms(self, cards_each: int) -> int:
        """The best time for a whole deck, so many cards at a time; or with 0, for half a deck. 0 if there is none."""
        return self.best_deck_ms.get(str(cards_each), 0) if cards_each else self.best_count_ms

    def mark_count(self, right: bool, seconds: float, cards_each: int = 0) -> None:
        self.counts += 1
        self.counts_right += right
        taken = max(round(seconds * 1000), 1)
        best = min(self.best_ms(cards_each) or taken, taken)
        if right and cards_each:
            self.best_deck_ms[str(cards_each)] = best
        elif right:
            self.best_count_ms = best
        self.mark_skill(RUNNING_COUNT, right)

    def mark_skill(self, skill: str, right: bool) -> None:
        self.skills.setdefault(skill, Score()).add(right)


def _update_due(due: dict[str, int], name: str, right: bool) -> None:
    if not right:
        _make_due(due, name, 1)
    elif due.get(name, 0) > 1:
        due[name] -= 1
    else:
        due.pop(name, None)


def _make_due(due: dict[str, int], name: str, mistakes: int) -> None:
    answers = due.pop(name, 0) + _ANSWERS_PER_MISTAKE * mistakes
    due[name] = min(answers, _MOST_ANSWERS_DUE)  # now the last key, as the oldest are the first to go
    for oldest in list(due)[:-_MOST_HANDS_DUE]:
        del due[oldest]


# Choosing a question

_T = TypeVar("_T")

_REVIEW_SHARE = 0.5  # how often a question is one that is due


def _random_below(limit: int, chooser: Random) -> int:
    """A random number under the limit. Unlike ``randrange``, it is the same for a seed in every version of Python."""
    return int(chooser.random() * limit)


def _pick(items: Sequence[_T], chooser: Random) -> _T:
    return items[_random_below(len(items), chooser)]


def _for_review(due: Mapping[str, int], last: str) -> list[str]:
    """Each name but the last asked, once for each answer that it is owed, so that it comes up more often."""
    return [name for name, answers in due.items() if name != last for _ in range(min(answers, _MOST_ANSWERS_DUE))]


# The strategy drill's flash hands

_SIZES_UNDER_CHARLIE = (2, 2, 3, 4)
_LONG_HAND_EVERY, _INSURANCE_EVERY = 4, 15  # questions


def hand_name(view: View) -> str:
    """A hand and upcard by value alone, like ``6 10 v A``. Insurance is the same question with any hand."""
    if view.phase is Phase.INSURANCE:
        return INSURANCE
    return _name_of_values(sorted(VALUE[card.rank] for card in view.hand.cards), VALUE[view.upcard.rank])


def _name_of_values(held: Sequence[int], upcard: int) -> str:
    return f"{' '.join(RANK_NAMES[value] for value in held)} v {RANK_NAMES[upcard]}"


def named_hand(rules: Rules, name: str, chooser: Random) -> View | None:
    """The hand in a random order, with any ten or face for each ten. None if it leaves no choice under these rules."""
    if name == INSURANCE:
        return _insurance_hand(rules, chooser) if rules.insurance else None
    try:
        ranks = []
        for rank, _ in read_cards(name.replace("v", " ")):
            ten_or_face = 10 + _random_below(4, chooser)
            ranks.append(ten_or_face if rank == 10 else rank)
        *held, upcard = ranks
        view = pose(rules, sorted(held, key=lambda _: chooser.random()), upcard)
    except ValueError:
        return None
    return view if len(view.legal) > 1 else None


def _insurance_hand(rules: Rules, chooser: Random) -> View:
    """One card is a ten or a face, since it is the good hands that tempt a player to insure."""
    view = pose(rules, [10 + _random_below(4, chooser), _pick((ACE, ACE, *range(5, 14)), chooser)], ACE)
    return view._replace(phase=Phase.INSURANCE, legal=(Action.INSURE, Action.DECLINE))


def _random_hand_name(sizes: Sequence[int], chooser: Random) -> str | None:
    """The name of a random hand of one of these sizes. None if it is too easy to be worth asking."""
    size = _pick(sizes, chooser) if len(sizes) > 1 else sizes[0]
    upcard, *held = (1 + _random_below(10, chooser) for _ in range(size + 1))
    total, soft = total_of(held)
    return _name_of_values(held, upcard) if soft or 9 <= total <= 17 or len(set(held)) == 1 else None


def flash_hand(
    rules: Rules, progress: Progress, chooser: Random, last: str = "", kind: str = "", number: int = 1
) -> View:
    """The hand for the question with this ``number``: half the time one that is due, and never the one named ``last``.

    A ``kind`` of hand must be one that the table has.
    """
    if kind == INSURANCE or (rules.insurance and not kind and number % _INSURANCE_EVERY == 0 and last != INSURANCE):
        return _insurance_hand(rules, chooser)
    sizes: Sequence[int] = (2,) if rules.charlie == "off" else _SIZES_UNDER_CHARLIE
    if number % _LONG_HAND_EVERY == 0 and kind in ("", HARD, SOFT):
        sizes = (3, 4)
    due = _for_review(progress.due, last)
    while True:
        reviewing = due and chooser.random() < _REVIEW_SHARE
        name = _pick(due, chooser) if reviewing else _random_hand_name(sizes, chooser)
        view = None if name is None else named_hand(rules, name, chooser)
        if view is not None and hand_name(view) != last and is_of_kind(view, kind):
            return view


# The counting drills: cards to count, a discard tray to read, and a hand at a true count

COUNT_CARDS = 26
DECK_CARDS = 50  # two are held back, or a whole deck would always count 0
_FIRST_INDICES = 6  # a learner starts with so many, and is given one more for every few right answers
_RIGHT_FOR_ANOTHER = 4
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)  # from an index to the count that is asked; half are on each side of it


def count_run(size: int, chooser: Random) -> tuple[list[Card], int]:
    """Cards to count, and their Hi-Lo sum."""
    cards = Deck(_random_below(1 << 48, chooser)).deal(size)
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
    discarded = step * (1 + _random_below(max(int(rules.decks * rules.penetration / step), 1), chooser))
    left, most = rules.decks - discarded, int(52 * discarded / 3)
    counts = range(max(floor(-4 * left), -most), min(floor(8 * left), most) + 1)
    return Tray(rules.decks, discarded, _pick([count for count in counts if count], chooser))


class HandQuestion(NamedTuple):
    """A hand to play: at this true count if it ``tests`` an index, and otherwise by the chart."""

    view: View
    tests: Index | None = None
    true_count: int = 0


def at_a_count(view: View, index: Index, chooser: Random) -> HandQuestion | None:
    """This hand at a count near the index, but not at a tie. None if the index does not decide its play."""

    def decides(count: int) -> bool:
        return index_play(view, count).move is index.move_at(count)

    if not (decides(index.at - 1) and decides(index.at)):
        return None
    near = (index.at + offset for offset in _OFFSETS)
    counts = [count for count in near if count not in index.ties and decides(count)]
    return HandQuestion(view, index, _pick(counts, chooser)) if counts else None


def index_is_of_kind(index: Index, kind: str) -> bool:
    row_kind = PAIRS if index.row.kind == "pair" else index.row.kind
    return kind in ("", row_kind, index.step)


def index_question(
    rules: Rules, indices: Sequence[Index], progress: Progress, chooser: Random, last: str
) -> HandQuestion | None:
    """A hand for one of these indices, which are in order of worth. None if none of them can be asked."""
    by_name = {index_name(index): index for index in indices}
    due = [by_name[name] for name in _for_review(progress.indices_due, last) if name in by_name]
    learning = indices[: _FIRST_INDICES + progress.score(INDICES).right // _RIGHT_FOR_ANOTHER]
    others = sorted(learning, key=lambda index: (index_name(index) == last, chooser.random()))
    reviewed = [_pick(due, chooser)] if due and chooser.random() < _REVIEW_SHARE else []
    return next(filter(None, (_question_on(rules, index, chooser) for index in (*reviewed, *others))), None)


def _question_on(rules: Rules, index: Index, chooser: Random) -> HandQuestion | None:
    """A hand of two cards if one will do. An index for when surrender is not allowed takes three."""
    names = [INSURANCE]
    if index.row != INSURANCE_ROW:
        hands = sorted(row_holdings(rules)[index.row], key=lambda held: (len(held), chooser.random()))
        is_pair = index.row.kind == "pair"
        names = [_name_of_values(held, index.upcard) for held in hands if is_pair or held[0] != held[-1]]
    views = filter(None, (named_hand(rules, name, chooser) for name in names))
    return next(filter(None, (at_a_count(view, index, chooser) for view in views)), None)
