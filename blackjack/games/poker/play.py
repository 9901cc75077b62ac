"""Video poker as a game of the sitting. One person plays at a time, with the moves ``hold AS KS`` and ``draw``."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from blackjack.cards import Card, random_seed
from blackjack.core import codec
from blackjack.core.game import Game, Result, Share, Stake, later
from blackjack.errors import IllegalMove
from blackjack.games.poker.engine.machine import COINS, FIRST_COIN, Machine, PokerView, coin_refusal
from blackjack.games.poker.engine.ranking import PAYS

COIN = Stake("coin", FIRST_COIN, 1, (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000), coin_refusal, COINS)


@dataclass
class _State:
    seed: int
    hands: int  # finished from that seed


class Poker:
    rules = None

    def __init__(self, seed: int | None, cards: str = "", hands: int = 0) -> None:
        self.moves: list[str] = []
        self._seed = random_seed() if seed is None else seed
        self._machine = Machine(self._seed, cards, hands)
        self._banks: Sequence[int] = ()
        self._seat = 0

    @staticmethod
    def resume(data: dict[str, Any]) -> "Poker":
        state = codec.decode(_State, data)
        return Poker(state.seed, hands=state.hands)

    def snapshot(self) -> dict[str, Any]:
        return vars(_State(self._seed, self._machine.hands))

    @property
    def turn(self) -> int | None:
        return self._seat if self.view().open else None

    def arrange(self, banks_cents: Sequence[int], rules: None) -> None:
        self._banks = banks_cents

    def abandon(self) -> None:
        self._machine = Machine(self._seed, hands=self._machine.hands + 1) if self.view().open else self._machine

    def deal(self, stakes: Sequence[int | None]) -> list[PokerView]:
        ((self._seat, coin),) = ((seat, coin) for seat, coin in enumerate(stakes) if coin)
        self.moves = []
        return [self._machine.deal(coin, self._banks[self._seat])]

    def act(self, move: str) -> list[PokerView]:
        if move == "draw":
            return [self._machine.draw()]
        verb, _, cards = move.partition(" ")
        if verb != "hold":
            raise IllegalMove(f"{move!r} is not a move.")
        view = self._machine.hold([Card.parse(word) for word in cards.split()])
        self.moves = [move]  # a hold takes the place of the last
        return [view]

    def view(self, seat: int | None = None) -> PokerView:
        return self._machine.view

    def result(self, names: Sequence[str]) -> Result:
        view = self.view()
        net = -view.bet_cents if view.open else view.net_cents
        cards = {key: [str(card) for card in getattr(view, key)] for key in ("dealt", "held", "cards")}
        hand = {**cards, "bet_cents": view.bet_cents, "outcome": view.outcome, "net_cents": net}
        seat = {"name": names[self._seat], "hands": [hand], "net_cents": net, "bank_cents": view.bank_cents}
        share = Share(self._seat, net, [net], {"hands": 1, view.outcome or "nothing": 1})
        return Result([share], {"game": "poker", "seats": [seat]})


def _record(page: Mapping[str, int]) -> list[tuple[str, str]]:
    best = next((f"; the best was {name}" for name, pays in PAYS.items() if pays and page.get(name)), "")
    return [("Video poker", f"{page['hands']:,} of those hands{best}")] if page.get("hands") else []


GAME = Game(
    name="poker",
    about="Jacks or Better video poker.\n"
    "It has the same bank and save as blackjack. Space deals and draws, 1 to 5 hold,\n"
    "and V walks over to the table, which is what --bots and the rule flags are for.",
    stake=lambda rules: COIN,
    start=lambda rules, seed, cards: Poker(seed, cards),
    resume=Poker.resume,
    bots=later(f"{__package__}.bots.lab", "lab_game"),
    screen=later(f"{__package__}.ui.screen", "PokerScreen"),
    lines=later(f"{__package__}.ui.lines", "PokerLines"),
    record=_record,
)
