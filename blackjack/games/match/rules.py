"""The rules of a match: some hands of blackjack with open bets, after which the most chips wins."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import SupportsIndex, cast

from blackjack.codec import JsonObject, encode
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, Ask, Game, bet_in
from blackjack.money import MIN_BET
from blackjack.rules import MOST_SEATS, Action, Rules, changed, limit_refusal, nearest_bet
from blackjack.table import Table
from blackjack.view import Standing, Step, View, history, why_not

HANDS = 10  # in a match that people play or watch
LONG_MATCH = 21  # the default for a simulation or a Gymnasium environment
FEWEST_HANDS, MOST_HANDS = 5, 30
CLOSING_HANDS = 3  # the last hands, which are counted down
CHIPS = 2_000
LIMITS = {"min_bet": 25, "max_bet": 1_000}
_BUTTON_STREAM = 1 << 47  # beside the seed's shuffles, which count up from 0
# By seat. They are made once, as the simulator asks millions of times.
_BET_ASKS = [Ask(seat, BET) for seat in range(MOST_SEATS)]
_MOVE_ASKS = [Ask(seat, MOVE) for seat in range(MOST_SEATS)]


class Match(Game[View, Step]):
    """A tournament of blackjack: the seats bet in turn, hand after hand, and the most chips wins.

    ``trail`` has everyone's chips after each hand. With the seed, that is all there is to a match between hands.
    A move returns its steps only if ``tells_steps``, as the simulator is quicker without them.
    """

    def __init__(
        self,
        rules: Rules,
        seats: int,
        seed: int,
        cards: str = "",
        trail: Sequence[Sequence[int]] = (),
        tells_steps: bool = False,
        hands: int = LONG_MATCH,
    ) -> None:
        if not 2 <= seats <= MOST_SEATS:
            raise ValueError(f"a match has 2 to {MOST_SEATS} seats")
        if rules.min_bet > CHIPS:
            raise ValueError(f"the smallest bet is more than the ${CHIPS:,} that each player has")
        self.rules, self.seed, self.hands = rules, seed, checked_hands(hands)
        self.bets: JsonObject = {}  # by the hand's number, each seat's bet in dollars; 0 for a seat that was out
        self._tells_steps = tells_steps
        self.trail = [(100 * CHIPS,) * seats]
        self._buttons = [int(Random(seed << 48 | _BUTTON_STREAM).random() * seats)]  # for each hand
        self.turn: int | None = None  # the seat that must bet or move
        self._move_view: View | None = None  # that seat's at a move, kept because the table has made it already
        for chips in trail:
            if len(chips) != seats or self.over:
                raise ValueError("these are not the chips of this match")
            self._record_hand(tuple(chips))
        self.table = Table(replace(rules, penetration=0.0), self.trail[-1], seed=seed, cards=cards)
        if trail:
            self.table.seek(seed, len(trail), 0)
        if tells_steps:
            self.table.take_steps()  # the table keeps steps only once it has been asked for them
        self._open_betting()
        self.settled = self.view()  # the last hand, as it ended

    @property
    def rounds(self) -> int:
        return len(self.trail) - 1

    @property
    def button(self) -> int:
        return self._buttons[-1]

    @property
    def still_in(self) -> list[int]:
        return seats_in(self.rules, self.trail[-1])

    @property
    def over(self) -> bool:
        return self.rounds >= self.hands or len(self.still_in) < 2

    @property
    def betting(self) -> bool:
        return bool(self._to_bet)

    def ask(self) -> Ask | None:
        return None if self.turn is None else (_BET_ASKS if self._to_bet else _MOVE_ASKS)[self.turn]

    def view(self, seat: int | None = None) -> View:
        if self._move_view and seat == self.turn:
            return self._move_view
        return self.table.view(self.turn if seat is None else seat)

    def refusal(self, move: str) -> str | None:
        dollars = bet_in(move)
        return why_not(self.view(), move) if dollars is None else self._bet_refusal(dollars)

    def play(self, move: str) -> list[Step]:
        if type(move) is Action or (dollars := bet_in(move)) is None:
            self.act(cast(Action, move))  # the table refuses anything else
        else:
            self.bet(dollars)
        return self.table.take_steps() if self._tells_steps else []

    def final_views(self) -> Mapping[int, View]:
        seats = sorted({hand.seat for hand in self.settled.hands})
        return {seat: self.settled._replace(seat=seat) for seat in seats}

    def history_line(self, names: Sequence[str]) -> JsonObject:
        line = history(self.settled, dict(enumerate(names)))
        return line | {"game": "match", "hand": self.rounds, "button": self._buttons[-2]}

    def checkpoint(self) -> JsonObject | None:
        if any(self._standing.bets):
            return None
        trail = [list(chips) for chips in self.trail[1:]]
        return {"seed": self.seed, "rules": encode(self.rules), "trail": trail, "bets": {**self.bets}}

    def void(self) -> None:
        """The next hand passes with everyone's chips as they were."""
        if not self.over:
            self._record_hand(self.trail[-1])
            self.table.seek(self.seed, self.rounds, 0)
            self._open_betting()

    def bet(self, dollars: int) -> None:
        """The last bet of a hand deals it."""
        if reason := self._bet_refusal(dollars):
            raise IllegalMove(reason)
        seat, made = self._to_bet.pop(0), self._standing.bets
        bets = (*made[:seat], dollars, *made[seat + 1 :])
        self._show_bets(bets)
        if self._to_bet:
            self.turn = self._to_bet[0]
        else:
            self._after_move(self.table.deal(bets))

    def act(self, move: Action) -> None:
        self._after_move(self.table.act(move))

    def places(self, after: int = MOST_HANDS) -> list[int]:
        """Each seat's place, from 1, as they stand or as they stood ``after`` so many hands.

        Those who went out are placed by how long they lasted, then by their chips before that.
        """
        merits, chips = [], self.trail[min(after, self.rounds)]
        for seat in range(len(chips)):
            out = self.went_out_on(seat)
            merits.append((inf, chips[seat]) if out is None or out > after else (out, self.trail[out - 1][seat]))
        return [1 + len([other for other in merits if other > merit]) for merit in merits]

    def ranking(self, after: int = MOST_HANDS) -> list[int]:
        """The seats, from first place to last."""
        places = self.places(after)
        return sorted(range(len(places)), key=places.__getitem__)

    def went_out_on(self, seat: int) -> int | None:
        """The number of the hand that left this seat unable to bet."""
        least_cents = 100 * self.rules.min_bet
        return next((hand for hand, chips in enumerate(self.trail) if chips[seat] < least_cents), None)

    def leaders(self) -> list[int | None]:
        """The seat in the lead after each hand; None where two or more were level."""
        merits: list[Sequence[int]] = [*self.trail[1:]]
        if merits:  # the last to go out together are not placed by what they have left
            merits[-1] = [-place for place in self.places()]
        return [merit.index(max(merit)) if merit.count(max(merit)) == 1 else None for merit in merits]

    def order_on(self, hand: int) -> list[int]:
        """The seats in the order of their bets on this hand, counted from 1."""
        return _going_round(seats_in(self.rules, self.trail[hand - 1]), self._buttons[hand - 1])

    def _bet_refusal(self, dollars: int) -> str | None:
        if not self._to_bet:
            return "It is not the time to bet."
        return limit_refusal(self.rules, dollars, self.trail[-1][self._to_bet[0]])

    def _after_move(self, view: View) -> None:
        if view.legal:
            self.turn, self._move_view = view.seat, view
        else:
            self.settled = view
            self._record_hand(view.spare_cents)
            self.bets[str(self.rounds)] = [bet or 0 for bet in self._standing.bets]
            self._open_betting()

    def _record_hand(self, chips: tuple[int, ...]) -> None:
        self.trail.append(chips)
        self._buttons.append(next(iter(_going_round(self.still_in, self.button + 1)), self.button))

    def _open_betting(self) -> None:
        self._move_view = None
        self._to_bet = [] if self.over else self.order_on(self.rounds + 1)
        self.turn = self._to_bet[0] if self._to_bet else None
        self._show_bets((None,) * len(self.trail[0]))

    def _show_bets(self, bets: tuple[int | None, ...]) -> None:
        self._standing = Standing(min(len(self.trail), self.hands), self.hands, self.button, self.trail[-1], bets)
        self.table.set_standing(self._standing)


