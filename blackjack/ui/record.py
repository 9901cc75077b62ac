"""The lifetime record, laid out for the game, its endings and ``blackjack stats``."""

from __future__ import annotations

from blackjack.core.names import YOU
from blackjack.games import GAMES, game_named
from blackjack.money import GOAL, dollars, signed
from blackjack.sitting.record import Record, Run
from blackjack.ui.draw.canvas import Ink, Line, clip, wrap
from blackjack.ui.draw.plot import plot
from blackjack.ui.phrases import plural

_COLUMN, _GAP = 22, 5


def _pages(record: Record) -> list[tuple[str, str]]:
    """What each game says of its own counts."""
    return [entry for name in GAMES for entry in game_named(name).record(record.games.get(name, {}))]


def _is_figure(entry: tuple[str, str]) -> bool:
    return " " not in entry[1]


def _run(run: Run) -> str:
    details = [run.name if run.name != YOU else "", plural(run.loans, "loan") if run.loans else "", run.date]
    return f"{plural(run.hands, 'hand')} ({', '.join(filter(None, details))})"


def figures(record: Record) -> list[tuple[str, str]]:
    share = f" ({record.wins / record.hands:.0%})" if record.hands else ""
    return [
        ("Hands", f"{record.hands:,}"),
        ("Wins", f"{record.wins:,}{share}"),
        ("Pushes", f"{record.pushes:,}"),
        *(entry for entry in _pages(record) if _is_figure(entry)),
        ("Biggest win", dollars(record.biggest_win_cents)),
        ("Peak bank", dollars(record.peak_bank_cents)),
        ("Loans", f"{record.loans:,}"),
        ("Sittings won", f"{record.sittings_won:,}"),
    ]


def remarks(record: Record, goal: int = GOAL) -> list[tuple[str, str]]:
    """The parts of the record that take a sentence."""
    entries = [(f"Fastest to ${goal or GOAL:,}", "; ".join(map(_run, record.fastest)) or "not there yet")]
    entries += [entry for entry in _pages(record) if not _is_figure(entry)]
    if not record.choices:
        return entries
    skill = (
        f"accuracy {record.best_choices / record.choices:.0%} over {plural(record.choices, 'choice')}. "
        f"Net {signed(record.net_cents)}: {dollars(record.given_up_cents)} given up by choices, and "
        f"{signed(record.net_cents + record.given_up_cents)} from the cards and the house edge."
    )
    return [("Luck and skill", skill), *entries]


def headline(record: Record) -> str:
    best = f" · fastest run {record.fastest[0].hands:,}" if record.fastest else ""
    return (
        f"RECORD: {plural(record.hands, 'hand')} · {record.wins:,} won · peak {dollars(record.peak_bank_cents)}{best}"
    )


def bank_plot(record: Record, width: int, height: int) -> list[Line]:
    return plot(record.trace.points_cents, width, height, lambda cents: dollars(int(cents)))


def lines(record: Record, width: int, height: int = 15, goal: int = GOAL) -> list[Line]:
    """The whole record. The plot takes what the figures leave of ``height``."""
    items = figures(record)
    rows = -(-len(items) // max((width + _GAP) // (_COLUMN + _GAP), 1))
    page: list[Line] = [
        [
            part
            for column, (name, value) in enumerate(items[row::rows])
            for part in (
                ((" " * _GAP if column else "") + name.ljust(_COLUMN - len(value) - 1) + " ", Ink.PLAIN),
                (value, Ink.MONEY),
            )
        ]
        for row in range(rows)
    ]
    for heading, text in remarks(record, goal):
        first, *rest = wrap(f"{heading}: {text}", width)
        page.append([(first[: len(heading) + 1], Ink.TITLE), (first[len(heading) + 1 :], Ink.PLAIN)])
        page += [[(line, Ink.PLAIN)] for line in rest]
    trace = record.trace
    if trace.hands:
        whose = "Your" if trace.name == YOU else f"{trace.name}'s"
        page.append([(clip(f"{whose} bank in the latest sitting, {plural(trace.hands, 'hand')}:", width), Ink.TITLE)])
        page += bank_plot(record, width, max(height - len(page), 5))
    return page
