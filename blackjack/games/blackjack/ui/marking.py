"""How the coach marks a move at the table: by the chart, the indices or the exact odds."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.coach.advice import Advice
from blackjack.coach.count import count_of, why_not_count
from blackjack.coach.drills import INDICES, hand_name
from blackjack.coach.indices import INSURANCE_ROW, Index, IndexPlay, cell_name, index_play
from blackjack.coach.skills import Topic
from blackjack.coach.strategy import kind_of, row_of
from blackjack.money import dollars
from blackjack.rules import VALUE, Action
from blackjack.ui.coaching import MoveValue
from blackjack.view import Phase, View
from blackjack.words.table import signed_count

GERUNDS = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_NEAR_INDEX = 2  # within this many counts of an index, following the chart is an index play too


class Marking(NamedTuple):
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
            return f"Coach: by the chart, but here {GERUNDS[expected]} was worth {dollars(cost)} more."
        if cost:
            return f"Coach: {GERUNDS[expected]} was worth {dollars(cost)} more than {GERUNDS[move]}."
        return f"Coach: {expected} is usual, but here {GERUNDS[move]} was worth {dollars(gain)} more." if gain else ""


def play_by_indices(view: View) -> IndexPlay | None:
    """None at a table where counting means nothing."""
    return None if why_not_count(view.rules) else index_play(view, count_of(view).true)


def marking_by(mark_by: str, advice: Advice) -> Marking:
    if mark_by == "indices" and (by_index := play_by_indices(advice.view)):
        return Marking(advice, by_index.move, by_index.decided_by)
    return Marking(advice, advice.odds.best if mark_by == "exact" else advice.basic)
