"""A game with an ending, a record, an offer and a shortcut, for the tests of what any game gets from the catalog.

The player picks one of two doors, three times over, and wins by finding the prize at least twice.
"""

from dataclasses import dataclass, field
from functools import partial
from random import Random

from blackjack.cards import random_seed
from blackjack.errors import IllegalMove
from blackjack.game import MOVE, Ask, Game
from blackjack.keys import Key
from blackjack.mode import END, Mode, Player
from blackjack.session import Session
from blackjack.ui.entry import GameEntry, GameRow, Listing
from blackjack.ui.narrator import Narrator, Prompt
from blackjack.ui.screen import Screen

DOORS, TRIES = ("east", "west"), 3


class Doors(Game):
    """The rules. Each pick is a round."""

    def __init__(self, seed, picks=()):
        self.seed, self.picks = seed, list(picks)

    @property
    def rounds(self):
        return len(self.picks)

    def prize(self, number):
        return Random(self.seed + number).choice(DOORS)

    def ask(self):
        return Ask(0, MOVE) if self.rounds < TRIES else None

    def view(self, seat=None):
        """How often the prize has been found."""
        return sum(pick == self.prize(number) for number, pick in enumerate(self.picks))

    def refusal(self, move):
        return None if move in DOORS else "There is no such door."

    def play(self, move):
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        self.picks.append(move)
        return [self.prize(self.rounds - 1)]

    def history_line(self, names):
        return {"game": "doors", "seats": [{"name": names[0], "outcome": self.picks[-1]}]}

    def checkpoint(self):
        return {"seed": self.seed, "picks": list(self.picks)}

    def void(self):
        self.picks.append("")


@dataclass
class SavedDoors:
    seed: int = field(default_factory=random_seed)
    picks: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    wins: int = 0


class DoorsMode(Mode):
    """The player, the money and the save."""

    def __init__(self, profile):
        super().__init__(profile)
        saved = profile.read("doors", SavedDoors)
        restore = partial(Doors, saved.seed, saved.picks)
        self.session = Session.resume(profile, restore, saved.moves, "game", "That try is void.")
        self.player, self.wins = Player("You", 10_000 * self.game.view()), saved.wins

    @property
    def players(self):
        return [self.player]

    def snapshot(self):
        return {"doors": self.session.checkpoint | {"moves": list(self.session.moves), "wins": self.wins}}

    def _pay_round(self):
        self.player.bank_cents = 10_000 * self.game.view()
        self.wins += self.rounds == TRIES and self.game.view() >= 2


class DoorsNarrator(Narrator):
    """The words, which are all that line mode needs."""

    def heading(self):
        return ["THREE DOORS."]

    def prompt(self, question):
        if question.kind == END:
            return Prompt(story=lambda: [f"You {'win' if self.mode.game.view() >= 2 else 'lose'}."])
        doors = [Key((door[0],), (f"[{door[0].upper()}]{door[1:]}",), words=(door,), move=door) for door in DOORS]
        return Prompt(f"Try {self.mode.rounds + 1}: which door?", doors, wrong="There is no such door.")

    def tell(self, move, events):
        return [f"The prize was {door}." for door in events]

    def instructions(self, plain):
        return [("The game", "Find the prize twice in three tries.")]


class DoorsScreen(Screen):
    """The picture."""

    def greet(self):
        self.caption = ""

    def show(self, move, events):
        self.caption = " ".join(self.narrator.tell(move, events))

    def on_question(self, question):
        self.front.say(self.prompt.text or " ".join(self.prompt.story()))

    def picture(self):
        frame = self.front.frame("DOORS")._replace(keys=self.prompt.keys)
        return frame, lambda canvas, felt: canvas.centre(felt, 1, self.caption)


class DoorsEntry(GameEntry):
    about = "Three doors."

    def open(self, profile):
        return DoorsMode(profile)

    def narrator(self, front, mode):
        return DoorsNarrator(front, mode)

    def screen(self, front, mode):
        return DoorsScreen(front, mode, DoorsNarrator(front, mode))

    def rows(self, profile, mode):
        wins = profile.read("doors", SavedDoors).wins
        return [GameRow("doors", "DOORS", "Pick a door.", figures=[("Doors won", str(wins))] if wins else [])]


def doors_news(profile):
    return f"{len(profile.read('doors', SavedDoors).picks)} doors are open."


B = Key(("b",), help=("B doors", "Pick a door."), words=("doors",))
THREE_DOORS = Listing("doors", "find the prize", "doors", DoorsEntry, news=doors_news, shortcut=B)
