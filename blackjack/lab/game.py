"""The contract between the lab and a game: what a bot is, how it is asked, how it fails, and what is played.

A bot at a table needs this file too, so it imports none of the simulator.
"""

from __future__ import annotations

import pickle
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from numbers import Real
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from blackjack.coach.tasks import Task
from blackjack.codec import JsonObject
from blackjack.errors import GameError, IllegalMove, clipped, users_traceback
from blackjack.flags import Parser, checked, money, whole
from blackjack.game import Game
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET

if TYPE_CHECKING:
    from argparse import Namespace

    from typing_extensions import TypeVar  # for its defaults, which let code that serves any game leave the type out

    from blackjack.draw.canvas import Line
    from blackjack.lab.stats import Log, Tally

    ViewT = TypeVar("ViewT", default=Any)
    ReportT = TypeVar("ReportT", bound=tuple[object, ...], default=Any)
else:
    from typing import TypeVar

    ViewT, ReportT = TypeVar("ViewT"), TypeVar("ReportT")
GameT = TypeVar("GameT", bound=Game[object, object])

AMPLE_BANK_CENTS = 10**11  # the bank of a bot that is never to run out of money
MOST_ROUNDS, LONGEST_TRIP = 10**12, 10**7  # in a simulation, and in a trip


# Bots


class Bot(Protocol):
    """A player in code. It may also have ``bet``, ``on_settle`` and other methods, which ``optional_method`` finds."""

    def play(self, view: Any, /) -> Any: ...


Spec = str | Callable[[], Bot] | Bot  # a bot as a user gives it: a name, a class or an instance


class AnyMove:
    """A bot that picks a legal move at random, in any game whose view has ``legal``."""

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed).random

    def play(self, view: Any) -> object:
        return view.legal[int(self._random() * len(view.legal))]


def optional_method(bot: Bot, name: str) -> Callable[..., Any] | None:
    return getattr(bot, name, None)


def whole_number(bet: object) -> int | None:
    """25, 25.0 and NumPy's 25 as a plain 25. None for anything that is not a whole number."""
    if type(bet) is int:
        return bet
    if isinstance(bet, Real) and not isinstance(bet, bool) and float(bet).is_integer():
        return int(float(bet))
    return None


def is_bet(answer: str) -> bool:
    return re.fullmatch(r"-?[0-9]{1,15}(\.0*)?", answer) is not None


def read_bet(answer: str) -> int:
    """An ``exec:`` bot's bet. Raises ValueError."""
    if not is_bet(answer):
        raise ValueError("A bet is a whole number of dollars.")
    return int(answer.partition(".")[0])


# How a bot fails


class BotError(Exception):
    """A bot could not be loaded, raised an exception, or chose something that is not legal."""

    def __init__(self, message: str, trace: str = "", bot: str = "", round: int = 0) -> None:
        super().__init__(message, trace, bot, round)
        self.message = message
        self.trace = trace  # the bot's own frames, if it raised
        self.bot = bot
        self.round = round  # or the number of the whole game, counted from 1; 0 if play had not begun

    def __str__(self) -> str:
        return f"{self.message}\n{self.trace}".rstrip()


class ProgramError(Exception):
    """A bot in a process of its own has exited, hung, or answered with nonsense."""

    def __init__(self, fault: str, stderr: str = "", too_slow: bool = False) -> None:
        super().__init__(fault, stderr, too_slow)
        self.fault = fault
        self.stderr = stderr  # the end of it, under a heading
        self.too_slow = too_slow

    def __str__(self) -> str:
        return f"{self.fault}\n{self.stderr}".strip()


class StartAgain(Exception):
    """A program's answers so far were misread, so its game must be played from the beginning. It happens only once."""


