"""The cache of slow answers: it is used, it is never wrong, and it stays small."""

import json
import os
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path

import pytest
from processes import is_gone
from sittings import ROOT

from blackjack import Rules, cache
from blackjack.coach import indices, tasks
from blackjack.coach.indices import index_tasks
from blackjack.coach.solver import edge_tasks
from blackjack.coach.tasks import Task
from blackjack.lab import workers
from blackjack.lab.bets import count_tasks

SMALL = ("--decks", 1, "--max-hands", 1)
squared = []


def square(number):
    squared.append(number)
    return [number * number]


@pytest.fixture(autouse=True)
def forgetful():
    """Each test starts as a new process does. What earlier tests worked out is put back for later ones."""
    before = dict(tasks.known)
    tasks.known.clear()
    squared.clear()
    yield
    tasks.known.update(before)


def ask_afresh(number):
    tasks.known.clear()
    return cache.answer(Task(square, (number,)))


def files():
    return sorted(Path(cache.folder()).iterdir())


def test_an_answer_is_worked_out_once():
    assert [ask_afresh(3), ask_afresh(4), ask_afresh(3)] == [[9], [16], [9]] and squared == [3, 4]


@pytest.mark.parametrize(
    "command",
    [
        ("indices", *SMALL),
        ("chart", *SMALL),
        ("edge", "--bet", 500, *SMALL),
        ("edge", "--game", "poker"),
        ("simulate", "--bot", "expert", "--rounds", 200, "--seed", 1, "--jobs", 1, *SMALL),
    ],
    ids=lambda command: " ".join(map(str, command[:3])),
)
def test_a_command_that_is_run_again_does_no_slow_work_and_says_the_same(cli, monkeypatch, command):
    first = cli(*command, "--json")
    asked = set(tasks.known)
    tasks.known.clear()
    monkeypatch.setattr(workers, "on_every_core", None)
    monkeypatch.setattr(cache, "_do", None)
    assert first.status == 0 and asked and cli(*command, "--json").out == first.out and set(tasks.known) == asked


def test_the_table_and_the_drills_use_what_a_command_kept(cli, monkeypatch):
    for command in (["indices"], ["chart"], ["edge", "--bet", 100]):
        cli(*command, *SMALL)
    tasks.known.clear()
    monkeypatch.setattr(cache, "_do", None)
    monkeypatch.setattr(indices, "_work_out", None)
    for flags in (("--bots", "expert"), ("--mark-by", "indices")):
        tasks.known.clear()
        indices.cell.cache_clear()
        assert "Dealer turns" in cli("--cards", "10 10 10 6 5 9", *flags, *SMALL, typed=["", "s"]).out
    tasks.known.clear()
    assert "True count" in cli("train", "indices", *SMALL).out
    out = cli("--seed", 1, *SMALL, typed=["o", "chart", "t"]).out
    assert "edge with best play" in out and "HARD" in out and "chance of $10,000" in out


def test_other_rules_have_other_answers_but_other_limits_do_not():
    for tasks_of in (edge_tasks, index_tasks, count_tasks):
        assert tasks_of(Rules()) == tasks_of(Rules(min_bet=25, max_bet=500)) != tasks_of(Rules(surrender=False))
    assert index_tasks(Rules()) != index_tasks(Rules(penetration=0.5))


def test_no_damage_to_a_file_is_believed():
    ask_afresh(3)
    (file,) = files()
    whole = file.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ bit]) + whole[at + 1 :] for at in range(len(whole)) for bit in (1, 64)]
    others = [b"[10]", zlib.compress(b"\xff"), zlib.compress(zlib.decompress(whole)[:-1]), b"\0" * 100_000]
    for damaged in [*(whole[:length] for length in range(len(whole))), *flipped, *others]:
        file.write_bytes(damaged)
        assert ask_afresh(3) == [9]
    assert file.read_bytes() == whole


