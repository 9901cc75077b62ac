"""Play dist/blackjack, or with --pyz dist/blackjack.pyz: on a pty where there is one, and in line mode."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile

from environment import EXECUTABLE, PYZ, ROOT

HAND = ["--cards", "10 9 10 8"]
RESULT = "You leave with $2,100."
PYTHON_BOT = """import importlib.metadata, inspect, logging.handlers, pdb, urllib.error
class Reader:
    def play(self, view):
        assert inspect.getmodule(inspect.currentframe().f_back)
        return "stand"
"""
PROGRAM = """import json, sys
for line in sys.stdin:
    if ask := json.loads(line).get("ask"):
        print({"bet": 100, "insure": "no", "play": "stand"}[ask], flush=True)
"""


def play_on_pty(command: list[str], env: dict[str, str]) -> None:
    from ptys import Session

    game = Session([*command, *HAND, "--speed", "instant"], env)
    game.expect("Press Space to deal")
    game.send(" ")
    game.expect("HARD 20")
    game.send("s")
    game.expect("+$100")
    game.send("o")  # so that the game is left while a second thread works out the house edge
    game.expect("house edge")
    game.send("q")
    game.expect(RESULT)
    if status := game.finish():
        sys.exit(f"the game ended with status {status}")
    print("played a hand on a pty")


def expect_output(command: list[str], env: dict[str, str], typed: str, wanted: str) -> str:
    done = subprocess.run(command, input=typed, env=env, capture_output=True, text=True, timeout=120)
    if done.returncode or wanted not in done.stdout:
        sys.exit(f"{command} gave status {done.returncode} and:\n{done.stdout}{done.stderr}")
    return done.stdout


def try_own_game(command: list[str], env: dict[str, str], folder: str) -> None:
    for name, wanted in (("bot", "class Mine"), ("bot.js", "JSON.parse"), ("learner", "class Learner")):
        expect_output([*command, "example", name], env, "", wanted)
    with open(kuhn := os.path.join(folder, "kuhn.py"), "w") as file:
        file.write(expect_output([*command, "example", "kuhn"], env, "", "class Nash"))
    game, bot = f"{kuhn}:Kuhn", f"{kuhn}:Nash"
    expect_output([*command, "play", game, "--bots", bot, "--cards", "JS KS"], env, "bet\n", "You -2, Nash +2")
    expect_output([*command, "simulate", "--game", game, "--bot", bot, "--rounds", "2000"], env, "", "beats random")
    expect_output([*command, "holdem", "--seed", "1"], env, "call\n" * 200, "after 20 hands")


def try_commands(command: list[str], env: dict[str, str], python: str = sys.executable) -> None:
    expect_output([*command, *HAND], env, "\ns\n", RESULT)
    print("played a hand in line mode")
    expect_output([*command, "poker", "--cards", "AS AH 2C 3D 9S 4C 4D 8H"], env, "\n1 2\n", "Two pair pays $200")
    expect_output([*command, "odds", "10", "6", "--vs", "10", "--json"], env, "", '"best": "surrender"')
    expect_output([*command, "bets", "--bank", "9000", "--decks", "1", "--max-hands", "1"], env, "", "--check-bets")
    sheet = ["chart", "--html", "--indices", "--decks", "1", "--max-hands", "1"]
    expect_output([*command, *sheet], env, "", "insurance")
    expect_output([*command, "watch", "--bot", "shark", "--game", "match", "--seed", "1"], env, "", "Final standings")
    expect_output([*command, "match", "--seed", "1"], env, "\nn\ns\ns\n" * 30, "Final standings")
    expect_output([*command, "daily", "--date", "2026-12-24"], env, "\nn\ns\ns\n" * 30, "Final standings")
    a_lost_hand = ["road", "--seed", "1", "--cards", "2 10 8 10"]
    expect_output([*command, *a_lost_hand], env, "t\n1\n\nt\nswap\nstand\nfold\nno\n", "stopped you")
    bots = ["--bot", "dealer", "--bot", f"{ROOT / 'blackjack/examples/mine.py'}:Mine", "--rounds", "2000"]
    expect_output([*command, "simulate", *bots, "--jobs", "2", "--json"], env, "", '"rounds": 2000')
    with tempfile.TemporaryDirectory() as folder:
        with open(bot := os.path.join(folder, "reader.py"), "w") as file:
            file.write(PYTHON_BOT)
        expect_output([*command, "simulate", "--bot", f"{bot}:Reader", "--rounds", "20"], env, "", "20 rounds")
        seated = ["--bots", f"{bot}:Reader", "--cards", "10 10 9 10 2 8"]
        expect_output([*command, *seated], env, "\ns\n", "Reader stands on 12.\nDealer turns")
        with open(script := os.path.join(folder, "stand.py"), "w") as file:
            file.write(PROGRAM)
        program = f'exec:"{python}" "{script}"'
        expect_output([*command, "simulate", "--bot", program, "--rounds", "400", "--json"], env, "", '"rounds": 400')
        try_own_game(command, env, folder)
        expect_output([*command, "--bots", program, "--cards", "10 10 9 10 2 8"], env, "\ns\n", "stands on 12.\nDealer")
    print("played the other games, asked the coach, and ran a user's game and bots, in Python, over a pipe and seated")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyz", action="store_true", help="play the zip file, with the Python that runs this script")
    command = [sys.executable, str(PYZ)] if parser.parse_args().pyz else [str(EXECUTABLE)]
    os.chdir(tempfile.gettempdir())  # away from the source, which must not be needed
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"BLACKJACK_HOME": home, "XDG_CACHE_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        if os.name != "nt":
            play_on_pty(command, env)
        try_commands(command, env)


if __name__ == "__main__":
    main()
