"""The simulate command's processes: none outlives it, and a bot that hangs or exits is named."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
from processes import is_gone
from sittings import ROOT

from blackjack.lab.workers import Workers

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and ps")

BOTS = """
import atexit, multiprocessing, os, subprocess, sys, time

def note(text):
    with open(__file__ + ".note", "w") as file:
        file.write(text)

def square(number):
    return number * number

def save_slowly():
    atexit.unregister(save_slowly)
    time.sleep(2)
    note("saved")

class Fine:
    def play(self, view): return "stand"
class Exits:
    def play(self, view): os._exit(0)
class ExitsAtOnce(Fine):
    def __init__(self): os._exit(0)
class Parent(Fine):
    def on_close(self): note(str(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"]).pid))
class Hangs:
    def play(self, view): note(str(os.getpid())); time.sleep(999)
    def on_close(self): note("closed")
class Slow(Fine):
    def bet(self, view): time.sleep(0.02); return 10
class Listens(Fine):
    def on_settle(self, view): pass
class Logs(Fine):
    def __init__(self):
        Logs.file = open(__file__ + ".log", "w")
        Logs.file.write("never closed")
        atexit.register(note, "at exit")
class SavesSlowly(Fine):
    def __init__(self): atexit.register(save_slowly)
class Pools(Fine):
    def __init__(self):
        with multiprocessing.Pool(1) as pool:
            assert pool.apply_async(square, [3]).get(timeout=10) == 9
            pool.apply_async(time.sleep, [99])
            time.sleep(0.2)
class UsesStdout(Fine):
    def bet(self, view):
        sys.stdout.reconfigure(line_buffering=True)
        sys.stdout.buffer.write(b"bytes\\n")
        subprocess.run([sys.executable, "-c", ""], stdout=sys.stdout)
        return 10
"""

IMPATIENT = """
from blackjack.lab import workers
workers.SLOW_SECONDS = {seconds}
from blackjack.cli.main import main
raise SystemExit(main())
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


def note_of(bots):
    note = bots.with_name("bots.py.note")
    return note.read_text() if note.exists() else ""


def wait_until(condition):
    while not condition():  # the test's time limit ends a wait that fails
        time.sleep(0.02)


def start(*argv):
    script = IMPATIENT.format(seconds=1)
    command = [sys.executable, "-c", script, "simulate", *map(str, argv)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def ignore_signals_and_hang(path):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    path.write_text(str(os.getpid()))
    time.sleep(999)


@posix_only
@pytest.mark.timeout(60)
def test_a_worker_that_is_still_starting_cannot_outlive_its_ending():
    """Stopped at its first instant, it has set no handler, and only SIGKILL can end it."""
    with pytest.raises(ZeroDivisionError), Workers(2, print, exit_seconds=0.1) as workers:
        pids = [worker._process.pid for worker in workers._workers]
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        workers.submit(int)
        raise ZeroDivisionError
    assert all(map(is_gone, pids))


@posix_only
@pytest.mark.timeout(60)
def test_a_worker_that_ignores_signals_cannot_outlive_its_ending(tmp_path):
    pid = tmp_path / "pid"
    with Workers(2, print, exit_seconds=0.1) as workers:
        workers.submit(partial(ignore_signals_and_hang, pid))
        wait_until(lambda: pid.exists() and pid.read_text())
    assert is_gone(pid.read_text())


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("Exits", "--rounds 10"),
        ("Exits", "--jobs 1"),
        ("Exits", "--jobs 2 --sittings 9 --bot dealer"),
        ("Exits", "--learn"),
        ("Exits", "--replay 3 --seed 1"),
        ("Exits", "--game match --table loadstar --bot dealer"),
        ("ExitsAtOnce", "--rounds 10"),
    ],
)
def test_a_bot_that_ends_its_process_is_named(cli, bots, name, flags):
    status, _, err = cli("simulate", *flags.split(), "--bot", f"{bots}:{name}")
    assert (status, err) == (1, f"blackjack: the process running bot {bots}:{name} exited with status 0\n")


@posix_only
@pytest.mark.timeout(60)
@pytest.mark.parametrize("flags", ["--jobs 1", "--jobs 2", "--learn"])
def test_a_bot_that_hangs_is_named_once_and_hears_of_ctrl_c(bots, flags):
    with start("--bot", "dealer", "--bot", f"{bots}:Hangs", *flags.split()) as command:
        try:
            assert f"waiting for bot {bots}:Hangs after" in command.stderr.readline()
        finally:
            command.send_signal(signal.SIGINT)
        assert command.stderr.read() == "blackjack: interrupted; nothing was finished\n"
    assert command.returncode == 130
    assert flags != "--learn" or note_of(bots) == "closed"


def test_a_bot_that_is_slow_but_moving_is_not_named(bots):
    """One batch outlasts the limit, but each round is well within it."""
    script = IMPATIENT.format(seconds=3)
    command = [sys.executable, "-c", script, "simulate", "--bot", f"{bots}:Slow", "--rounds", "200"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "waiting" not in done.stderr


@posix_only
@pytest.mark.timeout(60)
def test_what_a_bot_starts_does_not_outlive_the_command(cli, bots):
    assert cli("simulate", "--bot", f"{bots}:Parent", "--rounds", 10).status == 0
    wait_until(lambda: is_gone(note_of(bots)))


@posix_only
@pytest.mark.timeout(60)
def test_a_worker_does_not_outlive_a_command_that_is_killed(bots):
    with start("--bot", f"{bots}:Hangs", "--rounds", 10) as command:
        wait_until(lambda: note_of(bots))
        pid = note_of(bots)
        command.kill()
    wait_until(lambda: is_gone(pid))


def test_a_learners_process_ends_as_any_python_does(cli, bots):
    assert cli("simulate", "--bot", f"{bots}:Logs", "--rounds", 10, "--learn").status == 0
    assert (note_of(bots), bots.with_name("bots.py.log").read_text()) == ("at exit", "never closed")


def test_a_bot_has_time_to_save_as_its_process_ends(cli, bots):
    assert cli("simulate", "--bot", f"{bots}:SavesSlowly", "--rounds", 10).status == 0
    assert note_of(bots) == "saved"


@posix_only
@pytest.mark.parametrize("flags", ["--rounds 10", "--rounds 600 --jobs 2", "--replay 1"])
def test_a_bot_may_use_multiprocessing_as_any_program_may(bots, flags):
    with start("--bot", f"{bots}:Pools", "--seed", 1, *flags.split()) as command:
        _, err = command.communicate()
    assert command.returncode == 0 and "Traceback" not in err, err


def test_a_bot_has_a_whole_stdout_in_a_replay(cli, bots):
    status, out, err = cli("simulate", "--bot", f"{bots}:UsesStdout", "--seed", 1, "--replay", 1)
    assert (status, err) == (0, "") and "\nbytes\n  returned 10\n" in out


@posix_only
@pytest.mark.parametrize("bot", ["dealer", "{}:Fine"])
def test_a_replay_into_a_closed_pipe_ends_quietly(bots, bot):
    with start("--bot", bot.format(bots), "--sittings", 1, "--bank", 9000, "--seed", 1, "--replay", 1) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == ("", 0)


def test_a_bot_with_on_settle_is_told_that_it_will_not_last(cli, bots):
    def hints(name, *flags):
        return cli("simulate", "--bot", f"{bots}:{name}", "--rounds", 500, "--jobs", 1, *flags).err.count("afresh")

    assert (hints("Listens"), hints("Listens", "--learn"), hints("Fine")) == (1, 0, 0)
