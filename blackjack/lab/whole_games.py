"""The runner of whole games, such as matches, roads and sittings; and sittings, which any SoloTable can play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from blackjack.draw.canvas import Ink, Line
from blackjack.lab import reports
from blackjack.lab.game import Bot, Contest, Finish, LabGame, PlayFailed, SoloTable, Spec, StartAgain, Stint, Terms
from blackjack.lab.runner import BatchQueue, PlayedRounds, PrintingBot, Runner, Simulation, batch_size, play_stint
from blackjack.lab.stats import Comparison, Log, Tally
from blackjack.words import plural

_LONGEST_SITTING = 100_000  # rounds; a bot that bets little might otherwise never finish
_CALLED_GAMES = ("sitting", "run")  # a message says "game" for these; only the history and the flags name them


class _Played(NamedTuple):
    """One game, as one lineup played it."""

    seating: list[int]  # the index of each seat's bot
    finishes: list[Finish]  # by seat
    history: list[bytes]


class GamesRunner(Runner):
    """The runner of a Contest. Each of its lineups plays each game, from the same seed."""

    def __init__(self, simulation: Simulation, contest: Contest) -> None:
        batch = batch_size(contest.size, *contest.batch_limits)
        if contest.fresh_bots and simulation.keeps_history:
            batch = 1  # their results are large, and the figures do not depend on the batches
        super().__init__(simulation, contest.terms(simulation.specs), contest.size, batch)
        self._contest = contest
        self.history_labels = tuple(dict.fromkeys(["game", "bot", contest.unit, "round"]))
        self._tally = Tally(simulation.names, contest.size, contest.points_for_a_win)

    def report(self) -> tuple[object, ...] | None:
        return self._contest.report(self._tally, self.simulation.seed) if self._tally.games else None

    def lines(self) -> list[Line]:
        return self._contest.lines(self.report(), self.simulation.learn)

    def replay_flags(self, bot: str) -> list[object]:
        bots = self.simulation.names if self._contest.together else [bot]
        bot_flags = [word for name in bots for word in ("--bot", name)]
        return [*bot_flags, self._contest.size_flag, self.size, *self._contest.terms(bots).flags]

    def replay(self, number: int) -> None:
        """The games that its bots can remember are played first, silently."""
        wanted, lifetime = number - 1, 1 if self._contest.fresh_bots else self.batch_size
        with self.simulation.with_lasting_bots() as simulation:
            first = 0 if simulation.learn else wanted - wanted % lifetime
            # A bot that lasts plays a whole batch in one lineup before it plays any of it in the next.
            end = self.size if simulation.learn and len(self._contest.lineups(len(simulation.specs))) > 1 else number
            for start in range(first, number, lifetime):
                _play_batch(simulation, self._contest, range(start, min(start + lifetime, end)), printed=wanted)

    def _play(self, simulation: Simulation, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        batches = (range(start, min(start + self.batch_size, self.size)) for start in self.batch_starts)
        for games in queue.in_order(partial(_play_batch, simulation, self._contest, batch) for batch in batches):
            for by_lineup in games:
                self._add(by_lineup)
            yield self._tally.games, self.size

    def _add(self, by_lineup: Sequence[_Played]) -> None:
        contest, tally = self._contest, self._tally
        tally.add(each for played in by_lineup for each in zip(played.seating, played.finishes, strict=True))
        for lineup, played in enumerate(by_lineup):
            if played.history:
                names = [tally.names[index] for index in played.seating]
                labels = {"bot": names if contest.together else names[0], contest.unit: tally.games}
                self._history.append(PlayedRounds(lineup, labels, played.history, contest.history_bank_cents))


def _play_batch(
    simulation: Simulation, contest: Contest, numbers: range, printed: int | None = None
) -> list[tuple[_Played, ...]]:
    """Each game, as each lineup played it. In the game numbered ``printed``, the bots' calls are printed."""
    lineups = contest.lineups(len(simulation.specs))
    lifetimes = [range(number, number + 1) for number in numbers] if contest.fresh_bots else [numbers]
    games: list[tuple[_Played, ...]] = []
    for lifetime in lifetimes:
        games += zip(*[_play_games(simulation, contest, each, lifetime, printed) for each in lineups], strict=True)
    return games


