"""Bots in any language, learners and search."""

import json
import os
import shlex
import shutil
import signal
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

import pytest
from processes import is_gone
from sittings import ROOT, read, sit, write

from blackjack import Action, Rules, Table, basic_move, odds, simulate
from blackjack.lab import programs
from blackjack.lab.blackjack import BlackjackBots, view_json
from blackjack.lab.programs import split_command

EXAMPLES, BUILT_IN = ROOT / "docs/examples", ROOT / "blackjack/examples"
SCRIPT = """
import json, os, subprocess, sys, time
how, folder = sys.argv[1], os.path.dirname(__file__)
print("grumble", file=sys.stderr, flush=True)
if how == "exits": sys.exit(3)
if how == "deaf": time.sleep(99)
for line in sys.stdin:
    said = json.loads(line)
    ask, view = said.get("ask"), said["view"]
    with open(folder + "/heard", "a") as file: file.write(line)
    if not ask: continue
    if how == "parent":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
        with open(folder + "/pids", "w") as file: file.write(f"{os.getpid()} {child.pid}")
        time.sleep(99)
    fine = {"bet": 10, "insure": "no", "play": (view.get("cards") or ["stand"])[0]}[ask]
    print({"fine": fine, "nonsense": "\\x1b[2Jwhat", "long": "9" * 5000}[how], flush=True)
"""


def command(*words):
    words = [str(word) for word in words]
    return "exec:" + (shlex.join(words) if os.name == "posix" else subprocess.list2cmdline(words))


@pytest.fixture
def program(tmp_path):
    (tmp_path / "prog.py").write_text(SCRIPT)
    return lambda how: command(sys.executable, tmp_path / "prog.py", how)


class Fine:
    def bet(self, view):
        return 10

    def play(self, view):
        return view.cards[:1] if hasattr(view, "cards") else Action.STAND


def figures(report):
    return [bot._replace(name="") for bot in report.bots]


@pytest.mark.parametrize(
    ("game", "size", "others"), [("blackjack", 300, []), ("poker", 300, []), ("match", 3, ["dealer"])]
)
def test_a_program_gets_the_very_figures_of_the_same_bot_in_python(program, tmp_path, game, size, others):
    one, other = (simulate([bot, *others], size, game=game, rules="home", seed=1) for bot in (program("fine"), Fine))
    heard = [json.loads(line) for line in (tmp_path / "heard").read_text().splitlines()]
    assert figures(one) == figures(other) and {line["game"] for line in heard} == {game}
    assert len([line for line in heard if "ask" not in line]) == len(
        [line for line in heard if line.get("ask") == "bet"]
    )


@pytest.mark.parametrize(
    ("runner", "file", "twin"),
    [("node", BUILT_IN / "bot.js", f"{BUILT_IN / 'mine.py'}:Mine"), ("sh", EXAMPLES / "bot.sh", "dealer")],
)
def test_the_examples_in_other_languages(runner, file, twin):
    if not shutil.which(runner):
        pytest.skip(f"there is no {runner} here")
    one, other = figures(simulate([command(runner, file), twin], 1000, seed=1))
    assert one == other


def test_the_json_has_the_views_members_under_their_own_names():
    view = Table(cards="10H 9S 6D 8C").deal([100])
    shown = json.loads(view_json(view))
    assert (shown["legal"], shown["upcard"], shown["hand"]["cards"]) == (list(view.legal), "9S", ["10H", "6D"])
    assert Rules(**shown["rules"]) == view.rules and shown["hands"] == [shown["hand"]]
    for name in ("seat", "bank_cents", "net_cents", "match"):
        assert shown[name] == getattr(view, name)
    assert all(value == getattr(view.hand, name) for name, value in shown["hand"].items() if name != "cards")


@pytest.mark.parametrize(
    ("how", "why"),
    [("exits", "status 3"), ("nonsense", "answered"), ("long", "4,096 bytes"), ("deaf", "more than 3 s")],
)
def test_a_program_that_misbehaves_gets_one_message_with_its_stderr_and_a_replay(cli, program, monkeypatch, how, why):
    monkeypatch.setattr(programs, "ANSWER_SECONDS", 3 if how == "deaf" else 60)
    status, out, err = cli("simulate", "--bot", program(how), "--rounds", 10, "--jobs", 1, "--seed", 1)
    assert (status, out, err.count("blackjack:")) == (1, "", 1) and "\x1b" not in err and "Traceback" not in err
    assert why in err and "grumble" in err and "--replay 1" in err and ("flush" in err) == (how == "deaf")


def test_a_programs_stderr_is_passed_on_in_a_simulation_but_not_at_the_table(cli, program):
    assert cli("simulate", "--bot", program("fine"), "--rounds", 10).err.strip() == "grumble"
    _, out, err = cli("--bots", program("fine"), "--cards", "10 10 9 10 9 8", typed=["", "s"])
    assert "fine has" in out and "grumble" not in out + err


