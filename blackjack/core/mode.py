"""A mode is a way to play, such as the quest or a match. It owns its players, money, ending and part of the save.

A mode runs its own flow. A front end calls ``advance``, shows the steps, puts the ``question`` to a person, passes on
the ``answer``, and starts again.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from blackjack.cast import Character
from blackjack.codec import JsonObject
from blackjack.core.game import Stake, Steps
from blackjack.core.player import Player

T = TypeVar("T")

YES, NO = "yes", "no"


class Bet(NamedTuple):
    """These people may bet. The answer maps each one who does to an amount in dollars."""

    people: Sequence[Player]


class Move(NamedTuple):
    """It is this person's turn to play their cards. The answer is the name of a move."""

    player: Player


class Choice(NamedTuple):
    """This person has something other than a bet or a move to decide. The answer is one of the options."""

    player: Player
    options: Sequence[str]


class Ending(NamedTuple):
    """The game is won or lost for this person. The answer is YES to play on, or NO."""

    player: Player
    won: bool


Question = Bet | Move | Choice | Ending
Answer = str | Mapping[Player, int]

# Lines to paste to a friend. They are asked for with True where only plain letters can be shown, and no emoji.
TextToShare = Callable[[bool], Sequence[str]]


class Think(Protocol):
    def __call__(self, work: Callable[[], T], /) -> T:
        """Do a bot's thinking, which may be slow, in a way that keeps the front end alive."""


def think_here(work: Callable[[], T]) -> T:
    return work()


class Mode(Protocol):
    """Every change is saved before its steps are returned, so before anyone can see where it led."""

    @property
    def players(self) -> Sequence[Player]:
        """People and bots, by seat."""

    @property
    def goal(self) -> int:
        """The bank to aim for, in dollars; 0 if there is none."""
        return 0

    def question(self) -> Question | None:
        """What a person has to decide now. It is None only while ``advance`` has work to do."""

    def answer(self, answer: Answer) -> Steps:
        """Raises IllegalMove, and changes nothing, if the answer is refused. Raises Quit if nobody is left to play."""

    def advance(self, think: Think = think_here) -> Iterator[Steps]:
        """Deal and let the bots play, up to the next question. The steps are yielded as they happen."""
        return iter(())

    def snapshot(self) -> Mapping[str, JsonObject]:
        """This mode's parts of the save, by name."""

    def enter(self) -> None:
        """This has just become the mode in play."""
        return

    def settings_changed(self) -> None:
        return

    def check_leaving(self) -> None:
        """Raises IllegalMove if the players may not go to another mode just now."""
        return

    def reminder(self) -> str:
        """Once it has been left, a line to say that its key leads back to this very game; empty if it does not."""
        return ""

    def close(self) -> None:
        """The players have gone to another mode, or quit. Stop any bots."""
        return

    def exit_message(self, saved: bool) -> Sequence[str]:
        """Lines to print when the program ends in this mode."""
        return ()


class TableMode(Mode, Protocol):
    """A mode in which the players sit at a card game. This is what that game's screens need to know of it."""

    @property
    def dealer(self) -> Character: ...

    @property
    def names(self) -> Sequence[str]:
        """Who sat in each seat in the latest round. The players may have changed since it ended."""

    @property
    def stake(self) -> Stake: ...

    def view(self) -> object:
        """The game's view for the seat whose turn it is."""

    def aim(self) -> str:
        """How this mode is won, in a sentence for the instructions."""

    def status(self) -> str:
        """How things stand, in a sentence for someone who is sitting down."""

    def occasions(self, player: Player) -> Sequence[str]:
        """What the dealer might remark on after this player's round, besides the cards and the money."""
        return ()


def people_of(mode: Mode) -> list[Player]:
    return [player for player in mode.players if not player.bot]
