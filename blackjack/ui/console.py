"""What every screen does alike: show a frame, obey a key, and run an animation."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack import keys
from blackjack.draw import frame as frames
from blackjack.draw.frame import Frame, Painter
from blackjack.errors import Quit
from blackjack.keys import Key
from blackjack.saves.profile import Settings
from blackjack.ui.coaching import Job, Worker

if TYPE_CHECKING:
    from blackjack.terminal.window import Terminal

T = TypeVar("T")

Picture = tuple[Frame, Painter]  # what surrounds the table, and a function that paints the table
Hold = Callable[[Callable[[], Picture], float], None]  # shows one frame of an animation, for so many seconds

_TIME_SCALE = {"instant": 0.0, "fast": 0.35, "normal": 1.0}  # for animations, by the speed option
_REPEAT = 0.1  # seconds, at most, between the repeats of a key that is held down
_FIRST_REPEAT = 0.75  # seconds, at most, before the first repeat
_HARMLESS = frozenset("0123456789.,k&é\"'(")  # these only type a bet or hold a card, so an animation passes them on
_HINTS_FOR_UNUSED = {
    keys.PASTE: "A paste is never taken for keys.",
    keys.CLICK: "Nothing to click there. Try the keys below.",
    keys.WHEEL_UP: "The wheel only scrolls pages.",
    keys.WHEEL_DOWN: "The wheel only scrolls pages.",
}


class _Keystroke(NamedTuple):
    press: str
    gap: float  # seconds since the previous press if that was the same key, or else infinity
    early: bool = False  # it was typed during an animation


class Console:
    def __init__(self, terminal: Terminal, settings: Settings) -> None:
        self.terminal = terminal
        self.worker = Worker(terminal.wake)
        self.presses = 0  # how many presses have been acted on, so that a caller can tell a key from a repaint
        self._bot_worker = Worker(terminal.wake)
        self._typed_ahead: deque[_Keystroke] = deque()
        self._last_press = ""
        self._last_press_time = 0.0
        self._hint = ""
        self._hold: Hold | None = None  # of the animation that is running
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        """Apply the options for the theme, the speed and the mouse."""
        self._theme, self._time_scale = settings.theme, _TIME_SCALE[settings.speed]
        self.terminal.set_up(settings.theme, settings.four_colours, settings.mouse)

    def scaled(self, seconds: float) -> float:
        """How long something that takes so many seconds at normal speed lasts at the chosen speed."""
        return seconds * self._time_scale

    @property
    def animates(self) -> bool:
        return self._time_scale > 0

    def show(self, frame: Frame, paint: Painter) -> None:
        frame = frame._replace(hint=self._hint)
        self.terminal.show(partial(frames.draw, frame, paint, theme=self._theme, plain=self.terminal.art.plain))

    def hint(self, text: str) -> None:
        """Show why a key did nothing, until the next key. The frame's own message is not replaced."""
        self._hint = text

    def press(self, timeout: float | None = None) -> str | None:
        """The next press as it was typed, for a screen that takes text. On None, show the screen and ask again."""
        stroke = self._next(timeout, typing=True)
        return stroke.press if stroke else None

    def obey(self, frame: Frame, timeout: float | None = None) -> Key | None:
        """Wait for a press, and run the action of the frame's key for it. Returns that key, or None if none ran."""
        stroke = self._next(timeout)
        if stroke is None:
            return None
        key = keys.find([*frame.keys, *frame.footer], keys.in_latin(stroke.press))
        if key is None:
            if not frame.on_other_press(stroke.press):
                name = stroke.press.upper() if len(stroke.press.strip()) == 1 else "That key"
                self.hint(_HINTS_FOR_UNUSED.get(stroke.press, f"{name} does nothing here. The keys are below."))
            return None
        if key.risky and (stroke.early or (self._time_scale and self._is_held(stroke))):
            return None
        key.action()
        return key

    def confirm(self, frame: Frame, paint: Painter, question: str) -> bool:
        """Ask a question to which the answer is Y or N. Esc means no."""
        no = keys.NO._replace(presses=("n", keys.ESCAPE))
        frame = frame._replace(message=frames.Message(question), keys=[keys.YES, no], footer=[keys.QUIT], ready=False)
        while True:
            self.show(frame, paint)
            if key := self.obey(frame):
                return key is keys.YES

    @contextmanager
    def animation(self) -> Iterator[Hold]:
        """Yield a function that shows one frame of an animation.

        A key skips the remaining frames. That key and any typed with it do nothing else, unless they are harmless.
        An animation that is opened inside another is a part of it.
        """
        if self._hold:
            yield self._hold
            return
        typed: list[_Keystroke] = []

        def hold(picture: Callable[[], Picture], seconds: float) -> None:
            if self._time_scale and seconds and not typed:
                self.show(*picture())
                if stroke := self._next_within(self.scaled(seconds)):
                    typed.append(stroke)

        self._hold = hold
        try:
            yield hold
        finally:
            self._hold = None
        if typed:
            while stroke := self._next_within(0):
                typed.append(stroke)
            self._typed_ahead.extend(stroke._replace(early=True) for stroke in typed if stroke.press in _HARMLESS)

    def think(self, work: Callable[[], T]) -> T:
        """Work out a bot's move and wait for it. Bots have their own thread, so that the coach cannot delay them."""
        return self.wait(self._bot_worker.start(Job(work)))

    def wait(self, job: Job[T]) -> T:
        """Wait for a job that has been started. The window can be resized and Q quits. Other keys act afterwards."""
        while not job.done:
            self._read_ahead()
        return job.result()

    def wait_unless_escape(self, job: Job[T]) -> bool:
        """Like ``wait``, for a page or a tip that the player can do without. Returns False if Esc came first.

        The keys before that Esc are dropped, because they were meant for something that will not be shown.
        """
        while not job.done:
            if any(stroke.press == keys.ESCAPE for stroke in self._typed_ahead):
                while self._typed_ahead.popleft().press != keys.ESCAPE:
                    pass
                return False
            self._read_ahead()
        return True

    def _read_ahead(self) -> None:
        """Wait until a worker finishes or a key comes, and keep the key for later."""
        if stroke := self._read(None):
            self._typed_ahead.append(stroke)
            if keys.in_latin(stroke.press) == "q":
                raise Quit

    def _is_held(self, stroke: _Keystroke) -> bool:
        """Terminals do not report a key's release, so a held key is known by how fast it repeats.

        The first repeat comes after a longer pause, and looks like a second press until the next follows it.
        """
        if stroke.gap < _REPEAT:
            return True
        if stroke.gap < _FIRST_REPEAT and (following := self._next_within(_REPEAT)):
            self._typed_ahead.appendleft(following)
            return following.press == stroke.press
        return False

    def _next_within(self, seconds: float) -> _Keystroke | None:
        """The next keystroke, or None once the whole time has passed, even if a worker finishes meanwhile."""
        end = time.monotonic() + seconds
        while True:
            if not self._typed_ahead:
                press = self.terminal.key(max(end - time.monotonic(), 0))
                if press is None:
                    return None
                if press == keys.WAKE:
                    continue
                self._typed_ahead.append(self._timed(press))
            if stroke := self._next(0):
                return stroke

    def _next(self, timeout: float | None, typing: bool = False) -> _Keystroke | None:
        """The next keystroke, starting with those typed ahead. Q quits, unless text is being typed."""
        stroke = self._typed_ahead.popleft() if self._typed_ahead else self._read(timeout)
        if stroke is None:
            return None
        too_small = not frames.fits(self.terminal.size)
        if keys.in_latin(stroke.press) == "q" and (too_small or not typing):
            raise Quit
        self._hint = ""
        self.presses += 1
        return None if too_small else stroke  # nobody plays a hand that they cannot see

    def _read(self, timeout: float | None) -> _Keystroke | None:
        press = self.terminal.key(timeout)
        return None if press is None or press == keys.WAKE else self._timed(press)

    def _timed(self, press: str) -> _Keystroke:
        now = time.monotonic()
        gap = now - self._last_press_time if press == self._last_press else inf
        self._last_press, self._last_press_time = press, now
        return _Keystroke(press, gap)
