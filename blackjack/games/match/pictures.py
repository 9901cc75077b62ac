"""What a match draws while it is played: the round of bets, its title card, the race chart and the standings."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, first_fit, short_name, width, wrap
from blackjack.draw.frame import is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Board, Pose, draw_figure, net_ink
from blackjack.games.match import narrator
from blackjack.games.match.lineups import SeatedMatch, WatchedPlayer, daily_table
from blackjack.games.match.rules import CHIPS, Match, seats_in
from blackjack.games.match.saved import HeadToHead
from blackjack.money import brief, in_one_style
from blackjack.ui import dealer
from blackjack.view import Standing
from blackjack.words import does, ordinal

INKS = {  # by bot; green and yellow are left for the people
    **dealer.INKS,
    "cautious": Ink.COBALT,
    "wild": Ink.RUBY,
    "shark": Ink.VIOLET,
    "presser": Ink.PINK,
    "chaser": Ink.SAND,
    "shadow": Ink.SILVER,
    "sprinter": Ink.ORANGE,
    "sniper": Ink.CORAL,
    "climber": Ink.SKY,
}
_PEOPLES_INKS = (Ink.LIME, Ink.GOLD, Ink.JADE, Ink.SKY, Ink.PINK)
_NEAREST_MOODS = {"happy": "smug", "glum": "bored"}  # for the regulars, who have only the usual faces


def pose_of(match: SeatedMatch, seat: int, mood: str = "calm", quip: str = "") -> Pose:
    """How the player in this seat looks."""
    player = match.players[seat]
    bot = player.spec if isinstance(player, WatchedPlayer) else player.bot
    if not bot:
        return Pose(mood, quip, cast.load("person"), _PEOPLES_INKS[match.people.index(seat)])
    character = cast.load(cast.BOTS.get(bot, "stranger"))
    return Pose(mood if mood in character.faces else _NEAREST_MOODS[mood], quip, character, INKS.get(bot, Ink.SILVER))


class Contender:
    """One player as they stand after so many hands, at the bets or on the podium."""

    def __init__(self, match: SeatedMatch, hands: int, seat: int, pose: Pose, score: HeadToHead) -> None:
        least_cents, before = 100 * match.rules.min_bet, match.trail[max(hands - 1, 0)][seat]
        self.name, self.place = match.names[seat], match.places(after=hands)[seat]
        self.chips_cents = match.trail[hands][seat]
        self.pose = pose  # with whatever this player is saying
        self.score = score  # a rival's, against the player
        self.is_out = seat not in seats_in(match.rules, match.trail[hands])
        self.last_net_cents = self.chips_cents - before if before >= least_cents else None  # None if they sat it out


# The round of bets

_WIDEST_SEAT = 39


class BettingRound(NamedTuple):
    """The table between hands: no cards, but everybody's face, chips and bet."""

    contenders: Sequence[Contender]  # by seat
    standing: Standing
    turn: int | None  # the seat of the person who is choosing a bet, which ``standing`` has as if it were made
    race: Race
    table: Callable[[int], Sequence[Line]]  # given the width, what that bet would do in the closing hands
    card: TitleCard | None  # before the first hand


class _BetsLayout(NamedTuple):
    """The rows that each part of the round of bets gets, from the top down."""

    card: int
    speech: int
    figure: Size
    details: int
    bet: int
    table: int
    race: int

    @property
    def seat(self) -> int:
        return self.figure.height + 1 + self.details + self.bet

    @property
    def height(self) -> int:
        return self.card + self.speech + self.seat + 1 + self.table + self.race  # with one blank row


