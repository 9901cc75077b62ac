"""The lifetime record of the people at this keyboard. It stays the same size however much they play."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack.core.game import Share

MOST_POINTS = 128
FASTEST_KEPT = 5
MISTAKES_KEPT = 100


@dataclass
class Trace:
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


@dataclass(order=True)
class Run:
    """A sitting that was won."""

    hands: int
    loans: int
    date: str
    name: str


@dataclass
class Record:
    hands: int = 0
    wins: int = 0
    pushes: int = 0
    biggest_win_cents: int = 0
    peak_bank_cents: int = 0
    loans: int = 0
    sittings_won: int = 0
    net_cents: int = 0
    choices: int = 0
    best_choices: int = 0
    given_up_cents: int = 0  # by the choices that were not the best
    mistakes: dict[str, int] = field(default_factory=dict)  # how often each of the latest hands was misplayed
    fastest: list[Run] = field(default_factory=list)
    trace: Trace = field(default_factory=Trace)
    games: dict[str, dict[str, int]] = field(default_factory=dict)  # each game's own page of counts

    def add_share(self, game: str, share: Share, bank_cents: int) -> None:
        """A person's part in a round, which left them with this bank."""
        net = share.net_cents
        self.hands += len(share.hands)
        self.wins += len([hand for hand in share.hands if hand > 0])
        self.pushes += share.hands.count(0)
        self.net_cents += net
        self.biggest_win_cents = max(self.biggest_win_cents, net)
        self.peak_bank_cents = max(self.peak_bank_cents, bank_cents, bank_cents - net)
        self.add_counts(game, share.counts)

    def add_counts(self, game: str, counts: Mapping[str, int]) -> None:
        page = self.games.setdefault(game, {})
        for name, count in counts.items():
            page[name] = page.get(name, 0) + count

    def add_choice(self, cost_cents: int, hand: str) -> None:
        """``hand`` names the hand for the drills, if they could teach it."""
        self.choices += 1
        self.best_choices += not cost_cents
        self.given_up_cents += cost_cents
        if cost_cents and hand:
            self.mistakes[hand] = self.mistakes.pop(hand, 0) + 1
            self.mistakes = dict(list(self.mistakes.items())[-MISTAKES_KEPT:])

    def add_win(self, name: str, hands: int, loans: int) -> None:
        self.sittings_won += 1
        self.fastest = sorted([*self.fastest, Run(hands, loans, time.strftime("%Y-%m-%d"), name)])[:FASTEST_KEPT]
