"""What surrounds a game: the frame with the bank, the keys that work at any time, and the endings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack.sitting.state import Player, Sitting
from blackjack.ui import instructions, record, words
from blackjack.ui.coaching import Coach
from blackjack.ui.draw import posters
from blackjack.ui.draw.canvas import Ink, Line, wrap
from blackjack.ui.draw.frame import Frame, Message, Painter
from blackjack.ui.errors import Quit
from blackjack.ui.instructions import Entry
from blackjack.ui.screens.console import PACE, Console
from blackjack.ui.screens.options import run_options

_ENDING_PAUSE = 2.0


class Lobby:
    def __init__(self, console: Console, sitting: Sitting) -> None:
        self.console = console
        self.sitting = sitting
        self.coach = Coach(sitting, console.worker)

    def pause(self, seconds: float) -> bool:
        return self.console.pause(seconds * PACE[self.sitting.settings.speed])

    def frame(self, player: Player) -> Frame:
        sitting = self.sitting
        leave = "Q quit  NOT SAVING" if sitting.unsaved else "Q quit  (practice)" if sitting.practice else ""
        return Frame(
            corner=words.summary(sitting.view.rules),
            owner=player.name if len(sitting.people) > 1 else "",
            bank_cents=player.bank_cents,
            goal_cents=sitting.goal * 100,
            footer=(
                f"T tip   C count   O options   L record   ? instructions   {leave or 'Q save and quit'}",
                f"T tip  C count  O options  ? help  {leave or 'Q quit'}",
                "? help  Q quit  NOT SAVING" if sitting.unsaved else "T tip  O options  ? help  Q quit",
            ),
        )

    def notice(self) -> Message | None:
        """Whatever the sitting has to say that has not been said."""
        notices, self.sitting.notices = self.sitting.notices, []
        return Message(" ".join(notices), ink=Ink.BAD) if notices else None

    def common_key(self, key: str, frame: Frame, entries: Sequence[Entry]) -> bool:
        """Handle a key that works at any time. False if it is not one."""
        if key == "?":
            self.console.pages(frame._replace(message=Message("How to play.")), partial(entry_lines, entries))
        elif key == "l":
            self.coach.mark(wait=True)
            heading = "This practice game so far." if self.sitting.practice else "The lifetime record."
            self.console.pages(frame._replace(message=Message(heading)), partial(record.lines, self.sitting.record))
        elif key == "o":
            run_options(self.console, self.sitting, frame)
        else:
            return False
        return True

    def endings(self, last_round: str) -> bool:
        """Show an ending if one is due, and say whether one was. Raises Quit if the players are done."""
        sitting = self.sitting
        if not sitting.winner and sitting.beggar is None:
            return False
        if last_round:
            self.pause(_ENDING_PAUSE)
        if sitting.winner:
            paint = partial(posters.ending, True, sitting.record, words.won(sitting, sitting.winner))
            if not self._ask(sitting.winner, f"{last_round} {words.AGAIN}", paint):
                raise Quit
            sitting.restart()
        while (beggar := sitting.beggar) is not None:
            paint = partial(posters.ending, False, sitting.record, words.broke(beggar))
            sitting.answer_loan(beggar, self._ask(beggar, f"{last_round} {words.loan_question(sitting)}", paint))
            if sitting.deserted:
                raise Quit
        return True

    def _ask(self, player: Player, question: str, paint: Painter) -> bool:
        footer = ("L record   ? instructions   Q quit",)
        frame = self.frame(player)._replace(message=Message(question.strip()), keys=("[Y]es   [N]o",), footer=footer)
        while True:
            self.console.show(frame, paint)
            key = self.console.key()
            if key in ("y", "n"):
                return key == "y"
            if key in ("?", "l"):
                self.common_key(key, frame, instructions.blackjack(self.sitting, plain=False))


def entry_lines(entries: Sequence[Entry], width: int) -> list[Line]:
    """Headings down the left, with their text wrapped beside them."""
    indent = max(len(heading) for heading, _ in entries) + 1
    return [
        [((heading if number == 0 else "").ljust(indent), Ink.TITLE), (line, Ink.PLAIN)]
        for heading, text in entries
        for number, line in enumerate(wrap(text, width - indent))
    ]