def _play_games(
    simulation: Simulation, contest: Contest, lineup: list[int], numbers: range, printed: int | None
) -> list[_Played]:
    """Have one set of bots play these games in turn. Raises BotError."""
    games, progress = [], list[int]()
    # Each rotation of the same bots has chances of its own. It has its own cards too, if a bot lasts to remember them.
    rotation = lineup[0] * contest.size if contest.together else 0
    first_game = rotation if simulation.lasting else 0
    with simulation.bots(lineup, simulation.seed_at(rotation + numbers.start), progress) as bots:
        for number in numbers:
            seating = contest.seating(lineup, number)
            players = [bots[index] for index in seating]
            if number == printed:
                players = [PrintingBot(bot, simulation.game) for bot in players]
            names = [simulation.history_name(index) for index in seating] if simulation.keeps_history else []
            seed = simulation.seed_at(first_game + number)
            play = partial(contest.play, simulation.game, players, seed, names, progress)
            try:
                try:
                    finishes, history = play()
                except StartAgain:
                    finishes, history = play()
            except PlayFailed as failure:
                unit = "game" if contest.unit in _CALLED_GAMES else contest.unit
                raise failure.bot_error(simulation.names[seating[failure.index]], unit, number + 1) from None
            games.append(_Played(seating, finishes, history))
    return games


# Sittings


class SittingsResult(NamedTuple):
    """One bot's figures over its sittings."""

    name: str
    reached: float  # the share of sittings that got to the goal
    interval: tuple[float, float]
    broke: float
    unfinished: float
    median_rounds_to_goal: int | None
    fewest_rounds_to_goal: int | None


class SittingsReport(NamedTuple):
    """The figures of a simulation of sittings."""

    sittings: int
    seed: int
    bots: list[SittingsResult]
    pairs: list[Comparison]


@dataclass
class Sittings(Contest[SittingsReport]):
    """A contest of how often a grubstake reaches the goal, and how soon. ``bank`` and ``goal`` are in dollars."""

    size: int
    table: SoloTable
    bank: int
    goal: int

    unit, size_flag = "sitting", "--sittings"
    batch_limits = (1, 20)
    fresh_bots = True

    def __post_init__(self) -> None:
        self.history_bank_cents = 100 * self.bank

    def terms(self, bots: Sequence[Spec]) -> Terms:
        terms = self.table.terms(bots)
        return terms._replace(flags=["--bank", self.bank, "--goal", self.goal, *terms.flags])

    def play(
        self, lab_game: LabGame, bots: Sequence[Bot], seed: int, names: Sequence[str], progress: list[int]
    ) -> tuple[list[Finish], list[bytes]]:
        """The table's own loop over shoes plays it. A finish's ``ending`` says whether the bot went broke."""
        bank, goal, name = 100 * self.bank, 100 * self.goal, names[0] if names else ""
        sitting = Stint(seed, _LONGEST_SITTING, _LONGEST_SITTING, bank_cents=bank, goal_cents=goal, history_name=name)
        log = Log(nets=progress)  # which is empty, as the bot is fresh
        play_stint(self.table, bots[0], sitting, log, 0)
        bank += sum(log.nets)
        return [Finish(int(bank >= goal), len(log.nets), bank < self.table.smallest_stake_cents)], log.history

    def report(self, tally: Tally, seed: int) -> SittingsReport:
        results = []
        for bot, name in enumerate(tally.names):
            broke = tally.endings[bot][True]
            result = SittingsResult(
                name=name,
                reached=tally.share(bot),
                interval=tally.interval(bot),
                broke=broke / tally.games,
                unfinished=(tally.games - tally.wins(bot) - broke) / tally.games,
                median_rounds_to_goal=tally.median_rounds(bot),
                fewest_rounds_to_goal=min(tally.wins_by_rounds[bot], default=None),
            )
            results.append(result)
        return SittingsReport(tally.games, seed, results, tally.pairs())

    def lines(self, report: SittingsReport, learn: bool) -> list[Line]:
        heading = f"{plural(report.sittings, 'game')} from ${self.bank:,} for each bot, with --seed {report.seed}."
        lines: list[Line] = [[(heading, Ink.PLAIN)]]
        for bot in report.bots:
            reached = reports.row(f"reached ${self.goal:,}", reports.share_text(bot.reached, bot.interval), Ink.BRIGHT)
            lines += [[], [(bot.name, Ink.TITLE)], reached]
            if bot.median_rounds_to_goal:
                rounds = f"median {bot.median_rounds_to_goal:,}, fewest {bot.fewest_rounds_to_goal:,}"
                lines.append(reports.row("rounds in a win", rounds))
            decimals = reports.share_decimals(bot.interval)
            lines.append(reports.row("went broke", f"{bot.broke:.{decimals}%}"))
            if bot.unfinished:
                lines.append(reports.row("still playing", f"{bot.unfinished:.{decimals}%}"))
        return lines + reports.share_pair_lines(report.pairs, "of games won", report.sittings)
