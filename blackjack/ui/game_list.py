"""The list of games in curses and in line mode, with the chosen game's picture and the player's record in it.

A large window has a panel for each game, with its picture. Any other has a line for each, and under those the chosen
game's picture and record, as room allows.
"""

import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from math import ceil

from blackjack import keys
from blackjack.draw.canvas import Box, Canvas, Ink, drop_to_fit, shorten, stretch, width
from blackjack.draw.cards_and_chips import BIG, draw_cards
from blackjack.draw.frame import Frame, Message, felt_of, is_compact
from blackjack.draw.graphs import figure_lines
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.saves.record import today
from blackjack.ui.coaching import Coach
from blackjack.ui.console import Console, Picture
from blackjack.ui.entry import MOST_WEEKS, WON, Calendar, Emblem, GameRow, listed_rows
from blackjack.ui.front_end import Switcher
from blackjack.ui.narrator import confirm, paragraph, read_answer, say

_GIVEN_UP = "You have given it up."

_EMBLEM_WIDTH, _EMBLEM_HEIGHT = 30, BIG.height
_CARD_STEPS = (BIG.width + 1, 7, 5, 4)  # columns from one card to the next
_DRAWING_PARTS = re.compile(r"(?P<light>[▒*]+)|(?P<words>[A-Z0-9]+)|[^▒*A-Z0-9]+")
_DRAWING_INKS: dict[str | None, Ink] = {"light": Ink.MONEY, "words": Ink.BRIGHT}

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MISSED = "·"
_DAY_WIDTH, _DATE_WIDTH = 5, 7
_ROWS_BESIDE_WEEKS = 3  # the heading, the days of the week, and the key

_FIGURES_WIDTH = 30
_CALENDAR_WIDTH = _DATE_WIDTH + len(_WEEKDAYS) * _DAY_WIDTH
_LEAST_CALENDAR_HEIGHT, _MOST_CALENDAR_HEIGHT = _ROWS_BESIDE_WEEKS + 2, _ROWS_BESIDE_WEEKS + MOST_WEEKS

_GAP = 2  # between columns
_WIDEST_GAP = 5
_STANDING_ROOM = 22  # a longer standing is cut before it can push out what the games are
_WIDEST_LINES = 88
_PANELS_ACROSS = 3
_PANEL_WIDTHS = (_EMBLEM_WIDTH + 4, 48)  # the least and the most
_PANEL_HEIGHTS = (_EMBLEM_HEIGHT + 3, _EMBLEM_HEIGHT + 6)
_PANEL_BORDERS = {False: ("╭─╮", "│ │", "╰─╯"), True: ("╔═╗", "║ ║", "╚═╝")}  # by whether it is the chosen one


class GameList:
    """The list of games that G opens, in either front end. ``switched`` is called when another game comes into play."""

    def __init__(self, switcher: Switcher, switched: Callable[[], None]) -> None:
        """Raises IllegalMove if the game in play may not be left just now."""
        switcher.check_leaving()
        self._switcher, self._switched = switcher, switched
        self.done = False  # whether the list should now close
        self.refresh()

    def refresh(self) -> None:
        """Ask the games how things stand."""
        switcher, self._day = self._switcher, today()
        listed = listed_rows(switcher.games, switcher.profile, switcher.mode_of)
        self.rows = [row for row, _ in listed]
        self._listings = [listing for _, listing in listed]

    def refresh_after_midnight(self) -> None:
        if self._day != today():
            self.refresh()

    def is_in_play(self, index: int) -> bool:
        row = self.rows[index]
        return (
            self._listings[index].mode_name == self._switcher.listing.mode_name
            and row.open is None
            and row.visit is None
        )

    def play(self, index: int) -> None:
        """Go to this row's game. Raises IllegalMove."""
        self.refresh_after_midnight()
        row = self.rows[index]
        if not self.is_in_play(index):
            if row.refusal:
                raise IllegalMove(row.refusal)
            self._switcher.open(self._listings[index], row.open)
            self._switched()
        self.done = True

    def give_up(self, index: int, confirm: Callable[[str], bool]) -> bool:
        """Ask whether to give up this row's game, and return whether that was done. Raises IllegalMove."""
        switcher, listing, way = self._switcher, self._listings[index], self.rows[index].give_up
        if way is None:
            raise IllegalMove("That is not a game that you can give up now.")
        if way.remove and not switcher.profile.save():
            raise IllegalMove("It cannot be given up until the game can be saved.")
        if not confirm(way.question):
            return False
        if listing is switcher.listing:  # first, because each save writes the game in play back into the file
            switcher.go_home()
            self._switched()
            self.done = switcher.mode.leaving_refusal() is not None  # a hand was waiting there
        removed = way.remove is None or way.remove()
        if removed:
            switcher.forget(listing)
        self.refresh()
        if not removed:
            raise IllegalMove("That could not be saved, so the game is not given up.")
        return True


