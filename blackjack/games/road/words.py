"""The road in words, for curses and line mode alike: a hand, the run, and what the dealers say.

The plain table's words serve wherever they are true.
"""

from __future__ import annotations

from collections.abc import Callable

from blackjack import cast, words
from blackjack.cards import JACK, Card
from blackjack.games.road.charms import CHARMS, LEAST_BET, MOST_BET, WINS, holding
from blackjack.games.road.dealers import DEALERS, RUNGS, house_of, road_of, setup_at, setup_for
from blackjack.games.road.round import RoadStep, RoadStepKind
from blackjack.games.road.rules import FEATS, WON, HandResult, RunState
from blackjack.money import dollars
from blackjack.rules import VALUE, Action, Hand, Outcome, total_of
from blackjack.saves.record import Memory
from blackjack.view import RoadView, Step, StepKind, View, dealer_total, with_peeked_card
from blackjack.words import YOU, as_many_as_fit, does, gain, plural

PAY_EXPLAINED = f"Extra pay is a share of your bet: +50% of ${MOST_BET} is ${MOST_BET // 2}."


def whose(name: str, first_word: bool = False) -> str:
    """``your``, ``Ann's``."""
    return f"{name}'s" if name != YOU else "Your" if first_word else "your"


def whom(name: str) -> str:
    """``you``, ``Ann``."""
    return "you" if name == YOU else name


# A hand


def card_name(card: Card) -> str:
    if card.rank >= JACK:
        return ("jack", "queen", "king")[card.rank - JACK]
    return "ace" if card.rank == 1 else str(card.rank)


def is_pause(view: View) -> bool:
    """Whether the hand is bust or doubled, and waits only in case of a swap."""
    return view.legal == (Action.STAND,)


def _is_bust(view: View, hand: Hand) -> bool:
    """A charm may save a hand that is over 21."""
    return house_of(view).outcome_at_once(hand) is Outcome.BUST


def question(view: View, name: str = YOU) -> str:
    hand, seen, known = view.hand, road_of(view).seen, with_peeked_card(view)
    next_card = f" The next card is {seen[1]}." if len(seen) > 1 else ""
    if is_pause(view):
        state = f"Bust with {hand.total}." if hand.total > 21 else f"Doubled to {hand.total}."
        text = f"{state} Swap the {card_name(hand.cards[-1])}?{next_card or _odds_of_a_swap(view, name)}"
    else:
        dealer = words.dealer_holding(known) if len(known.dealer) > 1 else words.a_value(VALUE[view.upcard.rank])
        text = f"{words.holding(view, hand).capitalize()} against {dealer}.{next_card}"
    return f"Hand {words.hand_number(view, view.turn)[0]}: {text}" if len(view.hands) > 1 else text


def _odds_of_a_swap(view: View, name: str) -> str:
    """If the dealer is known to be standing, only a card that wins is worth counting."""
    house, hand, dealer = house_of(view), view.hand, with_peeked_card(view).dealer
    total, soft = total_of(card.rank for card in dealer)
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


def caption(step: Step | RoadStep, name: str = YOU) -> str:
    """What has just happened; empty for a step that needs no words."""
    view = step.view
    if step.kind in (StepKind.CARD, RoadStepKind.SWAP) and view.hand.total > 21 and not _is_bust(view, view.hand):
        return f"Out comes {view.hand.cards[-1]}: {view.hand.total}."
    if isinstance(step, Step):
        return "Dealer checks for blackjack..." if step.kind is StepKind.PEEK else words.event(step, [name])
    if step.kind is RoadStepKind.PEEK:
        return f"{does(name, 'peek')}. The hole card is {road_of(view).seen[0]}."
    if step.kind is RoadStepKind.THROW:
        return f"The {step.before.cards[-1]} goes up {whose(name)} sleeve."
    if step.kind is RoadStepKind.SWAP:
        return f"Out comes {view.hand.cards[-1]}: {words.holding(view, view.hand)}."
    if step.kind is RoadStepKind.NEW_TOTAL:
        return f"{whose(name, first_word=True)} charm makes that {step.before.total} count as {view.hand.total}."
    return words.dealers_new_card(view, "swaps that card for")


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
    return words.verdict(view, 0, name)


def fee(result: HandResult) -> str:
    """What the dealer took beyond the usual, if anything."""
    name = cast.load(result.road.dealer).name
    return f"{name} takes {dollars(result.fees_cents)} by the house rule." if result.fees_cents else ""


# The run


def house_rule(road: RoadView) -> str:
    dealer, house = DEALERS[road.dealer], setup_at(road).house
    if house.ties_win and house.rules.ties == "dealer":
        return f"{dealer.reminder.capitalize()}. Your charm wins them for you."
    return dealer.text


def task(road: RoadView, bank_cents: int) -> str:
    if bank_cents >= road.target_cents:
        return f"You have the {dollars(road.target_cents)} already. Keep it for one hand."
    return f"Reach {dollars(road.target_cents)} in {plural(road.hands - road.hand + 1, 'hand')}."


def taken_charm(road: RoadView) -> str:
    """The name of the charm that the dealer has taken for this stop, if any."""
    return road.charms[0] if road.charms and setup_for(road.rung, road.dealer).house.takes_a_charm else ""


def handicaps(rung: int) -> str:
    return " ".join(each.text for each in reversed(RUNGS[1:rung])) or RUNGS[0].text


