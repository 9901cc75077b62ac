"""What the coach says about blackjack: his tips, and how he marks a move by the chart, the indices or the odds."""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from blackjack import cache
from blackjack.coach.advice import Advice, advise, ten_in_the_hole
from blackjack.coach.drills import hand_name
from blackjack.coach.endless_shoe import gain_at_count
from blackjack.coach.goal_chance import chance_of_goal, goal_tasks
from blackjack.coach.indices import INSURANCE_ROW, Index, IndexPlay, cell_name, index_play, index_tasks
from blackjack.coach.skills import INDICES, Topic
from blackjack.coach.solver import edge_tasks
from blackjack.coach.strategy import chart_tasks, kind_of, row_of
from blackjack.game import Game
from blackjack.mode import Mode, Player
from blackjack.money import dollars
from blackjack.rules import CHARLIE_CARDS, VALUE, Action
from blackjack.ui.coaching import Job, MoveValue, Tip
from blackjack.view import Phase, Step, View, count_of, why_not_count
from blackjack.words import NO_TIP, is_even_money, plural, signed_count

_GERUNDS = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_NEAR_INDEX = 2  # within this many counts of an index, following the chart is an index play too
# The seconds in a round at the normal speed: for the dealer, and for each player.
_DEALER_SECONDS, _PERSON_SECONDS, _BOT_SECONDS = 1.5, 2.5, 0.6


def tip(view: View, mark_by: str = "chart", counts: bool = False) -> Tip:
    """The tip for a move. Only a player who ``counts`` is told of an index that does not apply."""
    advice = advise(view)
    marking = _marking_by(mark_by, advice)
    advised, sentence = advice.odds.best, reason(advice, advice.odds.best)
    if marking.deciding_index and (gap := advice.cost_cents(marking.expected)):
        favoured, advised = _GERUNDS[advised], marking.expected
        sentence = f"{_move_name(advised)}, by the index. These very cards favour {favoured} by {dollars(gap)}."
    choices: dict[Hashable, MoveValue] = {move: marking.mark(move) for move in (advised, *advice.odds.values)}
    return Tip(sentence, choices, Job(partial(_note, advice, counts)) if counts or advice.overruled else None)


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


def rule(index: Index) -> str:
    """An index in words, such as ``stand at +4 or more, else hit``."""
    return f"{index.above} at {signed_count(index.at)} or more, else {index.below}"


def goal_tip(mode: Mode[Game[View, Step]], player: Player) -> str:
    """Describe the chance of reaching the goal, and how long it takes, with this bet and basic strategy."""
    if player.bank_cents >= 100 * mode.goal:
        return NO_TIP
    bet, rules = player.next_stake(mode.stake), mode.game.view().rules
    cache.prepare([*goal_tasks(rules), *chart_tasks(rules)])
    forecast = chance_of_goal(rules, bet, player.bank_cents, 100 * mode.goal)
    if forecast.rounds is None or forecast.chance < 0.005:
        return f"At ${bet:,} by the chart, you have almost no chance of ${mode.goal:,}."
    people = len(mode.people)
    seconds = _DEALER_SECONDS + _PERSON_SECONDS * people + _BOT_SECONDS * (len(mode.players) - people)
    minutes = math.ceil(forecast.rounds * seconds / 60)
    duration = f"{minutes} min" if minutes < 100 else f"{round(minutes / 60):,} hours"
    rounds = plural(round(float(f"{forecast.rounds:.2g}")), "hand")  # rounded to two significant figures
    chance = f"{min(forecast.chance, 0.99):.0%}"
    article = "an" if chance.startswith(("8", "11", "18")) else "a"
    return f"At ${bet:,}, {article} {chance} chance of ${mode.goal:,}, in about {rounds} ({duration})."


def wrong_bet_cents(view: View, extra_dollars: int) -> int:
    """About what it costs to bet so much more than the spread says, or less if it is negative. A gain counts as 0."""
    count = count_of(view)
    edge = sum(map(cache.answer, edge_tasks(view.rules))) + gain_at_count(view.rules, count.running / count.decks)
    return max(round(-100 * extra_dollars * edge), 0)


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


