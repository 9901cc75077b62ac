"""A run as a person plays it: the questions, the save, and what the run earns."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from blackjack import cast, codec
from blackjack.cards import Card
from blackjack.cast import Character
from blackjack.codec import JsonObject
from blackjack.core.game import Stake, Steps
from blackjack.core.mode import NO, YES, Answer, Bet, Choice, Ending, Move, Question, TableMode
from blackjack.core.player import Player
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.play import bet_stake
from blackjack.modes.road import PART, UNFINISHED, hand_text, progress, road_text
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.codes import code_of, short_seed
from blackjack.modes.road.engine.feats import unlocked
from blackjack.modes.road.engine.house import LEAST_BET, MOST_BET
from blackjack.modes.road.engine.run import FOLD, HandResult, RoadStep, Run
from blackjack.modes.road.engine.state import BET, LOAN, PICK, WON, RunState
from blackjack.modes.road.engine.stops import RUNGS
from blackjack.modes.road.saved import SavedRun
from blackjack.saves import signals
from blackjack.saves.profile import Profile
from blackjack.view import View
from blackjack.words.phrases import YOU


class Practice(NamedTuple):
    """How a run that is not saved, and earns nothing, is set up."""

    seed: int | None = None
    pool: Collection[str] = tuple(CHARMS)
    charms: Sequence[str] = ()  # held from the start
    cards: Sequence[Card] = ()  # on top of the first hand's pack


class RoadMode(TableMode):
    """It goes on with ``state`` if that is given, and otherwise begins a run at ``rung`` or at the usual one."""

    def __init__(
        self,
        profile: Profile,
        practice: Practice | None = None,
        rung: int = 0,
        state: RunState | None = None,
        name: str = YOU,
    ) -> None:
        self.profile, self.practice = profile, practice
        self.saved = progress.read_progress(profile)
        self.player = Player(name, 0)
        self._start(state or self._new_run(rung or self.saved.next_rung))

    @property
    def state(self) -> RunState:
        return self.run.state

    @property
    def players(self) -> Sequence[Player]:
        return [self.player]

    @property
    def names(self) -> Sequence[str]:
        return [self.player.name]

    @property
    def dealer(self) -> Character:
        return cast.load(self.state.dealers[self.state.stop - 1])

    @property
    def stake(self) -> Stake:
        steps = tuple(range(LEAST_BET, MOST_BET, LEAST_BET))
        return bet_stake(self.view().rules)._replace(first=MOST_BET, steps=steps)

    @property
    def code(self) -> str:
        """Empty for a run that no code would bring back."""
        if self.practice and (self.practice.charms or self.practice.cards):
            return ""
        return code_of(self.state.seed, self.state.rung, self.state.pool)

    @property
    def rungs_on_offer(self) -> range:
        """Those that the run may still be moved to. There are none once the first charm is picked."""
        if self.state.stage != PICK or self.state.stop > 1:
            return range(0)
        return range(1, 1 + (len(RUNGS) if self.practice else self.saved.top_rung))

    @property
    def is_first_run(self) -> bool:
        return self.saved.last is None

    @property
    def unlocked_in_this_run(self) -> list[str]:
        return [] if self.practice else [name for name in unlocked(self.saved.feats) if name not in self.state.pool]

    def view(self) -> View:
        return self.run.view()

    def aim(self) -> str:
        return ""  # the road's instructions begin with paragraphs of their own

    def status(self) -> str:
        return road_text.status(self.state)

    def question(self) -> Question:
        state = self.state
        if self.run.round:
            return Move(self.player)
        if state.stage == BET:
            return Bet([self.player])
        if state.over:
            return Ending(self.player, won=state.stage == WON)
        return Choice(self.player, state.offer if state.stage == PICK else [YES, NO])

    def answer(self, answer: Answer) -> Steps:
        """At the ending, YES begins another run."""
        if not isinstance(answer, str):
            return self._bet(answer[self.player])
        if self.run.round:
            return self._play(str(answer), self.run.round.refusal(answer))
        self._refuse_if_unsaved()
        with self.profile.saving():
            if answer == FOLD:
                self.run.fold()
            elif self.state.stage == LOAN and answer == YES:
                self.run.borrow()
            elif self.state.stage == LOAN and answer == NO:
                self.run.refuse_loan()
            elif self.state.over and answer == YES:
                self.begin_new_run()
            else:
                self.run.pick(answer)
            self._between_hands()
        return []

    def begin_new_run(self) -> None:
        """In practice with a seed, it is the same road again."""
        self._start(self._new_run(self.state.rung if self.practice else self.saved.next_rung))

    def change_rung(self, rung: int) -> None:
        """The seed stays, so this gives no new dealers or offers. Raises IllegalMove."""
        if not self.rungs_on_offer:
            raise IllegalMove("The rung is fixed by the first pick.")
        if rung not in self.rungs_on_offer:
            raise IllegalMove(road_text.why_no_rung(rung))
        self._refuse_if_unsaved()
        with self.profile.saving():
            self._start(Run.begin(self.state.seed, rung, self.state.pool, self.state.charms))

    def replay(self, moves: object) -> None:
        """Go back to where the saved hand was left. If its moves cannot be played, that hand is void."""
        try:
            if not isinstance(moves, list):
                raise ValueError("these are not moves")
            for move in moves:
                if self._unpaid:
                    raise ValueError("the hand has ended already")
                self._apply(str(move))
        except ValueError:
            # Its cards may have been seen, so it is not dealt again.
            self._start(codec.decode(RunState, self._before_hand))
            self.run.void()
            self.profile.report_damage("The open hand cannot be played again, so it is void. The run goes on.")

    def enter(self) -> None:
        if self._unpaid:  # the program ended between saving the hand's last move and paying it
            self.profile.notify(f"Your last hand had ended. {hand_text.verdict(self._unpaid)}")
            self._end_hand(self._unpaid)
        elif not self.run.round:
            self._between_hands()

    def snapshot(self) -> Mapping[str, JsonObject]:
        if self.practice:
            return {}
        run = None if self._result_counted else SavedRun(self._before_hand, list(self._moves), {**self.player.stakes})
        return {PART: codec.encode(replace(self.saved, run=run))}

    def reminder(self) -> str:
        return "" if self.state.over else UNFINISHED

    def exit_message(self, saved: bool) -> Sequence[str]:
        if self.state.over:
            return [road_text.invitation(self.code)] if self.code else []
        return ["Saved. To carry on, run: blackjack road"] if saved and not self.practice else []

    def _new_run(self, rung: int) -> RunState:
        if not self.practice:
            return Run.begin(short_seed(), rung, unlocked(self.saved.feats))
        seed, pool, charms, _ = self.practice
        return Run.begin(short_seed() if seed is None else seed, rung, pool, charms)

    def _start(self, state: RunState) -> None:
        self.run = Run(state, self.practice.cards if self.practice else (), tells_steps=True)
        self.last_hand: HandResult | None = None
        self.new_feats: list[str] = []  # those that the latest hand earned
        self.news: list[str] = []  # what the finished run has achieved
        self._result_counted = False
        self._unpaid: HandResult | None = None
        self._moves: list[str] = []
        self._before_hand = codec.encode(state)
        self.player.stakes = {}
        self.player.bank_cents = state.bank_cents

    def _bet(self, bet: int) -> Steps:
        if not isinstance(self.question(), Bet):
            raise IllegalMove("That is no answer to the question.")
        stake = self.stake
        if bet == stake.most(self.player.bank_cents):  # whoever bets the most goes on doing so as the limit rises
            self.player.stakes.clear()
        return self._play(f"bet {bet}", stake.refusal(bet, self.player.bank_cents))

    def _play(self, move: str, refusal: str | None) -> Steps:
        """The move is saved before it is made, so that nobody sees a card and then takes the move back."""
        if refusal:
            raise IllegalMove(refusal)
        with signals.held():
            self._moves.append(move)
            try:
                self._refuse_if_unsaved()
            finally:
                self._moves.pop()
            steps = self._apply(move)
            if self._unpaid:
                self._end_hand(self._unpaid)
            return steps

    def _refuse_if_unsaved(self) -> None:
        """Otherwise a pick could be made twice, or a run's code be had while the save still holds that run."""
        if not self.practice:
            self.profile.save_or_refuse("run")

    def _apply(self, move: str) -> list[RoadStep]:
        verb, _, amount = move.partition(" ")
        steps = self.run.deal(int(amount)) if verb == "bet" else self.run.act(move)
        self._moves.append(move)
        self._unpaid = steps[-1] if steps and isinstance(steps[-1], HandResult) else None
        return steps

    def _end_hand(self, result: HandResult) -> None:
        self._unpaid, self.last_hand = None, result
        self.new_feats = [] if self.practice else progress.add_feats(self.saved, result, self.state)
        self._between_hands()
        self.profile.end_round(self.run.history_line(self.names))

    def _between_hands(self) -> None:
        self._moves, self._before_hand = [], codec.encode(self.state)
        self.player.bank_cents = self.state.bank_cents
        if self.state.over and not (self._result_counted or self.practice):
            self._result_counted = True
            self.news = progress.add_finished_run(self.saved, self.state, self.code)
