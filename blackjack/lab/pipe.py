"""Another program, spoken to a line at a time. It has neither keyboard nor screen, and never outlives us."""

from __future__ import annotations

import codecs
import os
import select
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from blackjack.lab.command import users_path
from blackjack.lab.process_group import ProcessGroup

ANSWER_SECONDS = 10.0
LONGEST_LINE = 4096
_STDERR_KEPT = 1500  # characters
_EXIT_SECONDS = 1.0  # how long a program that has closed its output may take to exit
_SAVING_SECONDS = 10.0  # how long one may take after the end of its input
# The commands that have once outstayed that time. They are not given it again, as a simulation restarts them often.
_never_exit: set[str] = set()

if sys.platform == "win32":
    _NO_WINDOW = subprocess.CREATE_NO_WINDOW
else:
    _NO_WINDOW = 0


class PipeError(Exception):
    """What the program did wrong, as the end of a sentence about it."""


class NoAnswer(PipeError):
    """The time for an answer ran out."""


class Pipe:
    """``kill`` may be called from any thread, and ends a wait. Raises OSError if the program cannot be started.

    With ``show_stderr``, what the program writes to its stderr is copied to ours.
    """

    def __init__(self, command: Sequence[str], env: Mapping[str, str], show_stderr: bool) -> None:
        pipe, self._started = subprocess.PIPE, False
        start = partial(subprocess.Popen, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        self._process = start(command, cwd=users_path(os.curdir), env=env, creationflags=_NO_WINDOW)
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._started = True
        self._input, self._output = self._process.stdin.fileno(), self._process.stdout.fileno()
        self._unread = b""
        self.stderr_tail = ""
        self._show_stderr = show_stderr
        self._late = self._killed = False
        self._group = ProcessGroup(self._process.pid)
        if sys.platform != "win32":
            os.set_blocking(self._input, False)
        self._listener = threading.Thread(target=self._listen, args=(self._process.stderr.fileno(),), daemon=True)
        self._listener.start()

    def exchange(self, lines: str, answered: bool = True) -> str:
        """Send any number of whole lines. If they are to be ``answered``, wait for one back. Raises PipeError."""
        deadline, data = time.monotonic() + ANSWER_SECONDS, lines.encode()
        alarm = None
        if sys.platform == "win32":  # where pipes cannot be waited on with a limit
            alarm = threading.Timer(ANSWER_SECONDS, self._give_up)
            alarm.start()
        try:
            self._write(data, deadline)
            return self._read_line(deadline) if answered else ""
        finally:
            if alarm:
                alarm.cancel()

    def kill(self) -> None:
        if not self._killed:
            self._killed = True
            self._group.kill()
            self._process.kill()

    def close(self, last_lines: str = "", politely: bool = False) -> None:
        """End it and all that it started. If ``politely``, it first has time to finish by itself."""
        try:
            if politely and self._process.stdin and not self._killed:
                with suppress(OSError):
                    os.write(self._input, last_lines.encode())
                self._process.stdin.close()
                self._wait_for_exit()
        finally:
            self.kill()
            self._process.wait()
            self._listener.join(_EXIT_SECONDS)

    def __del__(self) -> None:
        # Not in close(), as another thread may then still be reading.
        for stream in (self._process.stdin, self._process.stdout, self._process.stderr) if self._started else ():
            if stream:
                stream.close()

    def _wait_for_exit(self) -> None:
        """Its stderr may close long before it exits, or be kept open by a program that it has started."""
        command = str(self._process.args)
        self._listener.join(_EXIT_SECONDS)
        try:
            self._process.wait(0 if command in _never_exit else _SAVING_SECONDS)
        except subprocess.TimeoutExpired:
            _never_exit.add(command)

    def _write(self, data: bytes, deadline: float) -> None:
        while data:
            try:
                data = data[os.write(self._input, data) :]
            except BlockingIOError:
                if not _wait_until_ready(self._input, deadline, writing=True):
                    raise PipeError(f"did not read its input for {ANSWER_SECONDS:.0f} s") from None
            except OSError:
                raise self._ended() from None

    def _read_line(self, deadline: float) -> str:
        while b"\n" not in self._unread[: LONGEST_LINE + 1]:
            if len(self._unread) > LONGEST_LINE:
                raise PipeError(f"wrote a line of more than {LONGEST_LINE:,} bytes")
            if not _wait_until_ready(self._output, deadline, writing=False):
                self._give_up()
            data = b"" if self._late else os.read(self._output, LONGEST_LINE)
            if not data:
                raise self._ended()
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def _give_up(self) -> None:
        self._late = True
        self.kill()

    def _ended(self) -> PipeError:
        if self._late:
            return NoAnswer(f"took more than {ANSWER_SECONDS:.0f} s over an answer")
        try:
            return PipeError(f"exited with status {self._process.wait(_EXIT_SECONDS)}")
        except subprocess.TimeoutExpired:
            return PipeError("closed its input or output")

    def _listen(self, stream: int) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with suppress(OSError):
            while data := os.read(stream, 65536):
                text = decoder.decode(data)
                self.stderr_tail = (self.stderr_tail + text)[-_STDERR_KEPT:]
                if self._show_stderr:
                    with suppress(OSError):  # the program must not be left blocked if our own stderr is closed
                        print(text, end="", file=sys.stderr, flush=True)


def _wait_until_ready(file: int, deadline: float, writing: bool) -> bool:
    """False if the deadline came first. ``select`` would not do, as it refuses a file numbered 1,024 or more."""
    if sys.platform == "win32":
        return True  # there the read or write itself waits, and a timer ends the program
    else:
        poll = select.poll()
        poll.register(file, select.POLLOUT if writing else select.POLLIN)
        return bool(poll.poll(1000 * max(deadline - time.monotonic(), 0)))
