"""A match's first screen, and its podium."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.games.blackjack import table_text
from blackjack.modes.match import match_text
from blackjack.modes.match.mode import MatchMode
from blackjack.money import brief, in_one_style
from blackjack.ui.draw import lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.frame import is_compact
from blackjack.ui.draw.plot import plot_many
from blackjack.ui.draw.portrait import Pose, draw_bubble
from blackjack.ui.draw.posters import caption
from blackjack.ui.draw.room import BROAD_PANEL, Board, draw_band, draw_board, draw_panels, draw_portrait, plan
from blackjack.ui.draw.short_names import short_name

_INKS = (Ink.MONEY, Ink.TITLE, Ink.BAD, Ink.VOICE, Ink.FELT)  # by rank


def opening(mode: MatchMode, board: Board, dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """How it is won, beside the standings and the bets made so far."""
    if is_compact(felt):
        caption(canvas, felt.rows(0, 3), match_text.how_it_is_won(mode.state.rules, brief=True), Ink.PLAIN)
        rows = board.rows if felt.height - 3 >= len(board.rows) else [row for row in board.rows if "bet" in row[1]]
        fitting = board._replace(rows=rows[: felt.height - 3], lit=board.lit if rows is board.rows else -1)
        draw_board(canvas, Box(0, felt.y + 3, min(felt.width, 50), felt.height - 3), fitting)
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
    lines = [line for text in match_text.how_it_is_won(mode.state.rules) for line in (text, "")]
    caption(canvas, room.seats.middle(room.seats.width, 5), lines, Ink.BRIGHT)


def podium(mode: MatchMode, beat: int, canvas: Canvas, felt: Box) -> None:
    """The first three on their steps, and everyone's chips hand by hand."""
    places, ranked = mode.match.places(), mode.match.ranking()
    if is_compact(felt):
        chips = in_one_style(mode.match.trail[-1], 10)
        rows = [(f"{places[seat]} {mode.names[seat]}", chips[seat]) for seat in ranked]
        high = min(len(rows) + 1, felt.height)
        draw_board(canvas, Box(0, felt.y, min(felt.width, 50), high), Board("FINAL STANDINGS", rows))
        if felt.height - high >= 4:
            _graph(canvas, felt.rows(high, felt.height - high), mode, ranked)
        return
    box = felt.middle(min(felt.width - 2, 150), min(felt.height, 30))
    best, _ = mode.best_place
    top = box.rows(0, 7 if box.height > 24 else 4)
    lettering.banner(
        canvas, top, "CHAMPION!" if best == 1 else f"{match_text.ordinal(best)} place".upper(), Ink.MONEY, beat
    )
    body = box.rows(top.height, box.height - top.height)
    if mode.date:
        canvas.centre(
            body,
            body.height - 1,
            "  ".join(match_text.to_share(mode.date, mode.match, mode.players, mode.counts)[1:]),
            Ink.BRIGHT,
        )
        body = body.rows(0, body.height - 1)
    step = 11 if box.width < 110 else 16
    _steps(canvas, body._replace(width=3 * step), mode, ranked)
    _graph(canvas, Box(body.x + 3 * step + 2, body.y, body.width - 3 * step - 2, body.height), mode, ranked)


def _steps(canvas: Canvas, box: Box, mode: MatchMode, ranked: Sequence[int]) -> None:
    places, step = mode.match.places(), box.width // 3
    floor = box.bottom - 2
    names, all_chips = [name.upper() for name in mode.names], in_one_style(mode.match.trail[-1], step - 2)
    for rank, seat in enumerate(ranked):
        name, chips = names[seat], all_chips[seat]
        if rank >= 3:
            line = f"{match_text.ordinal(places[seat])} {short_name(name, names, box.width - len(chips) - 5)} {chips}"
            canvas.centre(box._replace(y=floor), rank - 3, line, _INKS[rank])
            continue
        high = max((box.height - 4) * (4 - min(places[seat], 3)) // 3 - 1, 2)
        block = Box(box.x + step * (1, 0, 2)[rank], floor - high, step - 1, high)
        canvas.centre(block, -2, short_name(name, names, block.width), _INKS[rank])
        canvas.centre(block, -1, chips, Ink.BRIGHT)
        for row in range(high):
            mark = f" {places[seat]} " if row == (high - 1) // 2 else ""
            canvas.put(block.x, block.y + row, mark.center(block.width, "█"), _INKS[rank])


def _graph(canvas: Canvas, box: Box, mode: MatchMode, ranked: Sequence[int]) -> None:
    """Each line is drawn with its player's rank, or with stars for a lone person, so that it needs no colour."""
    people = [seat for seat in ranked if not mode.players[seat].bot]
    marks = {seat: "*" if people == [seat] else str(rank + 1) for rank, seat in enumerate(ranked)}
    series = [
        ([chips[seat] for chips in mode.match.trail], marks[seat], _INKS[ranked.index(seat)])
        for seat in sorted(ranked, key=people.__contains__)
    ]
    canvas.put_lines(box.x, box.y, plot_many(series, box.width, box.height - 1, lambda cents: brief(cents, 7)))
    room = box.width // len(ranked) - 3
    legend = [
        (f"{marks[seat]} {short_name(mode.names[seat], mode.names, room)} ", _INKS[rank])
        for rank, seat in enumerate(ranked)
    ]
    canvas.put_lines(box.x, box.bottom - 1, [legend])
