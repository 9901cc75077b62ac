"""The simulator beside PyPI's blackjack21, both playing the coach's chart at a six-deck table."""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Iterator
from statistics import median

import blackjack21
from bench_coach import command

from blackjack import Rules, simulate
from blackjack.coach.strategy import UPCARDS, Row, column

ROUNDS = 100_000
LONG_RUN = 500_000


def peer(rounds: int) -> float:
    """Play blackjack21 by the chart, through plain dictionaries, and return the mean result."""
    chart = {
        (11 if up == 1 else up, *row[:2]): code for up in UPCARDS for row, code in column(Rules(), up).codes().items()
    }
    deck = blackjack21.Deck(blackjack21.DEFAULT_SUITS, count=6)
    table = blackjack21.Table([("Bot", 100)], deck, on_round_reset=blackjack21.shoe_reset_hook(deck, 0.75))
    kinds, results = blackjack21.Action, blackjack21.GameResult
    moves = {
        "H": (kinds.HIT, table.hit),
        "S": (kinds.STAND, table.stand),
        "D": (kinds.DOUBLE, table.double_down),
        "P": (kinds.SPLIT, table.split),
        "R": (kinds.SURRENDER, table.surrender),
    }
    plans = {case: [moves[letter] for letter in code.upper()] for case, code in chart.items()}
    pays = {
        results.BLACKJACK: 1.5,
        results.PLAYER_WIN: 1,
        results.DEALER_BUST: 1,
        results.PUSH: 0,
        results.SURRENDER: -0.5,
    }
    net = 0.0
    for _ in range(rounds):
        table.start_game()
        upcard = table.dealer_visible_hand[0].value
        while table.state is blackjack21.GameState.PLAYERS_TURN:
            hand, legal = table.current_hand, table.available_actions()
            if kinds.SPLIT in legal:
                row = Row("pair", hand[0].value % 11 or 1)
            else:
                total = hand.total
                row = Row("soft" if total != sum(card.value % 11 or 1 for card in hand) else "hard", total)
            for kind, move in plans[upcard, row.kind, row.total]:
                if kind in legal:
                    move()
                    break
        net += sum(hand.bet * pays.get(hand.result, -1) for hand in table.players[0].hands)
    return net / rounds / 100


def measure() -> Iterator[tuple[str, str, str]]:
    simulate(["basic"], 1000)  # the chart is worked out once, for both, before the clock starts
    players = {
        "blackjack21": lambda seed: peer(ROUNDS),
        "raw": lambda seed: simulate(["basic"], ROUNDS, seed=seed, raw=True),
        "corrected": lambda seed: simulate(["basic"], ROUNDS, seed=seed),
    }
    rates: dict[str, list[float]] = {name: [] for name in players}
    for seed in range(5):
        for name, play in players.items():
            begun = time.process_time()
            play(seed)
            rates[name].append(ROUNDS / (time.process_time() - begun))
    theirs, raw, corrected = map(median, rates.values())
    yield "blackjack21, one core", f"{theirs:,.0f} rounds/s", ""
    yield "simulate --raw, one core", f"{raw:,.0f} rounds/s, {raw / theirs:.1f} times", "3 times"
    yield "corrected for luck, one core", f"{corrected:,.0f} rounds/s, {corrected / theirs:.1f} times", "2.5 times"

    def run(rounds: int, jobs: int) -> tuple[float, float]:
        return command("simulate", "--rounds", str(rounds), "--jobs", str(jobs), "--seed", "1")

    small = run(LONG_RUN // 10, 1)[1]
    runs = [(run(LONG_RUN, 1), run(LONG_RUN, 2)) for _ in range(3)]
    (one, large), (two, _) = (sorted(side)[1] for side in zip(*runs, strict=True))
    yield f"the command, {LONG_RUN:,} rounds, one core", f"{LONG_RUN / one:,.0f} rounds/s", ""
    yield "the same on two cores", f"{LONG_RUN / two:,.0f} rounds/s, {one / two:.2f} times", "near 2"
    yield "memory at a tenth of the rounds, and at all", f"{small:.0f} MB, {large:.0f} MB", "flat"
    for option in (("--history", os.devnull), ("--trip", "1000")):
        sizes = (2 * LONG_RUN, 4 * LONG_RUN)  # a batch has its full size from a million rounds
        peaks = [command("simulate", "--raw", "--rounds", str(size), "--jobs", "2", *option)[1] for size in sizes]
        yield (
            f"memory with {option[0]}, at {sizes[0]:,} rounds and at twice that",
            "{:.0f} MB, {:.0f} MB".format(*peaks),
            "flat",
        )
    for flags in (("--jobs", "2"), ("--jobs", "1"), ("--learn",)) if shutil.which("node") else ():
        seconds, _ = command("simulate", "--bot", "exec:node blackjack/examples/bot.js", *flags, "--seed", "1")
        yield f"the command, a bot in JavaScript, {' '.join(flags)}", f"{ROUNDS / seconds:,.0f} rounds/s", "2,000"
    for points in (0.05, 0.02):
        seconds, _ = command("simulate", "--within", str(points), "--jobs", "1", "--seed", "1")
        yield f"the command, basic to within {points} points, one core", f"{seconds:.1f} s", ""
    for bot in simulate(["basic", "counter", "dealer", "random"], 300_000, seed=1).bots:
        yield f"fewer rounds for the same error, {bot.name}", f"{(bot.stderr / bot.expected_stderr) ** 2:.0f} times", ""
