"""The drills: flash hands that come back until they are learned, and counting against the clock."""

from dataclasses import dataclass, field
from random import Random

from blackjack.cards import RANK_NAMES, Card, Deck, read_cards
from blackjack.games.blackjack.coach.count import HI_LO
from blackjack.games.blackjack.coach.odds import pose
from blackjack.games.blackjack.engine.hand import VALUE, count
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View

COUNT_CARDS = 26
_ANSWERS_PER_MISTAKE = 3  # right answers that it takes to work off one mistake
_MOST_ANSWERS_DUE = 9  # for any one hand
_MOST_HANDS_DUE = 200
_REVIEW_SHARE = 0.5  # how often a flash hand is one that is due
_SIZES_UNDER_CHARLIE = (2, 2, 3, 4)


def hand_name(view: View) -> str:
    """A hand and upcard by value alone, like ``6 10 v A``."""
    values = sorted(VALUE[card.rank] for card in view.hand.cards)
    held = " ".join(RANK_NAMES[value] for value in values)
    return f"{held} v {RANK_NAMES[VALUE[view.upcard.rank]]}"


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

    def take_in(self, table_mistakes: dict[str, int]) -> None:
        """Make a hand due for each mistake at the table that is new since the last call."""
        for name, times in table_mistakes.items():
            if (new := times - self.from_table.get(name, 0)) > 0:
                self._make_due(name, new)
        self.from_table = dict(table_mistakes)

    def _make_due(self, name: str, mistakes: int) -> None:
        answers = self.due.pop(name, 0) + _ANSWERS_PER_MISTAKE * mistakes
        self.due[name] = min(answers, _MOST_ANSWERS_DUE)  # now the last key, as the oldest are the first to go
        self.due = dict(list(self.due.items())[-_MOST_HANDS_DUE:])

    def mark(self, view: View, right: bool) -> None:
        name = hand_name(view)
        self.answered += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        if not right:
            self._make_due(name, 1)
        elif self.due.get(name, 0) > 1:
            self.due[name] -= 1
        else:
            self.due.pop(name, None)

    def mark_count(self, right: bool, seconds: float) -> None:
        self.counts += 1
        self.counts_right += right
        if right:
            taken = max(round(seconds * 1000), 1)
            self.best_count_ms = min(self.best_count_ms or taken, taken)


def _random_below(limit: int, chooser: Random) -> int:
    """Unlike ``randrange``, ``random`` gives the same numbers for a seed in every version of Python."""
    return int(chooser.random() * limit)


def _view_of_named_hand(rules: Rules, name: str, chooser: Random) -> View | None:
    """The hand in a random order, with any ten or face for each ten. None if it leaves no choice under these rules."""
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


def _random_hand_name(rules: Rules, chooser: Random) -> str | None:
    """The values of a random hand and then the upcard. None if the hand is too easy to be worth asking."""
    size = 2 if rules.charlie == "off" else _SIZES_UNDER_CHARLIE[_random_below(4, chooser)]
    upcard, *held = (1 + _random_below(10, chooser) for _ in range(size + 1))
    total, soft = count(held)
    if soft or 9 <= total <= 17 or len(set(held)) == 1:
        return " ".join(RANK_NAMES[value] for value in (*held, upcard))
    return None


def flash_hand(rules: Rules, progress: Progress, chooser: Random, last: str = "") -> View:
    """The next hand to ask: half the time one that is due, if any is. It is never the hand named ``last``."""
    due = []  # a hand is listed once for each answer that it is owed, so that it comes up more often
    for due_name, answers in progress.due.items():
        if due_name != last:
            due += [due_name] * min(answers, _MOST_ANSWERS_DUE)
    while True:
        reviewing = due and chooser.random() < _REVIEW_SHARE
        name = due[_random_below(len(due), chooser)] if reviewing else _random_hand_name(rules, chooser)
        view = None if name is None else _view_of_named_hand(rules, name, chooser)
        if view is not None and hand_name(view) != last:
            return view


def count_run(chooser: Random) -> tuple[list[Card], int]:
    """Cards to count, and their Hi-Lo sum."""
    cards = Deck(_random_below(1 << 48, chooser)).deal(COUNT_CARDS)
    return cards, sum(map(hi_lo, cards))


def hi_lo(card: Card) -> int:
    return HI_LO[VALUE[card.rank] - 1]
