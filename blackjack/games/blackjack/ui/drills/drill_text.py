"""What the drills say, in curses and in line mode."""

from __future__ import annotations

import re

from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.advice import Advice
from blackjack.games.blackjack.coach.drills import COUNT_CARDS, Progress
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.ui import tips
from blackjack.ui.phrases import plural

HI_LO = "2 to 6 count +1; 7 to 9 count 0; tens, faces and aces count -1."
HELP = [
    ("Strategy", "Play each hand by basic strategy, with H, S, D, P or R as at the table."),
    ("Mistakes", "A hand that you miss, here or at the table, comes back until you have it right three times."),
    ("Counting", f"Keep a running count of {COUNT_CARDS} cards, then type it. The clock stops at your answer."),
    ("Hi-Lo", HI_LO),
    ("Q quit", "Leave at any time. Progress is kept."),
]


def strategy_score(progress: Progress) -> str:
    due = f", {plural(len(progress.due), 'hand')} to review" if progress.due else ""
    return f"{progress.right:,} of {progress.answered:,} right, streak {progress.streak:,}{due}"


def count_score(progress: Progress) -> str:
    best = f", best {progress.best_count_ms / 1000:.1f} s" if progress.best_count_ms else ""
    return f"{progress.counts_right:,} of {progress.counts:,} right{best}"


def verdict(advice: Advice, move: Action) -> tuple[bool, str]:
    """Return whether a move is right, and why.

    Where the best move for these exact cards differs from basic strategy, both moves count as right.
    """
    if move is advice.basic or not advice.cost_cents(move):
        return True, tips.reason(advice, move)
    return False, tips.reason(advice, advice.basic)


def read_count(text: str) -> int:
    text = text.replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise ValueError("Type the count as a whole number, like 3, 0 or -2.")
    return int(text)


def count_verdict(answer: int, count: int, seconds: float) -> str:
    opening = "Right:" if answer == count else f"Not {table_text.signed_count(answer)}:"
    return f"{opening} the count is {table_text.signed_count(count)}. You took {seconds:.1f} s."
