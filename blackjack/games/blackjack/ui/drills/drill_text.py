"""What the drills say, in curses and in line mode."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.coach.advice import advise
from blackjack.coach.drills import COUNT_CARDS, INDICES, TRUE_COUNT, HandQuestion, Progress, Tray
from blackjack.coach.indices import cell_name
from blackjack.draw.graphs import Bar
from blackjack.games.blackjack.ui import tips
from blackjack.games.blackjack.ui.count_entry import count_verdict
from blackjack.games.blackjack.ui.drills.training import Drill
from blackjack.games.blackjack.ui.index_text import rule
from blackjack.rules import Action
from blackjack.view import Phase
from blackjack.words.phrases import plural
from blackjack.words.table import signed_count

HI_LO = "2 to 6 count +1; 7 to 9 count 0; tens, faces and aces count -1."
HELP = [
    ("Strategy", "Play each hand by basic strategy, with H, S, D, P or R as at the table, and Y or N for insurance."),
    ("Mistakes", "A hand that you miss, here or at the table, comes back until you have it right three times."),
    ("Counting", f"Keep a running count of {COUNT_CARDS} cards, then type it. The clock stops at your answer."),
    ("Hi-Lo", HI_LO),
    ("True count", "Divide the running count by the decks not yet in the tray, and round down: -2.5 is -3."),
    ("Indices", "An index is the true count at which a play changes. You start with the six that are worth most."),
    ("Q quit", "Leave at any time. Progress is kept."),
]
TITLES = {Drill.STRATEGY: "Strategy", Drill.COUNT: "Counting", Drill.TRUE: "True count", Drill.INDICES: "Indices"}


def score(progress: Progress, drill: Drill) -> str:
    if drill is Drill.STRATEGY:
        due = f", {plural(len(progress.due), 'hand')} to review" if progress.due else ""
        return f"{progress.right:,} of {progress.answered:,} right, streak {progress.streak:,}{due}"
    if drill is Drill.COUNT:
        best = f", best {progress.best_count_ms / 1000:.1f} s" if progress.best_count_ms else ""
        return f"{progress.counts_right:,} of {progress.counts:,} right{best}"
    answers = progress.score(TRUE_COUNT if drill is Drill.TRUE else INDICES)
    due = f", {len(progress.indices_due)} to review" if drill is Drill.INDICES and progress.indices_due else ""
    return f"{answers.right:,} of {answers.asked:,} right{due}"


class Answers(NamedTuple):
    usual: Action  # by the chart or the index
    reasons: dict[Action, str]  # for each move that counts as right
    bars: Sequence[Bar] = ()

    def verdict(self, move: Action) -> tuple[bool, str]:
        """Whether a move is right, and why."""
        return move in self.reasons, self.reasons.get(move) or self.reasons[self.usual]


def answers_to(question: HandQuestion) -> Answers:
    """Where the best move for these exact cards differs from basic strategy, both moves count as right."""
    view, index, true_count = question
    if index:
        move = index.move_at(true_count)
        return Answers(move, {move: f"{_capitalized(cell_name(index.row, index.upcard))}: {rule(index)}."})
    advice = advise(view)
    right = [move for move in view.legal if move is advice.basic or not advice.cost_cents(move)]
    reasons = {move: tips.reason(advice, move) for move in right}
    if view.phase is Phase.INSURANCE:
        reasons = {Action.DECLINE: "The chart never insures, whatever you hold. Only a high count makes it pay."}
    return Answers(advice.basic, reasons, tips.tip(view).bars)


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]  # str.capitalize would make an ace's A small


def at_count(question: HandQuestion) -> str:
    return f"True count {signed_count(question.true_count)}. " if question.tests else ""


def timed_verdict(answer: int, count: int, seconds: float) -> str:
    return f"{count_verdict(answer, count)} You took {seconds:.1f} s."


def decks(number: float) -> str:
    return f"{number:g} deck{'' if number == 1 else 's'}"


def tray_verdict(answer: int, tray: Tray) -> str:
    quotient = tray.running / tray.left
    rounding = "" if quotient == tray.true else f" = {quotient:+.2f}, rounded down"
    working = f"{signed_count(tray.running)} / {decks(tray.left)} left{rounding}"
    return f"{count_verdict(answer, tray.true, 'true count').removesuffix('.')} ({working})."
