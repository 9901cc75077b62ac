"""How a player is doing at each thing that a coach can teach, and which mistakes cost the most."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack.codec import SignedInt

# The skills of a counter. The others are the kinds of hand.
RUNNING_COUNT, TRUE_COUNT, COUNT_AT_TABLE, INDICES = "count", "true", "table count", "indices"
BETS = "bets"

RECENT_ANSWERS = 20
LEAKS_KEPT = 40
_RIGHT_TO_MEND = 5  # a leak is dropped once its decision has been made rightly so many times running


class Topic(NamedTuple):
    """What a decision at the table was a test of."""

    skill: str
    name: str  # of the decision, such as "hard 16 v 10"
    hand: str  # the cards, as the drills name them
    true_count: int = 0  # if the decision turned on it


@dataclass(repr=False, eq=False)
class Score:
    """The answers in one skill."""

    asked: int = 0
    right: int = 0
    recent: str = ""  # 1 for each of the latest that was right, and 0 for each that was wrong

    def add(self, right: bool) -> None:
        self.asked += 1
        self.right += right
        self.recent = (self.recent + str(int(right)))[-RECENT_ANSWERS:]


@dataclass(repr=False, eq=False)
class Leak:
    """One decision that a player gets wrong."""

    skill: str = ""
    hand: str = ""  # the latest that was misplayed
    true_count: SignedInt = 0
    cents: int = 0
    times: int = 0
    right_since: int = 0


def add_to_leaks(leaks: dict[str, Leak], topic: Topic, cost_cents: int) -> None:
    leak = leaks.pop(topic.name, None) or Leak()
    if cost_cents:
        leak = Leak(topic.skill, topic.hand, topic.true_count, leak.cents + cost_cents, leak.times + 1)
    else:
        leak.right_since += 1
    if leak.times and leak.right_since < _RIGHT_TO_MEND:
        if len(leaks) >= LEAKS_KEPT:
            del leaks[min(leaks, key=lambda name: leaks[name].cents)]
        leaks[topic.name] = leak


def dearest(leaks: dict[str, Leak]) -> dict[str, Leak]:
    """The five that have cost the most, in that order."""
    return dict(sorted(leaks.items(), key=lambda item: -item[1].cents)[:5])
