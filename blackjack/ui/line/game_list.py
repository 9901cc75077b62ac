"""The list of games in line mode."""

from datetime import timedelta

from blackjack.errors import IllegalMove
from blackjack.ui.front_end import paragraph
from blackjack.ui.game_list_picture import WEEKDAYS
from blackjack.ui.game_row import Calendar
from blackjack.ui.line.prompt import ask, confirm, say
from blackjack.ui.switcher import GIVEN_UP, GameList

_GIVE_UP = "give up"


def choose_game(games: GameList, request: str) -> None:
    """Go to the game that the request names, or else list them and ask. Raises IllegalMove if it is refused."""
    if request:
        _go_to(games, _find(games, request))
        return
    _say_list(games)
    while not games.done and (answer := ask("Which game? Type its number or name, or just Enter to go back:").lower()):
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


def _go_to(games: GameList, place: int) -> None:
    if visit := games.rows[place].visit:
        visit.in_lines()
        games.refresh()
    else:
        games.play(place)


def _give_up(games: GameList, name: str) -> bool:
    if not name:
        raise IllegalMove(_how_to_give_up(games) or "There is no game to give up.")
    given_up = games.give_up(_find(games, name), confirm)
    say(GIVEN_UP if given_up else "It waits for you.")
    return given_up


def _say_list(games: GameList) -> None:
    say(*(_line(games, place) for place in range(len(games.rows))))
    if (calendar := games.calendar) and calendar.marks:
        say(*paragraph(_past_week(calendar)))
    say(*filter(None, [_how_to_give_up(games)]))


def _line(games: GameList, place: int) -> str:
    row = games.rows[place]
    notes = "; ".join(filter(None, [row.standing, "you are here" if games.is_in_play(place) else ""]))
    return f"{place + 1}. {row.title}: {row.about}" + (f" ({notes})" if notes else "")


def _past_week(calendar: Calendar) -> str:
    days = [calendar.today - timedelta(back) for back in range(6, 0, -1)]
    marks = [f"{WEEKDAYS[day.weekday()]} {calendar.marks.get(day, 'missed').lower()}" for day in days]
    today = calendar.marks.get(calendar.today, "to play").lower()
    return f"{calendar.heading.capitalize()}: {', '.join(marks)}, today {today}. {calendar.streak.capitalize()}."


def _how_to_give_up(games: GameList) -> str:
    answers = [f"{_GIVE_UP} {row.name}" for row in games.rows if row.give_up]
    return f"To give up an unfinished game, type: {', or: '.join(answers)}" if answers else ""


def _find(games: GameList, answer: str) -> int:
    """The place of the row with this number, name or title."""
    for place, row in enumerate(games.rows):
        if answer.lower() in (str(place + 1), row.name, row.title.lower()):
            return place
    names = ", ".join(row.name for row in games.rows)
    raise IllegalMove(f"There is no such game. Type 1 to {len(games.rows)}, or a name: {names}.")
