"""What T says on the road: the hustler's choice, and its reason."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.house import MOST_BET, PEEK, SWAP
from blackjack.modes.road.engine.stops import road_of
from blackjack.modes.road.hand_text import card_name
from blackjack.modes.road.hustler import Choices, appraise, best_bet
from blackjack.money import dollars, signed
from blackjack.rules import Action, nearest_bet
from blackjack.view import View

_NOTABLE = 0.03  # of a bet: a smaller gain is not given as a reason

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    SWAP: "a swap",
}


class Tip(NamedTuple):
    choice: str  # a charm's name, a bet, a move or a trick
    sentence: str
    worths: tuple[tuple[str, str, float], ...] = ()  # for each choice, the best first: a label, a figure and its value


def tip(view: View) -> Tip:
    if view.legal:
        return _move_tip(view)
    return _pick_tip(view) if road_of(view).offer else _bet_tip(view)


def _about(bets: float, bet_cents: int = 100 * MOST_BET) -> int:
    """In cents, to the nearest five dollars: the hustler's sums are estimates."""
    return 500 * round(bets * bet_cents / 500)


def _pick_tip(view: View) -> Tip:
    road = road_of(view)
    appraisals = appraise(road)
    best = appraisals[0]
    partner = max(best.with_held, key=best.with_held.__getitem__, default="")
    if partner and best.with_held[partner] >= _NOTABLE:
        reason = f"It goes well with your {CHARMS[partner].title}."
    elif best.here - best.later >= _NOTABLE:
        reason = "It suits this dealer's rule."
    else:
        reason = "It adds the most."
    gains = [(CHARMS[each.charm].title, _about(each.over_the_run(road.stop))) for each in appraisals]
    sentence = f"Take the {gains[0][0]}: about {signed(gains[0][1])} a hand. {reason}"
    return Tip(best.charm, sentence, tuple((title, signed(cents), cents) for title, cents in gains))


def _bet_tip(view: View) -> Tip:
    road = road_of(view)
    bet, short = best_bet(view), road.target_cents - view.bank_cents
    if bet < nearest_bet(view.rules, MOST_BET, view.bank_cents):
        return Tip(str(bet), f"Bet the least, ${bet}. You have the last target, and need only keep it.")
    if short <= 0:
        reason = "What you win here goes with you to the next stop."
    elif road.hand == road.hands:
        reason = f"It is the last hand, and you are {dollars(short)} short."
    else:
        reason = "Smaller bets would seldom reach the target in time."
    return Tip(str(bet), f"Bet the most, ${bet}. {reason}")


def _move_tip(view: View) -> Tip:
    decision, road = Choices(view), road_of(view)
    if decision.should_peek():
        why = "It is free" if road.free_peeks else "You have tricks to spare"
        return Tip(PEEK, f"Peek. {why}, and the hole card may change your move.")
    worths = decision.worths()
    ranked = sorted(worths, key=lambda move: -worths[move])
    best = ranked[0]
    choice = _saying(view, best)
    if decision.all_or_nothing:
        short = dollars(road.target_cents - view.bank_cents)
        if worths[best] < 0.05:
            return Tip(best, f"{choice} But you are {short} short, which will take a wonder.")
        return Tip(best, f"{choice} It is your best chance of the {short} needed in this last hand.")
    cents = {move: _about(worths[move], decision.bet_cents) for move in ranked}
    bars = tuple((move, "~" + signed(cents[move]), cents[move]) for move in ranked)
    return Tip(best, f"{choice} {_reason(decision, ranked, worths)}", bars)


def _saying(view: View, move: str) -> str:
    if move == SWAP:
        return f"Swap the {card_name(view.hand.cards[-1])}."
    return "Take the loss." if view.hand.total > 21 else f"{move.capitalize()}."


def _reason(decision: Choices, ranked: list[str], worths: dict[str, float]) -> str:
    best, second = ranked[:2]

    def money(bets: float) -> str:
        return dollars(_about(bets, decision.bet_cents))

    gain = worths[best] - worths[second]
    if best == SWAP:
        return f"That gains about {money(gain + decision.price)}; a later use would gain {money(decision.price)}."
    if second == SWAP and decision.price > gain + _NOTABLE:
        return (
            f"Save the swap: it is worth about {money(decision.price - gain)} now, but {money(decision.price)} later."
        )
    other = _DOING[second]
    gap = _about(worths[best], decision.bet_cents) - _about(worths[second], decision.bet_cents)  # as the bars show
    if gap == 0:
        return f"It is close, but a little better than {other}."
    backing = ", as you can swap a bad card" if best in (Action.HIT, Action.DOUBLE) and SWAP in worths else ""
    return f"About {dollars(gap)} better than {other}{backing}."