def test_the_answer_to_another_question_or_release_is_not_believed(monkeypatch):
    ask_afresh(3)
    (three,) = files()
    ask_afresh(4)
    (four,) = set(files()) - {three}
    four.write_bytes(three.read_bytes())
    assert ask_afresh(4) == [16]
    monkeypatch.setattr(cache, "__version__", "99.0.0")
    assert ask_afresh(3) == [9] and squared == [3, 4, 4, 3]


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
@pytest.mark.parametrize("kind", ["folder", "pipe", "link"])
def test_something_else_in_a_files_place_does_no_harm(tmp_path, kind):
    ask_afresh(3)
    (file,) = files()
    file.unlink()
    (precious := tmp_path / "precious").write_text("mine")
    {"folder": os.mkdir, "pipe": os.mkfifo, "link": lambda path: os.symlink(precious, path)}[kind](file)
    assert ask_afresh(3) == [9] and precious.read_text() == "mine"


def test_a_cache_that_cannot_be_written_changes_no_answer(cli, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    status, out, err = cli("edge", "--json", *SMALL)
    tasks.known.clear()
    in_one_process = sum(task() for task in edge_tasks(Rules(decks=1, max_hands=1)))
    assert (status, json.loads(out)["ev"], err) == (0, in_one_process, "")


def test_a_full_cache_drops_its_oldest_answers_and_nothing_else(monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 6)
    ask_afresh(0)
    (notes := Path(cache.folder(), "notes.txt")).touch()
    os.utime(notes, (0, 0))
    for number in range(1, 20):
        ask_afresh(number)
        os.utime(cache._path(Task(square, (number,))), (2e9 + number, 2e9 + number))
        assert len(files()) <= 6 + 1
    squared.clear()
    assert [ask_afresh(number) for number in (19, 18, 17, 1)] and squared == [1] and notes.exists()


def test_the_largest_answers_fit_a_file():
    rules = Rules(decks=1, charlie="both", penetration=0.9)
    cache.prepare([index_tasks(rules)[0], count_tasks(Rules(decks=1, max_hands=1, penetration=0.9))[0]])
    assert len(files()) == 2 and max(file.stat().st_size for file in files()) < cache.LARGEST_FILE / 2


def test_a_task_on_another_core_is_given_what_is_known():
    tasks.known[Task(square, (3,))] = "as it was known"
    sent = []
    cache.prepare([Task(square, (4,))], lambda jobs: sent.extend(jobs) or [])
    tasks.known.clear()
    assert sent[0]() == (Task(square, (4,)), [16]) and Task(square, (3,))() == "as it was known"


def test_each_answer_is_kept_as_it_comes_even_if_an_earlier_one_is_slow(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)
    slow, quick = Task(time.sleep, (600,)), Task(abs, (-3,))
    with workers.on_every_core(2) as run:
        next(cache.do_tasks([slow, quick], run))
    tasks.known.clear()
    assert cache.missing([slow, quick]) == [slow]


def test_the_work_is_done_here_if_no_process_can_be_started(cli, monkeypatch):
    def refuse(*arguments):
        raise BlockingIOError("too many processes")

    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "_Worker", refuse)
    assert "edge with best play" in cli("edge", *SMALL).out


def test_a_mistyped_bot_is_named_before_any_slow_work(cli):
    assert cli("simulate", "--bot", "expert", "--bot", "typo").status == 2 and not tasks.known


@pytest.mark.skipif(sys.platform != "linux" or workers.cores() < 2, reason="needs /proc, and two cores")
def test_ctrl_c_ends_every_worker_quietly_and_keeps_what_was_done():
    command = [sys.executable, "-m", "blackjack", "indices"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while not any(Path(cache.folder()).glob("answer-????????")):
            assert run.poll() is None
            time.sleep(0.02)
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        pool = [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]
        run.send_signal(signal.SIGINT)
        out, err = run.communicate()
    assert (run.returncode, out) == (130, b"") and b"Traceback" not in err
    assert len(pool) >= 2 and all(map(is_gone, pool)) and len(cache.missing(index_tasks(Rules()))) < 10
