"""The road as a person plays it: how a run is opened and saved, and the feats, rungs and records that it earns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import NamedTuple

from blackjack import codec
from blackjack.cards import Card
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.games.road import PART, UNFINISHED, words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import RUNGS, STOPS
from blackjack.games.road.rules import PICK, WON, HandResult, Run, RunState
from blackjack.games.road.unlocks import FEATS, short_seed, unlocked
from blackjack.mode import Events, Mode, Player
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.session import Session, give_up, reopen
from blackjack.words import YOU

AGAIN, GO_ON = "again", "go on"  # the moves at the ending: another run, or this one after hours


@dataclass(repr=False, eq=False)
class SavedRun:
    """An unfinished run."""

    state: JsonObject  # a RunState, as it stood before the open hand
    moves: object = field(default_factory=list)  # of the open hand, the deal first; checked by playing them again
    counted: bool = False  # it has been won, and has gone on after hours


@dataclass(repr=False, eq=False)
class FinishedRun:
    """A run in the record."""

    rung: int
    beaten: int
    hands: int
    code: str

    @property
    def rank(self) -> tuple[int, int]:
        """The higher, the better."""
        return self.beaten, -self.hands


@dataclass(repr=False, eq=False)
class SavedRoad:
    """The road's part of the save."""

    run: SavedRun | None = None  # the unfinished one
    runs: int = 0  # finished or given up
    wins: int = 0
    rungs_won: int = 0
    next_rung: int = 1  # where a new run begins
    feats: list[str] = field(default_factory=list)  # by the charm that each unlocks
    best: list[FinishedRun] = field(default_factory=list)  # the best on each rung
    last: FinishedRun | None = None
    old_best: list[FinishedRun] = field(default_factory=list)  # on the road to $10,000, which release 1.2.0 had
    furthest: int = 0  # the furthest stop that has been reached after hours
    first_dealer: str = ""  # of the latest run
    to_offer: str = ""  # a charm that has been unlocked, and that the next run will offer at once
    last_date: str = ""  # of the latest day's road that was begun

    @property
    def unfinished(self) -> SavedRun | None:
        return self.run

    @property
    def top_rung(self) -> int:
        """The highest that is open."""
        return min(self.rungs_won + 1, len(RUNGS))

    @property
    def pool(self) -> list[str]:
        return unlocked(self.feats, self.rungs_won)

    def without_game(self, given_up: bool) -> "SavedRoad":
        return replace(self, run=None, runs=self.runs + (given_up and not (self.run and self.run.counted)))

    def add_feats(self, result: HandResult, run: RunState) -> None:
        self.feats += [name for name, feat in FEATS.items() if name not in self.feats and feat.is_done(result, run)]

    def add_finished_run(self, run: RunState) -> list[str]:
        """Count the run, and return a few words for each thing that it has achieved."""
        news, top_rung = [], self.top_rung
        self.runs += 1
        self.last = finished = FinishedRun(run.rung, run.beaten, run.hands, words.code(run))
        best = next((other for other in self.best if other.rung == run.rung), None)
        if best is None or finished.rank > best.rank:
            others = [other for other in self.best if other is not best]
            self.best = sorted([*others, finished], key=lambda each: each.rung)
            if best and finished.beaten:
                news.append("A new best")
        if not run.date:  # today's road is on the first rung for everyone
            self.next_rung = run.rung
        if run.stage == WON:
            self.wins += 1
            self.rungs_won = max(self.rungs_won, run.rung)
            self.next_rung = min(max(self.next_rung, run.rung + 1), len(RUNGS))
        return [*news, f"Difficulty {self.top_rung}"] if self.top_rung > top_rung else news


class Practice(NamedTuple):
    """The setup of a run that is not saved, and earns nothing."""

    seed: int | None = None
    pool: Collection[str] = tuple(CHARMS)
    charms: Sequence[str] = ()  # held from the start
    cards: Sequence[Card] = ()  # on top of the first hand's pack


