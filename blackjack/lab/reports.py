"""The lab's figures, laid out for the terminal: the parts from which any report is made, and the report on rounds.

A percentage has as many decimals as its margin of error supports. Dollars in the column of figures always have cents.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil, floor, log10, sqrt
from typing import NamedTuple

from blackjack.draw.canvas import Ink, Line, wrap
from blackjack.draw.graphs import bar_lines, plot
from blackjack.lab.stats import (
    ENOUGH_SAMPLES,
    Z95,
    BotResult,
    Comparison,
    CountResult,
    Report,
    Trip,
    long_run,
    mean_interval,
)
from blackjack.money import dollars, signed
from blackjack.words import plural

_WIDTH = 78
_MOST_DECIMALS = 3
_TOO_FEW = ", too few for an interval"
_LEARNER_CAUTION = (
    "A bot that learns is many bots in turn. These figures are their average, and the error bars cover only the luck "
    "of the cards. They do not say how good it is now, or how another run would learn. For that, stop it learning and "
    "simulate it again with another seed."
)


def row(label: str, text: str, ink: Ink = Ink.PLAIN) -> Line:
    return [(f"  {label:<22}", Ink.PLAIN), (text, ink)]


def share_text(share: float, interval: tuple[float, float]) -> str:
    low, high = interval
    decimals = share_decimals(interval)
    return f"{share:.{decimals}%}, 95% interval {low:.{decimals}%} to {high:.{decimals}%}"


def share_decimals(interval: tuple[float, float]) -> int:
    """A share is in whole points unless its interval is under 5 points wide."""
    return _decimals(2 * (interval[1] - interval[0]))


def share_pair_lines(pairs: Sequence[Comparison], measure: str, trials: int) -> list[Line]:
    """The verdicts on pairs of shares, whose intervals need not be the same either side of the figure."""
    lines: list[Line] = [[]] if pairs else []
    for pair in pairs:
        assert pair.interval is not None
        sign = _winners_sign(pair)
        low, high = sorted(sign * end for end in pair.interval)
        style = f"+.{share_decimals(pair.interval)}%"
        gap = f"  {sign * pair.difference:{style}} {measure}, 95% interval {low:{style}} to {high:{style}}"
        lines += [_verdict_line(pair), [(gap, Ink.PLAIN)]]
    return lines + _few_samples_caution(trials)


def mean_text(mean: float, stderr: float | None) -> str:
    """A payoff for a round, with as many decimals as give its margin two digits."""
    margin = _margin(stderr)
    decimals = min(max(1 - floor(log10(margin)), 0), 9) if margin else _MOST_DECIMALS
    return f"{mean:+,.{decimals}f} a round" + (_TOO_FEW if margin is None else f", give or take {margin:,.{decimals}f}")


def mean_pair_lines(pairs: Sequence[Comparison], trials: int) -> list[Line]:
    lines: list[Line] = [[]] if pairs else []
    for pair in pairs:
        gap = mean_text(_winners_sign(pair) * pair.difference, pair.stderr)
        lines += [_verdict_line(pair), [(f"  the gap is {gap}", Ink.PLAIN)]]
    too_few: Line = [(f"Fewer than {ENOUGH_SAMPLES} deals give no verdict, and only rough margins.", Ink.BAD)]
    return lines if trials >= ENOUGH_SAMPLES else [[], too_few]


def trend_lines(name: str, what: str, points: Sequence[float], label: Callable[[float], str]) -> list[Line]:
    if not points:
        return []
    return [[], [(f"{name}, from first to last: {what}", Ink.TITLE)], *_plot(points, label)]


def learner_caution() -> list[Line]:
    return [[], *([(line, Ink.PLAIN)] for line in wrap(_LEARNER_CAUTION, _WIDTH))]


def _decimals(margin: float | None) -> int:
    """How many decimals a percentage gets, so that its margin of error has two digits."""
    if margin is None:
        return 0
    if margin == 0:
        return _MOST_DECIMALS
    return min(max(1 - floor(log10(100 * margin)), 0), _MOST_DECIMALS)


def _margin(stderr: float | None, scale: float = 1) -> float | None:
    return None if stderr is None else Z95 * scale * stderr


def _percent_text(figure: float, what: str, margin: float | None, sign: str = "+") -> str:
    decimals = _decimals(margin)
    give_or_take = _TOO_FEW if margin is None else f", give or take {margin:.{decimals}%}"
    return f"{figure:{sign}.{decimals}%} {what}{give_or_take}"


def _with_cents(amount: float, sign: str = "") -> str:
    write = signed if sign else dollars
    return write(round(100 * amount), always_cents=True)


def _dollars_text(figure: float, what: str, margin: float | None, sign: str = "+") -> str:
    give_or_take = _TOO_FEW if margin is None else f", give or take {_with_cents(margin)}"
    return f"{_with_cents(figure, sign)} {what}{give_or_take}"


def _whole_dollars(amount: float) -> str:
    return signed(100 * round(amount))


def _two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.{max(1 - floor(log10(number)), 0)}f}"


def _plot(points: Sequence[float], label: Callable[[float], str]) -> list[Line]:
    return plot(points, _WIDTH, 6, lambda point: label(point).rjust(14))


def _few_samples_caution(samples: int) -> list[Line]:
    return [] if samples >= ENOUGH_SAMPLES else [[("So short a run makes the intervals rough.", Ink.BAD)]]


def _winners_sign(pair: Comparison) -> int:
    """A gap is given from the side of the bot that the verdict names first."""
    return -1 if pair.better is not None and pair.difference < 0 else 1


def _verdict_line(pair: Comparison, prefix: str = "") -> Line:
    if pair.better is None:
        return [(f"{prefix}{pair.first} and {pair.second}: {pair.verdict}.", Ink.BRIGHT)]
    return [(f"{prefix}{pair.verdict}.", Ink.GOOD)]


def _pair_lines(pairs: Sequence[Comparison], measure: str, prefix: str = "") -> list[Line]:
    lines: list[Line] = [[]] if pairs else []
    for pair in pairs:
        gap = _percent_text(_winners_sign(pair) * pair.difference, measure, _margin(pair.stderr))
        lines += [_verdict_line(pair, prefix), [(f"  {gap}", Ink.PLAIN)]]
    return lines


# The report on rounds


def rounds_lines(report: Report, bank: int, trips: Sequence[Trip | None], learn: bool) -> list[Line]:
    lines: list[Line] = [[(f"{plural(report.rounds, 'round')} for each bot, with --seed {report.seed}.", Ink.PLAIN)]]
    for index, bot in enumerate(report.bots):
        lines += _bot_lines(bot, report.rounds, bank)
        if trips and (trip := trips[index]):
            lines += _trip_lines(trip)
    if report.bots[0].expected is not None:
        lines += _verdicts_without_luck(report)
    else:
        lines += _pair_lines(report.pairs, "of money bet", "For each dollar bet: ")
        by_skill = "By skill, without the luck of the draw: "
        lines += _pair_lines(report.skill_pairs or [], "of the bet a decision", by_skill)
    lines += _few_samples_caution(min(bot.shoes for bot in report.bots))
    if learn:
        lines += [line for bot in report.bots for line in _learning_lines(bot)]
    return lines


def _bot_lines(bot: BotResult, rounds: int, bank: int) -> list[Line]:
    """In dollars, or as a share of the money bet, so that no two bots' figures are in different units."""
    bets = f"${bot.least_bet:,}" + (f" to ${bot.most_bet:,}" if bot.most_bet > bot.least_bet else "")
    lines: list[Line] = [[], [(bot.name, Ink.TITLE), (f"  bets {bets}" if bot.unit else "  never bets", Ink.PLAIN)]]
    if bot.expected_on_bets is not None and bot.dollars_per_100 is not None:
        edge = _percent_text(bot.expected_on_bets, "of money bet", _margin(bot.expected_on_bets_stderr))
        won = _dollars_text(bot.dollars_per_100, "in 100 rounds", _margin(bot.expected_stderr, 100 * bot.unit))
        lines += [row("expected, luck out", edge, Ink.BRIGHT), row("", won, Ink.BRIGHT)]
    if bot.given_up is not None:
        given_up = _percent_text(bot.given_up, "of the bet", _margin(bot.given_up_stderr), sign="")
        lines.append(row("given up a decision", given_up, Ink.BRIGHT))
    rate_decimals = min(_decimals(Z95 * sqrt(0.25 / rounds)), 1)
    rates = ", ".join(f"{rate:.{rate_decimals}%}" for rate in (bot.win_rate, bot.push_rate, bot.loss_rate))
    lines += [
        row("mean a round", _dollars_text(bot.mean * bot.unit, "as the cards fell", _margin(bot.stderr, bot.unit))),
        row("return on money bet", f"{bot.return_on_bets:+.{_decimals(_margin(bot.stderr))}%} as the cards fell"),
        row("spread of a round", f"{_with_cents(bot.stdev * bot.unit)} (standard deviation)"),
        row("win, push, loss", rates),
    ]
    if bot.n0 and bot.expected is not None:
        lines += _long_run_lines(bot, mean_interval(bot.expected, bot.expected_stderr), bank)
    return lines + _plot(bot.bank, lambda units: _whole_dollars(units * bot.unit)) + _by_count_lines(bot.by_count)


