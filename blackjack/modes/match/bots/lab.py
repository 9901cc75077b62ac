"""The match as a game of the lab: bots seated beside people, and bots against each other in the arena."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack.flags import Parser, UsageError, add_rules, rules_from, whole
from blackjack.games.blackjack.bots.asking import ask_bet, checked_move
from blackjack.games.blackjack.bots.interface import BlackjackInterface, as_view, rules_from_keyword
from blackjack.lab.bots import Bot
from blackjack.lab.game import Keywords, LabGame, StyledLine
from blackjack.modes.match.bots.rivals import Cautious, Wild
from blackjack.modes.match.bots.shark import Shark
from blackjack.modes.match.bots.styles import Chaser, Climber, Presser, Shadow, Sniper, Sprinter
from blackjack.modes.match.engine import CHIPS, with_limits
from blackjack.rules import MOST_SEATS
from blackjack.view import passive_move

if TYPE_CHECKING:
    from blackjack.lab.batches import Run
    from blackjack.lab.runner import Runner


def _add_arena_flags(parser: Parser) -> None:
    parser.add_argument("--matches", type=whole(1, 10**9), metavar="N", help="for --game match; 2,000 by default")


class MatchLab(BlackjackInterface, LabGame):
    """The arena is imported late, as a seated rival does not need it."""

    name = "match"
    built_in: Mapping[str, Callable[[int], Bot]] = {
        **BlackjackInterface.built_in,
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

    def runner_from_flags(self, run: Run, flags: Namespace) -> Runner:
        from blackjack.modes.match.bots.arena import ArenaRunner
        from blackjack.modes.match.engine import MATCH_RULEBOOK

        rules = rules_from(flags, MATCH_RULEBOOK)
        if not 2 <= len(run.specs) <= MOST_SEATS:
            raise UsageError(f"--game match: takes --bot for each of 2 to {MOST_SEATS} seats")
        if rules.min_bet > CHIPS:
            raise UsageError(f"--min-bet: is more than the ${CHIPS:,} that each player has")
        return ArenaRunner(run, rules, flags.matches or 2_000)

    def runner_from_keywords(self, run: Run, keywords: Keywords) -> Runner:
        from blackjack.modes.match.bots.arena import ArenaRunner

        keywords.refuse_table_options(self.name)
        if not 2 <= len(run.specs) <= MOST_SEATS:
            raise ValueError(f"a match takes 2 to {MOST_SEATS} bots")
        return ArenaRunner(run, with_limits(rules_from_keyword(keywords.rules)), keywords.size)

    def report_lines(self, runner: Runner) -> Sequence[StyledLine]:
        from blackjack.modes.match.bots.arena import ArenaReport
        from blackjack.modes.match.bots.arena_report import arena_lines

        report = runner.report()
        assert isinstance(report, ArenaReport)
        return arena_lines(report, runner.run.learn)

    def describe(self, method: str, view: object) -> str:
        view = as_view(view)
        assert view.match is not None
        if method == "bet":
            seen = f"chips {[cents // 100 for cents in view.match.banks_cents]}, bets {list(view.match.bets)}"
        else:
            seen = super().describe(method, view)
        return f"hand {view.match.hand}, seat {view.seat}: {seen}"

    def seated_bet(self, bot: Bot, view: object) -> int:
        return ask_bet(bot, as_view(view))

    def seated_move(self, bot: Bot, view: object) -> str:
        """At a bet it is a move like ``bet 100``."""
        view = as_view(view)
        return checked_move(bot, view) if view.legal else f"bet {ask_bet(bot, view)}"

    def passive_move(self, view: object) -> str:
        view = as_view(view)
        return str(passive_move(view)) if view.legal else f"bet {view.rules.min_bet}"


def lab_game() -> LabGame:
    return MatchLab()
