"""Blackjack as a game of the lab."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from blackjack.flags import Parser, UsageError, add_rules, rules_from, whole
from blackjack.games.blackjack.bots.asking import checked_bet, checked_move
from blackjack.games.blackjack.bots.built_in import Counter
from blackjack.games.blackjack.bots.interface import BlackjackInterface, as_view, rules_from_keyword
from blackjack.games.blackjack.bots.rounds import BlackjackTable
from blackjack.games.blackjack.bots.spread import read_spread, spread_refusal
from blackjack.lab.bots import Bot
from blackjack.lab.game import Keywords, LabGame, StyledLine
from blackjack.lab.solo_game import SoloGame, add_solo_flags
from blackjack.rules import MOST_SEATS
from blackjack.view import passive_move

if TYPE_CHECKING:
    from blackjack.lab.batches import Run
    from blackjack.lab.runner import Runner


def _add_table_flags(parser: Parser) -> None:
    group = parser.add_argument_group("bet spreads", "These are for --game blackjack.")
    bets = "counter's bets in dollars at a true count of 0 or less, 1, 2 and so on, like 25,50,100,200,300; 0 sits out"
    group.add_argument("--spread", type=read_spread, metavar="BETS", help=bets)
    others = whole(0, MOST_SEATS - 1)
    group.add_argument("--company", type=others, default=0, metavar="N", help="seat N others, who play the chart")
    group.add_argument("--by-count", action="store_true", help="the share of rounds and the edge at each true count")


class BlackjackLab(BlackjackInterface, SoloGame):
    name = "blackjack"
    default_bots = ("basic",)
    flag_groups = (add_solo_flags, _add_table_flags, add_rules)

    def runner_from_flags(self, run: Run, flags: Namespace) -> Runner:
        if flags.spread:
            specs = run.specs if flags.bot else ("counter",)
            counters = [place for place, spec in enumerate(specs) if spec == "counter"]
            if not counters:
                raise UsageError("--spread: sets the bets of counter only, so add --bot counter")
            run = run._replace(specs=specs, variants=dict.fromkeys(counters, partial(Counter, flags.spread)))
        return super().runner_from_flags(run, flags)

    def table_from_flags(self, flags: Namespace) -> BlackjackTable:
        if flags.by_count and flags.sittings:
            raise UsageError("--by-count: is not for --sittings")
        if flags.by_count and flags.raw:
            raise UsageError("--by-count: needs the luck taken out, which --raw skips")
        rules = rules_from(flags)
        if flags.spread and (reason := spread_refusal(flags.spread, rules, flags.company)):
            raise UsageError(f"--spread: {reason}")
        return BlackjackTable(rules, flags.company, flags.by_count, flags.spread or ())

    def table_from_keywords(self, keywords: Keywords) -> BlackjackTable:
        return BlackjackTable(rules_from_keyword(keywords.rules), keywords.company, keywords.by_count)

    def report_lines(self, runner: Runner) -> Sequence[StyledLine]:
        from blackjack.ui.reports import solo_lines

        return solo_lines(runner)

    def seated_bet(self, bot: Bot, view: object) -> int:
        return checked_bet(bot, as_view(view))

    def seated_move(self, bot: Bot, view: object) -> str:
        return checked_move(bot, as_view(view))

    def passive_move(self, view: object) -> str:
        return str(passive_move(as_view(view)))


def lab_game() -> LabGame:
    return BlackjackLab()
