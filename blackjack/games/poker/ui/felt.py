"""The video poker machine: the dealer and the pay table over five cards."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, width
from blackjack.draw.cards_and_chips import draw_cards, draw_chips
from blackjack.draw.frame import is_compact, is_grand, is_wide
from blackjack.draw.graphs import Bar, bar_lines, panel
from blackjack.draw.room import (
    Board,
    Pose,
    Room,
    draw_band,
    draw_bank,
    draw_bet,
    draw_bubble,
    draw_chip_tray,
    draw_name,
    draw_panels,
    draw_portrait,
    draw_rack,
    draw_rail,
    net_ink,
    net_text,
    plan,
)
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.money import brief

_NAME, _MOTTO = "JACKS OR BETTER", "A ROYAL PAYS 800 FOR 1"
_PAYING_HANDS = [name for name, pays in PAYS.items() if pays]
_SHORT_BANNERS = {"jacks or better": "high pair", "three of a kind": "trips", "four of a kind": "quads"}
_SHORT_NAMES = ("Royal", "Str.flush", "Quads", "Full house", "Flush", "Straight", "Trips", "Two pair", "Jacks+")


class Display(NamedTuple):
    """Everything that the machine shows at one moment."""

    bet_cents: int  # the bet that the pay table's amounts are worked out for
    cards: Sequence[Card | None] = (None,) * 5
    held: Sequence[Card] = ()
    lit: str = ""  # the name of the pay table's highlighted row
    bars: Sequence[Bar] = ()  # the coach's tip, in place of the pay table
    advised: Sequence[Card] = ()  # the cards that the tip would hold
    open: bool = False  # whether cards can be held now
    net_cents: int | None = None  # None until the hand is finished
    paying: float = 1.0  # how far the chips of a finished hand have moved, from 0 to 1
    spare_cents: int = 0
    dealer: Pose = Pose()
    board: Board = Board()
    celebration: str = ""
    beat: int = 0  # the frame number of the celebration's animation, or 0 when it is not running


def paint(display: Display, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _draw_compact(display, canvas, felt)
        return
    room = plan(felt)
    draw_portrait(canvas, room.portrait, display.dealer)
    top = room.cards._replace(width=room.speech.right - room.cards.x)
    if display.beat:
        lettering.banner(canvas, top, display.celebration, Ink.MONEY, display.beat)
    elif display.bars:
        panel(canvas, top, "WORTH ON AVERAGE; T AGAIN FOR ALL 32", display.bars)
    elif top.height > len(_PAYING_HANDS):
        _draw_pay_table(canvas, room.cards.rows(1, len(_PAYING_HANDS))._replace(width=room.cards.width - 6), display)
        draw_bubble(canvas, room.speech, display.dealer.quip)
    else:
        _draw_pay_table(canvas, top.rows(0, 5), display)
        if display.dealer.quip and width(display.dealer.quip) + 4 <= top.width:
            canvas.put(top.x, top.bottom - 1, f'< "{display.dealer.quip}"', Ink.VOICE)
    if is_grand(felt):
        _draw_grand(canvas, room, display)
        return
    draw_panels(canvas, room, display.board)
    if is_wide(felt):
        draw_band(canvas, room.band, [_NAME, _MOTTO])
        y = room.seats.y + max((room.seats.height - room.card.height) // 2, 1)
    else:
        y = room.seats.y - 1
    _draw_hand(canvas, room, y, display)
    chips = Box(room.portrait.x, y + 1, room.portrait.width, room.card.height - 2)
    draw_chips(canvas, chips, *_chips(display))
    canvas.put(chips.x, chips.bottom, *_money(display, chips.width))
    draw_rack(canvas, room, y, display.spare_cents)


def _draw_grand(canvas: Canvas, room: Room, display: Display) -> None:
    """Draw all that is below the dealer in a large window."""
    draw_rail(canvas, room.rail)
    draw_name(canvas, room, _NAME)
    for tray in room.trays:
        draw_chip_tray(canvas, tray)
    draw_band(canvas, room.band, [_MOTTO])
    draw_panels(canvas, room, display.board._replace(points_cents=()))
    draw_bank(canvas, room, display.board.points_cents, display.spare_cents)
    _draw_hand(canvas, room, room.seats.y + 1, display)
    circle = room.portrait._replace(y=room.seats.y + 1, width=room.portrait.width - 1).middle(25, 7)
    draw_bet(canvas, circle, *_chips(display))
    canvas.centre(circle, circle.height, *_money(display, circle.width))
    words = Box(room.portrait.x, room.seats.y + room.card.height + 3, room.speech.x - room.portrait.x, 3)
    if display.lit in _PAYING_HANDS and not display.beat:
        lettering.banner(canvas, words, _SHORT_BANNERS.get(display.lit, display.lit).upper(), Ink.MONEY)


def _draw_hand(canvas: Canvas, room: Room, y: int, display: Display) -> None:
    size = room.card
    spacing = min((room.speech.right + 1 - room.cards.x) // 5, size.width + 3)
    for index, card in enumerate(display.cards):
        box = Box(room.cards.x + index * spacing, y, size.width, size.height)
        draw_cards(canvas, box, [card])
        canvas.centre(box, -1, *_mark(display, card, ("  HELD  ", "tip: hold", "tip: drop")))
        canvas.centre(box, box.height, f"[{index + 1}]" if display.open else "", Ink.MONEY)
        if display.open:
            canvas.target(box.rows(-1, box.height + 2), str(index + 1))


def _chips(display: Display) -> tuple[int, float]:
    """Return the cents in the player's heap, and its lift. A payout comes down, and a lost bet rises away."""
    if display.net_cents is None:
        return display.bet_cents, 0.0
    paid = display.bet_cents + display.net_cents
    return (paid, 1 - display.paying) if paid else (display.bet_cents, display.paying)


