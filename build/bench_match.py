"""Who wins matches at ``casino``, how lively and how fast they are, and how long the rivals think.

Run by itself, it measures some parts, or matches of another length: ``bench_match.py daily casual --hands 21``.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from itertools import pairwise
from random import Random
from statistics import mean
from typing import NamedTuple, TypeVar

from bench import Row, print_rows
from environment import ROOT

sys.path.insert(0, str(ROOT))  # so that it also runs by itself, from a bare clone

from blackjack.coach.strategy import chart_tasks
from blackjack.games.match import shark
from blackjack.games.match.bots import Cautious, MatchLab, Wild
from blackjack.games.match.lineups import CASUAL_RIVALS, DAILY_RIVALS, daily_table, with_drawn_rivals
from blackjack.games.match.review import GOOD, POOR, ReviewedBet
from blackjack.games.match.rules import CLOSING_HANDS, HANDS, Match, hands_left, with_limits
from blackjack.games.match.shark import Shark, best_bet, chances_in
from blackjack.lab.blackjack import Basic, ask_bet, decide
from blackjack.lab.game import Bot, rounds_by_bots
from blackjack.mode import Seat
from blackjack.rules import Action, Rules, nearest_bet
from blackjack.view import View
from blackjack.words import YOU

SEEDS = range(1_000_000, 1_002_000)
TRIAL_SEEDS = range(2_000_000, 2_008_000)
TRIAL_BETS = (25, 100, 200, 300, 500, 1_000)
LIVELINESS = "  early hands: lead changes, leaders, the last leader's share"
T = TypeVar("T")


class Plain(Basic):
    """Bets the least until three hands remain. Then it matches the nearest rival if ahead, or bets to pass them."""

    def bet(self, view: View) -> int:
        match = view.match
        assert match is not None
        if hands_left(match) > CLOSING_HANDS:
            return view.rules.min_bet
        chips, rival = max((chips, seat) for seat, chips in enumerate(match.banks_cents) if seat != view.seat)
        bet = match.bets[rival] or next((hand.bet_cents // 100 for hand in view.hands if hand.seat == rival), 0)
        behind = (chips - view.bank_cents) // 100
        return bet if behind < 0 else behind + bet + view.rules.min_bet


class Follower(Basic):
    """The shark's bets, with the chart's play."""

    def bet(self, view: View) -> int:
        return Shark().bet(view)


class Latecomer(Follower):
    """A follower who bets the least until the closing hands, and so shows what the early bets are worth."""

    def bet(self, view: View) -> int:
        assert view.match is not None
        return view.rules.min_bet if hands_left(view.match) > CLOSING_HANDS else super().bet(view)


PEOPLE = {"basic": Basic, "plain rule": Plain, "latecomer": Latecomer, "follower": Follower}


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
    leaders: list[int]  # the seat that led after each hand before the closing ones, unless the lead was shared


def play(bots: Sequence[Bot], seed: int, hands: int) -> Result:
    match = Match(with_limits(Rules()), len(bots), seed, hands=hands)
    list(rounds_by_bots(MatchLab(), match, dict(enumerate(bots))))
    early = match.trail[1 : hands - CLOSING_HANDS + 1]
    return Result(match.places(), [chips.index(max(chips)) for chips in early if chips.count(max(chips)) == 1])


def play_all(bots: Sequence[Bot], hands: int) -> list[Result]:
    return [play(bots, seed, hands) for seed in SEEDS]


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


def daily_rivals(hands: int) -> Iterator[Row]:
    seconds: list[float] = []
    shark = Timed(Shark(), seconds)
    yield "shark against three basic", shares(play_all([shark, Basic(), Basic(), Basic()], hands))[0], "none"
    for name, others in (("shark, plain rule, two basic", [Basic(), Basic()]), ("shark, plain rule", [])):
        yield name, ", ".join(shares(play_all([shark, Plain(), *others], hands))), "shark ahead"
    for name, person in (PEOPLE | {"shark": Shark}).items():
        matches = play_all([person(), Cautious(), Wild(), shark], hands)
        yield f"{name}, cautious, wild, shark", ", ".join(shares(matches)), "basic last, shark over 33%"
        yield LIVELINESS, liveliness(matches), "none"
    yield from thinking_time("shark's", seconds)


def casual_rivals(hands: int) -> Iterator[Row]:
    shark._solve.cache_clear()  # so that they are timed on the sums that the shark has already done
    shark._curve.cache_clear()
    seconds: list[float] = []
    rivals = {name: Timed(MatchLab.built_in[name](0), seconds) for name in CASUAL_RIVALS}
    for name, person in PEOPLE.items():
        matches = []
        for seed in SEEDS:
            _, *drawn = with_drawn_rivals([Seat(YOU, "")], seed)
            matches.append(play([person(), *(rivals[seat.bot] for seat in drawn)], seed, hands))
        yield f"{name} against drawn rivals", shares(matches)[0], "none"
        yield LIVELINESS, liveliness(matches), "none"
    for name, rival in rivals.items():
        matches = play_all([rival, Cautious(), Wild(), Shark()], hands)
        yield f"{name}, cautious, wild, shark", ", ".join(shares(matches)), "12%"
    yield from thinking_time("casual rivals'", seconds)


def estimates(hands: int) -> Iterator[Row]:
    """How well the shark's chances come true, against the daily's rivals."""
    matches = []
    for seed in SEEDS:
        person = Forecaster()
        won = play([person, Cautious(), Wild(), Shark()], seed, hands).places[0] == 1
        matches.append((person.forecasts, won))
    for hand in (1, hands - 4, hands - 2, hands):
        said, happened = zip(*((forecasts[hand], won) for forecasts, won in matches if hand in forecasts), strict=True)
        yield f"shark's estimate at hand {hand}, and the share won", f"{mean(said):.0%}, {mean(happened):.0%}", "none"


class Trial(NamedTuple):
    """One match, played on from the same point after some bet and after the shark's."""

    bet: ReviewedBet
    won: bool
    shark_won: bool


