"""The chart, reached from the table."""

from __future__ import annotations

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.games.blackjack.ui.chart_page import chart_lines, whole_chart
from blackjack.rules import Rules
from blackjack.ui.jobs import Job
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.ui.screens import pages
from blackjack.words.rules import rules_line


def show_chart(front: ScreenFrontEnd, rules: Rules) -> None:
    console = front.console
    frame = front.page_frame(f"Your hand down the side, the dealer's card across. {rules_line(rules)}")
    waiting = frame._replace(keys=[keys.BACK], ready=False)
    console.show(
        waiting, lambda canvas, felt: canvas.centre(felt, felt.height // 2, "Working out the chart...", Ink.FELT)
    )
    chart = console.worker.start(Job(lambda: whole_chart(rules)))
    if console.wait_unless_escape(chart):
        pages.show(console, frame, lambda room, height: chart_lines(rules, chart.result(), room))
