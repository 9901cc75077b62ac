"""The drills, in the game's own frame."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial

from blackjack.cards import Card
from blackjack.core.names import YOU
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.advice import advise
from blackjack.games.blackjack.engine.view import why_not
from blackjack.games.blackjack.ui import tips
from blackjack.games.blackjack.ui.drills import drill_text
from blackjack.games.blackjack.ui.drills import felt as pictures
from blackjack.games.blackjack.ui.drills.training import Drill, LeaveDrills, SwitchDrill, Training
from blackjack.games.blackjack.ui.felt import table
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.instructions import move_keys
from blackjack.ui import keys, presses
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message, Painter
from blackjack.ui.draw.portrait import Pose
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Key
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Console

_TO_COUNT = Key(("c",), ("[C] counting drill", "[C] count"))
_TO_STRATEGY = Key(("b",), ("[B] basic strategy", "[B] basic"))
_ANSWER = Key((presses.ENTER, " "), ("[Enter] answer",))
_TYPING = [Key(("-",), ("[-]",)), Key(("0",), ("[0-9] type it",)), *(Key((char,)) for char in "+123456789")]
_BACKSPACE = Key((presses.BACKSPACE,))


class TrainScreen:
    def __init__(self, console: Console, training: Training, drill: Drill, can_go_back: bool = False) -> None:
        self._way_back = [keys.BACK.doing(_leave), Key(keys.GAMES.presses, action=_leave)] if can_go_back else []
        self.console = console
        self.training = training
        self.drill = drill

    def run(self) -> None:
        if notice := self.training.take_notices():
            pages.show(self.console, self._frame(Message("Before you begin:"), ()), pages.entries([("", notice)]))
        while True:
            try:
                if self.drill is Drill.COUNT:
                    self._count_question()
                else:
                    self._strategy_question()
            except SwitchDrill as switch:
                self.drill = switch.drill
            except LeaveDrills:
                return

    def _frame(self, message: Message, row: Sequence[Key], side_note: str = "") -> Frame:
        training = self.training
        if self.drill is Drill.COUNT:
            heading = "COUNTING"
            score = drill_text.count_score(training.progress)
            switch_key = _TO_STRATEGY.doing(partial(_switch_to, Drill.STRATEGY))
        else:
            heading = "STRATEGY"
            score = drill_text.strategy_score(training.progress)
            switch_key = _TO_COUNT.doing(partial(_switch_to, Drill.COUNT))
        note = "(practice)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=table_text.summary(training.rules),
            status=[f"{heading}: {score}", score, score.partition(", ")[0]],
            side_note=side_note,
            message=message,
            keys=row,
            footer=[switch_key, *self._way_back, keys.HELP.labelled("[?] help").doing(self._help), keys.QUIT],
            note="NOT SAVING" if training.file.trouble else note,
        )

    def _help(self) -> None:
        pages.show(self.console, self._frame(Message("The drills."), ()), pages.entries(drill_text.HELP))

    def _show_and_read_key(self, frame: Frame, paint: Painter, timeout: float | None = None) -> Key | None:
        self.console.show(frame, paint)
        return self.console.obey(frame, timeout)

    def _wait_for_space(self, message: Message, label: str, paint: Painter, side_note: str = "") -> None:
        go = keys.GO._replace(labels=(f"[Space] {label}",), risky=False)
        while self._show_and_read_key(self._frame(message, [go], side_note), paint) is not go:
            pass

    def _strategy_question(self) -> None:
        view = self.training.next_hand()
        job = self.console.worker.start(Job(partial(advise, view)))
        scene = Scene(view, (YOU,))
        message = Message(f"{table_text.question(view, [YOU])} What is the play?")
        moves = {key: move for move, key in move_keys(view).items()}
        while True:
            key = self._show_and_read_key(self._frame(message, list(moves)), partial(table.paint, scene))
            if key and key in moves:
                if (refusal := why_not(view, moves[key])) is None:
                    break
                self.console.hint(refusal)
        advice = self.console.wait(job)
        right, reason = drill_text.verdict(advice, moves[key])
        self.training.mark(view, right)
        mark = "RIGHT!" if right else f"WRONG: {advice.basic}, not {moves[key]}."
        scene = scene._replace(dealer=Pose("wary" if right else "smug"), bars=tips.tip_from(advice).bars)
        paint = partial(table.paint, scene)
        self._wait_for_space(Message(reason, ink=Ink.GOOD if right else Ink.BAD), "next hand", paint, mark)

    def _count_question(self) -> None:
        cards, count = self.training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._wait_for_space(ready, "start", partial(pictures.counting, [None, None], 0, 0))
        start = time.monotonic()
        next_cards = keys.GO._replace(labels=("[Space] next cards",), risky=False)
        seen = 2
        while seen < len(cards):
            frame = self._frame(Message("Add these to your count."), [next_cards])
            if self._key_with_clock(frame, cards[:seen], start) is next_cards:
                seen += 2
        answer = self._ask_count(cards, start)
        seconds = time.monotonic() - start
        self.training.mark_count(answer == count, seconds)
        message = Message(
            drill_text.count_verdict(answer, count, seconds), ink=Ink.GOOD if answer == count else Ink.BAD
        )
        self._wait_for_space(message, "again", partial(pictures.recount, cards))

    def _key_with_clock(self, frame: Frame, seen: Sequence[Card], start: float) -> Key | None:
        """Show the last two cards seen and the clock. Wait for a key, but only until the clock's next second."""
        seconds = time.monotonic() - start
        return self._show_and_read_key(
            frame, partial(pictures.counting, seen[-2:], len(seen), seconds), timeout=1 - seconds % 1
        )

    def _ask_count(self, cards: Sequence[Card], start: float) -> int:
        typed = problem = ""
        while True:
            message = Message(problem, ink=Ink.BAD) if problem else Message(f"The last two. The count is: {typed}_")
            key = self._key_with_clock(self._frame(message, [*_TYPING, _BACKSPACE, _ANSWER]), cards, start)
            if key is _BACKSPACE:
                typed = typed[:-1]
                problem = ""
            elif key and key in _TYPING:
                typed = (typed + key.presses[0])[:4]
                problem = ""
            elif key is _ANSWER:
                try:
                    return drill_text.read_count(typed)
                except ValueError as error:
                    typed = ""
                    problem = str(error)


def _switch_to(drill: Drill) -> None:
    raise SwitchDrill(drill)


def _leave() -> None:
    raise LeaveDrills
