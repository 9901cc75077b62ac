"""The coach's advice at a decision: the exact value of each legal move, set beside what basic strategy would do."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.cards import SUITS, Card
from blackjack.coach.solver import FRESH_DECK, Solver, cards_of, draws, pips
from blackjack.coach.strategy import chart_move
from blackjack.errors import IllegalMove
from blackjack.rules import (
    AFTER,
    INSURANCE_PAYS,
    VALUE,
    Action,
    Rules,
    hand_of,
    is_charlie,
    legal_plays,
    plays_after_split,
)
from blackjack.view import DEAL_FIRST, Insurance, Phase, View, full_shoe, hands_of, tally, with_peeked_card

_POSED_BET_CENTS = 10_000
_PIPS_FOR_ONE_HAND = 60  # more than one hand and the dealer can draw between them
_PIPS_FOR_A_SPLIT = 80  # with fewer, the shoe may run out during a split


class Odds(NamedTuple):
    """What each legal move is worth at one decision, and the chances of a bust."""

    values: dict[Action, float]  # in units of this hand's bet, best first
    bust: float  # the chance that the next card busts the hand
    dealer_bust: float
    estimate: bool = False  # whether the value of splitting is an estimate

    @property
    def best(self) -> Action:
        return next(iter(self.values))

    @property
    def ev(self) -> dict[Action, float]:
        return self.values


class Advice(NamedTuple):
    """The odds at a decision, with basic strategy's move to compare."""

    view: View
    odds: Odds
    basic: Action  # basic strategy's move

    def cents(self, move: Action) -> int:
        """What a move is worth on average."""
        return round(self.odds.values[move] * self.view.hand.bet_cents)

    def cost_cents(self, move: Action, against: Action | None = None) -> int:
        """What a move gives up against another, by default the best. Any loss is at least a cent."""
        gap = self.odds.values[against or self.odds.best] - self.odds.values[move]
        return max(round(gap * self.view.hand.bet_cents), 1) if gap > 1e-9 else 0

    @property
    def overruled(self) -> bool:
        """Whether these cards call for something other than the chart's move."""
        return self.cost_cents(self.basic) > 0


def advise(view: View) -> Advice:
    # Off the top of a shoe, the odds and the chart's cell need the same sums, so they share a solver.
    solver = Solver(view.rules, VALUE[view.upcard.rank])
    return Advice(view, exact_odds(view, solver=solver), chart_move(view, solver))


def odds(view: View) -> Odds:
    """At a decision: the ``best`` action for the cards left, and each one's ``ev`` in units of this hand's bet."""
    if not view.legal:
        raise IllegalMove(DEAL_FIRST)
    return exact_odds(view)


def exact_odds(view: View, reserve: tuple[int, ...] | None = None, solver: Solver | None = None) -> Odds:
    """The odds at a decision. Of moves that are worth the same, the one that risks least comes first."""
    if view.phase is Phase.INSURANCE:
        return Odds(best_first({Action.DECLINE: 0.0, Action.INSURE: insurance_value(view.unseen)}), 0.0, 0.0)
    view = with_peeked_card(view)
    rules, hand = view.rules, view.hand
    solver = solver or Solver(rules, *(VALUE[card.rank] for card in view.dealer))
    cards = cards_of(view.unseen, reserve or _reserve(view))
    spare_bets = view.spare_cents[view.seat] // hand.bet_cents
    most_hands = min(rules.max_hands - len(hands_of(view, view.seat)), spare_bets) + 1
    survives_peek = solver.survives_peek(cards)
    values = {move: solver.move(move, cards, hand, most_hands, spare_bets > 1) / survives_peek for move in view.legal}
    bust = sum(
        chance * solver.survives_peek(rest)
        for value, chance, rest in draws(cards)
        if AFTER[hand.soft][hand.total][value][0] > 21
    )
    card = VALUE[hand.cards[0].rank]
    resplits = most_hands > 2 and Action.SPLIT in plays_after_split(rules, card, card)
    can_double_only_one = spare_bets == 2
    estimate = Action.SPLIT in values and (resplits or can_double_only_one or pips(view.unseen) < _PIPS_FOR_A_SPLIT)
    return Odds(best_first(values), bust / survives_peek, solver.dealer_bust(cards) / survives_peek, estimate)


def _reserve(view: View) -> tuple[int, ...]:
    """The cards that play goes on with if the shoe runs out: the discards, and a fresh deck if they are few."""
    discards = [full - unseen for full, unseen in zip(full_shoe(view.rules.decks), view.unseen, strict=True)]
    for card in (*view.dealer, *(card for hand in view.hands for card in hand.cards)):
        discards[VALUE[card.rank] - 1] -= 1
    if min(discards) < 0:  # a fresh deck is in play already
        return FRESH_DECK
    if pips(tuple(discards)) >= _PIPS_FOR_ONE_HAND:
        return tuple(discards)
    return tuple(count + fresh for count, fresh in zip(discards, FRESH_DECK, strict=True))


def best_first(values: dict[Action, float]) -> dict[Action, float]:
    """Best first. Values that differ only by rounding are a tie, in which standing comes first."""
    moves = sorted(values, key=lambda move: (-round(values[move], 12), move is not Action.STAND))
    return {move: values[move] for move in moves}


def ten_in_the_hole(view: View) -> float:
    """The chance that the hole card is a ten or a face."""
    return view.unseen[9] / sum(view.unseen)


def insurance_value(unseen: tuple[int, ...]) -> float:
    """What taking insurance adds, in units of the main bet, given the counts of the unseen aces to tens."""
    return ((INSURANCE_PAYS + 1) * (unseen[9] / sum(unseen)) - 1) / 2


def pose(rules: Rules, ranks: Sequence[int], upcard: int, shoe: tuple[int, ...] | None = None) -> View:
    """Make up the view of one hand against an upcard, for a player with money to spare.

    ``shoe`` counts the aces to tens before these cards came out. Raises ValueError if no such decision could arise.
    """
    dealer, *held = (Card(rank, SUITS[(index + rank) % 4]) for index, rank in enumerate((upcard, *ranks)))
    hand = hand_of(held, _POSED_BET_CENTS)
    if len(held) < 2:
        raise ValueError("a hand has at least two cards")
    if hand.total > 21:
        raise ValueError(f"that hand is bust, with {hand.total}")
    if is_charlie(rules, len(held)):
        raise ValueError("five cards have won already, as a Charlie")
    unseen = list(shoe or full_shoe(rules.decks))
    for card in (dealer, *held):
        value = VALUE[card.rank]
        unseen[value - 1] -= 1
        if unseen[value - 1] < 0:
            name = "aces" if value == 1 else f"{value}s"
            raise ValueError(f"the shoe has too few {name} for these cards")
    if not sum(unseen):
        raise ValueError("the shoe has no card left for the dealer's hole card")
    if not Solver(rules, VALUE[upcard]).survives_peek(cards_of(tuple(unseen))):
        raise ValueError("every card left gives the dealer a blackjack, so this hand is never played")
    spare = 10 * _POSED_BET_CENTS
    legal = legal_plays(rules, hand, 1, spare) or (Action.STAND,)
    return View(
        rules=rules,
        legal=legal,
        hand=hand,
        seat=0,
        bare_hands=(hand,),
        dealer=(dealer,),
        phase=Phase.PLAY,
        turn=0,
        hole=True,
        spare_cents=(spare,),
        insurances=(Insurance(),),
        tally=tally(tuple(unseen)),
    )
