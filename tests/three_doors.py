"""A whole mode in one file, to hold the package to its word: a new mode is this, and a line in the list.

The player picks one of two doors, three times over, and wins by finding the prize at least twice.
"""

from dataclasses import dataclass, field
from functools import partial
from random import Random

from blackjack.core.mode import YES, Choice, Ending, Mode
from blackjack.modes.entry import Command, ModeEntry
from blackjack.ui.line.lobby import Lines
from blackjack.ui.screens.lobby import Screen

from blackjack import codec
from blackjack.cards import random_seed
from blackjack.errors import IllegalMove, Quit
from blackjack.flags import add_seed
from blackjack.keys import Key
from blackjack.mode import Player
from blackjack.saves.profile import LaunchOptions
from blackjack.ui.front_end import say
from blackjack.ui.options import fixed_menu
from blackjack.ui.record import RecordPage
from blackjack.ui.switcher import Offer
from blackjack.words import RULEBOOK

DOORS, TRIES = ("east", "west"), 3
HOW = [("The game", "Find the prize twice in three tries.")]


@dataclass
class SavedDoors:
    seed: int = field(default_factory=random_seed)
    picks: list[str] = field(default_factory=list)
    opened: int = 0
    wins: int = 0


class Doors(Mode):
    def __init__(self, profile):
        self.profile, self.saved = profile, profile.read("doors", SavedDoors)
        self.saved.seed = profile.options.seed or self.saved.seed
        self.player = Player("You", 10_000 * self.found())

    @property
    def players(self):
        return [self.player]

    def prize(self, number):
        return Random(self.saved.seed + number).choice(DOORS)

    def found(self):
        return sum(pick == self.prize(number) for number, pick in enumerate(self.saved.picks[: self.saved.opened]))

    def question(self):
        if self.saved.opened < len(self.saved.picks):
            return None
        return Choice(self.player, DOORS) if self.saved.opened < TRIES else Ending(self.player, self.found() >= 2)

    def answer(self, answer):
        ended = isinstance(self.question(), Ending)
        if ended and answer != YES:
            raise Quit
        if not ended and answer not in DOORS:
            raise IllegalMove("There is no such door.")
        with self.profile.saving():
            if ended:
                self.saved = SavedDoors(wins=self.saved.wins)
            else:
                self.saved.picks.append(answer)
        return []

    def advance(self, think=None):
        while self.question() is None:
            with self.profile.saving():
                self.saved.opened += 1
                self.player.bank_cents = 10_000 * self.found()
                self.saved.wins += self.saved.opened == TRIES and self.found() >= 2
            yield [f"The prize was {self.prize(self.saved.opened - 1)}."]

    def snapshot(self):
        return {"doors": codec.encode(self.saved)}

    def prompt(self):
        question = self.question()
        if isinstance(question, Ending):
            return f"You {'win' if question.won else 'lose'}. Again?", [YES]
        return f"Try {self.saved.opened + 1}: which door?", question.options


class DoorsScreen(Screen):
    def __init__(self, lobby, mode):
        self.lobby, self.mode, self.last = lobby, mode, ""

    def instructions(self):
        return HOW

    def greet(self):
        self.last = ""

    def show(self, step_lists):
        for steps in step_lists:
            self.last = " ".join(steps)
        self.lobby.say(self.mode.prompt()[0])

    def picture(self):
        keys = [
            Key((answer[0],), (f"[{answer[0].upper()}]{answer[1:]}",), action=partial(self.lobby.answer, answer))
            for answer in self.mode.prompt()[1]
        ]
        return self.lobby.frame("DOORS")._replace(keys=keys), lambda canvas, felt: canvas.centre(felt, 1, self.last)


class DoorsLines(Lines):
    def __init__(self, lobby, mode):
        self.lobby, self.mode = lobby, mode

    def instructions(self):
        return HOW

    def greet(self):
        self.lobby.introduce(["THREE DOORS."])

    def tell(self, steps):
        say(*steps)

    def ask(self, question):
        if answer := self.lobby.ask(self.mode.prompt()[0]):
            self.lobby.answer(answer)


class DoorsCommand(Command):
    about = "Three doors."

    def add_flags(self, parser):
        add_seed(parser)

    def launch_options(self, args):
        return LaunchOptions(practice=args.seed is not None, seed=args.seed)

    def start(self, args, profile):
        profile.enter(doors := Doors(profile))
        return doors


class DoorsEntry(ModeEntry):
    name, key, about = "doors", "b", "Pick a door."

    def commands(self):
        return {"doors": "find the prize"}

    def command(self, name):
        return DoorsCommand()

    def offer(self, profile):
        return Offer("doors", f"{profile.read('doors', SavedDoors).opened} doors are open.")

    def open(self, profile):
        return Doors(profile)

    def screen(self, lobby, mode):
        return DoorsScreen(lobby, mode)

    def lines(self, lobby, mode):
        return DoorsLines(lobby, mode)

    def options(self, mode):
        return fixed_menu(RULEBOOK, RULEBOOK.default, "Doors have no rules.")

    def record(self, profile):
        return RecordPage([("Doors won", str(profile.read("doors", SavedDoors).wins))])


THREE_DOORS = DoorsEntry()
