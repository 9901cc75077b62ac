"""The ``--history`` file of the table and of the simulator: a line of JSON, or rows of CSV, for each round."""

from __future__ import annotations

import codecs
import csv
import io
import json
import os
import select
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import FileIO
from itertools import islice

from blackjack.codec import JsonObject
from blackjack.errors import UsageError
from blackjack.saves.store import Store
from blackjack.view import HISTORY_COLUMNS

STDOUT, _STDERR = 1, 2

LAST_ROAD_COLUMNS = ("sleeve", "streak", "spent_cents", "leftover_cents")
# A player can walk from game to game, so the table's CSV has the columns of them all.
TABLE_COLUMNS = (
    *("game", "round", *HISTORY_COLUMNS, "seat"),
    *("dealt", "held"),  # video poker
    *("payoff", "moves", "view"),  # hold'em, and a user's own game
    *("hand", "button"),  # the match
    *("stop", "try", "target_cents", "charms", "tricks", "bonuses", *LAST_ROAD_COLUMNS),  # the road
)

_SPREADSHEETS = (".xlsx", ".xls", ".ods")
_LINES_IN_A_WRITE = 500
_BYTES_IN_A_READY_PIPE = 512  # POSIX promises room for this many in a pipe that is ready to be written to
_LAST_WAIT_SECONDS = 5.0  # for the reader of a pipe to take some more, once the game is over


def open_history(path: str, columns: Sequence[str], ascii_names: bool, stdout_use: str) -> History:
    """Open a history. ``stdout_use`` names whatever needs the standard output for itself. Raises UsageError."""
    if stdout_use and output_named(path) == STDOUT:
        raise UsageError(f"--history: the standard output is taken by {stdout_use}; give a file or a named pipe")
    try:
        return History(path, columns, ascii_names)
    except OSError as error:
        raise UsageError(cannot_write(path, error)) from error


def cannot_write(path: str, error: OSError) -> str:
    return f"--history: cannot write to {path!r}: {error.strerror}"


def output_named(path: str) -> int | None:
    """The descriptor of stdout or stderr, if the path leads to where that goes. ``-`` stands for STDOUT."""
    if path == "-":
        return STDOUT
    for descriptor in (STDOUT, _STDERR):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)) and not os.path.samefile(path, os.devnull):
                return descriptor
    return None


class History:
    """An open history. It is CSV with these ``columns`` if its name says so. Raises UsageError or OSError.

    A pipe or a device is held open, so that its reader waits for every round. A file is opened for each addition, so
    that an editor may replace it meanwhile. ``ascii_names`` says that every seat's name is known to be ASCII.
    """

    def __init__(self, path: str, columns: Sequence[str], ascii_names: bool) -> None:
        self.path = path
        self._columns = columns if path.lower().endswith(".csv") else ()
        self._header = _csv_header(columns, ascii_names) if self._columns else b""
        self._rounds = 0
        self._is_new = not os.path.lexists(path)
        self._stream: FileIO | None = None
        self._waits = True
        self._unsent = bytearray(self._header)  # what the stream has yet to take
        if (descriptor := output_named(path)) is not None:
            self._stream = FileIO(os.dup(descriptor), "a")  # opened anew, it would write over the other output
        elif self._is_new or os.path.isfile(path):
            if reason := self._file_refusal():
                raise UsageError(f"--history: {path!r} {reason}")
        else:
            self._stream = FileIO(path, "a")

    @property
    def is_file(self) -> bool:
        return self._stream is None

    def never_wait(self) -> None:
        """From now on, what a full pipe cannot take is kept for later, so that its reader cannot hold up the game."""
        self._waits = sys.platform == "win32"  # where a pipe cannot be asked whether it has room

    def add(self, lines: Iterable[JsonObject]) -> None:
        """A file gets all of the lines or none. Raises OSError."""
        if self._stream:
            for piece in self._encoded(iter(lines)):
                self._unsent += piece
                self._send(self._stream)
        else:
            self._append(self._encoded(iter(lines)))

    def finish(self) -> bool:
        """Send what was kept for later. False if the reader has stopped taking it."""
        with suppress(OSError):
            while self._stream and self._unsent and select.select([], [self._stream], [], _LAST_WAIT_SECONDS)[1]:
                self._send(self._stream)
        return self.is_file or not self._unsent

    def __enter__(self) -> History:
        return self

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        """A command that fails before its first round leaves no new file behind."""
        with suppress(OSError):
            if self._stream:
                self._stream.close()
            elif failure and self._is_new and not os.path.getsize(self.path):
                os.remove(self.path)

    def _file_refusal(self) -> str | None:
        """Why rounds would spoil the file, in words that follow its name; None if they would not."""
        real_path = os.path.normcase(os.path.realpath(self.path)) + "."  # so that save.json.lock is refused too
        if any(real_path.startswith(os.path.normcase(Store(name).path) + ".") for name in ("save", "training")):
            return "is where the game saves; give another file"
        if self.path.lower().endswith(_SPREADSHEETS):
            return "is a spreadsheet's own kind of file; give a name that ends in .csv"
        with open(self.path, "a+", encoding="utf-8-sig", errors="replace") as file:
            file.seek(0)
            start = file.read(100_000).lstrip()
        first_line = start.partition("\n")[0]
        if start and self._columns and first_line.replace('"', "").split(",") != list(self._columns):
            return "has other columns; give a new file"
        if start and not self._columns and not _is_a_round(first_line):
            return "holds something other than rounds; give a new file"
        return None

    def _encoded(self, lines: Iterator[JsonObject]) -> Iterator[bytes]:
        while some := list(islice(lines, _LINES_IN_A_WRITE)):
            if self._columns:
                numbered = [{"round": self._rounds + number, **line} for number, line in enumerate(some, 1)]
                yield csv_rows(self._columns, numbered)
            else:
                yield "".join(json.dumps(line) + os.linesep for line in some).encode()
            self._rounds += len(some)

    def _send(self, stream: FileIO) -> None:
        while self._unsent and (self._waits or select.select([], [stream], [], 0)[1]):
            del self._unsent[: stream.write(self._unsent if self._waits else self._unsent[:_BYTES_IN_A_READY_PIPE])]

    def _append(self, pieces: Iterable[bytes]) -> None:
        with open(self.path, "a+b") as file:
            size = file.tell()
            file.seek(max(size - 1, 0))
            last_byte = file.read()
        try:
            with open(self.path, "ab") as file:
                if not size:
                    file.write(self._header)
                elif last_byte != b"\n":
                    file.write(os.linesep.encode())
                file.writelines(pieces)
        except OSError:
            os.truncate(self.path, size)
            raise


