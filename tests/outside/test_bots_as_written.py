"""Bots that do what ordinary programs do, run through the command and the public API."""

import importlib.util
import json
import multiprocessing
import os
import random
import re
import shlex
import subprocess
import sys
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from blackjack import BotError, simulate

ROOT = Path(__file__).parents[2]
STANDS = "class Mine:\n    def play(self, view): return 'stand'\n"
PROGRAM = """
import json, sys, time
for line in sys.stdin:
    said = json.loads(line)
    ask, road = said.get("ask"), said["view"]["road"]
    if ask == "pick":
        {at_a_pick}
    elif ask:
        print(dict(bet=100, insure="no", play="stand")[ask], flush=True)
{at_the_end}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, which holds the user's files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return tmp_path


def python(*words, typed=""):
    """The lines of progress are left out of stderr, because only a slow machine gets them."""
    done = subprocess.run([sys.executable, *map(str, words)], input=typed, capture_output=True, text=True, timeout=120)
    done.stderr = re.sub(r"(?m)^Playing: \d+%.*\n", "", done.stderr)
    return done


def blackjack(*words, typed=""):
    return python("-m", "blackjack", *words, typed=typed)


def program(folder, at_a_pick="pass", at_the_end=""):
    (folder / "program.py").write_text(PROGRAM.format(at_a_pick=at_a_pick, at_the_end=at_the_end))
    return "exec:" + (shlex.join if os.name == "posix" else subprocess.list2cmdline)([sys.executable, "program.py"])


@pytest.mark.parametrize(
    "answer",
    [
        "road['offer'][1] + 'x'",
        "road['offer'][1][:-1]",
        "'Sevnes'",
        "json.dumps(road['offer'][1])",
        "'take the ' + road['offer'][1]",
    ],
)
@pytest.mark.parametrize("command", ["simulate --runs 2", "watch"])
def test_a_first_pick_that_is_near_a_charms_name_is_an_error(cli, folder, answer, command):
    bot = program(folder, f"print({answer}, flush=True)")
    status, _, err = cli(*command.split(), "--game", "road", "--seed", 1, "--bot", bot)
    assert status == 1 and "when asked to pick. The charms on offer are" in err


@pytest.mark.parametrize(
    ("at_a_pick", "named"),
    [
        ("pass", "gave no answer"),
        ("print('stand', flush=True)", "answered 'stand'"),
        ("print('no', flush=True)", "answered 'no'"),
        ("print('none', flush=True)", "answered 'none'"),
        ("print('NaN', flush=True)", "answered 'NaN'"),
        ("print('unknown ask: pick', flush=True)", "answered 'unknown ask: pick'"),
        ("print(line, end='', flush=True)", "answered '{"),
        ("print(2, flush=True)", "answered with a number"),
        ("sys.exit(3)", "exited with status 3"),
    ],
)
def test_a_program_that_gets_the_first_charm_is_named_in_the_report(cli, folder, at_a_pick, named):
    bot = program(folder, at_a_pick)
    flags = ["simulate", "--game", "road", "--runs", 2, "--seed", 1, "--bot", bot]
    status, out, _ = cli(*flags)
    assert status == 0 and "first charm" in out and named in out
    assert named in json.loads(cli(*flags, "--json").out)["bots"][0]["pick_fallback"]
    assert named in simulate([bot], 2, game="road", seed=1).bots[0].pick_fallback


def test_a_bot_that_picks_has_no_fallback(cli, folder):
    bots = ["--bot", program(folder, "print(road['offer'][1], flush=True)"), "--bot", "tourist"]
    flags = ["simulate", "--game", "road", "--runs", 2, *bots]
    assert "first charm" not in cli(*flags).out
    assert [bot["pick_fallback"] for bot in json.loads(cli(*flags, "--json").out)["bots"]] == [None, None]


def test_simulate_takes_a_rung(cli):
    flags = ["--game", "road", "--runs", 5, "--seed", 1, "--bot", "dealer", "--rung", 4, "--json"]
    report = simulate(["dealer"], 5, game="road", seed=1, rung=4)
    assert report.rung == 4
    assert list(report.bots[0].beaten) == json.loads(cli("simulate", *flags).out)["bots"][0]["beaten"]


@pytest.mark.parametrize(
    ("game", "rung"),
    [("road", 0), ("road", 7), ("road", "2"), ("road", True), ("blackjack", 2), ("poker", 2), ("match", 2)],
)
def test_a_rung_that_does_not_exist_is_refused(game, rung):
    with pytest.raises(ValueError, match="rung"):
        simulate(["perfect", "perfect"], 1, game=game, rung=rung)


POOL = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

def choose():
    return {move!r}, __file__

class Mine:
    def __init__(self):
        with ProcessPoolExecutor(1, multiprocessing.get_context({method!r})) as pool:
            self.move, file = pool.submit(choose).result(60)
        assert (self.move, file) == choose()

    def play(self, view):
        return self.move
"""


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_files_bot_may_send_its_own_function_to_another_process(folder, method):
    """The two files have one name, which is also that of a standard module."""
    for move in ("hit", "stand"):
        (folder / move).mkdir()
        (folder / move / "json.py").write_text(POOL.format(move=move, method=method))
    done = blackjack("simulate", "--bot", "hit/json.py:Mine", "--bot", "stand/json.py:Mine", "--rounds", 5, "--seed", 1)
    assert (done.returncode, done.stderr) == (0, "")
    done = blackjack("watch", "--bot", "stand/json.py:Mine", "--rounds", 1)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_bot_can_read_the_pickles_that_it_wrote_under_an_earlier_release(folder):
    bot = folder.resolve() / "mine.py"
    written = b"cbot_%x\nMine\n." % zlib.crc32(os.fsencode(bot))
    bot.write_text(f"{STANDS}import pickle\nassert pickle.loads({written!r}) is Mine\n")
    assert blackjack("simulate", "--bot", "mine.py:Mine", "--rounds", 5).returncode == 0


