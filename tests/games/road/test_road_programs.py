"""``exec:`` programs on the road, whether or not they know what a pick is."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest
from sittings import ROOT

from blackjack import BotError, Table, simulate
from blackjack.games.road.bots import _after_picking
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.rules import Run
from blackjack.lab import programs
from blackjack.lab.blackjack import view_json
from blackjack.view import RoadView

EXAMPLES = ROOT / "docs/examples"
SCRIPT = """
import json, sys, time
at_a_pick, log = sys.argv[1], open(sys.argv[2], "a", buffering=1)
for line in sys.stdin:
    log.write(line)
    said = json.loads(line)
    ask, view, road = said.get("ask"), said["view"], said["view"]["road"]
    if ask == "bet":
        print(60 + 10 * road["hand"] + len(road["charms"][-1]), flush=True)
    elif ask == "play":
        trick = road["legal"][:1] if view["hand"]["total"] in (16, 22) else []
        print(*trick or ["hit" if view["hand"]["total"] != 20 else "stand"], flush=True)
    elif ask and at_a_pick:
        print(eval(at_a_pick), flush=True)
"""


class Twin:
    """The script, in Python."""

    def __init__(self, place=0):
        self.place, self.heard = place, []

    def pick(self, view):
        return view.road.offer[self.place]

    def bet(self, view):
        self.heard.append({"ask": "bet", "game": "road", "view": json.loads(view_json(view))})
        return 60 + 10 * view.road.hand + len(view.road.charms[-1])

    def play(self, view):
        self.heard.append({"ask": "play", "game": "road", "view": json.loads(view_json(view))})
        if view.hand.total in (16, 22) and view.road.legal:
            return view.road.legal[0]
        return "hit" if view.hand.total != 20 else "stand"

    def on_settle(self, view):
        self.heard.append({"news": "settled", "game": "road", "view": json.loads(view_json(view))})


def command(*words):
    return "exec:" + (shlex.join if os.name == "posix" else subprocess.list2cmdline)(list(map(str, words)))


@pytest.fixture
def heard_by(tmp_path):
    """Have the script play two runs, with this expression as its answer to a pick, and return the lines that it got."""

    def play(at_a_pick):
        (tmp_path / "prog.py").write_text(SCRIPT)
        simulate([command(sys.executable, tmp_path / "prog.py", at_a_pick, tmp_path / "log")], 2, game="road", seed=1)
        return [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]

    return play


def heard_by_twin(place=0):
    twin = Twin(place)
    simulate([twin], 2, game="road", seed=1)
    return twin.heard


@pytest.mark.parametrize("at_a_pick", ["", "'stand'", "''", "view['upcard'][0]", "print('what?') or sys.exit(1)"])
def test_a_program_that_knows_no_picks_is_asked_for_one_and_takes_the_first_charm(heard_by, at_a_pick):
    first, *rest = heard_by(at_a_pick)
    assert first["ask"] == "pick" and rest == heard_by_twin()


def test_a_program_that_answers_a_pick_with_a_number_starts_again_in_step(heard_by):
    heard = heard_by("100")
    first_move = [line.get("ask") for line in heard].index("play")
    assert heard[first_move + 1 :] == heard_by_twin()


@pytest.mark.parametrize(("place", "spare_bets"), [(0, 0), (2, 1)])
def test_a_program_picks(heard_by, place, spare_bets):
    heard = heard_by(f"road['offer'][{place}].upper()")
    others = [line for line in heard if line.get("ask") != "pick"]
    assert len(heard) - len(others) >= 2 and others[spare_bets:] == heard_by_twin(place)


@pytest.mark.parametrize(
    "at_a_pick",
    [
        f"min(set({list(CHARMS)}) - set(road['offer']))",
        "road['offer'][0] if len(open(log.name).readlines()) == 1 else 'wand'",
    ],
    ids=["at once", "later"],
)
def test_a_charm_that_is_not_on_offer_is_refused(heard_by, at_a_pick):
    with pytest.raises(BotError, match=r"it answered '\w+' when asked to pick. The charms on offer are \w+, \w+, \w+"):
        heard_by(at_a_pick)


def test_a_program_that_hangs_at_a_pick_has_failed(heard_by, monkeypatch):
    monkeypatch.setattr(programs, "ANSWER_SECONDS", 1.0)
    with pytest.raises(BotError, match="took more than"):
        heard_by("time.sleep(99)")


def test_a_program_that_exits_at_any_question_has_failed():
    with pytest.raises(BotError, match="in run 1: it exited with status 3"):
        simulate([command(sys.executable, "-c", "raise SystemExit(3)")], 1, game="road")


def test_the_bet_that_goes_with_a_pick_has_the_engines_view():
    for seed, charm in enumerate(CHARMS):
        run = Run(Run.begin(seed, 1 + seed % 6, pool=[charm]))
        expected = _after_picking(run.view(), charm)
        run.play(charm)
        assert run.view() == expected


def test_the_json_has_the_whole_road(heard_by):
    roads = [line["view"]["road"] for line in heard_by("")]
    assert all(tuple(road) == RoadView._fields for road in roads)
    seen = [card for road in roads for card in road["seen"]]
    assert seen and all(isinstance(card, str) for card in seen)
    assert json.loads(view_json(Table().view()))["road"] is None


@pytest.mark.parametrize(("runner", "file"), [("sh", "bot.sh"), ("node", "bot.js")])
def test_the_examples_play_unchanged(runner, file):
    if not shutil.which(runner):
        pytest.skip(f"needs {runner}")
    assert simulate([command(runner, EXAMPLES / file)], 3, game="road", seed=1).runs == 3
