"""The drills, in the game's own frame."""

from __future__ import annotations

import time
from collections.abc import Container
from functools import partial

from blackjack.games.blackjack import felt, tips, words
from blackjack.games.blackjack.coach.advice import advise
from blackjack.games.blackjack.drills import felt as pictures
from blackjack.games.blackjack.drills import words as drills
from blackjack.games.blackjack.drills.training import Training
from blackjack.games.blackjack.engine.view import why_not
from blackjack.games.blackjack.screen import key_rows
from blackjack.sitting.settings import YOU
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message, Painter
from blackjack.ui.jobs import Job
from blackjack.ui.screens.console import DEAL_KEYS, Console
from blackjack.ui.terminal import keys

_OTHER = {"strategy": ("c", "count", "C counting drill"), "count": ("b", "strategy", "B basic strategy")}


class _Switch(Exception):
    """The player asks for the other drill."""


class TrainScreen:
    def __init__(self, console: Console, training: Training, drill: str) -> None:
        self.console = console
        self.training = training
        self.drill = drill

    def run(self) -> None:
        if notice := self.training.take_notices():
            self.console.tell(self._frame(Message("Before you begin:"), ()), [("", notice)])
        while True:
            try:
                self._count() if self.drill == "count" else self._flash()
            except _Switch:
                self.drill = _OTHER[self.drill][1]

    def _frame(self, message: Message, rows: tuple[str, ...]) -> Frame:
        training = self.training
        score = (drills.count_score if self.drill == "count" else drills.strategy_score)(training.progress)
        note = "  NOT SAVING" if training.file.trouble else "  (practice)" if training.practice else ""
        return Frame(
            title="TRAINING",
            corner=words.summary(training.rules),
            status=f"{'COUNTING' if self.drill == 'count' else 'STRATEGY'}: {score}",
            message=message,
            keys=rows,
            footer=(
                f"{_OTHER[self.drill][2]}   ? instructions   Q quit{note}",
                f"{_OTHER[self.drill][2]}  ? help  Q quit",
            ),
        )

    def _key(
        self, message: Message, rows: tuple[str, ...], paint: Painter, timeout: float | None = None, aside: str = ""
    ) -> str | None:
        frame = self._frame(message, rows)._replace(aside=aside)
        self.console.show(frame, paint)
        key = self.console.key(timeout)
        if key == _OTHER[self.drill][0]:
            raise _Switch
        if key == "?":
            self.console.tell(frame._replace(message=Message("The drills.")), drills.HELP)
        return key

    def _until(self, wanted: Container[object], message: Message, row: str, paint: Painter, aside: str = "") -> None:
        while self._key(message, (row,), paint, aside=aside) not in wanted:
            pass

    def _flash(self) -> None:
        view = self.training.next_hand()
        job = self.console.worker.start(Job(partial(advise, view)))
        scene = felt.Scene(view, (YOU,), number=self.training.progress.answered + 1)
        message = Message(f"{words.question(view, [YOU])} What is the play?")
        while True:
            move = words.KEYS.get(self._key(message, key_rows(view), partial(felt.paint, scene)) or "")
            if move is None:
                continue
            if (refusal := why_not(view, move)) is None:
                break
            message = Message(refusal, ink=Ink.BAD)
        advice = self.console.wait(job)
        right, reason = drills.verdict(advice, move)
        self.training.mark(view, right)
        mark = "RIGHT!" if right else f"WRONG: {advice.basic}, not {move}."
        paint = partial(felt.paint, scene._replace(bars=tips.tip_from(advice).bars))
        self._until(DEAL_KEYS, Message(reason, ink=Ink.GOOD if right else Ink.BAD), "[Space] next hand", paint, mark)

    def _count(self) -> None:
        cards, count = self.training.next_count()
        ready = Message("Keep the running count. The clock starts with the first cards.")
        self._until(DEAL_KEYS, ready, "[Space] start", partial(pictures.counting, [None, None], 0, 0))
        start, seen, typed, problem = time.monotonic(), 2, "", ""
        while True:
            seconds = time.monotonic() - start
            paint = partial(pictures.counting, cards[seen - 2 : seen], seen, seconds)
            if seen < len(cards):
                key = self._key(Message("Add these to your count."), ("[Space] next cards",), paint, 1 - seconds % 1)
                seen += 2 * (key in DEAL_KEYS)
                continue
            message = Message(problem, ink=Ink.BAD) if problem else Message(f"The last two. The count is: {typed}_")
            key = self._key(message, ("[-] [0-9] type it   [Enter] answer",), paint, 1 - seconds % 1)
            if key == keys.BACKSPACE or key in tuple("+-0123456789"):
                typed, problem = typed[:-1] if key == keys.BACKSPACE else f"{typed}{key}"[:4], ""
            elif key in DEAL_KEYS and typed:
                try:
                    answer = drills.read_count(typed)
                    break
                except ValueError as error:
                    typed, problem = "", str(error)
        seconds = time.monotonic() - start
        self.training.mark_count(answer == count, seconds)
        message = Message(drills.count_verdict(answer, count, seconds), ink=Ink.GOOD if answer == count else Ink.BAD)
        self._until(DEAL_KEYS, message, "[Space] again", partial(pictures.recount, cards))
