"""The table in a small window: pictures for the dealer and one hand if there is room, and a line for each hand."""

from __future__ import annotations

from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.hand import Hand
from blackjack.games.blackjack.ui.felt.scene import Scene, result
from blackjack.money import brief
from blackjack.ui.draw.bars import bar_lines
from blackjack.ui.draw.canvas import Box, Canvas, Ink, shorten
from blackjack.ui.draw.cardart import draw_cards, draw_labels
from blackjack.ui.draw.room import draw_board, net_ink


def paint(scene: Scene, canvas: Canvas, felt: Box) -> None:
    view, hands = scene.view, len(scene.view.hands)
    if scene.bars:  # the worst moves give way, before the cards do
        bars = scene.bars[: felt.height - 2]
        canvas.put_lines(0, felt.bottom - len(bars), bar_lines(bars, min(felt.width, 50)))
        felt = felt.rows(0, felt.height - len(bars))
    elif scene.board.needed and (scene.betting or felt.height > hands + len(scene.board.rows) + 1):
        rows = min(len(scene.board.rows) + 1, felt.height)
        draw_board(canvas, Box(0, felt.bottom - rows, min(felt.width, 50), rows), scene.board)
        felt = felt.rows(0, felt.height - rows)
    if felt.height < 2 or not hands:
        return
    shown = view.turn if view.turn >= 0 else next(iter(scene.places(scene.focus_seat)), 0)
    listed = hands if hands > 1 else 0
    high = min((felt.height - listed - (2 if listed else 1)) // 2, 7)
    if high >= 3:
        _pictures(canvas, felt.rows(0, high), scene, shown)
        top, rows = felt.y + 2 * high + 2, listed
    else:
        canvas.put(1, felt.y, shorten(scene.dealer.name, 6), Ink.TITLE)
        start = canvas.right(
            felt.width, felt.y, f"{table_text.dealer_state(view)} {scene.dealer.eyes}", scene.dealer_ink
        )
        left = 14 if felt.width >= 56 else 8
        draw_labels(canvas, Box(left, felt.y, start - left - 1, 1), scene.dealer_cards)
        top = felt.y + (2 if felt.height > hands + 1 else 1)
        rows = min(hands, felt.bottom - top)
    first = max(0, min(shown - rows // 2, hands - rows))
    for row in range(rows):
        mark = ">" if first + row == view.turn else ""
        mark = mark or ("↑" if first and not row else "↓" if row == rows - 1 and first + rows < hands else "")
        canvas.put(0, top + row, mark, Ink.MONEY)
        _hand_line(canvas, Box(0, top + row, felt.width, 1), scene, first + row)
    if not listed and high < 3 and top + 2 < felt.bottom:
        canvas.centre(
            felt,
            top + 2 - felt.y,
            scene.celebration and f"* {scene.celebration} *",
            Ink.MONEY if scene.beat % 2 else Ink.GOOD,
        )


def _pictures(canvas: Canvas, box: Box, scene: Scene, place: int) -> None:
    """The dealer in the box, and after a gap a hand in as much again."""
    view, hand, y = scene.view, scene.view.hands[place], box.bottom + 1
    cards = box._replace(x=15, width=box.width - 15)
    canvas.put(0, box.y, f"{shorten(scene.dealer.name, 8)} {scene.dealer.eyes}", Ink.TITLE)
    canvas.put(0, box.y + 1, table_text.dealer_state(view), scene.dealer_ink)
    draw_cards(canvas, cards, scene.dealer_cards)
    canvas.put(0, y, scene.name(hand.seat, 14), Ink.TITLE)
    canvas.put(0, y + 1, table_text.hand_state(view, place), Ink.BRIGHT)
    canvas.put(0, y + 2, *_stake_or_result(hand, 14))
    draw_cards(canvas, cards._replace(y=y), hand.cards)


def _stake_or_result(hand: Hand, room: int) -> tuple[str, Ink]:
    if hand.outcome is None:
        return brief(hand.bet_cents, room), Ink.MONEY
    return result(hand, room), net_ink(hand.net_cents)


def _hand_line(canvas: Canvas, box: Box, scene: Scene, place: int) -> None:
    view, hand, roomy = scene.view, scene.view.hands[place], box.width >= 56
    name = 12 if roomy else 6
    number, hands = table_text.hand_number(view, place)
    tail = f" {number}" if hands > 1 else ""
    canvas.put(1, box.y, scene.name(hand.seat, name - len(tail)) + tail, Ink.TITLE)
    start = canvas.right(box.width, box.y, *_stake_or_result(hand, 20 if roomy else 12))
    state = str(hand.total or "") if hand.outcome else table_text.hand_state(view, place)
    start = canvas.right(start - 1, box.y, state, Ink.BRIGHT)
    draw_labels(canvas, Box(name + 2, box.y, start - name - 3, 1), hand.cards)
