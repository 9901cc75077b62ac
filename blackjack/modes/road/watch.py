"""``blackjack watch --game road``: a bot plays one run."""

from __future__ import annotations

from argparse import Namespace, _ArgumentGroup
from collections.abc import Iterable, Sequence

from blackjack import cast
from blackjack.core.mode import YES, Choice, Question, Think
from blackjack.core.player import Player
from blackjack.flags import Parser, whole
from blackjack.lab.game import StartAgain
from blackjack.modes.entry import WatchCommand
from blackjack.modes.road import road_text
from blackjack.modes.road.command import add_charms, add_route, check_rung, practice_run
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.state import LOAN
from blackjack.modes.road.engine.stops import RUNGS, STOPS
from blackjack.modes.road.lab import lab_game
from blackjack.modes.road.mode import RoadMode
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.ui.line.lobby import StartOver
from blackjack.ui.watch import Decision, Watch, seats_for_bots


def _add_run_flags(parser: Parser) -> None:
    group = parser.add_argument_group("the road")
    group.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help=f"how hard, from 1 to {len(RUNGS)}")
    add_charms(group)


class WatchRoad(WatchCommand):
    default_bot = "hustler"
    flag_groups = (_add_run_flags,)

    def add_dealing(self, group: _ArgumentGroup) -> None:
        add_route(group)

    def start(self, args: Namespace, specs: Sequence[str], profile: Profile) -> Watch:
        check_rung(args)
        (seat,) = seats_for_bots(specs, cast.REGULARS)
        road = practice_run(args, profile, seat.name)
        profile.enter(road)
        return _WatchedRun(road, seat.bot)


class _WatchedRun(Watch):
    def __init__(self, road: RoadMode, spec: str) -> None:
        super().__init__(road, lab_game(), {road.player: spec}, road.state.seed)
        self._road = road

    @property
    def rounds(self) -> int:
        return self._road.state.hands

    def settled_views(self) -> Iterable[tuple[Player, object]]:
        road = self._road
        return [(road.player, road.last_hand.view)] if road.last_hand else []

    def decide(self, question: Question, think: Think) -> Decision:
        """As in the simulator, a bot always takes the loan. Raises StartOver if the run has had to begin again."""
        if not isinstance(question, Choice):
            return super().decide(question, think)
        player = question.player
        if self._road.state.stage == LOAN:
            return Decision(YES, f"{player.name} takes the loan.")
        charm = self.ask_move(player, think)
        if charm not in question.options:
            self.refuse(player, f"it picked {charm}. The charms on offer are {', '.join(question.options)}.")
        return Decision(charm, f"{player.name} picks the {CHARMS[charm].title.upper()}.")

    def ask_move(self, player: Player, think: Think) -> str:
        try:
            move = super().ask_move(player, think)
        except StartAgain:
            self._road.begin_new_run()
            self.tell_results()  # which counts the hands from the start again
            raise StartOver from None
        if self._road.run.round and (reason := self._road.run.round.refusal(move)):
            self.refuse(player, f"it chose {move}. {reason}")
        return move

    def outcome(self) -> str:
        state, name = self._road.state, self._road.player.name
        if state.over:
            return road_text.result(state, name)
        return f"{name} is at stop {state.stop} of {STOPS}, with {dollars(state.bank_cents)}."
