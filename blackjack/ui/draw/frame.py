"""What surrounds every screen: title, bank and meter, the message line and the keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.money import brief, dollars, milestones
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size, first_fit, shorten, width, wrap
from blackjack.ui.draw.cardart import with_suits
from blackjack.ui.draw.keyrows import footer, key_row
from blackjack.ui.keys import Key

FULL = Size(80, 24)
SMALLEST = Size(40, 12)

Painter = Callable[[Canvas, Box], None]

# The top, a side row, a rule and the bottom: each a left end, a middle and a right end.
BORDERS = {
    "c128": ("▛▀▜", "▌ ▐", "▌─▐", "▙▄▟"),
    "felt": ("╔═╗", "║ ║", "╟─╢", "╚═╝"),
    "amber": ("┌─┐", "│ │", "├─┤", "└─┘"),
    "terminal": ("╭─╮", "│ │", "├─┤", "╰─╯"),
}


class Message(NamedTuple):
    text: str = ""
    ink: Ink = Ink.BRIGHT
    quip: str = ""  # the dealer's, for a window with no room for him
    chatter: str = ""  # a bot's


class Frame(NamedTuple):
    title: str = ""
    corner: str = ""
    owner: str = ""  # whose bank this is, in up to 10 columns, unless it is simply yours
    bank_cents: int = 0
    stake_cents: int = 0
    goal_cents: int = 0
    bet: str = ""
    status: Sequence[str] = ()  # in place of the bank and the meter: wordings, longest first
    compact_status: Sequence[str] = ()  # a second row of status for a small window, likewise
    hi_lo: str = ""  # the card count, if it is on show
    side_note: str = ""  # the coach's, just above the message
    hint: str = ""  # the answer to a key that did nothing, in place of the side note
    banner: str = ""  # a long notice, in place of the felt
    message: Message = Message()
    keys: Sequence[Key] = ()
    footer: Sequence[Key] = ()
    on_other_press: Callable[[str], bool] = lambda press: (
        False
    )  # takes a press that no key does, or says that it cannot
    note: str = ""  # after the footer
    ready: bool = False  # it waits for a bet


def fits(size: Size) -> bool:
    """Whether a window has room for any table at all."""
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def felt_of(size: Size) -> Box:
    """The room inside the frame, in a window of this size."""
    if size.width >= FULL.width and size.height >= FULL.height:
        return Box(1, 2, size.width - 2, size.height - 8)
    return Box(0, 2, min(size.width, FULL.width), min(size.height, 30) - 6)


def is_compact(felt: Box) -> bool:
    """A compact screen has no border."""
    return felt.x == 0


def is_wide(felt: Box) -> bool:
    return felt.width >= 98 and felt.height >= 22


def is_huge(felt: Box) -> bool:
    return felt.width >= 158 and felt.height >= 40


def draw(frame: Frame, paint: Painter, size: Size, theme: str = "c128", plain: bool = False) -> Canvas:
    """A whole screen: full, compact, or a notice that the window is too small."""
    if not fits(size):
        return _too_small(size)
    message = frame.message._replace(text=with_suits(frame.message.text))
    frame, felt = frame._replace(side_note=with_suits(frame.side_note), message=message), felt_of(size)
    canvas = Canvas(Size(felt.width, felt.height + 6) if is_compact(felt) else size, plain)
    if is_compact(felt):
        _compact(canvas, frame, felt)
    else:
        _full(canvas, frame, BORDERS["felt" if plain else theme])
    if frame.ready and theme == "c128" and not is_compact(felt):
        canvas.put(2, size.height - 2, " READY. ", Ink.FRAME)
    if frame.banner:
        lines = wrap(frame.banner, min(felt.width - 2, 76))[: felt.height]
        place = felt.middle(max(map(width, lines)), len(lines))
        canvas.put_art(place.x, place.y, lines, Ink.BAD)
    else:
        paint(canvas, felt)
    return canvas


def _too_small(size: Size) -> Canvas:
    canvas = Canvas(size)
    text = f"Too small. The table needs {SMALLEST.width}x{SMALLEST.height}. Q quits."
    canvas.put_art(0, 0, wrap(text, size.width)[: size.height], Ink.BRIGHT)
    return canvas


def _full(canvas: Canvas, frame: Frame, border: Sequence[str]) -> None:
    size = canvas.size
    room, low = size.width - 4, size.height - 6
    top, side, rule, bottom = (line[0] + line[1] * (size.width - 2) + line[2] for line in border)
    for y, line in ((0, top), (low, rule), (low + 2, rule), (low + 4, bottom)):
        canvas.put(0, y, line, Ink.FRAME)
    for y in (*range(1, low), low + 1, low + 3):
        canvas.put(0, y, side[0], Ink.FRAME)
        canvas.put(size.width - 1, y, side[-1], Ink.FRAME)
    end = canvas.put(2, 0, f" {' '.join(frame.title) if len(frame.title) < 12 else frame.title} ", Ink.TITLE)
    if corner := _leading(frame.corner, room - end - 1):
        canvas.right(room + 2, 0, f" {corner} ", Ink.FRAME)
    if frame.status:
        canvas.put(2, 1, first_fit(room, *frame.status), Ink.MONEY)
    else:
        x = max(_money(canvas, 2, frame, 3, room) + 2, 30)
        _meter(canvas, Box(x, 1, room + 2 - x, 1), frame)
    if frame.hi_lo:
        canvas.right(room + 2, low + 2, f" {frame.hi_lo.upper()} ", Ink.GOOD)
    if side_note := frame.hint or frame.side_note:
        canvas.put(1, low, f" {shorten(side_note, room)} ", Ink.BAD if frame.hint else Ink.MONEY)
    _message(canvas, Box(2, low + 1, room, 1), frame.message.text, frame.message.ink, frame.message.chatter)
    key_row(canvas, Box(2, low + 3, room, 1), frame.keys)
    footer(canvas, Box(1, low + 5, room + 2, 1), frame.footer, frame.note)


def _leading(text: str, room: int) -> str:
    """As many of the text's parts as fit."""
    while width(text) > room:
        text = text.rpartition(" · ")[0]
    return text


