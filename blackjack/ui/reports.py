"""A simulation's figures, laid out for the terminal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations

from blackjack.lab.arena import ArenaReport, Contestant
from blackjack.lab.sittings import SittingsReport
from blackjack.lab.stats import ENOUGH, Z95, BotResult, Comparison, CountResult, Report
from blackjack.money import signed
from blackjack.ui.draw.bars import bar_lines
from blackjack.ui.draw.canvas import Ink, Line, wrap
from blackjack.ui.draw.plot import plot
from blackjack.ui.phrases import plural

_STILL_CHANGING = (
    "A bot that learns is many bots in turn. These figures are their average, and the error bars cover only the luck "
    "of the cards. They do not say how good it is now, or how another run would learn. For that, stop it learning and "
    "simulate it again with another seed."
)


def _row(label: str, text: str, ink: Ink = Ink.PLAIN) -> Line:
    return [(f"  {label:<22}", Ink.PLAIN), (text, ink)]


def _money(dollars: float, sign: str = "+") -> str:
    return f"{sign if dollars >= 0 else '-'}${abs(dollars):,.2f}"


def _give(error: float | None, write: Callable[[float], str] = "{:.3%}".format) -> str:
    return ", too few for an interval" if error is None else f", give or take {write(Z95 * error)}"


def _dollars_margin(dollars: float) -> str:
    return _money(dollars, "")


def _bot(bot: BotResult, bank: int) -> list[Line]:
    """In dollars, or as a share of the money bet, so that no two bots' figures are in different units."""
    bets = f"${bot.least_bet:,}" + (f" to ${bot.most_bet:,}" if bot.most_bet > bot.least_bet else "")
    lines: list[Line] = [[], [(bot.name, Ink.TITLE), (f"  bets {bets}" if bot.unit else "  never bets", Ink.PLAIN)]]
    if bot.expected_on_bets is not None:
        error = None if bot.expected_stderr is None else 100 * bot.unit * bot.expected_stderr
        edge = f"{bot.expected_on_bets:+.3%} of money bet{_give(bot.expected_on_bets_stderr)}"
        lines += [
            _row("expected, luck out", edge, Ink.BRIGHT),
            _row("", f"{_money(bot.dollars_per_100)} in 100 rounds{_give(error, _dollars_margin)}", Ink.BRIGHT),
        ]
    if bot.given_up is not None:
        lines.append(
            _row("given up a decision", f"{bot.given_up:.3%} of the bet{_give(bot.given_up_stderr)}", Ink.BRIGHT)
        )
    error = None if bot.stderr is None else bot.unit * bot.stderr
    lines += [
        _row("mean a round", f"{_money(bot.mean * bot.unit)} as the cards fell{_give(error, _dollars_margin)}"),
        _row("return on money bet", f"{bot.return_on_bets:+.3%} as the cards fell"),
        _row("spread of a round", f"{_money(bot.stdev * bot.unit, '')} (standard deviation)"),
        _row("win, push, loss", f"{bot.win_rate:.1%}, {bot.push_rate:.1%}, {bot.loss_rate:.1%}"),
    ]
    if bot.n0 and bot.score and bot.expected is not None:
        lines.append(_row("N0, SCORE, ruin", f"{bot.n0:,.0f} rounds, {bot.score:.1f}, {bot.ruin:.1%} from ${bank:,}"))
    lines += plot(bot.bank, 78, 6, lambda units: signed(100 * round(units * bot.unit)).rjust(14))
    return lines + _by_count(bot.by_count)


def _by_count(counts: Sequence[CountResult]) -> list[Line]:
    """The counts that come once in 1,000 rounds or more, each with its edge as a bar."""
    shown = [count for count in counts if count.share >= 0.001]
    if not shown:
        return []
    bars = [
        (
            f"{count.true_count:+3} {count.share:6.1%}",
            "sat out" if count.expected is None else f"{count.expected:+.2%} {Z95 * (count.stderr or 0):6.2%}",
            count.expected or 0.0,
        )
        for count in shown
    ]
    return [[("  true count, share of rounds, edge, give or take", Ink.TITLE)], *bar_lines(bars, 78, best=False)]


def _verdicts(report: Report) -> list[Line]:
    """One verdict where the dollars, the return on them and the risk agree; or else each of the three."""
    lines: list[Line] = []
    both = combinations(report.bots, 2)
    for (one, other), per_dollar, dollars, risk in zip(
        both, report.skill_pairs, report.dollar_pairs, report.risk_pairs, strict=True
    ):
        measures = [
            ("wins more dollars", "dollars won", dollars, "{} in 100 rounds", _dollars_margin),
            (
                "gets more for each dollar bet",
                "return on each dollar bet",
                per_dollar,
                "{} of money bet",
                "{:.3%}".format,
            ),
        ]
        if one.n0 or other.n0:  # between two losers, more risk would look better
            measures.append(
                ("gets more for the risk", "return for the risk", risk, "{} of a round's spread", "{:.3%}".format)
            )
        leads = [None if pair.better is None else pair.difference > 0 for _, _, pair, _, _ in measures]
        if len(set(leads)) == 1:
            lines += _pairs([per_dollar], "of money bet", ENOUGH)
            continue
        lines += [[], [(f"{one.name} and {other.name}: it depends on what you want.", Ink.BRIGHT)]]
        for wins, measure, pair, form, write in measures:
            verdict = f"{pair.better} {wins}" if pair.better else f"{measure}: {pair.verdict}"
            gap = form.format(write(abs(pair.difference))) + _give(pair.stderr, write)
            lines += [[(f"  {verdict}.", Ink.GOOD if pair.better else Ink.PLAIN)], [(f"    {gap}", Ink.PLAIN)]]
    return lines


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


def rounds_lines(report: Report, bank: int) -> list[Line]:
    lines: list[Line] = [[(f"{plural(report.rounds, 'round')} for each bot, with --seed {report.seed}.", Ink.PLAIN)]]
    lines += [line for bot in report.bots for line in _bot(bot, bank)]
    shoes = min(bot.shoes for bot in report.bots)
    if report.bots[0].expected is not None:
        return [*lines, *_verdicts(report), *_pairs([], "", shoes)]
    skill = _pairs(report.skill_pairs, "of the bet a decision", ENOUGH, "By skill, without the luck of the draw: ")
    return [*lines, *_pairs(report.pairs, "of money bet", shoes, "For each dollar bet: "), *skill]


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


def learning_lines(report: Report | ArenaReport | SittingsReport) -> list[Line]:
    lines: list[Line] = []
    for bot in report.bots:
        if isinstance(bot, BotResult) and bot.trend:
            what = (
                "what it expected to win in 100 rounds"
                if bot.given_up is None
                else "what its choices gave up in 100 hands"
            )
            points = [10_000 * mean * bot.unit for mean in bot.trend]
            lines += [[], [(f"{bot.name}, from first to last: {what}", Ink.TITLE)]]
            lines += plot(points, 78, 6, lambda cents: signed(100 * round(cents / 100)).rjust(14))
        elif isinstance(bot, Contestant) and bot.trend:
            lines += [[], [(f"{bot.name}, from first to last: its share of wins", Ink.TITLE)]]
            lines += plot(bot.trend, 78, 6, "{:14.0%}".format)
    return [*lines, [], *([(line, Ink.PLAIN)] for line in wrap(_STILL_CHANGING, 78))]
