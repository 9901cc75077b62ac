"""Video poker in the quest. One person plays at a time, with the moves ``hold AS KS`` and ``draw``."""

from collections.abc import Sequence
from dataclasses import dataclass

from blackjack import codec
from blackjack.cards import Card, random_seed
from blackjack.codec import JsonObject
from blackjack.core.game import Play, RoundResult, SeatResult, Stake
from blackjack.errors import IllegalMove
from blackjack.games.poker.engine.machine import COINS, FIRST_COIN, Machine, PokerView, coin_refusal

COIN = Stake("coin", FIRST_COIN, 1, (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000), coin_refusal, COINS)


@dataclass
class _Snapshot:
    seed: int
    hands: int  # finished from that seed


def as_poker_view(view: object) -> PokerView:
    """The view of a mode whose game is known to be poker. Poker's steps are views too."""
    assert isinstance(view, PokerView)
    return view


class PokerPlay(Play):
    stake = COIN

    def __init__(self, seed: int | None, cards: str = "", hands: int = 0) -> None:
        self.moves: list[str] = []
        self._seed = random_seed() if seed is None else seed
        self._machine = Machine(self._seed, cards, hands)
        self._banks: Sequence[int] = ()
        self._seat = 0

    @staticmethod
    def resume(data: JsonObject) -> "PokerPlay":
        state = codec.decode(_Snapshot, data)
        return PokerPlay(state.seed, hands=state.hands)

    def snapshot(self) -> JsonObject:
        return codec.encode(_Snapshot(self._seed, self._machine.hands))

    @property
    def turn(self) -> int | None:
        return self._seat if self.view().open else None

    def seat(self, banks_cents: Sequence[int]) -> None:
        self._banks = banks_cents

    def abandon(self) -> None:
        if self.view().open:
            self._machine = Machine(self._seed, hands=self._machine.hands + 1)

    def deal(self, stakes: Sequence[int | None]) -> list[PokerView]:
        staked = [(seat, coin) for seat, coin in enumerate(stakes) if coin]
        if len(staked) != 1:
            raise IllegalMove("One person plays at a time.")
        self._seat, coin = staked[0]
        self.moves = []
        return [self._machine.deal(coin, self._banks[self._seat])]

    def act(self, move: str) -> list[PokerView]:
        if move == "draw":
            view = self._machine.draw()
            self.moves.append(move)
            return [view]
        verb, _, cards = move.partition(" ")
        if verb != "hold":
            raise IllegalMove(f"{move!r} is not a move.")
        view = self._machine.hold([Card.parse(word) for word in cards.split()])
        self.moves = [move]  # a hold takes the place of the last
        return [view]

    def view(self, seat: int | None = None) -> PokerView:
        return self._machine.view

    def result(self, names: Sequence[str]) -> RoundResult:
        view = self.view()
        net = _net_cents(view)
        result = SeatResult(self._seat, net, [net], {"hands": 1, view.outcome or "nothing": 1})
        return RoundResult([result], history(view, names[self._seat]))


def _net_cents(view: PokerView) -> int:
    return -view.bet_cents if view.open else view.net_cents


def history(view: PokerView, name: str) -> JsonObject:
    """The line of a history file."""
    cards = {
        "dealt": list(map(str, view.dealt)),
        "held": list(map(str, view.held)),
        "cards": list(map(str, view.cards)),
    }
    net = _net_cents(view)
    hand = {**cards, "bet_cents": view.bet_cents, "outcome": view.outcome, "net_cents": net}
    return {
        "game": "poker",
        "seats": [{"name": name, "hands": [hand], "net_cents": net, "bank_cents": view.bank_cents}],
    }