class RoadMode(Mode[Run]):
    """One person on the road. It goes on with a ``resumed`` run, or else begins one at ``rung`` or at the usual one."""

    def __init__(
        self,
        profile: Profile,
        practice: Practice | None = None,
        rung: int = 0,
        resumed: SavedRun | None = None,
        name: str = YOU,
    ) -> None:
        super().__init__(profile)
        self.practice, self.counts = practice, practice is None
        self.saved = read_progress(profile)
        self.player = Player(name, 0)
        self.unlocked_now: list[str] = []  # the charms that the latest hand has unlocked
        self.unlocked_in_run: list[str] = []  # since the program started
        if resumed:
            if_void = "The open hand cannot be played again, so it is void. The game goes on."
            restore = partial(_restore, resumed.state)
            self._start(Session.resume(profile, restore, resumed.moves, "game", if_void))
        else:
            self._begin(self._new_run(rung or self.saved.next_rung))

    @property
    def state(self) -> RunState:
        return self.game.state

    @property
    def players(self) -> Sequence[Player]:
        return [self.player]

    @property
    def has_not_begun(self) -> bool:
        """Whether the run is at its first pick, and so may still be changed for another."""
        return self.state.stage == PICK and self.state.stop == 1

    @property
    def rungs_on_offer(self) -> range:
        """The rungs that the run may still be moved to."""
        if not self.has_not_begun or self.state.date:
            return range(0)
        return range(1, 1 + (len(RUNGS) if self.practice else self.saved.top_rung))

    @property
    def may_play_today(self) -> bool:
        """Today's road counts only once, as its cards are known after that."""
        return self.counts and today() not in (self.saved.last_date, self.state.date)

    @property
    def is_first_run(self) -> bool:
        return self.saved.last is None

    @property
    def earned(self) -> list[str]:
        """A word or three for each thing that the finished run has achieved or unlocked."""
        return [*self.news, *(CHARMS[name].title for name in self.unlocked_in_run)]

    def play(self, move: str) -> Events:
        if self.state.over and move == AGAIN:
            self.restart()
        elif self.game.may_go_on and move == GO_ON:
            after_hours = _restore(self.session.checkpoint)
            after_hours.go_to_next_stop()
            self._replace_run(after_hours.state)
        else:
            return super().play(move)
        return []

    def restart(self) -> None:
        """In practice with a seed, it is the same road again."""
        self._replace_run(self._new_run(self.state.rung if self.practice else self.saved.next_rung))
        self.unlocked_in_run = []

    def change_rung(self, rung: int) -> None:
        """The seed stays, so this gives no new dealers or offers. Raises IllegalMove."""
        if not self.rungs_on_offer:
            raise IllegalMove("The difficulty is fixed once you take a charm.")
        if rung not in self.rungs_on_offer:
            raise IllegalMove(words.why_no_rung(rung))
        self._replace_run(self._run_from(self.state.seed, rung, self.state.pool))

    def change_to_todays_road(self) -> None:
        """In place of a run that is over, or has not begun."""
        self._replace_run(replace(Run.begin(todays_seed()), date=today()))
        self.unlocked_in_run = []

    def snapshot(self) -> Mapping[str, JsonObject]:
        if self.practice:
            return {}
        run = SavedRun(self.session.checkpoint, list(self.session.moves), self.state.stop > STOPS)
        return {PART: codec.encode(replace(self.saved, run=None if self.session.result_counted else run))}

    def reminder(self) -> str:
        return "" if self.state.over else UNFINISHED

    def outcome(self) -> str:
        state, name = self.state, self.player.name
        if state.over:
            return words.result(state, name)
        return f"{name} is at {words.stop_name(state.stop)}, with {dollars(state.bank_cents)}."

    def exit_message(self, saved: bool) -> Sequence[str]:
        if self.state.over:
            code = words.code(self.state)
            return [f"For the same road, run: blackjack road --seed {code}"] if code else []
        return ["Saved. To carry on, run: blackjack road"] if saved and self.counts else []

    def _new_run(self, rung: int) -> RunState:
        """Unless the seed is given, it is one that has a new first dealer, and shows off the latest unlock."""
        if self.practice and self.practice.seed is not None:
            return self._run_from(self.practice.seed, rung, self.practice.pool)
        saved, pool = self.saved, self.practice.pool if self.practice else self.saved.pool
        wanted = {saved.to_offer}.intersection(pool)
        runs = (self._run_from(seed, rung, pool) for seed in count(short_seed()))
        return next(run for run in runs if run.dealer != saved.first_dealer and wanted <= {*run.offer, *run.charms})

    def _run_from(self, seed: int, rung: int, pool: Collection[str]) -> RunState:
        _, _, charms, cards = self.practice or Practice()
        state = Run.begin(seed, rung, pool, charms)
        return replace(state, top=list(map(str, cards)), has_code=False) if cards else state

    def _replace_run(self, state: RunState) -> None:
        """The old run must be saved first, or its code could be had while the save still holds that run."""
        if self.counts:
            self.session.save_or_refuse()
        with self.profile.saving():
            self._begin(state)

    def _begin(self, state: RunState) -> None:
        self._start(Session(self.profile, Run(state, tells_steps=True), "game", repeatable=True))

    def _start(self, session: Session[Run]) -> None:
        self.session = session
        self.news: list[str] = []  # what the finished run has achieved
        self.saved.first_dealer = [*self.state.met, self.state.dealer][0]
        self._between_rounds()

    def _arrive(self) -> None:
        if self.session.is_unpaid and self.game.last_hand:
            self.profile.notify(f"Your last hand had ended. {words.verdict(self.game.last_hand)}")
        super()._arrive()

    def _pay_round(self) -> None:
        self.unlocked_now, before = [], self.saved.pool
        if self.counts and self.game.last_hand:
            self.saved.add_feats(self.game.last_hand, self.state)
            self._note_unlocks(before)

    def _between_rounds(self) -> None:
        self.player.bank_cents = self.state.bank_cents
        if self.state.date and self.state.visits:
            self.saved.last_date = max(self.saved.last_date, self.state.date)
        if self.state.visits and not (self.state.hands or self.state.date):  # the first pick has just been made
            self.saved.to_offer = ""
        if self.counts and self.state.stop > STOPS:
            self.saved.furthest = max(self.saved.furthest, self.state.stop)

    def _count_result(self) -> None:
        if self.counts and self.state.stop <= STOPS:  # a run that goes on after hours was counted when it was won
            before = self.saved.pool
            self.news = self.saved.add_finished_run(self.state)
            self._note_unlocks(before)

    def _note_unlocks(self, before: Sequence[str]) -> None:
        new = [name for name in self.saved.pool if name not in before]
        self.unlocked_now += new
        self.unlocked_in_run += new
        self.saved.to_offer = new[0] if new else self.saved.to_offer


