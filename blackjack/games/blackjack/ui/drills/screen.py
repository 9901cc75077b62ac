"""The drills, in the game's own frame."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial

from blackjack import keys
from blackjack.cards import Card
from blackjack.coach.indices import indices_against, ranked_indices
from blackjack.coach.strategy import UPCARDS
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, Painter
from blackjack.draw.room import Pose
from blackjack.games.blackjack.ui.count_entry import CountEntry
from blackjack.games.blackjack.ui.drills import drill_text, skills
from blackjack.games.blackjack.ui.drills import felt as pictures
from blackjack.games.blackjack.ui.drills.training import LEAKS, Drill, Exercise, LeaveDrills, SwitchDrill, Training
from blackjack.games.blackjack.ui.drills.tray import paint_tray
from blackjack.games.blackjack.ui.felt import table
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.keys import Key
from blackjack.ui.jobs import Job
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Console
from blackjack.ui.table import move_keys
from blackjack.view import Phase, why_not
from blackjack.words import table as table_text
from blackjack.words.phrases import YOU
from blackjack.words.rules import summary

_DRILL_KEYS = {  # these work at any question; T does not, since at the table it asks for a tip
    Key(("b",), ("[B] basic", "[B] basic", "")): Exercise(Drill.STRATEGY),
    Key(("c",), ("[C] count", "[C] count", "")): Exercise(Drill.COUNT),
    Key(("i",), ("[I] indices", "")): Exercise(Drill.INDICES),
}
_MENU = {
    Key(("b",), ("[B]asic",)): Exercise(Drill.STRATEGY),
    Key(("h",), ("[H]ard",)): Exercise(only="hard"),
    Key(("s",), ("[S]oft",)): Exercise(only="soft"),
    Key(("p",), ("[P]airs",)): Exercise(only="pairs"),
    Key(("r",), ("su[R]render",)): Exercise(only="surrender"),
    Key(("n",), ("i[N]surance",)): Exercise(only="insurance"),
    Key(("l",), ("[L]eaks",)): Exercise(only=LEAKS),
    Key(("c",), ("[C]ount",)): Exercise(Drill.COUNT),
    Key(("t",), ("[T]rue count",)): Exercise(Drill.TRUE),
    Key(("i",), ("[I]ndices",)): Exercise(Drill.INDICES),
}
_TO_MENU = Key(("m",), ("[M] menu",))


class TrainScreen:
    def __init__(self, console: Console, training: Training, exercise: Exercise, can_go_back: bool = False) -> None:
        self._way_back = [keys.BACK.doing(_leave), Key(keys.GAMES.presses, action=_leave)] if can_go_back else []
        self._console, self._training, self._exercise = console, training, exercise

    def run(self) -> None:
        if self._refuses(self._exercise):
            return
        if notice := self._training.take_notices():
            pages.show(self._console, self._frame(Message("Before you begin:"), ()), pages.entries([("", notice)]))
        while True:
            try:
                self._question()
            except SwitchDrill as switch:
                self._exercise = switch.exercise
                self._console.hint(switch.reason)
            except LeaveDrills:
                return

    def _question(self) -> None:
        if self._exercise.drill is Drill.COUNT:
            self._count_question()
        elif self._exercise.drill is Drill.TRUE:
            self._tray_question()
        else:
            self._hand_question()

    def _frame(self, message: Message, row: Sequence[Key], side_note: str = "") -> Frame:
        training, only = self._training, self._exercise.only
        drill = training.scored_as(self._exercise)
        heading = drill_text.TITLES[drill].upper() + (f" ({only})" if only else "")
        score = drill_text.score(training.progress, drill)
        others = [
            key.doing(partial(self._switch_to, exercise))
            for key, exercise in _DRILL_KEYS.items()
            if exercise != self._exercise
        ]
        help_key = keys.HELP.labelled("[?] help").doing(self._help)
        note = "(practice)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=summary(training.rules),
            status=[f"{heading}: {score}", score, score.partition(", ")[0]],
            side_note=side_note,
            message=message,
            keys=row,
            footer=[_TO_MENU.doing(self._menu), *others, *self._way_back, help_key, keys.QUIT],
            note="NOT SAVING" if training.file.trouble else note,
        )

    def _refuses(self, exercise: Exercise) -> bool:
        if reason := self._training.why_not(exercise):
            self._console.hint(f"{reason.capitalize()}.")
        return bool(reason)

    def _switch_to(self, exercise: Exercise) -> None:
        if not self._refuses(exercise):
            raise SwitchDrill(exercise)

    def _menu(self) -> None:
        training = self._training
        found = skills.standings(training.rules, training.record, training.progress)
        upcoming = skills.next_skill(found)
        frame = self._frame(Message("Choose a drill." + (f" Practise next: {upcoming.title}." if upcoming else "")), ())
        while key := pages.show(self._console, frame, lambda room, height: skills.drawn(found, room), list(_MENU)):
            self._switch_to(_MENU[key])

    def _help(self) -> None:
        pages.show(self._console, self._frame(Message("The drills."), ()), pages.entries(drill_text.HELP))

    def _show_and_read_key(self, frame: Frame, paint: Painter, timeout: float | None = None) -> Key | None:
        self._console.show(frame, paint)
        return self._console.obey(frame, timeout)

    def _wait_for_space(self, message: Message, label: str, paint: Painter, side_note: str = "") -> None:
        go = keys.GO._replace(labels=(f"[Space] {label}",), risky=False)
        while self._show_and_read_key(self._frame(message, [go], side_note), paint) is not go:
            pass

    def _work_out_indices(self) -> None:
        console, rules = self._console, self._training.rules
        frame = self._frame(Message("An index is the true count at which a play changes."), [keys.BACK])
        for done, upcard in enumerate(UPCARDS):
            console.show(frame._replace(footer=[keys.QUIT]), partial(pictures.working, done / len(UPCARDS)))
            if not console.wait_unless_escape(console.worker.start(Job(partial(indices_against, rules, upcard)))):
                raise SwitchDrill(Exercise())
        self._training.indices = [ranked.play for ranked in ranked_indices(rules)]

    def _hand_question(self) -> None:
        if self._exercise.needs_indices and self._training.indices is None:
            self._work_out_indices()
        question = self._training.next_hand(self._exercise)
        view, at_count = question.view, drill_text.at_count(question)
        job = self._console.worker.start(Job(partial(drill_text.answers_to, question)))
        scene = Scene(view, (YOU,), dealer=Pose(quip=at_count.strip()))
        asking = "" if view.phase is Phase.INSURANCE else " What is the play?"
        message = Message(f"{at_count}{table_text.question(view, [YOU])}{asking}")
        moves = {key: move for move, key in move_keys(view).items()}
        while True:
            key = self._show_and_read_key(self._frame(message, list(moves)), partial(table.paint, scene))
            if key and key in moves:
                if (refusal := why_not(view, moves[key])) is None:
                    break
                self._console.hint(refusal)
        answers = self._console.wait(job)
        right, reason = answers.verdict(moves[key])
        self._training.mark_hand(question, self._exercise, right)
        mark = "RIGHT!" if right else f"WRONG: {answers.usual}, not {moves[key]}."
        scene = scene._replace(dealer=scene.dealer._replace(mood="wary" if right else "smug"), bars=answers.bars)
        paint = partial(table.paint, scene)
        self._wait_for_space(Message(reason, ink=Ink.GOOD if right else Ink.BAD), "next hand", paint, mark)

    def _count_question(self) -> None:
        cards, count = self._training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._wait_for_space(ready, "start", partial(pictures.counting, [None, None], 0, 0))
        start = time.monotonic()
        next_cards = keys.GO._replace(labels=("[Space] next cards",), risky=False)
        seen = 2
        while seen < len(cards):
            frame = self._frame(Message("Add these to your count."), [next_cards])
            if self._key_with_clock(cards[:seen], start, frame) is next_cards:
                seen += 2
        answer = self._ask_count("The last two. The count is:", partial(self._key_with_clock, cards, start))
        seconds = time.monotonic() - start
        self._training.mark_count(answer == count, seconds)
        message = Message(drill_text.timed_verdict(answer, count, seconds), Ink.GOOD if answer == count else Ink.BAD)
        self._wait_for_space(message, "again", partial(pictures.recount, cards))

    def _tray_question(self) -> None:
        tray = self._training.next_tray()
        read_key = partial(self._show_and_read_key, paint=partial(paint_tray, tray, False))
        answer = self._ask_count("The true count, rounded down, is:", read_key)
        self._training.mark_tray(answer == tray.true)
        message = Message(drill_text.tray_verdict(answer, tray), Ink.GOOD if answer == tray.true else Ink.BAD)
        self._wait_for_space(message, "again", partial(paint_tray, tray, True))

    def _key_with_clock(self, seen: Sequence[Card], start: float, frame: Frame) -> Key | None:
        """Show the last two cards seen and the clock. Wait for a key, but only until the clock's next second."""
        seconds = time.monotonic() - start
        return self._show_and_read_key(
            frame, partial(pictures.counting, seen[-2:], len(seen), seconds), timeout=1 - seconds % 1
        )

    def _ask_count(self, question: str, show_and_read_key: Callable[[Frame], object]) -> int:
        answers: list[int] = []
        entry = CountEntry(answers.append, self._console.hint)
        while not answers:
            show_and_read_key(self._frame(Message(f"{question} {entry.shown}"), entry.keys()))
        return answers[0]


def _leave() -> None:
    raise LeaveDrills
