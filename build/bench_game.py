"""The curses game, measured from outside through a pty."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import median, quantiles

from environment import EXECUTABLE, ROOT, WORK
from ptys import Session

from blackjack.game import YES, bet_move
from blackjack.games.quest.mode import Quest
from blackjack.saves.profile import LaunchOptions, Profile, Saved, load_save, save_file

Row = tuple[str, str, str]

SOURCE = [sys.executable, "-m", "blackjack"]
RELEASE = "f87b40d"  # 1.2.0


def start(command: list[str], size: tuple[int, int] = (80, 24), speed: str = "instant") -> Session:
    game = Session([*command, "--speed", speed], os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}, size)
    game.expect("quit")  # on the last row
    return game


def launch(command: list[str]) -> float:
    game = start(command)
    elapsed = time.perf_counter() - game.started
    game.send("q")
    game.finish()
    return elapsed


def family(pid: int) -> list[Path]:
    """The game's processes: the executable is a launcher and its child."""
    statuses = {folder: (folder / "status") for folder in Path("/proc").glob("[0-9]*")}
    children = [
        folder for folder, status in statuses.items() if status.exists() and f"PPid:\t{pid}\n" in status.read_text()
    ]
    return [Path(f"/proc/{pid}"), *children]


def total(pid: int, pattern: str) -> int:
    return sum(int(n) for folder in family(pid) for n in re.findall(pattern, (folder / "status").read_text()))


def key_times(game: Session, keys: str = "5" + " nhns" * 80) -> list[float]:
    """The milliseconds from each key to the last byte of its frame. N declines insurance, or a hit on 19 or 20."""
    times = []
    for key in keys:
        game.send(key)
        sent = time.perf_counter()
        finished = game.settle(0.04)
        if game.output:
            times.append(1000 * (finished - sent))
    return times


def playing(name: str, command: list[str], size: tuple[int, int]) -> Iterator[Row]:
    game = start([*command, "--new"], size)
    name = "{}, {}x{}".format(name, *size)
    times = key_times(game)
    yield (
        f"key to frame, saving, {name}",
        f"{median(times):.1f} ms; 95% within {quantiles(times, n=20)[-1]:.1f}",
        "10 ms" if size == (80, 24) else "25 ms",
    )
    game.settle(1)
    switches = total(game.pid, r"ctxt_switches:\s*(\d+)")
    time.sleep(3)
    switches = total(game.pid, r"ctxt_switches:\s*(\d+)") - switches
    yield f"wake-ups in 3 s of waiting, {name}", str(switches), "0"
    kilobytes = total(game.pid, r"VmHWM:\s*(\d+)")
    yield f"peak memory, {name}", f"{kilobytes / 1024:.0f} MB", "40 MB"
    game.send("q")
    game.finish()


def everywhere() -> Iterator[Row]:
    """Time the keys in each game and in the list of games, leaving out the first five, which load code."""
    places = {
        "the table": (["--new", "--bots", "none"], " nhns" * 50),
        "four bots": (["--new", "--bots", "basic,random,counter,dealer"], " nhns" * 50),
        "the road": (["road", "--new"], " hnwnsx" * 35),  # N declines a risky hit or swap, and X drops a charm
        "a match": (["match", "--new"], "25 nss" * 42),
        "the list of games": (["--new", "--bots", "none"], "g123456g" * 20),
    }
    for name, (flags, keys) in places.items():
        figures = []
        for size in ((80, 24), (160, 48)):
            game = start([*SOURCE, *flags], size)
            time.sleep(3)  # the player looks at the first screen
            times = key_times(game, keys)[5:]
            figures.append(f"{median(times):.1f}, {quantiles(times, n=20)[-1]:.1f} ms")
            game.send("q")
            game.finish()
        yield f"key at 80x24; 160x48, median and 95%: {name}", "; ".join(figures), "10 ms"


def one_round(command: list[str], cards: str, keys: str, *flags: str) -> tuple[float, int]:
    """The seconds of animation in a round at the default speed, and the bytes that it sends."""
    game, seconds, sent = start([*command, "--cards", cards, *flags], speed="normal"), 0.0, 0
    for key in keys:
        game.send(key)
        begun = time.perf_counter()
        seconds += game.settle(0.9) - begun
        sent += len(game.output)
    game.send("q")
    game.finish()
    return seconds, sent


def pace(command: list[str]) -> Iterator[Row]:
    alone = one_round(command, "10 9 10 5 4", " s")
    # Each bot draws three cards to a small hand, for which the chart has first to be worked out.
    company = one_round(command, "10 2 3 2 9 10 3 4 4 5 " + "2 4 6 " * 3 + "4", " s", "--bots", "basic,counter,dealer")
    natural = one_round(command, "A 9 K 8", " ")
    yield "a round alone, at the default speed", f"{alone[0]:.1f} s", ""
    yield "what three bots add to it", f"{company[0] - alone[0]:.1f} s", "2 s"
    for name, (_, sent) in (("alone", alone), ("with three bots", company), ("with a celebration", natural)):
        yield f"output of a round at 80x24, {name}", f"{sent / 1000:.1f} kB", "20 kB"