# In curses

_BACK = keys.BACK._replace(presses=(keys.ESCAPE, *keys.GAMES.presses))
_STATUS = ("Pick a game. The one that you leave waits for you.", "Pick a game.")


class GameListScreen:
    """The screen where a game is chosen."""

    def __init__(self, console: Console, coach: Coach, games: GameList, footer: Sequence[Key]) -> None:
        self._console, self._coach, self._games, self._footer = console, coach, games, footer
        self._chosen = 1 % len(games.rows) if games.is_in_play(0) else 0
        self._news = ""  # until another row is chosen

    def take_one_key(self, note: str) -> None:
        self._games.refresh_after_midnight()
        frame, paint = self._picture(note)
        self._console.show(frame, paint)
        try:
            if self._console.obey(frame) in frame.footer:  # which can lead to a change in how things stand
                self._games.refresh()
        except IllegalMove as refusal:
            self._console.hint(str(refusal))

    @property
    def _felt(self) -> Box:
        return felt_of(self._console.terminal.size)

    def _picture(self, note: str) -> Picture:
        rows = self._games.rows
        row = rows[self._chosen]
        lacks_calendar = _divide(rows, self._felt)[1].height < _LEAST_CALENDAR_HEIGHT
        usual = "Go back to your game." if self._games.is_in_play(self._chosen) else f"Go to {row.title}."
        frame = Frame(
            "GAMES",
            status=_STATUS if _shows_about(rows, self._felt) else [row.about],
            compact_status=[_week_in_marks(row.calendar)] if row.calendar and lacks_calendar else (),
            side_note=self._news,
            message=Message(row.refusal, Ink.PLAIN) if row.refusal else Message(row.prompt or usual),
            keys=self._keys(note),
            footer=self._footer,
            note=note,
        )
        return frame, partial(paint_games, rows, self._chosen)

    def _keys(self, note: str) -> list[Key]:
        row, indexes = self._games.rows[self._chosen], range(len(self._games.rows))
        arrows = "[←→↑↓]" if _games_across(self._games.rows, self._felt) > 1 else "[↑↓]"
        # The other keys keep their places as the choice changes, so that an arrow stays under the mouse.
        padded = f"[Space] {row.verb}".ljust(max(len(f"[Space] {other.verb}") for other in self._games.rows))
        return [
            keys.GO._replace(labels=(padded, padded, padded.rstrip()), action=self._play, enabled=not row.refusal),
            Key((keys.DOWN,), (f"{arrows} choose", arrows, ""), action=partial(self._move_down, 1)),
            Key((keys.UP,), action=partial(self._move_down, -1)),
            Key((keys.RIGHT, keys.TAB, keys.WHEEL_DOWN), action=partial(self._move_on, 1)),
            Key((keys.LEFT, keys.WHEEL_UP), action=partial(self._move_on, -1)),
            Key((click_on(self._chosen),), action=self._play),
            *(Key((str(at + 1), click_on(at)), action=partial(self._choose, at)) for at in indexes),
            _BACK.doing(self._go_back),
            keys.GIVE_UP.doing(partial(self._give_up, note)).shown_if(row.give_up is not None),
        ]

    def _choose(self, index: int) -> None:
        self._chosen, self._news = index, ""

    def _move_on(self, by: int) -> None:
        self._choose((self._chosen + by) % len(self._games.rows))

    def _move_down(self, by: int) -> None:
        """From the foot of one column to the head of the next, so that these two keys alone reach every game."""
        across = _games_across(self._games.rows, self._felt)
        order = sorted(range(len(self._games.rows)), key=lambda index: index % across)
        self._choose(order[(order.index(self._chosen) + by) % len(order)])

    def _play(self) -> None:
        if visit := self._games.rows[self._chosen].visit:
            self._coach.mark(wait=True)  # so that the record has the last hand's mistakes
            visit.on_screen(self._console)
            self._games.refresh()
        else:
            self._games.play(self._chosen)

    def _give_up(self, note: str) -> None:
        if self._games.give_up(self._chosen, partial(self._console.confirm, *self._picture(note))):
            self._news = _GIVEN_UP

    def _go_back(self) -> None:
        self._games.done = True


