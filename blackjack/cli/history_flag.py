"""Opening the file of ``--history``, for the table and for the simulator."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from blackjack.cli.errors import complain
from blackjack.flags import UsageError
from blackjack.saves.history import STDOUT, History, WrongFile, output_named

# A player can walk from game to game, so the table's CSV has the columns of them all.
_TABLE_COLUMNS = (
    *("game", "round", "name", "dealer", "hands", "cards", "outcome"),
    *("bet_cents", "insurance_net_cents", "net_cents", "bank_cents", "seat"),
    *("dealt", "held"),  # video poker
    *("hand", "button"),  # the match
    *("stop", "try", "target_cents", "charms", "tricks", "bonuses"),  # the road
)


def open_history(path: str, columns: Sequence[str], ascii_names: bool, stdout_use: str) -> History:
    """``stdout_use`` names whatever needs the standard output for itself. Raises UsageError."""
    if stdout_use and output_named(path) == STDOUT:
        raise UsageError(f"--history: the standard output is taken by {stdout_use}; give a file or a named pipe")
    try:
        return History(path, columns, ascii_names)
    except WrongFile as why:
        raise UsageError(f"--history: {path!r} {why}") from why
    except OSError as error:
        raise UsageError(cannot_write(path, error)) from error


@contextmanager
def history_at_the_table(path: str) -> Iterator[History]:
    """Anybody may join the table later, so the names are not known."""
    with open_history(path, _TABLE_COLUMNS, ascii_names=False, stdout_use="the game") as history:
        history.never_wait()
        yield history
        if not history.finish():
            complain(f"--history: the reader of {path!r} has stopped, and did not get the last rounds")


def cannot_write(path: str, error: OSError) -> str:
    return f"--history: cannot write to {path!r}: {error.strerror}"
