"""How a bot's failure is told to its author."""

from __future__ import annotations

import traceback

from blackjack.errors import IllegalMove
from blackjack.lab.program import ProgramError

_NOT_THE_BOTS = (__name__.partition(".")[0] + ".", "importlib", "pyimod")  # how such modules' names begin


class BotError(Exception):
    """A bot could not be loaded, raised an exception, or chose something that is not legal."""

    def __init__(self, message: str, trace: str = "", bot: str = "", round: int = 0) -> None:
        super().__init__(message, trace, bot, round)
        self.message = message
        self.trace = trace  # the bot's own frames, if it raised
        self.bot = bot
        self.round = round  # in the run's own unit, counted from 1; 0 if play had not begun

    def __str__(self) -> str:
        return f"{self.message}\n{self.trace}".rstrip()


class PlayFailed(Exception):
    """A bot failed in a batch. It becomes a BotError once the round's number within the whole run is known."""

    def __init__(self, place: int, rounds_played: int, verb: str, reason: str, trace: str) -> None:
        super().__init__(place, rounds_played, verb, reason, trace)
        self.place = place  # among the run's bots
        self.rounds_played = rounds_played
        self._verb, self._reason, self._trace = verb, reason, trace

    @classmethod
    def from_error(cls, error: BaseException, place: int, rounds_played: int = 0) -> PlayFailed:
        if isinstance(error, ProgramError):
            return cls(place, rounds_played, "failed", error.fault, error.stderr)
        trace = bots_traceback(error)
        if isinstance(error, IllegalMove) and not trace.startswith("Traceback"):  # the table raised it, not the bot
            return cls(place, rounds_played, "broke the rules", clipped(str(error)), "")
        return cls(place, rounds_played, "failed", "", trace)

    def bot_error(self, name: str, unit: str, number: int) -> BotError:
        message = f"bot {name} {self._verb} in {unit} {number:,}"
        return BotError(f"{message}: {self._reason}" if self._reason else message, self._trace, name, number)


def bots_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is neither ours nor the import machinery's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_NOT_THE_BOTS):
        frames = frames.tb_next
    return clipped("".join(traceback.format_exception(type(error), error, frames)), most=8000)


def clipped(text: str, most: int = 400) -> str:
    """Text that holds a bot's words, without its middle if it has more than so many characters."""
    return text if len(text) <= most else f"{text[: most // 2]} ... {text[-most // 2 :]}"
