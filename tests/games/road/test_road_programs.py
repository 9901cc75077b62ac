"""``exec:`` programs on the road, whether or not they know what a pick is, and each form that a pick may take."""

import errno
import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from copy import deepcopy

import pytest
from road_sittings import FIVE_CHARMS, LOSES, in_the_shop
from sittings import ROOT

from blackjack import BotError, Table, simulate
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD
from blackjack.games.road.rules import Run
from blackjack.games.road.shop import after_pick, read_pick
from blackjack.lab import programs
from blackjack.lab.blackjack import view_json
from blackjack.view import RoadView

SCRIPT = """
import json, sys, time
at_a_pick, log = sys.argv[1], open(sys.argv[2], "a", buffering=1)
for line in sys.stdin:
    log.write(line)
    said = json.loads(line)
    ask, view, road = said.get("ask"), said["view"], said["view"]["road"]
    if ask == "bet":
        print(60 + 10 * road["hand"] + len("".join(road["charms"])), flush=True)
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
        return 60 + 10 * view.road.hand + len("".join(view.road.charms))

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
        "road['offer'][0] if len(open(log.name).readlines()) == 1 else 'spoon'",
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
    with pytest.raises(BotError, match="in game 1: it exited with status 3"):
        simulate([command(sys.executable, "-c", "raise SystemExit(3)")], 1, game="road")


def test_the_bet_that_goes_with_a_pick_has_the_engines_view():
    for seed, charm in enumerate(CHARMS):
        run = Run(Run.begin(seed, 1 + seed % 6))
        run.state.offer = [charm]
        expected = after_pick(run.view(), read_pick(run.view(), charm))
        run.play(charm)
        assert run.view() == expected


def test_the_json_has_the_whole_road(heard_by):
    roads = [line["view"]["road"] for line in heard_by("")]
    assert all(tuple(road) == RoadView._fields for road in roads)
    seen = [card for road in roads for card in road["seen"]]
    assert seen and all(isinstance(card, str) for card in seen)
    assert all(isinstance(road["sleeve"], str) and len(road["levels"]) == len(road["charms"]) for road in roads)
    assert json.loads(view_json(Table().view()))["road"] is None


@pytest.mark.parametrize(("runner", "file"), [("sh", "docs/examples/bot.sh"), ("node", "blackjack/examples/bot.js")])
def test_the_examples_play_unchanged(runner, file):
    if not shutil.which(runner):
        pytest.skip(f"needs {runner}")
    assert simulate([command(runner, ROOT / file)], 3, game="road", seed=1).runs == 3


HELD = FIVE_CHARMS.split()
PICKS = [  # with full slots: the words, the dollars to spare, the charms that result, the dealer, and whether it pays
    ("banana", 0, [*HELD[1:], "banana"], "uncle", False),
    ("bullseye mask", 0, [*HELD[2:], "bullseye", "mask"], "uncle", True),
    ("bruno Mask  BANANA", -1, [*HELD[2:], "mask", "banana"], "bruno", False),
    ("bruno", 0, HELD, "bruno", False),
    ("nothing", 0, HELD, "uncle", False),
    ("mask -glove", 0, [*HELD[:4], "mask"], "uncle", False),
    ("-glove", 0, HELD[:4], "uncle", False),
    ("mask banana -glove", 0, [*HELD[1:4], "mask", "banana"], "uncle", True),
    ("-dice -glove mask banana bruno", 0, [*HELD[:3], "mask", "banana"], "bruno", False),
    ("banana mask bullseye", 0, [*HELD[2:], "banana", "mask"], "uncle", True),  # one too many
    ("banana banana", 0, [*HELD[1:], "banana"], "uncle", False),
    ("banana mask", -1, [*HELD[1:], "banana"], "uncle", False),  # too dear
]
SHOPPER = """
import json, sys

class Bot:
    def pick(self, view):
        return ANSWER if view.road.stop == 2 else []

    def play(self, view):
        return "stand"

    def on_settle(self, view):
        note(view.road.charms, view.road.dealer, view.bank_cents - view.net_cents)

def note(*fields):
    with open(__file__ + ".log", "a") as log:
        print(json.dumps(fields), file=log)

