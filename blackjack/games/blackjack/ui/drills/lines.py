"""The drills in line mode."""

from __future__ import annotations

import time

from blackjack import keys
from blackjack.coach.indices import ranked_indices
from blackjack.games.blackjack.ui.count_entry import read_count
from blackjack.games.blackjack.ui.drills import drill_text, skills
from blackjack.games.blackjack.ui.drills.training import (
    LEAKS,
    ONLY,
    Drill,
    Exercise,
    LeaveDrills,
    SwitchDrill,
    Training,
)
from blackjack.rules import Action
from blackjack.ui.front_end import paragraphs
from blackjack.ui.line.prompt import ask, say
from blackjack.ui.table import move_prompt
from blackjack.view import Phase, View, why_not
from blackjack.words import table
from blackjack.words.phrases import YOU, either, listed
from blackjack.words.rules import rules_line

_SWITCH_WORDS = {
    **{drill.value: Exercise(drill) for drill in Drill},
    **{f"only {kind}": Exercise(only=kind) for kind in ONLY},
    "b": Exercise(Drill.STRATEGY),
    "c": Exercise(Drill.COUNT),
    "i": Exercise(Drill.INDICES),
    LEAKS: Exercise(only=LEAKS),
}
_MORE_HELP = [
    ("Other drills", "Type b for basic strategy, c for counting, true for the true count or i for index plays."),
    ("One kind", f"Type only and then {either(ONLY)}."),
    ("Progress", "Type skills to hear how you stand in each."),
]


class TrainLines:
    def __init__(self, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        self._training, self._exercise, self._can_go_back = training, exercise, can_go_back

    def run(self) -> None:
        way_back = " g to go back," if self._can_go_back else ""
        say(
            f"TRAINING. {rules_line(self._training.rules)}",
            f"Type c for counting, b for basic strategy,{way_back} ? for more, q to quit.",
        )
        if self._refuses(self._exercise):
            return
        while True:
            try:
                say(self._training.take_notices())
                self._question()
                say(f"{drill_text.score(self._training.progress, self._training.scored_as(self._exercise))}.")
            except SwitchDrill as switch:
                say(*filter(None, [switch.reason]))
                self._exercise = switch.exercise
            except LeaveDrills:
                return

    def _refuses(self, exercise: Exercise) -> bool:
        if reason := self._training.why_not(exercise):
            say(f"{reason.capitalize()}.")
        return bool(reason)

    def _question(self) -> None:
        if self._exercise.drill is Drill.COUNT:
            self._count_question()
        elif self._exercise.drill is Drill.TRUE:
            self._tray_question()
        else:
            self._hand_question()

    def _ask(self, question: str) -> str:
        training = self._training
        while True:
            text = ask(question).lower()
            if text in ("?", "help"):
                say(*paragraphs([*drill_text.HELP, *_MORE_HELP]))
            elif text == "skills":
                say(*skills.spoken(skills.standings(training.rules, training.record, training.progress)))
            elif text in _SWITCH_WORDS:
                if not self._refuses(_SWITCH_WORDS[text]):
                    raise SwitchDrill(_SWITCH_WORDS[text])
            elif self._can_go_back and text in ("g", "games", "back"):
                raise LeaveDrills
            else:
                return text

    def _ask_count(self, question: str) -> int:
        while True:
            try:
                return read_count(self._ask(question))
            except ValueError as error:
                say(str(error))

    def _hand_question(self) -> None:
        training = self._training
        if self._exercise.needs_indices and training.indices is None:
            print("Working out the indices for this table, which takes some seconds...", flush=True)
            training.indices = [ranked.play for ranked in ranked_indices(training.rules)]
        question = training.next_hand(self._exercise)
        view = question.view
        say(f"{drill_text.at_count(question)}Dealer shows {view.upcard}. You have {listed(view.hand.cards)}.")
        move = None
        while move is None:
            move = _read_answer(view, self._ask(move_prompt(view, [YOU]).line))
        right, reason = drill_text.answers_to(question).verdict(move)
        training.mark_hand(question, self._exercise, right)
        say(f"{'Right.' if right else 'Wrong.'} {reason}")

    def _count_question(self) -> None:
        self._ask(f"{drill_text.HI_LO} Enter starts the clock:")
        cards, count = self._training.next_count()
        say(listed(cards[:13]), listed(cards[13:]))
        start = time.monotonic()
        answer = self._ask_count("The running count:")
        seconds = time.monotonic() - start
        self._training.mark_count(answer == count, seconds)
        say(drill_text.timed_verdict(answer, count, seconds))

    def _tray_question(self) -> None:
        """The tray is told in words, because a screen reader would spell out a picture."""
        tray = self._training.next_tray()
        held = f"The discard tray holds {tray.discarded:g} of {drill_text.decks(tray.decks)}."
        say(f"{held} The running count is {table.signed_count(tray.running)}.")
        answer = self._ask_count("The true count, rounded down:")
        self._training.mark_tray(answer == tray.true)
        say(drill_text.tray_verdict(answer, tray))


def _read_answer(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why.

    Any ordinary move declines insurance, so that a script which knows only the five moves is never stuck.
    """
    prompt = move_prompt(view, [YOU])
    key = keys.find(prompt.keys, text)
    if key and view.phase is Phase.INSURANCE and key.move != Action.INSURE:
        return Action.DECLINE
    if key and key.enabled:
        return Action(key.move)
    say((key and why_not(view, key.move)) or prompt.wrong)
    return None
