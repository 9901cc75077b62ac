"""The curses front end without a terminal: type some keys, and see the screens."""

from contextlib import closing, nullcontext

import pytest

from blackjack.draw.canvas import Size
from blackjack.draw.themes import art_for
from blackjack.errors import Quit
from blackjack.games.catalog import GAMES
from blackjack.games.quest.mode import Quest
from blackjack.saves.profile import LaunchOptions, Profile, Saved, Settings, load_save, save_file
from blackjack.ui.coaching import Job
from blackjack.ui.console import Console
from blackjack.ui.front_end import Switcher
from blackjack.ui.screen import ScreenFrontEnd

FULL, SMALL = Size(80, 24), Size(40, 12)


class Typist:
    """Stands where the terminal would, and keeps every screen. A function among the keys is called in its turn."""

    art = art_for(unicode=True)

    def __init__(self, typed, size):
        self.typed, self.size, self.screens = [*typed, "q"], size, []

    def set_up(self, *look): ...
    def wake(self): ...
    def prepare(self, job): ...

    def copy(self, text):
        self.screens.append(f"CLIPBOARD {text}")

    def show(self, draw):
        self.screens.append("\n".join(draw(self.size).lines()))

    def key(self, timeout=None):
        if timeout is not None:
            return None
        while callable(self.typed[0]):
            self.typed.pop(0)()
        return self.typed.pop(0)


def screens_of(typed, size=FULL, saving=False, speed="instant", **choices):
    """Every screen, from the table's opening one. With ``saving`` the game has the save file; else it is practice."""
    with closing(save_file()) if saving else nullcontext() as file:
        saved = (file and file.open(load_save)) or Saved()
        profile = Profile(saved, LaunchOptions(seed=18), file)
        quest = Quest(profile, **choices)
        quest.enter()
        return screens_in("blackjack", quest, Typist(typed, size), speed)


def switcher_at(game, mode):
    return Switcher(mode.profile, GAMES, next(listing for listing in GAMES if listing.name == game), mode)


def screens_in(game, mode, typist, speed="instant"):
    """Every screen, from this mode's first."""
    console = Console(typist, Settings(speed=speed))
    console.wait = Job.result  # or the last key would be read while a bot or the coach thinks
    front = ScreenFrontEnd(console, switcher_at(game, mode))
    front.coach.spare_worker.start = typist.prepare  # or each test would leave a thread at work
    with pytest.raises(Quit):
        front.run()
    return typist.screens


def screen_after(typed, size=FULL, **choices):
    return screens_of(typed, size, **choices)[-1]
