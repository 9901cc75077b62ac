"""A game in which bots play the people's seats, for curses and line mode alike.

The mode does not know that it is being watched. It asks its usual questions, and the front end passes them to a
``Watch`` in place of the keyboard. So the table, the standings and the endings are those that a person sees.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, NoReturn

from blackjack.core.mode import Answer, Bet, Ending, Question, TableMode, Think
from blackjack.core.player import Player, Seat, name_seats
from blackjack.flags import UsageError
from blackjack.lab.game import BotError, LabGame
from blackjack.lab.seated import SeatedBot


def seats_for_bots(specs: Sequence[str], characters: Mapping[str, str]) -> list[Seat]:
    """Each name begins with a capital, as it begins many sentences."""
    seats = name_seats((), specs, characters)
    return [Seat(name[0].upper()[0] + name[1:].rstrip(), spec) for name, spec in seats]


class Decision(NamedTuple):
    """What a bot has answered."""

    answer: Answer
    text: str  # such as "Mabel chooses HIT."


class Watch(ABC):
    """``specs`` has the bot for each of the mode's people. A method that consults a bot raises BotError if it fails."""

    screen_pauses_on_results = False  # whether the mode's own screen stays on each paid hand for a moment

    def __init__(self, mode: TableMode, game: LabGame, specs: Mapping[Player, str], seed: int) -> None:
        self.mode, self.specs = mode, specs
        self._game, self._seed = game, seed
        self._bots: dict[Player, SeatedBot] = {}
        self._rounds_told = 0

    @property
    @abstractmethod
    def rounds(self) -> int:
        """How many have been played to their end."""

    @abstractmethod
    def settled_views(self) -> Iterable[tuple[Player, object]]:
        """For each person who played in the last round, their view of how it ended."""

    @abstractmethod
    def outcome(self) -> str:
        """How the game ended, or how it stands, in a line."""

    @property
    def over(self) -> bool:
        return isinstance(self.mode.question(), Ending)

    def introductions(self) -> list[str]:
        return [f"{player.name} is the bot {spec}." for player, spec in self.specs.items()]

    def seat_bots(self, show_output: bool) -> None:
        """With ``show_output``, what they print goes to stderr. Raises UsageError for a spec that is plainly bad."""
        for seat, (player, spec) in enumerate(self.specs.items()):
            self._bots[player] = SeatedBot(self._game, spec, self._seed + seat, allowed=True, show_output=show_output)
            self._check(player)

    def load_bots(self, think: Think) -> None:
        """Run the users' code, which may be slow to start. Raises UsageError if a spec names no bot."""
        for seat, (player, bot) in enumerate(self._bots.items()):
            think(partial(bot.check_loads, self._seed + seat))
            self._check(player, "to start")

    def tell_results(self) -> None:
        """Show the bots how the last round ended, unless they know. Call this before each question."""
        if self.rounds > self._rounds_told:
            for player, view in self.settled_views():
                self._bots[player].settled(view)
        self._rounds_told = self.rounds

    def decide(self, question: Question, think: Think) -> Decision:
        """The bot's answer, which the mode will accept. A bet becomes the player's stake, for the table to show."""
        if not isinstance(question, Bet):
            move = self.ask_move(question.player, think)
            return Decision(move, f"{question.player.name} chooses {move.upper()}.")
        (player,) = question.people
        bet = self.ask_bet(player, think)
        if reason := self.mode.stake.refusal(bet, player.bank_cents):
            self.refuse(player, f"it bet {bet}. {reason}")
        player.set_stake(self.mode.stake, bet)
        return Decision({player: bet}, f"{player.name} bets ${bet:,}.")

    def ask_bet(self, player: Player, think: Think) -> int:
        bet = think(partial(self._bots[player].bet, self.mode.view()))
        self._check(player)
        return bet or 0

    def ask_move(self, player: Player, think: Think) -> str:
        move = think(partial(self._bots[player].move, self.mode.view()))
        self._check(player)
        return move or ""

    def refuse(self, player: Player, reason: str) -> NoReturn:
        """The bot's answer is against the rules."""
        self._bots[player].fault = reason
        self._fail(player)

    def finish(self, think: Think) -> None:
        """The game is over, so let each bot save its work."""
        for player, bot in self._bots.items():
            think(bot.finish)
            self._check(player, "at the end")

    def close(self) -> None:
        """End the bots, even in mid-thought."""
        for bot in self._bots.values():
            bot.close()
        self.mode.close()

    def _check(self, player: Player, when: str = "") -> None:
        bot = self._bots[player]
        if bot.bad_spec:
            raise UsageError(f"--bot: {bot.fault}")
        if bot.fault:
            self._fail(player, when)

    def _fail(self, player: Player, when: str = "") -> NoReturn:
        spec, fault = self.specs[player], self._bots[player].fault
        heading = f"bot {spec} failed {when or f'in hand {self.rounds + 1:,}'}"
        first_line, _, rest = fault.partition("\n")
        if first_line == heading:  # the loader has said so already
            raise BotError(heading, rest)
        if first_line.startswith("Traceback"):
            raise BotError(heading, fault)
        raise BotError(f"{heading}: {first_line}", rest)