# In line mode

_GIVE_UP = "give up"


def choose_game(games: GameList, request: str) -> None:
    """Go to the game that the request names, or else list them and ask. Raises IllegalMove if it is refused."""
    if request:
        _go_to(games, _find(games, request))
        return
    _say_list(games)
    while not games.done and (
        answer := read_answer("Which game? Type its number or name, or just Enter to go back:").lower()
    ):
        try:
            if answer.startswith(_GIVE_UP):
                changed = _give_up(games, answer.removeprefix(_GIVE_UP).strip())
            else:
                _go_to(games, _find(games, answer))
                changed = True
            if changed and not games.done:
                _say_list(games)
        except IllegalMove as refusal:
            say(str(refusal))


def _go_to(games: GameList, index: int) -> None:
    if visit := games.rows[index].visit:
        visit.in_lines()
        games.refresh()
    else:
        games.play(index)


def _give_up(games: GameList, name: str) -> bool:
    if not name:
        raise IllegalMove(_how_to_give_up(games) or "There is no game to give up.")
    given_up = games.give_up(_find(games, name), confirm)
    say(_GIVEN_UP if given_up else "It waits for you.")
    return given_up


def _say_list(games: GameList) -> None:
    say(*(_line(games, index) for index in range(len(games.rows))))
    say(*(line for row in games.rows if row.calendar for line in paragraph(_week_in_words(row.calendar))))
    say(*filter(None, [_how_to_give_up(games)]))


def _line(games: GameList, index: int) -> str:
    row = games.rows[index]
    notes = "; ".join(filter(None, [row.standing, "you are here" if games.is_in_play(index) else ""]))
    return f"{index + 1}. {row.title}: {row.about}" + (f" ({notes})" if notes else "")


def _week_in_words(calendar: Calendar) -> str:
    marks = [f"{_WEEKDAYS[day.weekday()]} {calendar.marks.get(day, 'missed')}" for day in _past_week(calendar)]
    marks.append(f"today {calendar.marks.get(calendar.today, 'to play')}")
    return f"{calendar.heading.capitalize()}: {', '.join(marks).replace(WON, 'won')}. {calendar.streak.capitalize()}."


def _how_to_give_up(games: GameList) -> str:
    answers = [f"{_GIVE_UP} {row.name}" for row in games.rows if row.give_up]
    return f"To give up an unfinished game, type: {', or: '.join(answers)}" if answers else ""


def _find(games: GameList, answer: str) -> int:
    """The index of the row with this number, name or title."""
    for index, row in enumerate(games.rows):
        if answer.lower() in (str(index + 1), row.name, row.title.lower()):
            return index
    names = ", ".join(row.title.lower() for row in games.rows)
    raise IllegalMove(f"There is no such game. Type 1 to {len(games.rows)}, or a name: {names}.")


# The picture of the list