def test_a_program_that_has_closed_its_stderr_gets_its_time_to_save(tmp_path):
    (tmp_path / "saver.py").write_text(
        "import json, os, sys, time\n"
        "os.close(2)\n"
        "for line in sys.stdin:\n"
        "    if ask := json.loads(line).get('ask'): print({'bet': 10, 'insure': 'no'}.get(ask, 'stand'), flush=True)\n"
        "time.sleep(0.3)\n"
        "with open(__file__ + '.saved', 'w'): pass\n"
    )
    simulate([command(sys.executable, tmp_path / "saver.py")], 5, seed=1, learn=True)
    assert (tmp_path / "saver.py.saved").exists()


@pytest.mark.parametrize(("answer", "insures"), [("yes", True), ("Y", True), ("no", False), ("decline", False)])
def test_a_program_insures_as_it_answers(tmp_path, answer, insures):
    class Twin(Fine):
        def insure(self, view):
            return insures

    (tmp_path / "insurer.py").write_text(SCRIPT.replace('"insure": "no"', f'"insure": "{answer}"'))
    bots = [command(sys.executable, tmp_path / "insurer.py", "fine"), Twin, Fine]
    program, twin, declining = figures(simulate(bots, 150, seed=1))
    assert program == twin and (program.mean != declining.mean) == insures


