"""``blackjack watch`` without a terminal: the games, the flags, and bots that go wrong."""

import re
import shlex
import subprocess
import sys

import pytest
from bot_games import play_run, played_match
from sittings import ROOT

from blackjack import Rules
from blackjack.games.match.bots import Cautious, Chaser, Wild
from blackjack.games.road import words
from blackjack.games.road.hustler import Tourist
from blackjack.games.road.unlocks import code_of
from blackjack.lab import programs
from blackjack.lab.blackjack import Basic
from blackjack.lab.seated import SeatedBot

GAMES = ["blackjack", "match", "road"]
NO_NATURALS = ("--seed", 1, "--cards", "9 8 7 6 5 4 3 2 9 8")
BOTS = """
import os, random, sys, time

class Stands:
    def play(self, view): return "stand"
class Raises:
    def play(self, view): return 1 / 0
class Exits:
    def play(self, view): os._exit(3)
class Hangs:
    def play(self, view): time.sleep(600)
class Splits:
    def play(self, view): return "split"
class Rambles:
    def play(self, view): return "x" * 9000
class Mute:
    def play(self, view): pass
class BetsNothing(Stands):
    def bet(self, view): return 0
class PicksBadly(Stands):
    def pick(self, view): return "moon"
class PicksLast(Stands):
    def pick(self, view): return view.road.offer[-1]
class Stillborn(Stands):
    def __init__(self): 1 / 0
class CannotClose(Stands):
    def on_close(self): 1 / 0
class AllIn:
    def bet(self, view): return 10**6 if view.seat == 0 else "asked out of turn"
    def play(self, view): return "hit" if "hit" in view.legal else "stand"
class Gambles(Stands):
    def bet(self, view): return random.randint(5, 99)
class Reports(Stands):
    def on_settle(self, view): print("net", view.net_cents)
    def on_close(self): print("closed")
"""
ANSWERS_ALL_WITH_A_NUMBER = """
import json, sys
for line in sys.stdin:
    if ask := json.loads(line).get("ask"):
        print("stand" if ask == "play" else 400, flush=True)
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


def test_a_sitting_ends_at_the_goal_or_broke(cli):
    won = cli("watch", "--cards", "A 9 K 9", "--goal", 2100)
    assert won.status == 0 and "Mabel bets $100." in won.out and "leaves with $2,150 after 1 hand" in won.out
    lost = cli("watch", "--cards", "10 10 8 10", "--bank", 100, "--seed", 1)
    assert lost.status == 0 and "Mabel is broke" in lost.out and "Take a fresh" not in lost.out


def test_a_sitting_stops_after_so_many_rounds(cli):
    out = cli("watch", "--rounds", 7, "--seed", 1).out
    assert out.count("Mabel bets") == 7 and out.endswith("after 7 hands.\n")


def test_the_match_is_the_one_that_the_arena_would_play(cli):
    out = cli("watch", "--game", "match", "--bot", "basic", "--bot", "chaser", "--seed", 4, "--hands", 21).out
    chips = played_match([Basic(), Chaser(), Cautious(), Wild()], Rules(), 4).trail[-1]
    shown = dict(re.findall(r"^\d.. (\w+) \$([\d,.]+)$", out, re.M))
    assert [round(100 * float(shown[name].replace(",", ""))) for name in ("Mabel", "Gus", "Edna", "Duke")] == [*chips]
    assert "Mabel bets" in out and "Gus bets $" in out and "Edna bets $" not in out


def test_a_rival_who_is_watched_is_not_seated_twice(cli):
    out = cli("watch", "--game", "match", "--bot", "wild", "--seed", 1, "--min-bet", 1000).out
    assert sorted(re.findall(r"^\d\w\w (.+) \$[\d,.]+$", out, re.M)) == ["Duke", "Edna", "Gus", "Vince"]


def test_the_match_is_played_out_once_the_bot_is_out(cli, bots):
    status, out, _ = cli("watch", "--game", "match", "--bot", f"{bots}:AllIn", "--seed", 1)
    assert status == 0 and "AllIn is out. The others play on" in out and "4th AllIn" in out


def test_the_run_is_the_one_that_the_simulator_would_play(cli):
    out = cli("watch", "--game", "road", "--bot", "tourist", "--seed", 2, "--rung", 2, "--charms", "rooster").out
    run = play_run(Tourist(), 2, rung=2, charms=["rooster"])
    assert ("Tourist may take one loan" in out) == bool(run.loan_stop) and "on difficulty 2" in out
    assert out.count("]: deal\n") == run.hands and words.result(run, "Tourist") in out
    quoted = r'".*"|^(House rule:|Difficulty \d:) .*|^1\. (.*\n)+?Pick a charm'  # speech, rules and the charms on offer
    assert not re.search(r"\byour?\b", re.sub(quoted, "", out, flags=re.M), re.I)


def test_a_bot_that_wins_does_not_go_on_after_hours(cli):
    strong = ",".join(["hourglass", "skull", "tightrope", "rooster", "rabbit"] * 3)
    status, out, _ = cli("watch", "--game", "road", "--seed", 1, "--charms", strong)
    assert status == 0 and "Hustler beat 5 dealers" in out and "Stop 6" not in out and "after hours" not in out


def test_a_runs_code_brings_back_its_road(cli, bots):
    first = cli("watch", "--game", "road", "--bot", f"{bots}:PicksLast", "--seed", 5, "--rung", 3).out
    code = re.search(r"Code: ([\w-]+)", first)[1]
    assert cli("watch", "--game", "road", "--bot", f"{bots}:PicksLast", "--seed", code).out == first
    assert f"PicksLast takes the {re.search(r'^3. ([^:]+)', first, re.M)[1]}." in first


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("spec", ["random", "docs/examples/simple.csv", "blackjack/examples/mine.py:Mine", "exec"])
def test_every_kind_of_bot_plays_every_game_and_no_save_is_made(cli, home, monkeypatch, game, spec):
    if spec == "exec" and sys.platform == "win32":
        pytest.skip("needs sh")
    monkeypatch.chdir(ROOT)
    spec = "exec:sh docs/examples/bot.sh" if spec == "exec" else spec
    short = {"blackjack": ["--rounds", 30], "match": ["--min-bet", 1000], "road": []}[game]
    status, out, err = cli("watch", "--game", game, "--bot", spec, "--seed", 1, *short)
    assert (status, err) == (0, "") and f"is the bot {spec}." in out and not home.exists()
    assert re.search(r"\]: deal\n" if game == "road" else r"\. [A-Z]\w+ bets \$", out)


@pytest.mark.skipif(sys.platform == "win32", reason="the command is quoted for POSIX")
def test_a_program_that_answers_a_pick_with_a_number_starts_its_run_again(cli, tmp_path):
    (tmp_path / "numbers_only.py").write_text(ANSWERS_ALL_WITH_A_NUMBER)
    spec = "exec:" + shlex.join([sys.executable, str(tmp_path / "numbers_only.py")])
    status, out, _ = cli("watch", "--game", "road", "--bot", spec, *NO_NATURALS)
    assert (
        status == 0
        and re.findall("Stop 1 of 5|Pick a charm|Hand 1 of", out)[:6]
        == ["Stop 1 of 5", "Pick a charm", "Hand 1 of"] * 2
    )


def test_the_saved_table_is_used_only_when_asked_for_and_the_save_is_left_alone(cli, home):
    cli("--decks", 2)
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert "6 decks" in cli("watch", "--rounds", 1).out
    assert "2 decks" in cli("watch", "--rounds", 1, "--table", "mine").out
    assert "2 decks" in cli("watch", "--game", "match", "--bot", "basic", "--table", "mine", "--min-bet", 1000).out
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_the_seed_that_is_printed_repeats_the_cards_and_the_bots_own_chance(cli, bots):
    argv = ("watch", "--bot", f"{bots}:Gambles", "--rounds", 10)
    first, _, seed = cli(*argv).out.partition("For the same cards again, add --seed ")
    assert cli(*argv, "--seed", seed.strip()).out == first


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_hears_of_each_hand_once_and_prints_to_stderr(cli, bots, game):
    short = ["--rounds", 25] if game == "blackjack" else []
    _, out, err = cli("watch", "--game", game, "--bot", f"{bots}:Reports", "--seed", 2, *short)
    results = re.findall(r"Reports (?:(wins|loses) \$([\d,.]*\d)\.$|breaks even)", out, re.M)
    nets = [
        round(100 * float(amount.replace(",", "") or 0)) * (-1 if verb == "loses" else 1) for verb, amount in results
    ]
    assert len(nets) > 5 and err.splitlines() == [*(f"net {net}" for net in nets), "closed"] and "closed\n" not in out


@pytest.mark.parametrize(
    ("game", "name", "why"),
    [
        *((game, "Raises", "in hand 1\nTraceback") for game in GAMES),
        *((game, "Splits", "in hand 1: it chose split. You can split only") for game in GAMES),
        ("blackjack", "Exits", "in hand 1: it exited with status 3"),
        ("blackjack", "BetsNothing", "in hand 1: it bet 0. "),
        ("blackjack", "Stillborn", "to start\nTraceback"),
        ("match", "CannotClose", "at the end\nTraceback"),
        ("road", "Mute", "in hand 1: it chose None."),
        ("road", "Rambles", "in hand 1: it chose xxx"),
        ("road", "PicksBadly", "in hand 1: it picked 'moon'. The charms on offer are"),
    ],
)
def test_a_bot_that_fails_is_named_with_its_own_traceback(cli, bots, game, name, why):
    status, _, err = cli("watch", "--game", game, "--bot", f"{bots}:{name}", *NO_NATURALS)
    assert status == 1 and err.startswith(f"blackjack: bot {bots}:{name} failed {why}")
    assert set(re.findall(r'File "(.*)"', err)) == ({str(bots)} if "Traceback" in why else set())


def test_a_bot_that_hangs_is_given_up_on(cli, bots, monkeypatch):
    move = SeatedBot.move

    def move_in_a_hurry(bot, view):
        monkeypatch.setattr(programs, "ANSWER_SECONDS", 1)
        return move(bot, view)

    monkeypatch.setattr(SeatedBot, "move", move_in_a_hurry)
    status, _, err = cli("watch", "--bot", f"{bots}:Hangs", *NO_NATURALS)
    assert status == 1 and f"bot {bots}:Hangs failed in hand 1: it took more than 1 s" in err


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--bot nobody", "--bot: no bot 'nobody'"),
        ("--bot shark", "--bot: no bot 'shark'"),
        ("--bot missing.py:Bot", "there is no file"),
        ("--bot missing.csv", "--bot: missing.csv"),
        ("--bot exec:no-such-program", "there is no program"),
        ("--bot basic --bot counter", "--game blackjack seats one bot"),
        ("--game match" + " --bot wild" * 6, "seats up to 5 bots"),
        ("--game daily", "--game: must be blackjack, poker, road, match, holdem or FILE.py:Class"),
        ("--rung 2", "--rung: is not for --game blackjack"),
        ("--game road --table=casino", "--table: is not for --game road"),
        ("--game match --bank 500", "--bank: is not for --game match"),
        ("--game match --min-bet 3000 --max-bet 4000", "no such match"),
        ("--game road --charms moon", "--charms"),
        (f"--game road --seed {code_of(7, 1, ())} --rung 2", "that code is for difficulty 1"),
        ("--seed A000-037Z-ZPH", "--seed: must be a whole number"),
        ("--bank 20 --min-bet 25", "less than the smallest bet"),
        ("--goal 2000", "--goal: must be more"),
        ("--cards Z", "--cards"),
    ],
)
def test_a_bad_flag_gets_one_line(cli, flags, why):
    status, out, err = cli("watch", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and why in err


def test_a_closed_pipe_ends_it():
    command = [sys.executable, "-m", "blackjack", "watch", "--goal", "0", "--bank", "1000000", "--rounds", "999999999"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"BLACKJACK")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
