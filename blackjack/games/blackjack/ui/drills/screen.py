"""The drills, in the game's own frame."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial

from blackjack.core.names import YOU
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.advice import advise
from blackjack.games.blackjack.engine.view import why_not
from blackjack.games.blackjack.ui import tips
from blackjack.games.blackjack.ui.drills import drill_text as drills
from blackjack.games.blackjack.ui.drills import felt as pictures
from blackjack.games.blackjack.ui.drills.training import Training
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

_OTHER = {
    "strategy": ("count", Key(("c",), ("[C] counting drill", "[C] count"))),
    "count": ("strategy", Key(("b",), ("[B] basic strategy", "[B] basic"))),
}
_ANSWER = Key((presses.ENTER, " "), ("[Enter] answer",))
_TYPING = [Key(("-",), ("[-]",)), Key(("0",), ("[0-9] type it",)), *(Key((char,)) for char in "+123456789")]
_RUB_OUT = Key((presses.BACKSPACE,))


class _Switch(Exception):
    """The player asks for the other drill."""


class _Leave(Exception):
    """The player goes back to the table."""


class TrainScreen:
    def __init__(self, console: Console, training: Training, drill: str, from_table: bool = False) -> None:
        self._way_back = [keys.BACK.labelled("[Esc] table").doing(_leave)] if from_table else []
        self.console = console
        self.training = training
        self.drill = drill

    def run(self) -> None:
        if notice := self.training.take_notices():
            pages.show(self.console, self._frame(Message("Before you begin:"), ()), pages.entries([("", notice)]))
        while True:
            try:
                self._count() if self.drill == "count" else self._flash()
            except _Switch:
                self.drill = _OTHER[self.drill][0]
            except _Leave:
                return

    def _frame(self, message: Message, row: Sequence[Key], side_note: str = "") -> Frame:
        training = self.training
        score = (drills.count_score if self.drill == "count" else drills.strategy_score)(training.progress)
        note = "(practice)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=table_text.summary(training.rules),
            status=[f"{'COUNTING' if self.drill == 'count' else 'STRATEGY'}: {score}", score, score.partition(", ")[0]],
            side_note=side_note,
            message=message,
            keys=row,
            footer=[
                _OTHER[self.drill][1].doing(_switch),
                *self._way_back,
                keys.HELP.labelled("[?] help").doing(self._help),
                keys.QUIT,
            ],
            note="NOT SAVING" if training.file.trouble else note,
        )

    def _help(self) -> None:
        pages.show(self.console, self._frame(Message("The drills."), ()), pages.entries(drills.HELP))

    def _key(self, frame: Frame, paint: Painter, timeout: float | None = None) -> Key | None:
        self.console.show(frame, paint)
        return self.console.obey(frame, timeout)

    def _go_on(self, message: Message, label: str, paint: Painter, side_note: str = "") -> None:
        go = keys.GO._replace(labels=(f"[Space] {label}",), risky=False)
        while self._key(self._frame(message, [go], side_note), paint) is not go:
            pass

    def _flash(self) -> None:
        view = self.training.next_hand()
        job = self.console.worker.start(Job(partial(advise, view)))
        scene = Scene(view, (YOU,))
        message = Message(f"{table_text.question(view, [YOU])} What is the play?")
        moves = {key: move for move, key in move_keys(view).items()}
        while True:
            key = self._key(self._frame(message, list(moves)), partial(table.paint, scene))
            if key and key in moves:
                if (refusal := why_not(view, moves[key])) is None:
                    break
                self.console.hint(refusal)
        advice = self.console.wait(job)
        right, reason = drills.verdict(advice, moves[key])
        self.training.mark(view, right)
        mark = "RIGHT!" if right else f"WRONG: {advice.basic}, not {moves[key]}."
        paint = partial(
            table.paint, scene._replace(dealer=Pose("wary" if right else "smug"), bars=tips.tip_from(advice).bars)
        )
        self._go_on(Message(reason, ink=Ink.GOOD if right else Ink.BAD), "next hand", paint, mark)

    def _count(self) -> None:
        cards, count = self.training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._go_on(ready, "start", partial(pictures.counting, [None, None], 0, 0))
        start, seen, typed, problem = time.monotonic(), 2, "", ""
        onward = keys.GO._replace(labels=("[Space] next cards",), risky=False)
        while True:
            seconds = time.monotonic() - start
            paint = partial(pictures.counting, cards[seen - 2 : seen], seen, seconds)
            if seen < len(cards):
                if (
                    self._key(self._frame(Message("Add these to your count."), [onward]), paint, 1 - seconds % 1)
                    is onward
                ):
                    seen += 2
                continue
            message = Message(problem, ink=Ink.BAD) if problem else Message(f"The last two. The count is: {typed}_")
            key = self._key(self._frame(message, [*_TYPING, _RUB_OUT, _ANSWER]), paint, 1 - seconds % 1)
            if key is _RUB_OUT:
                typed, problem = typed[:-1], ""
            elif key and key in _TYPING:
                typed, problem = (typed + key.presses[0])[:4], ""
            elif key is _ANSWER:
                try:
                    answer = drills.read_count(typed)
                    break
                except ValueError as error:
                    typed, problem = "", str(error)
        seconds = time.monotonic() - start
        self.training.mark_count(answer == count, seconds)
        message = Message(drills.count_verdict(answer, count, seconds), ink=Ink.GOOD if answer == count else Ink.BAD)
        self._go_on(message, "again", partial(pictures.recount, cards))


def _switch() -> None:
    raise _Switch


def _leave() -> None:
    raise _Leave
