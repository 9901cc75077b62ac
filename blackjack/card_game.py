"""A card game that is written as one class, the checks on that class, and the adapter that makes it a ``Game``.

docs/own-game.md describes the class for its authors. Hold'em is written in the same way.
"""

from __future__ import annotations

import inspect
import reprlib
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from numbers import Integral, Real
from types import SimpleNamespace
from typing import NamedTuple, NoReturn, Protocol

from blackjack.cards import PACK, Card, Deck
from blackjack.codec import JsonObject
from blackjack.errors import GameError, IllegalMove, clipped, users_traceback
from blackjack.game import MOVE, NO_ANSWER, Ask, Game
from blackjack.words import either, printable

DEAL = "deal"  # the kind of question between rounds, and its only answer
DEALS_IN_A_SEED = 1 << 48
MOST_SEATS = 6
MOST_MOVES = 10_000  # in a round
MOST_SECONDS = 10.0  # of the processor's time, in one call of a method
_DEEPEST_LIST = 3
_VAST = 1e38  # a learner's 32-bit numbers end here
_ALWAYS_SHOWN = {str, bool, type(None)}
_CARDS = frozenset(PACK)


class SeatView(SimpleNamespace):
    """What a bot is given: a view's entries as attributes, with ``legal``, ``seat`` and at the end ``payoff``."""


class CardRules(Protocol):
    """The class that an author writes. An instance is one round. It may also have ``observe(seat)``, for learners."""

    seats: int
    moves: Sequence[str]

    def __init__(self, deck: Deck) -> None: ...
    def turn(self) -> int | None: ...
    def legal(self) -> Sequence[str]: ...
    def play(self, move: str) -> None: ...
    def view(self, seat: int) -> JsonObject: ...
    def payoffs(self) -> Sequence[float]: ...


def check_class(rules: type[CardRules], *more_methods: str) -> None:
    """Raises GameError if the class lacks a part, or has a wrong one."""
    seats, moves = getattr(rules, "seats", None), getattr(rules, "moves", None)
    methods = ("turn", "legal", "play", "view", "payoffs", *more_methods)
    if missing := [name for name in methods if not callable(getattr(rules, name, None))]:
        fault = f"it has no method named {either(missing)}"
    elif type(seats) is not int or not 1 <= seats <= MOST_SEATS:
        fault = f"its seats must be a number from 1 to {MOST_SEATS}, not {reprlib.repr(seats)}"
    elif not (isinstance(moves, list | tuple) and moves and all(isinstance(move, str) and move for move in moves)):
        fault = f'its moves must be a tuple of text, like ("check", "bet"), not {reprlib.repr(moves)}'
    elif len({move.lower() for move in moves}) < len(moves):
        fault = "two of its moves are spelt alike"
    else:
        return
    raise GameError(f"{rules.__name__} has a mistake: {fault}", _place_of(rules))


class _WrongResult(Exception):
    """What is wrong with the value that a method has returned, in words that follow the method's name."""


class _Stuck(BaseException):
    """The interruption of a method that does not return. An author's ``except Exception`` lets it through."""


