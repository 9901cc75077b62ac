"""The simulator's figures, laid out for the terminal: the parts of any report, and the report on rounds.

A figure has as many decimals as its margin of error supports.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil, floor, log10, sqrt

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
from blackjack.words import plural, signed_count

_WIDTH = 78
_MOST_DECIMALS = 3
_CENTS_MATTER = 2  # dollars; a figure whose margin is smaller is given with its cents
_COUNT_ROW = "{:>11}{:>8}{:>9}{:>14}"
_LEARNER_CAUTION = (
    "These figures average a bot's whole training, and their margins cover only the luck of the cards. To measure the "
    "trained bot, stop it learning and simulate it with another seed."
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
    return f"{mean:+,.{decimals}f} a round" + _give_or_take(margin, f"{{:,.{decimals}f}}".format)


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


def _give_or_take(margin: float | None, write: Callable[[float], str]) -> str:
    return ", too few for an interval" if margin is None else f", give or take {write(margin)}"


def _percent_text(figure: float, what: str, margin: float | None, sign: str = "+") -> str:
    decimals = _decimals(margin)
    return f"{figure:{sign}.{decimals}%} {what}" + _give_or_take(margin, f"{{:.{decimals}%}}".format)


def _dollars_text(figure: float, what: str, margin: float | None, sign: str = "+") -> str:
    decimals = 2 if margin is not None and margin < _CENTS_MATTER else 0
    amount = (signed if sign else dollars)(round(100 * round(figure, decimals)), always_cents=decimals > 0)
    return f"{amount} {what}" + _give_or_take(margin, f"${{:,.{decimals}f}}".format)


def _whole_dollars(amount: float) -> str:
    return signed(100 * round(amount))


def _two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.{max(1 - floor(log10(number)), 0)}f}"


def _plot(points: Sequence[float], label: Callable[[float], str]) -> list[Line]:
    return plot(points, _WIDTH, 6, lambda point: label(point).rjust(14))


def _few_samples_caution(samples: int) -> list[Line]:
    return [] if samples >= ENOUGH_SAMPLES else [[("So short a simulation gives only rough margins.", Ink.BAD)]]


def _winners_sign(pair: Comparison) -> int:
    """A gap is given from the side of the bot that the verdict names first."""
    return -1 if pair.better is not None and pair.difference < 0 else 1


def _verdict_line(pair: Comparison) -> Line:
    if pair.better is None:
        return [(f"{pair.first} and {pair.second}: {pair.verdict}.", Ink.BRIGHT)]
    return [(f"{pair.verdict}.", Ink.GOOD)]


def _pair_lines(pairs: Sequence[Comparison], measure: str) -> list[Line]:
    lines: list[Line] = [[]] if pairs else []
    for pair in pairs:
        gap = _percent_text(_winners_sign(pair) * pair.difference, measure, _margin(pair.stderr))
        lines += [_verdict_line(pair), [(f"  {gap}", Ink.PLAIN)]]
    return lines


# The report on rounds


def rounds_lines(report: Report, bank: int, trips: Sequence[Trip | None], learn: bool) -> list[Line]:
    lines: list[Line] = [[(f"{plural(report.rounds, 'round')} for each bot, with --seed {report.seed}.", Ink.PLAIN)]]
    for index, bot in enumerate(report.bots):
        lines += _bot_lines(bot, report.rounds, bank) + _plot_lines(bot, learn) + _by_count_lines(bot.by_count)
        if trips and (trip := trips[index]):
            lines += _trip_lines(trip)
    if report.bots[0].expected is not None:
        lines += _verdicts_without_luck(report)
    elif report.skill_pairs:
        lines += _pair_lines(report.skill_pairs, "of each bet")
    else:
        lines += _pair_lines(report.pairs, "of money bet")
    return lines + _few_samples_caution(min(bot.shoes for bot in report.bots))


def _bot_lines(bot: BotResult, rounds: int, bank: int) -> list[Line]:
    """In dollars, or as a share of the money bet, so that no two bots' figures are in different units."""
    bets = f"${bot.least_bet:,}" + (f" to ${bot.most_bet:,}" if bot.most_bet > bot.least_bet else "")
    lines: list[Line] = [[], [(bot.name, Ink.TITLE), (f"  bets {bets}" if bot.unit else "  never bets", Ink.PLAIN)]]

    def in_100_rounds(mean: float, stderr: float | None) -> str:
        return _dollars_text(100 * mean * bot.unit, "in 100 rounds", _margin(stderr, 100 * bot.unit))

    if bot.given_up is not None:
        given_up = _percent_text(bot.given_up, "of each bet", _margin(bot.given_up_stderr), sign="")
        lines.append(row("its mistakes cost", given_up, Ink.BRIGHT))
    if bot.expected is not None and bot.expected_on_bets is not None:
        edge = _percent_text(bot.expected_on_bets, "of money bet", _margin(bot.expected_on_bets_stderr))
        lines.append(row("corrected for luck", edge, Ink.BRIGHT))
        lines.append(row("", in_100_rounds(bot.expected, bot.expected_stderr), Ink.BRIGHT))
        lines.append(row("as the cards fell", in_100_rounds(bot.mean, bot.stderr)))
    else:
        lines.append(row("as the cards fell", f"{bot.return_on_bets:+.{_decimals(_margin(bot.stderr))}%} of money bet"))
        lines.append(row("", in_100_rounds(bot.mean, bot.stderr)))
    rate_decimals = min(_decimals(Z95 * sqrt(0.25 / rounds)), 1)
    rates = ", ".join(f"{rate:.{rate_decimals}%}" for rate in (bot.win_rate, bot.push_rate, bot.loss_rate))
    lines.append(row("usual swing", f"${bot.stdev * bot.unit:,.0f} a round (standard deviation)"))
    lines.append(row("win, push, loss", rates))
    if bot.n0 and bot.expected is not None:
        lines += _long_run_lines(bot, mean_interval(bot.expected, bot.expected_stderr), bank)
    return lines


