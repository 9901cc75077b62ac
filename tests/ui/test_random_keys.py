"""Thousands of random keys at random sizes: no text is cut off or covered, and the save matches the game."""

import json
import os
import random
from contextlib import closing
from pathlib import Path

import pytest
from sittings import read
from strict_canvas import be_strict
from typist import switcher_at

from blackjack import Rules, cache, keys
from blackjack.coach import solver, tasks
from blackjack.coach.strategy import ChartColumn
from blackjack.codec import encode
from blackjack.draw.canvas import Size, width
from blackjack.draw.themes import art_for
from blackjack.errors import Quit
from blackjack.games.match import lineups
from blackjack.games.match.entry import CasualEntry
from blackjack.games.match.mode import DailyMatch, start_match
from blackjack.games.match.rules import with_limits
from blackjack.games.quest.mode import Quest
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.mode import Practice, RoadMode, SavedRun
from blackjack.games.road.rules import Run
from blackjack.saves.profile import LaunchOptions, Profile, Saved, Settings, load_save, save_file
from blackjack.ui import console
from blackjack.ui.coaching import Worker
from blackjack.ui.console import Console
from blackjack.ui.screen import ScreenFrontEnd

pytestmark = pytest.mark.usefixtures("framed_charms")

KEYS = [
    *"     hhsssdppryyyntcvlomg?xa/123450-,.k",
    keys.ENTER,
    keys.TAB,
    keys.BACKSPACE,
    keys.ESCAPE,
    keys.ESCAPE,
]
KEYS += [keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT]
SIZES = [Size(80, 24)] * 4 + [Size(40, 12), Size(41, 13), Size(60, 18), Size(79, 50), Size(200, 23), Size(5, 2)]


def any_size(chooser):
    widths, heights = chooser.choice([((40, 79), (12, 30)), ((80, 125), (24, 42)), ((100, 260), (20, 70))])
    return Size(chooser.randint(*widths), chooser.randint(*heights))


class Monkey:
    """Stands where the terminal would, and checks the save before every key."""

    def __init__(self, chooser, presses, profile):
        self.chooser, self.presses, self.size, self.profile = chooser, presses, SIZES[0], profile

    keys = KEYS
    art = art_for(unicode=True)

    def set_up(self, *look):
        pass

    def copy(self, text):
        assert len(text) < 280

    def wake(self):
        pass

    def show(self, draw):
        for size in (self.size, any_size(self.chooser)):
            canvas = draw(size)
            assert canvas.size.width <= size.width and canvas.size.height <= size.height

    def key(self, timeout=None):
        if timeout == 0 or (timeout and self.chooser.random() < 0.9):
            return None
        assert settled(json.loads(Path(save_file().path).read_text())) == settled(self.profile.dump())
        self.presses -= 1
        if self.presses < 0:
            raise Quit
        if self.chooser.random() < 0.05:
            self.size = self.chooser.choice(SIZES)
        return self.chooser.choice(self.keys)


def calm(monkeypatch):
    monkeypatch.setattr(solver, "_edge_share", lambda rules, upcard: 0.0)  # seconds of sums for each change of rules
    monkeypatch.setattr(Worker, "start", lambda worker, job: job.run() or job)
    monkeypatch.setattr(console, "_REPEAT", 0)  # no monkey holds a key down
    monkeypatch.setattr(console, "_FIRST_REPEAT", 0)
    monkeypatch.setattr(ChartColumn, "codes", lambda column: {})
    known = dict(tasks.known)  # a copy, or later tests would be given the made-up answers
    monkeypatch.setattr(tasks, "known", known)
    monkeypatch.setattr(cache, "known", known)
    be_strict(monkeypatch)


def settled(data):
    """All but a stake that has been set and not yet played, and a game that has only been looked at."""
    quest = data.get("quest", {"players": [], "games": {}, "rounds": 0})
    road = data.get("road", {})
    banks = [player | {"stakes": 0} for player in quest["players"]]
    rounds = {name: game for name, game in quest["games"].items() if game["round"]}
    return banks, rounds, quest["rounds"], data["record"], data["settings"], data.get("match"), data.get("daily"), road