class PlayFailed(Exception):
    """A bot has failed in play. This becomes a BotError once its name and the number of the round are known."""

    def __init__(self, index: int, rounds_played: int, verb: str, reason: str, trace: str) -> None:
        super().__init__(index, rounds_played, verb, reason, trace)
        self.index = index  # among the bots that were playing; in a whole game, its seat
        self.rounds_played = rounds_played
        self._verb, self._reason, self._trace = verb, reason, trace

    @classmethod
    def from_error(cls, error: BaseException, index: int, rounds_played: int = 0) -> PlayFailed:
        if isinstance(error, ProgramError):
            return cls(index, rounds_played, "failed", error.fault, error.stderr)
        trace = users_traceback(error)
        if isinstance(error, IllegalMove) and not trace.startswith("Traceback"):  # the table raised it, not the bot
            return cls(index, rounds_played, "broke the rules", clipped(str(error)), "")
        return cls(index, rounds_played, "failed", "", trace)

    def bot_error(self, name: str, unit: str, number: int) -> BotError:
        message = f"bot {name} {self._verb} in {unit} {number:,}"
        return BotError(f"{message}: {self._reason}" if self._reason else message, self._trace, name, number)


# A game, as the lab knows it


class Keywords(NamedTuple):
    """The arguments of the public ``simulate`` whose meaning depends on the game."""

    size: int
    rules: object
    company: int
    by_count: bool
    rung: int
    hands: int | None = None  # in a match


class LabGame(ABC, Generic[ViewT]):
    """A game that bots can play: how they are found and asked, and what ``simulate`` has them play.

    A subclass keeps no state, and is defined at the top of a module, so that it can be sent to a worker.
    """

    name: str
    built_in: Mapping[str, Callable[[int], Bot]]  # each makes a bot from a seed
    default_bots: tuple[str, ...]
    # Each function adds some flags to ``blackjack simulate``. Games that list the same function share its flags,
    # and every other game refuses them.
    flag_groups: Sequence[Callable[[Parser], None]]
    # By a file name's extension, the function that reads such a file as a bot. It raises ValueError.
    file_readers: Mapping[str, Callable[[str], Bot]] = {}
    # By the kind of question, the move that is made for every bot without asking it.
    unasked_moves: Mapping[str, str] = {}

    @property
    def spec(self) -> str:
        """What ``--game`` takes for it."""
        return self.name

    def with_spare_seats(self, bots: Sequence[Spec]) -> tuple[Spec, ...]:
        """These bots, and any that are needed to fill the table."""
        return tuple(bots)

    def bots_from_flags(self, flags: Namespace) -> tuple[str, ...]:
        return tuple(flags.bot or self.default_bots)

    @abstractmethod
    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> SoloTable | Contest:
        """What the command has these bots play. Raises UsageError."""

    @abstractmethod
    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> SoloTable | Contest:
        """What the public ``simulate`` has these bots play. Raises ValueError."""

    def answer(self, bot: Bot, view: ViewT) -> str:
        """Ask a bot for the move that its view calls for, such as ``bet 100``, in the lab and at a table alike.

        What the bot returned may be anything at all, and is left for the rules to refuse.
        """
        move: str = bot.play(view)
        return move

    def blame(self, view: ViewT, move: object, reason: str) -> str:
        """What a bot's author is told when the rules refuse its move for this reason."""
        return f"it chose {move}. {reason}"

    def as_text(self, view: ViewT, move: object) -> str:
        """A seated bot's move, as text that can leave its process. It may raise IllegalMove."""
        return clipped(str(move) if isinstance(move, str) else repr(move), 60)

    def passive_move(self, view: ViewT) -> str:
        """The move that is made for a seated bot that has failed."""
        raise NotImplementedError(f"{self.name} seats no bots")

    def describe(self, method: str, view: ViewT) -> str:
        """For a replay, a line about the view that one of a bot's methods was given."""
        return str(view)

    def view_json(self, view: ViewT) -> str:
        """The view as an ``exec:`` bot gets it."""
        raise NotImplementedError(f"{self.name} cannot be played by an exec: bot")

    def read_answer(self, question: str, answer: str, view: ViewT) -> object:
        """An ``exec:`` bot's line, as a Python bot would have returned it. Raises ValueError."""
        raise NotImplementedError(f"{self.name} cannot be played by an exec: bot")

    def adapt_program(self, program: Any) -> Bot:
        """The bot for a ``Program``. A game that has more to do than put each question in turn gives a stand-in."""
        bot: Bot = program
        return bot


