"""The contract that every game's rules meet. Rules know nothing of the disk, the clock, bots or the screen.

Whoever runs a game, whether at the table or in the lab, does so with one loop::

    while ask := game.ask():
        events = game.play(answer(ask, game.view(ask.seat)))

A move is text, such as ``bet 100``, ``hit`` or ``hold AS KS``, so a list of moves can be saved and played again.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from blackjack.codec import JsonObject
from blackjack.money import FIRST_BET, read_bet, read_dollars
from blackjack.rules import Rules, limit_refusal

ViewT = TypeVar("ViewT", covariant=True)
EventT = TypeVar("EventT", covariant=True)

BET, MOVE = "bet", "move"  # the kinds of question that most games ask
YES, NO = "yes", "no"
NO_ANSWER = "That is no answer to the question."


class Ask(NamedTuple):
    """A decision that the game is waiting for."""

    seat: int
    kind: str  # BET, MOVE, or a kind of the game's own, such as "pick"


class Game(Protocol[ViewT, EventT]):
    """The rules of one game, and how it stands. A round runs from the bets to the payout."""

    @property
    def rounds(self) -> int:
        """How many rounds have ended."""

    def ask(self) -> Ask | None:
        """Who must decide what. It is None once the game is over."""

    def view(self, seat: int | None = None) -> ViewT:
        """What a seat may know; by default the seat whose turn it is. A view never changes."""

    def refusal(self, move: str) -> str | None:
        """Why the move may not be made now, as a sentence for the player; None if it may."""

    def play(self, move: str) -> Sequence[EventT]:
        """Make a move, and return what happened, in order. Each event carries its view.

        Raises IllegalMove, and changes nothing, if the move is refused.
        """

    def final_views(self) -> Mapping[int, ViewT]:
        """How the last round ended, for each seat that had a part in it. It is for bots."""
        return {}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        """The last round as a line of the history file. The names are by seat."""

    def checkpoint(self) -> JsonObject | None:
        """The data from which the game can be resumed, with its ``seed``. It is None while a round is open."""

    def void(self) -> None:
        """Let a round pass unplayed, and go on to cards that nobody has seen."""


class Stake(NamedTuple):
    """What a player puts up before a round, in dollars: a bet, or the size of a machine's coin."""

    name: str
    first: int
    least: int
    steps: tuple[int, ...]  # for the arrow keys
    refusal: Callable[[int, int], str | None]  # given an amount and a bank in cents, why it may not be played
    times: int = 1  # a round costs this many times the amount
    limit: int = 0  # the most at this table; 0 if there is no limit
    takes_words: bool = False  # it may be typed as all, half or 2k
    alone: bool = False  # only one person plays each round

    def read(self, text: str, last: int, bank_cents: int) -> int:
        """The amount that a player typed. Raises ValueError. ``half`` never gives less than the smallest stake."""
        if self.takes_words:
            return read_bet(text, max(last, 2 * self.least), self.most(bank_cents))
        return read_dollars(text)

    def most(self, bank_cents: int) -> int:
        return min(bank_cents // (100 * self.times), self.limit or bank_cents)

    @property
    def least_cents(self) -> int:
        """The cost of the cheapest round. A player with less is broke."""
        return 100 * self.times * self.least


def bet_stake(rules: Rules) -> Stake:
    """The bet at a blackjack table."""
    steps = (5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500)
    refusal = partial(limit_refusal, rules)
    return Stake("bet", FIRST_BET, rules.min_bet, steps, refusal, limit=rules.max_bet, takes_words=True)


class SeatResult(NamedTuple):
    """How a round ended for one seat."""

    seat: int
    net_cents: int
    hands: Sequence[int]  # the net of each hand, in cents
    counts: Mapping[str, int] = {}  # added to the game's own page of the record


class BankGame(Game[ViewT, EventT], Protocol):
    """A game with no money or ending of its own, which the quest plays from its players' banks.

    A round begins with one move that has every seat's stake, such as ``bet 100 - 50``.
    """

    name: str
    has_shoe: bool  # its cards run on from one round to the next

    @property
    def stake(self) -> Stake: ...

    def follows(self, rules: Rules) -> bool:
        """Whether it is being played by these house rules, or has no use for them."""
        return True

    def use_rules(self, rules: Rules) -> None:
        """Between rounds, change to these house rules."""
        return

    def seat(self, banks_cents: Sequence[int]) -> None:
        """Between rounds, seat players with these banks."""

    def results(self) -> Sequence[SeatResult]:
        """How the round ended. If it is still open, all that is at stake counts as lost."""

    def moves_to_save(self, moves: list[str]) -> list[str]:
        """The open round's moves, without any that a later one has undone."""
        return moves


def bet_move(*amounts: int | None) -> str:
    """The move that bets so many dollars. Where several bet at once, None sits the round out."""
    return " ".join([BET, *("-" if amount is None else str(amount) for amount in amounts)])


def bets_in(move: str) -> list[int | None]:
    """The amounts that ``bet_move`` was given. There are none in any other move."""
    verb, *amounts = str(move).split(" ")
    if verb != BET or not all(amount == "-" or _is_a_number(amount) for amount in amounts):
        return []
    return [None if amount == "-" else int(amount) for amount in amounts]


def bet_in(move: str) -> int | None:
    """The dollars in one seat's bet, such as ``bet 100``; None for any other move."""
    amounts = bets_in(move)
    return amounts[0] if len(amounts) == 1 else None


def bets_refusal(stake: Stake, amounts: Sequence[int | None], banks_cents: Sequence[int]) -> str | None:
    """Why these stakes may not be played from these banks, which are in the same order; None if they may."""
    if len(amounts) != len(banks_cents):
        return NO_ANSWER
    made = [(amount, bank) for amount, bank in zip(amounts, banks_cents, strict=True) if amount is not None]
    if not made:
        return "Somebody has to bet."
    if stake.alone and len(made) > 1:
        return "One person plays at a time."
    return next(filter(None, (stake.refusal(amount, bank) for amount, bank in made)), None)


def _is_a_number(word: str) -> bool:
    return word.removeprefix("-").isdecimal() and len(word) < 1000  # Python refuses to read far longer ones