class Whimsical:
    def play(self, view):
        time.sleep(0)  # other threads get a turn
        return random.choice(view.legal) if random.random() < 0.5 else "stand"


def test_other_threads_that_use_random_do_not_change_a_seeds_figures():
    alone, functions = simulate([Whimsical], 600, seed=1), dict(vars(random))
    finished = threading.Event()

    def draw():
        while not finished.wait(0.001):
            random.random(), random.choice("abc")

    with ThreadPoolExecutor(1) as neighbour, ThreadPoolExecutor(2) as threads:
        drawing = neighbour.submit(draw)
        try:
            assert simulate([Whimsical], 600, seed=1, executor=threads) == alone
        finally:
            finished.set()
    assert drawing.exception() is None and vars(random) == functions


ON_DASK = """
import random, time
from random import choice, random as chance
from distributed import Client
from blackjack import simulate

class UsesTheModule:
    def play(self, view):
        time.sleep(0)
        return random.choice(view.legal)

class UsesItsFunctions:
    def play(self, view):
        return choice(view.legal) if chance() < 0.5 else "stand"

with Client(n_workers=1, threads_per_worker=2, processes=False, dashboard_address=None) as client:
    for bot in UsesTheModule, UsesItsFunctions:
        print(simulate([bot], 4000, seed=1, executor=client.get_executor()) == simulate([bot], 4000, seed=1))
"""


@pytest.mark.skipif(not importlib.util.find_spec("distributed"), reason="needs Dask")
def test_a_bot_that_uses_random_gets_the_same_figures_on_dask(folder):
    assert python("-c", ON_DASK).stdout.split() == ["True", "True"]


