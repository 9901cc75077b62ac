"""The console, which does what every screen does alike: show a frame, obey a key, animate, and turn pages."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack import keys
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, width, wrap
from blackjack.draw.frame import SMALLEST, Frame, Message, Painter, draw, draw_menu, felt_of, fits, is_compact
from blackjack.errors import Quit
from blackjack.keys import Key, Paragraph
from blackjack.saves.profile import Settings
from blackjack.ui.coaching import Job, Worker

if TYPE_CHECKING:
    from blackjack.terminal.window import Terminal


T = TypeVar("T")

Picture = tuple[Frame, Painter]  # what surrounds the table, and a function that paints the table
Hold = Callable[[Callable[[], Picture], float], None]  # shows one frame of an animation, for so many seconds
Layout = Callable[[int, int], Sequence[Line]]  # takes the width and height available, and returns the lines

_TIME_SCALE = {"instant": 0.0, "fast": 0.35, "normal": 1.0}  # for animations, by the speed option
_REPEAT = 0.1  # seconds, at most, between the repeats of a key that is held down
_FIRST_REPEAT = 0.75  # seconds, at most, before the first repeat
_HARMLESS = frozenset("0123456789.,k&é\"'(")  # these only type a bet or hold a card, so an animation passes them on
_YES_NO = (keys.YES, keys.NO)
_HINTS_FOR_UNUSED = {
    keys.PASTE: "A paste is never taken for keys.",
    keys.CLICK: "Nothing to click there. Try the keys below.",
    keys.WHEEL_UP: "The wheel only scrolls pages.",
    keys.WHEEL_DOWN: "The wheel only scrolls pages.",
}

# Pages of text
_MAX_TEXT_WIDTH = 110
_MORE = Key((" ", keys.ENTER, keys.PAGE_DOWN, keys.RIGHT), ("[Space] more",))
_BACK = keys.BACK._replace(presses=(keys.ESCAPE, "?", "l", "t"))
_DONE = Key((" ", keys.ENTER, *_BACK.presses), ("[Space] back",))
_LINES_SCROLLED = {
    Key((keys.DOWN, keys.WHEEL_DOWN), ("[↑↓] scroll",)): 1,
    Key((keys.UP, keys.WHEEL_UP)): -1,
}
_PAGES_SCROLLED = {
    _MORE: 1,
    Key((keys.PAGE_UP, keys.LEFT)): -1,
    Key((keys.HOME,)): -99,
    Key((keys.END,)): 99,
}


class _Keystroke(NamedTuple):
    """A press, and when it came."""

    press: str
    gap: float  # seconds since the previous press if that was the same key, or else infinity
    early: bool = False  # it was typed during an animation


class Console:
    """A terminal as the screens use it. It keeps the keys that are typed ahead, and ignores one that is held down."""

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
        self.terminal.show(partial(draw, frame, paint, theme=self._theme, plain=self.terminal.art.plain))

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

    def next_key(self, frame: Frame, paint: Painter) -> Key:
        """Show the picture until one of its keys has been obeyed, and return that key."""
        while True:
            self.show(frame, paint)
            if key := self.obey(frame):
                return key

    def confirm(
        self, frame: Frame, paint: Painter, question: str, ink: Ink = Ink.BRIGHT, answers: Sequence[Key] = _YES_NO
    ) -> bool:
        """Ask a question to which the answer is Y or N. Esc means no. The ``answers`` may have labels of their own."""
        row = [*answers, Key((keys.ESCAPE,))]
        frame = frame.covered()._replace(message=Message(question, ink), keys=row)
        return self.next_key(frame, paint).presses == keys.YES.presses

    def show_text(self, frame: Frame, paragraphs: Sequence[Paragraph], menu: Sequence[Key] = ()) -> None:
        """Let the player page through paragraphs, which have their headings down the left."""
        self.show_pages(frame, lambda room, height: _paragraph_lines(paragraphs, room), menu)

    def show_pages(
        self, frame: Frame, layout: Layout, menu: Sequence[Key] = (), footer: Sequence[Key] = ()
    ) -> Key | None:
        """Let the player page through lines. Return the ``menu`` or ``footer`` key that was chosen, or else None."""
        frame = frame.covered(*footer)._replace(side_note="")
        top = 0  # the first line in view
        while True:
            window = self.terminal.size
            size = Size(max(window.width, SMALLEST.width), max(window.height, SMALLEST.height))
            box, lines = _lay_out_pages(layout, menu, Canvas(size), felt_of(size))
            max_top = max(len(lines) - box.height, 0)
            top = min(max(top, 0), max_top)
            row = _page_keys(at_end=top == max_top, scrolls=max_top > 0)
            self.show(frame._replace(keys=row), partial(_paint_page, layout, menu, top))
            key = self.obey(frame._replace(keys=[*menu, *row]))
            if key in (*menu, *footer):
                return key
            if key in (_BACK, _DONE):
                return None
            if key:
                top += _LINES_SCROLLED.get(key, 0) + _PAGES_SCROLLED.get(key, 0) * box.height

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
        too_small = not fits(self.terminal.size)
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


def _paragraph_lines(paragraphs: Sequence[Paragraph], room: int) -> list[Line]:
    indent = max(len(heading) + 1 if heading else 0 for heading, _ in paragraphs)
    return [
        [(("" if number else heading).ljust(indent), Ink.TITLE), (line, Ink.PLAIN)]
        for heading, text in paragraphs
        for number, line in enumerate(wrap(text, room - indent))
    ]


def _lay_out_pages(layout: Layout, menu: Sequence[Key], canvas: Canvas, felt: Box) -> tuple[Box, list[Line]]:
    """Draw the menu, if there is one. Return the box that is left for the text, and all the lines of the text."""
    box = felt if is_compact(felt) else felt.middle(min(felt.width - 2, _MAX_TEXT_WIDTH), felt.height)
    if menu:
        used = draw_menu(canvas, box, menu) + (1 if box.height > 8 else 0)
        box = box.rows(used, box.height - used)
    return box, _in_pages(layout(box.width, box.height), box.height)


def _paint_page(layout: Layout, menu: Sequence[Key], top: int, canvas: Canvas, felt: Box) -> None:
    box, lines = _lay_out_pages(layout, menu, canvas, felt)
    widest = max((sum(width(text) for text, _ in line) for line in lines), default=0)
    place = box if is_compact(felt) or len(lines) > box.height - 4 else box.middle(widest, len(lines))
    canvas.put_lines(place.x, place.y, lines[top : top + box.height])


def _in_pages(lines: Sequence[Line], height: int) -> list[Line]:
    """Start a new page at a heading, if what is under it would be cut in two and fits on one."""
    starts = [number for number, line in enumerate(lines) if not line or all(ink is Ink.TITLE for _, ink in line)]
    paged: list[Line] = list(lines[: starts[0]] if starts else lines)
    for start, end in pairwise([*starts, len(lines)]):
        room = -len(paged) % height
        if lines[start] and room < end - start <= height:
            paged += [[]] * room
        paged += lines[start:end]
    return paged


def _page_keys(at_end: bool, scrolls: bool) -> list[Key]:
    scroll_keys = [*_PAGES_SCROLLED, *_LINES_SCROLLED]
    if not at_end:
        return [*scroll_keys, _BACK]
    # _DONE comes first, so that it takes Space from _MORE. Keys that would do nothing lose their labels.
    return [_DONE, *(key if scrolls and key is not _MORE else key.labelled("") for key in scroll_keys)]
