"""Thousands of random keys at random sizes: no text is cut off or covered, and the save matches the game."""

import json
import os
import random
from contextlib import closing
from pathlib import Path

import pytest
from sittings import read
from strict_canvas import be_strict

from blackjack import Rules
from blackjack.errors import Quit
from blackjack.games.blackjack.coach import house_edge
from blackjack.games.blackjack.coach.basic_strategy import Column
from blackjack.modes.match import play
from blackjack.modes.match.engine import with_limits
from blackjack.sitting import save
from blackjack.sitting.save import Saved
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting, Terms
from blackjack.ui.draw.art import art_for
from blackjack.ui.draw.canvas import Size
from blackjack.ui.jobs import Worker
from blackjack.ui.screens import console
from blackjack.ui.screens.console import Console
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.terminal import presses

KEYS = [
    *"     hhsssdppryyyntcvlom?xa/123450-,.k",
    presses.ENTER,
    presses.TAB,
    presses.BACKSPACE,
    presses.ESCAPE,
    presses.ESCAPE,
]
KEYS += [presses.UP, presses.DOWN, presses.LEFT, presses.RIGHT]
SIZES = [Size(80, 24)] * 4 + [Size(40, 12), Size(41, 13), Size(60, 18), Size(79, 50), Size(200, 23), Size(5, 2)]


def any_size(chooser):
    widths, heights = chooser.choice([((40, 79), (12, 30)), ((80, 125), (24, 42)), ((100, 260), (20, 70))])
    return Size(chooser.randint(*widths), chooser.randint(*heights))


class Monkey:
    """Stands where the terminal would, and checks the save before every key."""

    def __init__(self, chooser, presses, sitting):
        self.chooser, self.presses, self.size, self.sitting = chooser, presses, SIZES[0], sitting

    keys = KEYS
    art = art_for(unicode=True)

    def set_up(self, *look):
        pass

    def wake(self):
        pass

    def show(self, draw):
        for size in (self.size, any_size(self.chooser)):
            canvas = draw(size)
            assert canvas.size.width <= size.width and canvas.size.height <= size.height

    def key(self, timeout=None):
        if timeout == 0 or (timeout and self.chooser.random() < 0.9):
            return None
        assert settled(json.loads(Path(save.store().path).read_text())) == settled(self.sitting.dump())
        self.presses -= 1
        if self.presses < 0:
            raise Quit
        if self.chooser.random() < 0.05:
            self.size = self.chooser.choice(SIZES)
        return self.chooser.choice(self.keys)


def calm(monkeypatch):
    monkeypatch.setattr(house_edge, "edge_share", lambda rules, upcard: 0.0)  # seconds of sums for each change of rules
    monkeypatch.setattr(Worker, "start", lambda worker, job: job.run() or job)
    monkeypatch.setattr(console, "_REPEAT", 0)  # no monkey holds a key down
    monkeypatch.setattr(console, "_FIRST_REPEAT", 0)
    monkeypatch.setattr(Column, "codes", lambda column: {})
    be_strict(monkeypatch)


def settled(data):
    """All but a stake that has been set and not yet played, and a game that has only been looked at."""
    banks = [player | {"stakes": 0} for player in data["players"]]
    rounds = {name: game for name, game in data["games"].items() if game["round"]}
    return banks, rounds, data["record"], data["settings"], data["rounds"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_random_keys(seed, monkeypatch):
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
        with closing(save.store()) as file:
            sitting = Sitting(file.open(save.load) or Saved(settings), game, Terms(300, 900, seed), file)
            with pytest.raises(Quit):
                Lobby(Console(Monkey(chooser, 100, sitting), sitting.settings), sitting).run()
        assert not any("damaged" in notice or "void" in notice for notice in sitting.notices)
    assert read().record.hands


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_whole_matches_at_random_sizes(seed, monkeypatch):
    calm(monkeypatch)
    monkeypatch.setattr(Monkey, "keys", [*"      hsssdpynt5xa", presses.LEFT])
    chooser, people = random.Random(seed), ("Cyrus Montgomery Jones", "李雷")[: 1 + seed % 2]
    begun = play.begin(
        with_limits(Rules()),
        play.seats_for(people, ("wild", "dealer", "random")),
        seed,
        date="2027-01-01" * (seed % 3 == 0),
    )
    with closing(save.store()) as file, pytest.raises(Quit):
        file.open(save.load)
        sitting = Sitting(
            Saved(Settings(speed="instant" if seed % 4 else "normal")), "match", Terms(seed=seed), file, begun
        )
        Lobby(Console(Monkey(chooser, 450, sitting), sitting.settings), sitting).run()
    assert begun.match.over
