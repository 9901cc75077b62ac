"""The exact value of each legal move, from a view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.cards import SUITS, Card
from blackjack.games.blackjack.coach.solver import FRESH_DECK, Solver, cards_of, draws, pips
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, VALUE, Action, hand_of
from blackjack.games.blackjack.engine.rules import DEALER_BUST, INSURANCE_PAYS, Rules
from blackjack.games.blackjack.engine.view import Insurance, Phase, View, full_shoe, hands_of, tally

_BET = 10_000
_AMPLE_PIPS = 60  # more than one hand and the dealer can draw between them


class Odds(NamedTuple):
    values: dict[Action, float]  # in units of this hand's bet, best first
    bust: float  # the chance that the next card busts the hand
    dealer_bust: float
    estimate: bool = False  # whether the value of a split is one

    @property
    def best(self) -> Action:
        return next(iter(self.values))

    @property
    def ev(self) -> dict[Action, float]:
        return self.values


def _reserve(view: View) -> tuple[int, ...]:
    """What play goes on with if the shoe runs dry: the discards, topped up with a deck if they too might."""
    discards = [full - unseen for full, unseen in zip(full_shoe(view.rules.decks), view.unseen, strict=True)]
    for card in (*view.dealer, *(card for hand in view.hands for card in hand.cards)):
        discards[VALUE[card.rank] - 1] -= 1
    if min(discards) < 0:  # a fresh deck is in play already
        return FRESH_DECK
    if pips(tuple(discards)) >= _AMPLE_PIPS:
        return tuple(discards)
    return tuple(count + fresh for count, fresh in zip(discards, FRESH_DECK, strict=True))


def ten_in_the_hole(view: View) -> float:
    return view.unseen[9] / sum(view.unseen)


def insurance_value(view: View) -> float:
    """What taking insurance adds, in units of the main bet."""
    return ((INSURANCE_PAYS + 1) * ten_in_the_hole(view) - 1) / 2


def odds(view: View, reserve: tuple[int, ...] | None = None, solver: Solver | None = None) -> Odds:
    """The odds at a decision. Of moves that are worth the same, the one that risks least comes first."""
    if view.phase is Phase.INSURANCE:
        return Odds(_ranked({Action.DECLINE: 0.0, Action.INSURE: insurance_value(view)}), 0.0, 0.0)
    rules, hand = view.rules, view.hand
    solver = solver or Solver(rules, VALUE[view.upcard.rank])
    cards = cards_of(view.unseen, reserve or _reserve(view))
    spare_bets = view.spares[view.seat] // hand.bet_cents
    most_hands = min(rules.max_hands - len(hands_of(view, view.seat)), spare_bets) + 1
    alive = solver.alive(cards)
    values = {move: solver.move(move, cards, hand, most_hands, spare_bets > 1) / alive for move in view.legal}
    bust = sum(
        chance * solver.alive(rest)
        for value, chance, rest in draws(cards)
        if AFTER[hand.soft][hand.total][value][0] > 21
    )
    card = VALUE[hand.cards[0].rank]
    resplits = most_hands > 2 and Action.SPLIT in law.plays_after_split(rules, card, card)
    estimate = Action.SPLIT in values and (resplits or spare_bets == 2 or pips(view.unseen) < 80)
    return Odds(_ranked(values), bust / alive, solver.dealer_chance(cards, DEALER_BUST) / alive, estimate)


def _ranked(values: dict[Action, float]) -> dict[Action, float]:
    return dict(sorted(values.items(), key=lambda item: (-round(item[1], 12), item[0] is not Action.STAND)))


def pose(rules: Rules, ranks: Sequence[int], upcard: int, shoe: tuple[int, ...] | None = None) -> View:
    """The view of one hand against an upcard, with money to spare. ``shoe`` counts the cards before these came out.

    Raises ValueError if no such decision could arise.
    """
    dealer, *held = (Card(rank, SUITS[(place + rank) % 4]) for place, rank in enumerate((upcard, *ranks)))
    hand = hand_of(held, _BET)
    if len(held) < 2:
        raise ValueError("a hand has at least two cards")
    if hand.total > 21:
        raise ValueError(f"that hand is bust, with {hand.total}")
    if law.is_charlie(rules, len(held)):
        raise ValueError("five cards have won already, as a Charlie")
    unseen = list(shoe or full_shoe(rules.decks))
    for card in (dealer, *held):
        value = VALUE[card.rank]
        unseen[value - 1] -= 1
        if unseen[value - 1] < 0:
            raise ValueError(f"the shoe has too few {'aces' if value == 1 else f'{value}s'} for these cards")
    if not sum(unseen):
        raise ValueError("the shoe has no card left for the dealer's hole card")
    if not Solver(rules, VALUE[upcard]).alive(cards_of(tuple(unseen))):
        raise ValueError("every card left gives the dealer a blackjack, so this hand is never played")
    spare = 10 * _BET
    legal = law.legal_plays(rules, hand, 1, spare) or (Action.STAND,)
    return View(
        rules, legal, hand, 0, (hand,), (dealer,), Phase.PLAY, 0, True, (spare,), (Insurance(),), tally(tuple(unseen))
    )