def paint_games(rows: Sequence[GameRow], chosen: int, canvas: Canvas, felt: Box) -> None:
    if _has_panels(rows, felt):
        _paint_panels(rows, chosen, canvas, felt)
        return
    lines, below = _divide(rows, felt)
    _paint_lines(rows, chosen, canvas, lines, with_about=_shows_about(rows, felt))
    _paint_below_lines(rows[chosen], canvas, below)


def click_on(index: int) -> str:
    """The press that a click on this row stands for."""
    return f"game {index}"


def _games_across(rows: Sequence[GameRow], felt: Box) -> int:
    """How many games stand side by side."""
    return min(len(rows), _PANELS_ACROSS) if _has_panels(rows, felt) else 1


def _shows_about(rows: Sequence[GameRow], felt: Box) -> bool:
    """Whether there is room to say beside each game what it is."""
    headings, abouts, standings = _column_widths(rows)
    return headings + abouts + min(standings, _STANDING_ROOM) + 2 * _GAP <= _divide(rows, felt)[0].width


def _rows_of_panels(rows: Sequence[GameRow]) -> int:
    """The chosen game's record takes the room of two panels, at the end of the last row."""
    return ceil((len(rows) + 2) / _PANELS_ACROSS)


def _has_panels(rows: Sequence[GameRow], felt: Box) -> bool:
    least_height = _PANEL_HEIGHTS[0] * _rows_of_panels(rows)
    return felt.width >= _PANELS_ACROSS * (_PANEL_WIDTHS[0] + _GAP) and felt.height >= least_height


def _divide(rows: Sequence[GameRow], felt: Box) -> tuple[Box, Box]:
    """The box for the lines, which are spaced out if there is room to spare, and the box below them."""
    least_below = _EMBLEM_HEIGHT + 1
    height = 2 * len(rows) - 1
    if height + 2 + least_below > felt.height:
        height = min(len(rows), felt.height)
    spare = felt.height - height
    margin = 1 if spare > least_below + 1 else 0
    gap = min(max(spare - _LEAST_CALENDAR_HEIGHT, 0), 2 if spare > least_below + 4 else 1)
    below = min(spare - margin - gap, _MOST_CALENDAR_HEIGHT)
    room = felt.width if is_compact(felt) else min(felt.width - 2, _WIDEST_LINES)
    box = felt.middle(room, margin + height + gap + below)
    return box.rows(margin, height), box.rows(margin + height + gap, below)


def _heading(row: GameRow, index: int, lit: bool) -> str:
    return f"{'>' if lit else ' '} {index + 1} {row.title}"


def _column_widths(rows: Sequence[GameRow]) -> tuple[int, int, int]:
    """The widths of the headings, of what the games are, and of the standings."""
    return (
        max(width(_heading(row, index, lit=False)) for index, row in enumerate(rows)),
        max(width(row.about) for row in rows),
        max(width(row.standing) for row in rows),
    )


def _fitted(standing: str, room: int) -> str:
    return shorten(drop_to_fit(standing, room, ", "), room)


def _ink(row: GameRow, usual: Ink) -> Ink:
    return Ink.DIM if row.refusal else usual