def test_a_program_works_with_over_1024_files_open(program):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= limits[1] < 1200:
        pytest.skip("this system allows too few files")
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (1200, limits[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        for _ in range(1030):
            stack.enter_context(open(os.devnull))
        assert simulate([program("fine")], 5, seed=1).rounds == 5


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' own rules")
def test_a_command_is_split_as_windows_would():
    line = rf'''"{sys.executable}" --data="C:\my bots\a.txt" "C:\my bots"\b.py it's "say \"hi\""'''
    assert split_command(line)[1:] == [r"--data=C:\my bots\a.txt", r"C:\my bots\b.py", "it's", 'say "hi"']


@pytest.mark.skipif(not shutil.which("yes"), reason="needs yes")
def test_a_program_that_answers_without_reading(cli, monkeypatch):
    monkeypatch.setattr(programs, "ANSWER_SECONDS", 0.5)
    answers = command("yes")
    monkeypatch.setattr(
        BlackjackBots,
        "read_answer",
        lambda game, question, answer, view: {"bet": 100, "insure": False}.get(question, "stand"),
    )
    assert "did not read its input" in cli("simulate", "--bot", answers, "--rounds", 200, "--jobs", 1).err


def test_a_missing_program_is_a_bad_argument_and_a_module_exec_is_still_a_module(cli, tmp_path, monkeypatch):
    for argv in (["simulate", "--bot"], ["--bots"]):
        status, _, err = cli(*argv, "exec:no-such-program x")
        assert (status, err.count("\n")) == (2, 1) and "no program" in err
    (tmp_path / "exec.py").write_text("class Name:\n    def play(self, view): return 'stand'\n")
    monkeypatch.chdir(tmp_path)
    assert cli("simulate", "--bot", "exec:Name", "--rounds", 5).status == 0


@pytest.mark.parametrize("leave", [signal.SIGINT, 9])
@pytest.mark.parametrize("where", [["simulate", "--jobs", 2, "--rounds", 200, "--bot"], ["--seed", 1, "--bots"]])
def test_no_process_is_left_behind(play, program, tmp_path, where, leave):
    game, pids = play(*where, program("parent")), tmp_path / "pids"
    if "--bots" in where:
        game.see("Press Space").press(" ")
    game.until(lambda: pids.exists() and pids.read_text(), "the program at work")
    os.killpg(game.child.pid, leave)
    deadline = time.monotonic() + 20
    while not all(is_gone(pid) for pid in pids.read_text().split()):
        assert time.monotonic() < deadline


@pytest.mark.parametrize("game", [[], ["match"]])
def test_a_command_is_never_run_because_a_save_names_it(cli, program, tmp_path, game):
    write(sit(Rules(insurance=False, peek=False), seed=18))
    assert "fine has" in cli(*game, "--bots", program("fine"), typed=[""]).out
    (tmp_path / "heard").unlink()
    out = cli(*game, typed=["s", "", "s"]).out
    assert not (tmp_path / "heard").exists() and ("fine stands" in out or game)
    assert game or "only --bots may start one" in out
    assert game or (read().names, read().profile.settings.bots) == (["You"], ())


class Diary(Fine):
    made = 0

    def __init__(self):
        Diary.made += 1
        self.nets, self.closed = [], 0

    def on_settle(self, view):
        self.nets.append(view.net_cents)

    def on_close(self):
        self.closed += 1


@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_an_instance_lives_through_the_run_and_hears_every_round(game):
    diary = Diary()
    with ProcessPoolExecutor(1) as executor:
        (bot,) = simulate([diary], 1000, game=game, seed=1, executor=executor).bots
    assert (len(diary.nets), diary.closed, bot.name) == (1000, 1, "Diary")
    assert sum(diary.nets) / 1000 / (100 * bot.unit) == pytest.approx(bot.mean)
    Diary.made = 0
    assert simulate([Diary], 1000, game=game, seed=1, learn=True).bots == [bot] and Diary.made == 1


def test_a_learner_improves_and_the_report_says_what_its_error_bars_mean(cli):
    argv = ["simulate", "--bot", f"{BUILT_IN / 'learner.py'}:Learner", "--rounds", 15_000, "--seed", 1, "--learn"]
    trend = json.loads(cli(*argv, "--json").out)["bots"][0]["trend"]
    assert len(trend) == 30 and statistics.mean(trend[-5:]) > trend[0] + 0.1
    assert all(text in cli(*argv).out for text in ("from first to last", "a bot's whole training"))


def test_a_learners_failure_is_replayed_with_all_that_it_had_learned(cli, tmp_path):
    (tmp_path / "old.py").write_text(
        "class Old:\n    age = 0\n    def play(self, view): return 'stand'\n"
        "    def on_settle(self, view): self.age += 1; 1 / (450 - self.age)\n"
    )
    err = cli("simulate", "--bot", f"{tmp_path / 'old.py'}:Old", "--rounds", 999, "--learn", "--seed", 1).err
    words = shlex.split(err.partition("To replay it: ")[2], posix=os.name == "posix")
    again = cli(*words[words.index("simulate") :])
    assert "failed in round 450" in err and again.err in err and "on_settle(view): net" in again.out


def test_a_seated_bot_hears_each_round_and_its_end(cli, tmp_path):
    (tmp_path / "ear.py").write_text(
        "class Ear:\n    heard = []\n    def play(self, view): return 'stand'\n"
        "    def on_settle(self, view): self.heard.append(view.net_cents)\n"
        "    def on_close(self):\n        with open(__file__ + '.log', 'a') as file: print(self.heard, file=file)\n"
    )
    cli("--bots", f"{tmp_path / 'ear.py'}:Ear", "--cards", "10 10 9 10 2 8 " + "10 10 9 7 10 8", typed=["", "s"] * 2)
    assert (tmp_path / "ear.py.log").read_text() == "[-10000, 10000]\n"


def test_an_imagined_table_is_at_the_same_decision_and_cannot_leak():
    views = [
        Table(banks_cents=[10**5] * 2, cards=f"8S 9S 10S 8H 9H {hole}", seed=seed).deal([10, 10])
        for seed, hole in enumerate("27")
    ]
    ends = [Table.imagine(view, 5) for view in views]
    assert [table.view() for table in ends] == views
    assert len({(table.act(Action.STAND), table.act(Action.STAND))[1] for table in ends}) == 1


@pytest.mark.parametrize(("rules", "naturals"), [(Rules(decks=1), False), (Rules(decks=1, peek=False), True)])
def test_what_the_peek_ruled_out_stays_ruled_out(rules, naturals):
    table = Table(rules, cards="10 A 9 8")
    asked, playing = table.deal([10]), table.act(Action.DECLINE)

    def holes(view):
        return {Table.imagine(view, seed)._hole.rank for seed in range(200)}

    assert 10 in holes(asked) and bool(holes(playing) & {10, 11, 12, 13}) == naturals


@pytest.mark.parametrize("move", [Action.STAND, Action.DOUBLE])
def test_rollouts_agree_with_the_odds_deep_in_a_shoe(move):
    table = Table(Rules(decks=1, penetration=0.9, insurance=False), [10**7], seed=4)
    while not (view := table.deal([100])).legal or sum(view.unseen) > 22 or view.upcard.rank < 10:
        while view.legal:
            view = table.act(basic_move(view))
    nets = [Table.imagine(view, seed).act(move).net_cents / 10_000 for seed in range(8000)]
    assert statistics.mean(nets) == pytest.approx(odds(view).ev[move], abs=3 * statistics.stdev(nets) / 8000**0.5)


def test_the_rollout_bot_plays_nearly_as_well_as_the_chart():
    (bot,) = simulate([f"{EXAMPLES / 'rollouts.py'}:Rollouts"], 40, rules="loadstar", seed=1).bots
    assert bot.expected > -0.06 and len((EXAMPLES / "rollouts.py").read_text().splitlines()) <= 20
