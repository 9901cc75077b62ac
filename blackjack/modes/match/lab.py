"""The match in the lab: how its bots are asked, and the arena, where they play matches against each other."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from blackjack.codec import encode
from blackjack.draw.canvas import Ink, Line
from blackjack.flags import Parser, UsageError, add_rules, flags_for, rules_from, whole
from blackjack.lab.blackjack import BlackjackBots, chart_work, rules_from_keyword
from blackjack.lab.game import Bot, Finish, GameContest, Keywords, LabGame, Spec, Terms
from blackjack.modes.match.engine import CHIPS, Match, with_limits
from blackjack.modes.match.rivals import Cautious, Chaser, Climber, Presser, Shadow, Sniper, Sprinter, Wild
from blackjack.modes.match.shark import Shark
from blackjack.rules import MOST_SEATS, Rules
from blackjack.view import HISTORY_COLUMNS, View, why_not
from blackjack.words.rules import rules_line

if TYPE_CHECKING:  # a match between people needs none of the simulator
    from blackjack.lab.stats import Comparison, Tally

_LONGEST_BAR = 20


def _add_arena_flags(parser: Parser) -> None:
    parser.add_argument("--matches", type=whole(1, 10**9), metavar="N", help="for --game match; 2,000 by default")


class MatchLab(BlackjackBots):
    """The match as a game of the lab."""

    name = "match"
    built_in: Mapping[str, Callable[[int], Bot]] = {
        **BlackjackBots.built_in,
        "cautious": lambda seed: Cautious(),
        "wild": lambda seed: Wild(),
        "shark": lambda seed: Shark(),
        "presser": lambda seed: Presser(),
        "chaser": lambda seed: Chaser(),
        "shadow": lambda seed: Shadow(),
        "sprinter": lambda seed: Sprinter(),
        "sniper": lambda seed: Sniper(),
        "climber": lambda seed: Climber(),
    }
    default_bots = ("shark", "basic", "basic", "basic")
    flag_groups = (_add_arena_flags, add_rules)

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> Arena:
        rules = rules_from(flags, adapt=with_limits)
        if not 2 <= len(bots) <= MOST_SEATS:
            raise UsageError(f"--game match: takes --bot for each of 2 to {MOST_SEATS} seats")
        if rules.min_bet > CHIPS:
            raise UsageError(f"--min-bet: is more than the ${CHIPS:,} that each player has")
        return Arena(flags.matches or 2_000, rules)

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> Arena:
        if not 2 <= len(bots) <= MOST_SEATS:
            raise ValueError(f"a match takes 2 to {MOST_SEATS} bots")
        return Arena(keywords.size, with_limits(rules_from_keyword(keywords.rules)))

    def blame(self, view: View, move: object, reason: str) -> str:
        return why_not(view, move) or reason

    def describe(self, method: str, view: View) -> str:
        assert view.match is not None
        if method == "bet":
            seen = f"chips {[cents // 100 for cents in view.match.banks_cents]}, bets {list(view.match.bets)}"
        else:
            seen = super().describe(method, view)
        return f"hand {view.match.hand}, seat {view.seat}: {seen}"


def lab_game() -> LabGame[View]:
    return MatchLab()


# The arena


class Contestant(NamedTuple):
    """One bot's figures in the arena."""

    name: str
    win_share: float
    stderr: float | None
    trend: Sequence[float]  # its share in each of some equal parts of the simulation
    interval: tuple[float, float]


class ArenaReport(NamedTuple):
    """The figures of a simulation of matches."""

    matches: int
    seed: int
    bots: list[Contestant]
    pairs: list[Comparison]


@dataclass
class Arena(GameContest[Match, ArenaReport]):
    """A contest of matches at one table, in which each bot takes every seat in turn."""

    size: int
    rules: Rules

    unit, size_flag = "match", "--matches"
    batch_limits = (20, 200)
    together = True
    points_for_a_win = 60  # any number of equal winners can share these, so the sums stay whole numbers

    def terms(self, bots: Sequence[Spec]) -> Terms:
        return Terms(
            title=rules_line(self.rules),
            json_fields={"rules": encode(self.rules)},
            history_columns=("hand", "button", "seat", *HISTORY_COLUMNS),
            flags=flags_for(self.rules, with_limits),
            shared_work=chart_work(self.rules),
        )

    def seating(self, lineup: list[int], number: int) -> list[int]:
        return [lineup[(seat - number) % len(lineup)] for seat in range(len(lineup))]

    def begin(self, seed: int, seats: int) -> Match:
        return Match(with_limits(self.rules), seats, seed)

    def finishes(self, game: Match, bots: Sequence[Bot]) -> list[Finish]:
        places = game.places()
        return [Finish(self.points_for_a_win // places.count(1) if place == 1 else 0) for place in places]

    def report(self, tally: Tally, seed: int) -> ArenaReport:
        bots = [
            Contestant(name, tally.share(bot), tally.stderr(bot), tally.trend(bot), tally.interval(bot))
            for bot, name in enumerate(tally.names)
        ]
        return ArenaReport(tally.games, seed, bots, tally.pairs())

    def lines(self, report: ArenaReport, learn: bool) -> list[Line]:
        from blackjack.lab.reports import share_pair_lines, share_text, trend_lines

        matches = f"{report.matches:,} match{'es' if report.matches > 1 else ''}"
        lines: list[Line] = [[(f"{matches} at one table, with --seed {report.seed}.", Ink.PLAIN)], []]
        shares = [share_text(bot.win_share, bot.interval) for bot in report.bots]
        name_width, share_width = max(len(bot.name) for bot in report.bots), max(map(len, shares))
        for bot, share in zip(report.bots, shares, strict=True):
            name, bar = bot.name.ljust(name_width), "█" * round(_LONGEST_BAR * bot.win_share)
            lines.append([(name, Ink.TITLE), (f" wins {share.ljust(share_width)}  ", Ink.PLAIN), (bar, Ink.GOOD)])

        indexes = range(len(report.bots))
        best = max(indexes, key=lambda index: report.bots[index].win_share)
        pairs = zip(report.pairs, combinations(indexes, 2), strict=True)
        lines += share_pair_lines([pair for pair, both in pairs if best in both], "of matches won", report.matches)
        if learn:
            for bot in report.bots:
                lines += trend_lines(bot.name, "its share of wins", bot.trend, "{:.0%}".format)
        return lines
