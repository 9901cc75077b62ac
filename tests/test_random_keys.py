"""Thousands of random keys at random sizes: no screen fails, and the save always matches the game."""

import json
import os
import random

import pytest

from blackjack import Rules
from blackjack.games.blackjack.screen import TableScreen
from blackjack.games.poker.screen import PokerScreen
from blackjack.sitting import save
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting
from blackjack.ui.draw.canvas import Size
from blackjack.ui.errors import Quit
from blackjack.ui.jobs import Job
from blackjack.ui.screens import options
from blackjack.ui.screens.console import Console
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.terminal import keys

KEYS = [*"     hhsssdppryyyntcvlo?123450-,.", keys.ENTER, keys.TAB, keys.BACKSPACE, keys.ESCAPE, keys.ESCAPE]
KEYS += [keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT]
SIZES = [Size(80, 24)] * 4 + [Size(40, 12), Size(41, 13), Size(60, 18), Size(79, 50), Size(200, 23), Size(5, 2)]


class Monkey:
    """Stands where the terminal would, and where the worker would, doing each sum at once."""

    def __init__(self, chooser, presses):
        self.chooser, self.presses, self.size = chooser, presses, SIZES[0]

    def wake(self):
        pass

    def start(self, job: Job):
        job.run()
        return job

    def show(self, draw):
        canvas = draw(self.size)
        assert canvas.size.width <= self.size.width and canvas.size.height <= self.size.height

    def key(self, timeout=None):
        if timeout == 0:
            return None
        self.presses -= 1
        if self.presses < 0:
            raise Quit
        if self.chooser.random() < 0.05:
            self.size = self.chooser.choice(SIZES)
        return self.chooser.choice(KEYS)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BLACKJACK_MONKEYS", 4))))
def test_random_keys(seed, monkeypatch):
    monkeypatch.setattr(options, "_share", lambda rules, upcard: 0.0)  # seconds of sums for each change of rules
    chooser = random.Random(seed)
    settings = Settings(
        Rules.table(chooser.choice(["casino", "loadstar", "home"])),
        ("Ann", "李雷", "Cy")[: 1 + seed % 3],
        ("random", "dealer")[: seed % 4],
        chooser.choice(["instant", "normal"]),
        remarks=True,
    )
    sitting = Sitting(settings, grubstake=300, goal=900, seed=seed)
    for _ in range(12):
        monkey = Monkey(chooser, 100)
        console = Console(monkey)
        console.worker = monkey
        lobby = Lobby(console, sitting)
        with pytest.raises(Quit):
            lobby.run({"blackjack": TableScreen(lobby), "poker": PokerScreen(lobby)}, "blackjack")
        data = json.loads(json.dumps(save.dump(sitting)))
        sitting = save.load(data)
        sitting.grubstake, sitting.goal = 300, 900
        assert save.dump(sitting) == data
    assert sitting.record.hands
