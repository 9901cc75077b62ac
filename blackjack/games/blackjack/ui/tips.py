"""What the coach says about blackjack."""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import partial

from blackjack.coach.advice import Advice, advise, ten_in_the_hole
from blackjack.coach.count import count_of
from blackjack.coach.goal_chance import chance_of_goal
from blackjack.core.player import Player
from blackjack.game import Game
from blackjack.games.blackjack.ui.index_text import rule
from blackjack.games.blackjack.ui.marking import GERUNDS, marking_by, play_by_indices
from blackjack.mode import Mode
from blackjack.money import dollars
from blackjack.rules import CHARLIE_CARDS, Action
from blackjack.ui.coaching import MoveValue, Tip
from blackjack.ui.jobs import Job
from blackjack.view import Phase, Step, View
from blackjack.words.phrases import NO_TIP, plural
from blackjack.words.table import is_even_money, signed_count

# The seconds in a round at the normal speed: for the dealer, and for each player.
_DEALER_SECONDS, _PERSON_SECONDS, _BOT_SECONDS = 1.5, 2.5, 0.6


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
    marking = marking_by(mark_by, advice)
    advised, sentence = advice.odds.best, reason(advice, advice.odds.best)
    if marking.deciding_index and (gap := advice.cost_cents(marking.expected)):
        favoured, advised = GERUNDS[advised], marking.expected
        sentence = f"{_move_name(advised)}, by the index. These very cards favour {favoured} by {dollars(gap)}."
    choices: dict[Hashable, MoveValue] = {move: marking.mark(move) for move in (advised, *advice.odds.values)}
    return Tip(sentence, choices, Job(partial(_note, advice, counts)) if counts or advice.overruled else None)


def _note(advice: Advice, counts: bool) -> str:
    move, index = play_by_indices(advice.view) or (None, None)
    if index and counts:
        return f"Index: {rule(index)}. The true count is {signed_count(count_of(advice.view).true)}."
    if not advice.overruled:
        return ""
    if index and move is advice.odds.best:
        at = signed_count(index.at)
        when = f"of {at} or more" if move is index.above else f"below {at}"
        return f"Basic strategy says {advice.basic}. Index: {move} at a true count {when}."
    return f"The cards left overrule basic strategy, which says {advice.basic}."


def goal_tip(mode: Mode[Game[View, Step]], player: Player) -> str:
    """Describe the chance of reaching the goal, and how long it takes, with this bet and basic strategy."""
    if player.bank_cents >= 100 * mode.goal:
        return NO_TIP
    bet = player.next_stake(mode.stake)
    forecast = chance_of_goal(mode.game.view().rules, bet, player.bank_cents, 100 * mode.goal)
    if forecast.rounds is None or forecast.chance < 0.005:
        return f"At ${bet:,} by the chart, you have almost no chance of ${mode.goal:,}."
    people = len(mode.people)
    seconds = _DEALER_SECONDS + _PERSON_SECONDS * people + _BOT_SECONDS * (len(mode.players) - people)
    minutes = math.ceil(forecast.rounds * seconds / 60)
    duration = f"{minutes} min" if minutes < 100 else f"{round(minutes / 60):,} hours"
    rounds = plural(round(float(f"{forecast.rounds:.2g}")), "hand")  # rounded to two significant figures
    return f"At ${bet:,}, a {min(forecast.chance, 0.99):.0%} chance of ${mode.goal:,}, in about {rounds} ({duration})."
