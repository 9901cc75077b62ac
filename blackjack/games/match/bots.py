"""The match's built-in rivals, besides the shark. Each bets in character."""

from __future__ import annotations

from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from blackjack.coach.strategy import chart_tasks
from blackjack.codec import encode
from blackjack.draw.canvas import Ink, Line
from blackjack.errors import UsageError
from blackjack.flags import Parser, add_rules, flags_for, rules_from, whole
from blackjack.games.match.rules import (
    CHIPS,
    CLOSING_HANDS,
    FEWEST_HANDS,
    LONG_MATCH,
    MOST_HANDS,
    Match,
    biggest_bet,
    checked_hands,
    hands_left,
    standing_of,
    with_limits,
)
from blackjack.games.match.shark import BET_STEP, BetChances, Shark, best_bet
from blackjack.lab.blackjack import Basic, BlackjackBots, rules_from_keyword
from blackjack.lab.game import Bot, Finish, GameContest, Keywords, LabGame, Spec, Terms
from blackjack.rules import MOST_SEATS, Action, Rules, nearest_bet
from blackjack.view import HISTORY_COLUMNS, View, why_not
from blackjack.words import rules_line

if TYPE_CHECKING:
    from blackjack.lab.stats import Comparison, Tally


# The rivals who always play the chart. A change to their bets would change every daily.

_CAUTIOUS_BETS = (25, 25, 30, 40, 50, 50, 60, 75)
_WILD_BETS = (100, 100, 150, 150, 200, 250, 300, 400)
_ALL_IN_UNDER = 600_00


def _as_if_by_chance(view: View, choices: Sequence[int]) -> int:
    """A choice that looks like chance, but follows from the hand, the seat and the chips."""
    match = standing_of(view)
    mixed = sum(match.banks_cents) // 50 + 101 * match.hand + 13 * view.seat
    return choices[mixed * mixed * 7919 % 10007 % len(choices)]


class Cautious(Basic):
    """A rival who bets small, and bets the least while it is in the lead."""

    def bet(self, view: View) -> int:
        chips, match = view.bank_cents, standing_of(view)
        leading = match.hand > 1 and chips == max(match.banks_cents)
        return nearest_bet(view.rules, 0 if leading else _as_if_by_chance(view, _CAUTIOUS_BETS), chips)


class Wild(Basic):
    """A rival who bets big, ahead or behind. It may go all in when short, and bets all it can on a late lead."""

    def bet(self, view: View) -> int:
        chips, match = view.bank_cents, standing_of(view)
        showing_off = hands_left(match) <= 2 and chips == max(match.banks_cents)
        if showing_off or (chips < _ALL_IN_UNDER and _as_if_by_chance(view, range(3)) == 0):
            return biggest_bet(view.rules, chips)
        return nearest_bet(view.rules, _as_if_by_chance(view, _WILD_BETS), chips)


# The rivals of a casual match
# Each bets by a habit of its own, and gives that up as far as it must to win at the end. A habit looks only at the
# chips, the hand's number and the bets on the table. So a rival needs no memory, and bets alike in a match that was
# saved and resumed.

_HANDS_OFF_THE_CHART = 2
_USUAL_BET = 100  # what is expected of a player who has yet to bet
_SLACK = 0.04  # the share of its chance that a rival gives up for its habit, for each hand that is left
_STEPS_TO_THE_SHARK = 3


