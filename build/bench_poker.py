"""The poker coach, with nothing cached."""

from __future__ import annotations

import time
from collections.abc import Iterator
from statistics import median

from bench_coach import command

from blackjack import Deck
from blackjack.games.poker import rules


def cold(seed: int) -> float:
    rules._by_rank.clear()
    rules._by_flush.clear()
    begun = time.perf_counter()
    rules.hold_values(Deck(seed).deal(5))
    return 1000 * (time.perf_counter() - begun)


def measure() -> Iterator[tuple[str, str, str]]:
    yield "all 32 holds", f"{median(map(cold, range(11))):.0f} ms", "100 ms"
    seconds, megabytes = command("edge", "--game", "poker")
    yield "blackjack edge --game poker", f"{seconds:.1f} s, {megabytes:.0f} MB", "120 s"
