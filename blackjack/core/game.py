"""What a game is. The sitting, the lab and the two lobbies know a game by this alone."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from blackjack.core.rulebook import Rulebook
from blackjack.money import read_bet, read_dollars

MOST_SEATS = 5

Step = Any  # something that happened in a round; only the game's own front ends read it


class Share(NamedTuple):
    """One seat's part in a round."""

    seat: int
    net_cents: int
    hands: Sequence[int]  # the net of each
    counts: Mapping[str, int] = {}  # added to the game's own page of the record


class Result(NamedTuple):
    shares: Sequence[Share]
    history: dict[str, Any]
    parting: Sequence[str] = ()  # lines to print when the program ends


class Play(Protocol):
    """One game in progress. A round is saved as the snapshot before it, its stakes and its ``moves``.

    A game with chips of its own also has ``players``. It ignores the banks and stakes, and takes its bets as moves.
    """

    rules: Any  # those in force
    moves: list[str]

    @property
    def turn(self) -> int | None:
        """The seat that has to decide; None between rounds."""

    def arrange(self, banks_cents: Sequence[int], rules: Any) -> None:
        """Between rounds, seat these banks under these rules."""

    def deal(self, stakes: Sequence[int | None]) -> list[Step]:
        """Begin a round. A seat whose stake is None sits it out."""

    def act(self, move: str) -> list[Step]:
        """Raises ValueError, and changes nothing, if the move is not legal."""

    def view(self, seat: int | None = None) -> Any:
        """What a seat may know; by default the one in turn."""

    def result(self, names: Sequence[str]) -> Result:
        """How the round ended. If it has not, all that is at stake counts as lost."""

    def abandon(self) -> None:
        """Drop any open round, and go on to cards that nobody has seen."""

    def snapshot(self) -> dict[str, Any]:
        """Between rounds, the JSON data from which ``Game.resume`` brings all this back."""


class Stake(NamedTuple):
    """What a player puts up before a round, in dollars."""

    name: str
    first: int
    least: int
    steps: tuple[int, ...]  # for the arrow keys
    refusal: Callable[[Any, int], str | None]  # why an amount may not be played from a bank
    times: int = 1  # how many of it a round costs
    limit: int = 0  # the most at this table; 0 if there is none
    wordy: bool = False  # it may be typed as all, half or 2k

    def read(self, text: str, last: int, bank_cents: int) -> int:
        """Raises ValueError. Half of a small stake is the least."""
        return read_bet(text, max(last, 2 * self.least), self.most(bank_cents)) if self.wordy else read_dollars(text)

    def most(self, bank_cents: int) -> int:
        return min(bank_cents // (100 * self.times), self.limit or bank_cents)

    @property
    def least_cents(self) -> int:
        """A bank with less is broke."""
        return 100 * self.times * self.least


class Game(NamedTuple):
    name: str
    about: str  # for --help
    stake: Callable[[Any], Stake]  # under given rules
    start: Callable[[Any, int | None, str], Play]  # from rules, a seed and the cards to come first
    resume: Callable[[dict[str, Any]], Play]  # raises ValueError
    bots: Callable[[], Any]  # gives a lab.game.LabGame
    screen: Callable[[Any], Any]  # from the curses lobby, its Screen
    lines: Callable[[Any], Any]  # from line mode's lobby, its Lines
    record: Callable[[Mapping[str, int]], Sequence[tuple[str, str]]]  # its page's counts, as headings and text
    rulebook: Rulebook[Any] | None = None
    company: bool = False  # bots may sit beside the people
    counting: Callable[[Any], str] | None = None  # what a card counter would say of a view

    @property
    def default_rules(self) -> Any:
        return next(iter(self.rulebook.tables.values())) if self.rulebook else None


def later(module: str, name: str) -> Callable[..., Any]:
    """A function or class whose module loads at its first call, so that the first frame does not wait for it."""
    return lambda *arguments: getattr(import_module(module), name)(*arguments)