def _long_run_lines(bot: BotResult, means: tuple[float, float] | None, bank: int) -> list[Line]:
    """These figures swing widely with the edge, so each is given for both ends of its interval."""
    if means is None or means[0] <= 0 or bot.shoes < ENOUGH_SAMPLES:
        return [row("N0, SCORE, ruin", "too few rounds to tell")]
    (most_n0, least_score, most_ruin), (least_n0, most_score, least_ruin) = (
        long_run(bot, mean, 100 * bank) for mean in means
    )
    ruin = f"{least_ruin:.1%} to {most_ruin:.1%} from {_with_cents(bank)}, playing for ever"
    return [
        row("N0", f"{_two_digits(least_n0)} to {_two_digits(most_n0)} rounds"),
        row("SCORE", f"{_two_digits(least_score)} to {_two_digits(most_score)}"),
        row("risk of ruin", ruin if bot.most_bet <= bank else f"{_with_cents(bank)} does not cover its largest bet"),
    ]


def _trip_lines(trip: Trip) -> list[Line]:
    least, most = trip.interval
    margin = ceil(100 * max(trip.ruin - least, most - trip.ruin))
    chance = "under 1%" if most < 0.01 else "over 99%" if least > 0.99 else f"{trip.ruin:.0%}, give or take {margin}%"
    length, low, high = plural(trip.rounds, "round"), _whole_dollars(trip.low), _whole_dollars(trip.high)
    sentences = [
        (f"Over {length}, the chance of losing all ${trip.bank:,} is {chance}.", Ink.BRIGHT),
        (f"The middle 90% of trips end {f'at {low}' if low == high else f'between {low} and {high}'}.", Ink.BRIGHT),
    ]
    if trip.rough:
        sentences.append(("These trip figures are rough. A longer run (--rounds) sharpens them.", Ink.BAD))
    return [[(f"  {line}", ink)] for text, ink in sentences for line in wrap(text, _WIDTH - 2)]


