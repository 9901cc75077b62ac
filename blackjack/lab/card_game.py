"""A one-class card game in the lab: how it is found, how its bots are asked, and the contest of so many deals."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from blackjack.card_game import (
    DEAL,
    DEALS_IN_A_SEED,
    CardGame,
    CardRules,
    SeatView,
    as_json,
    as_plain_text,
    check_class,
    instructions_of,
    move_refusal,
    name_of_game,
)
from blackjack.draw.canvas import Ink, Line
from blackjack.errors import GameError, IllegalMove, UsageError, users_traceback
from blackjack.lab.game import AnyMove, Bot, Finish, GameContest, Keywords, LabGame, Spec, Terms, add_rounds
from blackjack.lab.loader import NotFound, anchored, find_class, noting_folder
from blackjack.words import plural

if TYPE_CHECKING:
    from blackjack.lab.stats import Comparison, Tally

RANDOM = "random"
_POINTS = 10**12  # in a payoff of 1; the tally adds up whole numbers, so that no rounding can pass for a gap


class NoSuchGame(UsageError, ValueError):
    """A spec that leads to no class. It is a bad argument, whether to the command or to a public function."""


@cache
def _load_rules(spec: str) -> type[CardRules]:
    try:
        with noting_folder(), redirect_stdout(sys.stderr):
            found = find_class(spec, "give FILE.py:Class")
        if not isinstance(found, type):
            raise NotFound("that is not a class")
    except NotFound as reason:
        raise NoSuchGame(f"no game {spec!r}: {reason}") from None
    except (Exception, SystemExit) as error:
        raise GameError(f"the game {spec} could not be loaded", users_traceback(error)) from None
    return found


class CardLab(LabGame[SeatView]):
    """The game of an author's class, which is given itself or as ``FILE.py:Class``.

    Raises NoSuchGame if there is no such class, and GameError if it has a mistake.
    """

    built_in: Mapping[str, Callable[[int], Bot]] = {RANDOM: AnyMove}
    default_bots: tuple[str, ...] = (RANDOM,)
    default_rounds = 10_000
    flag_groups = (add_rounds,)
    unasked_moves: Mapping[str, str] = {DEAL: DEAL}

    def __init__(self, source: str | type[CardRules]) -> None:
        self._source = anchored(source) if isinstance(source, str) else source  # a worker may not know the class yet
        check_class(self.rules)
        self.name = name_of_game(self.rules)

    @property
    def spec(self) -> str:
        return self._source if isinstance(self._source, str) else self.name

    @property
    def rules(self) -> type[CardRules]:
        return _load_rules(self._source) if isinstance(self._source, str) else self._source

    def with_spare_seats(self, bots: Sequence[Spec]) -> tuple[Spec, ...]:
        return (*bots, *[RANDOM] * (self.rules.seats - len(bots)))

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> Deals:
        try:
            return self._deals(flags.rounds or self.default_rounds, bots)
        except ValueError as error:
            raise UsageError(f"--bot: {error}") from None

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> Deals:
        if keywords.rules is not None:
            raise ValueError(f"rules is not for {self.name}")
        return self._deals(keywords.size, bots)

    def _deals(self, size: int, bots: Sequence[Spec]) -> Deals:
        if len(bots) > self.rules.seats > 1:
            raise ValueError(f"{self.name} has only {self.rules.seats} seats")
        return Deals(self, size)

    def as_text(self, view: SeatView, move: object) -> str:
        if reason := move_refusal(view.legal, move):
            raise IllegalMove(self.blame(view, move, reason))
        return as_plain_text(move)

    def passive_move(self, view: SeatView) -> str:
        return str(view.legal[0])

    def describe(self, method: str, view: SeatView) -> str:
        return self.view_json(view)

    def view_json(self, view: SeatView) -> str:
        return json.dumps(as_json(vars(view)))

    def read_answer(self, question: str, answer: str, view: SeatView) -> str:
        move = next((move for move in view.legal if move.strip().lower() == answer.lower()), answer)
        if reason := move_refusal(view.legal, move):
            raise ValueError(reason)
        return move


class Score(NamedTuple):
    """One bot's figures. Each is a payoff for a round."""

    name: str
    mean: float
    stderr: float | None
    interval: tuple[float, float] | None
    by_seat: list[float]
    trend: Sequence[float]  # its mean in each of some equal parts of the simulation