def checked_hands(hands: int) -> int:
    """Return the number of hands. Raises ValueError if a match cannot have that many."""
    if not (isinstance(hands, SupportsIndex) and FEWEST_HANDS <= hands <= MOST_HANDS):
        raise ValueError(f"a match has {FEWEST_HANDS} to {MOST_HANDS} hands")
    return int(hands)


def with_limits(rules: Rules) -> Rules:
    """A match's own limits, for a table that has none set."""
    return changed(rules, LIMITS) if (rules.min_bet, rules.max_bet) == (MIN_BET, 0) else rules


def standing_of(view: View) -> Standing:
    assert view.match is not None
    return view.match


def hands_left(standing: Standing) -> int:
    """How many hands are still to be paid, counting this one."""
    return standing.hands - standing.hand + 1


def seats_in(rules: Rules, chips_cents: Sequence[int]) -> list[int]:
    """The seats that have enough chips to bet. The others are out."""
    return [seat for seat, chips in enumerate(chips_cents) if chips >= 100 * rules.min_bet]


def biggest_bet(rules: Rules, chips_cents: int) -> int:
    """The most dollars that a player with these chips may bet."""
    return nearest_bet(rules, chips_cents // 100, chips_cents)


def richest_rival(chips_cents: Sequence[int], seat: int) -> int:
    """The seat of the richest of the others."""
    return max((other for other in range(len(chips_cents)) if other != seat), key=chips_cents.__getitem__)


def rival_to_watch(standing: Standing, seat: int) -> int:
    """The seat of the richest rival or, for a player who leads, of the one whose bet could bring the most chips."""
    chips, bets = standing.banks_cents, standing.bets
    others = [other for other in range(len(chips)) if other != seat]
    if chips[seat] > chips[richest_rival(chips, seat)]:
        return max(others, key=lambda other: chips[other] + 100 * (bets[other] or 0))
    return max(others, key=lambda other: (chips[other], bets[other] or 0))


def _going_round(seats: Sequence[int], first: int) -> list[int]:
    return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]
