"""The road's questions and captions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from blackjack import keys
from blackjack.core.player import Player
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, YES
from blackjack.keys import Entry, Key
from blackjack.mode import Question
from blackjack.modes.road import dealer_remarks, hand_text, road_text
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.house import PEEK, SWAP
from blackjack.modes.road.engine.run import FOLD, HandResult, RoadStep
from blackjack.modes.road.engine.state import LOAN, LOST, PICK
from blackjack.modes.road.engine.stops import STOPS, road_of
from blackjack.modes.road.hand_text import whose
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.summary import summary
from blackjack.modes.road.tips import tip
from blackjack.money import dollars
from blackjack.rules import Action
from blackjack.ui.front_end import FrontEnd, Narrator, Prompt, paragraph, paragraphs, yes_or_no
from blackjack.ui.line.prompt import say
from blackjack.ui.table import MOVES, cards_dealt, move_keys, split_hands
from blackjack.view import StepKind, View
from blackjack.words.phrases import does, either, plural

TRICKS = {
    SWAP: Key(("w",), ("s[W]ap",), words=(SWAP,), risky=True, move=SWAP),
    PEEK: Key(("k",), ("pee[K]",), words=(PEEK,), risky=True, move=PEEK),
}
FOLD_KEY = Key(("f",), ("[F]old",), words=(FOLD,), risky=True, move=FOLD)
FEATS_KEY = Key(("f",), ("[F]eats",), ("feats", "What unlocks each charm, and which you have."), ("feats",))
_SHORTEST_LABELS = {Action.DOUBLE: "[D]bl", Action.SPLIT: "s[P]l", Action.SURRENDER: "su[R]", SWAP: "s[W]", PEEK: "[K]"}


class RoadNarrator(Narrator[RoadMode]):
    """A run in words."""

    def __init__(self, front: FrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode)
        self._name = mode.player.name

    def heading(self) -> Sequence[str]:
        return [f"THE ROAD. Five dealers in one night, each with a target for {whose(self._name)} bank."]

    def recap(self) -> Iterator[str]:
        state, view = self.mode.state, self.mode.game.view()
        if state.rung > 1:
            yield from paragraph(f"Rung {state.rung}: {road_text.handicaps(state.rung)}")
        if state.stage != PICK and not state.over:
            yield from self._this_stop()
        if self.mode.game.round:
            yield from [*self._this_hand(), *cards_dealt(view, self.mode.names)]
            if seen := road_of(view).seen:
                yield f"You have peeked. The hole card is {seen[0]}."

    def prompt(self, question: Question) -> Prompt:
        state, name = self.mode.state, self._name
        if question.kind == MOVE:
            return self._move_prompt()
        if question.kind == BET:
            moves = [*MOVES.values(), *TRICKS.values()]
            return Prompt(keys=moves, stake=self.mode.stake, advice=self._advice, story=self._this_hand)
        if question.kind == PICK:
            charms = [Key((str(number),), words=(charm,), move=charm) for number, charm in enumerate(state.offer, 1)]
            numbers = either([key.presses[0] for key in charms])
            prompt = Prompt("Pick a charm,", charms, advice=self._advice, story=self._offer)
            return prompt._replace(choices=numbers, wrong=f"Answer {numbers}.")
        if question.kind == LOAN:
            return yes_or_no(road_text.loan_question(state, name), "[Y]es, borrow", "[N]o, end the run")._replace(
                advice=lambda person: "Borrow. It costs nothing but the hands that you have played.",
                for_bots=YES,  # as in the simulator
                story=lambda: ["", road_text.failure(state, name)],
            )
        again = keys.GO.labelled(self._label_for_another_run()).making(YES)
        return Prompt(keys=[again], story=lambda: ["", road_text.result(state, name), *paragraphs(summary(self.mode))])

    def tell(self, move: str, events: Sequence[RoadStep]) -> Iterator[str]:
        if move in CHARMS:
            yield f"{does(self._name, 'take')} the {CHARMS[move].title}."
        elif move == FOLD and self.mode.state.over:
            yield road_text.failure(self.mode.state, self._name)
        for step in events:
            if isinstance(step, HandResult):
                yield from self._result(step)
            elif step.kind is StepKind.HOLE:
                yield from cards_dealt(step.view, self.mode.names)
            elif text := hand_text.event(step, self._name):
                yield text

    def announce(self, question: Question, move: str) -> str:
        if question.kind == PICK:
            return f"{self._name} picks the {CHARMS[move].title.upper()}."
        return f"{self._name} takes the loan." if question.kind == LOAN else super().announce(question, move)

    def instructions(self, plain: bool) -> Sequence[Entry]:
        return road_text.instructions(self.mode.game.view(), plain)

    def commands(self) -> Sequence[Key]:
        feats = FEATS_KEY._replace(
            presses=(), action=lambda: say(*paragraphs(road_text.feats_list(self.mode.saved.feats)))
        )
        return [FOLD_KEY._replace(presses=(), action=self._fold), feats]

    def prepare_tip(self) -> None:
        """The tip for a pick has many sums, which are begun while the player reads, and are cached."""
        self.front.coach.prepare([partial(tip, self.mode.game.view())])

    def _move_prompt(self) -> Prompt:
        view = self.mode.game.view()
        tricks = road_of(view).legal
        labels = [*(MOVES[move].labels[0] for move in view.legal), *(TRICKS[trick].labels[0] for trick in tricks)]
        if view.hand.total > 21:
            labels[0] += " and take the loss, or"
        return Prompt(
            hand_text.question(view, self._name),
            hand_keys(view),
            advice=self._advice,
            choices=" ".join(labels),
            wrong=f"That is not a move. Answer {either([*view.legal, *tricks])}.",
        )

    def _label_for_another_run(self) -> str:
        mode = self.mode
        if mode.practice and mode.practice.seed is not None:
            return "[Space] the same road again"
        if mode.counts and mode.saved.next_rung != mode.state.rung:
            return f"[Space] on to rung {mode.saved.next_rung}"
        return "[Space] one more go"

    def _advice(self, person: Player) -> str:
        return tip(self.mode.game.view()).sentence

    def _fold(self) -> None:
        if self.front.question.kind != BET:
            raise IllegalMove("You can fold only at a bet.")
        self.front.answer(FOLD)

    def _this_stop(self) -> Iterator[str]:
        view = self.mode.game.view()
        road = road_of(view)
        yield ""
        yield f"Stop {road.stop} of {STOPS}: {road_text.meeting(road)}."
        yield f"House rule: {road_text.house_rule(road)}"
        bank = f"{whose(self._name, first_word=True)} bank is {dollars(view.bank_cents)}."
        yield f"{bank} {road_text.task(road, view.bank_cents)}"
        if road.charms:
            yield from paragraph(
                f"{does(self._name, 'hold')}: {', '.join(CHARMS[name].title for name in road.charms)}."
            )

    def _this_hand(self) -> list[str]:
        road = road_of(self.mode.game.view())
        target, tricks = dollars(road.target_cents), plural(road.tricks, "trick")
        return ["", f"Hand {road.hand} of {road.hands}. The target is {target}. {does(self._name, 'have')} {tricks}."]

    def _offer(self) -> Iterator[str]:
        state = self.mode.state
        self.prepare_tip()
        yield from self._this_stop()
        yield f'"{dealer_remarks.fixed_line(state.dealers[state.stop - 1], "welcome", state.seed)}"'
        for number, name in enumerate(state.offer, 1):
            yield f"{number}. {CHARMS[name].title}: {CHARMS[name].text}"
        if self.mode.is_first_run and not (state.hands or self.front.watching):
            yield road_text.PAY_EXPLAINED

    def _result(self, result: HandResult) -> Iterator[str]:
        mode, dealer = self.mode, result.road.dealer
        yield from split_hands(result.view.hands)
        yield from filter(None, [hand_text.bonuses(result), hand_text.fee(result)])
        yield hand_text.verdict(result, self._name)
        if result.dealer_quits:
            quits, leaves = (dealer_remarks.fixed_line(dealer, each, mode.state.seed) for each in ("quits", "leaves"))
            yield from [f'{road_text.quitting(result)} "{quits}"', leaves]
        elif mode.state.stage == LOST:
            yield road_text.failure(mode.state, self._name)
        elif line := dealer_remarks.remark(mode.profile.memory, dealer, *dealer_remarks.at_result(result)).line:
            yield f'"{line}"'
        yield from (road_text.feats_earned([name]) for name in mode.new_feats)


def hand_keys(view: View) -> list[Key]:
    """A key for every move and trick. One that is not legal is dimmed, and says why if it is pressed."""
    road = road_of(view)
    row = {str(move): key for move, key in move_keys(view).items()}
    row |= {trick: key._replace(enabled=trick in road.legal) for trick, key in TRICKS.items()}
    if road.free_peeks and PEEK in road.legal:
        row[PEEK] = row[PEEK].labelled("pee[K] free", "pee[K]")
    row = {move: _for_any_width(move, key) for move, key in row.items()}
    return list((_at_a_pause(row, view) if hand_text.is_pause(view) else row).values())


def _at_a_pause(row: dict[str, Key], view: View) -> dict[str, Key]:
    """After a bust or a double, the swap comes first, and only the keys that work are shown."""
    road, card = road_of(view), hand_text.card_name(view.hand.cards[-1])
    shown = {
        SWAP: row[SWAP].labelled(f"s[W]ap the {card} ({road.tricks} left)", "s[W]ap"),
        Action.STAND: row[Action.STAND].labelled("[S] take the loss" if view.hand.total > 21 else "[S] keep it"),
    }
    others = {move: key if key.enabled else key.labelled("") for move, key in row.items() if move not in shown}
    return shown | others


def _for_any_width(move: str, key: Key) -> Key:
    """In a narrow row, the keys that do nothing now give way first, and only then are the others cut short."""
    full, shorter = key.labels[0], key.labels[-1]
    if not key.enabled:
        return key.labelled(full, shorter, "")
    return key.labelled(full, shorter, shorter, _SHORTEST_LABELS.get(move, shorter) if full else "")
