"""The path from the chart to counting: how far a player has come in each skill, and what to practise next."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.coach import strategy
from blackjack.coach.count import why_not_count
from blackjack.coach.drills import COUNT_AT_TABLE, INDICES, RUNNING_COUNT, TRUE_COUNT, Progress
from blackjack.coach.skills import RECENT_ANSWERS, Score
from blackjack.draw.canvas import Ink, Line
from blackjack.games.blackjack.ui.drills.training import Drill, Exercise
from blackjack.rules import Rules
from blackjack.saves.record import Record

_PASS_MARK = 0.9
_TITLE_WIDTH = 19


class Skill(NamedTuple):
    name: str  # as it is saved
    title: str
    exercise: Exercise | None  # None if it is practised at the table
    answers: int = RECENT_ANSWERS  # it is judged on so many of the latest

    @property
    def command(self) -> str:
        if self.exercise is None:
            return "blackjack --check-count 5"
        drill, only = self.exercise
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


class Standing(NamedTuple):
    skill: Skill
    right: int  # of the latest answers
    asked: int
    at_table: Score

    @property
    def learned(self) -> bool:
        return self.right >= _PASS_MARK * self.skill.answers

    @property
    def summary(self) -> str:
        if not self.asked:
            return "not tried"
        return f"{self.right} of {self.asked}" + (", learned" if self.learned else "")

    @property
    def table_summary(self) -> str:
        score = self.at_table
        return f"{100 * score.right // score.asked}% of {score.asked:,}" if score.asked else ""


def standings(rules: Rules, record: Record, progress: Progress) -> list[Standing]:
    """The skills for these rules, in order. Each is judged by the drills or the table, whichever is better."""
    skills = [skill for skill in _CHART_SKILLS if not strategy.why_no_such_hands(rules, skill.name)]
    if not why_not_count(rules):
        skills += _COUNTING_SKILLS
    found = []
    for skill in skills:
        at_table = record.skills.get(skill.name, Score())
        latest = [score.recent[-skill.answers :] for score in (progress.score(skill.name), at_table)]
        right, asked = max((answers.count("1"), len(answers)) for answers in latest)
        found.append(Standing(skill, right, asked, at_table))
    return found


def next_skill(found: list[Standing]) -> Skill | None:
    return next((standing.skill for standing in found if not standing.learned), None)


def drawn(found: list[Standing], room: int) -> list[Line]:
    """A heading, and a bar for each skill. A narrow window leaves out the bars and the table's figures."""
    is_wide, upcoming = room >= 74, next_skill(found)
    heading = f"{'SKILLS':<{_TITLE_WIDTH + 1}}{'RIGHT LATELY':<{41 if is_wide else 0}}{'AT THE TABLE' * is_wide}"
    lines: list[Line] = [[(heading, Ink.TITLE)]]
    for standing in found:
        skill, ink = standing.skill, Ink.GOOD if standing.learned else Ink.MONEY
        title = f"{'>' if skill is upcoming else ' '}{skill.title.capitalize():<{_TITLE_WIDTH}}"
        filled = 20 * standing.right // skill.answers
        bar = [("█" * filled, ink), ("░" * (20 - filled) + " ", Ink.DIM)]
        summary = (f"{standing.summary:<20}", ink if standing.asked else Ink.DIM)
        figures = [*bar, summary, (standing.table_summary, Ink.PLAIN)] if is_wide else [summary]
        lines.append([(title, Ink.BRIGHT if skill is upcoming else Ink.PLAIN), *figures])
    return lines


def spoken(found: list[Standing]) -> list[str]:
    """The same for line mode, which a screen reader may be reading."""
    lines = ["Skills, by your latest answers:"]
    for standing in found:
        at_table = f" At the table, {standing.table_summary}." if standing.table_summary else ""
        lines.append(f"{standing.skill.title.capitalize()}: {standing.summary}.{at_table}")
    return lines
