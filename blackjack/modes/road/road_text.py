"""The run in words, for curses and line mode alike."""

from __future__ import annotations

from blackjack import cast
from blackjack.keys import Entry
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.engine.house import LEAST_BET, MOST_BET
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.state import WON, RunState
from blackjack.modes.road.engine.stops import RUNGS, TARGETS, road_of, setup_at, setup_for
from blackjack.modes.road.hand_text import whom
from blackjack.money import dollars
from blackjack.ui.table import bets_and_moves
from blackjack.view import RoadView, View
from blackjack.words.phrases import YOU, as_many_as_fit, does, plural

PAY_EXPLAINED = f"Extra pay is a share of your bet: +50% of ${MOST_BET} is ${MOST_BET // 2}."


def meeting(road: RoadView) -> str:
    return f"{cast.load(road.dealer).name}, at the {DEALERS[road.dealer].room}"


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
    short = dollars(100 * TARGETS[state.stop - 1] - state.bank_cents)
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
    stopper = cast.load(state.dealers[state.stop - 1]).name
    achieved = f"{name} beat {plural(state.beaten, 'dealer')}, and played {hands}."
    return f"{stopper} stopped {whom(name)} on rung {state.rung}. {achieved}"


def feats_earned(names: list[str]) -> str:
    titles = [CHARMS[name].title for name in names]
    if len(names) == 1:
        return f"FEAT! {FEATS[names[0]].text} Later runs offer the {titles[0]}."
    return f"{len(names)} FEATS! Later runs offer: {as_many_as_fit(titles, 48)}."


def instructions(view: View, plain: bool) -> list[Entry]:
    """The instructions begin with this stop's rule and the charms held, which a player looks up most."""
    road = road_of(view)
    taken = taken_charm(road)
    held = [CHARMS[name] for name in road.charms]
    return [
        ("The road", f"Beat five dealers. Each quits when your bank reaches a target, within {road.hands} hands."),
        ("House rule", house_rule(road)),
        *([(f"Rung {road.rung}", handicaps(road.rung))] if road.rung > 1 else []),
        *((charm.title, charm.text + (" It is taken here." if charm.name == taken else "")) for charm in held),
        ("Charms", f"Pick one before each dealer; it lasts all night. {PAY_EXPLAINED} A double does not raise it."),
        ("Tricks", "You have a few at each stop, for swaps and peeks. Unused ones are lost when you move on."),
        ("W swap", "Throw back your newest card for the next one, even after a bust or a double."),
        ("K peek", "See the dealer's hole card."),
        ("Loan", "If the hands or the money run out, you may start the stop again, once in a run."),
        ("fold" if plain else "F fold", "At a bet, give up a hopeless stop, and go straight to the loan or the end."),
        *bets_and_moves(view.rules, "", plain),
        ("Otherwise", "Each hand has a fresh pack. Dealers stand on 17, blackjack pays 3 to 2, and a tie is a push."),
    ]


def feats_list(done: list[str]) -> list[Entry]:
    return [
        (CHARMS[name].title, f"{CHARMS[name].text} {'Unlocked by' if name in done else 'To unlock it'}: {feat.text}")
        for name, feat in FEATS.items()
    ]


def fold_hint(view: View, may_borrow: bool) -> str:
    """Suggest folding if winning a bet and a half in each hand left, and one more besides, would still fall short."""
    road = road_of(view)
    hands_left, short = road.hands - road.hand + 1, road.target_cents - view.bank_cents
    if short <= (100 + 150 * hands_left) * MOST_BET:
        return ""
    way_out = "F folds, and you can borrow." if may_borrow else "F ends the run."
    return f"{dollars(short)} in {plural(hands_left, 'hand')} would take a wonder. {way_out}"
