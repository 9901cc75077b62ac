"""The chart and the drills, reached from the table."""

from __future__ import annotations

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.games.blackjack.ui.chart_page import chart_lines, whole_chart
from blackjack.games.blackjack.ui.drills.training import Exercise
from blackjack.games.blackjack.ui.drills.visit import DrillsVisit
from blackjack.rules import Rules
from blackjack.ui.jobs import Job
from blackjack.ui.screens import pages
from blackjack.ui.screens.lobby import Lobby
from blackjack.words.rules import rules_line


def show_chart(lobby: Lobby, rules: Rules) -> None:
    console = lobby.console
    frame = lobby.page_frame(f"Your hand down the side, the dealer's card across. {rules_line(rules)}")
    waiting = frame._replace(keys=[keys.BACK], ready=False)
    console.show(
        waiting, lambda canvas, felt: canvas.centre(felt, felt.height // 2, "Working out the chart...", Ink.FELT)
    )
    chart = console.worker.start(Job(lambda: whole_chart(rules)))
    if console.wait_unless_escape(chart):
        pages.show(console, frame, lambda room, height: chart_lines(rules, chart.result(), room))


def run_drills(lobby: Lobby, rules: Rules) -> None:
    lobby.coach.mark(wait=True)
    DrillsVisit(lobby.profile, Exercise(), rules).on_screen(lobby.console)
