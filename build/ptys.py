"""A program on a pseudo-terminal, with the standard library alone, for the smoke test and the benchmarks."""

from __future__ import annotations

import fcntl
import os
import pty
import re
import select
import signal
import struct
import termios
import time
from collections.abc import Sequence

_ESCAPE = re.compile(rb"\x1b(\[[0-?]*[ -/]*[@-~]|[()].|.)|[\x0e\x0f ]")


class Session:
    """A terminal. It does not emulate a screen: it looks for text in the output, ignoring spaces."""

    def __init__(self, command: Sequence[str], env: dict[str, str], size: tuple[int, int] = (80, 24)) -> None:
        self.output = b""
        self.started = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if not self.pid:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
            try:
                os.execvpe(command[0], list(command), env)
            finally:
                os._exit(127)

    def _read(self, timeout: float) -> bool:
        try:
            data = os.read(self.fd, 65536) if select.select([self.fd], [], [], timeout)[0] else b""
        except OSError:
            data = b""
        self.output += data
        return bool(data)

    def send(self, keys: str) -> None:
        self.output = b""
        os.write(self.fd, keys.encode())

    def expect(self, text: str, timeout: float = 30) -> None:
        while text.replace(" ", "").encode() not in _ESCAPE.sub(b"", self.output):
            if not self._read(timeout):
                os.kill(self.pid, signal.SIGKILL)
                raise SystemExit(f"never saw {text!r}; the last output was {self.output[-1500:]!r}")

    def settle(self, quiet: float) -> float:
        """Read until nothing comes for so many seconds, and return when the last output came."""
        last = time.perf_counter()
        while self._read(quiet):
            last = time.perf_counter()
        return last

    def finish(self) -> int:
        """Wait for the program to end, and return its status."""
        while self._read(30):
            pass
        os.close(self.fd)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
