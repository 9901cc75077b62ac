"""A game that each bot plays by itself, for so many rounds or so many whole sittings, and the flags that say which."""

from __future__ import annotations

from abc import abstractmethod
from argparse import Namespace
from typing import TYPE_CHECKING

from blackjack.flags import Parser, UsageError, checked, money, whole
from blackjack.lab.game import Keywords, LabGame
from blackjack.lab.solo_table import SoloTable
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET

if TYPE_CHECKING:
    from blackjack.lab.batches import Run
    from blackjack.lab.runner import Runner


def add_solo_flags(parser: Parser) -> None:
    from blackjack.lab.rounds import LONGEST_RUN
    from blackjack.lab.trip import LONGEST_TRIP

    length = parser.add_mutually_exclusive_group()
    length.add_argument("--rounds", type=whole(1, LONGEST_RUN), metavar="N", help="for each bot; 100,000 by default")
    length.add_argument("--sittings", type=whole(1, 10**9), metavar="N", help="play whole sittings instead")
    points = checked(lambda text: float(text.rstrip("%")), lambda points: 1e-4 <= points <= 100, "from 0.0001 to 100")
    length.add_argument("--within", type=points, metavar="P", help="go on until each answer is within P points")
    group = parser.add_argument_group("bank and trip")
    bank = f"a sitting's grubstake, or the bank for --trip and the risk of ruin; ${GRUBSTAKE:,}"
    group.add_argument("--bank", type=money(MIN_BET), metavar="N", help=bank)
    group.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"a sitting's goal; ${GOAL:,}")
    trip = "the chance of losing the --bank within N rounds, and the range of results"
    group.add_argument("--trip", type=whole(1, LONGEST_TRIP), metavar="N", help=trip)


class SoloGame(LabGame):
    """Its ``flag_groups`` include ``add_solo_flags``. The runners are imported late, as a seated bot needs neither."""

    @abstractmethod
    def table_from_flags(self, flags: Namespace) -> SoloTable:
        """Raises UsageError."""

    @abstractmethod
    def table_from_keywords(self, keywords: Keywords) -> SoloTable:
        """Raises ValueError."""

    def runner_from_keywords(self, run: Run, keywords: Keywords) -> Runner:
        from blackjack.lab.rounds import RoundsRunner

        return RoundsRunner(run, self.table_from_keywords(keywords), keywords.size, keywords.within, keywords.bank)

    def runner_from_flags(self, run: Run, flags: Namespace) -> Runner:
        from blackjack.lab.rounds import RoundsRunner
        from blackjack.lab.sittings import SittingsRunner

        table, bank, goal = self.table_from_flags(flags), flags.bank or GRUBSTAKE, flags.goal or GOAL
        if flags.replay and len(run.specs) > 1:
            raise UsageError("--replay: needs one --bot")
        if (flags.sittings or flags.trip) and 100 * bank < table.smallest_stake_cents():
            raise UsageError("--bank: is less than the smallest bet")
        if flags.sittings:
            if flags.trip:
                raise UsageError("--trip: is not for --sittings, which have no set length")
            if goal <= bank:
                raise UsageError("--goal: must be more than the bank")
            return SittingsRunner(run, table, flags.sittings, bank, goal)
        if flags.goal:
            raise UsageError("--goal: needs --sittings")
        if flags.within and not table.weighs_luck:
            raise UsageError(f"--within: is not for --game {self.name}")
        if flags.within and run.raw:
            raise UsageError("--within: needs the luck taken out, which --raw skips")
        return RoundsRunner(run, table, flags.rounds or 100_000, flags.within or 0.0, bank, flags.trip or 0)
