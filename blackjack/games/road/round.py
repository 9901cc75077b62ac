"""One round on the road, and its pay. It follows the plain table's order of play, and adds the tricks and charms."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.road.charms import ADDS, MULTIPLIES
from blackjack.games.road.dealers import road_of, setup_at, with_stake
from blackjack.games.road.house import PEEK, SWAP, WINS, holding, swapped
from blackjack.rules import NO_HAND, VALUE, Action, Hand, Outcome, total_of
from blackjack.view import TALLY, Insurance, Phase, RoadView, Step, StepKind, View, tally_of, why_not

STREAK = "streak"  # the name of the streak's bonus
_UNINSURED = (Insurance(),)


# The pay for a win


class Bonus(NamedTuple):
    """What a charm, or the streak, did to a win."""

    name: str
    pays: str  # ADDS or MULTIPLIES
    amount: float  # the stakes that it added, or what it multiplied by
    cents: int  # by which the pay rose


class Pay(NamedTuple):
    """A round's net, and the bonuses that follow it."""

    net_cents: int
    bonuses: Sequence[Bonus]

    @property
    def cents(self) -> int:
        return self.net_cents + sum(bonus.cents for bonus in self.bonuses)


def bonuses_for(road: RoadView, hands: Sequence[Hand], dealer: int, net_cents: int) -> list[Bonus]:
    """The steps from a won round's net to its pay: the charms that add, the streak, and the charms that multiply."""
    house, charms = setup_at(road)
    won = [hand for hand in hands if hand.outcome in WINS]
    steps: dict[str, list[tuple[str, float]]] = {ADDS: [], MULTIPLIES: []}
    if (streak := house.streak_pays(road.streak)) > 1:
        steps[MULTIPLIES].append((STREAK, streak))
    for slot, charm in charms:
        if charm.pays and (count := charm.when.times_met(won, dealer, road)):
            steps[charm.pays].append((charm.name, count * charm.amount(road.levels[slot], road.growth[slot])))
    bonuses, exact = [], Fraction(net_cents)
    for pays in steps:
        for name, amount in steps[pays]:
            by = Fraction(round(100 * amount), 100)
            exact = exact + 100 * road.stake * by if pays == ADDS else exact * by
            bonuses.append(Bonus(name, pays, amount, int(exact) // 100 * 100 - net_cents))
            net_cents += bonuses[-1].cents
    return bonuses


def if_won(view: View, dealer: int = 0) -> Pay:
    """The pay if every hand that is still open stood and won, against this ``dealer_result``."""
    road = road_of(view)
    house = setup_at(road).house

    def won(hand: Hand) -> Hand:
        outcome = house.outcome_at_once(hand) or (Outcome.BLACKJACK if hand.natural else Outcome.WIN)
        return house.finished(hand)._replace(outcome=outcome, net_cents=house.net(outcome, hand.bet_cents))

    hands = [hand if hand.outcome else won(hand) for hand in view.hands]
    net_cents = sum(hand.net_cents for hand in hands) if hands else house.net(Outcome.WIN, 100 * road.stake)
    whole_hands = [hand for hand in hands if len(hand.cards) > 1]
    if not any(hand.outcome is Outcome.WIN for hand in hands):  # the dealer does not draw to a blackjack or a Charlie
        dealer = 0
    return Pay(net_cents, bonuses_for(road, whole_hands, dealer, net_cents) if net_cents > 0 else [])


# The play


class RoadStepKind(Enum):
    """What happened in a ``RoadStep``."""

    PEEK = auto()
    SWAP = auto()
    DEALER_SWAP = auto()
    NEW_TOTAL = auto()  # a charm has changed what a finished hand counts as


class RoadStep(NamedTuple):
    """A step that the plain table does not have, and the view just after it."""

    kind: RoadStepKind
    view: View
    before: Hand = NO_HAND  # the hand as it was before the swap or the new total


class Round:
    """A round, from the deal to the pay. ``cards`` is the whole pack, in the order of dealing."""

    def __init__(self, road: RoadView, cards: Sequence[Card], bank_cents: int, tells_steps: bool = False) -> None:
        self._house, self._tells_steps = setup_at(road).house, tells_steps
        self.steps: list[Step | RoadStep] = []  # stays empty unless it ``tells_steps``
        self.bonuses: list[Bonus] = []
        self.dealer_result = 0  # once it is over
        self._road, self._rules = road, with_stake(self._house.rules, road.stake)
        self._cards, self._dealt = cards, 0
        self._unseen = tally_of(cards)
        self._spare_cents = bank_cents - 100 * road.stake
        self._hands = [NO_HAND._replace(bet_cents=100 * road.stake)]
        self._dealer: tuple[Card, ...] = ()
        self._hole: Card | None = None
        self._phase, self._turn = Phase.DEAL, -1
        self._legal: tuple[Action, ...] = ()
        self._has_just_swapped = False  # the player's newest card came from the sleeve
        self._deal()

    @property
    def over(self) -> bool:
        return self._phase is Phase.BETS

    def view(self) -> View:
        tricks = tuple(trick for trick in (PEEK, SWAP) if not self.refusal(trick)) if self._legal else ()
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
        if move == PEEK:
            return self._peek_refusal()
        if move == SWAP:
            return self._swap_refusal()
        if move in self._legal:
            return None
        hand, house = self._hands[self._turn], self._house
        if self._legal == (Action.STAND,):
            return "This hand can take no more cards. Swap the last one, or stand."
        if move in house.plays(hand, len(self._hands), hand.bet_cents):
            return f"You have too little to spare for a {move}."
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

    def _peek_refusal(self) -> str | None:
        if self._hole is None:
            return "There is no card face down to peek at."
        if PEEK in self._road.used:
            return "You have peeked at this hand already."
        if self._hands[self._turn].total > 21:
            return "It is too late to peek. You have bust."
        return None if self._road.tricks else "You have no peeks left at this stop."

    def _swap_refusal(self) -> str | None:
        if self._house.swaps_left(self._road):
            return "You cannot swap straight back. Draw a card first." if self._has_just_swapped else None
        return "You have no swap left in this hand." if SWAP in self._road.used else "Your sleeve is shut in this hand."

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
        road = self._road
        seen = (self._hole, self._cards[self._dealt]) if self._house.peek_shows_next else (self._hole,)
        self._road = road._replace(seen=seen, used=(*road.used, PEEK), tricks=road.tricks - 1)
        self._record_own(RoadStepKind.PEEK)
        self._play_from(self._turn)

    def _swap(self) -> None:
        road, before = self._road, self._hands[self._turn]
        self._hands[self._turn] = swapped(before, road.sleeve)
        self._road = road._replace(sleeve=before.cards[-1], used=(*road.used, SWAP))
        self._has_just_swapped = True
        self._record_own(RoadStepKind.SWAP, before)
        self._play_from(self._turn)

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
        house, road = self._house, self._road
        return not self._swap_refusal() and house.waits_for(
            house.strength(hand), house.strength(swapped(hand, road.sleeve))
        )

    def _close(self, index: int) -> None:
        """The hand takes no more cards."""
        before = self._hands[index]
        self._hands[index] = self._house.finished(before)
        if self._hands[index] != before:
            self._record_own(RoadStepKind.NEW_TOTAL, before)
        if outcome := self._house.outcome_at_once(before):
            self._settle(index, outcome)

    def _finish(self) -> None:
        """Turn the hole card, play the dealer's hand, settle, and let the charms and the streak pay."""
        self._phase, self._turn = Phase.DEALER, -1
        if self._hole is not None:
            self._dealer, self._hole = (*self._dealer, self._show(self._hole)), None
            self._road = self._road._replace(seen=())
            self._record(StepKind.REVEAL)
        if any(hand.outcome is None and not hand.natural for hand in self._hands):
            self._play_dealer()
        self.dealer_result = self._house.dealer_result(self._dealer_count()[0], len(self._dealer))
        for index, hand in enumerate(self._hands):
            if hand.outcome is None:
                self._settle(index, self._house.showdown(hand, self.dealer_result))

        if (net_cents := sum(hand.net_cents for hand in self._hands)) > 0:
            self.bonuses = bonuses_for(self._road, self._hands, self.dealer_result, net_cents)
        self._road = self._road._replace(bonus_cents=sum(bonus.cents for bonus in self.bonuses))
        self._spare_cents += self._road.bonus_cents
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
        net = self._house.net(outcome, hand.bet_cents)
        self._spare_cents += hand.bet_cents + net
        self._hands[index] = hand._replace(outcome=outcome, net_cents=net)
        self._record(StepKind.SETTLE, index)

    def _draw(self) -> Card:
        self._dealt += 1
        if len(self._road.seen) > 1:  # the card that the periscope showed is no longer the next
            self._road = self._road._replace(seen=self._road.seen[:1])
        return self._cards[self._dealt - 1]

    def _show(self, card: Card) -> Card:
        self._unseen -= TALLY[card.rank]
        return card

    def _deal_to(self, index: int) -> None:
        hand, self._has_just_swapped = self._hands[index], False
        self._hands[index] = holding(hand, (*hand.cards, self._show(self._draw())))
        self._record(StepKind.CARD, index)

    def _record(self, kind: StepKind, index: int = -1, action: Action | None = None) -> None:
        if self._tells_steps:
            self.steps.append(Step(kind, self.view(), index, action))

    def _record_own(self, kind: RoadStepKind, before: Hand = NO_HAND) -> None:
        if self._tells_steps:
            self.steps.append(RoadStep(kind, self.view(), before))
