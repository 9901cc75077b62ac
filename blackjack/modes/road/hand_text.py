"""A hand on the road in words, for curses and line mode alike. The plain table's words serve wherever they are true."""

from __future__ import annotations

from collections.abc import Callable

from blackjack import cast
from blackjack.cards import JACK, Card
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.house import WINS, holding
from blackjack.modes.road.engine.round import Event, EventKind
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.stops import road_of, setup_at
from blackjack.money import dollars, signed
from blackjack.rules import VALUE, Action, Hand, Outcome, count
from blackjack.view import Step, StepKind, View, dealer_total, with_peeked_card
from blackjack.words import table
from blackjack.words.phrases import YOU, does, gain


def whose(name: str, first_word: bool = False) -> str:
    """``your``, ``Ann's``."""
    return f"{name}'s" if name != YOU else "Your" if first_word else "your"


def whom(name: str) -> str:
    """``you``, ``Ann``."""
    return "you" if name == YOU else name


def card_name(card: Card) -> str:
    if card.rank >= JACK:
        return ("jack", "queen", "king")[card.rank - JACK]
    return "ace" if card.rank == 1 else str(card.rank)


def is_pause(view: View) -> bool:
    """Whether the hand is bust or doubled, and waits only in case of a swap."""
    return view.legal == (Action.STAND,)


def is_bust(view: View, hand: Hand) -> bool:
    """A charm may save a hand that is over 21."""
    return setup_at(road_of(view)).house.outcome_at_once(hand) is Outcome.BUST


def question(view: View, name: str = YOU) -> str:
    hand, seen, known = view.hand, road_of(view).seen, with_peeked_card(view)
    next_card = f" The next card is {seen[1]}." if len(seen) > 1 else ""
    if is_pause(view):
        state = f"Bust with {hand.total}." if hand.total > 21 else f"Doubled to {hand.total}."
        text = f"{state} Swap the {card_name(hand.cards[-1])}?{next_card or _odds_of_a_swap(view, name)}"
    else:
        dealer = table.dealer_holding(known) if len(known.dealer) > 1 else table.a_value(VALUE[view.upcard.rank])
        text = f"{table.holding(view, hand).capitalize()} against {dealer}.{next_card}"
    return f"Hand {table.hand_number(view, view.turn)[0]}: {text}" if len(view.hands) > 1 else text


def _odds_of_a_swap(view: View, name: str) -> str:
    """If the dealer is known to be standing, only a card that wins is worth counting."""
    house, hand, dealer = setup_at(road_of(view)).house, view.hand, with_peeked_card(view).dealer
    total, soft = count(card.rank for card in dealer)
    if len(dealer) > 1 and not house.dealer_draws(total, soft, len(dealer)):

        def wins(new: Hand) -> bool:
            return (house.outcome_at_once(new) or house.showdown(house.finished(new), total)) in WINS

        return f" {_share_of_cards(view, wins)} would beat {total}."
    if hand.total > 21:
        return f" {_share_of_cards(view, lambda new: house.finished(new).total <= 21)} would save {whom(name)}."
    to_beat = max(house.finished(hand).total, 16)  # totals under 17 all fare alike
    return f" {_share_of_cards(view, lambda new: to_beat < house.finished(new).total <= 21)} make a better hand."


def _share_of_cards(view: View, is_good: Callable[[Hand], bool]) -> str:
    """Of the cards that the player has not seen, those that a swap would turn into a good hand."""
    unseen = dict(enumerate(view.unseen, 1))
    for card in road_of(view).seen:
        unseen[VALUE[card.rank]] -= 1
    kept = view.hand.cards[:-1]
    good = sum(number for value, number in unseen.items() if is_good(holding(view.hand, (*kept, Card(value, "S")))))
    return f"{good / sum(unseen.values()):.0%} of cards"


def event(step: Step | Event, name: str = YOU) -> str:
    """What has just happened; empty for a step that needs no words."""
    view = step.view
    if step.kind in (StepKind.CARD, EventKind.SWAP) and view.hand.total > 21 and not is_bust(view, view.hand):
        return f"Out comes {view.hand.cards[-1]}: {view.hand.total}."
    if isinstance(step, Step):
        return "Dealer checks for blackjack..." if step.kind is StepKind.PEEK else table.event(step, [name])
    if step.kind is EventKind.PEEK:
        return f"{does(name, 'peek')}. The hole card is {road_of(view).seen[0]}."
    if step.kind is EventKind.THROW:
        return f"The {step.before.cards[-1]} goes up {whose(name)} sleeve."
    if step.kind is EventKind.SWAP:
        return f"Out comes {view.hand.cards[-1]}: {table.holding(view, view.hand)}."
    if step.kind is EventKind.NEW_TOTAL:
        return f"{whose(name, first_word=True)} charm makes that {step.before.total} count as {view.hand.total}."
    return table.dealers_new_card(view, "swaps that card for")


def verdict(result: HandResult, name: str = YOU) -> str:
    """Who won, why, and how much in all."""
    view = result.view
    hand, dealer = view.hands[0], dealer_total(view)
    if len(view.hands) == 1:
        if hand.outcome is Outcome.PUSH and dealer == 22:
            return f"Dealer's 22 is a push here. {gain(name, view.net_cents)}"
        if hand.outcome is Outcome.WIN and hand.total == dealer:
            return f"{whose(name, first_word=True)} charm wins the tie at {dealer}. {gain(name, view.net_cents)}"
    elif all(each.outcome in (Outcome.CHARLIE, Outcome.BUST) for each in view.hands):  # the dealer had no part in it
        charlies = sum(each.outcome is Outcome.CHARLIE for each in view.hands)
        return f"Hands won: {charlies} of {len(view.hands)}. {gain(name, view.net_cents)}"
    return table.verdict(view, 0, name)


def bonuses(result: HandResult) -> str:
    return " ".join(f"{CHARMS[charm].title}: {signed(cents)}." for charm, cents in result.bonuses)


def fee(result: HandResult) -> str:
    """What the dealer took beyond the usual, if anything."""
    name = cast.load(result.road.dealer).name
    return f"{name} takes {dollars(result.fees_cents)} by the house rule." if result.fees_cents else ""
