"""A mode is a way to play, such as the quest or a match. It seats people and bots at a game, and pays them.

The rules are in a ``Game``, and a ``Session`` saves them. The mode adds the players, their money, what a finished game
earns, and its own part of the save. It draws nothing and reads no keys: a front end asks it for the next question, and
gives it a move.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from blackjack import cast
from blackjack.cast import Character
from blackjack.codec import JsonObject, SignedInt
from blackjack.errors import IllegalMove
from blackjack.game import NO_ANSWER, Stake
from blackjack.money import milestones
from blackjack.saves.profile import Profile, Settings, signals_held
from blackjack.session import GameT, NotSaved, Session
from blackjack.words import LONGEST_NAME, read_names

if TYPE_CHECKING:
    from threading import Thread

    from blackjack.lab.game import LabGame
    from blackjack.lab.seated import SeatedBot


T = TypeVar("T")
Events = Sequence[Any]  # what a move led to; only its own game's narrator and screen look inside

END = "end"  # the kind of question that comes once a game is won or lost
TRY_AGAIN = "try again"  # the kind of question, and its only answer, when a bot's move could not be saved
_RECENT = 5  # results that a player keeps


@dataclass(repr=False, eq=False)
class Player:
    """A person or a bot, with a bank. While a round is open, ``bank_cents`` stays as it was when the round began."""

    name: str
    bank_cents: int
    bot: str = ""
    stakes: dict[str, int] = field(default_factory=dict)  # the last of each kind, in dollars
    loans: int = 0
    recent: str = ""  # W, L or P for each of the last few rounds
    last_net_cents: SignedInt = 0
    watching: bool = False  # broke, and turned down the loan
    peak_cents: int = 0  # the most in this sitting, before the last round

    def __post_init__(self) -> None:
        if read_names(self.name) != (self.name,) or self.recent.strip("WLP"):
            raise ValueError("a player's name or results are wrong")

    def next_stake(self, stake: Stake) -> int:
        """The player's last stake, or the nearest that the table and the bank allow."""
        return min(max(self.stakes.get(stake.name, stake.first), stake.least), stake.most(self.bank_cents))

    def set_stake(self, stake: Stake, amount: int) -> None:
        """Raises IllegalMove with the reason, if the amount may not be played."""
        if reason := stake.refusal(amount, self.bank_cents):
            raise IllegalMove(reason)
        self.stakes[stake.name] = amount

    def milestone(self, goal: int) -> int:
        """The milestone, in dollars, that the last round took this bank to for the first time; or 0."""
        passed = [mark for mark in milestones(goal) if self.peak_cents < 100 * mark <= self.bank_cents]
        return passed[-1] if passed and self.peak_cents else 0

    def is_broke(self, stake: Stake) -> bool:
        return self.bank_cents < stake.least_cents

    def settle(self, net_cents: int) -> None:
        self.peak_cents = max(self.peak_cents, self.bank_cents)
        self.bank_cents += net_cents
        self.last_net_cents = net_cents
        mark = "W" if net_cents > 0 else "L"
        self.recent = (self.recent + (mark if net_cents else "P"))[-_RECENT:]

    def borrow(self, dollars: int) -> None:
        self.bank_cents += dollars * 100
        self.stakes.clear()
        self.loans += 1


class Question(NamedTuple):
    """Something that a person has to decide."""

    kind: str  # that of the game's ``Ask``, or END, TRY_AGAIN or one of the mode's own
    people: Sequence[Player]  # there are several only where they all bet at once

    @property
    def person(self) -> Player:
        return self.people[0]


class Think(Protocol):
    """A way to wait for a bot."""

    def __call__(self, work: Callable[[], T], /) -> T:
        """Do a bot's thinking, which may be slow, in a way that keeps the front end alive."""


def think_here(work: Callable[[], T]) -> T:
    return work()


