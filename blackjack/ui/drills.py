"""The drills apart from any front end: what is asked, how an answer is marked, and how far each skill has come.

The questions themselves are made in ``coach/drills.py``, and ``drill_screens.py`` puts them to the player.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from math import ceil
from random import Random
from typing import NamedTuple

from blackjack import codec
from blackjack.cards import Card
from blackjack.coach import drills, strategy
from blackjack.coach.advice import advise
from blackjack.coach.drills import HandQuestion, Progress, Tray
from blackjack.coach.indices import Index, cell_name, index_name, index_play
from blackjack.coach.skills import (
    COUNT_AT_TABLE,
    INDICES,
    RECENT_ANSWERS,
    RUNNING_COUNT,
    TRUE_COUNT,
    Leak,
    Score,
    dearest,
)
from blackjack.draw.canvas import Ink, Line
from blackjack.draw.graphs import Bar
from blackjack.rules import Action, Rules
from blackjack.saves.record import Record
from blackjack.saves.store import Damaged, Store, TooNew
from blackjack.ui import tips
from blackjack.ui.table import Verdict, count_verdict
from blackjack.view import Phase, why_not_count
from blackjack.words import plural, sentence, signed_count

LEAKS = "leaks"
ONLY = (*strategy.KINDS, LEAKS)
_FILE_NAME = "training"


class Drill(Enum):
    """A kind of drill. The values are the names used on the command line."""

    STRATEGY = "strategy"
    COUNT = "count"
    TRUE = "true"
    INDICES = "indices"


class Exercise(NamedTuple):
    """A drill, which may be narrowed to one of ``ONLY``."""

    drill: Drill = Drill.STRATEGY
    only: str = ""
    cards_each: int = 0  # if the count is of a whole deck, how many cards are shown at a time
    pace: float | None = None  # the seconds for which they are shown, if they do not wait for a key

    @property
    def needs_indices(self) -> bool:
        return self.drill is Drill.INDICES and self.only != LEAKS


WHOLE_DECK = Exercise(Drill.COUNT, cards_each=2)
MOST_CARDS_EACH = 8


class SwitchDrill(Exception):
    """The signal to drop the question for another exercise, with a ``reason`` if the player did not ask."""

    def __init__(self, exercise: Exercise, reason: str = "") -> None:
        super().__init__(exercise, reason)
        self.exercise, self.reason = exercise, reason


def saved_progress() -> Progress:
    """The progress, for showing. It takes no lock, and leaves a file that cannot be read to the drills."""
    with suppress(Damaged, TooNew, OSError):
        return Store(_FILE_NAME).peek(partial(codec.decode, Progress)) or Progress()
    return Progress()


class Training:
    """A spell at the drills, which chooses the questions and records the answers.

    Progress has a file of its own, so that the drills can run while a game is open. With a seed, nothing is saved.
    """

    def __init__(self, rules: Rules, record: Record, seed: int | None = None) -> None:
        self.rules, self.record = rules, record
        self.file = Store(_FILE_NAME)
        self.practice = seed is not None
        saved = None if self.practice else self.file.open(partial(codec.decode, Progress))
        self.progress = saved or Progress()
        self.progress.take_in(record.mistakes)
        self.indices: Sequence[Index] | None = None  # by worth; the front end works them out before they are needed
        self._random = Random(seed)
        self._last_name = ""
        self._hands_asked = 0
        self._leak_drill = Drill.STRATEGY

    def why_not(self, exercise: Exercise) -> str:
        """Why this cannot be drilled, as a clause in lower case; empty if it can."""
        if exercise.drill in (Drill.TRUE, Drill.INDICES) and (reason := why_not_count(self.rules)):
            return reason
        if exercise.only == LEAKS and not self._leaks():
            return "your record has no mistakes to drill yet; they come from hands at the table"
        return strategy.why_no_such_hands(self.rules, exercise.only)

    def next_hand(self, exercise: Exercise) -> HandQuestion:
        """Raises SwitchDrill if there turns out to be nothing to ask."""
        self._hands_asked += 1
        if exercise.only == LEAKS:
            leaks = self._leaks()
            question = self._leak_question(leaks[(self._hands_asked - 1) % len(leaks)])
            self._leak_drill = Drill.INDICES if question.tests else Drill.STRATEGY
            return question
        if exercise.drill is Drill.INDICES:
            return self._index_question(exercise.only)
        progress, last = self.progress, self._last_name
        return HandQuestion(
            drills.flash_hand(self.rules, progress, self._random, last, exercise.only, self._hands_asked)
        )

    def scored_as(self, exercise: Exercise) -> Drill:
        """The drill whose score the latest question goes to. A leak may be one of strategy or of an index."""
        return self._leak_drill if exercise.only == LEAKS else exercise.drill

    def next_count(self, exercise: Exercise) -> tuple[list[Card], int]:
        return drills.count_run(drills.DECK_CARDS if exercise.cards_each else drills.COUNT_CARDS, self._random)

    def next_tray(self) -> Tray:
        return drills.random_tray(self.rules, self._random)

    def mark_hand(self, question: HandQuestion, exercise: Exercise, right: bool) -> None:
        if question.tests:
            self._last_name = index_name(question.tests)
            self.progress.mark_index(self._last_name, right)
        else:
            self._last_name = drills.hand_name(question.view)
            kind = exercise.only if exercise.only in strategy.KINDS else strategy.kind_of(question.view)
            self.progress.mark_hand(self._last_name, kind, right)
        self._save()

    def mark_count(self, answer: int, count: int, seconds: float, cards_each: int) -> Verdict:
        right, text = count_verdict(answer, count)
        is_best = right and 1000 * seconds < self.progress.best_ms(cards_each)
        self.progress.mark_count(right, seconds, cards_each)
        self._save()
        return Verdict(right, f"{text} You took {seconds:.1f} s{', your best yet!' if is_best else '.'}")

    def mark_tray(self, answer: int, tray: Tray) -> Verdict:
        right, text = count_verdict(answer, tray.true, "true count")
        self.progress.mark_skill(TRUE_COUNT, right)
        self._save()
        quotient = tray.running / tray.left
        rounding = "" if quotient == tray.true else f" = {quotient:+.2f}, rounded down"
        working = f"{signed_count(tray.running)} / {decks(tray.left)} left{rounding}"
        return Verdict(right, f"{text.removesuffix('.')} ({working}).")

    def levels(self) -> list[Level]:
        return levels(self.rules, self.record, self.progress)

    def take_notices(self) -> str:
        notices = self.file.notices
        self.file.notices = []
        return " ".join(notices)

    def _save(self) -> None:
        self.file.write(codec.encode(self.progress))

    def _index_question(self, kind: str) -> HandQuestion:
        wanted = [index for index in self.indices or () if drills.index_is_of_kind(index, kind)]
        question = drills.index_question(self.rules, wanted, self.progress, self._random, self._last_name)
        if question is None:
            raise SwitchDrill(Exercise(only=kind), "These hands have no index at this table, so play the chart.")
        return question

    def _leaks(self) -> list[Leak]:
        """Those of the dearest that can come up under these rules."""
        leaks = dearest(self.record.leaks).values()
        return [leak for leak in leaks if drills.named_hand(self.rules, leak.hand, Random(0))]

    def _leak_question(self, leak: Leak) -> HandQuestion:
        view = drills.named_hand(self.rules, leak.hand, self._random)
        assert view is not None
        by_index = leak.skill == INDICES and not why_not_count(self.rules)
        index = index_play(view, leak.true_count).decided_by if by_index else None
        return (index and drills.at_a_count(view, index, self._random)) or HandQuestion(view)


# The path from the chart to counting: how far a player has come in each skill

_PASS_MARK = 0.9
_TITLE_WIDTH = 19


class Skill(NamedTuple):
    """One step on the path."""

    name: str  # as it is saved
    title: str
    exercise: Exercise | None  # None if it is practised at the table
    answers: int = RECENT_ANSWERS  # it is judged on so many of the latest

    @property
    def command(self) -> str:
        if self.exercise is None:
            return "blackjack --check-count 5"
        drill, only = self.exercise.drill, self.exercise.only
        return f"blackjack train --only {only}" if only else f"blackjack train {drill.value}"


_CHART_SKILLS = (
    Skill(strategy.HARD, "hard totals", Exercise(only=strategy.HARD)),
    Skill(strategy.SOFT, "soft totals", Exercise(only=strategy.SOFT)),
    Skill(strategy.PAIRS, "pairs", Exercise(only=strategy.PAIRS)),
    Skill(strategy.SURRENDER, "surrender", Exercise(only=strategy.SURRENDER)),
    Skill(strategy.INSURANCE, "insurance", Exercise(only=strategy.INSURANCE), answers=3),
)
_COUNTING_SKILLS = (
    Skill(RUNNING_COUNT, "running count", Exercise(Drill.COUNT), answers=5),
    Skill(COUNT_AT_TABLE, "count at the table", None, answers=10),
    Skill(TRUE_COUNT, "true count", Exercise(Drill.TRUE)),
    Skill(INDICES, "index plays", Exercise(Drill.INDICES)),
)


class Level(NamedTuple):
    """How far a player has come in one skill."""

    skill: Skill
    right: int  # of the latest answers
    asked: int
    at_table: Score

    @property
    def to_go(self) -> int:
        """How many more right answers it needs."""
        return ceil(_PASS_MARK * self.skill.answers) - self.right

    @property
    def learned(self) -> bool:
        return self.to_go <= 0

    @property
    def summary(self) -> str:
        if not self.asked:
            return "not tried"
        return f"{self.right} of {self.asked}" + (", learned" if self.learned else f", {self.to_go} to go")

    @property
    def table_summary(self) -> str:
        score = self.at_table
        return f"{100 * score.right // score.asked}% of {score.asked:,}" if score.asked else ""


def levels(rules: Rules, record: Record, progress: Progress) -> list[Level]:
    """The skills for these rules, in order. Each is judged by the drills or the table, whichever is better."""
    skills = [skill for skill in _CHART_SKILLS if not strategy.why_no_such_hands(rules, skill.name)]
    if not why_not_count(rules):
        skills += _COUNTING_SKILLS
    found = []
    for skill in skills:
        at_table = record.skills.get(skill.name, Score())
        latest = [score.recent[-skill.answers :] for score in (progress.score(skill.name), at_table)]
        right, asked = max((answers.count("1"), len(answers)) for answers in latest)
        found.append(Level(skill, right, asked, at_table))
    return found


def next_skill(found: list[Level]) -> Skill | None:
    return next((level.skill for level in found if not level.learned), None)


def skill_bars(found: list[Level], room: int) -> list[Line]:
    """A heading, and a bar for each skill. A narrow window leaves out the bars and the table's figures."""
    is_wide, upcoming = room >= 74, next_skill(found)
    heading = f"{'SKILLS':<{_TITLE_WIDTH + 1}}{'RIGHT LATELY':<{41 if is_wide else 0}}{'AT THE TABLE' * is_wide}"
    lines: list[Line] = [[(heading, Ink.TITLE)]]
    for level in found:
        skill, ink = level.skill, Ink.GOOD if level.learned else Ink.MONEY
        title = f"{'>' if skill is upcoming else ' '}{skill.title.capitalize():<{_TITLE_WIDTH}}"
        filled = 20 * level.right // skill.answers
        bar = [("█" * filled, ink), ("░" * (20 - filled) + " ", Ink.DIM)]
        summary = (f"{level.summary:<20}", ink if level.asked else Ink.DIM)
        figures = [*bar, summary, (level.table_summary, Ink.PLAIN)] if is_wide else [summary]
        lines.append([(title, Ink.BRIGHT if skill is upcoming else Ink.PLAIN), *figures])
    return lines