def rounds_by_bots(
    lab_game: LabGame[ViewT], game: Game[ViewT, object], bots: Mapping[int, Bot], rounds_told: int = 0
) -> Iterator[int]:
    """Have the bots play, by seat, until the game is over or asks a seat that has none. Raises PlayFailed.

    After each round the bots are shown how it ended, and its number is yielded. They know of ``rounds_told`` already.
    """
    listeners = {seat: method for seat, bot in bots.items() if (method := optional_method(bot, "on_settle"))}
    answer, unasked_moves, seat = lab_game.answer, lab_game.unasked_moves, 0
    while True:
        try:
            while game.rounds == rounds_told:
                ask = game.ask()
                if ask is None:
                    return
                seat, kind = ask
                if seat not in bots:
                    return
                view = game.view(seat)
                move = unasked_moves[kind] if kind in unasked_moves else answer(bots[seat], view)
                try:
                    game.play(move)
                except IllegalMove as refusal:
                    raise IllegalMove(lab_game.blame(view, move, str(refusal))) from None
            if listeners:
                for seat, view in game.final_views().items():
                    if seat in listeners:
                        listeners[seat](view)
        except (KeyboardInterrupt, StartAgain, GameError):
            raise
        except BaseException as error:
            raise PlayFailed.from_error(error, seat) from None
        rounds_told = game.rounds
        yield rounds_told


# What a simulation plays: so many rounds at a SoloTable, or a Contest of whole games


class Terms(NamedTuple):
    """The facts that a simulation needs about a table or a contest, besides how to play it."""

    title: str  # the report's first line
    json_fields: Mapping[str, object] = {}  # what the JSON has besides the report, such as ``rules``
    history_columns: Sequence[str] = ()  # of a round's own fields as CSV; none if the game keeps no history
    flags: Sequence[object] = ()  # the game's own, which give these terms again
    tasks: Sequence[Task[object]] = ()  # the slow sums that the bots need, which are done once for all the workers
    variants: Mapping[str, Callable[[], Bot]] = {}  # makers of built-in bots as the flags have changed them, by name


class Stint(NamedTuple):
    """A bot's time at a SoloTable: ``rounds`` and then the rest of that shoe, but never more than ``most_rounds``.

    With a ``bank_cents`` it is a sitting, which also ends at the goal or when the money runs out.
    """

    seed: int
    rounds: int
    most_rounds: int
    raw: bool = True  # the luck and the value given up are not to be worked out
    bank_cents: int = 0
    goal_cents: int = 0
    history_name: str = ""  # if the rounds are to be written down, the name of the bot's seat


class SoloTable(ABC):
    """A game with its rules chosen, at which one bot plays round after round. It is pickled for the workers.

    Its game's ``flag_groups`` include ``add_rounds`` and ``add_solo_flags``.
    """

    smallest_stake_cents: int
    most_rounds_in_a_shoe = 1
    weighs_luck = False  # whether ``play`` fills in ``Log.luck``
    least_stdev = 0.0  # of a round, in bets, if it comes from a prize so rare that a simulation may not see it

    @abstractmethod
    def terms(self, bots: Sequence[Spec]) -> Terms: ...

    @abstractmethod
    def play(self, bot: Bot, stint: Stint, log: Log) -> None: ...

    def net_from_bank(self, net_cents: int, bet: int, bank_cents: int) -> int:
        """What a round that was played with ample money would have won from this bank, which may not cover the bet."""
        step = self.smallest_stake_cents
        return net_cents * min(100 * bet, bank_cents // step * step) // (100 * bet)


def add_rounds(parser: Parser) -> None:
    about = "for each bot; 100,000 by default at blackjack"
    parser.add_argument("--rounds", type=whole(1, MOST_ROUNDS), metavar="N", help=about)


def add_solo_flags(parser: Parser) -> None:
    points = checked(lambda text: float(text.rstrip("%")), lambda points: 1e-4 <= points <= 100, "from 0.0001 to 100")
    parser.add_argument("--within", type=points, metavar="P", help="play until each edge is known to within P points")
    group = parser.add_argument_group("bank")
    bank = f"the money to start with; ${GRUBSTAKE:,} by default"
    group.add_argument("--bank", type=money(MIN_BET), metavar="N", help=bank)
    trip = "add the chance of losing it all in a visit of N rounds"
    group.add_argument("--trip", type=whole(1, LONGEST_TRIP), metavar="N", help=trip)
    sittings = "play N whole games, each to the goal or to $0"
    group.add_argument("--sittings", type=whole(1, 10**9), metavar="N", help=sittings)
    group.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"for --sittings; ${GOAL:,} by default")


