"""Blackjack as the quest plays and saves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.core.game import Play, RoundResult, SeatResult, Stake
from blackjack.money import FIRST_BET
from blackjack.rules import Action, Outcome, Rules, limit_refusal
from blackjack.table import Table
from blackjack.view import Step, View, bank_of, hands_of, history, net_of
from blackjack.words.rules import RULEBOOK

_STEPS = (5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500)


@dataclass(repr=False, eq=False)
class _Snapshot:
    """The shoe's position, and the rules in force."""

    seed: int
    shuffles: int
    dealt: int
    rules: Rules


class BlackjackPlay(Play):
    def __init__(self, rules: Rules, seed: int | None, cards: str = "", shuffles: int = 0, dealt: int = 0) -> None:
        self.rules = rules
        self.moves: list[str] = []
        self._table = Table(rules, seed=seed, cards=cards)
        if shuffles or dealt:
            self._table.seek(self._table.position[0], shuffles, dealt)

    @staticmethod
    def resume(data: JsonObject) -> "BlackjackPlay":
        state = codec.decode(_Snapshot, data)
        if state.dealt > 52 * state.rules.decks * state.rules.penetration:
            raise ValueError("the shoe is dealt past its shuffle")
        return BlackjackPlay(state.rules, state.seed, "", state.shuffles, state.dealt)

    def snapshot(self) -> JsonObject:
        return codec.encode(_Snapshot(*self._table.position, self.rules))

    @property
    def turn(self) -> int | None:
        view = self._table.view()
        return view.seat if view.legal else None

    @property
    def stake(self) -> Stake:
        return bet_stake(self.rules)

    def follows(self, rules: Mapping[str, object]) -> bool:
        return self.rules == RULEBOOK.chosen(rules)

    def use_rules(self, rules: Mapping[str, object]) -> None:
        if not self.follows(rules):
            self.rules = RULEBOOK.chosen(rules)
            self.abandon()

    def seat(self, banks_cents: Sequence[int]) -> None:
        if tuple(banks_cents) != self.view().spare_cents:  # otherwise the last round's cards stay, for bots to see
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

    def result(self, names: Sequence[str]) -> RoundResult:
        view = self.view()
        seats = [seat for seat in range(len(names)) if hands_of(view, seat)]
        return RoundResult(
            [_seat_result(view, seat) for seat in seats], history(view, {seat: names[seat] for seat in seats})
        )


def as_view(view: object) -> View:
    """The view of a mode whose game is known to be blackjack."""
    assert isinstance(view, View)
    return view


def _seat_result(view: View, seat: int) -> SeatResult:
    hands = hands_of(view, seat)
    riding = bank_of(view, seat) - view.spare_cents[seat]  # nothing, once the round is over
    counts = {
        "naturals": len([hand for hand in hands if hand.natural]),
        "charlies": len([hand for hand in hands if hand.outcome is Outcome.CHARLIE]),
    }
    nets = [hand.net_cents if hand.outcome else -hand.bet_cents for hand in hands]
    return SeatResult(seat, net_of(view, seat) - riding, nets, counts)


def bet_stake(rules: Rules) -> Stake:
    return Stake(
        "bet", FIRST_BET, rules.min_bet, _STEPS, partial(limit_refusal, rules), limit=rules.max_bet, takes_words=True
    )
