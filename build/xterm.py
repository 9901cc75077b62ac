"""The game in a real terminal, on a screen that nobody sees, for the scripts that take its picture.

On Debian it needs the packages xvfb, xterm, xdotool and fonts-dejavu-core.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from environment import ROOT


@contextmanager
def running(*command: str, **options: object) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Window:
    def __init__(self, env: dict[str, str]) -> None:
        self.env = env
        self.id = self.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm")

    def run(self, *command: str) -> str:
        """Run a program on this window's screen. It may time out, as no window opens if the game refuses to start."""
        return subprocess.check_output(command, env=self.env, text=True, timeout=120).strip()

    def press(self, keys: Sequence[str]) -> None:
        """The keys are named as xdotool names them."""
        if keys:
            self.run("xdotool", "windowfocus", self.id, "key", "--delay", "100", *keys)


@contextmanager
def open_game(
    arguments: Sequence[str], size: str = "80x24", points: str = "12", term: str = "xterm-256color", light: bool = False
) -> Iterator[Window]:
    """Start the game from source, with no save, and wait for its first screen."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp"]
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # the game may still save as its window closes
    with running(*server, stdout=subprocess.PIPE) as screen, folder as home:
        display = ":" + screen.stdout.readline().decode().strip()
        env = os.environ | {"DISPLAY": display, "LANG": "C.UTF-8", "BLACKJACK_HOME": home}
        colours = ["-bg", "white", "-fg", "black"] if light else ["-bg", "black", "-fg", "gray90"]
        look = ["-fa", "DejaVu Sans Mono", "-fs", points, "-geometry", size, "-tn", term, *colours]
        game = [sys.executable, "-m", "blackjack", *arguments]
        with running("xterm", *look, "-b", "0", "-bw", "0", "-e", *game, cwd=ROOT, env=env):
            window = Window(env)
            time.sleep(1)
            yield window
