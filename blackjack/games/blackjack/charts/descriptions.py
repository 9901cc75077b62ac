"""Short descriptions of rows, hands and codes, for the reader's notes and errors."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from blackjack.games.blackjack.coach.basic_strategy import Row

MOVE_WORDS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender", "N": "go by the total"}


def describe_numbers(numbers: Iterable[int]) -> str:
    """Such as ``4-8, 17``."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def describe_hands(rows: Collection[Row]) -> str:
    """Such as ``hard 4-21; pair 2-10, A``."""
    parts = []
    for cards, kind in sorted({(row.cards, row.kind) for row in rows}):
        totals = {row.total for row in rows if (row.cards, row.kind) == (cards, kind)}
        names = [describe_numbers(totals - {1})] if totals != {1} else []
        if 1 in totals:
            names.append("A")
        parts.append(f"{kind} {', '.join(names)}" + (f" with {cards} cards" if cards > 2 else ""))
    return "; ".join(parts)


def describe_code(code: str) -> str:
    """Such as ``double or else hit``."""
    if code.startswith("P") and len(code) > 1:
        return f"split if it may then be doubled, else {MOVE_WORDS[code[1].upper()]}"
    return " or else ".join(MOVE_WORDS[letter] for letter in code.upper())
