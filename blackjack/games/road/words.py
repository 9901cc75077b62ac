"""The road in words, for curses and line mode alike: a hand, the run, and what the dealers say.

The plain table's words serve wherever they are true.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from blackjack import cast, words
from blackjack.cards import JACK, KING, Card
from blackjack.games.road.charms import ADDS, CHARMS
from blackjack.games.road.dealers import DEALERS, RUNGS, STOPS, house_of, road_of, setup_at
from blackjack.games.road.house import SWAP, House, holding, swapped
from blackjack.games.road.round import STREAK, Bonus, RoadStep, RoadStepKind
from blackjack.games.road.rules import LOSS, PUSH, SURRENDER, UNKNOWN, WIN, WON, HandResult, Run, RunState
from blackjack.games.road.shop import Pick, cost_cents
from blackjack.games.road.unlocks import FEATS, LOCKED, code_of
from blackjack.keys import Paragraph
from blackjack.money import brief, dollars, signed
from blackjack.rules import VALUE, Action, Hand, Outcome
from blackjack.saves.record import Memory
from blackjack.view import RoadView, Step, StepKind, View, dealer_total, with_peeked_card
from blackjack.words import YOU, all_of, does, gain, plural

HOPELESS = "Your chance of the target is under 1%."


def whose(name: str, first_word: bool = False) -> str:
    """``your``, ``Ann's``."""
    return f"{name}'s" if name != YOU else "Your" if first_word else "your"


def whom(name: str) -> str:
    """``you``, ``Ann``."""
    return "you" if name == YOU else name


def charm_title(name: str, level: int = 1) -> str:
    """``Rose``, ``Rose II``."""
    return CHARMS[name].title + ("" if level == 1 else " " + "I" * level)


# A hand


def card_name(card: Card) -> str:
    if card.rank >= JACK:
        return ("jack", "queen", "king")[card.rank - JACK]
    return "ace" if card.rank == 1 else str(card.rank)


def is_pause(view: View) -> bool:
    """Whether the hand can take no more cards, and waits only in case of a swap."""
    return view.legal == (Action.STAND,)


def is_bust(view: View, hand: Hand) -> bool:
    """A charm may save a hand that is over 21."""
    return house_of(view).outcome_at_once(hand) is Outcome.BUST


def state_of(view: View, hand: Hand) -> str:
    """Such as ``soft 17``, or ``13 (counts as 20)`` where a charm changes the total."""
    counts_as = house_of(view).finished(hand).total
    return words.holding(view, hand) if counts_as == hand.total else f"{hand.total} (counts as {counts_as})"


def safety_net(view: View) -> int:
    """The good total that is certain if the player draws a card and swaps it; 0 if there is none."""
    road, hand = road_of(view), view.hand
    total = house_of(view).strength(holding(hand, (*hand.cards, road.sleeve)))
    is_certain = house_of(view).saves_busts or hand.soft or hand.total < 12
    return (
        total
        if is_certain and SWAP in road.legal and Action.HIT in view.legal and max(hand.total, 17) < total <= 21
        else 0
    )


def question(view: View, name: str = YOU) -> str:
    hand, road, known = view.hand, road_of(view), with_peeked_card(view)
    dealer = words.dealer_holding(known) if len(known.dealer) > 1 else words.a_value(VALUE[view.upcard.rank])
    if is_bust(view, hand):
        text = f"Bust with {hand.total}."
    else:
        text = f"{'Doubled to ' * hand.doubled}{state_of(view, hand)} against {dealer}.".capitalize()
    if len(road.seen) > 1:
        text += f" Next card: {road.seen[1]}."
    if SWAP in road.legal and (after := state_of(view, swapped(hand, road.sleeve))) != state_of(view, hand):
        text += f" A swap makes {after.replace('bust with', 'a bust,')}."
    return f"Hand {words.hand_number(view, view.turn)[0]}: {text}" if len(view.hands) > 1 else text


def excusing_22(view: View, text: str) -> str:
    """The plain table's words for the dealer's hand, put right where a 22 is no bust."""
    is_excused = house_of(view).dealer_22_pushes
    return text.replace("bust 22", "22").replace("BUST 22", "has 22") if is_excused else text


def caption(step: Step | RoadStep, name: str = YOU) -> str:
    """What has just happened; empty for a step that needs no words."""
    view = step.view
    if step.kind is StepKind.CARD and view.hand.total > 21 and not is_bust(view, view.hand):
        return f"{does(name, 'draw')} {view.hand.cards[-1]}: {view.hand.total}."
    if step.kind is StepKind.PEEK:  # the plain table's word for it would be taken for the player's trick
        return "Dealer checks for blackjack..."
    if isinstance(step, Step):
        return excusing_22(view, words.event(step, [name]))
    if step.kind is RoadStepKind.PEEK:
        return f"{does(name, 'peek')}. The face-down card is {road_of(view).seen[0]}."
    if step.kind is RoadStepKind.SWAP:
        hidden = f"The {step.before.cards[-1]} goes up {whose(name)} sleeve."
        return f"{hidden} Out comes {view.hand.cards[-1]}: {state_of(view, view.hand)}."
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


