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
from typing import NamedTuple, NoReturn, Protocol, TypeVar

from blackjack.cards import PACK, Card, Deck
from blackjack.codec import JsonObject
from blackjack.errors import GameError, IllegalMove, clipped, users_traceback
from blackjack.game import MOVE, NO_ANSWER, Ask, Game
from blackjack.rules import MOST_SEATS

T = TypeVar("T")
SeatView = SimpleNamespace  # a view's entries as attributes, with ``legal``, ``seat`` and at the end ``payoff``

DEAL = "deal"  # the kind of question between rounds, and its only answer
DEALS_IN_A_SEED = 1 << 48
MOST_MOVES = 10_000  # in a round
MOST_SECONDS = 10.0  # of the processor's time, in one call of a method
_DEEPEST_LIST = 3
_VAST = 1e100
_CARDS = frozenset(PACK)


class CardRules(Protocol):
    """The class that an author writes. An instance is one round. It may also have ``observe(seat)``, for learners."""

    seats: int
    moves: Sequence[str]

    def __init__(self, deck: Deck) -> None: ...
    def turn(self) -> int | None: ...
    def legal(self) -> Sequence[str]: ...
    def play(self, move: str) -> None: ...
    def view(self, seat: int) -> Mapping[str, object]: ...
    def payoffs(self) -> Sequence[float]: ...


def check_class(rules: type[CardRules], *more_methods: str) -> None:
    """Raises GameError if the class lacks a part, or has a wrong one."""
    seats, moves = getattr(rules, "seats", None), getattr(rules, "moves", None)
    methods = ("turn", "legal()", "play(move)", "view(seat)", "payoffs", *more_methods)
    if missing := [name for name in methods if not callable(getattr(rules, name.partition("(")[0], None))]:
        fault = f"it has no method {' and no method '.join(missing)}"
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
        self._round = self._call("__init__", lambda made: made, Deck(seed * DEALS_IN_A_SEED + number, cards))
        self._find_turn()

    def play(self, move: str) -> None:
        """Make a move, which must be legal."""
        assert self.turn is not None
        self.moves.append((self.turn, move))
        self._call("play", lambda nothing: None, move)
        self._find_turn()

    def entries(self, seat: int) -> JsonObject:
        """A copy of the seat's view, so that whoever gets it can reach nothing else, and change nothing."""
        return self._call("view", partial(_read_view, seat), seat)

    def view(self, seat: int) -> SeatView:
        view = SeatView(**self.entries(seat))
        view.seat, view.legal = seat, self.legal[:] if seat == self.turn else []
        if self.payoffs:
            view.payoff = self.payoffs[seat]
        return view

    def observe(self, seat: int, length: int | None = None) -> list[float]:
        return self._call("observe", partial(_read_numbers, length), seat)

    def _find_turn(self) -> None:
        self.turn = self._call("turn", self._read_turn)
        if self.turn is None:
            self.legal, self.payoffs = [], self._call("payoffs", partial(_read_numbers, self.rules.seats))
        else:
            self.legal = self._call("legal", self._read_legal)

    def _read_turn(self, seat: object) -> int | None:
        if seat is None:
            return None
        if not (isinstance(seat, Integral) and 0 <= int(seat) < self.rules.seats):
            raise _WrongResult(f"returned {reprlib.repr(seat)}, which is not None or a seat, counted from 0")
        if len(self.moves) >= MOST_MOVES:
            raise _WrongResult(f"has not returned None after {MOST_MOVES:,} moves, so the round never ends")
        return int(seat)

    def _read_legal(self, result: object) -> list[str]:
        moves = _read_list(result, "moves")
        if not moves:
            raise _WrongResult(f"returned no legal move, though it is seat {self.turn}'s turn")
        for move in moves:
            if move not in self.rules.moves:
                raise _WrongResult(f"returned {reprlib.repr(move)}, which is not in moves")
        legal = [self.rules.moves[self.rules.moves.index(move)] for move in dict.fromkeys(moves)]
        return sorted(legal) if isinstance(result, set | frozenset) else legal  # a set's order changes with each run

    def _call(self, method: str, read: Callable[[object], T], *arguments: object) -> T:
        try:
            _set_alarm(MOST_SECONDS)
            function: Callable[..., object] = self.rules if method == "__init__" else getattr(self._round, method)
            return read(function(*arguments))
        except _WrongResult as wrong:
            self._fail(f"{method}() {wrong}", _place_of(self.rules, method))
        except (Exception, SystemExit, _Stuck) as error:
            fault = "never ends" if isinstance(error, _Stuck) else f"raised {type(error).__name__}"
            trace = users_traceback(error)
            has_place = trace.startswith("Traceback")  # it has none if the method takes the wrong arguments
            self._fail(f"{method}() {fault}", trace if has_place else f"{_place_of(self.rules, method)}\n{trace}")
        finally:
            _set_alarm(0)

    def _fail(self, fault: str, place: str) -> NoReturn:
        top = f", top={self._cards!r}" if self._cards else ""
        deck = f"Deck(seed={self._seed * DEALS_IN_A_SEED + self._number}{top})"
        moves = clipped(", ".join(f"seat {seat} {move}" for seat, move in self.moves) or "none", 2000)
        story = f"It was round {self._number + 1:,} of seed {self._seed}, dealt from {deck}.\nMoves so far: {moves}"
        raise GameError(f"{self.rules.__name__} has a mistake: {fault}", f"{place.rstrip()}\n{story}") from None