def _note(advice: Advice, counts: bool) -> str:
    move, index = _play_by_indices(advice.view) or (None, None)
    if index and counts:
        return f"Index: {rule(index)}. The true count is {signed_count(count_of(advice.view).true)}."
    if not advice.overruled:
        return ""
    if index and move is advice.odds.best:
        at = signed_count(index.at)
        when = f"of {at} or more" if move is index.above else f"below {at}"
        return f"Basic strategy says {advice.basic}. Index: {move} at a true count {when}."
    return f"The cards left overrule basic strategy, which says {advice.basic}."


# Marking


class _Marking(NamedTuple):
    """One decision, with the move that the coach expects and the index, if any, that he marks it by."""

    advice: Advice
    expected: Action
    deciding_index: Index | None = None

    def mark(self, move: Action) -> MoveValue:
        topic = self._topic(move)
        drill = topic.hand if topic and topic.skill != INDICES else ""
        label = "split ~" if move is Action.SPLIT and self.advice.odds.estimate else str(move)
        return MoveValue(label, self.advice.cents(move), self._cost_cents(move), self._remark(move), drill, topic)

    @property
    def _true_count(self) -> int:
        return count_of(self.advice.view).true

    def _is_wrong_side_of_index(self, move: Action) -> bool:
        index = self.deciding_index
        return index is not None and {move, self.expected} == {index.below, index.above}

    def _is_a_tie(self, move: Action) -> bool:
        index = self.deciding_index
        return index is not None and self._is_wrong_side_of_index(move) and self._true_count in index.ties

    def _cost_cents(self, move: Action) -> int:
        """A move that is worth more than the expected one is no mistake, since a tip may have advised it.

        The wrong side of an index is one, save at a tie, because a counter at a real table has nothing else to go by.
        """
        if self._is_a_tie(move):
            return 0
        return max(self.advice.cost_cents(move, self.expected), int(self._is_wrong_side_of_index(move)))

    def _is_index_play(self, move: Action) -> bool:
        """Whether the record scores this move under index plays, rather than under its kind of hand."""
        if self.deciding_index is None or move is not self.expected:
            return self._is_wrong_side_of_index(move)
        return move is not self.advice.basic or -_NEAR_INDEX <= self._true_count - self.deciding_index.at < _NEAR_INDEX

    def _topic(self, move: Action) -> Topic | None:
        view = self.advice.view
        row = INSURANCE_ROW if view.phase is Phase.INSURANCE else row_of(view.rules, view.hand, view.legal)
        name = cell_name(row, VALUE[view.upcard.rank])
        if self._is_index_play(move):
            return Topic(INDICES, f"{name} (index)", hand_name(view), self._true_count)
        if move is self.advice.basic and self._cost_cents(move):
            return None  # the strategy drill would call this move right
        return Topic(kind_of(view), name, hand_name(view))

    def _remark(self, move: Action) -> str:
        if self._is_a_tie(move):
            return ""
        advice, expected = self.advice, self.expected
        cost, gain = advice.cost_cents(move, expected), advice.cost_cents(expected, move)
        if self.deciding_index and self._is_wrong_side_of_index(move):
            price = f" That cost {dollars(cost)}." if cost else ""
            count, at = signed_count(self._true_count), signed_count(self.deciding_index.at)
            return f"Coach: {expected}. The true count was {count}, the index {at}.{price}"
        if cost and move is advice.basic:
            return f"Coach: by the chart, but here {_GERUNDS[expected]} was worth {dollars(cost)} more."
        if cost:
            return f"Coach: {_GERUNDS[expected]} was worth {dollars(cost)} more than {_GERUNDS[move]}."
        return f"Coach: {expected} is usual, but here {_GERUNDS[move]} was worth {dollars(gain)} more." if gain else ""


def _marking_by(mark_by: str, advice: Advice) -> _Marking:
    if mark_by == "indices" and (by_index := _play_by_indices(advice.view)):
        return _Marking(advice, by_index.move, by_index.decided_by)
    return _Marking(advice, advice.odds.best if mark_by == "exact" else advice.basic)


def _play_by_indices(view: View) -> IndexPlay | None:
    """A counter's play; None at a table where counting means nothing."""
    if why_not_count(view.rules):
        return None
    cache.missing(index_tasks(view.rules))  # this loads those that are kept; the rest are worked out as they come up
    return index_play(view, count_of(view).true)
