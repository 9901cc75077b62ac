"""Photograph the game in a real terminal. With no arguments it makes docs/table.png again.

It needs ImageMagick, and what xterm.py needs. For docs/road.png, give it these arguments:

    --out docs/road.png --keys "space space h h" --
    road --seed 11 --charms sevens,rose,rose,banana --cards "7H 9S 5D 8D 4H 2D"
"""

from __future__ import annotations

import argparse
import os
import time

from environment import ROOT
from xterm import open_game

TABLE_GAME = ["--seed", "3", "--cards", "10 9 10 8  AS 9S KH 8D"]
TABLE_KEYS = "space s 5 0 0 space"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", default=ROOT / "docs/table.png")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--points", default="12", help="the size of the font")
    parser.add_argument("--term", default="xterm-256color")
    parser.add_argument("--light", action="store_true", help="a terminal with a white ground")
    parser.add_argument("--keys", default=TABLE_KEYS, help="as xdotool names them")
    parser.add_argument("game", nargs="*", default=TABLE_GAME, help="the game's own arguments, after --")
    args = parser.parse_args()
    with open_game([*args.game, "--speed", "instant"], args.size, args.points, args.term, args.light) as window:
        window.press(args.keys.split())
        time.sleep(0.8)
        window.run("import", "-window", window.id, "+dither", "-colors", "128", "-strip", f"PNG8:{args.out}")
    print(f"{args.out}: {os.path.getsize(args.out):,} bytes")


if __name__ == "__main__":
    main()
