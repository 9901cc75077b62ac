"""A match's first screen, and its podium."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.games.blackjack import table_text
from blackjack.modes.match import match_text
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.ui import standings
from blackjack.money import brief, in_one_style
from blackjack.ui.draw import lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.frame import is_compact
from blackjack.ui.draw.plot import plot_many
from blackjack.ui.draw.portrait import Pose, draw_bubble
from blackjack.ui.draw.posters import caption
from blackjack.ui.draw.room import BROAD_PANEL, Board, draw_band, draw_board, draw_panels, draw_portrait, plan
from blackjack.ui.draw.short_names import short_name

_RANK_INKS = (Ink.MONEY, Ink.TITLE, Ink.BAD, Ink.VOICE, Ink.FELT)
_STEP_POSITIONS = (1, 0, 2)  # the winner is in the middle, with second on the left and third on the right


def opening(mode: MatchMode, board: Board, dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """Draw how the match is won, along with the standings and the bets made so far."""
    if is_compact(felt):
        caption(canvas, felt.rows(0, 3), match_text.how_it_is_won(mode.state.rules, brief=True), Ink.PLAIN)
        box = Box(0, felt.y + 3, min(felt.width, 50), felt.height - 3)
        if len(board.rows) > box.height:
            bets = standings.rows_with_bets(board, match_text.standing_of(mode.view()))
            board = board._replace(rows=bets[: box.height], lit=-1)
        draw_board(canvas, box, board)
        return
    room = plan(felt, BROAD_PANEL)
    draw_portrait(canvas, room.portrait, dealer)
    lettering.banner(canvas, room.cards, "DAILY" if mode.date else "MATCH", Ink.TITLE)
    draw_panels(canvas, room, board)
    if room.left:
        draw_bubble(canvas, room.speech, dealer.quip)
    else:
        draw_board(canvas, room.speech, board)
    draw_band(canvas, room.band, table_text.motto(mode.state.rules))
    lines = []
    for text in match_text.how_it_is_won(mode.state.rules):
        lines += [text, ""]
    caption(canvas, room.seats.middle(room.seats.width, 5), lines, Ink.BRIGHT)


def podium(mode: MatchMode, beat: int, canvas: Canvas, felt: Box) -> None:
    """Draw the top three on their steps, and a graph of everyone's chips hand by hand."""
    places = mode.match.places()
    ranked = mode.match.ranking()
    if is_compact(felt):
        chips = in_one_style(mode.match.trail[-1], 10)
        rows = [(f"{places[seat]} {mode.names[seat]}", chips[seat]) for seat in ranked]
        height = min(len(rows) + 1, felt.height)
        draw_board(canvas, Box(0, felt.y, min(felt.width, 50), height), Board("FINAL STANDINGS", rows))
        if felt.height - height >= 4:
            _draw_graph(canvas, felt.rows(height, felt.height - height), mode, ranked)
        return
    box = felt.middle(min(felt.width - 2, 150), min(felt.height, 30))
    best_place, _ = mode.best_place
    top = box.rows(0, 7 if box.height > 24 else 4)
    headline = "CHAMPION!" if best_place == 1 else f"{match_text.ordinal(best_place)} place".upper()
    lettering.banner(canvas, top, headline, Ink.MONEY, beat)
    body = box.rows(top.height, box.height - top.height)
    step_width = 11 if box.width < 110 else 16
    _draw_steps(canvas, body._replace(width=3 * step_width), mode, ranked)
    _draw_graph(
        canvas, Box(body.x + 3 * step_width + 2, body.y, body.width - 3 * step_width - 2, body.height), mode, ranked
    )


def _draw_steps(canvas: Canvas, box: Box, mode: MatchMode, ranked: Sequence[int]) -> None:
    places = mode.match.places()
    step_width = box.width // 3
    floor = box.bottom - 2
    names = [name.upper() for name in mode.names]
    all_chips = in_one_style(mode.match.trail[-1], step_width - 2)
    for rank, seat in enumerate(ranked):
        name, chips = names[seat], all_chips[seat]
        if rank >= 3:
            line = f"{match_text.ordinal(places[seat])} {short_name(name, names, box.width - len(chips) - 5)} {chips}"
            canvas.centre(box._replace(y=floor), rank - 3, line, _RANK_INKS[rank])
            continue
        height = max((box.height - 4) * (4 - min(places[seat], 3)) // 3 - 1, 2)
        block = Box(box.x + step_width * _STEP_POSITIONS[rank], floor - height, step_width - 1, height)
        canvas.centre(block, -2, short_name(name, names, block.width), _RANK_INKS[rank])
        canvas.centre(block, -1, chips, Ink.BRIGHT)
        for row in range(height):
            mark = f" {places[seat]} " if row == (height - 1) // 2 else ""
            canvas.put(block.x, block.y + row, mark.center(block.width, "█"), _RANK_INKS[rank])


def _draw_graph(canvas: Canvas, box: Box, mode: MatchMode, ranked: Sequence[int]) -> None:
    """Plot everyone's chips.

    Each line is drawn with its player's rank, or with stars if it is the only person's, so that it needs no colour.
    """
    people = [seat for seat in ranked if not mode.players[seat].bot]
    bots = [seat for seat in ranked if mode.players[seat].bot]
    marks = {seat: "*" if people == [seat] else str(rank + 1) for rank, seat in enumerate(ranked)}
    series = [
        ([chips[seat] for chips in mode.match.trail], marks[seat], _RANK_INKS[ranked.index(seat)])
        for seat in bots + people  # the people's lines are drawn last, on top
    ]
    canvas.put_lines(box.x, box.y, plot_many(series, box.width, box.height - 1, lambda cents: brief(cents, 7)))
    room = box.width // len(ranked) - 3
    legend = [
        (f"{marks[seat]} {short_name(mode.names[seat], mode.names, room)} ", _RANK_INKS[rank])
        for rank, seat in enumerate(ranked)
    ]
    canvas.put_lines(box.x, box.bottom - 1, [legend])