def _compact(canvas: Canvas, frame: Frame, felt: Box) -> None:
    message = frame.message
    side_note, ink = frame.hint or frame.side_note, Ink.BAD if frame.hint else Ink.MONEY
    if width(side_note) > felt.width:  # it takes the whole header
        _message(canvas, Box(0, 0, felt.width, 2), side_note, ink)
    else:
        _compact_header(canvas, frame, felt.width, side_note, ink)
    remark = message.chatter or (message.quip and f'"{message.quip}"')
    _message(canvas, Box(0, felt.bottom, felt.width, 2), message.text, message.ink, remark)
    key_row(canvas, Box(0, felt.bottom + 2, felt.width, 1), frame.keys)
    footer(canvas, Box(0, felt.bottom + 3, felt.width - 1, 1), frame.footer, frame.note)


def _compact_header(canvas: Canvas, frame: Frame, room: int, side_note: str, ink: Ink) -> None:
    x = (
        canvas.put(0, 0, first_fit(room, *frame.status), Ink.MONEY)
        if frame.status
        else _money(canvas, 0, frame, 2, room)
    )
    if x + len(frame.title) < room:
        canvas.right(room, 0, frame.title, Ink.TITLE)
    if side_note or frame.hi_lo:
        canvas.put(0, 1, side_note or frame.hi_lo.upper(), ink if side_note else Ink.GOOD)
    elif frame.compact_status:
        canvas.put(0, 1, first_fit(room, *frame.compact_status))
    elif frame.status or not _meter(canvas, Box(0, 1, room, 1), frame):
        canvas.put(0, 1, "─" * room, Ink.FRAME)


def _money(canvas: Canvas, x: int, frame: Frame, gap: int, room: int) -> int:
    figures = [(frame.owner or "BANK", dollars(frame.bank_cents)), ("BET", frame.bet)]
    end, y = x + room, 1 if x else 0
    for name, figure in figures:
        if figure and x + width(name) + width(figure) < end:
            x = canvas.put(canvas.put(x, y, name + " "), y, figure, Ink.MONEY) + gap
    return x - gap


def _meter(canvas: Canvas, box: Box, frame: Frame) -> bool:
    """The way from broke to the goal, with its milestones; the shaded part is what rides on this round."""
    goal = brief(frame.goal_cents, 10) + (" TO WIN" if box.width > 40 else "")
    length = box.width - len(goal) - len("BROKE ▐▌ ")
    if not frame.goal_cents or length < 5:
        return False

    def cells(cents: int) -> int:
        return min(length, -(-cents * length // frame.goal_cents))

    whole = min(cells(frame.bank_cents), length if frame.bank_cents >= frame.goal_cents else length - 1)
    riding = min(whole, cells(frame.stake_cents))
    bar = [("█", Ink.MONEY)] * (whole - riding) + [("▒", Ink.MONEY)] * riding + [("░", Ink.DIM)] * (length - whole)
    for mark in milestones(frame.goal_cents) if length > 15 else ():
        bar[cells(mark) - 1] = ("│", Ink.BRIGHT if frame.bank_cents >= mark else Ink.DIM)
    canvas.put_lines(box.x, box.y, [[("BROKE ▐", Ink.FRAME), *bar, ("▌ " + goal, Ink.FRAME)]])
    return True


def _message(canvas: Canvas, box: Box, text: str, ink: Ink, remark: str = "") -> None:
    """Sentences that do not fit are left off the end. The remark follows, if there is room."""
    while len(wrap(text, box.width)) > box.height and ". " in text:
        text = text.rpartition(". ")[0] + "."
    lines = wrap(text, box.width) or [""]
    if len(lines) > box.height:
        lines[box.height - 1 :] = [shorten(" ".join(lines[box.height - 1 :]), box.width)]
    canvas.put_art(box.x, box.y, lines, ink)
    if width(lines[-1]) + 2 + width(remark) <= box.width:
        canvas.right(box.right, box.y + len(lines) - 1, remark, Ink.VOICE)
    elif len(lines) < box.height and width(remark) <= box.width:
        canvas.put(box.x, box.y + len(lines), remark, Ink.VOICE)
