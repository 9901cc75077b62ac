"""A simulation's figures, laid out for the terminal."""

from __future__ import annotations

from blackjack.draw.canvas import Ink, Line
from blackjack.modes.road.bots.runner import BotResult, RoadReport
from blackjack.ui.reports import learner_caution, row, share_pair_lines, share_text, trend_lines
from blackjack.words.phrases import plural

_LONGEST_BAR = 40


def road_lines(report: RoadReport, learn: bool) -> list[Line]:
    lines: list[Line] = [[(f"{plural(report.runs, 'run')} for each bot, with --seed {report.seed}.", Ink.PLAIN)]]
    for bot in report.bots:
        lines += [[], [(bot.name, Ink.TITLE)], row("runs won", share_text(bot.win_share, bot.interval), Ink.BRIGHT)]
        if bot.median_hands:
            lines.append(row("hands in a win", f"median {bot.median_hands}"))
        if bot.pick_fallback:
            lines.append(row("given the first charm", f"as at a pick {bot.pick_fallback}", Ink.BAD))
        lines += _beaten_lines(bot)
        if learn:
            lines += trend_lines(bot.name, "its share of runs won", bot.trend, "{:.0%}".format)
    lines += share_pair_lines(report.pairs, "of runs won", report.runs)
    return lines + learner_caution() if learn else lines


def _beaten_lines(bot: BotResult) -> list[Line]:
    lines: list[Line] = []
    for dealers, share in enumerate(bot.beaten):
        figures = row("" if dealers else "dealers beaten", f"{dealers} {share:4.0%}")
        blocks, half_block = divmod(round(2 * _LONGEST_BAR * share), 2)
        bar = " " + "█" * blocks + "▌" * half_block
        lines.append([*figures, (bar.rstrip(), Ink.GOOD if dealers == len(bot.beaten) - 1 else Ink.DIM)])
    return lines