for line in sys.stdin if sys.argv[1:] == ["program"] else ():
    said = json.loads(line)
    ask, view, road = said.get("ask"), said["view"], said["view"]["road"]
    if ask:
        print(dict(pick=ANSWER if road["stop"] == 2 else "nothing", bet="any", play="stand")[ask], flush=True)
    else:
        note(road["charms"], road["dealer"], view["bank_cents"] - view["net_cents"])
"""


@pytest.fixture
def shop(cli, tmp_path, monkeypatch):
    """A function that sets a bot down in a shop. It returns the charms, dealer and dollars spent."""

    def pick(answer, spare=0, as_program=False, how="simulate"):
        state, file = in_the_shop(2, FIVE_CHARMS, spare, top=LOSES.split()), tmp_path / "shopper.py"
        monkeypatch.setattr(Run, "begin", lambda *setup: deepcopy(state))
        file.write_text(f"ANSWER = {answer!r}\n{SHOPPER}")
        program = command(sys.executable, file, "program")
        if how == "watch":
            assert cli("watch", "--game", "road", "--bot", program if as_program else f"{file}:Bot").status == 0
        else:
            simulate([program if as_program else runpy.run_path(str(file))["Bot"]], 1, game="road")
        charms, dealer, bank_cents = json.loads(file.with_suffix(".py.log").read_text().splitlines()[0])
        return charms, dealer, (state.bank_cents - bank_cents) // 100

    return pick


@pytest.mark.parametrize("form", ["words", "list", "program"])
@pytest.mark.parametrize(("words", "spare", "charms", "dealer", "pays"), PICKS, ids=[pick[0] for pick in PICKS])
def test_a_pick_takes_drops_and_chooses_a_route(shop, form, words, spare, charms, dealer, pays):
    answer = words.split() if form == "list" else words
    assert shop(answer, spare, form == "program") == (charms, dealer, ROAD[1].price * pays)


@pytest.mark.parametrize("as_program", [False, True])
@pytest.mark.parametrize(("words", "spare", "charms", "dealer", "pays"), [PICKS[2], PICKS[7], PICKS[9], PICKS[11]])
def test_a_watched_bot_picks_in_the_same_way(shop, as_program, words, spare, charms, dealer, pays):
    answer = words if as_program else words.split()
    assert shop(answer, spare, as_program, "watch") == (charms, dealer, ROAD[1].price * pays)


@pytest.mark.parametrize("how", ["simulate", "watch"])
def test_an_empty_list_takes_nothing(shop, how):
    assert shop([], how=how) == (HELD, "uncle", 0)


@pytest.mark.parametrize("as_program", [False, True])
@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("mask bnana", "on offer are mask"),
        ("mask burno", "may be uncle or bruno"),
        ("mask rex", "may be uncle or bruno"),
        ("mask -cat", "no 'cat' to drop"),
        ("mask uncle bruno", "Choose one dealer"),
    ],
)
def test_a_pick_with_a_wrong_word_is_an_error(shop, as_program, words, reason):
    with pytest.raises(BotError, match=reason):
        shop(words, as_program=as_program)


@pytest.mark.parametrize(("answer", "held"), [("""'["%s","%s"]' % tuple(road['offer'][2:0:-1])""", 1), ("'[ ]'", 0)])
def test_a_json_list_is_a_pick_however_it_is_spaced(heard_by, answer, held):
    heard = heard_by(answer)
    first_move = next(line for line in heard if line.get("ask") == "play")
    assert first_move["view"]["road"]["charms"] == heard[0]["view"]["road"]["offer"][2:][:held]


@pytest.mark.parametrize("answer", ["'[%s]' % road['offer'][0]", "'[' * 2000 + road['offer'][0]"])
def test_a_list_that_is_no_json_is_refused_with_an_example(heard_by, answer):
    with pytest.raises(BotError, match=r'A list of picks must be JSON, such as \["\w+"\]'):
        heard_by(answer)


def test_a_program_that_fails_to_start_once_is_not_taken_for_one_that_cannot_pick(monkeypatch):
    usual_start, failures = subprocess.Popen, [OSError(errno.EAGAIN, "Try again")]

    def start(*arguments, **options):
        if failures:
            raise failures.pop()
        return usual_start(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(BotError, match="could not be started: Try again"):
        simulate([f'exec:"{sys.executable}" -c pass'], 1, game="road", seed=1)
