"""What surrounds every screen: title, bank and meter, the message line and the keys."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.money import dollars
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size, clip, first_fit, width, wrap
from blackjack.ui.draw.cardart import with_suits
from blackjack.ui.draw.keyrows import footer, key_row
from blackjack.ui.keys import Key

FULL = Size(80, 24)
SMALLEST = Size(40, 12)
FELT = Box(1, 3, 78, 15)

Painter = Callable[[Canvas, Box], None]


class Message(NamedTuple):
    text: str = ""
    quip: str = ""  # the dealer's remark, shown if there is room
    ink: Ink = Ink.BRIGHT


class Frame(NamedTuple):
    title: str = ""
    corner: str = ""
    owner: str = ""  # whose bank this is, when several people play
    bank_cents: int = 0
    stake_cents: int = 0
    goal_cents: int = 0
    bet: str = ""
    status: str = ""  # in place of the bank and the meter
    hi_lo: str = ""
    aside: str = ""  # the coach's, just above the message
    banner: str = ""  # a long notice, laid over the felt
    message: Message = Message()
    keys: Sequence[Key] = ()
    footer: Sequence[Key] = ()
    note: str = ""  # after the footer


def fits(size: Size) -> bool:
    """Whether a window has room for any table at all."""
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def felt_of(size: Size) -> Box:
    """The room inside the frame, in a window of this size."""
    if size.width >= FULL.width and size.height >= FULL.height:
        return FELT
    return Box(0, 2, min(size.width, FULL.width), min(size.height, FULL.height) - 6)


def draw(frame: Frame, paint: Painter, size: Size) -> Canvas:
    """A whole screen: full, compact, or a notice that the window is too small."""
    if not fits(size):
        return _too_small(size)
    frame = frame._replace(
        aside=with_suits(frame.aside), message=frame.message._replace(text=with_suits(frame.message.text))
    )
    felt = felt_of(size)
    canvas = _full(frame) if felt == FELT else _compact(frame, felt)
    paint(canvas, felt)
    if frame.banner:
        lines = wrap(frame.banner, felt.width - 2)[: felt.height]
        high = min(max(len(lines), 8), felt.height)
        box = felt._replace(y=felt.y + felt.height - high, height=high)
        canvas.clear(box)
        canvas.put_lines(box.x + 1, box.y + (high - len(lines)) // 2, [[(line, Ink.BAD)] for line in lines])
    return canvas


def _too_small(size: Size) -> Canvas:
    canvas = Canvas(size)
    text = f"Too small. The table needs {SMALLEST.width}x{SMALLEST.height}. Q quits."
    for y, line in enumerate(wrap(text, size.width)):
        canvas.put(0, y, line, Ink.BRIGHT)
    return canvas


def _full(frame: Frame) -> Canvas:
    canvas = Canvas(FULL)
    for y in range(23):
        line = {0: "╔═╗", 22: "╚═╝"}.get(y, "╟─╢" if y in (2, 18, 20) else "║ ║")
        canvas.put(0, y, line[0] + line[1] * 78 + line[2], Ink.FRAME)
    end = canvas.put(2, 0, f" {' '.join(frame.title)} ", Ink.TITLE)
    if frame.corner:
        canvas.right(78, 0, f" {clip(frame.corner, 75 - end)} ", Ink.FRAME)
    if frame.status:
        canvas.put(2, 1, clip(frame.status, 76), Ink.MONEY)
    else:
        x = max(_money(canvas, 2, 1, frame, 3, 76) + 2, 30)
        _meter(canvas, Box(x, 1, 78 - x, 1), frame)
    if frame.hi_lo:
        canvas.right(78, 2, f" {frame.hi_lo.upper()} ", Ink.GOOD)
    if frame.aside:
        canvas.put(1, 18, f" {clip(frame.aside, 76)} ", Ink.MONEY)
    _message(canvas, Box(2, 19, 76, 1), frame.message)
    key_row(canvas, Box(2, 21, 76, 1), frame.keys)
    footer(canvas, Box(1, 23, 78, 1), frame.footer, frame.note)
    return canvas


def _compact(frame: Frame, felt: Box) -> Canvas:
    canvas = Canvas(Size(felt.width, felt.height + 6))
    below = felt.y + felt.height
    if width(frame.aside) > felt.width:  # it takes the whole header
        canvas.put_lines(0, 0, [[(line, Ink.MONEY)] for line in wrap(frame.aside, felt.width)[:2]])
    else:
        _compact_header(canvas, frame, felt.width)
    _message(canvas, Box(0, below, felt.width, 2), frame.message)
    key_row(canvas, Box(0, below + 2, felt.width, 1), frame.keys)
    footer(canvas, Box(0, below + 3, felt.width - 1, 1), frame.footer, frame.note)
    return canvas


def _compact_header(canvas: Canvas, frame: Frame, room: int) -> None:
    if frame.status:
        x = canvas.put(0, 0, first_fit(room, frame.status, frame.status.rpartition(",")[0]), Ink.MONEY)
    else:
        x = _money(canvas, 0, 0, frame, 2, room)
    if x + len(frame.title) < room:
        canvas.right(room, 0, frame.title, Ink.TITLE)
    if frame.aside or frame.hi_lo:
        canvas.put(0, 1, frame.aside or frame.hi_lo.upper(), Ink.MONEY if frame.aside else Ink.GOOD)
    else:
        canvas.put(0, 1, "─" * room, Ink.FRAME)
        _meter(canvas, Box(0, 1, room, 1), frame)


def _money(canvas: Canvas, x: int, y: int, frame: Frame, gap: int, room: int) -> int:
    figures = [(clip(frame.owner.upper(), 10) or "BANK", dollars(frame.bank_cents)), ("BET", frame.bet)]
    end = x + room
    for name, figure in figures:
        if figure and x + width(name) + len(figure) < end:
            x = canvas.put(canvas.put(x, y, name + " "), y, figure, Ink.MONEY) + gap
    return x - gap


def _meter(canvas: Canvas, box: Box, frame: Frame) -> None:
    """The way from broke to the goal; the shaded part is what rides on this round."""
    goal = dollars(frame.goal_cents) + (" TO WIN" if box.width > 40 else "")
    length = box.width - len(goal) - len("BROKE ▐▌ ")
    if not frame.goal_cents or length < 5:
        return
    whole = min(length, -(-frame.bank_cents * length // frame.goal_cents))
    if frame.bank_cents < frame.goal_cents:
        whole = min(whole, length - 1)
    riding = min(whole, -(-frame.stake_cents * length // frame.goal_cents))
    x = canvas.put(box.x, box.y, "BROKE ▐", Ink.FRAME)
    x = canvas.put(x, box.y, "█" * (whole - riding) + "▒" * riding, Ink.MONEY)
    x = canvas.put(x, box.y, "░" * (length - whole), Ink.DIM)
    canvas.put(x, box.y, "▌ " + goal, Ink.FRAME)


def _message(canvas: Canvas, box: Box, message: Message) -> None:
    lines = wrap(message.text, box.width)[: box.height] or [""]
    for y, line in enumerate(lines, box.y):
        x = canvas.put(box.x, y, line, message.ink) + (2 if line else 0)
    quip = f'"{message.quip}"' if message.quip else ""
    if x + width(quip) <= box.x + box.width:
        canvas.put(x, y, quip, Ink.VOICE)
    elif len(lines) < box.height and width(quip) <= box.width:
        canvas.put(box.x, y + 1, quip, Ink.VOICE)


def rule(canvas: Canvas, felt: Box, y: int, text: str) -> None:
    """A labelled line across the full frame."""
    canvas.put(felt.x - 1, y, "╟" + "─" * felt.width + "╢", Ink.FRAME)
    canvas.put(felt.x + 1, y, f" {clip(text, felt.width - 4)} ", Ink.TITLE)
