"""Who wins matches at ``casino``, how lively and how fast they are, and how long the rivals think."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple, TypeVar

from bench import Row

from blackjack.core.names import YOU
from blackjack.core.player import Seat
from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.bots.shared_chart import chart_work
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View
from blackjack.lab.bots import Bot
from blackjack.modes.match.bots import chances
from blackjack.modes.match.bots.bet_chances import chances_in
from blackjack.modes.match.bots.contest import played_match
from blackjack.modes.match.bots.lab import MatchLab
from blackjack.modes.match.bots.rivals import Cautious, Wild
from blackjack.modes.match.bots.shark import Shark, best_bet
from blackjack.modes.match.lineup import CASUAL_RIVALS, with_drawn_rivals

SEEDS = range(1_000_000, 1_001_000)
EARLY_HANDS = 15
LIVELINESS = "  to hand 15: lead changes, leaders, the last leader's share"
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


class Forecaster(Basic):
    """A follower who notes, by the hand's number, the chance of winning that the shark gives each of its bets."""

    def __init__(self) -> None:
        super().__init__()
        self.forecasts: dict[int, float] = {}

    def bet(self, view: View) -> int:
        prospects = chances_in(view)
        bet = best_bet(prospects)
        self.forecasts[prospects.match.hand] = prospects.of(bet)
        return bet


class Timed:
    """A bot that adds the time of each of its decisions to ``seconds``."""

    def __init__(self, bot: Shark, seconds: list[float]) -> None:
        self._bot, self._seconds = bot, seconds

    def bet(self, view: View) -> int:
        return self._timed(self._bot.bet, view)

    def play(self, view: View) -> Action:
        Basic.play(self._bot, view)  # working out the chart is not the bot's time
        return self._timed(self._bot.play, view)

    def _timed(self, decide: Callable[[View], T], view: View) -> T:
        begun = time.process_time()
        answer = decide(view)
        self._seconds.append(time.process_time() - begun)
        return answer


class Result(NamedTuple):
    places: list[int]  # by seat
    leaders: list[int]  # the seat that led after each of the early hands, but for those where the lead was shared


def play(bots: Sequence[Bot], seed: int) -> Result:
    match = played_match(bots, Rules(), seed)
    early = match.trail[1 : EARLY_HANDS + 1]
    return Result(match.places(), [chips.index(max(chips)) for chips in early if chips.count(max(chips)) == 1])


def play_all(bots: Sequence[Bot]) -> list[Result]:
    return [play(bots, seed) for seed in SEEDS]


def shares(matches: Sequence[Result]) -> list[str]:
    by_seat = zip(*(match.places for match in matches), strict=True)
    return [f"{places.count(1) / len(matches):.1%}" for places in by_seat]


def liveliness(matches: Sequence[Result]) -> str:
    """In the early hands: how often the lead changes, how many players hold it, and how often the last of them wins."""
    changes = mean(sum(one != other for one, other in pairwise(match.leaders)) for match in matches)
    holders = mean(len(set(match.leaders)) for match in matches)
    wins = mean(match.places[match.leaders[-1]] == 1 for match in matches if match.leaders)
    return f"{changes:.1f}, {holders:.1f}, {wins:.1%}"


def thinking_time(whose: str, seconds: Sequence[float]) -> Iterator[Row]:
    yield f"{whose} mean thinking time", f"{1000 * mean(seconds):.2f} ms", "1 ms"
    yield f"{whose} worst thinking time", f"{1000 * max(seconds):.0f} ms", "50 ms"


def practice_rivals() -> Iterator[Row]:
    seconds: list[float] = []
    shark = Timed(Shark(), seconds)
    yield "shark against three basic", shares(play_all([shark, Basic(), Basic(), Basic()]))[0], "70%"
    for name, others in (("shark, plain rule, two basic", [Basic(), Basic()]), ("shark, plain rule", [])):
        yield name, ", ".join(shares(play_all([shark, Plain(), *others]))), "shark ahead"
    yield "shark, cautious, wild, shark", ", ".join(shares(play_all([Shark(), Cautious(), Wild(), shark]))), "33.3%"
    for name, person, target in (
        ("basic", Basic, "10%"),
        ("plain rule", Plain, "none"),
        ("follower", Follower, "33.3%"),
    ):
        matches = play_all([person(), Cautious(), Wild(), shark])
        yield f"{name}, cautious, wild, shark", ", ".join(shares(matches)), target
        yield LIVELINESS, liveliness(matches), "none"
    yield from thinking_time("shark's", seconds)


def casual_rivals() -> Iterator[Row]:
    chances._solve.cache_clear()  # so that they are timed on the sums that the shark has already done
    chances._curve.cache_clear()
    seconds: list[float] = []
    rivals = {name: Timed(MatchLab.built_in[name](0), seconds) for name in CASUAL_RIVALS}
    for name, person in (("basic", Basic), ("plain rule", Plain), ("follower", Follower)):
        matches = []
        for seed in SEEDS:
            _, *drawn = with_drawn_rivals([Seat(YOU, "")], seed)
            matches.append(play([person(), *(rivals[seat.bot] for seat in drawn)], seed))
        yield f"{name} against drawn rivals", shares(matches)[0], "none"
        yield LIVELINESS, liveliness(matches), "more changes than above"
    for name, rival in rivals.items():
        yield f"{name}, cautious, wild, shark", ", ".join(shares(play_all([rival, Cautious(), Wild(), Shark()]))), "12%"
    yield from thinking_time("casual rivals'", seconds)


def estimates() -> Iterator[Row]:
    """How well the chances that a result shows come true, against the daily's rivals."""
    matches = []
    for seed in SEEDS:
        person = Forecaster()
        won = play([person, Cautious(), Wild(), Shark()], seed).places[0] == 1
        matches.append((person.forecasts, won))
    for hand in (1, 10, 17, 19, 21):
        said, happened = zip(*((forecasts[hand], won) for forecasts, won in matches if hand in forecasts), strict=True)
        yield f"shark's estimate at hand {hand}, and the share won", f"{mean(said):.0%}, {mean(happened):.0%}", "none"


def measure() -> Iterator[Row]:
    for column in chart_work(Rules()):
        column()
    yield from practice_rivals()
    yield from casual_rivals()
    yield from estimates()
    begun = time.process_time()
    play_all([Basic() for _ in range(4)])
    yield "matches a second, four basic", f"{len(SEEDS) / (time.process_time() - begun):,.0f}", "none"