def _is_a_round(line: str) -> bool:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        return False
    return isinstance(entry, dict) and "game" in entry and ("seats" in entry or "payoffs" in entry)


# CSV, in which each line of the history becomes a flat row for each player

_FORMULA_STARTS = ("=", "+", "-", "@")
_BETWEEN_HANDS = " | "


def _csv_header(columns: Sequence[str], ascii_names: bool) -> bytes:
    """Excel needs a byte order mark to read UTF-8. Some other readers trip on it, so it comes only if it may matter."""
    mark = b"" if ascii_names else codecs.BOM_UTF8
    return mark + ",".join(columns).encode() + b"\r\n"


def csv_rows(columns: Sequence[str], lines: Iterable[JsonObject]) -> bytes:
    """Text is in quotes, and numbers are not. A column that the game does not have is left empty."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    flat_rows = (row for line in lines for row in _flat_rows(line))
    writer.writerows([_cell(row.get(column, "")) for column in columns] for row in flat_rows)
    return text.getvalue().encode(errors="backslashreplace")


def _flat_rows(line: JsonObject) -> Iterator[JsonObject]:
    """A simulation's ``bot`` is the first seat's bot, or else a list with the bot of each seat."""
    if "payoffs" in line:  # a one-class game, whose moves and views may hold any text, and so are written as JSON
        for number, (name, payoff, view) in enumerate(zip(line["bots"], line["payoffs"], line["views"], strict=True)):
            as_json = {"moves": json.dumps(line["moves"]), "view": json.dumps(view)}
            yield {**line, **as_json, "bot": name, "name": name, "seat": number, "payoff": payoff}
        return
    named = line.get("bot", [""] * len(line["seats"]))
    bots = [named] if isinstance(named, str) else named
    for number, (bot, seat) in enumerate(zip(bots, line["seats"], strict=False)):
        hands = seat["hands"]
        cells = {
            field: _BETWEEN_HANDS.join([_words(hand[field]) for hand in hands if field in hand])
            for field in ("dealt", "held", "cards", "outcome")
        }
        totals = {"hands": len(hands), "bet_cents": sum(hand["bet_cents"] for hand in hands)}
        yield {**line, **seat, **cells, **totals, "bot": bot, "seat": number}


def _words(value: object) -> str:
    """A list's items with spaces between them, and an object's values as in ``name:500``."""
    if isinstance(value, list):
        return " ".join(map(_words, value))
    return ":".join(map(str, value.values())) if isinstance(value, dict) else str(value)


def _cell(value: object) -> float | str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if isinstance(value, int | float):
        return value
    text = _words(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) or text[:1].isspace() else text