class Round:
    """One instance of an author's class, with every answer checked. Its methods raise GameError for a mistake.

    The cards are those of the deal with this ``number`` under this ``seed``, and ``cards`` come first.
    """

    def __init__(self, rules: type[CardRules], seed: int, number: int, cards: str = "") -> None:
        self.rules, self._seed, self._number, self._cards = rules, seed, number, cards
        self.moves: list[tuple[int, str]] = []  # so far, each with its seat
        self.turn: int | None = None
        self.legal: list[str] = []
        self.payoffs: list[float] = []  # by seat, once the round is over
        self._set_alarm = _alarm(threading.current_thread() is threading.main_thread())
        self._method = "__init__"  # the one that was called last
        deck = Deck(seed * DEALS_IN_A_SEED + number, cards)
        with self:
            self._round = rules(deck)
            self._find_turn()

    def play(self, move: str) -> None:
        """Make a move, which must be legal."""
        assert self.turn is not None
        self.moves.append((self.turn, as_plain_text(move)))
        with self:
            self._call("play", self.rules.moves[self.rules.moves.index(move)])  # which may be a member of an Enum
            self._find_turn()

    def entries(self, seat: int) -> JsonObject:
        """A copy of the seat's view, so that whoever gets it can reach nothing else, and change nothing."""
        with self:
            return _read_view(self._call("view", seat), seat)

    def view(self, seat: int) -> SeatView:
        view = SeatView(**self.entries(seat))
        view.seat, view.legal = seat, self.legal[:] if seat == self.turn else []
        if self.payoffs:
            view.payoff = self.payoffs[seat]
        return view

    def observe(self, seat: int, length: int | None = None) -> list[float]:
        with self:
            return _read_numbers(self._call("observe", seat), length)

    def _find_turn(self) -> None:
        seat = self._call("turn")
        if seat is None:
            self.turn, self.legal, self.payoffs = None, [], _read_numbers(self._call("payoffs"), self.rules.seats)
        elif not (isinstance(seat, (int, Integral)) and 0 <= int(seat) < self.rules.seats):
            raise _WrongResult(f"returned {reprlib.repr(seat)}, which is not None or a seat, counted from 0")
        elif len(self.moves) >= MOST_MOVES:
            raise _WrongResult(f"has not returned None after {MOST_MOVES:,} moves, so the round never ends")
        else:
            self.turn = int(seat)
            self.legal = _read_legal(self._call("legal"), self.rules.moves)

    def _call(self, method: str, *arguments: object) -> object:
        self._method = method
        return getattr(self._round, method)(*arguments)

    def __enter__(self) -> None:
        """The author's code is run only within ``with self``, which turns whatever goes wrong into a GameError."""
        self._set_alarm(MOST_SECONDS)

    def __exit__(self, kind: object, error: BaseException | None, frames: object) -> None:
        self._set_alarm(0)
        if error is None:
            return
        if isinstance(error, _WrongResult):
            self._fail(str(error), _place_of(self.rules, self._method))
        if isinstance(error, Exception | SystemExit | _Stuck):
            fault = "never ends" if isinstance(error, _Stuck) else f"raised {type(error).__name__}"
            trace = users_traceback(error)
            has_place = trace.startswith("Traceback")  # it has none if the method takes the wrong arguments
            self._fail(fault, trace if has_place else f"{_place_of(self.rules, self._method)}\n{trace}")

    def _fail(self, fault: str, place: str) -> NoReturn:
        top = f", top={self._cards!r}" if self._cards else ""
        deck = f"Deck(seed={self._seed * DEALS_IN_A_SEED + self._number}{top})"
        moves = clipped(", ".join(f"seat {seat} {move}" for seat, move in self.moves) or "none", 2000)
        story = f"It was round {self._number + 1:,} of seed {self._seed}, dealt from {deck}.\nMoves so far: {moves}"
        message = f"{self.rules.__name__} has a mistake: {self._method}() {fault}"
        raise GameError(message, f"{place.rstrip()}\n{story}") from None


@cache
def _alarm(is_main_thread: bool) -> Callable[[float], object]:
    """A function that has _Stuck raised after so many seconds of work, or never for 0, where the system can do that."""

    def interrupt(number: int, frame: object) -> None:
        raise _Stuck(f"stopped here after {MOST_SECONDS:.0f} s")

    if sys.platform != "win32" and is_main_thread:
        signal.signal(signal.SIGVTALRM, interrupt)
        return partial(signal.setitimer, signal.ITIMER_VIRTUAL)
    return _no_alarm


def _no_alarm(seconds: float) -> None:
    """Unlike a lambda, this can be pickled with an environment."""


def _place_of(rules: type[CardRules], method: str = "") -> str:
    """Where a method, or else its class, is written, as a traceback would put it."""
    try:
        written = getattr(rules, method) if method else rules
        file, line = inspect.getfile(written), inspect.getsourcelines(written)[1]
    except (OSError, TypeError):  # it was typed at a prompt, or is not written at all
        return _place_of(rules) if method else ""
    return f'  File "{file}", line {line}, in {method or rules.__name__}'


# In these checks, ``isinstance`` is given the plain types before the abstract ones, which are slow.


def _as_number(value: object) -> float | None:
    """A plain int or float, from NumPy's numbers too. None for NaN, for a vast number, and for anything else."""
    if not (isinstance(value, (int, float, Real)) and value < _VAST and not value < -_VAST):
        return None
    return int(value) if isinstance(value, (int, Integral)) else float(value)


def _read_list(result: object, what: str) -> list[object]:
    if isinstance(result, (str, dict, set)) or not isinstance(result, (list, Iterable)):
        raise _WrongResult(f"returned {reprlib.repr(result)}, which is not a list of {what}")
    return list(result)


def _read_legal(result: object, moves: Sequence[str]) -> list[str]:
    legal = _read_list(sorted(result) if isinstance(result, (set, frozenset)) else result, "moves")
    if not legal:
        raise _WrongResult("returned no legal move, though turn() says that the round goes on")
    if strays := [move for move in legal if move not in moves]:
        raise _WrongResult(f"returned {reprlib.repr(strays[0])}, which is not in moves")
    return list(dict.fromkeys(map(as_plain_text, legal)))


def _read_numbers(result: object, length: int | None) -> list[float]:
    items = _read_list(result, "numbers")
    numbers = [number for number in map(_as_number, items) if number is not None]
    if len(numbers) < len(items):
        raise _WrongResult(f"returned {reprlib.repr(items)}, which is not a list of finite numbers")
    if length not in (None, len(numbers)):
        raise _WrongResult(f"returned {reprlib.repr(numbers)}, whose length is {len(numbers)} and should be {length}")
    return numbers


