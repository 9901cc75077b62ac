"""The strategy drill's flash hands, which come back until they are learned."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from blackjack.cards import ACE, RANK_NAMES, read_cards
from blackjack.games.blackjack.coach.hand_kinds import HARD, INSURANCE, SOFT, is_of_kind
from blackjack.games.blackjack.coach.odds import pose
from blackjack.games.blackjack.coach.progress import MOST_ANSWERS_DUE, Progress
from blackjack.games.blackjack.engine.hand import VALUE, Action, count
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Phase, View

T = TypeVar("T")

REVIEW_SHARE = 0.5  # how often a question is one that is due
_SIZES_UNDER_CHARLIE = (2, 2, 3, 4)
_LONG_HAND_EVERY, _INSURANCE_EVERY = 4, 15  # questions


def random_below(limit: int, chooser: Random) -> int:
    """Unlike ``randrange``, ``random`` gives the same numbers for a seed in every version of Python."""
    return int(chooser.random() * limit)


def pick(items: Sequence[T], chooser: Random) -> T:
    return items[random_below(len(items), chooser)]


def hand_name(view: View) -> str:
    """A hand and upcard by value alone, like ``6 10 v A``. Insurance is the same question with any hand."""
    if view.phase is Phase.INSURANCE:
        return INSURANCE
    return name_of_values(sorted(VALUE[card.rank] for card in view.hand.cards), VALUE[view.upcard.rank])


def name_of_values(held: Sequence[int], upcard: int) -> str:
    return f"{' '.join(RANK_NAMES[value] for value in held)} v {RANK_NAMES[upcard]}"


def named_hand(rules: Rules, name: str, chooser: Random) -> View | None:
    """The hand in a random order, with any ten or face for each ten. None if it leaves no choice under these rules."""
    if name == INSURANCE:
        return _insurance_hand(rules, chooser) if rules.insurance else None
    try:
        ranks = []
        for rank, _ in read_cards(name.replace("v", " ")):
            ten_or_face = 10 + random_below(4, chooser)
            ranks.append(ten_or_face if rank == 10 else rank)
        *held, upcard = ranks
        view = pose(rules, sorted(held, key=lambda _: chooser.random()), upcard)
    except ValueError:
        return None
    return view if len(view.legal) > 1 else None


def _insurance_hand(rules: Rules, chooser: Random) -> View:
    """One card is a ten or a face, since it is the good hands that tempt a player to insure."""
    view = pose(rules, [10 + random_below(4, chooser), pick((ACE, ACE, *range(5, 14)), chooser)], ACE)
    return view._replace(phase=Phase.INSURANCE, legal=(Action.INSURE, Action.DECLINE))


def _random_hand_name(sizes: Sequence[int], chooser: Random) -> str | None:
    """None if the hand that came up is too easy to be worth asking."""
    size = pick(sizes, chooser) if len(sizes) > 1 else sizes[0]
    upcard, *held = (1 + random_below(10, chooser) for _ in range(size + 1))
    total, soft = count(held)
    return name_of_values(held, upcard) if soft or 9 <= total <= 17 or len(set(held)) == 1 else None


def for_review(due: Mapping[str, int], last: str) -> list[str]:
    """Each name but the last asked, once for each answer that it is owed, so that it comes up more often."""
    return [name for name, answers in due.items() if name != last for _ in range(min(answers, MOST_ANSWERS_DUE))]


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
    due = for_review(progress.due, last)
    while True:
        reviewing = due and chooser.random() < REVIEW_SHARE
        name = pick(due, chooser) if reviewing else _random_hand_name(sizes, chooser)
        view = None if name is None else named_hand(rules, name, chooser)
        if view is not None and hand_name(view) != last and is_of_kind(view, kind):
            return view
