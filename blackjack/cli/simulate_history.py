"""The file of ``blackjack simulate --history``: the checks before the run, and the writing of each batch."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from blackjack.cli.errors import Failure
from blackjack.cli.history_flag import refuse_saved_files
from blackjack.core.flags import UsageError
from blackjack.lab.history import PlayedRounds, RoundNumbering
from blackjack.lab.runner import Runner
from blackjack.saves import history, history_csv

_LINES_IN_A_WRITE = 500


class HistoryFile:
    def __init__(self, path: str, runner: Runner) -> None:
        self.path = path
        self._names = runner.run.names
        self._csv_columns = runner.history_columns() if history.is_named_csv(path) else ()
        self._numbering = RoundNumbering()
        self._is_begun = False

    def check(self) -> None:
        """Raises UsageError if rows cannot be added to what is in the file, or OSError."""
        if not history.size_of(self.path):
            return
        if self._csv_columns and not history_csv.has_header(self.path, self._csv_columns):
            raise UsageError(f"--history: {self.path!r} has other columns; give a new file")
        if not self._csv_columns and not history.begins_with_a_round(self.path):
            raise UsageError(f"--history: {self.path!r} holds something other than rounds; give a new file")

    def add(self, batch: Sequence[PlayedRounds]) -> None:
        """Add all of a batch, or none of it. Raises Failure."""
        try:
            history.append_lines(self.path, self._encoded(batch))
        except OSError as error:
            raise Failure(_cannot_write(self.path, error)) from error

    def _encoded(self, batch: Sequence[PlayedRounds]) -> Iterator[bytes]:
        size = history.size_of(self.path)
        if self._csv_columns and (size == 0 or (size is None and not self._is_begun)):
            yield history_csv.header(self._csv_columns, self._names)
        self._is_begun = True
        lines = (line for played in batch for line in self._numbering.lines(played))
        while some := list(islice(lines, _LINES_IN_A_WRITE)):
            if self._csv_columns:
                yield history_csv.rows(self._csv_columns, some)
            else:
                yield b"".join(map(history.json_line, some))


@contextmanager
def open_history(path: str, runner: Runner) -> Iterator[HistoryFile]:
    """Raises UsageError. The file is held open meanwhile, so that the reader of a named pipe waits for every batch."""
    if not runner.history_columns():
        raise UsageError(f"--history: is not for --game {runner.run.game.name}")
    refuse_saved_files(path)
    file, is_new = HistoryFile(path, runner), not os.path.lexists(path)
    try:
        file.check()
        held_open = open(path, "ab")  # noqa: SIM115
    except OSError as error:
        raise UsageError(_cannot_write(path, error)) from error
    try:
        with held_open:
            yield file
    finally:
        if is_new and history.size_of(path) == 0:  # the run ended before its first round
            os.remove(path)


def _cannot_write(path: str, error: OSError) -> str:
    return f"--history: cannot write to {path!r}: {error.strerror}"
