"""A hand on the road in words, for curses and line mode alike. The plain table's words serve wherever they are true."""

from __future__ import annotations

from blackjack.cards import JACK, Card
from blackjack.core.names import YOU
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.hand import VALUE, Action, Outcome
from blackjack.games.blackjack.engine.view import Step, StepKind, View, dealer_total
from blackjack.modes.road.cast import CAST
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.house import holding
from blackjack.modes.road.engine.round import Event, EventKind
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.stops import road_of, setup_at
from blackjack.money import dollars, signed
from blackjack.ui.phrases import gain


def card_name(card: Card) -> str:
    if card.rank >= JACK:
        return ("jack", "queen", "king")[card.rank - JACK]
    return "ace" if card.rank == 1 else str(card.rank)


def is_pause(view: View) -> bool:
    """Whether the hand is bust or doubled, and waits only in case of a swap."""
    return view.legal == (Action.STAND,)


def as_known(view: View) -> View:
    """The view with the hole card face up, if it has been peeked at."""
    seen = road_of(view).seen
    return view._replace(dealer=(*view.dealer, seen[0]), hole=False) if seen and view.hole else view


def question(view: View) -> str:
    hand, seen, known = view.hand, road_of(view).seen, as_known(view)
    number, hands = table_text.hand_number(view, view.turn)
    dealer = str(dealer_total(known)) if len(known.dealer) > 1 else table_text.a_value(VALUE[view.upcard.rank])
    next_card = f" The next card is {seen[1]}." if len(seen) > 1 else ""
    if hand.total > 21:
        text = f"Bust with {hand.total}. Swap the {card_name(hand.cards[-1])}?"
        text += next_card or f" {_chance_of(view, range(22)):.0%} of cards would save you."
    elif hand.doubled:
        text = f"Doubled to {hand.total}. Swap the {card_name(hand.cards[-1])}?"
        text += next_card or f" {_chance_of(view, range(max(hand.total + 1, 17), 22)):.0%} of cards make a better hand."
    else:
        text = f"{table_text.holding(view, hand).capitalize()} against {dealer}.{next_card}"
    return f"Hand {number}: {text}" if hands > 1 else text


def _chance_of(view: View, totals: range) -> float:
    """The chance that a swap ends on one of these totals, going by the cards that the player has not seen."""
    road, unseen = road_of(view), list(view.unseen)
    house = setup_at(road).house
    for card in road.seen:
        unseen[VALUE[card.rank] - 1] -= 1
    kept = view.hand.cards[:-1]
    good = [house.finished(holding(view.hand, (*kept, Card(value, "S")))).total in totals for value in range(1, 11)]
    return sum(number for number, is_good in zip(unseen, good, strict=True) if is_good) / sum(unseen)


def event(step: Step | Event) -> str:
    """What has just happened; empty for a step that needs no words."""
    view = step.view
    if isinstance(step, Step):
        return "Dealer checks for blackjack..." if step.kind is StepKind.PEEK else table_text.event(step, [YOU])
    if step.kind is EventKind.PEEK:
        return f"You peek. The hole card is {road_of(view).seen[0]}."
    if step.kind is EventKind.THROW:
        return f"The {step.before.cards[-1]} goes up your sleeve."
    if step.kind is EventKind.SWAP:
        return f"Out comes {view.hand.cards[-1]}: {table_text.holding(view, view.hand)}."
    if step.kind is EventKind.NEW_TOTAL:
        return f"Your charm makes that {step.before.total} count as {view.hand.total}."
    return (
        f"Dealer swaps that card for {view.dealer[-1]}: {table_text.dealer_state(view).lower().removeprefix('has ')}."
    )


def verdict(result: HandResult) -> str:
    """Who won, why, and how much in all."""
    view = result.view
    hand, dealer = view.hands[0], dealer_total(view)
    if len(view.hands) == 1:
        if hand.outcome is Outcome.PUSH and dealer == 22:
            return f"Dealer's 22 is a push here. {gain(YOU, view.net_cents)}"
        if hand.outcome is Outcome.WIN and hand.total == dealer:
            return f"Your charm wins the tie at {dealer}. {gain(YOU, view.net_cents)}"
    return table_text.verdict(view, 0, YOU)


def bonuses(result: HandResult) -> str:
    return " ".join(f"{CHARMS[charm].title}: {signed(cents)}." for charm, cents in result.bonuses)


def fee(result: HandResult) -> str:
    """What the dealer took beyond the usual, if anything."""
    name = CAST[result.road.dealer].name
    return f"{name} takes {dollars(result.fees_cents)} by the house rule." if result.fees_cents else ""
