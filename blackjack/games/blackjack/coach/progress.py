"""A player's record in the drills."""

from dataclasses import dataclass, field

from blackjack.core.skills import Score

MOST_ANSWERS_DUE = 9  # for any one hand
_ANSWERS_PER_MISTAKE = 3  # right answers that it takes to work off one mistake
_MOST_HANDS_DUE = 200

# The skills of a counter. The others are the kinds of hand.
RUNNING_COUNT, TRUE_COUNT, COUNT_AT_TABLE, INDICES = "count", "true", "table count", "indices"


@dataclass
class Progress:
    """The names of the fields are the keys of the saved file."""

    answered: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    due: dict[str, int] = field(default_factory=dict)  # right answers still owed, by hand_name
    from_table: dict[str, int] = field(default_factory=dict)  # mistakes at the table that are already in ``due``
    counts: int = 0
    counts_right: int = 0
    best_count_ms: int = 0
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

    def mark_count(self, right: bool, seconds: float) -> None:
        self.counts += 1
        self.counts_right += right
        if right:
            taken = max(round(seconds * 1000), 1)
            self.best_count_ms = min(self.best_count_ms or taken, taken)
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
    due[name] = min(answers, MOST_ANSWERS_DUE)  # now the last key, as the oldest are the first to go
    for oldest in list(due)[:-_MOST_HANDS_DUE]:
        del due[oldest]
