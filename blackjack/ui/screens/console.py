"""What every screen does alike: show a frame, read a key, run an animation, turn pages."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from blackjack.errors import Quit
from blackjack.ui import keys
from blackjack.ui.draw import frame as frames
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Line, wrap
from blackjack.ui.draw.frame import SMALLEST, Frame, Painter, felt_of
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.keys import Key
from blackjack.ui.terminal import presses

if TYPE_CHECKING:
    from blackjack.ui.terminal.window import Terminal

T = TypeVar("T")

PACE = {"instant": 0.0, "fast": 0.35, "normal": 1.0}


class Console:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.worker = Worker(terminal.wake)
        self._bots = Worker(terminal.wake)
        self._typed_ahead: deque[str] = deque()

    def show(self, frame: Frame, paint: Painter) -> None:
        self.terminal.show(partial(frames.draw, frame, paint))

    def press(self, timeout: float | None = None, typing: bool = False) -> str | None:
        """The next key, in lower case. Q quits, unless text is being typed. None asks for a repaint."""
        key = self._typed_ahead.popleft() if self._typed_ahead else self.terminal.key(timeout)
        if key is None:
            return None
        hidden = not frames.fits(self.terminal.size)
        if key in ("q", "Q") and (hidden or not typing):
            raise Quit
        if hidden:  # nobody plays a hand that they cannot see
            return None
        return key if typing else key.lower()

    def obey(self, frame: Frame, timeout: float | None = None) -> Key | None:
        """Wait for a press, and do what the frame's key for it says. None if there is no such key."""
        key = keys.find([*frame.keys, *frame.footer], self.press(timeout))
        if key:
            key.action()
        return key

    def pause(self, seconds: float) -> bool:
        """Hold a frame of an animation. True if a key cut it short; that key, and any behind it, do nothing else."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if self.press(left) is not None:
                self.forget_keys()
                return True
        return False

    def forget_keys(self) -> None:
        """Drop the keys that are waiting, but for Q."""
        while self.press(0) is not None:
            pass

    def think(self, work: Callable[[], T]) -> T:
        """Have a bot think, on a thread that the coach does not hold up."""
        return self.wait(self._bots.start(Job(work)))

    def wait(self, job: Job[T]) -> T:
        """Wait for the worker. The window stays live and Q quits; other keys keep their turn."""
        while not job.done:
            key = self.terminal.key()
            if key in ("q", "Q"):
                raise Quit
            if key is not None:
                self._typed_ahead.append(key)
        return job.result()

    def tell(self, frame: Frame, entries: Sequence[tuple[str, str]]) -> None:
        """Show headings down the left, with their text wrapped beside them."""
        indent = max(len(heading) for heading, _ in entries) + 1

        def lines_for(room: int) -> list[Line]:
            return [
                [(("" if number else heading).ljust(indent), Ink.TITLE), (line, Ink.PLAIN)]
                for heading, text in entries
                for number, line in enumerate(wrap(text, room - indent))
            ]

        self.pages(frame, lines_for)

    def pages(self, frame: Frame, lines_for: Callable[[int], Sequence[Line]]) -> None:
        """Show text, laid out for a width, a page at a time."""
        top = 0

        def paint(canvas: Canvas, felt: Box) -> None:
            canvas.put_lines(felt.x + 1, felt.y, lines_for(felt.width - 2)[top : top + felt.height])

        while True:
            felt = felt_of(self.terminal.size)
            height = max(felt.height, 1)
            more = top + height < len(lines_for(max(felt.width, SMALLEST.width) - 2))
            onward = Key((*keys.GO.presses, presses.DOWN, presses.RIGHT), ("[Space] more",))
            up, back = Key((presses.UP, presses.LEFT)), Key((presses.ESCAPE, "?", "l", "t"), ("[Esc] back",))
            last = back._replace(presses=(*keys.GO.presses, *back.presses), labels=("[Space] back",))
            page = frame._replace(aside="", keys=[onward, up, back] if more else [up, last], footer=[keys.QUIT])
            self.show(page, paint)
            key = self.obey(page)
            if key in (back, last):
                return
            top = {onward: top + height, up: max(top - height, 0), None: top}[key]