class Finish(NamedTuple):
    """One seat's result in one whole game."""

    points: int
    rounds: int = 0  # that the game took
    ending: Hashable = None  # anything by which the tally is to count the games, such as the dealers beaten
    remark: str = ""  # the tally keeps each bot's first


class Contest(ABC, Generic[ReportT]):
    """A series of whole games of one kind, such as matches, and its report. It is pickled for the workers."""

    size: int  # how many games
    unit: str  # what one is called, in a bot's failure and in the history
    size_flag: str
    batch_limits: tuple[int, int]  # the fewest and the most games in a batch
    together = False  # whether the bots sit at one table; if not, each plays every game alone
    fresh_bots = False  # whether the bots are made afresh for each game, and not for each batch
    points_for_a_win = 1
    history_bank_cents: int | None = None  # if given, each seat's bank in the history is this plus its results so far

    @abstractmethod
    def terms(self, bots: Sequence[Spec]) -> Terms: ...

    def lineups(self, bots: int) -> list[list[int]]:
        """The groups that play each game, as indexes among the bots. Each group has its own instances of them."""
        return [list(range(bots))] if self.together else [[index] for index in range(bots)]

    def seating(self, lineup: list[int], number: int) -> list[int]:
        """The lineup in the order of its seats, for the game with this number."""
        return lineup

    @abstractmethod
    def play(
        self, lab_game: LabGame, bots: Sequence[Bot], seed: int, names: Sequence[str], progress: list[int]
    ) -> tuple[list[Finish], list[bytes]]:
        """Play one game, and return each seat's finish and the history's ``packed`` lines. Raises PlayFailed.

        ``names`` is empty if no history is kept. ``progress`` must gain an item as each round ends.
        """

    @abstractmethod
    def report(self, tally: Tally, seed: int) -> ReportT:
        """The figures, as a named tuple whose fields are those of the JSON."""

    @abstractmethod
    def lines(self, report: ReportT, learn: bool) -> list[Line]:
        """The report for the terminal. With ``learn`` it may show how each bot has changed."""


class GameContest(Contest[ReportT], Generic[GameT, ReportT]):
    """A contest whose rules meet the ``Game`` contract, so that the lab's own loop can play it."""

    @abstractmethod
    def begin(self, seed: int, seats: int) -> GameT: ...

    @abstractmethod
    def finishes(self, game: GameT, bots: Sequence[Bot]) -> list[Finish]:
        """How each seat did in a game that is over."""

    def play(
        self, lab_game: LabGame, bots: Sequence[Bot], seed: int, names: Sequence[str], progress: list[int]
    ) -> tuple[list[Finish], list[bytes]]:
        game, history = self.begin(seed, len(bots)), []
        for number in rounds_by_bots(lab_game, game, dict(enumerate(bots))):
            progress.append(number)
            if names:
                history.append(packed(game.history_line(names)))
        return self.finishes(game, bots), history


def packed(line: JsonObject) -> bytes:
    """A line of the history in a fifth of the memory, for as long as it has to wait."""
    return pickle.dumps(line)
