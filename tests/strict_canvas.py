"""A canvas that takes no liberties: nothing may fall off it, be cut short, or cover other text."""

from blackjack.draw import canvas, frame
from blackjack.draw.canvas import Canvas, Ink, cells

_LINES = "─═▀▄"  # of the frame, on which labels are set
_BORDER_INKS = {Ink.FRAME, *(ink for ink in Ink if ink >= Ink.RUBY)}


class StrictCanvas(Canvas):
    def put(self, x, y, text, ink=Ink.PLAIN):
        new = cells(text)
        if text.strip():
            assert 0 <= y < self.size.height and 0 <= x <= self.size.width - len(new), self._show(text, "falls off")
            under = zip(self._cells[y][x : x + len(new)], self._inks[y][x:], new, strict=False)
            assert all(old in (" ", char) or (old in _LINES and was in _BORDER_INKS) for old, was, char in under), (
                self._show(text, f"covers other text at {x},{y}")
            )
        return super().put(x, y, text, ink)

    def centre(self, box, row, text, ink=Ink.PLAIN):
        assert len(cells(text)) <= box.width, self._show(text, "is cut")
        super().centre(box, row, text, ink)

    def _show(self, text, fault):
        return "\n".join([f"{text!r} {fault} in {self.size}", *self.lines()])


def be_strict(monkeypatch):
    def first_fit(room, *texts):
        assert any(canvas.width(text) <= room for text in texts), (room, texts)
        return loose(room, *texts)

    def shorten(text, room):
        assert canvas.width(text) <= room or len(text) <= 24 or text.startswith("Next bets"), (
            room,
            text,
        )  # a name may be
        return canvas.shorten(text, room)

    loose = canvas.first_fit
    monkeypatch.setattr(frame, "Canvas", StrictCanvas)
    monkeypatch.setattr(frame, "shorten", shorten)
    for module in ("draw.frame", "ui.felt"):
        monkeypatch.setattr(f"blackjack.{module}.first_fit", first_fit)