def saving() -> Iterator[Row]:
    profile, played = Profile(Saved(), LaunchOptions(seed=1)), 0
    quest = Quest(profile)
    quest.enter()
    with closing(save_file()) as file:
        file.open(load_save)
        for rounds in (1_000, 100_000):
            while played < rounds:
                play_a_round(quest)
                played += 1
            times = []
            for _ in range(200):
                begun = time.perf_counter()
                file.write(profile.dump())
                times.append(1000 * (time.perf_counter() - begun))
            size = os.path.getsize(file.path)
            yield f"save after {rounds:,} rounds", f"{median(times):.2f} ms, {size:,} bytes", "flat"


def play_a_round(quest: Quest) -> None:
    if quest.ending:
        quest.play(YES)
    quest.play(bet_move(quest.leader.next_stake(quest.stake)))
    quest.play(quest.ask_bot())
    while quest.in_round:
        view = quest.game.view()
        quest.play(view.legal[-1 if view.hand.total < 12 else 1])


@contextmanager
def release_source() -> Iterator[str]:
    """A folder that holds the package of an earlier release. It needs the repository's history."""
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        archive = subprocess.run(["git", "archive", RELEASE, "blackjack"], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "xf", "-", "-C", folder], input=archive.stdout, check=True)
        yield folder


def against_release() -> Iterator[Row]:
    """From source, in turns with an earlier release, from the same save and with an empty cache."""
    with release_source() as folder:

        def in_turns(times: int, take: Callable[[], list[float]]) -> list[float]:
            """The median of this checkout's figures, and of the release's."""
            figures: dict[Path | str, list[float]] = {ROOT: [], folder: []}
            for _ in range(times):
                for source, taken in figures.items():
                    with tempfile.TemporaryDirectory(dir=folder) as home:
                        os.environ["BLACKJACK_HOME"] = os.environ["XDG_CACHE_HOME"] = home
                        shutil.copy(ROOT / "tests/saves/1-between-rounds.json", Path(home, "save.json"))
                        os.chdir(source)  # python -m looks in the working folder first
                        taken += take()
            os.chdir(ROOT)
            return [median(taken) for taken in figures.values()]

        megabytes = []

        def keys() -> list[float]:
            game = start(SOURCE)
            times = key_times(game)
            game.settle(1)
            megabytes.append(total(game.pid, r"VmHWM:\s*(\d+)") / 1024)
            game.send("q")
            game.finish()
            return times

        def simulation() -> list[float]:
            started = time.perf_counter()
            subprocess.run([*SOURCE, "simulate", "--seed", "1", "--jobs", "1"], capture_output=True, check=True)
            return [time.perf_counter() - started]

        now, then = in_turns(101, lambda: [1000 * launch(SOURCE)])
        yield f"launch to first frame, and that of {RELEASE}", f"{now:.0f} ms, {then:.0f} ms", "a tenth sooner"
        now, then = in_turns(3, keys)
        yield f"key to frame at 80x24, and that of {RELEASE}", f"{now:.1f} ms, {then:.1f} ms", "no slower"
        now, then = median(megabytes[::2]), median(megabytes[1::2])
        yield f"peak memory, and that of {RELEASE}", f"{now:.1f} MB, {then:.1f} MB", "no more"
        now, then = in_turns(9, simulation)
        yield f"a plain simulation, and that of {RELEASE}", f"{now:.2f} s, {then:.2f} s", "no slower"


def with_old_dailies() -> Iterator[Row]:
    """A key with ten years of dailies in the save, in turns with a fresh save."""
    days = {str(date.today() - timedelta(back)): [2, 234_500] for back in range(1, 3651)}
    times: list[list[float]] = [[], []]
    for _ in range(3):
        for taken, results in zip(times, (days, {}), strict=True):
            with tempfile.TemporaryDirectory(dir=WORK) as home:
                os.environ["BLACKJACK_HOME"] = home
                save = {"version": 3, "record": {}, "daily_results": {"days": results}}
                Path(home, "save.json").write_text(json.dumps(save))
                game = start(SOURCE)
                taken += key_times(game)
                game.send("q")
                game.finish()
    old, fresh = map(median, times)
    yield "key to frame, ten years of dailies and none", f"{old:.1f} ms, {fresh:.1f} ms", "1.5 times"


def measure() -> Iterator[Row]:
    kinds = [("source", SOURCE)]
    if EXECUTABLE.exists():
        kinds.append(("executable", [str(EXECUTABLE)]))
    with tempfile.TemporaryDirectory(dir=WORK) as home:  # on a real disk, which /tmp may not be
        os.environ["BLACKJACK_HOME"] = home
        for name, command in kinds:
            yield from playing(name, command, (200, 55))
            yield from playing(name, command, (80, 24))
        yield from everywhere()
        yield from pace(SOURCE)
        yield from saving()
    yield from with_old_dailies()
    yield from against_release()
