"""How the coach marks a move at the table: by the chart, the indices or the exact odds."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.core.skills import Topic
from blackjack.games.blackjack.coach.advice import Advice
from blackjack.games.blackjack.coach.basic_strategy import row_of
from blackjack.games.blackjack.coach.count import count_of, why_not_count
from blackjack.games.blackjack.coach.drills import hand_name
from blackjack.games.blackjack.coach.hand_kinds import kind_of
from blackjack.games.blackjack.coach.progress import INDICES
from blackjack.games.blackjack.counting.index_text import cell_name
from blackjack.games.blackjack.counting.indices import INSURANCE, Index, IndexPlay, index_play
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.games.blackjack.table_text import signed_count
from blackjack.money import dollars
from blackjack.ui.coaching import MoveValue

GERUNDS = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_NEAR = 2  # counts on each side of an index, within which even the chart's move shows that the index is known


class Marking(NamedTuple):
    """One decision, with the move that the coach expects and any index that he holds the player to."""

    advice: Advice
    expected: Action
    held_to: Index | None = None

    def of(self, move: Action) -> MoveValue:
        topic = self._topic(move)
        drill = topic.hand if topic and topic.skill != INDICES else ""
        label = "split ~" if move is Action.SPLIT and self.advice.odds.estimate else str(move)
        return MoveValue(label, self.advice.cents(move), self._cost_cents(move), self._remark(move), drill, topic)

    @property
    def _true_count(self) -> int:
        return count_of(self.advice.view).true

    def _is_wrong_side_of_index(self, move: Action) -> bool:
        return self.held_to is not None and {move, self.expected} == {self.held_to.below, self.held_to.above}

    def _cost_cents(self, move: Action) -> int:
        """A move that is worth more than the expected one is no mistake, since a tip may have advised it.

        The wrong side of an index always is one, because a counter at a real table has nothing else to go by.
        """
        return max(self.advice.cost_cents(move, self.expected), int(self._is_wrong_side_of_index(move)))

    def _tests_index(self, move: Action) -> bool:
        if self.held_to is None or move is not self.expected:
            return self._is_wrong_side_of_index(move)
        return move is not self.advice.basic or -_NEAR <= self._true_count - self.held_to.at < _NEAR

    def _topic(self, move: Action) -> Topic | None:
        view = self.advice.view
        row = INSURANCE if view.phase is Phase.INSURANCE else row_of(view.rules, view.hand, view.legal)
        name = cell_name(row, VALUE[view.upcard.rank])
        if self._tests_index(move):
            return Topic(INDICES, f"{name} (index)", hand_name(view), self._true_count)
        if move is self.advice.basic and self._cost_cents(move):
            return None  # the strategy drill would call this move right
        return Topic(kind_of(view), name, hand_name(view))

    def _remark(self, move: Action) -> str:
        advice, expected = self.advice, self.expected
        cost, gain = advice.cost_cents(move, expected), advice.cost_cents(expected, move)
        if self.held_to and self._is_wrong_side_of_index(move):
            price = f" That cost {dollars(cost)}." if cost else ""
            count, index = signed_count(self._true_count), signed_count(self.held_to.at)
            return f"Coach: {expected}. The true count was {count}, the index {index}.{price}"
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
