"""The table: one round after another, each run on from decision to decision by the caller."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from blackjack.cards import PACK, Card, Shoe
from blackjack.core.game import MOST_SEATS
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, NO_HAND, VALUE, Action, BareHand, Hand, Outcome
from blackjack.games.blackjack.engine.imagine import hidden_cards
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import (
    TALLY,
    Insurance,
    Kind,
    Phase,
    Standing,
    Step,
    View,
    full_shoe,
    tally,
    why_not,
)
from blackjack.money import GRUBSTAKE

# The simulator runs this file millions of times. Hence the enum members bound to plain names, hands kept as bare
# tuples, views built without their Python-level constructor, and the rules' judgements looked up once and kept.
HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action
BETS, DEAL, INSURANCE, PLAY, DEALER = Phase
_BUST = Outcome.BUST
_TOTAL: Final = 1  # these three are places in a bare hand
_SEAT: Final = 4
_OUTCOME: Final = 7
_FIRST = AFTER[False][0]
_new = tuple.__new__
_HOLE_STREAM = 1 << 47  # beside a seed's shuffles, which count up from 0


class _Judgements:
    """What the rules have said so far, shared by all tables that have them."""

    def __init__(self, rules: Rules) -> None:
        self.plays: dict[object, tuple[Action, ...]] = {}
        self.outcomes: dict[object, Outcome] = {}
        self.dealer_draws = [
            [[law.dealer_draws(rules, total, soft, cards) for total in range(27)] for soft in (False, True)]
            for cards in range(18)
        ]

    def __deepcopy__(self, memo: object) -> _Judgements:
        return self


_judgements = lru_cache(maxsize=16)(_Judgements)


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
        self._rules = rules = law.rules_of(rules)
        self._known = _judgements(rules)
        self._shoe = Shoe(rules.decks, seed, cards)
        self._full = self._unseen = tally(full_shoe(rules.decks))
        self._cut = rules.penetration * 52 * rules.decks
        self._discards = 0  # cards dealt in earlier rounds
        self._steps: list[Step] | None = None
        self._phase = BETS
        self._legal: tuple[Action, ...] = ()
        self._turn = -1
        self._round_start = 0
        self._round_cards: list[Card] = []
        self._splits: list[tuple[int, int]] = []
        self._first = 0  # the seat that is dealt to, and plays, first
        self._match: Standing | None = None
        self._spares: list[int] = []
        self._uninsured: tuple[Insurance, ...] = ()
        self._hands: list[BareHand] = []
        self._dealer: tuple[Card, ...] = ()
        self._hole: Card | None = None
        self.reseat(banks_cents)

    def deal(self, bets: Sequence[int | None]) -> View:
        """Begin a round, with a bet in whole dollars for each seat. None sits the round out."""
        if self._phase is not BETS:
            raise IllegalMove("The round is not over yet.")
        spares = self._spares.copy()
        if not hasattr(bets, "__len__") or len(bets) != len(spares):
            raise IllegalMove(f"Give a list with one bet for each seat, like {[100] * len(spares)}.")
        hands: list[BareHand] = []
        places = []
        seat = 0
        for bet in bets:
            if bet is not None:
                if reason := law.limit_refusal(self._rules, bet, spares[seat]):
                    raise IllegalMove(reason)
                spares[seat] -= bet * 100
                places.append(len(hands))
                hands.append(((), 0, False, bet * 100, seat, False, False, None, 0))
            seat += 1  # noqa: SIM113 - enumerate() costs more
        if not hands:
            raise IllegalMove("Somebody has to bet.")
        if self._first:
            hands.sort(key=lambda hand: hand[_SEAT] < self._first)

        self._spares, self._insurances = spares, self._uninsured
        self._hands, self._dealer, self._phase = hands, (), DEAL
        self._splits, self._round_start = [], self._discards
        for place in places:
            self._give(place)
        upcard = self._draw()
        self._unseen -= TALLY[upcard.rank]
        self._dealer = (upcard,)
        if self._steps is not None:
            self._tell(Kind.UPCARD)
        for place in places:
            self._give(place)
        self._hole = self._draw()
        if self._steps is not None:
            self._tell(Kind.HOLE)
        up = VALUE[upcard.rank]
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
        place = self._turn
        self._legal = ()
        if action is not HIT and action is not STAND:
            self._stake(action, place)
        if self._steps is not None:
            self._tell(Kind.MOVE, place, action)

        if action is STAND:
            self._play_from(place + 1)
        elif action is HIT or action is DOUBLE:
            self._give(place)
            self._play_from(place)
        elif action is SPLIT:
            self._play_from(place)
        elif action is SURRENDER:
            self._settle(place, Outcome.SURRENDER)
            self._play_from(place + 1)
        else:
            self._offer_insurance(place + 1)
        return self.view()

    def view(self, seat: int | None = None) -> View:
        """What can be seen now, from ``seat``: by default the seat whose turn it is, or else the first."""
        turn = self._turn
        if seat is None:
            seat = self._hands[turn][_SEAT] if turn >= 0 else 0
        return _new(
            View,
            (
                self._rules,
                self._legal,
                _new(Hand, self._hands[turn]) if turn >= 0 else NO_HAND,
                seat,
                tuple(self._hands),
                self._dealer,
                self._phase,
                turn,
                self._hole is not None,
                tuple(self._spares),
                self._insurances,
                self._unseen,
                self._match,
            ),
        )

    @staticmethod
    def imagine(view: View, seed: int | None = None) -> Table:
        """A table at that very decision, with all that the view hides dealt afresh. It is made from the view alone."""
        if not isinstance(view, View) or not (view.legal or view.phase is BETS):
            raise ValueError("imagine takes a view at a decision, or between rounds")
        table = Table(view.rules, view.spares, seed=seed)
        shown = [*view.dealer, *(card for hand in view.hands for card in hand.cards)] if view.legal else []
        discards, table._hole, left = hidden_cards(view, shown, Random(table.position[0] << 48 | _HOLE_STREAM))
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
        self._spares = list(banks_cents)
        self._hands, self._dealer = [], ()
        self._insurances = self._uninsured = (Insurance(),) * len(banks_cents)

    def set_standing(self, match: Standing) -> None:
        """Between rounds, say how a match stands. Views show it, and the round begins at its button."""
        self._match, self._first = match, match.button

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
        self._unseen = self._full - sum(TALLY[card.rank] for card in self._shoe.dealt)

    def _tell(self, kind: Kind, place: int = -1, action: Action | None = None) -> None:
        if self._steps is not None:
            self._steps.append(Step(kind, self.view(), place, action))

    def _held(self, seat: int) -> int:
        return [hand[_SEAT] for hand in self._hands].count(seat)

    def _draw(self) -> Card:
        try:
            return self._shoe.draw()
        except IndexError:
            cards = self._shoe.dealt[: self._discards] or PACK
            self._discards = 0
            self._shoe.restock(cards)
            self._unseen += sum(TALLY[card.rank] for card in cards)
            self._tell(Kind.RESTOCK)
            return self._shoe.draw()

    def _give(self, place: int) -> None:
        card = self._draw()
        rank = card.rank
        self._unseen -= TALLY[rank]
        cards, total, soft, bet, seat, from_split, doubled, _, _ = self._hands[place]
        total, soft = AFTER[soft][total][rank]
        cards += (card,)
        self._hands[place] = (cards, total, soft, bet, seat, from_split, doubled, None, 0)
        if self._steps is not None:
            self._tell(Kind.CARD, place)

    def _stake(self, action: Action, place: int) -> None:
        """Put up the money for a move that costs some."""
        cards, total, soft, bet, seat, from_split, _, _, _ = self._hands[place]
        if action is DOUBLE:
            self._spares[seat] -= bet
            self._hands[place] = (cards, total, soft, 2 * bet, seat, from_split, True, None, 0)
        elif action is SPLIT:
            self._spares[seat] -= bet
            self._splits.append((seat, self._shoe.position[2] - self._round_start))
            total, soft = _FIRST[cards[0].rank]
            self._hands[place : place + 1] = [((card,), total, soft, bet, seat, True, False, None, 0) for card in cards]
        elif action is INSURE:
            self._spares[seat] -= bet // 2
            self._insurances = (*self._insurances[:seat], Insurance(bet // 2), *self._insurances[seat + 1 :])

    def _offer_insurance(self, place: int) -> None:
        while place < len(self._hands):
            _, _, _, bet, seat, _, _, _, _ = self._hands[place]
            if self._spares[seat] >= bet // 2:
                self._phase, self._turn, self._legal = INSURANCE, place, (INSURE, DECLINE)
                return
            place += 1
        self._phase, self._turn = DEAL, -1
        self._peek(1)

    def _peek(self, up: int) -> None:
        """Under an ace or a ten, look for a natural if the rules say so; then go on."""
        if self._rules.peek:
            assert self._hole is not None
            if self._steps is not None:
                self._tell(Kind.PEEK)
            if up + VALUE[self._hole.rank] == 11:
                self._finish()
                return
            if self._insurances is not self._uninsured:
                self._settle_insurance(won=False)
            if self._steps is not None:
                self._tell(Kind.NO_NATURAL)
        self._play_from(0)

    def _play_from(self, place: int) -> None:
        """Go through the hands from this one until one has a choice to make, or else to the dealer."""
        hands = self._hands
        self._phase = PLAY
        while place < len(hands):
            self._turn = place
            cards, total, soft, bet, seat, from_split, doubled, _, _ = hands[place]
            size = len(cards)
            if size == 1:
                self._give(place)
                continue
            if total > 21:
                self._settle(place, _BUST)
            elif size > 3 and law.is_charlie(self._rules, size):
                self._settle(place, Outcome.CHARLIE)
            elif not doubled:
                held = self._held(seat) if from_split else 1
                spare = self._spares[seat]
                # All that law.refusal reads of a hand. A test holds the two together, under every rule.
                shape = (cards[0].rank, cards[1].rank, held, spare >= bet) if size == 2 else (total, soft)
                legal = self._known.plays.get(shape)
                if legal is None:
                    legal = self._known.plays[shape] = law.legal_plays(self._rules, Hand(*hands[place]), held, spare)
                if legal:
                    self._legal = legal
                    return
            place += 1
        self._finish()

    def _finish(self) -> None:
        """Turn the hole card, play the dealer's hand and settle."""
        hole, known = self._hole, self._known
        assert hole is not None
        self._phase, self._turn, self._hole = DEALER, -1, None
        self._unseen -= TALLY[hole.rank]
        total, soft = _FIRST[self._dealer[0].rank]
        total, soft = AFTER[soft][total][hole.rank]
        self._dealer += (hole,)
        size = 2
        if self._steps is not None:
            self._tell(Kind.REVEAL)
        if self._insurances is not self._uninsured:
            self._settle_insurance(won=total == 21)

        for hand in self._hands:
            stands = hand[_OUTCOME] is None and (hand[_TOTAL] != 21 or not _new(Hand, hand).natural)
            if stands:
                while known.dealer_draws[size][soft][total]:
                    card = self._draw()
                    self._unseen -= TALLY[card.rank]
                    self._dealer += (card,)
                    total, soft = AFTER[soft][total][card.rank]
                    size += 1
                    if self._steps is not None:
                        self._tell(Kind.DRAW)
                break
        place = 0
        for hand in self._hands:
            if hand[_OUTCOME] is None:
                natural = hand[_TOTAL] == 21 and _new(Hand, hand).natural
                case = (hand[_TOTAL], natural, total, size)
                outcome = known.outcomes.get(case)
                if outcome is None:
                    result = law.dealer_result(self._rules, total, size)
                    outcome = known.outcomes[case] = law.showdown(self._rules, hand[_TOTAL], natural, result)
                self._settle(place, outcome)
            place += 1  # noqa: SIM113

        self._phase = BETS
        if self._steps is not None:
            self._tell(Kind.END)
        self._round_cards = self._shoe.since(self._round_start)
        self._discards = self._round_start + len(self._round_cards)
        if self._discards >= self._cut:  # now, not at the next deal, so that a bet is made on the shoe it will face
            self._shoe.shuffle()
            self._discards, self._unseen = 0, self._full
            self._tell(Kind.SHUFFLE)

    def _settle(self, place: int, outcome: Outcome) -> None:
        cards, total, soft, bet, seat, from_split, doubled, _, _ = self._hands[place]
        net = law.payout(self._rules, outcome, bet)
        self._spares[seat] += bet + net
        self._hands[place] = (cards, total, soft, bet, seat, from_split, doubled, outcome, net)
        if self._steps is not None:
            self._tell(Kind.SETTLE, place)

    def _settle_insurance(self, won: bool) -> None:
        settled = list(self._insurances)
        for seat, (stake, net) in enumerate(settled):
            if stake and not net:
                net = stake * law.INSURANCE_PAYS if won else -stake
                self._spares[seat] += stake + net
                settled[seat] = Insurance(stake, net)
        self._insurances = tuple(settled)