def _set_alarm(seconds: float) -> None:
    """Have _Stuck raised after so many seconds of work, or never for 0. Windows and other threads go without."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        _listen_for(signal.SIGVTALRM)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


@cache
def _listen_for(alarm: int) -> None:
    def interrupt(number: int, frame: object) -> None:
        raise _Stuck(f"stopped here after {MOST_SECONDS:.0f} s")

    signal.signal(alarm, interrupt)


def _place_of(rules: type[CardRules], method: str = "") -> str:
    """Where a method, or else its class, is written, as a traceback would put it."""
    try:
        written = getattr(rules, method) if method else rules
        file, line = inspect.getfile(written), inspect.getsourcelines(written)[1]
    except (OSError, TypeError):  # it was typed at a prompt, or is not written at all
        return _place_of(rules) if method else ""
    return f'  File "{file}", line {line}, in {method or rules.__name__}'


def _as_number(value: object) -> float | None:
    """A plain int or float, from NumPy's numbers too. None for NaN, for a vast number, and for anything else."""
    if not (isinstance(value, Real) and value < _VAST and not value < -_VAST):
        return None
    return int(value) if isinstance(value, Integral) else float(value)


def _read_list(result: object, what: str) -> list[object]:
    if not isinstance(result, Iterable) or isinstance(result, str | Mapping):
        raise _WrongResult(f"returned {reprlib.repr(result)}, which is not a list of {what}")
    return list(result)


def _read_numbers(length: int | None, result: object) -> list[float]:
    items = _read_list(result, "numbers")
    numbers = [number for number in map(_as_number, items) if number is not None]
    if len(numbers) < len(items):
        raise _WrongResult(f"returned {reprlib.repr(items)}, which is not a list of finite numbers")
    if length not in (None, len(numbers)):
        raise _WrongResult(f"returned {reprlib.repr(numbers)}, whose length is {len(numbers)} and should be {length}")
    return numbers


def _read_view(seat: int, view: object) -> JsonObject:
    if not (isinstance(view, Mapping) and all(isinstance(name, str) for name in view)):
        raise _WrongResult(f"returned {reprlib.repr(view)}, which is not a dict with text for its keys")
    if "legal" in view or "payoff" in view or view.get("seat", seat) != seat:
        raise _WrongResult("has an entry named legal, payoff or seat, and bots get those names from the table")
    return {name: _copy_of(value, name, _DEEPEST_LIST) for name, value in view.items()}


def _copy_of(value: object, name: str, depth: int) -> object:
    if value is None or type(value) in (str, bool) or (type(value) is Card and value in _CARDS):
        return value
    if isinstance(value, list | tuple) and depth and not isinstance(value, Card):
        return [_copy_of(item, name, depth - 1) for item in value]
    if isinstance(value, str):
        return str(value)
    if (number := _as_number(value)) is not None:
        return number
    allowed = "a value is a number, text, a card, None or a list of these"
    raise _WrongResult(f"has {reprlib.repr(value)} in {name!r}, which cannot be shown; {allowed}")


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
            self.round.play(self.round.legal[self.round.legal.index(move)])
        else:
            player, self._moved_on = None, self.rounds
            self.round = Round(self.rules, self.seed, self._first + self.rounds, "" if self.rounds else self._cards)
        if self.round.payoffs:
            self.scores = [score + payoff for score, payoff in zip(self.scores, self.payoffs, strict=True)]
            self.rounds += 1
        return [Played(player, move)]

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


def name_of_game(rules: type[CardRules]) -> str:
    """The game's name in JSON."""
    return rules.__name__.lower()


def move_refusal(legal: Collection[str], move: object) -> str | None:
    return None if isinstance(move, str) and move in legal else f"The legal moves are {', '.join(legal)}."
