"""Hold'em beside PokerKit and Kuhn poker beside OpenSpiel, all with random moves; and hold'em's bots."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from random import Random
from statistics import median

from environment import ROOT

from blackjack import simulate
from blackjack.games.holdem.bots import Sharp, chance_to_win

KUHN = f"{ROOT / 'blackjack/examples/kuhn.py'}:Kuhn"
DEALS = 1_500


def ours(game: str, hands: int) -> None:
    """The whole simulator, with its checks and a view for each move. A deal is two hands."""
    simulate(["random", "random"], hands // 2, game=game, seed=1)


def pokerkit(hands: int) -> None:
    from pokerkit import Automation, FixedLimitTexasHoldem

    table, chance = FixedLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, 4), Random(1)
    for _ in range(hands):
        state = table(1000, 2)
        while state.status:
            moves = [state.check_or_call, *[state.fold] * bool(state.checking_or_calling_amount)]
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)
            chance.choice(moves)()


def open_spiel(hands: int) -> None:
    """Each move fetches the mover's information, as a bot would."""
    from open_spiel.python.games.kuhn_poker import KuhnPokerGame

    game, chance = KuhnPokerGame(), Random(1)
    for _ in range(hands):
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.information_state_string()
            state.apply_action(chance.choice(state.legal_actions()))
        state.returns()


def side_by_side(game: str, theirs: Callable[[int], None], hands: int) -> tuple[float, float]:
    """Hands a second of CPU time, ours and theirs: the median of five turns each."""

    def rate(play: Callable[[], None]) -> float:
        begun = time.process_time()
        play()
        return hands / (time.process_time() - begun)

    turns = [(rate(lambda: ours(game, hands)), rate(lambda: theirs(hands))) for _ in range(5)]
    return median(mine for mine, _ in turns), median(other for _, other in turns)


class TimedSharp(Sharp):
    """The sharp, with nothing remembered from its last answer."""

    def __init__(self) -> None:
        super().__init__(1)
        self.seconds: list[float] = []

    def play(self, view):
        chance_to_win.cache_clear()
        begun = time.perf_counter()
        move = super().play(view)
        self.seconds.append(time.perf_counter() - begun)
        return move


def measure() -> Iterator[tuple[str, str, str]]:
    peers = [("holdem", "pokerkit", pokerkit, 2_000, "5 times"), (KUHN, "pyspiel", open_spiel, 20_000, "")]
    for game, package, theirs, hands, target in peers:
        name = f"random hands of {game.rpartition(':')[2]} a second, and {theirs.__name__}'s"
        if find_spec(package):
            mine, other = side_by_side(game, theirs, hands)
            yield name, f"{mine:,.0f} and {other:,.0f}: {mine / other:.1f} times", target
        else:
            yield name, f"{package} is not installed", target
    simulate([timed := TimedSharp(), "random"], 300, game="holdem", seed=1)
    figure = f"{1000 * median(timed.seconds):.1f} ms, {1000 * max(timed.seconds):.1f} ms"
    yield "an answer of the sharp: median, slowest", figure, "50 ms"
    for rival in ("random", "caller", "loose", "rock"):
        sharp = simulate(["sharp", rival], DEALS, game="holdem", seed=1).bots[0]
        figure = f"{sharp.mean:+.2f}, give or take {sharp.interval[1] - sharp.mean:.2f}"
        yield f"sharp against {rival}, a hand, in {DEALS:,} deals", figure, "beyond the margin"