class RivalWithHabit(Shark, ABC):
    """A rival of a casual match. It plays its cards by the chart, and in the last two hands as the shark does."""

    @abstractmethod
    def habit(self, chances: BetChances) -> int:
        """The bet that it would like to make, in dollars. It need not be within the limits."""

    def bet(self, view: View) -> int:
        rules, match = view.rules, standing_of(view)
        chances = BetChances(rules, match, view.seat, dict.fromkeys(range(len(match.bets)), _USUAL_BET))
        liked = nearest_bet(rules, self.habit(chances), chances.chips)
        # The habit gives way in the last 3 hands of 10, or the last 6 of 21.
        hands_to_win = max(2 * match.hands // 7, CLOSING_HANDS)
        return liked if hands_left(match) > hands_to_win else _closing_bet(chances, liked)

    def play(self, view: View) -> Action:
        if hands_left(standing_of(view)) <= _HANDS_OFF_THE_CHART:
            return super().play(view)
        return Basic.play(self, view)


def _closing_bet(chances: BetChances, liked: int) -> int:
    """Go from the bet that it likes towards the shark's, and stop at the first that is nearly as good."""
    best = best_bet(chances)
    good_enough = chances.of(best) * (1 - _SLACK * hands_left(chances.match))
    for step in range(_STEPS_TO_THE_SHARK):
        bet = nearest_bet(chances.rules, liked + _rounded((best - liked) * step // _STEPS_TO_THE_SHARK), chances.chips)
        if chances.of(bet) > good_enough:
            return bet
    return best


def _rounded(dollars: int) -> int:
    return dollars // BET_STEP * BET_STEP


def _winnings(chances: BetChances) -> int:
    """In dollars since the start, and negative for losses."""
    return chances.chips // 100 - CHIPS


def _behind(chances: BetChances) -> int:
    """In dollars behind the richest of the others, and negative for a lead."""
    return (chances.rivals[0].chips - chances.chips) // 100


def _affordable(chances: BetChances, dollars: int) -> int:
    """A round bet of no more than a third of its chips, so that it is likely to see the closing hands."""
    return _rounded(min(dollars, chances.chips // 300))


class Presser(RivalWithHabit):
    """A rival who bets half of what it has over a reserve: half as much again after a win, and half after a loss.

    The reserve shrinks a little with each hand, which gives it something to start again with. It goes no higher
    than $400, or one good run would settle the match by halfway.
    """

    def habit(self, chances: BetChances) -> int:
        over_reserve = _winnings(chances) + 175 + 25 * chances.match.hand
        return _affordable(chances, min(over_reserve // 2, 400))


class Chaser(RivalWithHabit):
    """A rival who bets half of what it lacks of a target: half as much again after a loss, and half after a win.

    The target rises a little with each hand, so it is never content.
    """

    def habit(self, chances: BetChances) -> int:
        short_of_target = 175 + 25 * chances.match.hand - _winnings(chances)
        return _affordable(chances, short_of_target // 2)


class Shadow(RivalWithHabit):
    """A rival who copies the bet of the richest player who has made one, with up to half of its chips."""

    def habit(self, chances: BetChances) -> int:
        copied = next((rival.bet // 100 for rival in chances.rivals if rival.has_bet), _USUAL_BET)
        return min(copied, _rounded(chances.chips // 200))


class Sprinter(RivalWithHabit):
    """A rival who bets enough to take a clear lead from the first hand on, and the least while it has the lead."""

    def habit(self, chances: BetChances) -> int:
        return 0 if chances.chips > chances.rivals[0].chips else _affordable(chances, _behind(chances) + 150)


class Sniper(RivalWithHabit):
    """A rival who bets the least until it bets last, and then enough to be well clear of the leader if both win."""

    def habit(self, chances: BetChances) -> int:
        if not all(rival.has_bet for rival in chances.rivals):
            return 0
        return _affordable(chances, max(_behind(chances), 0) + chances.rivals[0].bet // 100 + 100)


class Climber(RivalWithHabit):
    """A rival who bets $50 at first, and goes up in seven even stages to $350, whatever the others do."""

    def habit(self, chances: BetChances) -> int:
        stage = ceil(7 * chances.match.hand / chances.match.hands)
        return _affordable(chances, 50 * stage)


# The match in the simulator

_LONGEST_BAR = 20


def add_hands(parser: Parser, usual: int) -> None:
    about = f"the length of a match, from {FEWEST_HANDS} to {MOST_HANDS}; {usual} by default"
    parser.add_argument("--hands", type=whole(FEWEST_HANDS, MOST_HANDS), metavar="N", help=about)


def _add_match_flags(parser: Parser) -> None:
    parser.add_argument("--matches", type=whole(1, 10**9), metavar="N", help="for --game match; 2,000 by default")
    add_hands(parser, LONG_MATCH)


class MatchLab(BlackjackBots):
    """The match as a game of the simulator."""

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
    flag_groups = (_add_match_flags, add_rules)

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> Arena:
        rules = rules_from(flags, adapt=with_limits)
        if not 2 <= len(bots) <= MOST_SEATS:
            raise UsageError(f"--game match: takes --bot for each of 2 to {MOST_SEATS} seats")
        if rules.min_bet > CHIPS:
            raise UsageError(f"--min-bet: is more than the ${CHIPS:,} that each player has")
        return Arena(flags.matches or 2_000, rules, flags.hands or LONG_MATCH)

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> Arena:
        if not 2 <= len(bots) <= MOST_SEATS:
            raise ValueError(f"a match takes 2 to {MOST_SEATS} bots")
        hands = LONG_MATCH if keywords.hands is None else checked_hands(keywords.hands)
        return Arena(keywords.size, with_limits(rules_from_keyword(keywords.rules)), hands)

    def blame(self, view: View, move: object, reason: str) -> str:
        return why_not(view, move) or reason

    def describe(self, method: str, view: View) -> str:
        match = standing_of(view)
        if method == "bet":
            seen = f"chips {[cents // 100 for cents in match.banks_cents]}, bets {list(match.bets)}"
        else:
            seen = super().describe(method, view)
        return f"hand {match.hand}, seat {view.seat}: {seen}"


def lab_game() -> LabGame[View]:
    return MatchLab()


# Simulated matches


class Contestant(NamedTuple):
    """One bot's figures in simulated matches."""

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
    hands: int

    unit, size_flag = "match", "--matches"
    batch_limits = (20, 200)
    together = True
    points_for_a_win = 60  # any number of equal winners can share these, so the sums stay whole numbers

    def terms(self, bots: Sequence[Spec]) -> Terms:
        return Terms(
            title=rules_line(self.rules),
            json_fields={"rules": encode(self.rules), "hands": self.hands},
            history_columns=("hand", "button", "seat", *HISTORY_COLUMNS),
            flags=[*flags_for(self.rules, with_limits), "--hands", str(self.hands)],
            tasks=chart_tasks(self.rules),
        )

    def seating(self, lineup: list[int], number: int) -> list[int]:
        return [lineup[(seat - number) % len(lineup)] for seat in range(len(lineup))]

    def begin(self, seed: int, seats: int) -> Match:
        return Match(self.rules, seats, seed, hands=self.hands)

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
        lines: list[Line] = [[(f"{matches} of {self.hands} hands, with --seed {report.seed}.", Ink.PLAIN)], []]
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
