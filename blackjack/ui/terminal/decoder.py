"""Turn the bytes from a terminal into presses and clicks, however a slow link splits them."""

from __future__ import annotations

import codecs
from itertools import groupby

from blackjack.ui import presses
from blackjack.ui.presses import Event
from blackjack.ui.terminal import sequences
from blackjack.ui.terminal.sequences import ESC, PASTE_BEGINS, PASTE_ENDS

# Seconds of silence after which...
_ESCAPE_WAIT = 0.04  # an Esc is taken for the Esc key
_SEQUENCE_WAIT = 0.7  # the start of a sequence is taken for keys: half a second, and a margin
_TAIL_WAIT = 5.0  # the rest of a sequence or of a paste is no longer expected

_LONGEST_SEQUENCE = 64  # bytes that are kept; none that has a meaning is longer
_ARROWS_PER_NOTCH = 3  # what a terminal sends for one notch of the wheel, when it is not reporting the mouse
_WHEEL = {presses.UP: presses.WHEEL_UP, presses.DOWN: presses.WHEEL_DOWN}


class Decoder:
    """Call ``feed`` with bytes as they come, and ``time_out`` if ``deadline`` passes with none waiting.

    Left is the three bytes Esc, ``[`` and ``D``, and D doubles. The Esc key must act at once, so an Esc that is
    followed by silence is reported, but it is also remembered. If the rest of a sequence then comes, that is dropped:
    the Esc may have closed the screen for which it was meant. Where the Esc key does nothing, pass
    ``report_escape=False``, and a late sequence keeps its meaning. A sequence that stalls for longer is remembered in
    the same way, so that its tail is never a key.
    """

    def __init__(
        self, encoding: str = "utf-8", controls: dict[str, str] = presses.CONTROLS, report_escape: bool = True
    ) -> None:
        self.deadline: float | None = None
        self._text = codecs.getincrementaldecoder(encoding)("replace")
        self._controls = controls
        self._escape = [presses.ESCAPE] if report_escape else []
        self._unfinished = b""  # the start of a sequence, or the last few bytes of a paste
        self._paused_after_escape = False
        self._stalled = False  # the unfinished bytes have been taken for keys already
        self._in_paste = False
        self._maybe_alt = False  # the next character came straight after an Esc

    def feed(self, data: bytes, now: float) -> list[Event]:
        events: list[Event] = []
        for byte in data.replace(b"\r\n", b"\r"):
            events += self._take(bytes([byte]))
        if self._in_paste or self._stalled:
            self.deadline = now + _TAIL_WAIT
        elif self._unfinished == ESC:
            self.deadline = now + _ESCAPE_WAIT
        elif self._unfinished:
            self.deadline = now + _SEQUENCE_WAIT
        else:
            self.deadline = None
        return _arrows_as_wheel(events)

    def time_out(self, now: float) -> list[Event]:
        self.deadline = None
        if self._in_paste or self._stalled:
            self._start_afresh()
            return []
        if self._unfinished == ESC and not self._paused_after_escape:
            self._paused_after_escape = True
            self.deadline = now + _SEQUENCE_WAIT
            return [*self._escape]
        keys = self._as_keys()
        self._stalled, self.deadline = True, now + _TAIL_WAIT
        return keys

    def _take(self, byte: bytes) -> list[Event]:
        if self._in_paste:
            return self._take_pasted(byte)
        if self._stalled and self._unfinished == ESC and byte != b"[":  # an O so long after the Esc key was typed
            self._start_afresh()
        if byte != ESC and not self._unfinished:
            return self._take_text(byte)
        sequence = self._unfinished + byte
        if sequence == PASTE_BEGINS:
            self._in_paste = True
            return []
        if sequence != ESC and sequences.is_whole(sequence):
            return self._finish(sequence)
        if sequence == ESC or sequences.is_beginning(sequence):
            self._unfinished = sequence[:_LONGEST_SEQUENCE]
            return []
        self._maybe_alt = self._unfinished == ESC and byte != ESC and not self._paused_after_escape
        keys = self._as_keys()
        self._start_afresh()
        return keys + self._take(byte)

    def _take_pasted(self, byte: bytes) -> list[Event]:
        self._unfinished = (self._unfinished + byte)[-len(PASTE_ENDS) :]
        if self._unfinished != PASTE_ENDS:
            return []
        self._start_afresh()
        return [presses.PASTE]

    def _take_text(self, byte: bytes) -> list[Event]:
        """Esc and a key in one instant are either two keys that tmux held back, or Alt with that key.

        A letter is dropped, so that Alt-D cannot double. Any other key counts, so that a bet does not lose a digit.
        """
        text = self._text.decode(byte)
        if text and self._maybe_alt:
            self._maybe_alt = False
            if text.isalpha():
                return []
        return [presses.for_character(char, self._controls) for char in text]

    def _finish(self, sequence: bytes) -> list[Event]:
        is_late = self._stalled or (self._paused_after_escape and bool(self._escape))
        self._start_afresh()
        event = sequences.meaning(sequence)
        if event is None or (is_late and event not in (presses.FOCUS_IN, presses.FOCUS_OUT)):
            return []
        if isinstance(event, str) and len(event) == 1:
            return [presses.for_character(event, self._controls)]
        return [event]

    def _as_keys(self) -> list[Event]:
        """The keys that the unfinished bytes were if they are no sequence, without any that have been reported."""
        after_escape = self._unfinished[1:]
        if self._stalled or len(after_escape) > 1:  # the second is too much like a sequence to have been typed
            return []
        if self._paused_after_escape:  # the Esc has been reported, and a key such as O was typed after it
            return [*after_escape.decode()]
        return [*self._escape]

    def _start_afresh(self) -> None:
        self._unfinished = b""
        self._paused_after_escape = self._stalled = self._in_paste = False


def _arrows_as_wheel(events: list[Event]) -> list[Event]:
    """No finger presses an arrow several times in one instant, so such a run comes from the wheel."""
    result: list[Event] = []
    for event, run in groupby(events):
        times = len(list(run))
        if isinstance(event, str) and times >= _ARROWS_PER_NOTCH:
            event = _WHEEL.get(event, event)
        result += [event] * times
    return result