def let_loose(chooser, presses, profile, game, mode):
    mode.enter()
    console = Console(Monkey(chooser, presses, profile), profile.settings)
    with pytest.raises(Quit):
        ScreenFrontEnd(console, switcher_at(game, mode)).run()


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_random_keys(seed, monkeypatch, calendar):
    calendar("2026-12-31")  # the keys lead to the daily too, and this one has a story that is wider than a small window
    calm(monkeypatch)
    chooser = random.Random(seed)
    settings = Settings(
        {"blackjack": Rules.table(chooser.choice(["casino", "loadstar", "home"]))},
        ("Ann", "李雷", "Cyrus Montgomery Jones")[: 1 + seed % 3],
        ("random", "dealer")[: seed % 4],
        chooser.choice(["instant", "normal"]),
        remarks=True,
    )
    for game in ["blackjack", "poker", "match"] * 4:
        with closing(save_file()) as file:
            profile = Profile(file.open(load_save) or Saved(settings), LaunchOptions(seed=seed), file)
            if game == "match":
                let_loose(chooser, 100, profile, game, CasualEntry().open(profile))
            else:
                let_loose(chooser, 100, profile, game, Quest(profile, game, 300, 900))
        assert not list(Path(file.path).parent.glob("*.damaged-*"))
    assert read().profile.record.hands


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_whole_matches_at_random_sizes(seed, monkeypatch):
    calm(monkeypatch)
    monkeypatch.setattr(Monkey, "keys", [*"      hsssdpynt5xac", keys.LEFT])
    chooser, people = random.Random(seed), ("Cyrus Montgomery Jones", "李雷")[: 1 + seed % 2]
    ended = []
    monkeypatch.setattr(Profile, "end_round", lambda profile, line: ended.append(match.game.over) or profile.save())
    with closing(save_file()) as file:
        file.open(load_save)
        profile = Profile(Saved(Settings(speed="instant" if seed % 4 else "normal")), LaunchOptions(seed=seed), file)
        if seed % 3 == 0:
            game, match = "daily", DailyMatch(profile, "2027-01-01", counts=True)
        else:
            seats = lineups.seats_for(people, ("wild", "dealer", "random"))
            game, match = "match", start_match(profile, with_limits(Rules()), seats)
        let_loose(chooser, 700, profile, game, match)
    assert any(ended)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_whole_runs_on_the_road_at_random_sizes(seed, monkeypatch):
    calm(monkeypatch)
    fold = "f" if seed % 2 else ""
    monkeypatch.setattr(Monkey, "keys", [*f"       hhsssdppwwkrtyyn2?obxxac{fold}", keys.UP, keys.RIGHT, keys.ESCAPE])
    monkeypatch.setattr("blackjack.games.road.mode.short_seed", lambda: chooser.randrange(1 << 25))
    show = Console.show

    def show_whole_message(console, frame, paint):
        assert width(frame.message.text) <= 76, frame.message.text
        show(console, frame, paint)

    monkeypatch.setattr(Console, "show", show_whole_message)
    chooser, hands = random.Random(seed), []
    monkeypatch.setattr(Profile, "end_round", lambda profile, line: hands.append(line) or profile.save())
    with closing(save_file()) as file:
        file.open(load_save)
        profile = Profile(Saved(Settings(speed="instant" if seed % 4 else "normal")), LaunchOptions(), file)
        held = chooser.sample(list(CHARMS), chooser.choice([3, 4])) * 3
        state = Run.begin(seed, 1 + seed % 6, CHARMS, held)  # with charms enough for a monkey to get somewhere
        road = RoadMode(profile, Practice(charms=held) if seed % 2 else None, resumed=SavedRun(encode(state)))
        let_loose(chooser, 500, profile, "road", road)
    assert len(hands) > 5