def skills_in_words(found: list[Level]) -> list[str]:
    """The same for line mode, which a screen reader may be reading."""
    lines = ["Skills, by your latest answers:"]
    for level in found:
        at_table = f" At the table, {level.table_summary}." if level.table_summary else ""
        lines.append(f"{level.skill.title.capitalize()}: {level.summary}.{at_table}")
    return lines


# Scores and verdicts in words

TITLES = {Drill.STRATEGY: "Strategy", Drill.COUNT: "Counting", Drill.TRUE: "True count", Drill.INDICES: "Indices"}


def score(progress: Progress, drill: Drill, cards_each: int = 0) -> str:
    if drill is Drill.STRATEGY:
        due = f", {plural(len(progress.due), 'hand')} to review" if progress.due else ""
        return f"{progress.right:,} of {progress.answered:,} right, streak {progress.streak:,}{due}"
    if drill is Drill.COUNT:
        best = f", best {best_ms / 1000:.1f} s" if (best_ms := progress.best_ms(cards_each)) else ""
        return f"{progress.counts_right:,} of {progress.counts:,} right{best}"
    answers = progress.score(TRUE_COUNT if drill is Drill.TRUE else INDICES)
    due = f", {len(progress.indices_due)} to review" if drill is Drill.INDICES and progress.indices_due else ""
    return f"{answers.right:,} of {answers.asked:,} right{due}"


class Answers(NamedTuple):
    """The right answers to a question about a hand."""

    usual: Action  # by the chart or the index
    reasons: dict[Action, str]  # for each move that counts as right
    bars: Sequence[Bar] = ()

    def verdict(self, move: Action) -> Verdict:
        return Verdict(move in self.reasons, self.reasons.get(move) or self.reasons[self.usual])


def answers_to(question: HandQuestion) -> Answers:
    """The right answers. Where the best move for these exact cards differs from basic strategy, both count."""
    view, index, true_count = question
    if index:
        move = index.move_at(true_count)
        return Answers(move, {move: sentence(f"{cell_name(index.row, index.upcard)}: {tips.rule(index)}")})
    advice = advise(view)
    right = [move for move in view.legal if move is advice.basic or not advice.cost_cents(move)]
    reasons = {move: tips.reason(advice, move) for move in right}
    if view.phase is Phase.INSURANCE:
        reasons = {Action.DECLINE: "The chart never insures, whatever you hold. Only a high count makes it pay."}
    return Answers(advice.basic, reasons, tips.tip(view).bars)


def decks(number: float) -> str:
    return f"{number:g} deck{'' if number == 1 else 's'}"
