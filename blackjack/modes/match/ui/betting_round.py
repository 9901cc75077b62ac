"""The table between hands: no cards, but everybody's face, chips and bet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit, short_name, width, wrap
from blackjack.draw.cards_and_chips import draw_chips
from blackjack.draw.frame import is_compact
from blackjack.draw.room import LARGE, SMALL, Pose, draw_figure, net_ink, net_text
from blackjack.modes.match.closing_hands import Notes
from blackjack.modes.match.ui.race import Race, draw_leaders, draw_race
from blackjack.modes.match.ui.title_card import TitleCard, card_height, draw_card
from blackjack.money import brief
from blackjack.words.phrases import ordinal

_WIDEST_SEAT = 39


class Bettor(NamedTuple):
    name: str
    pose: Pose  # with whatever this player is saying
    place: int
    chips_cents: int
    last_net_cents: int | None  # None if they did not play the last hand
    bet: int | None  # in dollars, as made or as Space would make it; 0 if it is still to come, and None if they are out
    has_turn: bool
    has_button: bool
    score: str  # a rival's, against the player


class BettingRound(NamedTuple):
    bettors: Sequence[Bettor]
    race: Race
    notes: Notes  # what matters in the closing hands
    card: TitleCard | None = None  # before the first hand
    dealer_says: str = ""


class _Layout(NamedTuple):
    """How many rows each part gets, from the top down."""

    card: int
    speech: int
    figure: Size
    details: int
    bet: int
    heap: int
    notes: int
    race: int
    gap: int  # under the title card, or else over the notes and the race

    @property
    def seat(self) -> int:
        return self.figure.height + 1 + self.details + self.bet + self.heap

    @property
    def height(self) -> int:
        return self.card + self.speech + self.seat + self.gap + self.notes + self.race


def paint(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _paint_compact(bets, canvas, felt)
        return
    seats = len(bets.bettors)
    column = min(felt.width // seats, _WIDEST_SEAT)
    notes = _wrap_sentences(bets.notes.sentences, felt.width - 2)
    layout = _lay_out(bets, felt, column, len(notes), canvas.plain)
    more_air = 1 if felt.height - layout.height >= 3 else 0
    gap = layout.gap + more_air
    y = felt.y + (felt.height - layout.height - more_air) // 2
    if bets.card:
        draw_card(canvas, felt._replace(y=y, height=layout.card), bets.card)
        y += layout.card + gap
    left = felt.x + (felt.width - column * seats) // 2
    boxes = [Box(left + seat * column, y + layout.speech, column, layout.seat) for seat in range(seats)]
    _draw_speech(canvas, felt._replace(y=y, height=layout.speech), bets, boxes)
    for seat, box in enumerate(boxes):
        _draw_bettor(canvas, box, layout, bets, seat)
    y = boxes[0].bottom + gap
    for row, note in enumerate(notes[-layout.notes :] if layout.notes else []):
        canvas.centre(felt._replace(y=y), row, note, Ink.GOOD)
    y += layout.notes + (more_air if layout.notes else 0)
    if layout.race > 1:
        draw_race(canvas, Box(felt.x + 1, y, felt.width - 2, layout.race), bets.race)
    elif layout.race:
        draw_leaders(canvas, felt._replace(y=y, height=1), bets.race)


def _wrap_sentences(sentences: Sequence[str], room: int) -> list[str]:
    """The first sentence, and then the others on one line if they fit there."""
    rest = "  ".join(sentences[1:])
    texts = [*sentences[:1], rest] if rest and width(rest) <= room else sentences
    return [line for text in texts for line in wrap(text, room)]


def _lay_out(bets: BettingRound, felt: Box, column: int, note_rows: int, plain: bool) -> _Layout:
    """Start from the least, and make each improvement for which there is room, the most useful first."""
    card = card_height(bets.card, felt.width, large=False, plain=plain) if bets.card else 0
    layout = _Layout(card, speech=0, figure=SMALL, details=0 if bets.card else 1, bet=1, heap=0, notes=0, race=0, gap=0)

    def if_it_fits(better: _Layout) -> _Layout:
        return better if better.height <= felt.height else layout

    for rows in range(note_rows + 1):
        layout = if_it_fits(layout._replace(notes=rows))
    if bets.card:
        layout = if_it_fits(layout._replace(card=card_height(bets.card, felt.width, large=True, plain=plain)))
        layout = if_it_fits(layout._replace(gap=1))
        layout = if_it_fits(layout._replace(details=1 if any(bettor.score for bettor in bets.bettors) else 0))
        layout = if_it_fits(layout._replace(details=_introduction_rows(bets, column)))
    layout = if_it_fits(layout._replace(bet=5 if plain else 3))
    if not bets.card:
        layout = if_it_fits(layout._replace(speech=1))
        layout = if_it_fits(layout._replace(details=2))
        layout = if_it_fits(layout._replace(gap=1))
        layout = if_it_fits(layout._replace(race=0 if note_rows else 1))
    layout = if_it_fits(layout._replace(speech=3))
    if column >= LARGE.width:
        layout = if_it_fits(layout._replace(figure=LARGE))
    if column >= 29:
        layout = if_it_fits(layout._replace(bet=7))
    if bets.card:
        layout = if_it_fits(layout._replace(card=layout.card + 4))  # for the largest letters
    if not bets.card:
        layout = if_it_fits(layout._replace(race=1))
    layout = if_it_fits(layout._replace(heap=3))
    if not bets.card:
        for rows in range(8, 17):  # the tallest race chart that fits
            layout = if_it_fits(layout._replace(race=rows))
    return layout


def _introduction(bettor: Bettor, column: int) -> list[str]:
    """How a rival bets, and its score."""
    return [line for text in (bettor.pose.character.manner, bettor.score) if text for line in wrap(text, column - 1)]


def _introduction_rows(bets: BettingRound, column: int) -> int:
    return max(len(_introduction(bettor, column)) for bettor in bets.bettors)


def _draw_speech(canvas: Canvas, box: Box, bets: BettingRound, seats: Sequence[Box]) -> None:
    """Draw one player's words over their head, or else the dealer's."""
    speaker = next((seat for seat, bettor in enumerate(bets.bettors) if bettor.pose.quip), None)
    if not box.height:
        return
    if speaker is None:
        canvas.phrases.add(bets.dealer_says)
        canvas.centre(box, box.height // 2, bets.dealer_says and f'Dealer: "{bets.dealer_says}"', Ink.VOICE)
        return
    pose, seat = bets.bettors[speaker].pose, seats[speaker]
    canvas.phrases.add(pose.quip)
    room, head = width(pose.quip) + 4, seat.x + seat.width // 2
    x = min(max(head - room // 2, box.x + 1), box.right - 1 - room)
    if box.height < 3:
        canvas.put(x + 1, box.y, f'"{pose.quip}"', pose.ink)
        return
    canvas.put(x, box.y, f"╭{'─' * (room - 2)}╮", pose.ink)
    canvas.put_lines(x, box.y + 1, [[("│ ", pose.ink), (pose.quip, Ink.BRIGHT), (" │", pose.ink)]])
    canvas.put(x, box.y + 2, f"╰{'─' * (head - x - 1)}v".ljust(room - 1, "─") + "╯", pose.ink)


def _draw_bettor(canvas: Canvas, box: Box, layout: _Layout, bets: BettingRound, seat: int) -> None:
    bettor, figure = bets.bettors[seat], layout.figure
    draw_figure(canvas, box.x + (box.width - figure.width + 1) // 2, box.y, figure, bettor.pose)
    name, ink = _label(bets, seat, box.width - 1)
    canvas.centre(box, figure.height, name, ink)
    if bets.card:
        whole = layout.details == _introduction_rows(bets, box.width)
        lines = _introduction(bettor, box.width) if whole else [first_fit(box.width - 1, bettor.score, "")]
        details = [(line, Ink.PLAIN) for line in lines]
    else:
        details = [(f"{ordinal(bettor.place)} {brief(bettor.chips_cents, 10)}", Ink.BRIGHT)]
        if bettor.last_net_cents is not None:
            details.append((_last_hand(bettor.last_net_cents, box.width - 1), net_ink(bettor.last_net_cents)))
    for row, (text, ink) in enumerate(details[: layout.details], figure.height + 1):
        canvas.centre(box, row, text, ink)
    _draw_bet(canvas, box.rows(figure.height + 1 + layout.details, layout.bet), bettor)
    if layout.heap and bettor.bet:
        heap = box.rows(box.height - layout.heap, layout.heap).middle(24, layout.heap)
        draw_chips(canvas, heap._replace(x=heap.x + 1, width=heap.width - 2), 100 * bettor.bet, centred=True)


def _last_hand(net_cents: int, room: int) -> str:
    if not net_cents:
        return "broke even"
    return f"{'won' if net_cents > 0 else 'lost'} {brief(abs(net_cents), room - 5)}"


def _label(bets: BettingRound, seat: int, room: int) -> tuple[str, Ink]:
    bettor, names = bets.bettors[seat], [other.name.upper() for other in bets.bettors]
    button = "(B) " if bettor.has_button else ""
    name = button + short_name(names[seat], names, room - len(button) - (2 if bettor.has_turn else 0))
    if bettor.has_turn:
        return first_fit(room, f">> {name} <<", f">{name}<"), Ink.LIT
    return name, bettor.pose.ink


def _draw_bet(canvas: Canvas, box: Box, bettor: Bettor) -> None:
    """Draw the amount in large digits. A question mark follows a bet that has yet to be made."""
    middle = (box.height - 1) // 2
    if not bettor.bet:
        canvas.centre(box, middle, "out" if bettor.bet is None else "to bet", Ink.DIM)
        return
    ink, after = (Ink.BRIGHT, "?") if bettor.has_turn else (Ink.MONEY, "")
    digits = f"{bettor.bet // 1000}K" if bettor.bet % 1000 == 0 and box.width < 34 else str(bettor.bet)
    rows = lettering.small(digits, box.width - 3, box.height, canvas.plain, low=True)
    if len(rows) < 2:
        canvas.centre(box, middle, f"bet {brief(100 * bettor.bet, box.width - 6)}{after}", ink)
        return
    place = box.middle(len(rows[0]), len(rows))
    canvas.put_art(place.x, place.y, rows, ink)
    gap = 1 if box.width - place.width >= 6 else 0
    canvas.put(place.x - 1 - gap, place.y + place.height // 2, "$", ink)
    canvas.put(place.right + gap, place.y + place.height // 2, after, ink)


def _paint_compact(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    """Draw a line for each player, and the notes or the title card in the rows that are left."""
    spare = felt.height - len(bets.bettors)
    y = felt.y
    if bets.card:  # at the first hand the card matters more than the bets
        rows = min(card_height(bets.card, felt.width, large=False, plain=True), felt.height)
        draw_card(canvas, felt.rows(0, rows), bets.card)
        y, spare = y + rows, spare - rows
    if spare >= 0:
        y += 1 if spare > 4 else 0
        for seat in range(len(bets.bettors)):
            _draw_bettors_line(canvas, Box(0, y, min(felt.width, 60), 1), bets, seat)
            y += 1
    lines: list[str] = []
    for note in bets.notes.sentences:  # the frame has the bet in brief, so the last are dropped first
        if len(lines + wrap(note, felt.width)) > felt.bottom - y:
            break
        lines += wrap(note, felt.width)
    canvas.put_art(0, min(y + 1, felt.bottom - len(lines)), lines, Ink.GOOD)


def _draw_bettors_line(canvas: Canvas, box: Box, bets: BettingRound, seat: int) -> None:
    bettor = bets.bettors[seat]
    roomy = box.width >= 56
    canvas.put(0, box.y, f"{bettor.place} {bettor.pose.eyes}", bettor.pose.ink)
    canvas.put(8, box.y, *_label(bets, seat, box.width - (38 if roomy else 28)))
    canvas.right(box.right - (21 if roomy else 12), box.y, brief(bettor.chips_cents, 7), Ink.BRIGHT)
    if roomy and bettor.last_net_cents:
        canvas.right(box.right - 13, box.y, net_text(bettor.last_net_cents, 7), net_ink(bettor.last_net_cents))
    if bettor.bet:
        bet = f"bet {brief(100 * bettor.bet, 6)}{'?' if bettor.has_turn else ''}"
        canvas.put(box.right - 11, box.y, bet, Ink.BRIGHT if bettor.has_turn else Ink.MONEY)
    else:
        canvas.put(box.right - 11, box.y, "out" if bettor.bet is None else "to bet", Ink.DIM)
