"""What every screen does alike: show a frame, obey a key, and run an animation."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack.errors import Quit
from blackjack.sitting.settings import Settings
from blackjack.ui import keys
from blackjack.ui.draw import frame as frames
from blackjack.ui.draw.frame import Frame, Painter
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.keys import Key
from blackjack.ui.terminal import presses

if TYPE_CHECKING:
    from blackjack.ui.terminal.window import Terminal

T = TypeVar("T")

Picture = tuple[Frame, Painter]
Hold = Callable[[Callable[[], Picture], float], None]  # shows one frame of an animation, for so many seconds

_PACE = {"instant": 0.0, "fast": 0.35, "normal": 1.0}
_REPEAT = 0.1  # seconds, at most, between the repeats of a key that is held down
_FIRST_REPEAT = 0.75  # and before the first of them
_HARMLESS = frozenset("0123456789.,k&é\"'(")  # these only type a bet or hold a card, so an animation passes them on
_NO_USE = {
    presses.PASTE: "A paste is never taken for keys.",
    presses.CLICK: "Nothing to click there. Try the keys below.",
    presses.WHEEL_UP: "The wheel only scrolls pages.",
    presses.WHEEL_DOWN: "The wheel only scrolls pages.",
}


class _Stroke(NamedTuple):
    press: str
    gap: float  # seconds since the same key, if that was the last


class Console:
    def __init__(self, terminal: Terminal, settings: Settings) -> None:
        self.terminal = terminal
        self.worker = Worker(terminal.wake)
        self.presses = 0  # how many have been read
        self._bots = Worker(terminal.wake)
        self._typed_ahead: deque[_Stroke] = deque()
        self._last = ("", 0.0)  # the last press, and when it came
        self._hint = ""
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        self._theme, self._pace = settings.theme, _PACE[settings.speed]
        self.terminal.set_up(settings.theme, settings.four_colours, settings.mouse)

    def show(self, frame: Frame, paint: Painter) -> None:
        frame = frame._replace(hint=self._hint)
        self.terminal.show(partial(frames.draw, frame, paint, theme=self._theme, plain=self.terminal.art.plain))

    def hint(self, text: str) -> None:
        """Say why a key did nothing, until the next one. The message stays as it is."""
        self._hint = text

    def press(self, timeout: float | None = None) -> str | None:
        """The next press as it was typed, for a screen that takes text. None asks for a repaint."""
        stroke = self._next(timeout, typing=True)
        return stroke.press if stroke else None

    def obey(self, frame: Frame, timeout: float | None = None) -> Key | None:
        """Wait for a press, and do what the frame's key for it says. None if no key was obeyed."""
        stroke = self._next(timeout)
        if stroke is None:
            return None
        key = keys.find([*frame.keys, *frame.footer], presses.in_latin(stroke.press))
        if key is None:
            if not frame.stray(stroke.press):
                name = stroke.press.upper() if len(stroke.press.strip()) == 1 else "That key"
                self.hint(_NO_USE.get(stroke.press, f"{name} does nothing here. The keys are below."))
            return None
        if key.risky and self._pace and self._is_held(stroke):
            return None
        key.action()
        return key

    def confirm(self, frame: Frame, paint: Painter, question: str) -> bool:
        no = keys.NO._replace(presses=("n", presses.ESCAPE))
        frame = frame._replace(message=frames.Message(question), keys=[keys.YES, no], footer=[keys.QUIT], ready=False)
        while True:
            self.show(frame, paint)
            if key := self.obey(frame):
                return key is keys.YES

    @contextmanager
    def animation(self) -> Iterator[Hold]:
        """A key finishes the animation. It and any behind it do nothing else, unless they are harmless."""
        kept: list[_Stroke] = []
        finished = not self._pace

        def hold(picture: Callable[[], Picture], seconds: float) -> None:
            nonlocal finished
            if not finished and seconds:
                self.show(*picture())
                stroke = self._within(seconds * self._pace)
                kept.extend([stroke] if stroke else [])
                finished = stroke is not None

        yield hold
        if kept:
            while stroke := self._within(0):
                kept.append(stroke)
            self._typed_ahead.extend(stroke for stroke in kept if stroke.press in _HARMLESS)

    def think(self, work: Callable[[], T]) -> T:
        """Have a bot think, on a thread that the coach does not hold up."""
        return self.wait(self._bots.start(Job(work)))

    def wait(self, job: Job[T]) -> T:
        """Wait for a worker. The window stays live and Q quits; other keys keep their turn."""
        while not job.done:
            if stroke := self._read(None):
                self._typed_ahead.append(stroke)
                if presses.in_latin(stroke.press) == "q":
                    raise Quit
        return job.result()

    def _is_held(self, stroke: _Stroke) -> bool:
        """Terminals send no key-up, so a held key is known by its repeats. The first is known by the second."""
        if _REPEAT <= stroke.gap < _FIRST_REPEAT and (after := self._within(_REPEAT)):
            self._typed_ahead.appendleft(after)
            return after.press == stroke.press
        return stroke.gap < _REPEAT

    def _within(self, seconds: float) -> _Stroke | None:
        """The first press in so long; no worker that finishes meanwhile cuts the wait short."""
        end = time.monotonic() + seconds
        while True:
            if not self._typed_ahead:
                press = self.terminal.key(max(end - time.monotonic(), 0))
                if press is None:
                    return None
                if press == presses.WAKE:
                    continue
                self._typed_ahead.append(self._timed(press))
            if stroke := self._next(0):
                return stroke

    def _next(self, timeout: float | None, typing: bool = False) -> _Stroke | None:
        """Q quits, unless text is being typed."""
        stroke = self._typed_ahead.popleft() if self._typed_ahead else self._read(timeout)
        if stroke is None:
            return None
        hidden = not frames.fits(self.terminal.size)
        if presses.in_latin(stroke.press) == "q" and (hidden or not typing):
            raise Quit
        self._hint, self.presses = "", self.presses + 1
        return None if hidden else stroke  # nobody plays a hand that they cannot see

    def _read(self, timeout: float | None) -> _Stroke | None:
        press = self.terminal.key(timeout)
        return None if press is None or press == presses.WAKE else self._timed(press)

    def _timed(self, press: str) -> _Stroke:
        (last, then), self._last = self._last, (press, time.monotonic())
        return _Stroke(press, self._last[1] - then if press == last else inf)