def _paint_lines(rows: Sequence[GameRow], chosen: int, canvas: Canvas, box: Box, with_about: bool) -> None:
    """Draw a line for each game. If there are too many for the box, those nearest to the chosen one are shown."""
    headings, abouts, standings = _column_widths(rows)
    if with_about:
        gap = min(max((box.width - headings - abouts - standings) // 2, _GAP), _WIDEST_GAP)
        about_room, heading_room = abouts + gap, headings + gap
    else:
        about_room, heading_room = 0, headings + _GAP
    standing_room = box.width - heading_room - about_room
    step = 2 if box.height > len(rows) else 1
    first = min(max(chosen - box.height // 2, 0), max(len(rows) - box.height, 0))
    for index in range(first, min(first + box.height, len(rows))):
        row, lit, line = rows[index], index == chosen, box.rows(step * (index - first))
        parts = [
            (_heading(row, index, lit).ljust(heading_room), Ink.TITLE),
            (row.about.ljust(about_room) if with_about else "", Ink.PLAIN),
            (_fitted(row.standing, standing_room).ljust(standing_room), Ink.MONEY),
        ]
        canvas.put_lines(line.x, line.y, [[(text, Ink.LIT if lit else _ink(row, ink)) for text, ink in parts]])
        canvas.target(line, click_on(index))


def _paint_below_lines(row: GameRow, canvas: Canvas, box: Box) -> None:
    """Draw the game's picture and the player's record in it. If there is room for only one, it is the record."""
    record_width = _CALENDAR_WIDTH if row.calendar else _FIGURES_WIDTH + 6 if row.figures else 0
    beside = box._replace(width=box.width - record_width - _GAP) if record_width else box
    if beside.width >= _EMBLEM_WIDTH and box.height >= _EMBLEM_HEIGHT:
        _paint_emblem(row.emblem, canvas, beside)
        box = box.from_column(beside.right + _GAP)
    _paint_record(row, canvas, box)


def _paint_record(row: GameRow, canvas: Canvas, box: Box) -> None:
    """Draw the game's calendar or else its figures, if it has any, in the middle of the box."""
    if row.calendar and box.height >= _LEAST_CALENDAR_HEIGHT:
        _paint_calendar(row.calendar, canvas, box)
    elif row.figures and box.height > 1:
        lines = figure_lines("YOUR RECORD", row.figures, _FIGURES_WIDTH)[: box.height]
        place = box.middle(_FIGURES_WIDTH, len(lines))
        canvas.put_lines(place.x, place.y, lines)


def _paint_panels(rows: Sequence[GameRow], chosen: int, canvas: Canvas, felt: Box) -> None:
    down = _rows_of_panels(rows)
    panel_width = min(felt.width // _PANELS_ACROSS - _GAP, _PANEL_WIDTHS[1])
    panel_height = min(felt.height // down, _PANEL_HEIGHTS[1])
    box = felt.middle(_PANELS_ACROSS * (panel_width + _GAP) - _GAP, down * panel_height)
    for index, row in enumerate(rows):
        below, along = divmod(index, _PANELS_ACROSS)
        x, y = box.x + along * (panel_width + _GAP), box.y + below * panel_height
        _paint_panel(row, index, index == chosen, canvas, Box(x, y, panel_width, panel_height))
    place = box.rows(box.height - panel_height + 1, panel_height - 1).from_column(box.x + panel_width + _GAP)
    _paint_record(rows[chosen], canvas, place)


def _paint_panel(row: GameRow, index: int, lit: bool, canvas: Canvas, box: Box) -> None:
    """Draw one game, with its name set in the top border and its standing in the bottom one."""
    top, side, bottom = (stretch(pieces, box.width) for pieces in _PANEL_BORDERS[lit])
    name, ink = f" {_heading(row, index, lit).strip()} ", Ink.MONEY if lit else Ink.DIM
    name_ink = Ink.LIT if lit else _ink(row, Ink.TITLE)
    standing = f" {_fitted(row.standing, box.width - 6)} " if row.standing else ""
    for y, edge, label, label_ink in (
        (box.y, top, name, name_ink),
        (box.bottom - 1, bottom, standing, _ink(row, Ink.MONEY)),
    ):
        start = (box.width - width(label)) // 2
        canvas.put_lines(box.x, y, [[(edge[:start], ink), (label, label_ink), (edge[start + width(label) :], ink)]])
    canvas.put_art(box.x, box.y + 1, [side] * (box.height - 2), ink)
    spare = box.height - _PANEL_HEIGHTS[0]
    inside = Box(box.x + 2, box.y + 1 + (spare > 0), box.width - 4, _EMBLEM_HEIGHT)
    _paint_emblem(row.emblem, canvas, inside)
    words = inside.rows(_EMBLEM_HEIGHT + (spare > 1))
    canvas.centre(words, 0, row.about, _ink(row, Ink.BRIGHT if lit else Ink.PLAIN))
    canvas.target(box, click_on(index))


# Emblems


def _paint_emblem(emblem: Emblem, canvas: Canvas, box: Box) -> None:
    """Draw a game's small picture in the middle of a box that has room for it."""
    if emblem.cards:
        spans = [BIG.width + step * (len(emblem.cards) - 1) for step in _CARD_STEPS]
        span = next((span for span in spans if span <= box.width), box.width)
        draw_cards(canvas, box.middle(span, _EMBLEM_HEIGHT), emblem.cards)
        return
    place = box.middle(max(map(len, emblem.drawing)), len(emblem.drawing))
    ink = Ink[emblem.colour.upper()]
    lines = [
        [(part[0], _DRAWING_INKS.get(part.lastgroup, ink)) for part in _DRAWING_PARTS.finditer(row)]
        for row in emblem.drawing
    ]
    canvas.put_lines(place.x, place.y, lines)


# The calendar of each day's result, a week to a row


def _paint_calendar(calendar: Calendar, canvas: Canvas, box: Box) -> None:
    """Draw the weeks since the first daily, or as many as fit. If the box is narrow, their dates are left out."""
    this_monday = calendar.today - timedelta(calendar.today.weekday())
    weeks_played = 1 + ceil(max((this_monday - calendar.first).days, 0) / 7)
    weeks = min(box.height - _ROWS_BESIDE_WEEKS, MOST_WEEKS, weeks_played)
    box = box.middle(_CALENDAR_WIDTH, _ROWS_BESIDE_WEEKS + weeks)
    left = box.right - len(_WEEKDAYS) * _DAY_WIDTH
    end = canvas.put(box.x, box.y, calendar.heading, Ink.TITLE)
    streak = canvas.right(box.right - 1, box.y, calendar.streak, Ink.MONEY)
    canvas.put(end + 1, box.y, "─" * (streak - end - 2), Ink.DIM)
    canvas.put(left, box.y + 1, "".join(name.center(_DAY_WIDTH) for name in _WEEKDAYS), Ink.FRAME)
    monday = this_monday - timedelta(weeks=weeks - 1)
    for y in range(box.y + 2, box.y + 2 + weeks):
        if box.width >= _CALENDAR_WIDTH:
            canvas.put(box.x, y, f"{_MONTHS[monday.month - 1]} {monday.day:2}", Ink.DIM)
        for weekday in range(len(_WEEKDAYS)):
            _paint_day(calendar, monday + timedelta(weekday), canvas, left + weekday * _DAY_WIDTH, y)
        monday += timedelta(weeks=1)
    canvas.put(left + 2, box.y + 2 + weeks, f"{_MISSED} not played    [   ] today", Ink.DIM)


def _week_in_marks(calendar: Calendar) -> str:
    """The last seven days in up to 40 columns."""
    marks = [calendar.marks.get(day, _MISSED) for day in _past_week(calendar)]
    return " ".join(["Past week:", *marks, f"[{calendar.marks.get(calendar.today, ' ')}]"])


def _past_week(calendar: Calendar) -> list[date]:
    """The six days before today, but none before the first daily."""
    return [day for back in range(6, 0, -1) if (day := calendar.today - timedelta(back)) >= calendar.first]


def _paint_day(calendar: Calendar, day: date, canvas: Canvas, x: int, y: int) -> None:
    mark = calendar.marks.get(day, _MISSED if calendar.first <= day < calendar.today else "")
    ink = {WON: Ink.GOOD, _MISSED: Ink.DIM}.get(mark, Ink.PLAIN)
    canvas.put(x + (_DAY_WIDTH - width(mark)) // 2, y, mark, ink)
    if day == calendar.today:
        canvas.put(x, y, "[", Ink.MONEY)
        canvas.put(x + _DAY_WIDTH - 1, y, "]", Ink.MONEY)
