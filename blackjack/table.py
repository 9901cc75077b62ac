"""The blackjack table, which deals rounds and settles them. Its caller runs it on from decision to decision."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import Final

from blackjack.cards import PACK, Card, Shoe
from blackjack.errors import IllegalMove
from blackjack.money import GRUBSTAKE, MOST_DOLLARS
from blackjack.rules import (
    AFTER,
    CHARLIE_CARDS,
    INSURANCE_PAYS,
    MOST_SEATS,
    NO_HAND,
    VALUE,
    Action,
    BareHand,
    Hand,
    Outcome,
    Rules,
    dealer_draws,
    dealer_result,
    is_charlie,
    legal_plays,
    limit_refusal,
    payout,
    rules_of,
    showdown,
)
from blackjack.view import (
    TALLY,
    Insurance,
    Phase,
    Standing,
    Step,
    StepKind,
    View,
    full_shoe,
    tally,
    tally_of,
    why_not,
    with_peeked_card,
)

# The simulator runs this file millions of times. Hence the enum members bound to plain names, hands kept as bare
# tuples, views built without their Python-level constructor, and the rules' judgements looked up once and kept.
_HIT, _STAND, _DOUBLE, _SPLIT, _SURRENDER, _INSURE, _DECLINE = Action
_BETS, _DEAL, _INSURANCE, _PLAY, _DEALER = Phase
_BUST = Outcome.BUST
_TOTAL: Final = 1  # these three are indices into a bare hand
_SEAT: Final = 4
_OUTCOME: Final = 7
_ONE_CARD = AFTER[False][0]  # by rank, the total and softness of that card alone
_TWO_CARDS = [AFTER[soft][total] for total, soft in _ONE_CARD]  # the same for two cards, by their ranks
_new_tuple = tuple.__new__
_HOLE_STREAM = 1 << 47  # for an imagined hole card; it is far from a seed's shuffles, which count up from 0


class _Judgements:
    """A cache of what follows from one set of rules, shared by all the tables that have them."""

    def __init__(self, rules: Rules) -> None:
        self.plays: dict[object, tuple[Action, ...]] = {}
        self.outcomes: dict[object, Outcome] = {}
        self.paid_on_a_dollar = {outcome: payout(rules, outcome, 100) for outcome in Outcome}  # in cents
        self.dealer_draws = [
            [[dealer_draws(rules, total, soft, cards) for total in range(27)] for soft in (False, True)]
            for cards in range(18)
        ]

    def __deepcopy__(self, memo: object) -> _Judgements:
        return self


_judgements_for = lru_cache(maxsize=16)(_Judgements)


class Table:
    """A dealer, a shoe and up to five seats, one for each of ``banks_cents``.

    ``deal`` and ``act`` each run on to the next decision and return the view there. The round is over when that
    view has no ``legal`` moves. ``cards`` names cards that come out of the shoe first.
    """

    def __init__(
        self,
        rules: Rules | str = "casino",
        banks_cents: Sequence[int] = (GRUBSTAKE * 100,),
        *,
        seed: int | None = None,
        cards: str = "",
    ) -> None:
        self._rules = rules = rules_of(rules)
        self._judgements = _judgements_for(rules)
        self._min_bet, self._max_bet = rules.min_bet, rules.max_bet or MOST_DOLLARS
        self._shoe = Shoe(rules.decks, seed, cards)
        self._full = self._unseen = tally(full_shoe(rules.decks))
        self._cut = ceil(rules.penetration * 52 * rules.decks)
        self._discards = 0  # cards dealt in earlier rounds
        self._steps: list[Step] | None = None
        self._phase = _BETS
        self._legal: tuple[Action, ...] = ()
        self._turn = -1
        self._round_start = 0
        self._round_cards: list[Card] = []
        self._splits: list[tuple[int, int]] = []
        self._first_seat = 0  # the seat that is dealt to, and plays, first
        self._match: Standing | None = None
        self._spare_cents: list[int] = []
        self._uninsured: tuple[Insurance, ...] = ()
        self._hands: list[BareHand] = []
        self._dealer: tuple[Card, ...] = ()
        self._hole: Card | None = None
        self.reseat(banks_cents)

    def deal(self, bets: Sequence[int | None]) -> View:
        """Begin a round, with a bet in whole dollars for each seat. None sits the round out."""
        if self._phase is not _BETS:
            raise IllegalMove("The round is not over yet.")
        spares = self._spare_cents.copy()
        if not hasattr(bets, "__len__") or len(bets) != len(spares):
            raise IllegalMove(f"Give a list with one bet for each seat, like {[100] * len(spares)}.")
        hands: list[BareHand] = []
        seat = 0
        for bet in bets:
            if bet is not None:
                in_limits = type(bet) is int and self._min_bet <= bet <= self._max_bet and bet * 100 <= spares[seat]
                if not in_limits and (reason := limit_refusal(self._rules, bet, spares[seat])):
                    raise IllegalMove(reason)
                spares[seat] -= bet * 100
                hands.append(((), 0, False, bet * 100, seat, False, False, None, 0))
            seat += 1  # noqa: SIM113 - enumerate() costs more
        if not hands:
            raise IllegalMove("Somebody has to bet.")
        if self._first_seat:
            hands.sort(key=lambda hand: hand[_SEAT] < self._first_seat)

        self._spare_cents, self._insurances = spares, self._uninsured
        self._hands, self._dealer, self._phase = hands, (), _DEAL
        self._splits, self._round_start = [], self._discards
        at_once = self._steps is None and len(hands) == 1
        up = self._deal_one_hand_at_once() if at_once else self._deal_card_by_card()
        if up == 1 and self._rules.insurance:
            self._offer_insurance(0)
        elif up == 1 or up == 10:
            self._peek(up)
        else:
            self._play_from(0)
        return self.view()

    def act(self, action: Action) -> View:
        """Make a move for the seat whose turn it is."""
        if action not in self._legal:
            raise IllegalMove(why_not(self.view(), action))
        if type(action) is not Action:
            action = Action(action)
        index = self._turn
        self._legal = ()
        if action is not _HIT and action is not _STAND:
            self._stake(action, index)
        if self._steps is not None:
            self._record_step(StepKind.MOVE, index, action)

        if action is _STAND:
            if index + 1 < len(self._hands):
                self._play_from(index + 1)
            else:
                self._finish()
        elif action is _HIT or action is _DOUBLE:
            self._deal_to(index)
            self._play_from(index)
        elif action is _SPLIT:
            self._play_from(index)
        elif action is _SURRENDER:
            self._settle(index, Outcome.SURRENDER)
            self._play_from(index + 1)
        else:
            self._offer_insurance(index + 1)
        return self.view()

    def view(self, seat: int | None = None) -> View:
        """What can be seen now, from ``seat``: by default the seat whose turn it is, or else the first."""
        turn = self._turn
        if seat is None:
            seat = self._hands[turn][_SEAT] if turn >= 0 else 0
        return _new_tuple(
            View,
            (
                self._rules,
                self._legal,
                _new_tuple(Hand, self._hands[turn]) if turn >= 0 else NO_HAND,
                seat,
                tuple(self._hands),
                self._dealer,
                self._phase,
                turn,
                self._hole is not None,
                tuple(self._spare_cents),
                self._insurances,
                self._unseen,
                self._match,
                None,
            ),
        )

    @staticmethod
    def imagine(view: View, seed: int | None = None) -> Table:
        """A table at the view's decision, with the hidden cards dealt afresh. It is made from the view alone."""
        if not isinstance(view, View) or not (view.legal or view.phase is _BETS):
            raise ValueError("imagine takes a view at a decision, or between rounds")
        view = with_peeked_card(view)
        table = Table(view.rules, view.spare_cents, seed=seed)
        shown = [*view.dealer, *(card for hand in view.hands for card in hand.cards)] if view.legal else []
        discards, table._hole, left = _hidden_cards(view, shown, Random(table.position[0] << 48 | _HOLE_STREAM))
        table._shoe.lay(discards + shown + ([table._hole] if table._hole else []), left)
        table._discards = table._round_start = len(discards)
        table._phase, table._turn, table._legal, table._unseen = view.phase, view.turn, view.legal, view.tally
        table._hands, table._dealer, table._insurances = list(view.bare_hands), view.dealer, view.insurances
        if view.match:
            table.set_standing(view.match)
        return table

    # For front ends and the simulator; not part of the public API.

    def reseat(self, banks_cents: Sequence[int]) -> None:
        """Between rounds, clear the table and seat these banks. The shoe goes on."""
        if not hasattr(banks_cents, "__len__"):
            raise ValueError("give a list with one bank for each seat, like [200_000]")
        if not 1 <= len(banks_cents) <= MOST_SEATS:
            raise ValueError(f"a table has 1 to {MOST_SEATS} seats")
        if any(type(bank) is not int or bank < 0 for bank in banks_cents):
            raise ValueError("a bank is a whole number of cents, 0 or more")
        self._spare_cents = list(banks_cents)
        self._hands, self._dealer = [], ()
        self._insurances = self._uninsured = (Insurance(),) * len(banks_cents)

    def set_standing(self, match: Standing) -> None:
        """Between rounds, say how a match stands. Views show it, and the round begins at its button."""
        self._match, self._first_seat = match, match.button

    def last_round(self) -> tuple[list[Card], list[tuple[int, int]]]:
        """Its cards in the order dealt; and for each split, the seat and how many cards had come."""
        return self._round_cards, self._splits

    def take_steps(self) -> list[Step]:
        """The events since the last call. None are kept, or paid for, until the first call."""
        steps, self._steps = self._steps or [], []
        return steps

    @property
    def position(self) -> tuple[int, int, int]:
        """The shoe's position."""
        return self._shoe.position

    def seek(self, seed: int, shuffles: int, dealt: int) -> None:
        """Between rounds, bring back the shoe of an earlier ``position``."""
        self._shoe.seek(seed, shuffles, dealt)
        self._discards = dealt
        self._unseen = self._full - tally_of(self._shoe.dealt)

    # The course of a round. An ``index`` is that of a hand in ``_hands``.

    def _record_step(self, kind: StepKind, index: int = -1, action: Action | None = None) -> None:
        if self._steps is not None:
            self._steps.append(Step(kind, self.view(), index, action))

    def _hand_count(self, seat: int) -> int:
        return [hand[_SEAT] for hand in self._hands].count(seat)

    def _deal_card_by_card(self) -> int:
        """The opening cards. Returns the upcard's value."""
        indices = range(len(self._hands))
        for index in indices:
            self._deal_to(index)
        upcard = self._draw()
        self._unseen -= TALLY[upcard.rank]
        self._dealer = (upcard,)
        if self._steps is not None:
            self._record_step(StepKind.UPCARD)
        for index in indices:
            self._deal_to(index)
        self._hole = self._draw()
        if self._steps is not None:
            self._record_step(StepKind.HOLE)
        return VALUE[upcard.rank]

    def _deal_one_hand_at_once(self) -> int:
        """The same for the simulator's usual round: one hand, and no steps to record."""
        try:
            first, upcard, second, self._hole = self._shoe.deal(4)
        except IndexError:
            return self._deal_card_by_card()
        first_rank, up_rank, second_rank = first.rank, upcard.rank, second.rank
        self._unseen -= TALLY[first_rank] + TALLY[up_rank] + TALLY[second_rank]
        self._dealer = (upcard,)
        _, _, _, bet, seat, _, _, _, _ = self._hands[0]
        total, soft = _TWO_CARDS[first_rank][second_rank]
        self._hands[0] = ((first, second), total, soft, bet, seat, False, False, None, 0)
        return VALUE[up_rank]

    def _draw(self) -> Card:
        try:
            return self._shoe.draw()
        except IndexError:
            cards = self._shoe.dealt[: self._discards] or PACK
            self._discards = 0
            self._shoe.restock(cards)
            self._unseen += tally_of(cards)
            self._record_step(StepKind.RESTOCK)
            return self._shoe.draw()

    def _deal_to(self, index: int) -> None:
        card = self._draw()
        rank = card.rank
        self._unseen -= TALLY[rank]
        cards, total, soft, bet, seat, from_split, doubled, _, _ = self._hands[index]
        total, soft = AFTER[soft][total][rank]
        cards += (card,)
        self._hands[index] = (cards, total, soft, bet, seat, from_split, doubled, None, 0)
        if self._steps is not None:
            self._record_step(StepKind.CARD, index)

    def _stake(self, action: Action, index: int) -> None:
        """Put up the money for a move that costs some."""
        cards, total, soft, bet, seat, from_split, _, _, _ = self._hands[index]
        if action is _DOUBLE:
            self._spare_cents[seat] -= bet
            self._hands[index] = (cards, total, soft, 2 * bet, seat, from_split, True, None, 0)
        elif action is _SPLIT:
            self._spare_cents[seat] -= bet
            self._splits.append((seat, self._shoe.position[2] - self._round_start))
            total, soft = _ONE_CARD[cards[0].rank]
            self._hands[index : index + 1] = [((card,), total, soft, bet, seat, True, False, None, 0) for card in cards]
        elif action is _INSURE:
            self._spare_cents[seat] -= bet // 2
            self._insurances = (*self._insurances[:seat], Insurance(bet // 2), *self._insurances[seat + 1 :])

    def _offer_insurance(self, index: int) -> None:
        while index < len(self._hands):
            _, _, _, bet, seat, _, _, _, _ = self._hands[index]
            if self._spare_cents[seat] >= bet // 2:
                self._phase, self._turn, self._legal = _INSURANCE, index, (_INSURE, _DECLINE)
                return
            index += 1
        self._phase, self._turn = _DEAL, -1
        self._peek(1)

    def _peek(self, up: int) -> None:
        """Under an ace or a ten, look for a natural if the rules say so; then go on."""
        if self._rules.peek:
            assert self._hole is not None
            if self._steps is not None:
                self._record_step(StepKind.PEEK)
            if up + VALUE[self._hole.rank] == 11:
                self._finish()
                return
            if self._insurances is not self._uninsured:
                self._settle_insurance(won=False)
            if self._steps is not None:
                self._record_step(StepKind.NO_NATURAL)
        self._play_from(0)

    def _play_from(self, index: int) -> None:
        """Go through the hands from this one until one has a choice to make, or else to the dealer."""
        hands = self._hands
        self._phase = _PLAY
        while index < len(hands):
            self._turn = index
            cards, total, soft, bet, seat, from_split, doubled, _, _ = hands[index]
            size = len(cards)
            if size == 1:
                self._deal_to(index)
                continue
            if total > 21:
                self._settle(index, _BUST)
            elif size >= CHARLIE_CARDS and is_charlie(self._rules, size):
                self._settle(index, Outcome.CHARLIE)
            elif not doubled:
                held = self._hand_count(seat) if from_split else 1
                spare = self._spare_cents[seat]
                # All that ``refusal`` reads of a hand. A test holds the two together, under every rule.
                shape = (cards[0].rank, cards[1].rank, held, spare >= bet) if size == 2 else (total, soft)
                legal = self._judgements.plays.get(shape)
                if legal is None:
                    legal = self._judgements.plays[shape] = legal_plays(self._rules, Hand(*hands[index]), held, spare)
                if legal:
                    self._legal = legal
                    return
            index += 1
        self._finish()

    def _finish(self) -> None:
        """Turn the hole card, play the dealer's hand and settle."""
        hole, known = self._hole, self._judgements
        if hole is None:  # at an imagined table, his second card may be face up already
            hole = self._dealer[1]
            self._unseen += TALLY[hole.rank]
        self._phase, self._turn, self._hole = _DEALER, -1, None
        upcard, rank = self._dealer[0], hole.rank
        self._unseen -= TALLY[rank]
        total, soft = _TWO_CARDS[upcard.rank][rank]
        self._dealer = (upcard, hole)
        size = 2
        if self._steps is not None:
            self._record_step(StepKind.REVEAL)
        if self._insurances is not self._uninsured:
            self._settle_insurance(won=total == 21)

        for hand in self._hands:
            needs_dealer = hand[_OUTCOME] is None and (hand[_TOTAL] != 21 or not _new_tuple(Hand, hand).natural)
            if needs_dealer:
                while known.dealer_draws[size][soft][total]:
                    card = self._draw()
                    rank = card.rank
                    self._unseen -= TALLY[rank]
                    self._dealer += (card,)
                    total, soft = AFTER[soft][total][rank]
                    size += 1
                    if self._steps is not None:
                        self._record_step(StepKind.DRAW)
                break
        index = 0
        for hand in self._hands:
            if hand[_OUTCOME] is None:
                natural = hand[_TOTAL] == 21 and _new_tuple(Hand, hand).natural
                case = (hand[_TOTAL], natural, total, size)
                outcome = known.outcomes.get(case)
                if outcome is None:
                    result = dealer_result(self._rules, total, size)
                    bust = hand[_TOTAL] > 21  # a table may be imagined from a view in which a bust has yet to stand
                    outcome = _BUST if bust else showdown(self._rules, hand[_TOTAL], natural, result)
                    known.outcomes[case] = outcome
                self._settle(index, outcome)
            index += 1  # noqa: SIM113

        self._phase = _BETS
        if self._steps is not None:
            self._record_step(StepKind.END)
        self._round_cards = self._shoe.since(self._round_start)
        self._discards = self._round_start + len(self._round_cards)
        if self._discards >= self._cut:  # now, not at the next deal, so that a bet is made on the shoe it will face
            self._shoe.shuffle()
            self._discards, self._unseen = 0, self._full
            self._record_step(StepKind.SHUFFLE)

    def _settle(self, index: int, outcome: Outcome) -> None:
        cards, total, soft, bet, seat, from_split, doubled, _, _ = self._hands[index]
        net = bet * self._judgements.paid_on_a_dollar[outcome] // 100
        self._spare_cents[seat] += bet + net
        self._hands[index] = (cards, total, soft, bet, seat, from_split, doubled, outcome, net)
        if self._steps is not None:
            self._record_step(StepKind.SETTLE, index)

    def _settle_insurance(self, won: bool) -> None:
        settled = list(self._insurances)
        for seat, (stake, net) in enumerate(settled):
            if stake and not net:
                net = stake * INSURANCE_PAYS if won else -stake
                self._spare_cents[seat] += stake + net
                settled[seat] = Insurance(stake, net)
        self._insurances = tuple(settled)


# For ``Table.imagine``


@lru_cache(maxsize=8)
def _by_value(decks: int) -> list[list[Card]]:
    """The cards of so many decks, in a list for each value from ace to ten."""
    return [[card for card in PACK if VALUE[card.rank] == value] * decks for value in range(1, 11)]


def _hidden_cards(view: View, on_table: Sequence[Card], chance: Random) -> tuple[list[Card], Card | None, list[Card]]:
    """The discards, the hole card and the rest of the shoe. A view counts them only by value, so any suits will do."""
    discards, unseen = [], []
    for value, (cards, count) in enumerate(zip(_by_value(view.rules.decks), view.unseen, strict=True), 1):
        free = cards.copy()
        for card in on_table:
            if VALUE[card.rank] == value and card in free:
                free.remove(card)
        unseen += free[:count]
        if count > len(free):  # the shoe ran dry, and a fresh deck was added
            unseen += islice(cycle(cards), count - len(free))
        discards += free[count:]
    if not view.hole:
        return discards, None, unseen
    peeked = view.rules.peek and view.phase is Phase.PLAY
    up = VALUE[view.upcard.rank]
    ruled_out = 11 - up if peeked and up in (1, 10) else 0  # the value that would have made a natural
    if ruled_out and view.unseen[ruled_out - 1] == len(unseen):
        raise ValueError("no card that is unseen could be the hole card")
    while True:
        index = int(chance.random() * len(unseen))
        if VALUE[unseen[index].rank] != ruled_out:
            return discards, unseen.pop(index), unseen
