"""The wording that every front end shares: phrases for any game, a table's rules, and a round of blackjack.

It also cleans names and other text that come from users.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence

from blackjack.cards import RANK_NAMES, Card
from blackjack.money import MIN_BET, dollars, signed
from blackjack.rules import (
    DEALER_BUST,
    DEALER_CHARLIE,
    DEALER_NATURAL,
    VALUE,
    Action,
    Hand,
    Outcome,
    Rules,
    dealer_result,
    is_early_surrender,
    refusal,
    showdown,
    table_name,
    total_of,
)
from blackjack.view import Phase, Step, StepKind, View, count_of, dealer_total, hands_of, net_of

YOU = "You"
LONGEST_NAME = 24
NOT_SAVED = "This game is not saved."
AFTER_THIS_ROUND = "Rules and seats change after this hand."
NO_TIP = "Deal first; the coach has tips for the cards."
CREDITS = [
    ("After", "Edward Rainey's BLACKJACK for the Commodore 128, from issue 25 of the Loadstar 128 disk magazine."),
    ("Counting", "Doc plays Hi-Lo, with Don Schlesinger's Illustrious 18 and Fab 4."),
    ("Odds", "The coach's figures are checked against those of Eric Farmer's blackjack analyser."),
    ("Licence", "MIT. The chips are play money."),
]


def printable(text: str) -> str:
    """The text without anything that a terminal could take for a command, a line break or a change of direction."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char.isprintable())


def read_names(text: str) -> tuple[str, ...]:
    """The names in a list split by commas."""
    return tuple(name for part in text.split(",") if (name := " ".join(printable(part).split())))


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def sentence(clause: object) -> str:
    """A clause or an error with a capital and a full stop. Other capitals stay, which ``str.capitalize`` would lose."""
    text = str(clause)
    return text[0].upper() + text[1:].rstrip(".") + "."


def does(name: str, verb: str) -> str:
    """``You win``, ``Ann wins``."""
    if name == YOU:
        return f"{name} {verb}"
    return f"{name} " + {"have": "has", "are": "is"}.get(verb, verb + "s")


def addressing(name: str, people: int) -> str:
    """What goes before a question, to say whom it is for."""
    return f"{name}: " if people > 1 and name != YOU else ""


def listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def either(choices: Sequence[str]) -> str:
    """``hit, stand or double``."""
    return f"{', '.join(choices[:-1])} or {choices[-1]}" if len(choices) > 1 else choices[0]


