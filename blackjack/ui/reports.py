"""A simulation's figures, laid out for the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from blackjack.lab.arena import ArenaReport
from blackjack.lab.sittings import SittingsReport
from blackjack.lab.stats import ENOUGH, Z95, BotResult, Comparison, Report
from blackjack.ui.draw.canvas import Ink, Line
from blackjack.ui.draw.plot import plot
from blackjack.ui.words import plural


def _row(label: str, text: str, ink: Ink = Ink.PLAIN) -> Line:
    return [(f"  {label:<22}", Ink.PLAIN), (text, ink)]


def _bot(bot: BotResult) -> list[Line]:
    interval = "95% interval {:+.3%} to {:+.3%}".format(*bot.interval) if bot.interval else "too few for an interval"
    bets = f"${bot.least_bet:,}" + (f" to ${bot.most_bet:,}" if bot.most_bet > bot.least_bet else "")
    skill = []
    if bot.given_up is not None:
        margin = f", give or take {Z95 * bot.given_up_stderr:.3%}" if bot.given_up_stderr else ""
        skill.append(_row("given up a decision", f"{bot.given_up:.3%} of the bet{margin}", Ink.BRIGHT))
    return [
        [],
        [(bot.name, Ink.TITLE), (f"  bets {bets}; a unit is its first bet, ${bot.unit:,}", Ink.PLAIN)],
        _row("mean a round", f"{bot.mean:+.3%} of a unit, {interval}", Ink.BRIGHT),
        _row("return on money bet", f"{bot.return_on_bets:+.3%}"),
        _row("spread of a round", f"{bot.stdev:.2f} units (standard deviation)"),
        _row("win, push, loss", f"{bot.win_rate:.1%}, {bot.push_rate:.1%}, {bot.loss_rate:.1%}"),
        *skill,
        *plot(bot.bank, 78, 6, lambda units: f"{units:+,.0f} units".rjust(14)),
    ]


def _pairs(pairs: Sequence[Comparison], measure: str, samples: int, prefix: str = "") -> list[Line]:
    lines: list[Line] = [[]] if pairs else []
    for pair in pairs:
        margin = "" if pair.stderr is None else f", give or take {Z95 * pair.stderr:.3%}"
        if pair.better is None:
            verdict, gap = f"{pair.first} and {pair.second}: {pair.verdict}.", pair.difference
        else:
            verdict, gap = f"{pair.verdict}.", abs(pair.difference)
        lines += [
            [(prefix + verdict, Ink.GOOD if pair.better else Ink.BRIGHT)],
            [(f"  {gap:+.3%} {measure}{margin}", Ink.PLAIN)],
        ]
    return lines if samples >= ENOUGH else [*lines, [("So short a run makes the intervals rough.", Ink.BAD)]]


def rounds_lines(report: Report) -> list[Line]:
    return [
        [(f"{plural(report.rounds, 'round')} for each bot, with --seed {report.seed}.", Ink.PLAIN)],
        *(line for bot in report.bots for line in _bot(bot)),
        *_pairs(report.pairs, "of money bet", min(bot.shoes for bot in report.bots)),
        *_pairs(report.skill_pairs, "of the bet a decision", ENOUGH, "By skill, without the luck of the draw: "),
    ]


def sittings_lines(report: SittingsReport, bank: int, goal: int) -> list[Line]:
    heading = f"{plural(report.sittings, 'sitting')} from ${bank:,} for each bot, with --seed {report.seed}."
    lines: list[Line] = [[(heading, Ink.PLAIN)]]
    for bot in report.bots:
        interval = "95% interval {:.1%} to {:.1%}".format(*bot.interval)
        lines += [[], [(bot.name, Ink.TITLE)], _row(f"reached ${goal:,}", f"{bot.reached:.1%}, {interval}", Ink.BRIGHT)]
        if bot.median_rounds_to_goal:
            lines.append(
                _row("rounds that took", f"median {bot.median_rounds_to_goal:,}, fewest {bot.fewest_rounds_to_goal:,}")
            )
        lines.append(_row("went broke", f"{bot.broke:.1%}"))
        if bot.unfinished:
            lines.append(_row("still playing", f"{bot.unfinished:.1%}"))
    return lines + _pairs(report.pairs, "of sittings won", report.sittings)


def arena_lines(report: ArenaReport) -> list[Line]:
    heading = f"{report.matches:,} match{'es' if report.matches > 1 else ''} at one table, with --seed {report.seed}."
    lines: list[Line] = [[(heading, Ink.PLAIN)], []]
    widest = max(len(bot.name) for bot in report.bots)
    for bot in report.bots:
        margin = "" if bot.stderr is None else f", give or take {Z95 * bot.stderr:5.1%}"
        figures = f" wins {bot.win_share:6.1%}{margin}  "
        lines.append(
            [(bot.name.ljust(widest), Ink.TITLE), (figures, Ink.PLAIN), ("█" * round(30 * bot.win_share), Ink.GOOD)]
        )
    best = max(range(len(report.bots)), key=lambda place: report.bots[place].win_share)
    places = combinations(range(len(report.bots)), 2)
    pairs = [pair for pair, both in zip(report.pairs, places, strict=True) if best in both]
    return lines + _pairs(pairs, "of matches won", report.matches)
