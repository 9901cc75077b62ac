"""The arena's figures, laid out for the terminal."""

from __future__ import annotations

from itertools import combinations

from blackjack.draw.canvas import Ink, Line
from blackjack.modes.match.bots.arena import ArenaReport
from blackjack.ui.reports import learner_caution, share_pair_lines, share_text, trend_lines

_LONGEST_BAR = 20


def arena_lines(report: ArenaReport, learn: bool) -> list[Line]:
    heading = f"{report.matches:,} match{'es' if report.matches > 1 else ''} at one table, with --seed {report.seed}."
    lines: list[Line] = [[(heading, Ink.PLAIN)], []]
    shares = [share_text(bot.win_share, bot.interval) for bot in report.bots]
    name_width, share_width = max(len(bot.name) for bot in report.bots), max(map(len, shares))
    for bot, share in zip(report.bots, shares, strict=True):
        name, bar = bot.name.ljust(name_width), "█" * round(_LONGEST_BAR * bot.win_share)
        lines.append([(name, Ink.TITLE), (f" wins {share.ljust(share_width)}  ", Ink.PLAIN), (bar, Ink.GOOD)])

    places = range(len(report.bots))
    best = max(places, key=lambda place: report.bots[place].win_share)
    with_the_best = [pair for pair, both in zip(report.pairs, combinations(places, 2), strict=True) if best in both]
    lines += share_pair_lines(with_the_best, "of matches won", report.matches)
    if learn:
        for bot in report.bots:
            lines += trend_lines(bot.name, "its share of wins", bot.trend, "{:.0%}".format)
        lines += learner_caution()
    return lines