def rung_in_brief(rung: int) -> str:
    if rung <= 2:
        return f"Rung {rung}: {handicaps(rung)}"
    return f"Rung {rung}: {', '.join(each.reminder for each in reversed(RUNGS[1:rung]))}."


def why_no_rung(rung: int) -> str:
    if not 1 <= rung <= len(RUNGS):
        return f"The rungs are 1 to {len(RUNGS)}."
    return f"Rung {rung} is locked until you win on rung {rung - 1}."


def quitting(result: HandResult) -> str:
    return f"{cast.load(result.road.dealer).name} quits!"


def failure(state: RunState, name: str = YOU) -> str:
    """Why the stop was not cleared."""
    short = dollars(state.target_cents - state.bank_cents)
    if state.bank_cents < 100 * LEAST_BET:
        return f"{does(name, 'are')} out of money."
    if state.played >= setup_for(state.rung).house.hands:
        return f"{does(name, 'are')} out of hands, and {short} short."
    return f"{name} gave up this stop."


def loan_question(state: RunState, name: str = YOU) -> str:
    if name != YOU:
        return f"{name} may take one loan, and try again with {dollars(state.brought_cents)}."
    return f"Take your one loan, and try again with the {dollars(state.brought_cents)} that you came with?"


def result(state: RunState, name: str = YOU) -> str:
    hands = plural(state.hands, "hand")
    if state.stage == WON:
        leaves = "leave" if name == YOU else "leaves"
        return f"{name} beat all five on rung {state.rung} in {hands}, and {leaves} with {dollars(state.bank_cents)}."
    stopper = cast.load(state.dealer).name
    achieved = f"{name} beat {plural(state.beaten, 'dealer')}, and played {hands}."
    return f"{stopper} stopped {whom(name)} on rung {state.rung}. {achieved}"


def feats_earned(names: list[str]) -> str:
    titles = [CHARMS[name].title for name in names]
    if len(names) == 1:
        return f"FEAT! {FEATS[names[0]].text} Later runs offer the {titles[0]}."
    return f"{len(names)} FEATS! Later runs offer: {as_many_as_fit(titles, 48)}."


def fold_hint(view: View, may_borrow: bool) -> str:
    """Suggest folding if winning a bet and a half in each hand left, and one more besides, would still fall short."""
    road = road_of(view)
    hands_left, short = road.hands - road.hand + 1, road.target_cents - view.bank_cents
    if short <= (100 + 150 * hands_left) * MOST_BET:
        return ""
    way_out = "F folds, and you can borrow." if may_borrow else "F ends the run."
    return f"{dollars(short)} in {plural(hands_left, 'hand')} would take a wonder. {way_out}"


# What the dealers say

# A dealer's file in the cast has a set of lines for each occasion. "win", "lose", "bust" and "blackjack" are the
# player's. "gloat" follows a bust that may yet be swapped, and "saved" or "still bust" follows that swap. Only a dealer
# whose house rule shows itself in a hand has "rule". "leaves" is not speech: it tells how the dealer goes.


def remark(memory: Memory, dealer: str, *occasions: str) -> str:
    """A line that has not been heard lately, for the first occasion that has one."""
    lines = cast.load(dealer).lines
    fresh = (memory.pick(lines[occasion]) for occasion in occasions if occasion in lines)
    return next(filter(None, fresh), "")


def fixed_line(dealer: str, occasion: str, seed: int) -> str:
    """For an occasion that must have a line. The run's seed chooses it, so it is the same after a restart."""
    lines = cast.load(dealer).lines[occasion]
    return lines[seed % len(lines)]


def at_step(step: RoadStep) -> str:
    """The occasion that a step gives, or nothing."""
    if step.kind is RoadStepKind.SWAP and step.before.total > 21:
        return "still bust" if _is_bust(step.view, step.view.hand) else "saved"
    return {RoadStepKind.SWAP: "swap", RoadStepKind.PEEK: "peek", RoadStepKind.DEALER_SWAP: "rule"}.get(step.kind, "")


def at_result(result: HandResult) -> list[str]:
    """The occasions that a finished hand gives, the most remarkable first."""
    view, road = result.view, result.road
    hand, dealer, net = view.hands[0], dealer_total(view), view.net_cents
    won = any(each.outcome in WINS for each in view.hands) and net > 0
    lost_tie = hand.outcome is Outcome.LOSE and hand.total == dealer and not hand.natural and len(view.dealer) > 1
    lost_to_five = hand.outcome is Outcome.LOSE and len(view.dealer) == 5 and view.rules.charlie == "both"
    pushed_22 = hand.outcome is Outcome.PUSH and dealer == 22
    applies = {
        "last hand": road.hand == road.hands - 1 and view.bank_cents > 0,
        "close": won and road.target_cents - view.bank_cents <= 100 * MOST_BET and road.hand < road.hands,
        "rule": bool(result.fees_cents) or (lost_tie and view.rules.ties == "dealer") or lost_to_five or pushed_22,
        "blackjack": hand.outcome is Outcome.BLACKJACK,
        "charm": won and bool(result.bonuses),
        "dealer bust": won and dealer > 21,
        "dealer blackjack": net < 0 and dealer == 21 and len(view.dealer) == 2,
        "bust": net < 0 and len(view.hands) == 1 and hand.outcome is Outcome.BUST,
        "win": net > 0,
        "lose": net < 0,
        "push": net == 0,
    }
    return [occasion for occasion in applies if applies[occasion]]