def effect(bonus: Bonus, stake: int) -> str:
    """``+$600``, ``x3``."""
    return signed(round(100 * stake * bonus.amount)) if bonus.pays == ADDS else f"x{bonus.amount:g}"


def pay_table(result: HandResult) -> Iterator[str]:
    """A row for each step of a win's pay, with what it has come to so far."""
    cents = result.view.net_cents - result.road.bonus_cents
    yield f"  {'The win':<22}{dollars(cents):>12}"
    for bonus in result.bonuses:
        cents += bonus.cents
        yield f"  {bonus.name.capitalize():<12}{effect(bonus, result.road.stake):>10} {dollars(cents):>11}"


def aftermath(result: HandResult, name: str = YOU) -> list[str]:
    """What a round has done besides winning or losing, a sentence for each thing."""
    road, your, news = result.road, whose(name, first_word=True), []
    if result.leftover_cents:
        news.append(f"Bonus for {plural(road.hands - road.hand, 'hand')} left over: {signed(result.leftover_cents)}.")
    elif result.cushions < road.cushions:
        news.append("The Cushion saves the streak.")
    elif road.streak > 1 and result.mark != WIN and not result.dealer_quits:
        news.append("That keeps the streak." if result.streak else f"{your} streak of {road.streak} is over.")
    if result.grown:
        news.append(f"{all_of([CHARMS[each].title for each in result.grown])} grew.")
    if result.sleeve != road.sleeve:
        news.append(f"{your} sleeve card is now {result.sleeve}.")
    return news


# The run


def stop_name(stop: int) -> str:
    return f"stop {stop} of {STOPS}" if stop <= STOPS else f"stop {stop}, after hours"


def house_rule(road: RoadView) -> str:
    """A charm may overrule it."""
    dealer = DEALERS[road.dealer]
    charm, rule = dealer.overruled_by or ("", "")
    return rule if charm in road.charms else dealer.text


def rule_in_brief(road: RoadView) -> str:
    dealer = DEALERS[road.dealer]
    return dealer.reminder if house_rule(road) == dealer.text else "changed by your charm; see ?"


def task(road: RoadView, bank_cents: int) -> str:
    if bank_cents >= road.target_cents:
        return f"You have the {dollars(road.target_cents)} already. Keep it for one hand."
    return f"Reach {dollars(road.target_cents)} in {plural(road.hands - road.hand + 1, 'hand')}."


def taken_charm(road: RoadView) -> str:
    """The name of the charm that the dealer has taken for this stop, if any."""
    return road.charms[0] if road.charms and not road.offer and setup_at(road).house.takes_a_charm else ""


def offer_of(road: RoadView, name: str) -> tuple[str, str]:
    """The title and the words of a charm on offer, at the level that taking it gives."""
    if name not in road.charms:
        return CHARMS[name].title, CHARMS[name].text()
    slot = road.charms.index(name)
    level = road.levels[slot] + 1
    return charm_title(name, level), CHARMS[name].text(level, road.growth[slot])


def second_charm(view: View, dealer: str) -> str:
    cents = cost_cents(view, Pick(dealer, road_of(view).offer))
    return f"A second charm costs {brief(cents, 14)}." if cents else "A second charm is free."


def handicaps(rung: int) -> str:
    return " ".join(each.text for each in reversed(RUNGS[1:rung]))


def why_no_rung(rung: int) -> str:
    if not 1 <= rung <= len(RUNGS):
        return f"The difficulty goes from 1 to {len(RUNGS)}."
    return f"Difficulty {rung} is locked until you win on difficulty {rung - 1}."


def quitting(result: HandResult) -> str:
    return f"{cast.load(result.road.dealer).name} quits!"


def failure(state: RunState, name: str = YOU) -> str:
    """Why the stop was not cleared."""
    if state.bank_cents < 100 * state.stake:
        return f"{name} cannot cover the ${state.stake:,} stake."
    if state.played >= Run(state).setup.house.hands:
        return f"{does(name, 'are')} out of hands, and {dollars(state.target_cents - state.bank_cents)} short."
    return f"{name} gave up this stop."


def loan_question(state: RunState, name: str = YOU) -> str:
    again = f"start this stop again with {brief(state.brought_cents, 12)}"
    return f"Take your one loan, and {again}?" if name == YOU else f"{name} may take one loan, and {again}."


