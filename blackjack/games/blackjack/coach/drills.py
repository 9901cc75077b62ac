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
_LESSONS = 3  # right answers that it takes to work off one mistake
_MOST_DUE = 9
_MOST_HANDS = 200
_REVIEW_SHARE = 0.5


def hand_name(view: View) -> str:
    """A hand and upcard by value alone, like ``6 10 v A``."""
    *held, upcard = (
        RANK_NAMES[value] for value in (*sorted(VALUE[card.rank] for card in view.hand.cards), VALUE[view.upcard.rank])
    )
    return f"{' '.join(held)} v {upcard}"


@dataclass
class Progress:
    answered: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    due: dict[str, int] = field(default_factory=dict)  # right answers still owed, by hand_name
    from_table: dict[str, int] = field(default_factory=dict)  # the table's mistakes that ``due`` has taken in
    counts: int = 0
    counts_right: int = 0
    best_count_ms: int = 0

    def take_in(self, table_mistakes: dict[str, int]) -> None:
        for name, times in table_mistakes.items():
            if (new := times - self.from_table.get(name, 0)) > 0:
                self._owe(name, new)
        self.from_table = dict(table_mistakes)

    def _owe(self, name: str, mistakes: int) -> None:
        self.due[name] = min(self.due.pop(name, 0) + _LESSONS * mistakes, _MOST_DUE)
        self.due = dict(list(self.due.items())[-_MOST_HANDS:])

    def mark(self, view: View, right: bool) -> None:
        name = hand_name(view)
        self.answered += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        if not right:
            self._owe(name, 1)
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


def _posed(rules: Rules, name: str, chooser: Random) -> View | None:
    """The named hand, with tens as any ten or face; None if it is no decision under these rules."""
    try:
        *held, upcard = (rank + _below(4, chooser) * (rank == 10) for rank, _ in read_cards(name.replace("v", " ")))
        view = pose(rules, sorted(held, key=lambda _: chooser.random()), upcard)
    except ValueError:
        return None
    return view if len(view.legal) > 1 else None


def _below(limit: int, chooser: Random) -> int:
    return int(chooser.random() * limit)


def flash_hand(rules: Rules, progress: Progress, chooser: Random, last: str = "") -> View:
    """Half the time a hand that is due, if any is; else one that takes thought. Never the ``last`` again."""
    while True:
        owed = [name for name, times in progress.due.items() if name != last for _ in range(min(times, _MOST_DUE))]
        if owed and chooser.random() < _REVIEW_SHARE:
            name = owed[_below(len(owed), chooser)]
        else:
            size = 2 if rules.charlie == "off" else (2, 2, 3, 4)[_below(4, chooser)]
            upcard, *held = (1 + _below(10, chooser) for _ in range(size + 1))
            total, soft = count(held)
            if not (soft or 9 <= total <= 17 or len(set(held)) == 1):
                continue
            name = " ".join(RANK_NAMES[value] for value in (*held, upcard))
        view = _posed(rules, name, chooser)
        if view is not None and hand_name(view) != last:
            return view


def count_run(chooser: Random) -> tuple[list[Card], int]:
    """Cards to count, and their Hi-Lo sum."""
    cards = Deck(_below(1 << 48, chooser)).deal(COUNT_CARDS)
    return cards, sum(map(hi_lo, cards))


def hi_lo(card: Card) -> int:
    return HI_LO[VALUE[card.rank] - 1]
