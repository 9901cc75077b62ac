"""What surrounds a game: the loop, the frame with the bank, the keys that work anywhere, and the endings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from blackjack.core.names import YOU
from blackjack.errors import Quit
from blackjack.games import door
from blackjack.money import brief, signed
from blackjack.sitting.player import Player
from blackjack.sitting.state import Ending, Sitting
from blackjack.ui import keys, phrases, record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.draw import posters
from blackjack.ui.draw.canvas import Ink, width
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.draw.room import Board
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Entry, Key
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Console, Hold, Picture

_ENDING_PAUSE = 2.0
_MESSAGE_ROOM = 76

LastRound = Mapping[str, tuple[str, str]]  # by name: the verdict, and the cards that decided it


class Screen(Protocol):
    """One game in curses."""

    def greet(self) -> None:
        """Start afresh from the sitting as it stands."""

    def picture(self) -> Picture:
        """The game as it waits, and in the frame the keys that it waits for."""

    def instructions(self) -> Sequence[Entry]: ...

    def menu(self) -> Sequence[Key]:
        """The game's own additions to the menu over the instructions."""


class Lobby:
    def __init__(self, console: Console, sitting: Sitting) -> None:
        self.console = console
        self.sitting = sitting
        self.coach = Coach(sitting, console.worker)
        self.person = sitting.in_turn or sitting.people[0]  # whose bank is shown, and whose stake the keys change
        self.message = Message()
        self.tip_wanted = False
        self._last_round: LastRound = {}  # if it has only just ended
        self._remark = self._banner = ""
        self._screen: Screen = sitting.pit.game.screen(self)

    def run(self) -> None:
        """Play until Quit is raised."""
        sitting = self.sitting
        try:
            self._greet()
            while True:
                self._endings()
                self._pick_person()
                self._remark = self.coach.mark(wait=False) or self._remark
                self._give_notices()
                frame, paint = self._screen.picture()
                self.console.show(frame._replace(banner=self._banner), paint)
                self.coach.think()
                waited = sitting.open and sitting.waiting
                pressed = self.console.presses
                self.console.obey(frame._replace(keys=[*frame.keys, *self._close_tip()]))
                if self.console.presses != pressed:
                    self._banner = ""
                if waited and not sitting.open:
                    self._remark = "New rules and seats are now in force."
        finally:
            self.coach.mark(wait=True)

    def say(self, text: str, ink: Ink = Ink.BRIGHT, chatter: str = "") -> None:
        self.message, self.tip_wanted = Message(text, ink, chatter=chatter), False

    def refuse(self, reason: str) -> None:
        self.console.hint(reason)

    def turn_to(self, person: Player) -> None:
        self.person = person

    def moved(self) -> None:
        """What the coach said is out of date."""
        self._remark, self.tip_wanted = "", False

    def advise(self, work: Callable[[], str]) -> None:
        """Put the coach's word on a stake above the message, once it is worked out."""
        self._remark = "The coach is thinking..."
        self.console.show(*self._screen.picture())
        self._remark = self.console.wait(self.console.worker.start(Job(work)))

    def round_over(self, verdicts: LastRound) -> None:
        self._last_round = verdicts

    def toggle_tip(self) -> None:
        if self.sitting.open:
            self.tip_wanted = not self.tip_wanted
        else:
            self.refuse(phrases.NO_TIP)

    def tip(self, job: Job[Tip]) -> tuple[Tip | None, Message]:
        """The tip, if it is wanted and ready, and what the message line should say."""
        if self.tip_wanted and job.done:
            return job.result(), Message(job.result().sentence, ink=Ink.GOOD)
        return None, Message("The coach is thinking...") if self.tip_wanted else self.message

    def board(self) -> Board:
        """For a wide table: everyone's bank, or how the one person's sitting is going."""
        sitting, person, trace = self.sitting, self.person, self.sitting.record.trace
        points = trace.points_cents if sitting.rounds and trace.name == person.name else []
        points = [*points] if len(points) > 1 else [person.bank_cents] * 2
        if len(sitting.players) > 1:
            rows = [(player.name, brief(player.bank_cents, 10)) for player in sitting.players]
            return Board("BANKS", rows, sitting.players.index(person) if person in sitting.players else -1, points)
        gain = person.bank_cents - 100 * sitting.terms.grubstake * (1 + person.loans)
        figures = {
            "Hands": f"{sitting.rounds:,}",
            "Up or down": brief(gain, 10, signed),
            "Best bank": brief(max(person.peak_cents, person.bank_cents), 10),
            "Loans": f"{person.loans:,}",
        }
        if sitting.terms.goal:
            figures["Still to win"] = brief(max(100 * sitting.terms.goal - person.bank_cents, 0), 10)
        return Board("THIS SITTING", list(figures.items()), -1, points)

    def celebrate(self, hold: Hold, picture: Callable[[float, int], Picture], chips: bool, fuss: bool) -> None:
        """Move the chips, and make any fuss. ``picture`` takes how far the chips have gone, and the fuss's beat."""
        for step in range(4) if chips else ():
            hold(partial(picture, step / 4, 1 if fuss else 0), 0.06)
        for beat in range(2, 8) if fuss else ():
            hold(partial(picture, 1.0, beat), 0.1)

    def frame(self, *own_keys: Key) -> Frame:
        sitting, player = self.sitting, self.person
        note = "(practice)" if sitting.practice else ""
        note = "NOT SAVING" if sitting.unsaved else note
        walk = keys.walk_to(sitting.next_game).doing(partial(self.go, partial(sitting.walk, sitting.next_game)))
        return Frame(
            title=sitting.pit.game.name.upper(),
            owner=player.name if len(sitting.people) > 1 or player.name != YOU else "",
            bank_cents=player.bank_cents,
            goal_cents=sitting.goal * 100,
            aside=self._remark,
            message=self.message,
            footer=[
                door().key(sitting).doing(partial(self.go, partial(door().use, sitting))),
                *own_keys,
                keys.OPTIONS.doing(self._options),
                keys.RECORD.doing(self._record),
                *([walk] if sitting.banked else []),
                keys.HELP.doing(self._more),
                keys.QUIT if note else keys.QUIT.labelled("[Q] save and quit", "[Q] save and quit", "[Q] quit"),
            ],
            note=note,
        )

    def page_frame(self, heading: str) -> Frame:
        return self._screen.picture()[0]._replace(message=Message(heading))

    def _options(self) -> None:
        from blackjack.ui.screens.options import OptionsScreen  # not needed for the first frame

        lineup = self.sitting.settings.lineup
        OptionsScreen(self.console, self.sitting, self.page_frame("")).run()
        if lineup != self.sitting.settings.lineup and not self.sitting.banked:
            self.refuse(phrases.NOT_HERE)
        elif lineup != self.sitting.settings.lineup:
            self.refuse(phrases.LATER) if self.sitting.open else self._greet()

    def _record(self) -> None:
        self.coach.mark(wait=True)
        heading = "This practice game so far." if self.sitting.practice else "The lifetime record."
        lines = partial(record.lines, self.sitting.record, goal=self.sitting.terms.goal)
        daily = [[(line, Ink.BRIGHT)] for line in door().last_daily(self.sitting.kept)]
        pages.show(self.console, self.page_frame(heading), lambda room, height: [*lines(room, min(height, 30)), *daily])

    def _more(self) -> None:
        """The instructions, under a menu of all that has no key at the table."""
        frame = self.page_frame("How to play. There is more in the menu at the top.")
        menu = [
            *self._screen.menu(),
            *([keys.NEW.doing(self._new_sitting)] if self.sitting.banked else []),
            keys.RECORD.labelled("[L] record").doing(self._record),
            keys.CREDITS.doing(
                lambda: pages.show(self.console, self.page_frame("Credits."), pages.entries(phrases.CREDITS))
            ),
        ]
        pages.show(
            self.console, frame, pages.entries([*self._screen.instructions(), *keys.help_of(frame.footer)]), menu
        )

    def _new_sitting(self) -> None:
        if not self.sitting.ending and self.console.confirm(*self._screen.picture(), phrases.start_again(self.sitting)):
            self.sitting.restart()
            self._greet()

    def go(self, walk: Callable[[], None]) -> None:
        """Take a way to another game, which may refuse with a ValueError."""
        try:
            walk()
        except ValueError as error:
            self.refuse(str(error))
        else:
            self._screen = self.sitting.pit.game.screen(self)
            self.person = self._same_person()
            self._greet()

    def _same_person(self) -> Player:
        """At another game's seats."""
        sitting = self.sitting
        same = [person for person in sitting.people if person.name == self.person.name]
        return sitting.in_turn or (same or sitting.people)[0]

    def _close_tip(self) -> list[Key]:
        return [keys.BACK.doing(self.toggle_tip)] if self.tip_wanted else []

    def _pick_person(self) -> None:
        """Between rounds, turn to someone else if this person has left or cannot bet."""
        if not self.sitting.open and self.person not in self.sitting.bettors:
            self.person = (self.sitting.bettors or self.sitting.people)[0]

    def _greet(self) -> None:
        self._pick_person()
        self.moved()
        self._screen.greet()

    def _give_notices(self) -> None:
        """Say what the sitting has to say. What is too long for the message line never hides a hand in play."""
        text = " ".join(self.sitting.notices)
        self.sitting.notices.clear()
        if width(text) > _MESSAGE_ROOM and not self.sitting.open:
            self._banner = text
        elif width(text) > _MESSAGE_ROOM:
            pages.show(self.console, self.page_frame("Your hand is waiting."), pages.entries([("", text)]))
        elif text:
            self.refuse(text)

    def _endings(self) -> None:
        """Show any endings that are due. Raises Quit if the players are done."""
        last, self._last_round = self._last_round, {}
        if not self.sitting.ending:
            return
        if last:
            with self.console.animation() as hold:
                hold(self._last_picture, _ENDING_PAUSE)
        while ending := self.sitting.ending:
            if not self.sitting.answer(ending, self._ask(ending, *last.get(ending.player.name, ("", "")))):
                raise Quit
        self._greet()

    def _last_picture(self) -> Picture:
        frame, paint = self._screen.picture()
        return frame._replace(keys=[], bet="", ready=False), paint

    def _ask(self, ending: Ending, verdict: str, cards: str) -> bool:
        """Show one player's ending, and put its question."""
        sitting, (self.person, won) = self.sitting, ending
        lines, question = phrases.ending(sitting, ending)
        others = not won and any(other is not self.person and not other.watching for other in sitting.people)
        no = keys.NO.labelled(f"[N]o, {'sit out' if others else 'quit'}")
        frame = self.frame()._replace(
            aside=cards,
            message=Message(f"{verdict} {question}".strip()),
            keys=[keys.YES, no],
            footer=[keys.RECORD.doing(self._record), keys.HELP.doing(self._more), keys.QUIT],
        )
        while True:
            self.console.show(frame, partial(posters.ending, won, self.person.name, sitting.record, lines))
            if (key := self.console.obey(frame)) in (keys.YES, no):
                return key is keys.YES
