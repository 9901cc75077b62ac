"""The rules of a match. No input, output or clock."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from blackjack.core.game import MOST_SEATS
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules, changed, limit_refusal
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Standing, View
from blackjack.money import MIN_BET

HANDS = 21
CHIPS = 2_000
LIMITS = {"min_bet": 25, "max_bet": 1_000}
_BUTTON_STREAM = 1 << 47  # beside the seed's shuffles, which count up from 0


def with_limits(rules: Rules) -> Rules:
    """A match's own limits, for a table that has none set."""
    return changed(rules, LIMITS) if (rules.min_bet, rules.max_bet) == (MIN_BET, 0) else rules


class Match:
    """``turn`` is the seat that must ``bet`` or ``act``, and None once it is over. A hand begins as the last ends.

    ``trail`` has everyone's chips after each hand. With the seed, that is all there is to a match between hands.
    """

    def __init__(
        self, rules: Rules, seats: int, seed: int, cards: str = "", trail: Sequence[Sequence[int]] = ()
    ) -> None:
        if not 2 <= seats <= MOST_SEATS:
            raise ValueError(f"a match has 2 to {MOST_SEATS} seats")
        if rules.min_bet > CHIPS:
            raise ValueError(f"the smallest bet is more than the ${CHIPS:,} that each player has")
        self.rules = rules
        self.trail = [(100 * CHIPS,) * seats]
        self._buttons = [int(Random(seed << 48 | _BUTTON_STREAM).random() * seats)]  # for each hand
        self.turn: int | None = None
        self._least_cents = 100 * rules.min_bet
        for chips in trail:
            if len(chips) != seats or self.over:
                raise ValueError("these are not the chips of this match")
            self._record_hand(tuple(chips))
        self.table = Table(replace(rules, penetration=0.0), self.trail[-1], seed=seed, cards=cards)
        if trail:
            self.table.seek(seed, len(trail), 0)
        self._open_betting()
        self.settled = self.view()  # the last hand, as it ended

    @property
    def played(self) -> int:
        return len(self.trail) - 1

    @property
    def button(self) -> int:
        return self._buttons[-1]

    @property
    def still_in(self) -> list[int]:
        return self._in_after(self.played)

    @property
    def over(self) -> bool:
        return self.played >= HANDS or len(self.still_in) < 2

    @property
    def betting(self) -> bool:
        return bool(self._to_bet)

    def view(self, seat: int | None = None) -> View:
        return self.table.view(self.turn if seat is None else seat)

    def bet(self, dollars: int) -> None:
        """The last bet of a hand deals it."""
        if not self._to_bet:
            raise IllegalMove("It is not the time to bet.")
        seat, standing = self._to_bet[0], self._standing
        if reason := limit_refusal(self.rules, dollars, standing.banks_cents[seat]):
            raise IllegalMove(reason)
        del self._to_bet[0]
        bets = (*standing.bets[:seat], dollars, *standing.bets[seat + 1 :])
        self._show_bets(bets)
        if self._to_bet:
            self.turn = self._to_bet[0]
        else:
            self._after_move(self.table.deal(bets))

    def act(self, move: Action) -> None:
        self._after_move(self.table.act(move))

    def places(self, after: int = HANDS) -> list[int]:
        """By seat, from 1, as they stand or as they stood ``after`` so many hands.

        Those who went out are placed by how long they lasted, then by their chips before that.
        """
        merits, chips = [], self.trail[min(after, self.played)]
        for seat in range(len(chips)):
            out = self.went_out_on(seat)
            merits.append((HANDS + 1, chips[seat]) if out is None or out > after else (out, self.trail[out - 1][seat]))
        return [1 + len([other for other in merits if other > merit]) for merit in merits]

    def ranking(self) -> list[int]:
        """The seats, from first place to last."""
        places = self.places()
        return sorted(range(len(places)), key=places.__getitem__)

    def went_out_on(self, seat: int) -> int | None:
        """The number of the hand that left this seat unable to bet."""
        return next((hand for hand, chips in enumerate(self.trail) if chips[seat] < self._least_cents), None)

    def leaders(self) -> list[int | None]:
        """The seat in the lead after each hand; None where two or more were level."""
        merits: list[Sequence[int]] = [*self.trail[1:]]
        if merits:  # the last to go out together are not placed by what they have left
            merits[-1] = [-place for place in self.places()]
        return [merit.index(max(merit)) if merit.count(max(merit)) == 1 else None for merit in merits]

    def order_on(self, hand: int) -> list[int]:
        """The seats in the order of their bets on this hand, counted from 1."""
        return _going_round(self._in_after(hand - 1), self._buttons[hand - 1])

    def _in_after(self, hands: int) -> list[int]:
        return [seat for seat, chips in enumerate(self.trail[hands]) if chips >= self._least_cents]

    def _after_move(self, view: View) -> None:
        if view.legal:
            self.turn = view.seat
        else:
            self.settled = view
            self._record_hand(view.spare_cents)
            self._open_betting()

    def _record_hand(self, chips: tuple[int, ...]) -> None:
        self.trail.append(chips)
        self._buttons.append(next(iter(_going_round(self.still_in, self.button + 1)), self.button))

    def _open_betting(self) -> None:
        self._to_bet = [] if self.over else self.order_on(self.played + 1)
        self.turn = self._to_bet[0] if self._to_bet else None
        self._show_bets((None,) * len(self.trail[0]))

    def _show_bets(self, bets: tuple[int | None, ...]) -> None:
        self._standing = Standing(min(len(self.trail), HANDS), HANDS, self.button, self.trail[-1], bets)
        self.table.set_standing(self._standing)


def _going_round(seats: Sequence[int], first: int) -> list[int]:
    return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]
