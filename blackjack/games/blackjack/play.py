"""Blackjack as a game of the sitting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from blackjack.core import codec
from blackjack.core.game import Game, Result, Share, Stake, later
from blackjack.games.blackjack.engine.hand import Action, Outcome
from blackjack.games.blackjack.engine.rules import Rules, limit_refusal
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Step, View, bank_of, hands_of, net_of
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.games.blackjack.ui import table_text
from blackjack.money import FIRST_BET

_STEPS = (5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500)


@dataclass
class _State:
    seed: int
    shuffles: int
    dealt: int
    rules: Rules


class Blackjack:
    def __init__(self, rules: Rules, seed: int | None, cards: str = "", shuffles: int = 0, dealt: int = 0) -> None:
        self.rules = rules
        self.moves: list[str] = []
        self._table = Table(rules, seed=seed, cards=cards)
        if shuffles or dealt:
            self._table.seek(self._table.position[0], shuffles, dealt)

    @staticmethod
    def resume(data: dict[str, Any]) -> "Blackjack":
        state = codec.decode(_State, data)
        if state.dealt > 52 * state.rules.decks * state.rules.penetration:
            raise ValueError("the shoe is dealt past its shuffle")
        return Blackjack(state.rules, state.seed, "", state.shuffles, state.dealt)

    def snapshot(self) -> dict[str, Any]:
        return vars(_State(*self._table.position, self.rules))

    @property
    def turn(self) -> int | None:
        view = self._table.view()
        return view.seat if view.legal else None

    def arrange(self, banks_cents: Sequence[int], rules: Rules) -> None:
        if rules != self.rules:
            self.rules = rules
            self.abandon()
        if tuple(banks_cents) != self.view().spares:  # or else the last round stays, for bots to bet on
            self._table.reseat(banks_cents)

    def abandon(self) -> None:
        seed, shuffles, _ = self._table.position
        self._table = Table(self.rules)
        self._table.seek(seed, shuffles + 1, 0)

    def deal(self, stakes: Sequence[int | None]) -> list[Step]:
        self._table.take_steps()
        self._table.deal(stakes)
        self.moves = []
        return self._table.take_steps()

    def act(self, move: str) -> list[Step]:
        self._table.act(Action(move))
        self.moves.append(str(move))
        return self._table.take_steps()

    def view(self, seat: int | None = None) -> View:
        return self._table.view(seat)

    def result(self, names: Sequence[str]) -> Result:
        view = self.view()
        seats = [seat for seat in range(len(names)) if hands_of(view, seat)]
        return Result([_share(view, seat) for seat in seats], history(view, {seat: names[seat] for seat in seats}))


def _share(view: View, seat: int) -> Share:
    hands = hands_of(view, seat)
    riding = bank_of(view, seat) - view.spares[seat]  # nothing, once the round is over
    counts = {
        "naturals": len([hand for hand in hands if hand.natural]),
        "charlies": len([hand for hand in hands if hand.outcome is Outcome.CHARLIE]),
    }
    nets = [hand.net_cents if hand.outcome else -hand.bet_cents for hand in hands]
    return Share(seat, net_of(view, seat) - riding, nets, counts)


def history(view: View, names: Mapping[int, str]) -> dict[str, Any]:
    """The line of a history file, for these seats."""
    seats = [
        {
            "name": name,
            "hands": [
                {
                    "cards": [str(card) for card in hand.cards],
                    "bet_cents": hand.bet_cents,
                    "outcome": str(hand.outcome),
                    "net_cents": hand.net_cents,
                }
                for hand in hands_of(view, seat)
            ],
            "insurance_net_cents": view.insurances[seat].net_cents,
            "net_cents": net_of(view, seat),
            "bank_cents": bank_of(view, seat),
        }
        for seat, name in names.items()
    ]
    return {"game": "blackjack", "dealer": [str(card) for card in view.dealer], "seats": seats}


def stake(rules: Rules) -> Stake:
    return Stake(
        "bet", FIRST_BET, rules.min_bet, _STEPS, partial(limit_refusal, rules), limit=rules.max_bet, wordy=True
    )


GAME = Game(
    name="blackjack",
    about="Play blackjack. Space deals; H, S, D, P and R hit, stand, double, split and\n"
    "surrender; ? explains the rest. The game is saved after every move.",
    stake=stake,
    start=Blackjack,
    resume=Blackjack.resume,
    bots=later(f"{__package__}.bots.lab", "lab_game"),
    screen=later(f"{__package__}.ui.screen", "TableScreen"),
    lines=later(f"{__package__}.ui.lines", "TableLines"),
    record=lambda page: [(name.capitalize(), f"{page.get(name, 0):,}") for name in ("naturals", "charlies")],
    rulebook=RULEBOOK,
    company=True,
    counting=table_text.count,
)