def _plot_lines(bot: BotResult, learn: bool) -> list[Line]:
    """A learner's progress, or else the bot's running total."""
    if learn and bot.trend:
        what = "corrected for luck" if bot.given_up is None else "against best play"
        heading, points = f"from first to last: its result in 100 rounds, {what}", [100 * mean for mean in bot.trend]
    else:
        heading, points = "running total", bot.bank
    return [[(f"  {heading}", Ink.PLAIN)], *_plot(points, lambda units: _whole_dollars(units * bot.unit))]


def _long_run_lines(bot: BotResult, means: tuple[float, float] | None, bank: int) -> list[Line]:
    """These figures swing widely with the edge, so each is given for both ends of its interval."""
    if means is None or means[0] <= 0 or bot.shoes < ENOUGH_SAMPLES:
        return [row("N0, SCORE, ruin", "too few rounds to tell")]
    (most_n0, least_score, most_ruin), (least_n0, most_score, least_ruin) = (
        long_run(bot, mean, 100 * bank) for mean in means
    )
    ruin = f"{least_ruin:.1%} to {most_ruin:.1%} from ${bank:,}, playing for ever"
    return [
        row("N0", f"{_two_digits(least_n0)} to {_two_digits(most_n0)} rounds"),
        row("SCORE", f"{_two_digits(least_score)} to {_two_digits(most_score)}"),
        row("risk of ruin", ruin if bot.most_bet <= bank else f"${bank:,} does not cover its largest bet"),
    ]


def _trip_lines(trip: Trip) -> list[Line]:
    least, most = trip.interval
    margin = ceil(100 * max(trip.ruin - least, most - trip.ruin))
    chance = "under 1%" if most < 0.01 else "over 99%" if least > 0.99 else f"{trip.ruin:.0%}, give or take {margin}%"
    low, high = _whole_dollars(trip.low), _whole_dollars(trip.high)
    lines: list[Line] = [
        [(f"  visits of {plural(trip.rounds, 'round')}, each with ${trip.bank:,}", Ink.TITLE)],
        row("  lose it all", chance, Ink.BRIGHT),
        row("  9 in 10 end", f"at {low}" if low == high else f"between {low} and {high}", Ink.BRIGHT),
    ]
    return [*lines, [("    These are rough. More --rounds would sharpen them.", Ink.BAD)]] if trip.rough else lines


def _by_count_lines(counts: Sequence[CountResult]) -> list[Line]:
    """The counts that come once in 1,000 rounds or more, each with its edge as a bar."""
    bars = []
    for count in counts:
        if count.share < 0.001:
            continue
        margin = _margin(count.stderr)
        decimals = min(_decimals(margin), 2)
        give_or_take = "?" if margin is None else f"{margin:.{decimals}%}"
        edge = ("sat out", "") if count.expected is None else (f"{count.expected:+.{decimals}%}", give_or_take)
        figures = _COUNT_ROW.format(signed_count(count.true_count), f"{count.share:.1%}", *edge)
        bars.append((figures, "", count.expected or 0.0))
    heading = " " + _COUNT_ROW.format("true count", "rounds", "edge", "give or take")
    return [[(heading, Ink.TITLE)], *bar_lines(bars, _WIDTH, symbols=False, best=False)] if bars else []


def _verdicts_without_luck(report: Report) -> list[Line]:
    """For each pair, one verdict if the dollars, the return on them and the risk agree; or else all three."""
    lines: list[Line] = []
    comparisons = zip(report.dollar_pairs or [], report.skill_pairs or [], report.risk_pairs or [], strict=True)
    for (one, other), (by_dollars, by_return, by_risk) in zip(combinations(report.bots, 2), comparisons, strict=True):
        measures = [
            ("more dollars", by_dollars, _dollars_text, "in 100 rounds"),
            ("more for each dollar", by_return, _percent_text, "of money bet"),
        ]
        if one.n0 or other.n0:  # between two losers, more risk would look better
            measures.append(("more for the risk", by_risk, _percent_text, "of the usual swing"))
        first_is_better = {None if pair.better is None else pair.difference > 0 for _, pair, _, _ in measures}
        if len(first_is_better) == 1:
            lines += _pair_lines([by_return], "of money bet")
            continue
        lines += [[], [(f"{one.name} and {other.name}: it depends on what you want.", Ink.BRIGHT)]]
        for aim, pair, write, unit in measures:
            lines.append(row(aim, pair.better or pair.verdict, Ink.GOOD if pair.better else Ink.PLAIN))
            if pair.better:
                lines.append(row("", "by " + write(abs(pair.difference), unit, _margin(pair.stderr), "")))
    return lines