def all_of(names: Sequence[str]) -> str:
    """``Ann, Bob and Cy``."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def as_many_as_fit(items: Sequence[str], room: int, between: str = ", ") -> str:
    """The items in a row. If they are too many, the last give way to a count, as in ``Ann, Bob +2``."""
    shown = len(items)
    while True:
        text = between.join(items[:shown]) + (f" +{len(items) - shown}" if shown < len(items) else "")
        if len(text) <= room or not shown:
            return text.strip()
        shown -= 1


def edge(mean: float) -> str:
    return f"{'Player' if mean > 0 else 'House'} edge with best play: {abs(mean):.2%}."


def gain(name: str, net_cents: int) -> str:
    if net_cents == 0:
        return f"{does(name, 'break')} even."
    return f"{does(name, 'win' if net_cents > 0 else 'lose')} {dollars(abs(net_cents))}."


# A table's rules


def pays(rules: Rules) -> str:
    """What a blackjack pays, such as ``3 to 2``."""
    return "even money" if rules.pays == "1:1" else rules.pays.replace(":", " to ")


def dealer_rule(rules: Rules) -> str:
    return "dealer hits soft 17" if rules.hit_soft_17 else f"dealer stands on {rules.dealer_stands}"


def limits(rules: Rules) -> str:
    """Describe the betting limits, or return "" if none were set."""
    if rules.max_bet:
        return f"bets ${rules.min_bet:,} to ${rules.max_bet:,}"
    return f"bets from ${rules.min_bet:,}" if rules.min_bet > MIN_BET else ""


def summary(rules: Rules) -> str:
    """The main rules for the corner of the screen, which drops the last of them if it is short of room."""
    early = "early surrender" if is_early_surrender(rules) else ""
    parts = [limits(rules), plural(rules.decks, "deck"), f"pays {pays(rules)}", early, dealer_rule(rules)]
    return " · ".join(dict.fromkeys([*surprises(rules), *(part.upper() for part in parts if part)]))


def rules_line(rules: Rules) -> str:
    """The main rules in a sentence."""
    parts = [plural(rules.decks, "deck"), dealer_rule(rules), f"pays {pays(rules)}"]
    parts += ["Charlie" * (rules.charlie != "off"), "early surrender" * is_early_surrender(rules), limits(rules)]
    return f"{table_name(rules).capitalize()} table: {', '.join(filter(None, parts))}."


def surprises(rules: Rules) -> list[str]:
    """The rules that decide who wins and are not the usual ones, in capitals. A table always shows them."""
    phrases = {
        dealer_rule(rules).upper(): dealer_rule(rules) != dealer_rule(Rules()),
        "DEALER WINS TIES": rules.ties == "dealer",
        "FIVE CARDS WIN": rules.charlie != "off",
    }
    return [phrase for phrase, holds in phrases.items() if holds]


def motto(rules: Rules) -> list[str]:
    """The phrases that are printed on a felt that has room for them."""
    return list(dict.fromkeys([dealer_rule(rules).upper(), *surprises(rules)]))


# A round of blackjack


def a_value(value: int) -> str:
    """Return a card's value with its article, such as "an ace" or "a 7"."""
    return {1: "an ace", 8: "an 8"}.get(value, f"a {value}")


def total(hand: Hand) -> str:
    if hand.natural:
        return "blackjack"
    if hand.total > 21:
        return f"bust with {hand.total}"
    return f"{'soft' if hand.soft else 'hard'} {hand.total}"


def _pair_name(hand: Hand) -> str:
    value = VALUE[hand.cards[0].rank]
    return "pair of aces" if value == 1 else f"pair of {value}s"


def holding(view: View, hand: Hand) -> str:
    """Describe a hand by its total, except for two aces that may be split: nobody thinks of those as a soft 12."""
    seat_hands = len(hands_of(view, hand.seat))
    spare = view.spare_cents[hand.seat]
    if hand.pair and hand.soft and not refusal(view.rules, Action.SPLIT, hand, seat_hands, spare):
        return "a pair of aces"
    return total(hand)


def hand_state(view: View, index: int, totals: bool = True) -> str:
    """Return a label of up to 12 columns for a hand, such as "SOFT 17" or "20 DOUBLED"."""
    hand = view.hands[index]
    if len(hand.cards) < 2:
        return "WAITING" if hand.from_split else ""
    if not totals:
        return "DOUBLED" if hand.doubled else ""
    if hand.outcome is not None:
        return f"TOTAL {hand.total}"
    if hand.total > 21:
        return f"BUST {hand.total}"
    if hand.doubled and len(hand.cards) > 2:
        return f"{hand.total} DOUBLED"
    finished = view.phase is Phase.DEALER or (view.phase is Phase.PLAY and index < view.turn)
    if finished and not hand.natural:
        return f"{hand.total} STOOD"
    if index == view.turn and Action.SPLIT in view.legal and hand.total < 20:  # two tens are first of all a 20
        return _pair_name(hand).upper()
    return holding(view, hand).removeprefix("a ").upper()


def _dealer_result(view: View) -> int:
    return dealer_result(view.rules, dealer_total(view), len(view.dealer))


def dealer_holding(view: View) -> str:
    """The dealer's total. It is called soft only up to 17, above which no dealer draws."""
    points, soft = total_of(card.rank for card in view.dealer)
    return f"soft {points}" if soft and points <= 17 else str(points)


