"""What the coach says about blackjack."""

from __future__ import annotations

import math
from collections.abc import Hashable

from blackjack.core.mode import TableMode, people_of
from blackjack.core.player import Player
from blackjack.games.blackjack.coach.advice import Advice, advise
from blackjack.games.blackjack.coach.drills import hand_name
from blackjack.games.blackjack.coach.goal_chance import chance_of_goal
from blackjack.games.blackjack.coach.odds import ten_in_the_hole
from blackjack.games.blackjack.engine.hand import CHARLIE_CARDS, Action
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.games.blackjack.play import as_view
from blackjack.games.blackjack.table_text import is_even_money
from blackjack.money import dollars
from blackjack.ui.coaching import MoveValue, Tip
from blackjack.ui.phrases import NO_TIP, plural

# The seconds in a round at the normal speed: for the dealer, and for each player.
_DEALER_SECONDS, _PERSON_SECONDS, _BOT_SECONDS = 1.5, 2.5, 0.6
_GERUNDS = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}


def _move_name(move: Action) -> str:
    return "No insurance" if move is Action.DECLINE else str(move).capitalize()


def _why_hit(advice: Advice) -> str:
    """Explain a hit that may bust, by comparing what hitting and standing are worth."""
    hit, stand = (f"{abs(advice.odds.values[move]):.0%}" for move in (Action.HIT, Action.STAND))
    stand_verb = "loses" if advice.odds.values[Action.STAND] < 0 else "wins only"
    hit_verb = "loses" if advice.odds.values[Action.HIT] < 0 else "wins"
    if hit == stand:
        return f"you bust {advice.odds.bust:.0%} of the time, yet standing does a shade worse"
    return f"standing {stand_verb} {stand} of the bet on average; hitting {hit_verb} {hit}"


def reason(advice: Advice, move: Action) -> str:
    """Explain why a move is right, in one sentence of at most 76 characters."""
    view = advice.view
    bust = f"{advice.odds.bust:.0%}"
    dealer_bust = f"{advice.odds.dealer_bust:.0%}"
    bust_risk = f"a card busts you {bust} of the time" if advice.odds.bust else "a card cannot bust you"
    if view.phase is Phase.INSURANCE:
        why = f"{ten_in_the_hole(view):.1%} of unseen cards are tens; it pays above 33.3%"
    elif move is Action.STAND:
        why = f"{bust_risk}; the dealer busts {dealer_bust}"
    elif move is Action.HIT and view.rules.charlie != "off" and len(view.hand.cards) == CHARLIE_CARDS - 1:
        why = f"{bust_risk}, and any other makes a Charlie" if advice.odds.bust else "any card makes a Charlie"
    elif move is Action.HIT:
        why = _why_hit(advice) if advice.odds.bust else "a card cannot bust you, and may well help"
    elif move is Action.DOUBLE:
        risk = f"you bust {bust}" if advice.odds.bust else "you cannot bust"
        why = f"you should win on one card; {risk}, the dealer busts {dealer_bust}"
    elif move is Action.SPLIT:
        why = f"two hands do better than this one; the dealer busts {dealer_bust}"
    else:
        why = f"playing on loses over half; you bust {bust}, the dealer only {dealer_bust}"
    if is_even_money(view):
        return f"{'Take' if move is Action.INSURE else 'Refuse'} even money: {why}."
    return f"{_move_name(move)}: {why}."


def tip(view: View) -> Tip:
    return tip_from(advise(view))


def tip_from(advice: Advice) -> Tip:
    view = advice.view
    best = advice.odds.best
    choices: dict[Hashable, MoveValue] = {}
    for move in advice.odds.values:
        cost = advice.cost_cents(move)
        remark = f"Coach: {_GERUNDS[best]} was worth {dollars(cost)} more than {_GERUNDS[move]}."
        if move is advice.basic:
            remark = f"Coach: by the chart, but here {_GERUNDS[best]} was worth {dollars(cost)} more."
        drill = hand_name(view) if move is not advice.basic and view.phase is Phase.PLAY else ""
        label = "split ~" if move is Action.SPLIT and advice.odds.estimate else str(move)
        choices[move] = MoveValue(label, advice.cents(move), cost, remark, drill)
    note = f"The cards left overrule basic strategy, which says {advice.basic}." if advice.overruled else ""
    return Tip(reason(advice, best), note, choices)


def goal_tip(mode: TableMode, player: Player) -> str:
    """Describe the chance of reaching the goal, and how long it takes, with this bet and basic strategy."""
    if player.bank_cents >= 100 * mode.goal:
        return NO_TIP
    bet = player.next_stake(mode.stake)
    forecast = chance_of_goal(as_view(mode.view()).rules, bet, player.bank_cents, 100 * mode.goal)
    if forecast.rounds is None or forecast.chance < 0.005:
        return f"At ${bet:,} by the chart, you have almost no chance of ${mode.goal:,}."
    people = len(people_of(mode))
    seconds = _DEALER_SECONDS + _PERSON_SECONDS * people + _BOT_SECONDS * (len(mode.players) - people)
    minutes = math.ceil(forecast.rounds * seconds / 60)
    duration = f"{minutes} min" if minutes < 100 else f"{round(minutes / 60):,} hours"
    rounds = plural(round(float(f"{forecast.rounds:.2g}")), "hand")  # rounded to two significant figures
    return f"At ${bet:,}, a {min(forecast.chance, 0.99):.0%} chance of ${mode.goal:,}, in about {rounds} ({duration})."
