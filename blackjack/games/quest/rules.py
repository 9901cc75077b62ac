"""Blackjack as the quest plays it: everybody bets at once, and the shoe runs on from round to round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, Ask, BankGame, SeatResult, Stake, bet_stake, bets_in, bets_refusal
from blackjack.rules import Action, Outcome, Rules
from blackjack.table import Table
from blackjack.view import Step, View, bank_of, hands_of, history, net_of, why_not


@dataclass(repr=False, eq=False)
class _Checkpoint:
    """The shoe's position, and the rules in force."""

    seed: int
    shuffles: int
    dealt: int
    rules: Rules


class PlainTable(BankGame[View, Step]):
    """A ``Table`` that takes its moves as text, and can be saved between rounds. ``cards`` are dealt first."""

    name = "blackjack"
    has_shoe = True
    rounds = 0

    def __init__(self, rules: Rules, seed: int | None = None, cards: str = "") -> None:
        self.rules = rules
        self._table = Table(rules, seed=seed, cards=cards)

    @staticmethod
    def resume(checkpoint: JsonObject) -> "PlainTable":
        """Raises ValueError if the checkpoint is damaged."""
        state = codec.decode(_Checkpoint, checkpoint)
        if state.dealt > 52 * state.rules.decks * state.rules.penetration:
            raise ValueError("the shoe is dealt past its shuffle")
        game = PlainTable(state.rules, state.seed)
        if state.shuffles or state.dealt:
            game._table.seek(state.seed, state.shuffles, state.dealt)
        return game

    @property
    def stake(self) -> Stake:
        return bet_stake(self.rules)

    def ask(self) -> Ask:
        view = self.view()
        return Ask(view.seat, MOVE if view.legal else BET)

    def view(self, seat: int | None = None) -> View:
        return self._table.view(seat)

    def refusal(self, move: str) -> str | None:
        view = self.view()
        if view.legal or not (bets := bets_in(move)):
            return why_not(view, move)
        return bets_refusal(self.stake, bets, view.spare_cents)

    def play(self, move: str) -> list[Step]:
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        self._table.take_steps()  # the table keeps steps only once it has been asked for them
        bets = bets_in(move)
        view = self._table.deal(bets) if bets else self._table.act(Action(move))
        self.rounds += not view.legal
        return self._table.take_steps()

    def final_views(self) -> Mapping[int, View]:
        """A seat that sat the round out has still seen its cards."""
        return {seat: self.view(seat) for seat in range(len(self.view().spare_cents))}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        view = self.view()
        return history(view, {seat: name for seat, name in enumerate(names) if hands_of(view, seat)})

    def checkpoint(self) -> JsonObject | None:
        return None if self.view().legal else codec.encode(_Checkpoint(*self._table.position, self.rules))

    def void(self) -> None:
        seed, shuffles, _ = self._table.position
        self._table = Table(self.rules)
        self._table.seek(seed, shuffles + 1, 0)

    def follows(self, rules: Rules) -> bool:
        return self.rules == rules

    def use_rules(self, rules: Rules) -> None:
        if not self.follows(rules):
            self.rules = rules
            self.void()

    def seat(self, banks_cents: Sequence[int]) -> None:
        if tuple(banks_cents) != self.view().spare_cents:  # otherwise the last round's cards stay, for bots to see
            self._table.reseat(banks_cents)

    def results(self) -> list[SeatResult]:
        view = self.view()
        return [_seat_result(view, seat) for seat in sorted({hand.seat for hand in view.hands})]


def _seat_result(view: View, seat: int) -> SeatResult:
    hands = hands_of(view, seat)
    riding = bank_of(view, seat) - view.spare_cents[seat]  # nothing, once the round is over
    counts = {
        "naturals": len([hand for hand in hands if hand.natural]),
        "charlies": len([hand for hand in hands if hand.outcome is Outcome.CHARLIE]),
    }
    nets = [hand.net_cents if hand.outcome else -hand.bet_cents for hand in hands]
    return SeatResult(seat, net_of(view, seat) - riding, nets, counts)