def dealer_state(view: View, totals: bool = True) -> str:
    if not view.dealer or (len(view.dealer) > 1 and not totals):
        return ""
    if len(view.dealer) == 1:
        return f"shows {'ace' if view.upcard.rank == 1 else VALUE[view.upcard.rank]}"
    special = {DEALER_BUST: f"BUST {dealer_total(view)}", DEALER_CHARLIE: "CHARLIE", DEALER_NATURAL: "BLACKJACK"}
    held = dealer_holding(view)
    return special.get(_dealer_result(view), f"has {held}" if held.isdigit() else held)


def dealer_end(view: View) -> str:
    special = {
        DEALER_BUST: f"Dealer busts with {dealer_total(view)}.",
        DEALER_CHARLIE: "Dealer has a five-card Charlie.",
        DEALER_NATURAL: "Dealer has blackjack.",
    }
    return special.get(_dealer_result(view), f"Dealer has {dealer_total(view)}.")


def signed_count(count: int) -> str:
    return f"{count:+}" if count else "0"


def count(view: View) -> str:
    """The Hi-Lo count in words. The decks have as many decimals as it takes for the division to give the true count."""
    current = count_of(view)
    for decimals in range(1, 5):
        parts = round(current.decks * 10**decimals)
        if parts and current.running * 10**decimals // parts == current.true:
            break
    decks = f"{parts / 10**decimals:.{decimals}f} decks left"
    return f"running {signed_count(current.running)}, {decks}, true {signed_count(current.true)}"


def hand_number(view: View, index: int) -> tuple[int, int]:
    """Return the hand's number among its seat's hands, counting from 1, and how many hands the seat has."""
    seats = [hand.seat for hand in view.hands]
    return seats[: index + 1].count(seats[index]), seats.count(seats[index])


def is_even_money(view: View) -> bool:
    """Whether insurance is being offered on a blackjack that pays 3 to 2, which is called even money."""
    return view.phase is Phase.INSURANCE and view.hand.natural and view.rules.pays == "3:2"


def question(view: View, names: Sequence[str], totals: bool = True) -> str:
    """Describe the decision that faces the seat whose turn it is."""
    hand = view.hand
    who = addressing(names[hand.seat], len(names))
    if view.phase is Phase.INSURANCE:
        if is_even_money(view) and _ties_push(view.rules):
            return f"{who}Blackjack against an ace. Take even money, a sure {dollars(hand.bet_cents)}?"
        offer = "Even money" if is_even_money(view) else "Insurance"
        return f"{who}Dealer shows an ace. {offer} for {dollars(hand.bet_cents // 2)}?"
    number, hands = hand_number(view, view.turn)
    held = holding(view, hand) if totals else ", ".join(RANK_NAMES[card.rank] for card in hand.cards)
    against = f"{held} against {a_value(VALUE[view.upcard.rank])}."
    pair = f" A {_pair_name(hand)}." if Action.SPLIT in view.legal and not hand.soft else ""
    return who + (f"Hand {number} of {hands}: {against}" if hands > 1 else sentence(against)) + pair


def _ties_push(rules: Rules) -> bool:
    """Whether two blackjacks push. Only then does insuring a blackjack win the same amount either way."""
    return showdown(rules, 21, True, DEALER_NATURAL) is Outcome.PUSH


def event(step: Step, names: Sequence[str], totals: bool = True) -> str:
    """Describe what just happened. A step that needs no words, such as a card of the opening deal, gives ""."""
    view = step.view
    if step.hand_index >= 0:
        hand = view.hands[step.hand_index]
        return _hand_event(step, hand, names[hand.seat], totals)
    if step.kind in (StepKind.REVEAL, StepKind.DRAW):
        return dealers_new_card(view, "turns over" if step.kind is StepKind.REVEAL else "draws", totals)
    lost = " Insurance loses." if any(insurance.net_cents for insurance in view.insurances) else ""
    return {
        StepKind.PEEK: "Dealer peeks...",
        StepKind.NO_NATURAL: f"No dealer blackjack.{lost}",
        StepKind.RESTOCK: "The shoe is empty. Dealer shuffles more cards.",
        StepKind.SHUFFLE: "Dealer shuffles.",
    }.get(step.kind, "")


