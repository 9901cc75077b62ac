"""No bot can hang, trap or scribble on a person's game."""

import asyncio
import copy
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Executor, Future

import pytest
from processes import is_gone
from sittings import ROOT, SEED, read, sit, write

from blackjack import BotError, Deck, IllegalMove, Rules, Table, basic_move, simulate
from blackjack.lab import programs
from blackjack.lab.seated import SeatedBot

BOTS = """
import asyncio, os, sys, time

def hang():
    with open(__file__ + ".pid", "w") as file:
        file.write(str(os.getpid()))
    while True:
        pass

class Fine:
    def play(self, view): return "stand"
class SlowBet(Fine):
    def bet(self, view): hang()
class SlowPlay:
    def play(self, view): hang()
class Exits:
    def play(self, view): os._exit(3)
class Cancelled:
    def play(self, view): raise asyncio.CancelledError
class Asks:
    def play(self, view): return input("Your move? ")
class Scribbles:
    def play(self, view):
        print("GRAFFITI"); print("GRAFFITI", file=sys.stderr); os.write(1, b"GRAFFITI\\n")
        return "stand"
"""
CARDS = ("--cards", "10 10 9 10 2 8")


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bad.py").write_text(BOTS)
    return tmp_path / "bad.py"


def hanging(game, bots):
    pid = bots.with_name("bad.py.pid")
    game.until(lambda: pid.exists() and pid.read_text(), "the bot at work")
    return int(pid.read_text())


@pytest.mark.parametrize("plain", [[], ["--plain"]])
@pytest.mark.parametrize("leave", [signal.SIGINT, signal.SIGTERM, 9])
def test_a_bot_that_hangs_holds_up_no_way_out_and_is_not_left_behind(play, bots, plain, leave):
    game = play("--bots", f"{bots}:SlowBet", *CARDS, *plain).see("$100").press("\r")
    pid = hanging(game, bots)
    os.killpg(game.child.pid, leave)
    if leave != 9:
        game.ends()
    deadline = time.monotonic() + 20
    while not is_gone(pid):
        assert time.monotonic() < deadline


def test_a_sitting_is_not_trapped_by_a_bot_that_hangs_in_play(play, cli, bots):
    write(sit(seed=SEED + 1))
    game = play("--bots", f"{bots}:SlowPlay", "--no-insurance", "--no-peek", "--speed", "instant")
    hanging(game.see("Press Space").press(" s"), bots)
    game.press("q").ends()
    _, out, err = cli("--bots", "none")
    assert "SlowPlay stands" in out and not err  # it was not run again
    assert (read().sitting.rounds, read().names) == (1, ["You"])


@pytest.mark.parametrize(
    ("name", "why"),
    [("SlowPlay", "more than 2 s"), ("Exits", "status 3"), ("Cancelled", "CancelledError"), ("Asks", "EOFError")],
)
def test_its_hand_stands_and_it_leaves(cli, bots, monkeypatch, name, why):
    move = SeatedBot.move

    def move_in_a_hurry(bot, view):
        """Only the move has the short limit, as a process may take longer than that to start."""
        monkeypatch.setattr(programs, "ANSWER_SECONDS", 2)
        return move(bot, view)

    monkeypatch.setattr(programs, "ANSWER_SECONDS", 60)
    if name == "SlowPlay":
        monkeypatch.setattr(SeatedBot, "move", move_in_a_hurry)
    status, out, err = cli("--bots", f"{bots}:{name}", *CARDS, typed=["", "s", "25"])
    assert status == 0 and f"{name} stands on 12" in out and "has left the table" in out and why in err
    assert "for $25" in out and out.count(f"{name} has") == 1


def test_a_users_file_with_the_packages_name_is_not_run(cli, bots, monkeypatch):
    bots.with_name("blackjack.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(bots.parent)
    status, out, err = cli("--bots", f"{bots}:Fine", *CARDS, typed=["", "s"])
    assert (status, err) == (0, "") and "Fine stands on 12" in out


def test_it_has_no_screen(play, bots):
    game = play("--bots", f"{bots}:Scribbles", *CARDS, "--speed", "instant").see("Press Space")
    assert b"GRAFFITI" not in game.press(" s").see("You win $100").press("q").ends().raw


def test_any_exception_is_a_failure_with_a_round_to_replay():
    class Cancelled:
        def play(self, view):
            raise asyncio.CancelledError

    with pytest.raises(BotError, match=r"failed in round \d"):
        simulate([Cancelled], 10, seed=1)


def test_a_callers_mistakes_work_or_are_named():
    assert simulate(["dealer"], 10, rules="home", seed=1) == simulate(["dealer"], 10, rules=Rules.table("home"), seed=1)
    assert Table("loadstar").view().rules == Rules.table("loadstar")
    for mistake, kind, word in [
        (lambda: simulate(["dealer"], 10, rules=6), ValueError, "rules is"),
        (lambda: Table("reno"), ValueError, "casino"),
        (lambda: Table(Rules(), 100), ValueError, "list"),
        (lambda: Table().deal(100), IllegalMove, "list"),
        (lambda: basic_move(Table().view()), IllegalMove, "Deal first"),
    ]:
        with pytest.raises(kind, match=word):
            mistake()


def test_a_deep_copy_has_a_shoe_of_its_own():
    deck, table = Deck(1), Table(seed=1)
    assert copy.deepcopy(deck).deal(9) == deck.deal(9) == Deck(1).deal(9)
    assert copy.deepcopy(table).deal([5]) == table.deal([5]) == Table(seed=1).deal([5])


def test_an_executor_may_hand_out_one_result_twice():
    class Remembering(Executor):
        def __init__(self):
            self.done = {}

        def submit(self, work, job):
            future = Future()
            future.set_result(self.done.setdefault(repr(job), work(job)))
            return future

    executor = Remembering()
    runs = [simulate(["dealer"], 4000, seed=1, executor=executor) for _ in range(2)]
    assert runs[0] == runs[1] == simulate(["dealer"], 4000, seed=1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_as_workers_start_gives_one_message():
    script = (
        "import multiprocessing, os, signal, time\n"
        "from blackjack.cli import main\n"
        "from blackjack.lab import workers\n"
        "submit = workers.Workers.submit\n"
        "def interrupted(self, *job):\n"
        "    time.sleep(0.03)\n"
        "    for child in multiprocessing.active_children(): os.kill(child.pid, signal.SIGINT)\n"
        "    submit(self, int).result(); raise KeyboardInterrupt\n"
        "workers.Workers.submit = interrupted\n"
        "raise SystemExit(main.main(['simulate', '--jobs', '2']))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, start_new_session=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (130, 1), done.stderr
