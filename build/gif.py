"""Record the README's moving picture, docs/game.gif, from the game in a real terminal.

It needs ffmpeg, and what xterm.py needs. No card is stacked: the seed was chosen because it deals two good hands.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from environment import ROOT, run
from xterm import open_game, running

GIF = ROOT / "docs/game.gif"
MOST_BYTES = 1_000_000
SEED = "16366"

# Each key, and the seconds for which to watch what it does.
SCRIPT = [
    ("", 1.8),  # the opening screen
    ("space", 2.2),  # 11 against a low card
    ("d", 4.0),  # a double, which wins
    ("g", 1.8),  # the list of games
    ("space", 2.2),  # the road's first dealer, and three charms
    ("3", 1.2),
    ("space", 0.8),
    ("space", 2.0),
    ("h", 1.4),
    ("h", 2.6),  # a bust
    ("w", 2.2),  # the ace from the sleeve saves it, and the charm lights up
    ("s", 5.0),  # the win is counted up
]

# Frames that repeat are dropped, and the rest share one palette, so that each holds only what has changed.
TO_GIF = "mpdecimate=hi=1:lo=1,split[a][b];[a]palettegen=max_colors=128[colours];[b][colours]paletteuse=dither=none"
FFMPEG = ["ffmpeg", "-y", "-loglevel", "error"]


def record(video: Path) -> None:
    with open_game(["--seed", SEED]) as window:
        source = ["-f", "x11grab", "-framerate", "20", "-draw_mouse", "0", "-window_id", window.id]
        command = [*FFMPEG, *source, "-i", window.env["DISPLAY"], "-codec:v", "qtrle", str(video)]  # lossless
        with running(*command, stdin=subprocess.PIPE) as recorder:
            for key, seconds in SCRIPT:
                window.press(key.split())
                time.sleep(seconds)
            recorder.communicate(b"q")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        record(video := Path(folder, "game.mov"))
        run(*FFMPEG, "-i", video, "-filter_complex", TO_GIF, "-fps_mode", "vfr", "-final_delay", "250", GIF)
    print(f"{GIF.relative_to(ROOT)}: {GIF.stat().st_size:,} bytes")
    if GIF.stat().st_size >= MOST_BYTES:
        sys.exit("that is too large for the top of a README; shorten the script")


if __name__ == "__main__":
    main()