def _money(display: Display, room: int) -> tuple[str, Ink]:
    """Return the amount of the bet or, once the hand is finished, its result."""
    if display.net_cents is None:
        return brief(display.bet_cents, room), Ink.MONEY
    return net_text(display.net_cents, room), net_ink(display.net_cents)


def _mark(display: Display, card: Card | None, words: Sequence[str]) -> tuple[str, Ink]:
    """Return the label over a card, which says that it is held or what the tip would change."""
    held, hold, drop = words
    if card not in display.held:
        return (hold if card in display.advised else ""), Ink.GOOD
    if display.bars and card not in display.advised:
        return drop, Ink.BAD
    return held, Ink.LIT


def _draw_pay_table(canvas: Canvas, box: Box, display: Display) -> None:
    columns = ceil(len(_PAYING_HANDS) / box.height)
    column_width = (box.width + 2) // columns - 2
    for index, name in enumerate(_PAYING_HANDS):
        column, row = divmod(index, box.height)
        x, y = box.x + (column_width + 2) * column, box.y + row
        lit = name == display.lit
        figures = f" {PAYS[name]}x {brief(PAYS[name] * display.bet_cents, 7):>7}"
        label = f"{'>' if lit else ' '}{name.upper()}"
        dots = (" " + "·" * column_width)[: column_width - len(label) - len(figures)]
        parts = [(label, Ink.TITLE), (dots, Ink.DIM), (figures, Ink.MONEY)]
        canvas.put_lines(x, y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])


def _draw_compact(display: Display, canvas: Canvas, felt: Box) -> None:
    card_height = min(felt.height - 4, 7)
    top = felt.bottom - card_height
    spacing = felt.width // 5
    if display.bars:
        canvas.put_lines(0, felt.y, bar_lines(display.bars[: top - felt.y - 1], min(felt.width, 60)))
    else:
        for index, (name, short) in enumerate(zip(_PAYING_HANDS, _SHORT_NAMES, strict=True)):
            text = f"{short} {PAYS[name]}"
            lit = name == display.lit
            column, row = divmod(index, 3)
            x, y = column * (felt.width // 3), felt.y + row
            canvas.put(x, y, (">" if lit else " ") + text, Ink.LIT if lit else Ink.TITLE)
    for index, card in enumerate(display.cards):
        box = Box(index * spacing + 1, top, min(spacing - 1, 11), card_height)
        mark, ink = _mark(display, card, ("HELD", "hold", "drop"))
        x = canvas.put(box.x, top - 1, f"{index + 1} ", Ink.MONEY)
        canvas.put(x, top - 1, mark, ink)
        draw_cards(canvas, box, [card])
        if display.open:
            canvas.target(box.rows(-1, card_height + 1), str(index + 1))
