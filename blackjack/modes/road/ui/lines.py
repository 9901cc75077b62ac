"""The road in line mode."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack import keys
from blackjack.core.game import Steps
from blackjack.core.mode import NO, YES, Question
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.ui.instructions import MOVES
from blackjack.games.blackjack.ui.lines import ANSWERS, describe_cards, list_split_hands
from blackjack.keys import Entry, Key
from blackjack.modes.road import dealer_remarks, hand_text, road_text
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.round import Event
from blackjack.modes.road.engine.run import FOLD, HandResult
from blackjack.modes.road.engine.state import BET, LOAN, LOST, PICK
from blackjack.modes.road.engine.stops import STOPS, road_of
from blackjack.modes.road.hand_text import whose
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.summary import summary
from blackjack.modes.road.tips import tip
from blackjack.modes.road.ui.road_keys import FEATS_KEY, FOLD_KEY, TRICKS
from blackjack.money import dollars
from blackjack.ui.jobs import Job
from blackjack.ui.line.lobby import LineLobby, Lines
from blackjack.ui.line.prompt import say, say_entries, say_wrapped
from blackjack.view import Step, StepKind
from blackjack.words.phrases import does, either, plural

_MOVES = {**ANSWERS, **{answer: trick for trick, key in TRICKS.items() for answer in (*key.presses, *key.words)}}


class RoadLines(Lines):
    def __init__(self, lobby: LineLobby, mode: RoadMode) -> None:
        self._lobby, self._mode, self._name = lobby, mode, mode.player.name

    def greet(self) -> None:
        mode, state = self._mode, self._mode.state
        self._lobby.introduce(
            [f"THE ROAD. Five dealers in one night, each with a target for {whose(self._name)} bank."]
        )
        if state.rung > 1:
            say_wrapped(f"Rung {state.rung}: {road_text.handicaps(state.rung)}")
        if state.stage != PICK and not state.over:
            self._describe_stop()
        if mode.run.round:
            self._describe_hand()
            describe_cards(mode.view(), mode.names)
            if seen := road_of(mode.view()).seen:
                say(f"You have peeked. The hole card is {seen[0]}.")

    def tell(self, steps: Steps) -> None:
        for step in steps:
            if isinstance(step, HandResult):
                self._tell_result(step)
            elif isinstance(step, Step) and step.kind is StepKind.HOLE:
                describe_cards(step.view, self._mode.names)
            elif isinstance(step, Step | Event) and (text := hand_text.event(step, self._name)):
                say(text)

    def ask(self, question: Question) -> None:
        stage = self._mode.state.stage
        if self._mode.run.round:
            self._ask_move()
        elif stage == PICK:
            self._ask_pick()
        elif stage == BET:
            self._ask_bet()
        elif stage == LOAN:
            self._ask_loan()
        else:
            say("", road_text.result(self._mode.state, self._name))
            say_entries(summary(self._mode))
            self._lobby.leave_mode()

    def instructions(self) -> Sequence[Entry]:
        return road_text.instructions(self._mode.view(), plain=True)

    def commands(self) -> Sequence[Key]:
        feats = FEATS_KEY._replace(presses=(), action=lambda: say_entries(road_text.feats_list(self._mode.saved.feats)))
        return [FOLD_KEY._replace(presses=(), action=self._fold), feats]

    def _describe_stop(self) -> None:
        view = self._mode.view()
        road = road_of(view)
        say("", f"Stop {road.stop} of {STOPS}: {road_text.meeting(road)}.", f"House rule: {road_text.house_rule(road)}")
        bank = f"{whose(self._name, first_word=True)} bank is {dollars(view.bank_cents)}."
        say(f"{bank} {road_text.task(road, view.bank_cents)}")
        if road.charms:
            say_wrapped(f"{does(self._name, 'hold')}: {', '.join(CHARMS[name].title for name in road.charms)}.")

    def _ask_pick(self) -> None:
        state = self._mode.state
        self._describe_stop()
        say(f'"{dealer_remarks.fixed_line(state.dealers[state.stop - 1], "welcome", state.seed)}"')
        say(*(f"{number}. {CHARMS[name].title}: {CHARMS[name].text}" for number, name in enumerate(state.offer, 1)))
        if self._mode.is_first_run and not (state.hands or self._lobby.watching):
            say(road_text.PAY_EXPLAINED)
        advice = Job(partial(tip, self._mode.view()))  # it has many sums, which are begun while the player reads
        if self._lobby.worker:
            self._lobby.worker.start(advice)
        numbers = [str(number) for number in range(1, len(state.offer) + 1)]
        answers = {**dict(zip(numbers, state.offer, strict=True)), **{name: name for name in state.offer}}
        prompt = f"Pick a charm, {either(numbers)}:"
        while (text := self._lobby.ask(prompt, lambda: advice.result().sentence)) not in answers:
            if text is not None:
                say(f"Answer {either(numbers)}.")
        self._lobby.answer(answers[text])
        say(f"{does(self._name, 'take')} the {CHARMS[answers[text]].title}.")

    def _describe_hand(self) -> None:
        road = road_of(self._mode.view())
        target, tricks = dollars(road.target_cents), plural(road.tricks, "trick")
        say("", f"Hand {road.hand} of {road.hands}. The target is {target}. {does(self._name, 'have')} {tricks}.")

    def _ask_bet(self) -> None:
        mode = self._mode
        self._describe_hand()
        if bet := self._lobby.ask_stake(mode.player, mode.stake, _MOVES, self._tip):
            self._lobby.answer({mode.player: bet})

    def _ask_move(self) -> None:
        view = self._mode.view()
        tricks = road_of(view).legal
        labels = [*(MOVES[move].labels[0] for move in view.legal), *(TRICKS[trick].labels[0] for trick in tricks)]
        if view.hand.total > 21:
            labels[0] += " and take the loss, or"
        text = self._lobby.ask(f"{hand_text.question(view, self._name)} {' '.join(labels)}:", self._tip)
        if text in _MOVES:
            self._lobby.answer(_MOVES[text])
        elif text is not None:
            say(f"That is not a move. Answer {either([*view.legal, *tricks])}.")

    def _ask_loan(self) -> None:
        state = self._mode.state
        say("", road_text.failure(state, self._name))
        while not (key := keys.find([keys.YES, keys.NO], text := self._lobby.ask(self._loan_prompt, self._loan_tip))):
            if text is not None:
                say("Answer yes or no.")
        self._lobby.answer(YES if key is keys.YES else NO)

    @property
    def _loan_prompt(self) -> str:
        return f"{road_text.loan_question(self._mode.state, self._name)} [Y]es [N]o:"

    def _loan_tip(self) -> str:
        return "Borrow. It costs nothing but the hands that you have played."

    def _tip(self) -> str:
        return tip(self._mode.view()).sentence

    def _fold(self) -> None:
        if self._mode.run.round or self._mode.state.stage != BET:
            raise IllegalMove("You can fold only at a bet.")
        self._lobby.answer(FOLD)
        if self._mode.state.over:
            say(road_text.failure(self._mode.state, self._name))

    def _tell_result(self, result: HandResult) -> None:
        mode, dealer = self._mode, result.road.dealer
        list_split_hands(result.view.hands)
        say(*filter(None, [hand_text.bonuses(result), hand_text.fee(result)]), hand_text.verdict(result, self._name))
        if result.dealer_quits:
            quits, leaves = (dealer_remarks.fixed_line(dealer, each, mode.state.seed) for each in ("quits", "leaves"))
            say(f'{road_text.quitting(result)} "{quits}"', leaves)
        elif mode.state.stage == LOST:
            say(road_text.failure(mode.state, self._name))
        elif line := dealer_remarks.remark(mode.profile.memory, dealer, *dealer_remarks.at_result(result)).line:
            say(f'"{line}"')
        say(*(road_text.feats_earned([name]) for name in mode.new_feats))
