"""Who wins matches at ``casino``, how fast they run, and how long the shark thinks."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.bots.shared_chart import chart_work
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View
from blackjack.modes.match.bots.contest import contest
from blackjack.modes.match.bots.rivals import Cautious, Wild
from blackjack.modes.match.bots.shark import Shark

SEEDS = range(1_000_000, 1_001_000)
T = TypeVar("T")


class Plain(Basic):
    """Bets the least until eight hands remain. Then it matches the nearest rival if ahead, or bets to pass them."""

    def bet(self, view: View) -> int:
        match = view.match
        assert match is not None
        if match.hands - match.hand >= 8:
            return view.rules.min_bet
        chips, rival = max((chips, seat) for seat, chips in enumerate(match.banks_cents) if seat != view.seat)
        bet = match.bets[rival] or next((hand.bet_cents // 100 for hand in view.hands if hand.seat == rival), 0)
        behind = (chips - view.bank_cents) // 100
        return bet if behind < 0 else behind + bet + view.rules.min_bet


class Follower(Basic):
    """The shark's bets, with the chart's play."""

    def bet(self, view: View) -> int:
        return Shark().bet(view)


class TimedShark(Shark):
    def __init__(self) -> None:
        super().__init__()
        self.seconds: list[float] = []

    def bet(self, view: View) -> int:
        return self._timed(super().bet, view)

    def play(self, view: View) -> Action:
        Basic.play(self, view)  # working out the chart is not the shark's time
        return self._timed(super().play, view)

    def _timed(self, decide: Callable[[View], T], view: View) -> T:
        begun = time.process_time()
        answer = decide(view)
        self.seconds.append(time.process_time() - begun)
        return answer


def shares(bots: Sequence[Basic]) -> list[str]:
    places = [contest(bots, Rules(), seed) for seed in SEEDS]
    return [f"{seat.count(1) / len(SEEDS):.1%}" for seat in zip(*places, strict=True)]


def measure() -> Iterator[tuple[str, str, str]]:
    for column in chart_work(Rules()):
        column()
    shark = TimedShark()
    yield "shark against three basic", shares([shark, Basic(), Basic(), Basic()])[0], "70%"
    yield "shark, plain rule, two basic", ", ".join(shares([shark, Plain(), Basic(), Basic()])), "shark ahead"
    yield "shark, plain rule", ", ".join(shares([shark, Plain()])), "shark ahead"
    for name, person, target in (("basic", Basic, "10%"), ("shark", Shark, "33.3%"), ("follower", Follower, "33.3%")):
        yield f"{name}, cautious, wild, shark", ", ".join(shares([person(), Cautious(), Wild(), shark])), target
    yield "shark's mean thinking time", f"{1000 * sum(shark.seconds) / len(shark.seconds):.2f} ms", "1 ms"
    yield "shark's worst thinking time", f"{1000 * max(shark.seconds):.0f} ms", "50 ms"
    begun = time.process_time()
    shares([Basic() for _ in range(4)])
    yield "matches a second, four basic", f"{len(SEEDS) / (time.process_time() - begun):,.0f}", "none"