def result(state: RunState, name: str = YOU) -> str:
    hands = plural(state.hands, "hand")
    if state.stage == WON:
        return f"{name} beat {state.beaten} dealers in {hands}, and made {dollars(state.bank_cents)}."
    stopper = f"{cast.load(state.dealer).name} stopped {whom(name)}{' after hours' * (state.stop > STOPS)}."
    return f"{stopper} {name} beat {plural(state.beaten, 'dealer')}, and played {hands}."


def how_unlocked(name: str) -> str:
    if name in FEATS:
        return FEATS[name].text
    number = 1 + [rung.unlocks for rung in RUNGS].index(name)
    return "Win a game." if number == 1 else f"Win a game on difficulty {number}."


def feats(pool: Sequence[str], top_rung: int) -> list[Paragraph]:
    """Each charm that has to be unlocked, and how. The difficulties that are not yet open are left out."""
    in_reach = LOCKED[: len(FEATS) + top_rung]
    return [(CHARMS[name].title, how_unlocked(name) + " (done)" * (name in pool)) for name in in_reach]


def code(state: RunState) -> str:
    """The code that gives a friend the same road. It is empty for a run that no code would bring back."""
    return code_of(state.seed, state.rung, state.pool) if state.has_code else ""


_SQUARES = str.maketrans({WIN: "🟩", LOSS: "🟥", PUSH: "⬜", SURRENDER: "🟨", UNKNOWN: "⬛"})


def result_to_share(state: RunState, plain: bool) -> list[str]:
    """A finished run as a few lines to paste to a friend. ``plain`` keeps to ASCII."""
    which = f" of {state.date}" if state.date else f" on difficulty {state.rung}" * (state.rung > 1)
    lines = [f"Grubstake Blackjack, the road{which}: {plural(state.beaten, 'dealer')} beaten"]
    for stop, visit in enumerate(state.visits, 1):
        notes = [*["loan"] * (stop == state.loan_stop), *["stopped me"] * (stop > state.beaten)]
        marks = visit.marks if plain else visit.marks.translate(_SQUARES)
        lines.append(
            " ".join(filter(None, [marks, cast.load(visit.dealer).name, f"({', '.join(notes)})" * bool(notes)]))
        )
    if state.best.net_cents:
        lines.append(f"Best hand: {signed(state.best.net_cents)}")
    return [*lines, f"Code: {code(state)}"] if state.has_code else lines


# What the dealers say

# A dealer's file in the cast has a set of lines for each occasion. "win", "lose", "bust" and "blackjack" are the
# player's. "gloat" follows a bust that may yet be swapped, and "saved" follows that swap. Only a dealer whose house
# rule shows itself in a hand has "rule". "leaves" is not speech: it tells how the dealer goes.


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
    if step.kind is RoadStepKind.SWAP and is_bust(step.view, step.view.hand):
        return "still bust"
    if step.kind is RoadStepKind.SWAP and is_bust(step.view, step.before):
        return "saved"
    return {RoadStepKind.SWAP: "swap", RoadStepKind.PEEK: "peek", RoadStepKind.DEALER_SWAP: "rule"}.get(step.kind, "")


def at_result(result: HandResult) -> list[str]:
    """The occasions that a finished hand gives, the most remarkable first."""
    view, road = result.view, result.road
    hand, dealer, house, won = view.hands[0], dealer_total(view), setup_at(road).house, result.mark == WIN
    lost = hand.outcome is Outcome.LOSE
    rule_shows = (
        lost and hand.total == dealer and not hand.natural and view.rules.ties == "dealer",
        lost and len(view.dealer) == 5 and view.rules.charlie == "both",
        hand.outcome is Outcome.PUSH and dealer == 22,
        won and house.win_fee,
        won and road.streak >= house.streak_top < House().streak_top,
        result.mark == LOSS and house.sleeve_after_loss == KING,
    )
    applies = {
        "last hand": road.hand == road.hands - 1 and view.bank_cents > 0,
        "close": won and 4 * view.bank_cents >= 3 * road.target_cents and road.hand < road.hands,
        "rule": any(rule_shows),
        "blackjack": hand.outcome is Outcome.BLACKJACK,
        "charm": any(bonus.name != STREAK for bonus in result.bonuses),
        "dealer bust": won and dealer > 21,
        "dealer blackjack": result.mark == LOSS and dealer == 21 and len(view.dealer) == 2,
        "bust": len(view.hands) == 1 and hand.outcome is Outcome.BUST,
        "win": won,
        "lose": result.mark in (LOSS, SURRENDER),
        "push": result.mark == PUSH,
    }
    return [occasion for occasion in applies if applies[occasion]]