def dealers_new_card(view: View, verb: str, totals: bool = True) -> str:
    """Say how the dealer came by his newest card, and what he has now."""
    has = f": {dealer_state(view).lower().removeprefix('has ')}" if totals else ""
    return f"Dealer {verb} {view.dealer[-1]}{has}."


def _hand_event(step: Step, hand: Hand, name: str, totals: bool) -> str:
    if step.kind is StepKind.CARD and step.view.phase is Phase.PLAY:
        has = f": {holding(step.view, hand)}" if totals else ": bust" if hand.total > 21 else ""
        return f"{does(name, 'draw')} {hand.cards[-1]}{has}."
    if step.action is Action.INSURE:
        return f"{does(name, 'take')} insurance."
    if step.action is Action.DECLINE:
        return f"{does(name, 'decline')} insurance."
    if step.action is Action.STAND and totals:
        return f"{does(name, 'stand')} on {hand.total}."
    if step.action is not None:
        return f"{does(name, str(step.action))}."
    if step.kind is StepKind.SETTLE and hand.outcome is Outcome.CHARLIE:
        return f"{does(name, 'have')} a {_charlie_size(hand)}-card Charlie!"
    return ""


def _charlie_size(hand: Hand) -> str:
    return "four" if len(hand.cards) == 4 else "five"


def verdict(view: View, seat: int, name: str) -> str:
    """Say who won a finished round, why, and how much."""
    hands = hands_of(view, seat)
    net = net_of(view, seat)
    if not hands:
        return dealer_end(view)
    hand = hands[0]
    dealer = _dealer_result(view)
    insurance = view.insurances[seat].net_cents
    amount = gain(name, net) if not insurance else f"Insurance {signed(insurance)}. {gain(name, net)}"
    outcome_reasons = {
        Outcome.BLACKJACK: "Blackjack!",
        Outcome.CHARLIE: f"{_charlie_size(hand).capitalize()}-card Charlie!",
        Outcome.BUST: f"Bust with {hand.total}.",
        Outcome.SURRENDER: "Surrendered.",
    }
    if hand.natural and insurance and net == hand.bet_cents:
        return f"Blackjack, paid even money. {gain(name, net)}"
    if len(hands) > 1:
        reason = dealer_end(view)
    elif hand.outcome in outcome_reasons:
        reason = outcome_reasons[hand.outcome]
    elif hand.outcome is Outcome.PUSH:
        reason = "Two blackjacks: a push." if hand.natural else f"Push at {hand.total}."
    elif dealer > 21:
        reason = dealer_end(view)
    elif dealer == hand.total:
        reason = f"Dealer wins the tie at {dealer}."
    elif dealer > hand.total:
        reason = f"Dealer's {dealer} beats {hand.total}."
    else:
        reason = f"{hand.total} beats {dealer}."
    return f"{reason} {amount}"


def final_cards(view: View, seat: int) -> str:
    """List a seat's cards and the dealer's at the end of a round."""
    return f"{', '.join(listed(hand.cards) for hand in hands_of(view, seat))} against {listed(view.dealer)}"


def table_verdict(view: View, names: Sequence[str]) -> str:
    """Say how a finished round went for everyone, or only for the dealer if that would be too long."""
    nets = [f"{name} {signed(net_of(view, seat))}" for seat, name in enumerate(names) if hands_of(view, seat)]
    text = f"{dealer_end(view)} {', '.join(nets)}."
    return text if len(text) < 60 else dealer_end(view)