def let_bots_play(match: Match, bots: dict[int, Bot]) -> None:
    """Until it is the turn of a seat that has no bot, or the first seat is out."""
    for _ in rounds_by_bots(MatchLab(), match, bots):
        if 0 not in match.still_in:
            return


def trial(seed: int, hand: int, hands: int, rivals: Sequence[str]) -> Trial | None:
    """At one of the daily's tables. None if the person is out before that hand."""
    chance = Random(seed)
    match = Match(daily_table(f"2027-01-0{chance.randint(1, 8)}").rules, 4, seed, hands=hands)
    person = chance.choice([Basic, Plain, Follower])()
    bots = {seat: MatchLab.built_in[name](0) for seat, name in enumerate(rivals, 1)}
    while True:
        let_bots_play(match, bots)
        if match.turn != 0:
            return None
        if not match.betting:
            match.act(decide(person, match.view()))
        elif match.rounds + 1 < hand:
            match.bet(ask_bet(person, match.view()))
        else:
            break

    def wins_after(dollars: int) -> bool:
        rest = deepcopy(match)
        rest.bet(dollars)
        let_bots_play(rest, {0: Follower(), **bots})
        return rest.places()[0] == 1

    prospects = chances_in(match.view())
    own, sharks = nearest_bet(match.rules, chance.choice(TRIAL_BETS), prospects.chips), best_bet(prospects)
    return Trial(ReviewedBet(hand, 0, own, sharks, prospects, 0.0, marked=True), wins_after(own), wins_after(sharks))


def costs(name: str, trials: Sequence[Trial], target: str) -> Iterator[Row]:
    for verdict in (GOOD, POOR):
        these = [each for each in trials if each.bet.verdict == verdict]
        said, lost = mean(each.bet.cost for each in these), mean(each.shark_won - each.won for each in these)
        yield f"{name}: a {verdict} bet's cost, estimated and real", f"{said:.1%}, {lost:.1%} of {len(these):,}", target


def marks(hands: int) -> Iterator[Row]:
    """Whether the chances behind a tick or a cross come true, and what would happen if other bets were marked."""
    trials = [each for seed in TRIAL_SEEDS if (each := trial(seed, hands, hands, DAILY_RIVALS))]
    forecasts = [(each.bet.chances.of(each.bet.bet), each.won) for each in trials]
    forecasts += [(each.bet.chances.of(each.bet.sharks_bet), each.shark_won) for each in trials]
    for band in range(5):
        said, won = zip(*(pair for pair in forecasts if min(int(5 * pair[0]), 4) == band), strict=True)
        name = f"last bet, estimates of {20 * band}% to {20 * band + 20}%, and the share won"
        yield name, f"{mean(said):.1%}, {mean(won):.1%} of {len(won):,}", "within 5 points"
    yield from costs("last bet", trials, "within 5 points")
    for hand in (hands - 4, hands - 1):
        trials = [each for seed in TRIAL_SEEDS if (each := trial(seed, hand, hands, DAILY_RIVALS))]
        yield from costs(f"hand {hand}", trials, "none")
    lineups = {seed: [seat.bot for seat in with_drawn_rivals([Seat(YOU, "")], seed)[1:]] for seed in TRIAL_SEEDS}
    trials = [each for seed, rivals in lineups.items() if (each := trial(seed, hands, hands, rivals))]
    yield from costs("last casual bet", trials, "none")


def speed(hands: int) -> Iterator[Row]:
    begun = time.process_time()
    play_all([Basic() for _ in range(4)], hands)
    yield "matches a second, four basic", f"{len(SEEDS) / (time.process_time() - begun):,.0f}", "none"


PARTS = {"daily": daily_rivals, "casual": casual_rivals, "estimates": estimates, "marks": marks, "speed": speed}


def measure(parts: Sequence[str] = tuple(PARTS), hands: int = HANDS) -> Iterator[Row]:
    for column in chart_tasks(Rules()):
        column()
    for part in parts:
        yield from PARTS[part](hands)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--hands", type=int, default=HANDS)
    print_rows(measure(**vars(parser.parse_args())))
