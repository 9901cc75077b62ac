"""Photograph the game in a real terminal. With no arguments it makes the README's picture again.

On Debian it needs the packages xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from environment import ROOT

README_GAME = ["--seed", "3", "--cards", "10 9 10 8  AS 9S KH 8D"]
README_KEYS = "space s 5 0 0 space"


@contextmanager
def running(*command: str, **options: object) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", default=ROOT / "docs/table.png")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--points", default="12", help="the size of the font")
    parser.add_argument("--term", default="xterm-256color")
    parser.add_argument("--light", action="store_true", help="a terminal with a white ground")
    parser.add_argument("--keys", default=README_KEYS, help="as xdotool names them")
    parser.add_argument("game", nargs="*", default=README_GAME, help="the game's own arguments, after --")
    args = parser.parse_args()
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp"]
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # the game may still save as its window closes
    with running(*server, stdout=subprocess.PIPE) as screen, folder as home:
        display = ":" + screen.stdout.readline().decode().strip()
        env = os.environ | {"DISPLAY": display, "LANG": "C.UTF-8", "BLACKJACK_HOME": home}
        colours = ["-bg", "white", "-fg", "black"] if args.light else ["-bg", "black", "-fg", "gray90"]
        look = ["-fa", "DejaVu Sans Mono", "-fs", args.points, "-geometry", args.size, "-tn", args.term, *colours]
        game = [sys.executable, "-m", "blackjack", *args.game, "--speed", "instant"]
        with running("xterm", *look, "-b", "0", "-bw", "0", "-e", *game, cwd=ROOT, env=env):

            def tool(*command: str) -> str:
                # If the game refuses its arguments, its window never opens.
                return subprocess.check_output(command, env=env, text=True, timeout=120).strip()

            window = tool("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm")
            time.sleep(1)
            tool(
                "xdotool", "windowfocus", window, *(["key", "--delay", "100", *args.keys.split()] if args.keys else [])
            )
            time.sleep(0.8)
            tool("import", "-window", window, "+dither", "-colors", "128", "-strip", f"PNG8:{args.out}")
    print(f"{args.out}: {os.path.getsize(args.out):,} bytes")


if __name__ == "__main__":
    main()
