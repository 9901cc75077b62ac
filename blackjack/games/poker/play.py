"""Video poker as the quest plays it. One person plays at a time, with the moves ``hold AS KS`` and ``draw``."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from blackjack import codec
from blackjack.cards import Card, random_seed
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, Ask, BankGame, SeatResult, Stake, bets_in, bets_refusal
from blackjack.games.poker.engine.machine import COINS, FIRST_COIN, Machine, PokerView, coin_refusal, hold_refusal

COIN = Stake("coin", FIRST_COIN, 1, (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000), coin_refusal, COINS, alone=True)
HOLD, DRAW = "hold", "draw"


@dataclass
class _Checkpoint:
    seed: int
    hands: int  # finished from that seed


class VideoPoker(BankGame[PokerView, PokerView]):
    """A ``Machine`` that takes its moves as text, and can be saved between hands. Its events are its views."""

    name = "poker"
    has_shoe = False
    stake = COIN

    def __init__(self, seed: int | None = None, cards: str = "", hands: int = 0) -> None:
        self._seed = random_seed() if seed is None else seed
        self._machine = Machine(self._seed, cards, hands)
        self._banks: Sequence[int] = ()
        self._seat = 0  # of whoever played the latest hand

    @staticmethod
    def resume(checkpoint: JsonObject) -> "VideoPoker":
        """Raises ValueError if the checkpoint is damaged."""
        state = codec.decode(_Checkpoint, checkpoint)
        return VideoPoker(state.seed, hands=state.hands)

    @property
    def rounds(self) -> int:
        return self._machine.hands

    def ask(self) -> Ask:
        return Ask(self._seat, MOVE) if self.view().open else Ask(0, BET)

    def view(self, seat: int | None = None) -> PokerView:
        return self._machine.view

    def refusal(self, move: str) -> str | None:
        if not self.view().open:
            return bets_refusal(COIN, bets_in(move), self._banks)
        if move == DRAW:
            return None
        if move.partition(" ")[0] != HOLD:
            return f"{move!r} is not a move."
        return hold_refusal(self.view(), _held_in(move))

    def play(self, move: str) -> list[PokerView]:
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self.view().open:
            return [self._machine.draw() if move == DRAW else self._machine.hold(_held_in(move))]
        self._seat, coin = next((seat, coin) for seat, coin in enumerate(bets_in(move)) if coin)
        return [self._machine.deal(coin, self._banks[self._seat])]

    def final_views(self) -> Mapping[int, PokerView]:
        return {self._seat: self.view()}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        return history(self.view(), names[self._seat])

    def checkpoint(self) -> JsonObject | None:
        return None if self.view().open else codec.encode(_Checkpoint(self._seed, self._machine.hands))

    def void(self) -> None:
        self._machine = Machine(self._seed, hands=self._machine.hands + 1)

    def seat(self, banks_cents: Sequence[int]) -> None:
        self._banks = banks_cents

    def results(self) -> list[SeatResult]:
        view = self.view()
        net = -view.bet_cents if view.open else view.net_cents
        return [SeatResult(self._seat, net, [net], {"hands": 1, view.outcome or "nothing": 1})]

    def moves_to_save(self, moves: list[str]) -> list[str]:
        """A hold takes the place of the last."""
        return moves[-2:] if DRAW in moves else moves[-1:]


def hold_move(cards: Iterable[Card]) -> str:
    return " ".join([HOLD, *map(str, cards)])


def _held_in(move: str) -> list[Card]:
    """Raises ValueError for a word that names no card."""
    return [Card.parse(word) for word in move.split()[1:]]


def history(view: PokerView, name: str) -> JsonObject:
    """A finished hand as a line of the history file."""
    hand = {
        "dealt": list(map(str, view.dealt)),
        "held": list(map(str, view.held)),
        "cards": list(map(str, view.cards)),
        "bet_cents": view.bet_cents,
        "outcome": view.outcome,
        "net_cents": view.net_cents,
    }
    seat = {"name": name, "hands": [hand], "net_cents": view.net_cents, "bank_cents": view.bank_cents}
    return {"game": "poker", "seats": [seat]}
