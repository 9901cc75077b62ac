"""``blackjack daily``"""

from __future__ import annotations

from contextlib import closing
from datetime import date

from blackjack.cli.match import terms
from blackjack.cli.play import add_play, sit_down
from blackjack.core.flags import Parser, UsageError, checked
from blackjack.modes.match import daily, door
from blackjack.sitting import save
from blackjack.sitting.save import Saved
from blackjack.sitting.state import Sitting


def _is_date(text: str) -> bool:
    return date.fromisoformat(text).isoformat() == text


def run(argv: list[str]) -> int:
    parser = Parser("blackjack daily", daily.GAME.about)
    day_type = checked(str, _is_date, "a date of the calendar, as YYYY-MM-DD")
    parser.add_argument("--date", type=day_type, metavar="YYYY-MM-DD", help="a past day's match, as practice")
    add_play(parser)
    args = parser.parse_args(argv)
    today, this_run = door.today(), terms(args)
    with closing(save.store()) as file:
        saved = file.open(save.load) or Saved()
        left = saved.games["daily"].state.get("date") if "daily" in door.unfinished(saved.games) else None
        day = args.date or left or today
        if day != left and day > today:
            raise UsageError(f"--date: {day} has not come yet")
        counts = day == left or (day == today and today not in saved.record.games.get("daily", {}))
        if counts and file.taken:
            raise UsageError(f"the daily counts, so it needs the save, and {file.trouble}")
        if counts and left and day != left:
            raise UsageError(f"--date: the daily of {left} is unfinished; blackjack daily goes on with it")
        if counts:
            begun = None if left and not file.trouble else daily.begin(day, counts=True)
            sit_down(args, Sitting(saved, "daily", this_run, file, begun))
            return 0
    sitting = Sitting(Saved(saved.settings), "daily", this_run, begun=daily.begin(day, counts=False))
    if day == today:
        sitting.notify("You have played today's, so this go is practice.")
    sit_down(args, sitting)
    if day == today:
        print("", *door.last_daily(saved.games), sep="\n")
    return 0
