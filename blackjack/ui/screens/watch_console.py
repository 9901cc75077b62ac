"""The console while a bot plays. It replaces every screen's keys with its own, which pause, step and set the speed."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from blackjack import keys
from blackjack.draw.frame import Frame, Painter, felt_of, fits, is_compact
from blackjack.keys import Key
from blackjack.saves.settings import SPEEDS, Settings
from blackjack.ui.jobs import Job
from blackjack.ui.screens.console import Console, Hold, Picture

if TYPE_CHECKING:
    from blackjack.terminal.window import Terminal

T = TypeVar("T")

_SLOW_THOUGHT = 0.4  # seconds after which the screen says that a bot is thinking
_SIZE_CHECK = 0.25  # seconds between looks at a window that is too small
# The tips are worded for a person.
_FOR_A_BOT = {"you bust": "it busts", "you are": "it is", "You have": "It has", "your": "its", "you": "it"}


class WatchConsole(Console):
    """``note`` follows the footer's keys, and says whose game this is."""

    def __init__(self, terminal: Terminal, settings: Settings, note: str, paused: bool) -> None:
        super().__init__(terminal, settings)
        self.paused = paused
        self.caption = ""  # what the bot has chosen; it takes the place of the side note
        self.offers_tip = False
        self.last_keys: Sequence[Key] | None = None  # once the game is over, the keys of its ending
        self._settings, self._note = settings, note
        self._steps_asked = 0
        self._stepping = False  # the game is paused, but a step is being played out
        self._skipping = False  # no more frames are shown until the next stop
        self._on_show: Picture | None = None

    def show(self, frame: Frame, paint: Painter) -> None:
        self._on_show = frame, paint
        super().show(self._with_own_keys(frame), paint)

    def obey(self, frame: Frame, timeout: float | None = None) -> Key | None:
        return super().obey(self._with_own_keys(frame), timeout)

    def stop_at(self, picture: Callable[[], Picture], seconds: float) -> None:
        """Show a decision for so many seconds at normal speed. While paused, show it until a step is asked for."""
        self._stepping = self._skipping = False
        self.hint("")
        self._stepping = self._linger(picture, seconds)

    @contextmanager
    def animation(self) -> Iterator[Hold]:
        """A pause freezes the animation, and a step skips the rest of it."""

        def hold(picture: Callable[[], Picture], seconds: float) -> None:
            if self.scaled(seconds) and not self._skipping:
                self._skipping = self._linger(picture, seconds)

        yield hold

    def think(self, work: Callable[[], T]) -> T:
        return self.think_at(None, work)

    def think_at(self, picture: Callable[[], Picture] | None, work: Callable[[], T]) -> T:
        """Obey the keys while a bot thinks. If it is slow, show this picture in place of the last."""
        job, slow_from = self._bot_worker.start(Job(work)), time.monotonic() + _SLOW_THOUGHT
        while not job.done:
            time_left = slow_from - time.monotonic()
            if time_left <= 0 and (shown := picture() if picture else self._on_show):
                self.show(*shown)
            self.obey(self._on_show[0] if self._on_show else Frame(), time_left if time_left > 0 else None)
        return job.result()

    def _linger(self, picture: Callable[[], Picture], seconds: float) -> bool:
        """Show the picture until its time is up and the game is not paused. True if a step came first."""
        start = time.monotonic()
        while not self._steps_asked:
            frame, paint = picture()
            self.show(frame, paint)
            if not fits(self.terminal.size):  # nothing is played that cannot be seen
                self.obey(frame, _SIZE_CHECK)
            elif self._frozen:
                self.obey(frame)
            else:
                presses_before = self.presses
                self.obey(frame, max(start + self.scaled(seconds) - time.monotonic(), 0))
                if self.presses == presses_before and time.monotonic() >= start + self.scaled(seconds):
                    return False
        self._steps_asked -= 1
        return True

    @property
    def _frozen(self) -> bool:
        return self.paused and not self._stepping

    def _with_own_keys(self, frame: Frame) -> Frame:
        """Of the screen's own keys only the tip and the count are kept, as neither can play for the bot."""
        playing = self.last_keys is None
        tips = [key for key in frame.footer if key.words == keys.TIP.words and self.offers_tip]
        roomy = not is_compact(felt_of(self.terminal.size))  # in a small window the caption has the count's row
        counts = [key for key in frame.footer if key.words == keys.COUNT.words and playing and roomy]
        tip = re.sub(rf"\b({'|'.join(_FOR_A_BOT)})\b", lambda words: _FOR_A_BOT[words[0]], frame.message.text)
        return frame._replace(
            message=frame.message._replace(text=tip) if self.offers_tip else frame.message,
            side_note=self.caption or frame.side_note,
            keys=self._controls() if self.last_keys is None else [*self.last_keys, keys.QUIT],
            footer=[*(key.doing(partial(self._pause_for, key.action)) for key in tips), *counts, keys.QUIT],
            on_other_press=Frame().on_other_press,
            note="PAUSED" if self.paused and playing else self._note,
            ready=False,
        )

    def _controls(self) -> list[Key]:
        speed = self._settings.speed
        return [
            Key((" ",), ("[Space] go on" if self.paused else "[Space] pause",), action=self._toggle_pause),
            Key((keys.RIGHT,), ("[→] step",), action=self._step),
            Key((keys.UP,), (f"[↑↓] speed: {speed}", f"[↑↓] {speed}"), action=partial(self._change_speed, -1)),
            Key((keys.DOWN,), action=partial(self._change_speed, 1)),
        ]

    def _toggle_pause(self) -> None:
        self.paused, self._stepping, self._steps_asked = not self.paused, False, 0

    def _step(self) -> None:
        self.paused = True
        self._steps_asked += 1

    def _pause_for(self, action: Callable[[], object]) -> None:
        self.paused = True
        action()

    def _change_speed(self, slower_by: int) -> None:
        place = min(max(SPEEDS.index(self._settings.speed) + slower_by, 0), len(SPEEDS) - 1)
        self._settings = replace(self._settings, speed=SPEEDS[place])
        self.follow(self._settings)