def paint_bets(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _paint_compact_bets(bets, canvas, felt)
        return
    seats = len(bets.contenders)
    column = min(felt.width // seats, _WIDEST_SEAT)
    table = bets.table(felt.width - 2)
    layout = _lay_out(bets, felt, column, len(table), canvas.plain)
    y = felt.y + (felt.height - layout.height) // 2
    if bets.card:
        _draw_card(canvas, felt._replace(y=y, height=layout.card), bets.card)
        y += layout.card + 1
    left = felt.x + (felt.width - column * seats) // 2
    boxes = [Box(left + seat * column, y + layout.speech, column, layout.seat) for seat in range(seats)]
    for seat, (box, player) in enumerate(zip(boxes, bets.contenders, strict=True)):
        if layout.speech and player.pose.quip:
            _draw_speech(canvas, felt._replace(y=y, height=layout.speech), box, player.pose)
        _draw_seat(canvas, box, layout, bets, seat)
    y = boxes[0].bottom + 1
    draw_table(canvas, felt._replace(y=y, height=layout.table), table)
    if layout.race:
        draw_race(canvas, Box(felt.x + 1, y + layout.table, felt.width - 2, layout.race), bets.race)


def draw_table(canvas: Canvas, box: Box, lines: Sequence[Line]) -> None:
    """Draw the lines as one block, in the middle of the box."""
    place = box.middle(max((sum(width(text) for text, _ in line) for line in lines), default=0), len(lines))
    canvas.put_lines(place.x, place.y, lines)


def _lay_out(bets: BettingRound, felt: Box, column: int, table_rows: int, plain: bool) -> _BetsLayout:
    """Start from the least, and make each improvement for which there is room, the most useful first."""
    card = len(_card_lines(bets.card, felt.width)) + 1 if bets.card else 0
    layout = _BetsLayout(card, speech=0, figure=SMALL_FIGURE, details=0, bet=1, table=table_rows, race=0)
    large = 5 if plain else 3  # rows, for large letters

    def if_it_fits(better: _BetsLayout) -> _BetsLayout:
        return better if better.height < felt.height else layout

    if bets.card:
        layout = if_it_fits(layout._replace(card=card - 1 + large))
        layout = if_it_fits(
            layout._replace(details=1 if any(player.score.in_words() for player in bets.contenders) else 0)
        )
        layout = if_it_fits(layout._replace(details=_introduction_rows(bets, column)))
    else:
        layout = layout._replace(details=2, speech=1)
    layout = if_it_fits(layout._replace(bet=large))
    layout = if_it_fits(layout._replace(speech=3))
    if column >= LARGE_FIGURE.width:
        layout = if_it_fits(layout._replace(figure=LARGE_FIGURE))
    if column >= 29:
        layout = if_it_fits(layout._replace(bet=7))
    if bets.card:
        layout = if_it_fits(layout._replace(card=layout.card + 4))  # for the largest letters
    for rows in () if bets.card else range(8, 17):  # the tallest race chart that fits
        layout = if_it_fits(layout._replace(race=rows))
    return layout


def _introduction(player: Contender, column: int) -> list[str]:
    """How a rival bets, and its score."""
    texts = filter(None, [player.pose.character.manner, player.score.in_words()])
    return [line for text in texts for line in wrap(text, column - 1)]


def _introduction_rows(bets: BettingRound, column: int) -> int:
    return max(len(_introduction(player, column)) for player in bets.contenders)


def _draw_speech(canvas: Canvas, box: Box, seat: Box, pose: Pose) -> None:
    """Draw a player's words over their seat."""
    canvas.phrases.add(pose.quip)
    room, head = width(pose.quip) + 4, seat.x + seat.width // 2
    x = min(max(head - room // 2, box.x + 1), box.right - 1 - room)
    if box.height < 3:
        canvas.put(x + 1, box.y, f'"{pose.quip}"', pose.ink)
        return
    canvas.put(x, box.y, f"╭{'─' * (room - 2)}╮", pose.ink)
    canvas.put_lines(x, box.y + 1, [[("│ ", pose.ink), (pose.quip, Ink.BRIGHT), (" │", pose.ink)]])
    canvas.put(x, box.y + 2, f"╰{'─' * (head - x - 1)}v".ljust(room - 1, "─") + "╯", pose.ink)


def _draw_seat(canvas: Canvas, box: Box, layout: _BetsLayout, bets: BettingRound, seat: int) -> None:
    player, figure = bets.contenders[seat], layout.figure
    draw_figure(canvas, box.x + (box.width - figure.width + 1) // 2, box.y, figure, player.pose)
    name, ink = _name_label(bets, seat, box.width - 1)
    canvas.centre(box, figure.height, name, ink)
    if bets.card:
        whole = layout.details == _introduction_rows(bets, box.width)
        lines = _introduction(player, box.width) if whole else [first_fit(box.width - 1, player.score.in_words(), "")]
        details = [(line, Ink.PLAIN) for line in lines]
    else:
        details = [(f"{ordinal(player.place)} {brief(player.chips_cents, 10)}", Ink.BRIGHT)]
        if player.last_net_cents is not None:
            details.append((narrator.won_or_lost(player.last_net_cents, box.width - 6), net_ink(player.last_net_cents)))
    for row, (text, ink) in enumerate(details[: layout.details], figure.height + 1):
        canvas.centre(box, row, text, ink)
    _draw_bet(canvas, box.rows(figure.height + 1 + layout.details, layout.bet), bets, seat)


def _name_label(bets: BettingRound, seat: int, room: int) -> tuple[str, Ink]:
    names, has_turn = [player.name.upper() for player in bets.contenders], seat == bets.turn
    button = "(B) " if seat == bets.standing.button else ""
    name = button + short_name(names[seat], names, room - len(button) - (2 if has_turn else 0))
    if has_turn:
        return first_fit(room, f">> {name} <<", f">{name}<"), Ink.LIT
    return name, bets.contenders[seat].pose.ink


def _draw_bet(canvas: Canvas, box: Box, bets: BettingRound, seat: int) -> None:
    """Draw the amount in large digits, if there is a bet and they fit."""
    bet, (label, ink) = bets.standing.bets[seat] or 0, _bet_label(bets, seat, box.width - 6)
    digits = f"{bet // 1000}K" if bet % 1000 == 0 and box.width < 34 else str(bet)
    rows = lettering.small(digits, box.width - 3, box.height, canvas.plain, low=True) if bet else []
    if len(rows) < 2:
        canvas.centre(box, (box.height - 1) // 2, label, ink)
        return
    place = box.middle(len(rows[0]), len(rows))
    canvas.put_art(place.x, place.y, rows, ink)
    gap = 1 if box.width - place.width >= 6 else 0
    canvas.put(place.x - 1 - gap, place.y + place.height // 2, "$", ink)
    canvas.put(place.right + gap, place.y + place.height // 2, "?" if seat == bets.turn else "", ink)


def _bet_label(bets: BettingRound, seat: int, room: int) -> tuple[str, Ink]:
    """The bet in ordinary letters, with the amount in so many columns. A question mark follows one not yet made."""
    if not (bet := bets.standing.bets[seat]):
        return "out" if bets.contenders[seat].is_out else "to bet", Ink.DIM
    text = f"bet {brief(100 * bet, room)}"
    return (f"{text}?", Ink.BRIGHT) if seat == bets.turn else (text, Ink.MONEY)


def _paint_compact_bets(bets: BettingRound, canvas: Canvas, felt: Box) -> None:
    """Draw the title card or the table, and a line for each player. With too few rows, the poorest rivals have none."""
    lines = [[line] for line in _card_lines(bets.card, felt.width)] if bets.card else bets.table(felt.width)
    rows = max(felt.height - len(lines), 0)
    by_need = sorted(range(len(bets.contenders)), key=lambda seat: (seat != bets.turn, bets.contenders[seat].place))
    seats = sorted(by_need[:rows])
    air = 1 if rows > len(seats) else 0
    seats_y, lines_y = (felt.y + len(lines) + air, felt.y) if bets.card else (felt.y, felt.y + len(seats) + air)
    canvas.put_lines(0, lines_y, lines[: felt.height])
    for y, seat in enumerate(seats, seats_y):
        player, right = bets.contenders[seat], min(felt.width, 56)
        canvas.put(0, y, f"{player.place} {player.pose.eyes}", player.pose.ink)
        canvas.put(8, y, *_name_label(bets, seat, right - 28))
        canvas.right(right - 12, y, brief(player.chips_cents, 7), Ink.BRIGHT)
        canvas.put(right - 11, y, *_bet_label(bets, seat, 6))


# The title card


class TitleCard(NamedTuple):
    """What is said over the seats before the first hand: the day's rule, or else how a match is won."""

    title: str
    paragraphs: Sequence[tuple[str, Ink]]


def title_card(match: Match, day: str) -> TitleCard:
    """The card for the daily of this date, or without a date for any other match."""
    button = (narrator.BUTTON, Ink.PLAIN)
    if not day:
        return TitleCard("MOST CHIPS WINS", [(f"Everyone has ${CHIPS:,} and {match.hands} hands.", Ink.BRIGHT), button])
    table, aim = daily_table(day), (f"Most chips after {match.hands} hands wins.", Ink.PLAIN)
    return TitleCard(table.title, [(table.different, Ink.BRIGHT), (table.advice, Ink.GOOD), aim, button])


def _draw_card(canvas: Canvas, box: Box, card: TitleCard) -> None:
    lines = _card_lines(card, box.width)
    lettering.banner(canvas, box.rows(0, box.height - len(lines)), card.title, Ink.MONEY, low=True)
    for row, (text, ink) in enumerate(lines, box.height - len(lines)):
        canvas.centre(box, row, text, ink)


def _card_lines(card: TitleCard, columns: int) -> list[tuple[str, Ink]]:
    room = min(columns - 2, 110) if columns >= 78 else columns
    return [(line, ink) for text, ink in card.paragraphs for line in wrap(text, room)]


# The race chart

_LEAST_LABEL, _MOST_LABEL = 14, 20  # columns, for a name and its chips at the end of a line
_AXIS = 7  # columns, for the amounts on the left
_WIDEST_STEP = 12  # columns for each hand
_RIVALS_LINE, _PERSONS_LINE = "─│╭╮╰╯", "═║╔╗╚╝"

_Cells = dict[tuple[int, int], tuple[str, Ink]]  # by column and row


class Race:
    """The race after so many hands, which the chart shows as a line for each player's chips, and over them who led."""

    def __init__(self, match: SeatedMatch, hands: int) -> None:
        seats = range(len(match.players))
        self.length = match.hands
        self.names = [name.upper() for name in match.names]
        self.inks = [pose_of(match, seat).ink for seat in seats]
        self.people, self.trail, self.leaders = match.people, match.trail[: hands + 1], match.leaders()[:hands]
        self.order = match.ranking(after=hands)  # the seats, from first place to last


class _Plot(NamedTuple):
    """The chart's scale: where a hand and an amount fall on the screen."""

    box: Box
    step: int  # columns for each hand
    least_cents: int
    most_cents: int

    def column(self, hand: int) -> int:
        """The last of the hand's columns."""
        return self.box.x + self.step * hand - 1

    def row(self, cents: int) -> int:
        span = self.most_cents - self.least_cents
        share = (self.most_cents - cents) / span if span else 0.5
        return self.box.y + round(share * (self.box.height - 1))

    def round_amounts(self) -> range:
        """The cents at which grid lines go. They are a round sum apart, such as $500, and two rows or more."""
        least_gap = 2 * (self.most_cents - self.least_cents) / max(self.box.height - 1, 1)
        gaps = (digit * 10**power for power in count(4) for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if gap >= least_gap)
        return range(ceil(self.least_cents / gap) * gap, self.most_cents + 1, gap)


def draw_race(canvas: Canvas, box: Box, race: Race) -> None:
    """Draw the chart. The top row is kept for the leader's initial, and the bottom row for the hands' numbers."""
    axis = _AXIS if box.width >= _AXIS + 2 * race.length + _LEAST_LABEL else 0
    step = min(max((box.width - axis - _LEAST_LABEL) // race.length, 1), _WIDEST_STEP)
    box = box.middle(axis + step * race.length + _MOST_LABEL, box.height)
    least, most = min(map(min, race.trail)), max(map(max, race.trail))
    plot = _Plot(Box(box.x + axis, box.y + 1, step * race.length, box.height - 2), step, least, most)
    lines, name_rows = _race_cells(plot, race), _name_rows(plot, race)
    names_left = plot.column(len(race.trail) - 1) + 2
    grid: _Cells = {}
    for cents in plot.round_amounts():
        row = plot.row(cents)
        for x in range(plot.column(1), names_left - 1 if row in name_rows else plot.box.right, max(step, 2)):
            grid[x, row] = "·", Ink.DIM
        amount = f"{brief(cents, _AXIS - 1):>{_AXIS - 1}} "
        label = {(x, row): (char, Ink.DIM) for x, char in enumerate(amount, box.x)}
        if not label.keys() & lines.keys():  # with no margin for it, a line may run through it
            grid |= label
    for (x, y), (char, ink) in (grid | lines).items():
        canvas.put(x, y, char, ink)
    _draw_race_names(canvas, names_left, box.right - plot.box.right - 1, name_rows, race)
    every = 1 if step > 3 else 5
    for hand in {1, *range(every, race.length - every // 2, every), race.length}:
        canvas.right(plot.column(hand) + 1, plot.box.bottom, str(hand), Ink.DIM)
    canvas.put(plot.box.right + 1, plot.box.bottom, "HAND", Ink.DIM)


def _leaders_mark(race: Race, hand: int) -> tuple[str, Ink]:
    seat = race.leaders[hand - 1]
    if seat is None:
        return "=", Ink.DIM
    return short_name(race.names[seat], race.names, 1) or "?", race.inks[seat]


def _race_cells(plot: _Plot, race: Race) -> _Cells:
    """Every line and leader's initial. A person's line covers a rival's, and a richer rival's covers a poorer's."""
    drawn: _Cells = {}
    for hand, (before, after) in enumerate(pairwise(race.trail), 1):
        drawn[plot.column(hand), plot.row(max(after)) - 1] = _leaders_mark(race, hand)
        for seat in sorted(race.order, key=lambda seat: (seat in race.people, after[seat])):
            if before[seat]:
                strokes = _PERSONS_LINE if seat in race.people else _RIVALS_LINE
                for x, y, char in _one_hand(plot, hand, before[seat], after[seat], strokes):
                    drawn[x, y] = char, race.inks[seat]
    return drawn


def _one_hand(plot: _Plot, hand: int, before: int, after: int, strokes: str) -> Iterator[tuple[int, int, str]]:
    """The cells of one player's line, from the cents before a hand to those after it."""
    flat, upright, top_left, top_right, bottom_left, bottom_right = list(strokes)
    left, start, end = plot.column(hand - 1) + 1, plot.row(before), plot.row(after)
    rises = end < start
    turn = left if rises or plot.step < 3 else left + 1  # so that a line that falls does not hide one that rises
    for x in range(left, left + plot.step):
        yield x, start if x < turn else end, flat
    if start != end:
        yield turn, start, bottom_right if rises else top_right
        yield from ((turn, y, upright) for y in range(min(start, end) + 1, max(start, end)))
        yield turn, end, top_left if rises else bottom_left


def _name_rows(plot: _Plot, race: Race) -> list[int]:
    """The row for each name, from first place to last: at the end of its line, or as near as the others allow."""
    rows = [plot.row(race.trail[-1][seat]) for seat in race.order]
    for index in range(1, len(rows)):
        rows[index] = max(rows[index], rows[index - 1] + 1)
    return [min(row, plot.box.bottom - len(rows) + index) for index, row in enumerate(rows)]


def _draw_race_names(canvas: Canvas, left: int, room: int, rows: Sequence[int], race: Race) -> None:
    chips = in_one_style(race.trail[-1], 6)
    name_room = room - max(map(len, chips)) - 1
    for seat, row in zip(race.order, rows, strict=True):
        name = short_name(race.names[seat], race.names, name_room)
        canvas.put_lines(left, row, [[(name + " ", race.inks[seat]), (chips[seat], Ink.BRIGHT)]])


# The standings, for the board beside the dealer and for the top of the frame


def standings_board(match: SeatedMatch, hands: int, own_seat: int) -> Board:
    """The standings after so many hands."""
    places, chips, names = match.places(after=hands), in_one_style(match.trail[hands], 6), match.names
    ranking, still_in = match.ranking(after=hands), seats_in(match.rules, match.trail[hands])
    rows = [
        (f"{ordinal(places[seat])} {short_name(names[seat], names, 10)}", chips[seat] if seat in still_in else "out")
        for seat in ranking
    ]
    points = [after_hand[own_seat] for after_hand in match.trail[: hands + 1]]
    return Board("STANDINGS", rows, ranking.index(own_seat), points, needed=True)


def status_lines(match: SeatedMatch, standing: Standing, own_seat: int) -> list[str]:
    """The hand's number and how one player stands, in several wordings from the longest to the shortest."""
    hand = "ALL PLAYED" if match.over and not any(standing.bets) else narrator.hand_number(standing)
    if standing.hand == 1:
        return [hand]
    who = does(short_name(match.names[own_seat], match.names, 10), "are")
    gap = narrator.gap(standing.banks_cents, own_seat, match.names)
    return [f"{hand}   {who} {gap}.", f"{hand}  {gap}", hand]


def chips_in_a_row(match: SeatedMatch, hands: int) -> list[str]:
    """Everyone's chips after so many hands, on one row of a small window."""
    chips = [cents // 100 for cents in match.trail[hands]]
    return _in_a_row(match.names, [(seat, chips[seat]) for seat in match.ranking(after=hands)])


def bets_in_a_row(match: SeatedMatch, standing: Standing) -> list[str]:
    """The bets so far, on one row of a small window."""
    bets = [(seat, bet) for seat in match.order_on(standing.hand) if (bet := standing.bets[seat])]
    wordings = _in_a_row(match.names, bets) if bets else []
    return [*(f"Bets: {wording}" for wording in wordings), *wordings]


def _in_a_row(names: Sequence[str], amounts: Sequence[tuple[int, int]]) -> list[str]:
    """Some seats' names and dollars, in several wordings from the longest to the shortest."""
    return [
        "  ".join(
            f"{short_name(names[seat], names, name_room)} {brief(100 * amount, room)}" for seat, amount in amounts
        )
        for name_room, room in ((8, 10), (4, 6), (1, 6), (1, 4))
    ]
