"""The frame around every screen: the title, the bank and goal meter, the message line and the keys."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, drop_to_fit, first_fit, shorten, stretch, width, wrap
from blackjack.draw.cards_and_chips import with_suits
from blackjack.keys import DOWN, LEFT, QUIT, RIGHT, UP, Key
from blackjack.money import brief, dollars, milestones

_FULL = Size(80, 24)
SMALLEST = Size(40, 12)
_TALLEST_COMPACT = 30
_FULL_FRAME_ROWS = 7  # two above the felt and five below it
_COMPACT_FRAME_ROWS = 6  # two above the felt and four below it

Painter = Callable[[Canvas, Box], None]

# Each theme has a top row, a side row, a dividing rule and a bottom row, given as left, middle and right characters.
_BORDERS = {
    "c128": ("▛▀▜", "▌ ▐", "▌─▐", "▙▄▟"),
    "felt": ("╔═╗", "║ ║", "╟─╢", "╚═╝"),
    "amber": ("┌─┐", "│ │", "├─┤", "└─┘"),
    "terminal": ("╭─╮", "│ │", "├─┤", "╰─╯"),
}


class Message(NamedTuple):
    """The message line: what has just happened, and what anybody says of it."""

    text: str = ""
    ink: Ink = Ink.BRIGHT
    quip: str = ""  # what the dealer says, shown here if the window has no room for his portrait
    chatter: str = ""  # what a bot says


class Frame(NamedTuple):
    """The contents of a screen apart from the felt, along with the keys that work there."""

    title: str = ""
    corner: str = ""  # the text at the top right
    ink: Ink = Ink.FRAME  # of the border
    owner: str = ""  # a name of up to 10 columns, shown in place of "BANK"
    bank_cents: int = 0
    stake_cents: int = 0
    goal_cents: int = 0
    bet: str = ""
    status: Sequence[str] = ()  # replaces the bank and the meter; the first wording that fits is shown
    header: Callable[[int], Line] | None = None  # given a width, a line that replaces the status in a full window
    compact_status: Sequence[str] = ()  # wordings for a second row of status, shown only in a small window
    hi_lo: str = ""  # the card count, if the player has asked for it
    side_note: str = ""  # a line just above the message, such as the coach's remark
    hint: str = ""  # why a key did nothing; replaces the side note
    banner: str = ""  # a long notice that replaces the felt
    message: Message = Message()
    keys: Sequence[Key] = ()
    footer: Sequence[Key] = ()
    on_other_press: Callable[[str], bool] = lambda press: False  # gets a press that matches no key; True if it used it
    note: str = ""  # the text after the footer's keys
    ready: bool = False  # whether the game is waiting for a bet

    def covered(self, *footer: Key) -> "Frame":
        """Return the frame for a page that covers the game, where no bet can be typed and the footer is its own."""
        return self._replace(footer=[*footer, QUIT], on_other_press=Frame().on_other_press, ready=False)


def fits(size: Size) -> bool:
    """Whether a window has room for any table at all."""
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def felt_of(size: Size) -> Box:
    """Return the area inside the frame, called the felt, for a window of this size."""
    if size.width >= _FULL.width and size.height >= _FULL.height:
        return Box(1, 2, size.width - 2, size.height - _FULL_FRAME_ROWS)
    return Box(0, 2, min(size.width, _FULL.width), min(size.height, _TALLEST_COMPACT) - _COMPACT_FRAME_ROWS)


def is_compact(felt: Box) -> bool:
    """Whether the window is smaller than 80x24. Such a screen has no border, so its felt starts at column 0."""
    return felt.x == 0


def is_wide(felt: Box) -> bool:
    """Whether the window is 100x30 or more, which is room for a panel beside the dealer."""
    return felt.width >= 98 and felt.height >= 23


def is_grand(felt: Box) -> bool:
    """Whether the window is 120x40 or more, which is room for a whole table with its rail."""
    return felt.width >= 118 and felt.height >= 33


def is_huge(felt: Box) -> bool:
    """Whether the window is 160x48 or more, which is room for the largest cards and letters."""
    return felt.width >= 158 and felt.height >= 41


def draw(frame: Frame, paint: Painter, size: Size, theme: str = "c128", plain: bool = False) -> Canvas:
    """Draw a whole screen, calling ``paint`` to fill the felt. A window that is too small gets a notice instead."""
    if not fits(size):
        return _too_small(size)
    message = frame.message._replace(text=with_suits(frame.message.text))
    frame = frame._replace(side_note=with_suits(frame.side_note), message=message)
    felt = felt_of(size)
    if is_compact(felt):
        canvas = Canvas(Size(felt.width, felt.height + _COMPACT_FRAME_ROWS), plain)
        _draw_compact(canvas, frame, felt)
    else:
        canvas = Canvas(size, plain)
        _draw_full(canvas, frame, _BORDERS["felt" if plain else theme])
        if frame.ready and theme == "c128":
            canvas.put(2, size.height - 2, " READY. ", frame.ink)
    if frame.banner:
        canvas.centre_art(felt, wrap(frame.banner, min(felt.width - 2, 76))[: felt.height], Ink.BAD)
    else:
        paint(canvas, felt)
    if not is_compact(felt):
        _draw_labels(canvas, frame)
    return canvas


def _too_small(size: Size) -> Canvas:
    canvas = Canvas(size)
    text = f"Too small. The table needs {SMALLEST.width}x{SMALLEST.height}. Q quits."
    canvas.put_art(0, 0, wrap(text, size.width)[: size.height], Ink.BRIGHT)
    return canvas


def _draw_full(canvas: Canvas, frame: Frame, border: Sequence[str]) -> None:
    size = canvas.size
    room = size.width - 4
    rule_y = size.height - 5  # below this rule come the message, the keys, the border and the footer
    top, side, rule, bottom = (stretch(pieces, size.width) for pieces in border)
    for y, line in ((0, top), (rule_y, rule), (rule_y + 3, bottom)):
        canvas.put(0, y, line, frame.ink)
    for y in (*range(1, rule_y), rule_y + 1, rule_y + 2):
        canvas.put(0, y, side[0], frame.ink)
        canvas.put(size.width - 1, y, side[-1], frame.ink)
    if frame.header:
        canvas.put_lines(2, 1, [frame.header(room)])
    elif frame.status:
        canvas.put(2, 1, first_fit(room, *frame.status), Ink.MONEY)
    else:
        x = max(_draw_money(canvas, 2, 1, frame, gap=3, room=room) + 2, 30)
        _draw_meter(canvas, Box(x, 1, room + 2 - x, 1), frame)
    if frame.hi_lo:
        canvas.right(room + 2, rule_y + 3, f" {frame.hi_lo.upper()} ", Ink.GOOD)
    if side_note := frame.hint or frame.side_note:
        canvas.put(1, rule_y, f" {shorten(side_note, room)} ", Ink.BAD if frame.hint else Ink.MONEY)
    _draw_key_row(canvas, Box(2, rule_y + 2, room, 1), frame.keys)
    _draw_footer(canvas, Box(1, rule_y + 4, room + 2, 1), frame.footer, frame.note)


def _draw_labels(canvas: Canvas, frame: Frame) -> None:
    """Draw the title, the corner and the message. They come after the felt, so as to leave out what it has shown."""
    room, message = canvas.size.width - 4, frame.message
    title = " ".join(frame.title) if len(frame.title) < 12 else frame.title
    end = canvas.put(2, 0, f" {title} ", Ink.TITLE)
    unsaid = " · ".join(part for part in frame.corner.split(" · ") if part not in canvas.phrases)
    corner = drop_to_fit(unsaid, room - end - 1, " · ")
    if corner and end + width(corner) < room:
        canvas.right(room + 2, 0, f" {corner} ", frame.ink)
    repeats = any(f'"{phrase}"' in message.chatter for phrase in canvas.phrases)
    box = Box(2, canvas.size.height - 4, room, 1)
    _draw_message(canvas, box, message.text, message.ink, "" if repeats else message.chatter)


def _draw_compact(canvas: Canvas, frame: Frame, felt: Box) -> None:
    message = frame.message
    side_note = frame.hint or frame.side_note
    ink = Ink.BAD if frame.hint else Ink.MONEY
    if width(side_note) > felt.width:  # a long note takes both rows of the header
        _draw_message(canvas, Box(0, 0, felt.width, 2), side_note, ink)
    else:
        _draw_compact_header(canvas, frame, felt.width, side_note, ink)
    remark = message.chatter
    if message.quip and not remark:
        remark = f'"{message.quip}"'
    _draw_message(canvas, Box(0, felt.bottom, felt.width, 2), message.text, message.ink, remark)
    _draw_key_row(canvas, Box(0, felt.bottom + 2, felt.width, 1), frame.keys)
    _draw_footer(canvas, Box(0, felt.bottom + 3, felt.width - 1, 1), frame.footer, frame.note)


def _draw_compact_header(canvas: Canvas, frame: Frame, room: int, side_note: str, ink: Ink) -> None:
    if frame.status:
        x = canvas.put(0, 0, first_fit(room, *frame.status), Ink.MONEY)
    else:
        x = _draw_money(canvas, 0, 0, frame, gap=2, room=room)
    if x + len(frame.title) < room:
        canvas.right(room, 0, frame.title, Ink.TITLE)
    if side_note:
        canvas.put(0, 1, side_note, ink)
    elif frame.hi_lo:
        canvas.put(0, 1, frame.hi_lo.upper(), Ink.GOOD)
    elif frame.compact_status:
        canvas.put(0, 1, first_fit(room, *frame.compact_status))
    else:
        has_meter = not frame.status and _draw_meter(canvas, Box(0, 1, room, 1), frame)
        if not has_meter:
            canvas.put(0, 1, "─" * room, Ink.FRAME)


def _draw_money(canvas: Canvas, x: int, y: int, frame: Frame, gap: int, room: int) -> int:
    """Draw the bank and the bet, each if it fits, and return the column after them."""
    figures = [(frame.owner or "BANK", dollars(frame.bank_cents)), ("BET", frame.bet)]
    end = x + room
    for name, figure in figures:
        if figure and x + width(name) + width(figure) < end:
            x = canvas.put(x, y, name + " ")
            x = canvas.put(x, y, figure, Ink.MONEY) + gap
    return x - gap


def _draw_meter(canvas: Canvas, box: Box, frame: Frame) -> bool:
    """Draw the bank's progress to the goal, with this round's stake shaded. Return whether it was drawn."""
    goal = brief(frame.goal_cents, 10) + (" TO WIN" if box.width > 40 else "")
    length = box.width - len(goal) - len("$0 ▐▌ ")
    if not frame.goal_cents or length < 5:
        return False

    def columns_for(cents: int) -> int:
        return min(length, ceil(cents * length / frame.goal_cents))

    filled = columns_for(frame.bank_cents)
    if frame.bank_cents < frame.goal_cents:  # the meter is full only when the goal is reached
        filled = min(filled, length - 1)
    at_stake = min(filled, columns_for(frame.stake_cents))
    bar = (
        [("█", Ink.MONEY)] * (filled - at_stake) + [("▒", Ink.MONEY)] * at_stake + [("░", Ink.DIM)] * (length - filled)
    )
    if length > 15:
        for milestone in milestones(frame.goal_cents):
            bar[columns_for(milestone) - 1] = ("│", Ink.BRIGHT if frame.bank_cents >= milestone else Ink.DIM)
    runs = [(mark * len(list(run)), ink) for (mark, ink), run in groupby(bar)]
    canvas.put_lines(box.x, box.y, [[("$0 ▐", Ink.FRAME), *runs, ("▌ " + goal, Ink.FRAME)]])
    return True


def _draw_message(canvas: Canvas, box: Box, text: str, ink: Ink, remark: str = "") -> None:
    """Draw the text, dropping sentences from the end until it fits. Add the remark if there is room."""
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


# The two rows of keys, each in the longest wording that fits

_ARROWS = {"←": LEFT, "→": RIGHT, "↑": UP, "↓": DOWN}


def _split_label(label: str) -> tuple[str, str, str]:
    """Return the text before, inside and after the brackets."""
    before, _, rest = label.partition("[")
    inside, _, after = rest.partition("]")
    return before, inside, after


def _fit_labels(
    keys: Sequence[Key], room: int, gaps: Sequence[int], brackets: bool
) -> tuple[list[tuple[Key, str]], int]:
    """Choose the longest labels, then the widest gap, that fit. Return the keys shown with their labels, and the gap.

    All the keys move to their next label together. A key that runs out of labels keeps its last one.
    """
    omitted = 0 if brackets else len("[]")
    shown: list[tuple[Key, str]] = []
    wordings = max((len(key.labels) for key in keys), default=0)
    for wording in range(wordings):
        shown = [(key, label) for key in keys if (label := key.labels[min(wording, len(key.labels) - 1)])]
        labels_width = sum(width(label) - omitted for _, label in shown)
        for gap in gaps:
            if labels_width + gap * (len(shown) - 1) <= room:
                return shown, gap
    return shown, 1


def _draw_key_row(canvas: Canvas, box: Box, keys: Sequence[Key]) -> None:
    """Draw the main row of keys. A disabled key keeps its place, dimmed and without its brackets."""
    gaps = (3, 2) if box.width > 50 else (2, 1)
    shown, gap = _fit_labels(keys, box.width, gaps, brackets=True)
    x = box.x
    for key, label in shown:
        before, inside, after = _split_label(label)
        if key.enabled:
            canvas.put(x, box.y, label, Ink.BRIGHT)
            canvas.put(x + width(before), box.y, f"[{inside}]", Ink.MONEY)
        else:
            canvas.put(x + 1, box.y, (before + inside + after).lower(), Ink.DIM)
        _make_clickable(canvas, x, box.y, key, label)
        x += width(label) + gap


def _make_clickable(canvas: Canvas, x: int, y: int, key: Key, label: str) -> None:
    """Make a click on the label press its key, and a click on an arrow in the label press that arrow."""
    canvas.target(Box(x, y, width(label), 1), key.presses[0])
    for offset, char in enumerate(label):
        if char in _ARROWS:
            # An arrow also takes any bracket beside it.
            before, after = label[offset - 1] == "[", label[offset + 1 : offset + 2] == "]"
            canvas.target(Box(x + offset - before, y, 1 + before + after, 1), _ARROWS[char])


def draw_menu(canvas: Canvas, box: Box, keys: Sequence[Key]) -> int:
    """Draw the keys in as many rows as they need, and return the number of rows."""
    x, y = box.x, box.y
    gap = 3 if box.width > 70 else 2
    for key in keys:
        if x + width(key.labels[0]) > box.right:
            x, y = box.x, y + 1
        _draw_key_row(canvas, Box(x, y, box.right - x, 1), [key])
        x += width(key.labels[0]) + gap
    return y + 1 - box.y


def _draw_footer(canvas: Canvas, box: Box, keys: Sequence[Key], note: str) -> None:
    """Draw the bottom row of keys, without brackets, and then the note if it fits."""
    note_width = len(note) + 2 if note else 0
    shown, gap = _fit_labels(keys, box.width - note_width, gaps=(2,), brackets=False)
    x = box.x
    for key, label in shown:
        _, inside, after = _split_label(label)
        _make_clickable(canvas, x, box.y, key, inside + after)
        x = canvas.put(x, box.y, inside, Ink.TITLE)
        x = canvas.put(x, box.y, after) + gap
    if x + len(note) <= box.x + box.width:
        canvas.put(x, box.y, note, Ink.BAD if note.isupper() else Ink.DIM)