class Mode(ABC, Generic[GameT]):
    """People and bots at one game. Every change is saved before it is returned, and so before anyone can see it."""

    session: Session[GameT]
    counts = True  # false for a practice game, which is not saved and earns nothing

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.in_play = False  # the players are here, and not at another mode
        self._bots = SeatedBots(profile)
        self._held_up = False  # a bot's move could not be saved

    # What each mode has to supply

    @property
    @abstractmethod
    def players(self) -> Sequence[Player]:
        """The people and the bots, by seat."""

    @abstractmethod
    def snapshot(self) -> Mapping[str, JsonObject]:
        """This mode's parts of the save, by name."""

    @abstractmethod
    def _pay_round(self) -> None:
        """A round has ended. Enter it in the players' banks and the record."""

    # What a mode may add

    @property
    def goal(self) -> int:
        """The bank to aim for, in dollars; 0 if there is none."""
        return 0

    @property
    def stake(self) -> Stake:
        """What a player puts up before a round, in a game that asks for bets."""
        raise NotImplementedError(f"{type(self).__name__} asks for a bet, so it needs a stake")

    @property
    def dealer(self) -> Character:
        return cast.load("house_dealer")

    @property
    def seated(self) -> Sequence[Player]:
        """Who sat in each seat in the latest round. The players may have changed since it ended."""
        return self.players

    @property
    def rounds(self) -> int:
        return self.game.rounds

    def lab_game(self) -> "LabGame":
        """How this game's bots are found and asked, in a mode that seats any."""
        raise NotImplementedError

    def occasions(self, player: Player) -> Sequence[str]:
        """What the dealer might remark on after this player's round, besides the cards and the money."""
        return ()

    def leaving_refusal(self) -> str | None:
        """Why the players may not go to another mode just now; None if they may."""
        return None

    def reminder(self) -> str:
        """The hint that tells the player how to return here. It is empty if there is nothing to return to."""
        return ""

    def outcome(self) -> str:
        """How the game ended or how it stands, in a line, for someone who has watched a bot play it."""
        return ""

    def exit_message(self, saved: bool) -> Sequence[str]:
        """The lines to print when the program ends in this mode."""
        return ()

    def restart(self) -> None:
        """Begin a new game, in a mode that has one to offer."""
        raise NotImplementedError

    def _between_rounds(self) -> None:
        """No round is open, and something may have changed. Catch up with it, as by seating new players."""
        return

    def _count_result(self) -> None:
        """The game has ended. Enter its result in the record. This is called once."""
        return

    def _must_be_saved(self, player: Player) -> bool:
        """Whether this player's move is refused if it cannot be saved."""
        return self.counts

    # The loop

    @property
    def game(self) -> GameT:
        return self.session.game

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def names(self) -> list[str]:
        """By seat, in the latest round."""
        return [player.name for player in self.seated]

    @property
    def leader(self) -> Player:
        """The person who is doing best."""
        return self.people[0]

    def question(self) -> Question | None:
        """What a person has to decide now. It is None while it is a bot's turn."""
        ask = self.game.ask()
        if ask is None:
            return Question(END, [self.leader])
        if not self.players[ask.seat].bot:
            return Question(ask.kind, [self.players[ask.seat]])
        return Question(TRY_AGAIN, [self.leader]) if self._held_up else None

    def ask_bot(self, think: Think = think_here) -> str:
        """The move of the bot whose turn it is. One that has failed makes the move that does least."""
        ask, view = self.game.ask(), self.game.view()
        assert ask is not None
        return think(partial(self._bot_in(ask.seat).move, view)) or self.lab_game().passive_move(view)

    def play(self, move: str) -> Events:
        """Make the next move, whoever's it is. Raises IllegalMove, and changes nothing, if it is refused."""
        ask = self.game.ask()
        if ask is None or (self._held_up and move != TRY_AGAIN):
            raise IllegalMove(NO_ANSWER)
        if self._held_up:
            self._held_up = False
            return []
        player = self.players[ask.seat]
        # A built-in bot's moves follow from what is saved already, so several can share one write.
        may_wait = bool(player.bot) and player.bot in self.lab_game().built_in
        with signals_held():
            try:
                events = self.session.play(move, self._must_be_saved(player), may_wait)
            except NotSaved:
                self._held_up = bool(player.bot)
                raise
            if self.session.is_unpaid:
                self._settle()
        return events

    def enter(self) -> None:
        """Make this the mode in play. From now on each save asks it for its parts."""
        self.in_play, self._held_up = True, False
        with self.profile.saving():
            self.profile.follow(self.snapshot)
            self._arrive()

    def change_settings(self, settings: Settings) -> None:
        with self.profile.saving():
            self.profile.settings = settings
            if not self.session.moves:
                self._catch_up()

    def close(self) -> None:
        """The players have gone to another mode, or quit."""
        self.in_play = False
        self._bots.close()

    def _arrive(self) -> None:
        if self.session.is_unpaid:  # the program ended between saving a round's last move and paying it
            self._settle()
        elif not self.session.moves:
            self._catch_up()

    def _settle(self) -> None:
        if self.session.take_checkpoint():
            line = self.game.history_line(self.names)
            self._bots.round_over(self.players, self.game.final_views())
            self._pay_round()
            self._catch_up()
            self.profile.end_round(line)
        else:  # it was a choice between rounds
            self._catch_up()
            self.profile.save()

    def _catch_up(self) -> None:
        self._between_rounds()
        if self.game.ask() is None and not self.session.result_counted:
            self.session.result_counted = True
            self._count_result()

    def _bot_in(self, seat: int) -> "SeatedBot":
        numbers = [number for number in self.session.checkpoint.values() if type(number) is int]
        return self._bots.bot_for(self.players[seat], self.lab_game(), [*numbers, seat])