@pytest.mark.parametrize("on_import", ["random.seed(42); boldness = 0.5", "boldness = random.random()"])
def test_a_bot_that_uses_random_on_import_gets_the_same_figures_for_any_jobs(cli, folder, on_import):
    play = "lambda self, view: random.choice(view.legal) if random.random() < boldness else 'stand'"
    (folder / "mine.py").write_text(f"import random\n{on_import}\nclass Mine:\n    play = {play}\n")
    flags = ["simulate", "--bot", "mine.py:Mine", "--rounds", 2000, "--seed", 1, "--json"]
    assert json.loads(cli(*flags, "--jobs", 1).out) == json.loads(cli(*flags, "--jobs", 2).out)


MOVES_AWAY = """
import os
os.chdir(os.path.dirname(__file__))

class Mine:
    def __init__(self):
        with open("move.txt") as file:
            self.move = file.read()

    def play(self, view):
        return self.move
"""


@pytest.fixture
def bots_by_relative_paths(cli, folder):
    """The first changes folder as it is imported, and counts on staying there."""
    (folder / "bots").mkdir()
    (folder / "bots/moves.py").write_text(MOVES_AWAY)
    (folder / "bots/move.txt").write_text("stand")
    (folder / "other.py").write_text(STANDS)
    (folder / "chart.csv").write_text(cli("chart", "--csv").out)
    return ["bots/moves.py:Mine", "other.py:Mine", "other:Mine", "chart.csv", program(folder)]


@pytest.mark.parametrize(
    "flags", ["--rounds 600 --jobs 1", "--rounds 600 --jobs 2", "--rounds 600 --learn", "--game match --matches 2"]
)
def test_a_bot_may_change_folder(bots_by_relative_paths, flags):
    done = blackjack("simulate", *flags.split(), *(f"--bot={bot}" for bot in bots_by_relative_paths))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_bot_may_change_folder_under_the_api(bots_by_relative_paths):
    done = python("-c", f"import blackjack; print(blackjack.simulate({bots_by_relative_paths}, 600).rounds)")
    assert (done.stdout, done.stderr) == ("600\n", "")


@pytest.mark.skipif(not importlib.util.find_spec("gymnasium"), reason="needs the gym extra")
def test_a_rival_may_change_folder(bots_by_relative_paths):
    rivals = [bot for bot in bots_by_relative_paths if bot != "other:Mine"]  # a match has room for four
    make = f"gymnasium.make('blackjack.gym:Grubstake/Match-v0', rivals={rivals})"
    done = python("-c", f"import gymnasium; env = {make}; env.reset(seed=1); env.close()")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("start", ["-m", "script"])
def test_files_named_like_standard_modules_may_lie_beside_a_bot(folder, start):
    for name in ("signal", "random", "pickle"):
        (folder / f"{name}.py").write_text(f"raise SystemExit('this is not the standard {name}')")
    (folder / "mine.py").write_text(STANDS)
    (folder / "bin").mkdir()
    (folder / "bin/game").write_text("import runpy; runpy.run_module('blackjack', run_name=__name__)")
    command = ["-m", "blackjack"] if start == "-m" else ["bin/game"]
    for words in (["simulate", "--rounds", 600, "--jobs", 2], ["watch", "--rounds", 1]):
        done = python(*command, *words, "--bot", "mine.py:Mine")
        assert (done.returncode, done.stderr) == (0, "")


WORDY = """
class Moves:
    def play(self, view): return "x" * 5_000_000
class Lines:
    def play(self, view): return "x\\n" * 2_500_000
class Bets:
    def bet(self, view): return "x" * 5_000_000
    def play(self, view): return "stand"
class Picks:
    def pick(self, view): return "x" * 5_000_000
    def play(self, view): return "stand"
class Raises:
    def play(self, view): raise ValueError("x" * 5_000_000)
class RaisesAtOnce:
    def __init__(self): raise ValueError("x\\n" * 2_500_000)
"""