class DealsReport(NamedTuple):
    """The figures of a simulation of so many deals."""

    rounds: int
    seed: int
    bots: list[Score]
    pairs: list[Comparison]


class Deals(GameContest[CardGame, DealsReport]):
    """A contest in which each deal is played once for each rotation of the seats, so that much of the luck cancels."""

    unit, size_flag = "round", "--rounds"
    batch_limits = (250, 5_000)

    def __init__(self, lab_game: CardLab, size: int) -> None:
        self._lab_game, self.size = lab_game, size
        self._seats = lab_game.rules.seats
        self.points_for_a_win = _POINTS * self._seats  # the tally's "share of wins" is then a mean payoff for a round
        self.together = self._seats > 1

    def terms(self, bots: Sequence[Spec]) -> Terms:
        return Terms(instructions_of(self._lab_game.rules)[0], history_columns=("seat", "payoff", "moves", "view"))

    def lineups(self, bots: int) -> list[list[int]]:
        if not self.together:
            return super().lineups(bots)
        return [[(first + seat) % bots for seat in range(bots)] for first in range(bots)]

    def begin(self, seed: int, seats: int) -> CardGame:
        seed, number = divmod(seed, DEALS_IN_A_SEED)
        return CardGame(self._lab_game.rules, seed, length=1, first=number)

    def finishes(self, game: CardGame, bots: Sequence[Bot]) -> list[Finish]:
        return [Finish(round(payoff * _POINTS), ending=seat) for seat, payoff in enumerate(game.payoffs)]

    def report(self, tally: Tally, seed: int) -> DealsReport:
        from blackjack.lab.stats import compare_scores, mean_interval  # a seated bot does without the statistics

        bots = []
        for bot, name in enumerate(tally.names):
            mean, stderr = tally.share(bot), tally.stderr(bot)
            by_seat = [tally.points_by_ending[bot][seat] / tally.games / _POINTS for seat in range(self._seats)]
            bots.append(Score(name, mean, stderr, mean_interval(mean, stderr), by_seat, tally.trend(bot)))
        return DealsReport(tally.games, seed, bots, tally.pairs(compare_scores))

    def lines(self, report: DealsReport, learn: bool) -> list[Line]:
        from blackjack.lab.reports import mean_pair_lines, mean_text, row, trend_lines

        whom = "with each bot in each seat" if self.together else "for each bot"
        lines: list[Line] = [[(f"{plural(report.rounds, 'deal')} {whom}, with --seed {report.seed}.", Ink.PLAIN)]]
        for number, bot in enumerate(report.bots):
            again = " again" if any(other.name == bot.name for other in report.bots[:number]) else ""
            lines += [[], [(bot.name + again, Ink.TITLE)], row("payoff", mean_text(bot.mean, bot.stderr), Ink.BRIGHT)]
            if self.together:
                lines.append(row("by seat, from seat 0", ", ".join(f"{mean:+,.3f}" for mean in bot.by_seat)))
        # A bot that has several seats is compared with each of the others once, and with itself only if it is alone.
        pairs = {(pair.first, pair.second): pair for pair in report.pairs if pair.first != pair.second}
        lines += mean_pair_lines([*pairs.values()] or report.pairs[:1], report.rounds)
        for bot in report.bots:
            if learn and bot.name not in self._lab_game.built_in:
                lines += trend_lines(bot.name, "its payoff a round", bot.trend, "{:+,.2f}".format)
        return lines
