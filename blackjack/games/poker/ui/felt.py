"""The video poker machine: the dealer and the pay table over five cards."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.money import brief
from blackjack.ui.draw import lettering
from blackjack.ui.draw.bars import Bar, bar_lines, panel
from blackjack.ui.draw.canvas import Box, Canvas, Ink, width
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.chips import draw_chips
from blackjack.ui.draw.frame import is_compact, is_wide
from blackjack.ui.draw.portrait import Pose, draw_bubble
from blackjack.ui.draw.room import (
    Board,
    Room,
    draw_band,
    draw_panels,
    draw_portrait,
    draw_rack,
    net_ink,
    net_text,
    plan,
)

_ROWS = [name for name, pays in PAYS.items() if pays]
_SHORT = ("Royal", "Str.flush", "Quads", "Full house", "Flush", "Straight", "Trips", "Two pair", "Jacks+")


class Display(NamedTuple):
    bet_cents: int  # that the pay table is for
    cards: Sequence[Card | None] = (None,) * 5
    held: Sequence[Card] = ()
    lit: str = ""  # a row of the pay table
    bars: Sequence[Bar] = ()  # the coach's tip, in place of the pay table
    advised: Sequence[Card] = ()
    open: bool = False  # the cards can be held
    net_cents: int | None = None  # of a finished hand
    paying: float = 1.0  # how far its chips have moved
    spare_cents: int = 0
    dealer: Pose = Pose()
    board: Board = Board()
    celebration: str = ""
    beat: int = 0


def paint(display: Display, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _compact(display, canvas, felt)
        return
    room, wide = plan(felt), is_wide(felt)
    draw_portrait(canvas, room.portrait, display.dealer)
    draw_panels(canvas, room, display.board)
    top = room.cards._replace(width=room.speech.right - room.cards.x)
    if display.beat:
        lettering.banner(canvas, top, display.celebration, Ink.MONEY, display.beat)
    elif display.bars:
        panel(canvas, top, "WORTH ON AVERAGE; T AGAIN FOR ALL 32", display.bars)
    elif top.height > len(_ROWS):
        _pay_table(canvas, room.cards.rows(1, len(_ROWS))._replace(width=room.cards.width - 6), display)
        draw_bubble(canvas, room.speech, display.dealer.quip)
    else:
        _pay_table(canvas, top.rows(0, 5), display)
        if display.dealer.quip and width(display.dealer.quip) + 4 <= top.width:
            canvas.put(top.x, top.bottom - 1, f'< "{display.dealer.quip}"', Ink.VOICE)
    if wide:
        draw_band(canvas, room.band, ["JACKS OR BETTER", "A ROYAL PAYS 800 FOR 1"])
    y = room.seats.y + max((room.seats.height - room.card.height) // 2, 1) if wide else room.seats.y - 1
    _hand(canvas, room, y, display)
    draw_rack(canvas, room, y, display.spare_cents)


def _hand(canvas: Canvas, room: Room, y: int, display: Display) -> None:
    size = room.card
    step = min((room.speech.right + 1 - room.cards.x) // 5, size.width + 3)
    for place, card in enumerate(display.cards):
        box = Box(room.cards.x + place * step, y, size.width, size.height)
        draw_cards(canvas, box, [card])
        canvas.centre(box, -1, *_mark(display, card, ("  HELD  ", "tip: hold", "tip: drop")))
        canvas.centre(box, box.height, f"[{place + 1}]" if display.open else "", Ink.MONEY)
        if display.open:
            canvas.target(box.rows(-1, box.height + 2), str(place + 1))
    chips, net = Box(room.portrait.x, y + 1, room.portrait.width, size.height - 2), display.net_cents
    if net is None:
        draw_chips(canvas, chips, display.bet_cents)
        canvas.put(chips.x, chips.bottom, brief(display.bet_cents, chips.width), Ink.MONEY)
    else:
        paid = display.bet_cents + net
        draw_chips(canvas, chips, paid or display.bet_cents, 1 - display.paying if paid else display.paying)
        canvas.put(chips.x, chips.bottom, net_text(net, chips.width), net_ink(net))


def _mark(display: Display, card: Card | None, words: Sequence[str]) -> tuple[str, Ink]:
    """What stands over a card: that it is held, or what the tip would change."""
    held, hold, drop = words
    if card not in display.held:
        return hold if card in display.advised else "", Ink.GOOD
    return (drop, Ink.BAD) if display.bars and card not in display.advised else (held, Ink.LIT)


def _pay_table(canvas: Canvas, box: Box, display: Display) -> None:
    columns = -(-len(_ROWS) // box.height)
    room = (box.width + 2) // columns - 2
    for place, name in enumerate(_ROWS):
        x, y = box.x + (room + 2) * (place // box.height), box.y + place % box.height
        lit, figures = name == display.lit, f" {PAYS[name]}x {brief(PAYS[name] * display.bet_cents, 7):>7}"
        label = f"{'>' if lit else ' '}{name.upper()}"
        dots = (" " + "·" * room)[: room - len(label) - len(figures)]
        parts = [(label, Ink.TITLE), (dots, Ink.DIM), (figures, Ink.MONEY)]
        canvas.put_lines(x, y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])


def _compact(display: Display, canvas: Canvas, felt: Box) -> None:
    high = min(felt.height - 4, 7)
    top, step = felt.bottom - high, felt.width // 5
    if display.bars:
        canvas.put_lines(0, felt.y, bar_lines(display.bars[: top - felt.y - 1], min(felt.width, 60)))
    else:
        for place, (name, short) in enumerate(zip(_ROWS, _SHORT, strict=True)):
            text, lit = f"{short} {PAYS[name]}", name == display.lit
            x, y = place // 3 * (felt.width // 3), felt.y + place % 3
            canvas.put(x, y, (">" if lit else " ") + text, Ink.LIT if lit else Ink.TITLE)
    for place, card in enumerate(display.cards):
        box = Box(place * step + 1, top, min(step - 1, 11), high)
        mark, ink = _mark(display, card, ("HELD", "hold", "drop"))
        canvas.put(canvas.put(box.x, top - 1, f"{place + 1} ", Ink.MONEY), top - 1, mark, ink)
        draw_cards(canvas, box, [card])
        if display.open:
            canvas.target(box.rows(-1, high + 1), str(place + 1))
