"""Another program, spoken to a line at a time. It has neither keyboard nor screen, and never outlives us."""

from __future__ import annotations

import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

PATIENCE = 10.0  # seconds for an answer
LONGEST_LINE = 4096
_TAIL = 1500  # bytes of stderr to keep
_GRACE = 1.0  # seconds to wait for what must follow at once


class PipeError(Exception):
    """What the program did wrong, as the end of a sentence about it."""


class Pipe:
    """``kill`` may be called from any thread, and ends a wait. Raises OSError if the program cannot be started."""

    def __init__(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
        pipe, self._started = subprocess.PIPE, False
        self._process = subprocess.Popen(
            command, 0, stdin=pipe, stdout=pipe, stderr=pipe, env=env, start_new_session=True, creationflags=_APART
        )
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._started = True
        self._input, self._output = self._process.stdin.fileno(), self._process.stdout.fileno()
        self._unread = self._errors = b""
        self._late = self._killed = False
        self._tether = _Tether(self._process.pid)
        if sys.platform != "win32":
            os.set_blocking(self._input, False)
        self._listener = threading.Thread(target=self._listen, args=(self._process.stderr.fileno(),), daemon=True)
        self._listener.start()

    @property
    def errors(self) -> str:
        """The end of what it wrote to stderr."""
        return self._errors.decode(errors="replace")

    def ask(self, line: str, answered: bool = True) -> str:
        """Send a line, and if it is to be ``answered``, wait for one back. Raises PipeError."""
        deadline, data = time.monotonic() + PATIENCE, line.encode() + b"\n"
        alarm = None
        if sys.platform == "win32":  # where pipes cannot be waited on with a limit
            alarm = threading.Timer(PATIENCE, self._give_up)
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
            self._tether.cut()
            self._process.kill()

    def close(self, last_words: str = "", grace: float = 0.0) -> None:
        """End it and all that it started, after so many seconds of ``grace`` in which it may finish by itself."""
        try:
            if grace and self._process.stdin and not self._killed:
                with suppress(OSError):
                    os.write(self._input, last_words.encode())
                self._process.stdin.close()
                self._listener.join(grace)
        finally:
            self.kill()
            self._process.wait()
            self._listener.join(_GRACE)

    def __del__(self) -> None:
        # Not in close(), as another thread may then still be reading.
        for stream in (self._process.stdin, self._process.stdout, self._process.stderr) if self._started else ():
            if stream:
                stream.close()

    def _write(self, data: bytes, deadline: float) -> None:
        while data:
            try:
                data = data[os.write(self._input, data) :]
            except BlockingIOError:
                if not select.select([], [self._input], [], max(deadline - time.monotonic(), 0))[1]:
                    raise PipeError(f"did not read its input for {PATIENCE:.0f} s") from None
            except OSError:
                raise self._ended() from None

    def _read_line(self, deadline: float) -> str:
        while b"\n" not in self._unread[: LONGEST_LINE + 1]:
            if len(self._unread) > LONGEST_LINE:
                raise PipeError(f"wrote a line of more than {LONGEST_LINE:,} bytes")
            left = max(deadline - time.monotonic(), 0)
            if sys.platform != "win32" and not select.select([self._output], [], [], left)[0]:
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
            return PipeError(f"took more than {PATIENCE:.0f} s over an answer")
        try:
            return PipeError(f"exited with status {self._process.wait(_GRACE)}")
        except subprocess.TimeoutExpired:
            return PipeError("closed its input or output")

    def _listen(self, stream: int) -> None:
        with suppress(OSError):
            while data := os.read(stream, 65536):
                self._errors = (self._errors + data)[-_TAIL:]


if sys.platform == "win32":
    import ctypes

    _APART = subprocess.CREATE_NO_WINDOW

    class _Tether:
        """A job object, whose processes Windows ends when its last handle closes."""

        def __init__(self, pid: int) -> None:
            self._system = system = ctypes.WinDLL("kernel32")
            system.CreateJobObjectW.restype = system.OpenProcess.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * (36 if sys.maxsize > 1 << 32 else 28))()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
            limits[4] = 0x2000  # LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            system.SetInformationJobObject(self._job, 9, limits, ctypes.sizeof(limits))
            process = ctypes.c_void_p(system.OpenProcess(0x101, False, pid))  # PROCESS_SET_QUOTA | PROCESS_TERMINATE
            system.AssignProcessToJobObject(self._job, process)
            system.CloseHandle(process)

        def cut(self) -> None:
            self._system.CloseHandle(self._job)

else:
    _APART = 0

    class _Tether:
        """A shell that waits for its input to close, as it does even if we are killed, and then ends the group."""

        def __init__(self, pid: int) -> None:
            self._group, self._shell = pid, None
            with suppress(OSError):  # a bare chroot has no shell
                command = ["/bin/sh", "-c", f"exec >&- 2>&-; read _; kill -s KILL -- -{pid}"]
                self._shell = subprocess.Popen(command, stdin=subprocess.PIPE, env={}, start_new_session=True)

        def cut(self) -> None:
            with suppress(OSError):
                os.killpg(self._group, signal.SIGKILL)
            if self._shell:
                self._shell.kill()
                self._shell.communicate()
