"""The road as a game of the lab."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence

from blackjack.flags import Parser, UsageError, whole
from blackjack.games.blackjack.bots.asking import ask_bet
from blackjack.games.blackjack.bots.interface import BlackjackInterface, as_view
from blackjack.lab.batches import Run
from blackjack.lab.bots import Bot
from blackjack.lab.game import Keywords, LabGame, StyledLine
from blackjack.lab.program import Program
from blackjack.lab.runner import Runner
from blackjack.modes.road.bots.built_in import Hustler, Tourist
from blackjack.modes.road.bots.program import RoadProgram
from blackjack.modes.road.bots.report import road_lines
from blackjack.modes.road.bots.runner import RoadReport, RoadRunner, Start
from blackjack.modes.road.bots.seated import ask_pick_or_move
from blackjack.modes.road.engine.charms import read_charms
from blackjack.modes.road.engine.house import PEEK, SWAP
from blackjack.modes.road.engine.stops import RUNGS, road_of
from blackjack.money import dollars
from blackjack.rules import PLAYS
from blackjack.words import table
from blackjack.words.phrases import listed, plural


def _add_road_flags(parser: Parser) -> None:
    group = parser.add_argument_group("road")
    group.add_argument("--runs", type=whole(1, 10**9), metavar="N", help="for --game road; 2,000 by default")
    group.add_argument("--rung", type=whole(1, len(RUNGS)), metavar="N", help=f"from 1, the default, to {len(RUNGS)}")
    group.add_argument("--charms", metavar="NAME,NAME", help="charms that are held from the start")


class RoadLab(BlackjackInterface, LabGame):
    name = "road"
    built_in: Mapping[str, Callable[[int], Bot]] = {
        **BlackjackInterface.built_in,
        "tourist": lambda seed: Tourist(),
        "hustler": lambda seed: Hustler(),
    }
    default_bots = ("tourist", "hustler")
    flag_groups = (_add_road_flags,)

    def runner_from_flags(self, run: Run, flags: Namespace) -> Runner:
        try:
            charms = read_charms((flags.charms or "").split(","))
        except ValueError as error:
            raise UsageError(f"--charms: {error}") from None
        if flags.replay and len(run.specs) > 1:
            raise UsageError("--replay: needs one --bot")
        return RoadRunner(run, Start(flags.rung or 1, charms), flags.runs or 2_000)

    def runner_from_keywords(self, run: Run, keywords: Keywords) -> Runner:
        keywords.refuse_table_options(self.name)
        if keywords.rules is not None:
            raise ValueError("the road takes no rules, as each dealer has his or her own")
        if type(keywords.rung) is not int or not 1 <= keywords.rung <= len(RUNGS):
            raise ValueError(f"rung is a whole number from 1 to {len(RUNGS)}")
        return RoadRunner(run, Start(keywords.rung), keywords.size)

    def report_lines(self, runner: Runner) -> Sequence[StyledLine]:
        report = runner.report()
        assert isinstance(report, RoadReport)
        return road_lines(report, runner.run.learn)

    def describe(self, method: str, view: object) -> str:
        view = as_view(view)
        road = road_of(view)
        if method == "pick":
            return f"stop {road.stop}, dealer {road.dealer}; on offer: {', '.join(road.offer)}"
        if method == "bet":
            money = f"{dollars(view.bank_cents)} of {dollars(road.target_cents)}"
            return f"stop {road.stop}, hand {road.hand} of {road.hands}: {money}, {plural(road.tricks, 'trick')}"
        if method == "play":
            hand = f"{listed(view.hand.cards)} ({table.total(view.hand)}) against {listed(view.dealer)}"
            seen = f"; seen: {listed(road.seen)}" if road.seen else ""
            return f"{hand}{seen}; legal: {', '.join((*view.legal, *road.legal))}"
        return super().describe(method, view)

    def seated_bet(self, bot: Bot, view: object) -> int:
        return ask_bet(bot, as_view(view))

    def seated_move(self, bot: Bot, view: object) -> str:
        return ask_pick_or_move(bot, as_view(view))

    def adapt_program(self, program: Bot) -> Bot:
        assert isinstance(program, Program)
        return RoadProgram(program)

    def read_answer(self, question: str, answer: str, view: object) -> object:
        view, answer = as_view(view), answer.lower()
        road = road_of(view)
        if question == "pick":
            if answer not in road.offer:
                raise ValueError(f"The charms on offer are {', '.join(road.offer)}.")
            return answer
        if question == "play" and answer not in view.legal:
            # The engine gives the reason if a trick or a move may not be played now.
            if answer not in (*PLAYS, PEEK, SWAP):
                raise ValueError(f"Answer one of: {', '.join((*view.legal, *road.legal))}.")
            return answer
        return super().read_answer(question, answer, view)


def lab_game() -> LabGame:
    return RoadLab()
