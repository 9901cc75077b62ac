"""A simulation in which every bot plays the same roads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from blackjack.codec import JsonObject, encode
from blackjack.games.blackjack.bots.shared_chart import chart_work
from blackjack.lab.batches import BatchQueue, Run, SharedWork, batch_size, seeded_random
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.history import PlayedRounds, packed
from blackjack.lab.intervals import Comparison, share_interval, standard_error
from blackjack.lab.loader import is_users_python
from blackjack.lab.replay import PrintingBot
from blackjack.lab.runner import Runner
from blackjack.lab.stats import TREND_PARTS
from blackjack.lab.wins import Wins
from blackjack.modes.road.bots.play import play_run
from blackjack.modes.road.bots.program import RoadProgram, StartAgain
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.stops import STOPS, setup_for
from blackjack.modes.road.history import history_line
from blackjack.view import HISTORY_COLUMNS

_LEAST_BATCH = 10
_CHART_BOTS = ("tourist", "basic", "counter")


class BotResult(NamedTuple):
    name: str
    win_share: float
    stderr: float | None
    interval: tuple[float, float]
    median_hands: int | None  # of its wins
    beaten: Sequence[float]  # the share of runs that beat no dealer, just one, and so on
    trend: Sequence[float]  # its share of wins in each of some equal parts of the simulation
    pick_fallback: str | None  # what a program did at its first pick, if that left it with the first charm


class RoadReport(NamedTuple):
    runs: int
    seed: int
    rung: int
    charms: Sequence[str]  # held from the start
    bots: list[BotResult]
    pairs: list[Comparison]


class Start(NamedTuple):
    """How every run begins."""

    rung: int = 1
    charms: tuple[str, ...] = ()


class _Ending(NamedTuple):
    beaten: int
    hands: int
    history: list[bytes]
    pick_fallback: str


class RoadRunner(Runner):
    """``run`` is the lab's word for the whole simulation, which has ``size`` runs of the road for each bot."""

    def __init__(self, run: Run, start: Start, size: int) -> None:
        held = f", with {', '.join(start.charms)} from the start" if start.charms else ""
        may_use_charts = any(spec in _CHART_BOTS or is_users_python(spec, run.game) for spec in run.specs)
        # The few cells that a short simulation needs are quicker to work out one by one.
        charts = charts_work(start.rung) if may_use_charts and size >= _LEAST_BATCH else []
        super().__init__(run, f"The road, rung {start.rung}{held}.", size, batch_size(size, _LEAST_BATCH, 100), charts)
        self._start = start
        self._wins = Wins(run.names)
        self._beaten = [[0] * (STOPS + 1) for _ in run.specs]  # each bot's runs, by the dealers that they beat
        self._part_size = ceil(size / TREND_PARTS)
        self._wins_by_part = [[0] * TREND_PARTS for _ in run.specs]
        self._pick_fallbacks: dict[int, str] = {}  # by place

    def report(self) -> RoadReport | None:
        if not self._wins.trials:
            return None
        bots = [self._result(place) for place in range(len(self.run.specs))]
        rung, charms = self._start
        return RoadReport(self._wins.trials, self.run.seed, rung, charms, bots, self._wins.pairs())

    def history_columns(self) -> Sequence[str]:
        road = ("stop", "hand", "try", "target_cents", "charms", "tricks", "bonuses")
        return ("game", "bot", "run", "round", *road, *HISTORY_COLUMNS)

    def json_fields(self) -> JsonObject:
        return {"rules": encode(setup_for(self._start.rung).house.rules)}

    def replay_flags(self, bot: str) -> list[object]:
        rung, charms = self._start
        held = ["--charms", ",".join(charms)] if charms else []
        return ["--bot", bot, "--runs", self.size, "--rung", rung, *held]

    def replay(self, number: int) -> None:
        *earlier, its_batch = map(self.batch_at, range(0, number, self.batch_size))
        with self.run.with_lasting_bots() as run:
            for batch in earlier if run.learn else ():
                _play_batch(run, self._start, batch)
            _play_alone(run, 0, self._start, range(its_batch.start, number), printed=number - 1)

    def _play(self, run: Run, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        batches = map(self.batch_at, self.batch_starts)
        for by_bot in queue.in_order(partial(_play_batch, run, self._start, batch) for batch in batches):
            for endings in zip(*by_bot, strict=True):
                self._add(endings)
            yield self._wins.trials, self.size

    def _add(self, endings: Sequence[_Ending]) -> None:
        won = [ending.beaten == STOPS for ending in endings]
        for place, ending in enumerate(endings):
            if ending.history:
                labels = {"bot": self.run.names[place], "run": self._wins.trials + 1}
                self._history.append(PlayedRounds(place, labels, ending.history))
            if ending.pick_fallback:
                self._pick_fallbacks.setdefault(place, ending.pick_fallback)
            self._beaten[place][ending.beaten] += 1
            self._wins_by_part[place][self._wins.trials // self._part_size] += won[place]
        self._wins.add(won, [ending.hands for ending in endings])

    def _result(self, place: int) -> BotResult:
        won, played = self._wins.total(place), self._wins.trials
        return BotResult(
            name=self.run.names[place],
            win_share=won / played,
            stderr=standard_error(won, won, played),
            interval=share_interval(won / played, played),
            median_hands=self._wins.median_length(place),
            beaten=[runs / played for runs in self._beaten[place]],
            trend=[wins / self._part_size for wins in self._wins_by_part[place][: played // self._part_size]],
            pick_fallback=self._pick_fallbacks.get(place),
        )


def charts_work(rung: int) -> list[SharedWork]:
    """Basic strategy's chart for every dealer's rules."""
    all_rules = dict.fromkeys(setup_for(rung, dealer).house.rules for dealer in DEALERS)
    return [column for rules in all_rules for column in chart_work(rules)]


def _play_batch(run: Run, start: Start, numbers: range) -> list[list[_Ending]]:
    """For each bot, each run's ending."""
    run.store_shared_answers()
    return [_play_alone(run, place, start, numbers) for place in range(len(run.specs))]


def _play_alone(run: Run, place: int, start: Start, numbers: range, printed: int | None = None) -> list[_Ending]:
    """In the run numbered ``printed``, the bot's calls are printed. Raises BotError."""
    endings: list[_Ending] = []
    hands: list[HandResult] = []
    name = run.history_name(place)
    run.announce([place], hands)
    try:
        with seeded_random(run.seed_at(numbers.start)), run.bot(place) as bot:
            for number in numbers:
                player = PrintingBot(bot, run.game) if number == printed else bot
                play = partial(play_run, player, run.seed_at(number), start.rung, CHARMS, start.charms, hands.append)
                first_hand = len(hands)
                try:
                    state = play()
                except StartAgain:
                    first_hand = len(hands)
                    state = play()
                history = [packed(history_line(hand, name)) for hand in hands[first_hand:]] if name else []
                fallback = bot.fallback if isinstance(bot, RoadProgram) else ""
                endings.append(_Ending(state.beaten, state.hands, history, fallback))
    except (BotError, KeyboardInterrupt):
        raise
    except BaseException as error:
        failure = PlayFailed.from_error(error, place)
        raise failure.bot_error(run.names[place], "run", numbers.start + len(endings) + 1) from None
    return endings