def _read_view(view: object, seat: int) -> JsonObject:
    if not (isinstance(view, dict) and all(isinstance(name, str) for name in view)):
        raise _WrongResult(f"returned {reprlib.repr(view)}, which is not a dict with text for its keys")
    if "legal" in view or "payoff" in view or view.get("seat", seat) != seat:
        raise _WrongResult("has an entry named legal, payoff or seat, and bots get those names from the table")
    return {name: _copy_of(value, name, _DEEPEST_LIST) for name, value in view.items()}


def _copy_of(value: object, name: str, depth: int) -> object:
    kind = type(value)
    if kind in _ALWAYS_SHOWN or (kind is Card and value in _CARDS) or (type(value) is int and abs(value) < _VAST):
        return value
    if isinstance(value, (list, tuple)) and depth and kind is not Card:
        return [_copy_of(item, name, depth - 1) for item in value]
    if isinstance(value, str):
        return as_plain_text(value)
    if (number := _as_number(value)) is not None:
        return number
    allowed = "a value is a number, text, a card, None or a list of these"
    raise _WrongResult(f"has {reprlib.repr(value)} in {name!r}, which cannot be shown; {allowed}")


def as_plain_text(text: object) -> str:
    """The characters of a string. For a member of an Enum, ``str`` would give its name."""
    return str.__str__(text)


def as_json(value: object) -> object:
    """A view's entries, or one of its values, with the cards as text."""
    if isinstance(value, dict):
        return {name: as_json(item) for name, item in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return str(value) if isinstance(value, Card) else value


class Played(NamedTuple):
    """The one event of a move. A deal has no player."""

    player: int | None
    move: str


class CardGame(Game[SeatView, Played]):
    """Round after round of an author's class, for ever or up to ``length``, with a score for each player.

    The contract's seats are the players, and each player moves on to the class's next seat after every round.
    ``first`` is the number of the first deal, and ``cards`` come first in it.
    """

    rounds = 0

    def __init__(self, rules: type[CardRules], seed: int, length: int = 0, first: int = 0, cards: str = "") -> None:
        self.rules, self.seed, self.length, self._first, self._cards = rules, seed, length, first, cards
        self.scores: list[float] = [0] * rules.seats
        self.round: Round | None = None  # the latest
        self._moved_on = 0  # by how many seats, in that round

    def seat_of(self, player: int) -> int:
        return (player + self._moved_on) % self.rules.seats

    def player_in(self, seat: int) -> int:
        return (seat - self._moved_on) % self.rules.seats

    def ask(self) -> Ask | None:
        if self.round and self.round.turn is not None:
            return Ask(self.player_in(self.round.turn), MOVE)
        return None if 0 < self.length <= self.rounds else Ask(0, DEAL)

    def view(self, seat: int | None = None) -> SeatView:
        if seat is None:
            seat = ask.seat if (ask := self.ask()) else 0
        return self.round.view(self.seat_of(seat)) if self.round else SeatView(legal=[], seat=seat)

    def refusal(self, move: str) -> str | None:
        if self.round and self.round.legal:
            return move_refusal(self.round.legal, move)
        return None if move == DEAL and self.ask() else NO_ANSWER

    def play(self, move: str) -> list[Played]:
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self.round and self.round.turn is not None:
            player = self.player_in(self.round.turn)
            self.round.play(move)
        else:
            player, self._moved_on = None, self.rounds
            self.round = Round(self.rules, self.seed, self._first + self.rounds, "" if self.rounds else self._cards)
        if self.round.payoffs:
            self.scores = [score + payoff for score, payoff in zip(self.scores, self.payoffs, strict=True)]
            self.rounds += 1
        return [Played(player, as_plain_text(move))]

    @property
    def payoffs(self) -> list[float]:
        """By player, if the latest round is over; and otherwise empty."""
        by_seat = self.round.payoffs if self.round else []
        return [by_seat[self.seat_of(player)] for player in range(len(by_seat))]

    def final_views(self) -> Mapping[int, SeatView]:
        return {player: self.view(player) for player in range(self.rules.seats)}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        assert self.round
        seats = range(self.rules.seats)
        return {
            "game": name_of_game(self.rules),
            "bots": [names[self.player_in(seat)] for seat in seats],
            "moves": [list(each) for each in self.round.moves],
            "payoffs": self.round.payoffs,
            "views": [as_json(self.round.entries(seat)) for seat in seats],
        }

    def checkpoint(self) -> JsonObject | None:
        is_open = self.round and self.round.legal
        return None if is_open else {"seed": self.seed, "rounds": self.rounds, "scores": self.scores}

    def void(self) -> None:
        self.round, self.rounds = None, self.rounds + 1


def instructions_of(rules: type[CardRules]) -> list[str]:
    """The paragraphs of the class's docstring, each as one line that is safe to print."""
    paragraphs = (inspect.getdoc(rules) or rules.__name__).split("\n\n")
    return [" ".join(printable(paragraph).split()) for paragraph in paragraphs]


def name_of_game(rules: type[CardRules]) -> str:
    """The game's name in JSON."""
    return rules.__name__.lower()


def move_refusal(legal: Collection[str], move: object) -> str | None:
    return None if isinstance(move, str) and move in legal else f"The legal moves are {', '.join(legal)}."