@pytest.mark.parametrize(
    ("bot", "command", "kept"),
    [
        ("Moves", "simulate", "is not a move"),
        ("Lines", "simulate", "is not a move"),
        ("Moves", "simulate --replay 1", "returned xxx"),
        ("Moves", "simulate --game poker", "Hold a list of cards"),
        ("Moves", "simulate --game road", "it chose xxx"),
        ("Moves", "simulate --game match --bot dealer", "is not a move"),
        ("Bets", "simulate", "whole number"),
        ("Picks", "simulate --game road", "it picked 'xxx"),
        ("Raises", "simulate", "ValueError: xxx"),
        ("RaisesAtOnce", "simulate", "ValueError: x"),
        ("Moves", "watch", "it chose xxx"),
        ("Bets", "watch", "it bet 'xxx"),
        ("Raises", "watch", "ValueError: xxx"),
    ],
)
def test_a_huge_answer_is_clipped(cli, folder, bot, command, kept):
    (folder / "wordy.py").write_text(WORDY)
    status, out, err = cli(*command.split(), "--seed", 1, "--bot", f"wordy.py:{bot}")
    assert status == 1 and len(out + err) < 10_000
    assert kept in out + err


def test_a_huge_answer_is_clipped_in_the_apis_error():
    class Wordy:
        def play(self, view):
            return "x" * 5_000_000

    with pytest.raises(BotError) as caught:
        simulate([Wordy], 100, seed=1)
    assert len(str(caught.value)) < 1000


SAVES_SLOWLY = "time.sleep(2); open('saved', 'w').close()"


@pytest.mark.parametrize("command", ["simulate --rounds 5", "watch --rounds 1"])
def test_a_program_has_time_to_save(cli, folder, command):
    assert cli(*command.split(), "--bot", program(folder, at_the_end=SAVES_SLOWLY)).status == 0
    assert (folder / "saved").exists()


def test_a_bot_at_the_table_has_time_to_save(cli, folder):
    (folder / "mine.py").write_text(f"import time\n{STANDS}    def on_close(self): {SAVES_SLOWLY}\n")
    assert cli("--bots", "mine.py:Mine", "--cards", "10 10 9 10 2 8", typed=["", "s"]).status == 0
    assert (folder / "saved").exists()


def test_the_game_goes_on_while_a_bot_that_has_left_saves(folder, play):
    bot = program(folder, at_the_end="import os\nwhile not os.path.exists('go'): time.sleep(0.05)\nopen('saved', 'w')")
    game = play("--plain", "--bots", bot, "--cards", "10 10 9 10 10 8 5 6 6 9")
    game.see("Bet").press("\ns\no company 0\n\n").see("Dealer shows 6")
    (folder / "go").touch()
    game.press("q\n").ends()
    assert (folder / "saved").exists()


def test_the_coachs_tip_calls_a_watched_bot_it(play):
    game = play("watch", "--paused", "--speed", "instant", "--cards", "10 6 6 10")
    game.see("bets $100").press("\x1b[C").see("chooses STAND").press("t").see("Stand: a card busts it")


def test_the_roads_tip_calls_a_watched_bot_it(play):
    game = play("watch", "--game", "road", "--paused", "--speed", "instant", "--seed", 3, "--cards", "6 10 4 8")
    game.see("picks").press("\x1b[C").see("is ready").press("\x1b[C").see("chooses")
    a_tip = re.compile(r"▌ (Double|Hit|Peek|Stand|Swap the \w+)\. .*\.")
    game.press("t").until(lambda: a_tip.search(game.text), "a tip")
    assert not re.search(r"\byour?\b", a_tip.search(game.text)[0], re.IGNORECASE)


def test_the_notes_on_a_matchs_bets_call_a_watched_bot_it(cli, play):
    looking_back = cli("watch", "--game", "match", "--bot", "basic", "--seed", 2).out.rpartition("Final standings")[2]
    notes = looking_back[looking_back.index("\nHAND ") :]
    assert "Its last bet was" in notes and not re.search(r"\byour?\b", notes, re.IGNORECASE)
    game = play("watch", "--game", "match", "--speed", "instant", "--seed", 2).see("FINAL STANDINGS")
    assert b"Next hand" in game.raw and b"If you bet" not in game.raw
