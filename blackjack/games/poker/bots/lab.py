"""Video poker as a game of the lab."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence

from blackjack.games.poker.bots import json_protocol
from blackjack.games.poker.bots.built_in import Perfect, Simple
from blackjack.games.poker.bots.rounds import PokerTable
from blackjack.games.poker.engine.machine import PokerView
from blackjack.lab.bots import Bot
from blackjack.lab.game import Keywords, LabGame, StyledLine
from blackjack.lab.runner import Runner
from blackjack.lab.solo_game import SoloGame, add_solo_flags
from blackjack.ui.reports import solo_lines


class PokerLab(SoloGame):
    name = "poker"
    built_in: Mapping[str, Callable[[int], Bot]] = {"simple": lambda seed: Simple(), "perfect": lambda seed: Perfect()}
    default_bots = ("simple",)
    flag_groups = (add_solo_flags,)

    def table_from_flags(self, flags: Namespace) -> PokerTable:
        return PokerTable()

    def table_from_keywords(self, keywords: Keywords) -> PokerTable:
        keywords.refuse_table_options(self.name)
        return PokerTable()

    def report_lines(self, runner: Runner) -> Sequence[StyledLine]:
        return solo_lines(runner)

    def describe(self, method: str, view: object) -> str:
        assert isinstance(view, PokerView)
        return " ".join(map(str, view.cards)) if view.open else ""

    def view_json(self, view: object) -> str:
        assert isinstance(view, PokerView)
        return json_protocol.view_json(view)

    def read_answer(self, question: str, answer: str, view: object) -> object:
        assert isinstance(view, PokerView)
        return json_protocol.read_answer(question, answer, view)


def lab_game() -> LabGame:
    return PokerLab()