def _by_count_lines(counts: Sequence[CountResult]) -> list[Line]:
    """The counts that come once in 1,000 rounds or more, each with its edge as a bar."""
    bars = []
    for count in counts:
        if count.share < 0.001:
            continue
        margin = _margin(count.stderr)
        decimals = min(_decimals(margin), 2)
        give_or_take = "?" if margin is None else f"{margin:.{decimals}%}"
        edge = "sat out" if count.expected is None else f"{count.expected:+.{decimals}%} {give_or_take:>6}"
        bars.append((f"{count.true_count:+3} {count.share:6.1%}", edge, count.expected or 0.0))
    if not bars:
        return []
    return [[("  true count, share of rounds, edge, give or take", Ink.TITLE)], *bar_lines(bars, _WIDTH, best=False)]


class _Measure(NamedTuple):
    """One way in which a bot may be the better of two."""

    name: str
    praise: str  # what is said of the better bot
    unit: str
    write: Callable[[float, str, float | None, str], str]


_BY_DOLLARS = _Measure("dollars won", "wins more dollars", "in 100 rounds", _dollars_text)
_BY_RETURN = _Measure("return on each dollar bet", "gets more for each dollar bet", "of money bet", _percent_text)
_BY_RISK = _Measure("return for the risk", "gets more for the risk", "of a round's spread", _percent_text)


def _verdicts_without_luck(report: Report) -> list[Line]:
    """For each pair, one verdict if the dollars, the return on them and the risk agree; or else all three."""
    lines: list[Line] = []
    comparisons = zip(report.dollar_pairs or [], report.skill_pairs or [], report.risk_pairs or [], strict=True)
    for (one, other), (by_dollars, by_return, by_risk) in zip(combinations(report.bots, 2), comparisons, strict=True):
        pairs = {_BY_DOLLARS: by_dollars, _BY_RETURN: by_return}
        if one.n0 or other.n0:  # between two losers, more risk would look better
            pairs[_BY_RISK] = by_risk
        first_is_better = {None if pair.better is None else pair.difference > 0 for pair in pairs.values()}
        if len(first_is_better) == 1:
            lines += _pair_lines([by_return], _BY_RETURN.unit)
            continue
        lines += [[], [(f"{one.name} and {other.name}: it depends on what you want.", Ink.BRIGHT)]]
        for measure, pair in pairs.items():
            verdict = f"{pair.better} {measure.praise}" if pair.better else f"{measure.name}: {pair.verdict}"
            gap = measure.write(abs(pair.difference), measure.unit, _margin(pair.stderr), "")
            lines += [[(f"  {verdict}.", Ink.GOOD if pair.better else Ink.PLAIN)], [(f"    {gap}", Ink.PLAIN)]]
    return lines


def _learning_lines(bot: BotResult) -> list[Line]:
    what = "what it expected to win in 100 rounds" if bot.given_up is None else "what its choices gave up in 100 hands"
    return trend_lines(bot.name, what, [100 * mean * bot.unit for mean in bot.trend or ()], _whole_dollars)
