"""One round on the road. It follows the plain table's order of play, and adds the tricks and the charms."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.road.charms import PEEK, SWAP, Moment, holding
from blackjack.games.road.dealers import Setup
from blackjack.rules import NO_HAND, VALUE, Action, Hand, Outcome, payout, total_of
from blackjack.view import TALLY, Insurance, Phase, RoadView, Step, StepKind, View, tally_of, why_not

_UNINSURED = (Insurance(),)


class RoadStepKind(Enum):
    """What happened in a ``RoadStep``."""

    PEEK = auto()
    THROW = auto()  # the player's newest card has been taken up
    SWAP = auto()  # ... and replaced
    DEALER_SWAP = auto()
    NEW_TOTAL = auto()  # a charm has changed what a finished hand counts as


class RoadStep(NamedTuple):
    """A step that the plain table does not have, and the view just after it."""

    kind: RoadStepKind
    view: View
    before: Hand = NO_HAND  # the hand as it was before the swap or the new total


class Bonus(NamedTuple):
    """What one charm paid for a round."""

    charm: str
    cents: int


class Round:
    """A round, from the deal to the pay. ``cards`` is the whole pack, in the order of dealing."""

    def __init__(
        self, setup: Setup, road: RoadView, cards: Sequence[Card], bet: int, bank_cents: int, tells_steps: bool = False
    ) -> None:
        self._house, self._charms = setup
        self.bet, self._tells_steps = bet, tells_steps
        self.steps: list[Step | RoadStep] = []  # stays empty unless it ``tells_steps``
        self.bonuses: list[Bonus] = []
        self.fees_cents = 0
        self.swapped_bust_for_21 = False
        self._road, self._rules = road, self._house.rules_at(road.hand)
        self._cards, self._dealt = cards, 0
        self._thrown: list[Card] = []
        self._unseen = tally_of(cards)
        self._spare_cents = bank_cents - 100 * bet
        self._hands = [NO_HAND._replace(bet_cents=100 * bet)]
        self._dealer: tuple[Card, ...] = ()
        self._hole: Card | None = None
        self._phase, self._turn = Phase.DEAL, -1
        self._legal: tuple[Action, ...] = ()
        self._deal()

    @property
    def over(self) -> bool:
        return self._phase is Phase.BETS

    def view(self) -> View:
        tricks = tuple(trick for trick in (PEEK, SWAP) if not self._trick_refusal(trick)) if self._legal else ()
        return View(
            self._rules,
            self._legal,
            self._hands[self._turn] if self._turn >= 0 else NO_HAND,
            0,
            tuple(self._hands),
            self._dealer,
            self._phase,
            self._turn,
            self._hole is not None,
            (self._spare_cents,),
            _UNINSURED,
            self._unseen,
            None,
            self._road._replace(legal=tricks),
        )

    def refusal(self, move: object) -> str | None:
        """Why a move or a trick may not be played now; None if it may."""
        if move in (PEEK, SWAP):
            return self._trick_refusal(move)
        if move in self._legal:
            return None
        hand = self._hands[self._turn]
        if hand.total > 21 or hand.doubled:
            return f"You have {'bust' if hand.total > 21 else 'doubled'}. Swap the last card, or stand."
        if move == Action.DOUBLE and self._house.doubles_late and hand.total < 21:
            return "You have too little to spare for a double."
        return why_not(self.view(), move)

    def play(self, move: str) -> None:
        """Make a move or play a trick, which ``refusal`` has allowed."""
        self._legal = ()
        if move == PEEK:
            self._peek()
        elif move == SWAP:
            self._swap()
        else:
            self._make_move(Action(move))

    def _trick_refusal(self, trick: object) -> str | None:
        road = self._road
        if trick == PEEK:
            if self._hole is None:
                return "There is no card face down to peek at."
            if PEEK in road.used:
                return "You have seen the hole card already."
            if self._hands[self._turn].total > 21:
                return "It is too late to peek. You have bust."
            if road.free_peeks:
                return None
            if self._hands[self._turn].doubled and road.tricks == 1:
                return "A peek would leave no trick for a swap, so it could change nothing."
        return None if road.tricks else "You have no tricks left at this stop."

    def _deal(self) -> None:
        self._deal_to(0)
        self._dealer = (self._show(self._draw()),)
        self._record(StepKind.UPCARD)
        self._deal_to(0)
        second = self._draw()
        if self._house.face_up:
            self._dealer += (self._show(second),)
        else:
            self._hole = second
        self._record(StepKind.HOLE)
        checks = self._hole is not None and VALUE[self._dealer[0].rank] in (1, 10)
        if checks:
            self._record(StepKind.PEEK)
        if total_of((self._dealer[0].rank, second.rank))[0] == 21:
            self._finish()
            return
        if checks:
            self._record(StepKind.NO_NATURAL)
        self._play_from(0)

    def _make_move(self, action: Action) -> None:
        index = self._turn
        hand = self._hands[index]
        if action is Action.DOUBLE:
            self._spare_cents -= hand.bet_cents
            self._hands[index] = hand._replace(bet_cents=2 * hand.bet_cents, doubled=True)
        elif action is Action.SPLIT:
            self._spare_cents -= hand.bet_cents
            halves = [holding(hand._replace(from_split=True), (card,)) for card in hand.cards]
            self._hands[index : index + 1] = halves
        if hand.total <= 21:  # accepting a bust is no move to tell of
            self._record(StepKind.MOVE, index, action)

        if action is Action.SURRENDER:
            self._settle(index, Outcome.SURRENDER)
            index += 1
        elif action is Action.STAND:
            self._close(index)
            index += 1
        elif action is not Action.SPLIT:
            self._deal_to(index)
        self._play_from(index)

    def _peek(self) -> None:
        assert self._hole is not None
        seen = (self._hole, self._cards[self._dealt]) if self._house.peek_shows_next else (self._hole,)
        self._spend(PEEK)
        self._road = self._road._replace(seen=seen)
        self._record_own(RoadStepKind.PEEK)
        self._play_from(self._turn)

    def _swap(self) -> None:
        index = self._turn
        before = self._hands[index]
        self._spend(SWAP)
        self._thrown.append(before.cards[-1])
        self._hands[index] = holding(before, before.cards[:-1])
        self._record_own(RoadStepKind.THROW, before)
        self._hands[index] = holding(before, (*before.cards[:-1], self._show(self._draw())))
        self._record_own(RoadStepKind.SWAP, before)
        self.swapped_bust_for_21 |= before.total > 21 and self._hands[index].total == 21
        self._play_from(index)

    def _spend(self, trick: str) -> None:
        road = self._road._replace(used=(*self._road.used, trick))
        free = trick == PEEK and road.free_peeks
        self._road = road._replace(free_peeks=road.free_peeks - 1) if free else road._replace(tricks=road.tricks - 1)

    def _play_from(self, first: int) -> None:
        """Go through the hands from this one until one has a choice to make, or else to the dealer."""
        self._phase = Phase.PLAY
        for index in range(first, len(self._hands)):
            self._turn = index
            if len(self._hands[index].cards) == 1:
                self._deal_to(index)
            hand = self._hands[index]
            self._legal = self._house.plays(hand, len(self._hands), self._spare_cents)
            if not self._legal and self._waits_for_a_swap(hand):
                self._legal = (Action.STAND,)
            if self._legal:
                return
            self._close(index)
        self._finish()

    def _waits_for_a_swap(self, hand: Hand) -> bool:
        outcome = self._house.outcome_at_once(hand)
        could_be_better = outcome is Outcome.BUST or (hand.doubled and hand.total < 21 and outcome is None)
        return could_be_better and self._road.tricks > 0

    def _close(self, index: int) -> None:
        """The hand takes no more cards."""
        before = self._hands[index]
        self._hands[index] = self._house.finished(before)
        if self._hands[index] != before:
            self._record_own(RoadStepKind.NEW_TOTAL, before)
        if outcome := self._house.outcome_at_once(before):
            self._settle(index, outcome)

    def _finish(self) -> None:
        """Turn the hole card, play the dealer's hand, settle, and let the charms pay."""
        self._phase, self._turn = Phase.DEALER, -1
        if self._hole is not None:
            self._dealer, self._hole = (*self._dealer, self._show(self._hole)), None
            self._road = self._road._replace(seen=())
            self._record(StepKind.REVEAL)
        if any(hand.outcome is None and not hand.natural for hand in self._hands):
            self._play_dealer()
        dealer = self._house.dealer_result(self._dealer_count()[0], len(self._dealer))
        for index, hand in enumerate(self._hands):
            if hand.outcome is None:
                self._settle(index, self._house.showdown(hand, dealer))

        road = self._road
        moment = Moment(road.hand, self.bet, road.lost_bet, SWAP in road.used)
        for charm in self._charms:
            if cents := sum(charm.bonus_cents(hand, dealer, moment) for hand in self._hands):
                self.bonuses.append(Bonus(charm.name, cents))
        bonus_cents = sum(bonus.cents for bonus in self.bonuses)
        earned = self._house.tricks_for_21 * sum(hand.total == 21 for hand in self._hands)
        self._spare_cents += bonus_cents
        self._road = road._replace(bonus_cents=bonus_cents, tricks=road.tricks + earned)
        self._phase = Phase.BETS

    def _play_dealer(self) -> None:
        may_swap = self._house.dealer_swaps
        while self._house.dealer_draws(*self._dealer_count(), len(self._dealer)):
            self._dealer += (self._show(self._draw()),)
            self._record(StepKind.DRAW)
            if may_swap and self._dealer_count()[0] > 21:
                may_swap = False
                self._dealer = (*self._dealer[:-1], self._show(self._draw()))
                self._record_own(RoadStepKind.DEALER_SWAP)

    def _dealer_count(self) -> tuple[int, bool]:
        return total_of(card.rank for card in self._dealer)

    def _settle(self, index: int, outcome: Outcome) -> None:
        hand = self._hands[index]
        net = payout(self._rules, outcome, hand.bet_cents)
        self._spare_cents += hand.bet_cents + net
        fee = min(self._house.fee(outcome, hand.bet_cents), self._spare_cents)  # no fee takes a bank below zero
        self._spare_cents -= fee
        self.fees_cents += fee
        self._hands[index] = hand._replace(outcome=outcome, net_cents=net - fee)
        self._record(StepKind.SETTLE, index)

    def _draw(self) -> Card:
        card = self._cards[self._dealt]
        self._dealt += 1
        if self._dealt == len(self._cards):  # a hoard of swaps has used the pack up, so the thrown cards come round
            self._unseen += tally_of(self._thrown)
            self._cards, self._dealt, self._thrown = self._thrown, 0, []
        if len(self._road.seen) > 1:  # the card that the periscope showed is no longer the next
            self._road = self._road._replace(seen=self._road.seen[:1])
        return card

    def _show(self, card: Card) -> Card:
        self._unseen -= TALLY[card.rank]
        return card

    def _deal_to(self, index: int) -> None:
        hand = self._hands[index]
        self._hands[index] = holding(hand, (*hand.cards, self._show(self._draw())))
        self._record(StepKind.CARD, index)

    def _record(self, kind: StepKind, index: int = -1, action: Action | None = None) -> None:
        if self._tells_steps:
            self.steps.append(Step(kind, self.view(), index, action))

    def _record_own(self, kind: RoadStepKind, before: Hand = NO_HAND) -> None:
        if self._tells_steps:
            self.steps.append(RoadStep(kind, self.view(), before))
