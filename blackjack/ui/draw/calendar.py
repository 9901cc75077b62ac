"""A calendar of each day's result, a week to a row."""

from datetime import date, timedelta

from blackjack.ui.draw.canvas import Box, Canvas, Ink, width
from blackjack.ui.game_row import MOST_WEEKS, WON, Calendar

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MISSED = "·"
_DAY_WIDTH, _DATE_WIDTH = 5, 7
_OTHER_ROWS = 3  # the heading, the days of the week, and the key

WIDTH = _DATE_WIDTH + len(WEEKDAYS) * _DAY_WIDTH
LEAST_HEIGHT, MOST_HEIGHT = _OTHER_ROWS + 2, _OTHER_ROWS + MOST_WEEKS


def paint(calendar: Calendar, canvas: Canvas, box: Box) -> None:
    """As many weeks as fit, ending with this one. If the box is narrow, their dates are left out."""
    weeks = min(box.height - _OTHER_ROWS, MOST_WEEKS)
    left = box.right - len(WEEKDAYS) * _DAY_WIDTH
    end = canvas.put(box.x, box.y, calendar.heading, Ink.TITLE)
    streak = canvas.right(box.right - 1, box.y, calendar.streak, Ink.MONEY)
    canvas.put(end + 1, box.y, "─" * (streak - end - 2), Ink.DIM)
    canvas.put(left, box.y + 1, "".join(name.center(_DAY_WIDTH) for name in WEEKDAYS), Ink.FRAME)
    monday = calendar.today - timedelta(calendar.today.weekday(), weeks=weeks - 1)
    for y in range(box.y + 2, box.y + 2 + weeks):
        if box.width >= WIDTH:
            canvas.put(box.x, y, f"{_MONTHS[monday.month - 1]} {monday.day:2}", Ink.DIM)
        for weekday in range(len(WEEKDAYS)):
            _paint_day(calendar, monday + timedelta(weekday), canvas, left + weekday * _DAY_WIDTH, y)
        monday += timedelta(weeks=1)
    canvas.put(left + 2, box.y + 2 + weeks, f"{_MISSED} not played    [   ] today", Ink.DIM)


def past_week(calendar: Calendar) -> str:
    """The last seven days in up to 40 columns."""
    marks = [calendar.marks.get(calendar.today - timedelta(back), _MISSED) for back in range(6, 0, -1)]
    return f"Past week: {' '.join(marks)} [{calendar.marks.get(calendar.today, ' ')}]"


def _paint_day(calendar: Calendar, day: date, canvas: Canvas, x: int, y: int) -> None:
    mark = calendar.marks.get(day, _MISSED if day < calendar.today else "")
    ink = {WON: Ink.GOOD, _MISSED: Ink.DIM}.get(mark, Ink.PLAIN)
    canvas.put(x + (_DAY_WIDTH - width(mark)) // 2, y, mark, ink)
    if day == calendar.today:
        canvas.put(x, y, "[", Ink.MONEY)
        canvas.put(x + _DAY_WIDTH - 1, y, "]", Ink.MONEY)