AnyMode = Mode[Any]


class SeatedBots:
    """The bots that sit in one mode. Each is started when it is first needed, and gives no more answers if it fails."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._running: dict[Player, SeatedBot] = {}
        self._reported: set[Player] = set()  # their failures have been told
        self._leaving: list[Thread] = []  # a bot may take seconds to save its work, and the game goes on meanwhile

    def bot_for(self, player: Player, game: "LabGame", seed: Sequence[int]) -> "SeatedBot":
        """``seed`` is any numbers that fix the cards and the seat, so that a seeded game repeats."""
        if player not in self._running:
            from blackjack.lab.seated import SeatedBot  # the lab is loaded only for a table that has bots

            named = player.bot in self._profile.options.named_bots
            self._running[player] = SeatedBot(game, player.bot, hash(tuple(seed)) % 10**9, allowed=named)
        return self._running[player]

    def round_over(self, players: Sequence[Player], views: Mapping[int, object]) -> None:
        """Show each bot how the round ended."""
        for seat, view in views.items():
            if players[seat] in self._running:
                self._running[players[seat]].settled(view)

    def newly_failed(self) -> list[Player]:
        """Those whose bots have failed since the last call. The full story is printed when the program ends."""
        failed = [player for player, bot in self._running.items() if bot.fault and player not in self._reported]
        for player in failed:
            self._profile.bot_faults.append(f"bot {player.bot} failed: {self._running[player].fault}")
            self._running[player].close()
        self._reported.update(failed)
        return failed

    def keep_only(self, players: Sequence[Player]) -> None:
        for player in [player for player in self._running if player not in players]:
            import threading  # not needed for the first frame

            self._leaving.append(threading.Thread(target=self._running.pop(player).close))
            self._leaving[-1].start()
            self._reported.discard(player)

    def close(self) -> None:
        self.newly_failed()
        self.keep_only([])
        while self._leaving:
            self._leaving.pop().join()


class Seat(NamedTuple):
    """A place at the table that is to be filled."""

    name: str
    bot: str  # empty for a person


def name_seats(people: Sequence[str], bots: Sequence[str], characters: Mapping[str, str]) -> list[Seat]:
    """A seat for each person and then each bot, with no two names alike.

    A built-in bot takes its character's name. ``characters`` has the name in the cast for each such bot.
    """
    seats = [Seat(name, "") for name in people]
    for bot in bots:
        name = cast.load(characters[bot]).name if bot in characters else _name_from_spec(bot)
        taken = {seat.name.casefold() for seat in seats}
        numbered = (name, *(f"{name} {number}" for number in range(2, len(seats) + 2)))
        seats.append(Seat(next(free for free in numbered if free.casefold() not in taken), bot))
    return seats


def _name_from_spec(bot: str) -> str:
    """A user's bot is named after its class, its file or the last word of its command."""
    last_word = bot.rpartition(" " if bot.startswith("exec:") else ":")[2].removeprefix("exec:")
    stem = os.path.splitext(os.path.basename(last_word.strip("\"'")))[0]
    return ("".join(read_names(stem)) or "Bot")[:LONGEST_NAME]


def seats_for_bots(specs: Sequence[str], characters: Mapping[str, str]) -> list[Seat]:
    """A seat for each bot that is to be watched. Each name begins with a capital, as it begins many sentences."""
    seats = name_seats((), specs, characters)
    return [Seat(name[0].upper()[0] + name[1:].rstrip(), spec) for name, spec in seats]
