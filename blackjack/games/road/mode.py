"""The road as a person plays it: how a run is opened and saved, and the feats, rungs and records that it earns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from blackjack import codec
from blackjack.cards import Card
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import YES, Stake, bet_in, bet_stake
from blackjack.games.road import PART, UNFINISHED, words
from blackjack.games.road.charms import CHARMS, LEAST_BET, MOST_BET
from blackjack.games.road.dealers import RUNGS, STOPS
from blackjack.games.road.rules import FEATS, PICK, WON, HandResult, Run, RunState, code_of, short_seed, unlocked
from blackjack.mode import Events, Mode, Player
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.session import Session, give_up, reopen
from blackjack.words import YOU


@dataclass(repr=False, eq=False)
class SavedRun:
    """An unfinished run."""

    state: JsonObject  # a RunState, as it stood before the open hand
    moves: object = field(default_factory=list)  # of the open hand, the bet first; checked by playing them again
    stakes: dict[str, int] = field(default_factory=dict)  # the bet that the player has set, unless it is the most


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
    top_rung: int = 1  # the highest that is open
    next_rung: int = 1  # where a new run begins
    feats: list[str] = field(default_factory=list)  # by the charm that each unlocks
    best: list[FinishedRun] = field(default_factory=list)  # the best on each rung
    last: FinishedRun | None = None

    @property
    def unfinished(self) -> SavedRun | None:
        return self.run

    def without_game(self, given_up: bool) -> "SavedRoad":
        return replace(self, run=None, runs=self.runs + given_up)

    def add_feats(self, result: HandResult, run: RunState) -> list[str]:
        """Add the feats that this hand has earned, and return them."""
        earned = [name for name, feat in FEATS.items() if name not in self.feats and feat.is_done(result, run)]
        self.feats += earned
        return earned

    def add_finished_run(self, run: RunState, code: str) -> list[str]:
        """Count the run, and return a few words for each thing that it has achieved."""
        news = []
        self.runs += 1
        self.last = finished = FinishedRun(run.rung, run.beaten, run.hands, code)
        best = next((other for other in self.best if other.rung == run.rung), None)
        if best is None or finished.rank > best.rank:
            others = [other for other in self.best if other is not best]
            self.best = sorted([*others, finished], key=lambda each: each.rung)
            if best and finished.beaten:
                news.append("A new best")
        self.next_rung = run.rung
        if run.stage == WON:
            self.wins += 1
            self.next_rung = min(run.rung + 1, len(RUNGS))
            if self.next_rung > self.top_rung:
                self.top_rung = self.next_rung
                news.append(f"Rung {self.top_rung}")
        return news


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
        if resumed:
            if_void = "The open hand cannot be played again, so it is void. The run goes on."
            restore = partial(_restore, resumed.state)
            self._start(Session.resume(profile, restore, resumed.moves, "run", if_void))
            self.player.stakes = resumed.stakes
        else:
            self._begin(self._new_run(rung or self.saved.next_rung))

    @property
    def state(self) -> RunState:
        return self.game.state

    @property
    def players(self) -> Sequence[Player]:
        return [self.player]

    @property
    def stake(self) -> Stake:
        steps = tuple(range(LEAST_BET, MOST_BET, LEAST_BET))
        return bet_stake(self.game.view().rules)._replace(first=MOST_BET, steps=steps)

    @property
    def code(self) -> str:
        """The code that gives a friend the same road. It is empty for a run that no code would bring back."""
        if self.practice and (self.practice.charms or self.practice.cards):
            return ""
        return code_of(self.state.seed, self.state.rung, self.state.pool)

    @property
    def rungs_on_offer(self) -> range:
        """The rungs that the run may still be moved to. There are none once the first charm is picked."""
        if self.state.stage != PICK or self.state.stop > 1:
            return range(0)
        return range(1, 1 + (len(RUNGS) if self.practice else self.saved.top_rung))

    @property
    def is_first_run(self) -> bool:
        return self.saved.last is None

    @property
    def unlocked_in_this_run(self) -> list[str]:
        return [] if self.practice else [name for name in unlocked(self.saved.feats) if name not in self.state.pool]

    def play(self, move: str) -> Events:
        """At the ending, YES begins another run."""
        if self.state.over and move == YES:
            self.restart()
            return []
        if bet_in(move) == self.stake.most(self.player.bank_cents):
            self.player.stakes.clear()  # whoever bets the most goes on doing so as the limit rises
        return super().play(move)

    def restart(self) -> None:
        """In practice with a seed, it is the same road again."""
        self._replace_run(self._new_run(self.state.rung if self.practice else self.saved.next_rung))

    def change_rung(self, rung: int) -> None:
        """The seed stays, so this gives no new dealers or offers. Raises IllegalMove."""
        if not self.rungs_on_offer:
            raise IllegalMove("The rung is fixed by the first pick.")
        if rung not in self.rungs_on_offer:
            raise IllegalMove(words.why_no_rung(rung))
        self._replace_run(Run.begin(self.state.seed, rung, self.state.pool, self.state.charms))

    def snapshot(self) -> Mapping[str, JsonObject]:
        if self.practice:
            return {}
        run = SavedRun(self.session.checkpoint, list(self.session.moves), {**self.player.stakes})
        return {PART: codec.encode(replace(self.saved, run=None if self.session.result_counted else run))}

    def reminder(self) -> str:
        return "" if self.state.over else UNFINISHED

    def outcome(self) -> str:
        state, name = self.state, self.player.name
        if state.over:
            return words.result(state, name)
        return f"{name} is at stop {state.stop} of {STOPS}, with {dollars(state.bank_cents)}."

    def exit_message(self, saved: bool) -> Sequence[str]:
        if self.state.over:
            return [f"For the same road, run: blackjack road --seed {self.code}"] if self.code else []
        return ["Saved. To carry on, run: blackjack road"] if saved and self.counts else []

    def _new_run(self, rung: int) -> RunState:
        if not self.practice:
            return Run.begin(short_seed(), rung, unlocked(self.saved.feats))
        seed, pool, charms, _ = self.practice
        return Run.begin(short_seed() if seed is None else seed, rung, pool, charms)

    def _replace_run(self, state: RunState) -> None:
        """The old run must be saved first, or its code could be had while the save still holds that run."""
        if self.counts:
            self.session.save_or_refuse()
        with self.profile.saving():
            self._begin(state)

    def _begin(self, state: RunState) -> None:
        run = Run(state, self.practice.cards if self.practice else (), tells_steps=True)
        self._start(Session(self.profile, run, "run", repeatable=True))

    def _start(self, session: Session[Run]) -> None:
        self.session = session
        self.new_feats: list[str] = []  # those that the latest hand earned
        self.news: list[str] = []  # what the finished run has achieved
        self.player.stakes, self.player.bank_cents = {}, self.state.bank_cents

    def _arrive(self) -> None:
        if self.session.is_unpaid and self.game.last_hand:
            self.profile.notify(f"Your last hand had ended. {words.verdict(self.game.last_hand)}")
        super()._arrive()

    def _pay_round(self) -> None:
        if self.counts and self.game.last_hand:
            self.new_feats = self.saved.add_feats(self.game.last_hand, self.state)

    def _between_rounds(self) -> None:
        self.player.bank_cents = self.state.bank_cents

    def _count_result(self) -> None:
        if self.counts:
            self.news = self.saved.add_finished_run(self.state, self.code)


def _restore(checkpoint: JsonObject) -> Run:
    return Run(codec.decode(RunState, checkpoint), tells_steps=True)


def read_progress(profile: Profile) -> SavedRoad:
    """The road's part of the save, with its rungs brought within those that exist."""
    saved = profile.read(PART, SavedRoad)
    saved.top_rung = min(max(saved.top_rung, 1), len(RUNGS))
    saved.next_rung = min(max(saved.next_rung, 1), saved.top_rung)
    return saved


def resume_run(profile: Profile) -> RoadMode | None:
    """The unfinished run, if there is one that can be played."""
    if_damaged = "The saved run is damaged, so this is a new one. Your feats and rungs are safe."
    return reopen(profile, PART, read_progress(profile), lambda run: RoadMode(profile, resumed=run), if_damaged)


def start_run(profile: Profile, rung: int = 0) -> RoadMode:
    """A new run. It is practice if it cannot be saved, or would replace one that could not be resumed or given up."""
    if profile.practice:
        return RoadMode(profile, Practice(profile.options.seed), rung)
    waiting = "Your unfinished run waits. " if read_progress(profile).run else ""
    if not waiting and profile.save():
        return RoadMode(profile, rung=rung)
    profile.notify(f"{waiting}This run cannot be saved, so it is practice.")
    return RoadMode(profile, Practice(), rung)


def give_up_run(profile: Profile) -> bool:
    return give_up(profile, PART, read_progress(profile))
