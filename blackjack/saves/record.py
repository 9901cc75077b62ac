"""The lifetime record of the people at this keyboard. It stays the same size however much they play."""

import time
from dataclasses import dataclass, field

from blackjack.coach.skills import Leak, Score, Topic, add_to_leaks
from blackjack.codec import SignedInt
from blackjack.game import SeatResult

MOST_POINTS = 128
FASTEST_KEPT = 5
MISTAKES_KEPT = 100


@dataclass(repr=False, eq=False)
class BankHistory:
    """One person's bank through a sitting: a point every ``stride`` hands, thinned by half whenever it fills."""

    name: str = ""
    hands: int = 0
    stride: int = 1
    points_cents: list[int] = field(default_factory=list)  # the last is always the latest bank

    def add(self, bank_cents: int) -> None:
        if self.hands % max(self.stride, 1):
            del self.points_cents[-1:]
        elif len(self.points_cents) > MOST_POINTS:
            del self.points_cents[1::2]
            self.stride *= 2
        self.points_cents.append(bank_cents)
        self.hands += 1


@dataclass(repr=False, eq=False)
class WonSitting:
    """A sitting that reached the goal."""

    hands: int
    loans: int
    date: str
    name: str


@dataclass(repr=False, eq=False)
class Record:
    """Counts and bests, over every game and sitting."""

    hands: int = 0
    wins: int = 0
    pushes: int = 0
    biggest_win_cents: int = 0
    peak_bank_cents: int = 0
    loans: int = 0
    sittings_won: int = 0
    net_cents: SignedInt = 0
    choices: int = 0
    best_choices: int = 0
    given_up_cents: int = 0  # by the choices that were not the best
    mistakes: dict[str, int] = field(default_factory=dict)  # how often each of the latest hands was misplayed
    leaks: dict[str, Leak] = field(default_factory=dict)  # by the name of the decision
    skills: dict[str, Score] = field(default_factory=dict)
    fastest: list[WonSitting] = field(default_factory=list)
    trace: BankHistory = field(default_factory=BankHistory)
    games: dict[str, dict[str, int]] = field(default_factory=dict)  # each game's own page of counts

    def add_round(self, game: str, result: SeatResult, bank_cents: int) -> None:
        """Count one person's round, which left them with this bank."""
        net = result.net_cents
        self.hands += len(result.hands)
        self.wins += len([hand for hand in result.hands if hand > 0])
        self.pushes += result.hands.count(0)
        self.net_cents += net
        self.biggest_win_cents = max(self.biggest_win_cents, net)
        self.peak_bank_cents = max(self.peak_bank_cents, bank_cents, bank_cents - net)
        page = self.games.setdefault(game, {})
        for name, count in result.counts.items():
            page[name] = page.get(name, 0) + count

    def add_choice(self, cost_cents: int, hand: str) -> None:
        """``hand`` names the hand for the drills, if they could teach it."""
        self.choices += 1
        self.best_choices += not cost_cents
        self.given_up_cents += cost_cents
        if cost_cents and hand:
            self.mistakes[hand] = self.mistakes.pop(hand, 0) + 1
            self.mistakes = dict(list(self.mistakes.items())[-MISTAKES_KEPT:])

    def add_topic(self, topic: Topic, cost_cents: int) -> None:
        """Count a choice towards its skill, and its cost towards its leak."""
        self.add_answer(topic.skill, not cost_cents)
        add_to_leaks(self.leaks, topic, cost_cents)

    def add_answer(self, skill: str, right: bool) -> None:
        self.skills.setdefault(skill, Score()).add(right)

    def add_win(self, name: str, hands: int, loans: int) -> None:
        self.sittings_won += 1
        wins = [*self.fastest, WonSitting(hands, loans, today(), name)]
        self.fastest = sorted(wins, key=lambda won: (won.hands, won.loans, won.date, won.name))[:FASTEST_KEPT]


def today() -> str:
    """On the player's own calendar."""
    return time.strftime("%Y-%m-%d")