def todays_seed() -> int:
    return int(today().replace("-", ""))


def _restore(checkpoint: JsonObject) -> Run:
    return Run(codec.decode(RunState, checkpoint), tells_steps=True)


def read_progress(profile: Profile) -> SavedRoad:
    """The road's part of the save, with its rungs brought within those that exist."""
    saved = profile.read(PART, SavedRoad)
    saved.next_rung = min(max(saved.next_rung, 1), saved.top_rung)
    return saved


def resume_run(profile: Profile) -> RoadMode | None:
    """The unfinished run, if there is one that can be played."""
    if_damaged = "The saved game is damaged, so this is a new one. What you unlocked is safe."
    return reopen(profile, PART, read_progress(profile), lambda run: RoadMode(profile, resumed=run), if_damaged)


def start_run(profile: Profile, rung: int = 0) -> RoadMode:
    """A new run. It is practice if it cannot be saved, or would replace one that could not be resumed or given up."""
    if profile.practice:
        return RoadMode(profile, Practice(profile.options.seed), rung)
    waiting = "Your unfinished game waits. " if read_progress(profile).run else ""
    if not waiting and profile.save():
        return RoadMode(profile, rung=rung)
    profile.notify(f"{waiting}This game cannot be saved, so it unlocks nothing.")
    return RoadMode(profile, Practice(), rung)


def give_up_run(profile: Profile) -> bool:
    return give_up(profile, PART, read_progress(profile))
