"""What the coach says about blackjack."""

from __future__ import annotations

import math
from collections.abc import Hashable

from blackjack.core.mode import TableMode, people_of
from blackjack.core.player import Player
from blackjack.core.skills import Topic
from blackjack.games.blackjack.coach.advice import Advice, advise
from blackjack.games.blackjack.coach.basic_strategy import row_of
from blackjack.games.blackjack.coach.count import count_of, why_not_count
from blackjack.games.blackjack.coach.drills import hand_name
from blackjack.games.blackjack.coach.goal_chance import chance_of_goal
from blackjack.games.blackjack.coach.hand_kinds import kind_of
from blackjack.games.blackjack.coach.odds import ten_in_the_hole
from blackjack.games.blackjack.coach.progress import INDICES
from blackjack.games.blackjack.counting.index_text import cell_name, rule
from blackjack.games.blackjack.counting.indices import INSURANCE, Index, IndexPlay, index_play
from blackjack.games.blackjack.engine.hand import CHARLIE_CARDS, VALUE, Action
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.games.blackjack.play import as_view
from blackjack.games.blackjack.table_text import is_even_money, signed_count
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


def tip(view: View, mark_by: str = "chart", counts: bool = False) -> Tip:
    """A player who ``counts`` is told of any index that the hand has. Another hears of one only when it applies."""
    advice = advise(view)
    by_index = None
    if (counts or mark_by == "indices" or advice.overruled) and not why_not_count(view.rules):
        by_index = index_play(view, count_of(view).true)
    choices: dict[Hashable, MoveValue] = {move: _marked(advice, move, mark_by, by_index) for move in advice.odds.values}
    best, sentence = advice.odds.best, reason(advice, advice.odds.best)
    if mark_by == "indices" and by_index and (gap := advice.cost_cents(by_index.move)):
        advised = f"{_move_name(by_index.move)}, by the {'index' if by_index.decided_by else 'chart'}."
        sentence = f"{advised} These very cards favour {_GERUNDS[best]} by {dollars(gap)}."
    return Tip(sentence, _note(advice, by_index, counts), choices)


def _note(advice: Advice, by_index: IndexPlay | None, counts: bool) -> str:
    if by_index and by_index.decided_by and counts:
        return f"Index: {rule(by_index.decided_by)}. The true count is {signed_count(count_of(advice.view).true)}."
    if not advice.overruled:
        return ""
    note = f"The cards left overrule basic strategy, which says {advice.basic}"
    if by_index and by_index.decided_by and by_index.move is advice.odds.best:
        return f"{note} (index {signed_count(by_index.decided_by.at)})."
    return f"{note}."


def _marked(advice: Advice, move: Action, mark_by: str, by_index: IndexPlay | None) -> MoveValue:
    """No move is a mistake by the chart if it is worth more with these cards, since the tip may have advised it.

    The indices are held to strictly, because a counter at a real table has nothing else to go by.
    """
    view = advice.view
    asked_for, index = advice.odds.best if mark_by == "exact" else advice.basic, None
    cost, drill, topic = advice.cost_cents(move, asked_for), "", None
    if mark_by == "indices" and by_index:
        asked_for, index = by_index
        cost = 0 if move is asked_for else max(advice.cost_cents(move, asked_for), 1)
    row = INSURANCE if view.phase is Phase.INSURANCE else row_of(view.rules, view.hand, view.legal)
    name = cell_name(row, VALUE[view.upcard.rank])
    if index and asked_for is not advice.basic:
        topic = Topic(INDICES, f"{name} (index)", hand_name(view), count_of(view).true)
    elif not (cost and move is advice.basic):  # no drill could teach a player to beat the chart by the exact odds
        drill = hand_name(view)
        topic = Topic(kind_of(view), name, drill)
    remark = _remark(advice, move, asked_for, index) if move is not asked_for else ""
    label = "split ~" if move is Action.SPLIT and advice.odds.estimate else str(move)
    return MoveValue(label, advice.cents(move), cost, remark, drill, topic)


def _remark(advice: Advice, move: Action, asked_for: Action, index: Index | None) -> str:
    cost, gain = advice.cost_cents(move, asked_for), advice.cost_cents(asked_for, move)
    if index and {move, asked_for} == {index.below, index.above}:
        price = f" That cost {dollars(cost)}." if cost else ""
        return f"Coach: {rule(index)}. It was {signed_count(count_of(advice.view).true)}.{price}"
    if cost and move is advice.basic:
        return f"Coach: by the chart, but here {_GERUNDS[asked_for]} was worth {dollars(cost)} more."
    if cost:
        return f"Coach: {_GERUNDS[asked_for]} was worth {dollars(cost)} more than {_GERUNDS[move]}."
    return f"Coach: {asked_for} is usual, but here {_GERUNDS[move]} was worth {dollars(gain)} more." if gain else ""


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
