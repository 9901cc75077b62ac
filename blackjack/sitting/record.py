"""The lifetime record of the people at this keyboard. It stays the same size however much they play."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.games.blackjack.engine.hand import Hand, Outcome
from blackjack.games.poker.engine.machine import PokerView
from blackjack.games.poker.engine.ranking import PAYS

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
    naturals: int = 0
    charlies: int = 0
    poker_hands: int = 0  # these are among the hands, wins and pushes too
    best_poker_hand: str = ""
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

    def add_hands(self, hands: Iterable[Hand]) -> None:
        for hand in hands:
            self._add_hand(hand.net_cents)
            self.naturals += hand.natural
            self.charlies += hand.outcome is Outcome.CHARLIE

    def add_poker(self, view: PokerView) -> None:
        self._add_hand(view.net_cents)
        self.poker_hands += 1
        self.best_poker_hand = max(self.best_poker_hand, view.outcome or "", key=lambda name: PAYS.get(name, 0))

    def _add_hand(self, net_cents: int) -> None:
        self.hands += 1
        self.wins += net_cents > 0
        self.pushes += net_cents == 0

    def add_money(self, bank_cents: int, net_cents: int) -> None:
        self.net_cents += net_cents
        self.biggest_win_cents = max(self.biggest_win_cents, net_cents)
        self.peak_bank_cents = max(self.peak_bank_cents, bank_cents, bank_cents - net_cents)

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
