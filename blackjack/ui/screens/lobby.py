"""What surrounds any mode in curses: the loop, the frame with the bank, and the keys that work anywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Protocol

from blackjack import keys
from blackjack.core.game import Steps
from blackjack.core.mode import Answer, Bet, Ending, Mode, Move, Question, people_of
from blackjack.draw.canvas import Ink, short_name, width
from blackjack.draw.frame import Frame, Message
from blackjack.errors import IllegalMove
from blackjack.keys import Entry, Key
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.jobs import Job
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Console, Hold, Picture, ScreenVisit
from blackjack.ui.switcher import ListedMode, ModeSwitcher
from blackjack.words import phrases
from blackjack.words.phrases import YOU

_MESSAGE_ROOM = 76


class Screen(Protocol):
    """One mode, or one card game within a mode, in curses."""

    def greet(self) -> None:
        """Forget what is on show, and start again from the mode as it stands."""

    def show(self, step_lists: Iterator[Steps]) -> None:
        """Animate all that happens up to the next question. Nothing has happened until the iterator is read."""

    def picture(self) -> Picture:
        """The mode's question. The frame has the keys that answer it, by calling ``Lobby.answer``."""

    def instructions(self) -> Sequence[Entry]: ...

    def footer(self) -> Sequence[Key]:
        """Keys to add to the bottom row."""
        return ()

    def menu(self) -> Sequence[Key]:
        """Keys to add to the menu over the instructions."""
        return ()

    # The rest is needed only where a bot is watched in a person's seat.

    def move_on(self) -> Callable[[], None] | None:
        """If a finished hand stays on show until Space is pressed, what Space does."""
        return None

    def point_at(self, answer: Answer) -> None:
        """Mark the option that is about to be chosen."""
        return

    def page_keys(self) -> Sequence[Key]:
        """If the ending has several pages, the keys that turn them."""
        return ()


class ModeWithScreen(ListedMode, Protocol):
    def screen(self, lobby: Lobby, mode: Mode) -> Screen: ...


class Lobby:
    def __init__(self, console: Console, switcher: ModeSwitcher[ModeWithScreen], watching: bool = False) -> None:
        self.watching = watching  # bots play the people's seats, so a screen must not tell anyone to press a key
        self.console, self.switcher, self.profile = console, switcher, switcher.profile
        self.coach = Coach(self.profile, console.worker)
        self.person = people_of(switcher.mode)[0]  # whose bank is shown, and whose stake the keys change
        self.message = Message()
        self.remark = ""  # the coach's line, above the message
        self.tip_wanted = False
        self.last_round: Mapping[str, tuple[str, str]] = {}  # by name: the verdict, and the cards that decided it
        self._long_notice = ""
        # The footer follows these two. They stand still during an animation, so that it gives no result away.
        self._question: Question | None = None
        self._may_leave = False
        self._screen = switcher.entry.screen(self, switcher.mode)

    @property
    def screen(self) -> Screen:
        return self._screen

    def run(self) -> None:
        """Play until Quit is raised."""
        try:
            self.greet()
            while True:
                self._take_one_key()
        finally:
            self.coach.mark(wait=True)

    def greet(self) -> None:
        """Show the mode afresh, and let it run on to its next question."""
        self.turn_to_question()
        self.forget_advice()
        self.last_round = {}
        self._screen.greet()
        self._screen.show(self.switcher.mode.advance(self.console.think))

    def answer(self, answer: Answer) -> None:
        """Give the mode a person's answer, and show all that follows. Raises IllegalMove."""
        mode = self.switcher.mode

        def step_lists() -> Iterator[Steps]:
            yield mode.answer(answer)
            yield from mode.advance(self.console.think)

        # Without animation no move is seen before the last, so one write to the disk serves for them all.
        with nullcontext() if self.console.animates else self.profile.saving_once():
            self._screen.show(step_lists())

    def show_new_mode(self) -> None:
        self._screen = self.switcher.entry.screen(self, self.switcher.mode)
        self.greet()

    def say(self, text: str, ink: Ink = Ink.BRIGHT, chatter: str = "") -> None:
        self.message, self.tip_wanted = Message(text, ink, chatter=chatter), False

    def refuse(self, reason: str) -> None:
        self.console.hint(reason)

    def forget_advice(self) -> None:
        self.remark, self.tip_wanted = "", False

    def advise(self, work: Callable[[], str]) -> None:
        """Work out the coach's advice on a stake, and put it above the message."""
        self.remark = "The coach is thinking..."
        self.console.show(*self._screen.picture())
        advice = self.console.worker.start(Job(work))
        self.remark = advice.result() if self.console.wait_unless_escape(advice) else ""

    def toggle_tip(self) -> None:
        if isinstance(self.switcher.mode.question(), Move):
            self.tip_wanted = not self.tip_wanted
        else:
            self.refuse(phrases.NO_TIP)

    def tip(self, job: Job[Tip]) -> tuple[Tip | None, Message]:
        """The tip, if it is wanted and ready, and what the message line should say."""
        if not self.tip_wanted:
            return None, self.message
        if not job.done:
            return None, Message("The coach is thinking...")
        return job.result(), Message(job.result().sentence, ink=Ink.GOOD)

    def frame(self, title: str, *own_keys: Key) -> Frame:
        """The frame with the person's bank, the message and the footer, for a screen to add its keys to."""
        mode, person = self.switcher.mode, self.person
        names = [other.name.upper() for other in people_of(mode)]
        named = len(names) > 1 or person.name != YOU
        return Frame(
            title=title,
            owner=short_name(person.name.upper(), names, 10) if named else "",
            bank_cents=person.bank_cents,
            goal_cents=mode.goal * 100,
            side_note=self.remark,
            message=self.message,
            footer=self._footer(own_keys),
            note=self._note(),
        )

    def page_frame(self, heading: str) -> Frame:
        return self._screen.picture()[0]._replace(message=Message(heading))

    def _footer(self, own_keys: Sequence[Key]) -> list[Key]:
        """Every key here works, and the instructions list them all. Only those that matter just now are shown."""
        switcher, ended = self.switcher, isinstance(self._question, Ending)
        advice = (keys.TIP.words, keys.COUNT.words)
        return [
            *(key.shown_if(not (ended and key.words in advice)) for key in own_keys),
            switcher.games_key(self._show_games).shown_if(self._may_leave),
            *switcher.keys(self.show_new_mode),
            *self._screen.footer(),
            # Only the first mode lets its rules and seats be changed, and they change between rounds.
            keys.OPTIONS.doing(self._show_options).shown_if(switcher.at_home and isinstance(self._question, Bet)),
            keys.RECORD.doing(self._show_record).shown_if(ended),
            keys.HELP.doing(self._show_instructions),
            self._quit_key(),
        ]

    def _note(self) -> str:
        return "NOT SAVING" if self.profile.save_error else "(practice)" if self.profile.practice else ""

    def _quit_key(self) -> Key:
        return keys.QUIT if self._note() else keys.QUIT.labelled("[Q] save and quit", "[Q] save and quit", "[Q] quit")

    def _take_one_key(self) -> None:
        self.turn_to_question()
        with self.profile.saving_once():  # the frame need not wait for the coach's marks to reach the disk
            self.remark = self.coach.mark(wait=False) or self.remark
            self._give_notices()
            frame, paint = self._screen.picture()
            self.console.show(frame._replace(banner=self._long_notice), paint)
        self.coach.think()
        if self.tip_wanted:
            frame = frame._replace(keys=[*frame.keys, keys.BACK.doing(self.toggle_tip)])
        presses_before = self.console.presses
        try:
            self.console.obey(frame)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
        if self.console.presses != presses_before:
            self._long_notice = ""

    def turn_to_question(self) -> None:
        """Show the person who is being asked. If several may bet, keep to the one on show."""
        self._question = question = self.switcher.mode.question()
        self._may_leave = self.switcher.may_leave()
        if question is None or isinstance(question, Bet):
            people = question.people if question else people_of(self.switcher.mode)
            self.person = next((person for person in people if person.name == self.person.name), people[0])
        else:
            self.person = question.player

    def _give_notices(self) -> None:
        """A notice that is too long for one line takes the place of the felt, but never of a hand in play."""
        text = " ".join(self.profile.notices)
        self.profile.notices.clear()
        if width(text) <= _MESSAGE_ROOM:
            if text:
                self.refuse(text)
        elif isinstance(self.switcher.mode.question(), Move):
            pages.show(self.console, self.page_frame("Your hand is waiting."), pages.entries([("", text)]))
        else:
            self._long_notice = text

    def _show_games(self) -> None:
        from blackjack.ui.game_list import GameList  # not needed for the first frame
        from blackjack.ui.screens.game_list import GameListScreen

        footer = [
            keys.OPTIONS.doing(self._show_options),
            keys.RECORD.doing(self._show_record),
            keys.HELP.doing(partial(self._show_instructions, keys.GIVE_UP)),
            self._quit_key(),
        ]
        games = GameList(self.switcher, self.show_new_mode)
        screen = GameListScreen(self.console, self.coach, games, footer)
        while not games.done:
            screen.take_one_key(self._note())

    def _show_options(self) -> None:
        from blackjack.ui.screens.options import OptionsScreen  # not needed for the first frame

        mode, before = self.switcher.mode, self.profile.settings.rules_and_seats
        in_round = isinstance(mode.question(), Move)
        menu = self.switcher.entry.options(mode)
        frame = self.page_frame("")._replace(side_note=menu.why_fixed or (phrases.AFTER_THIS_ROUND if in_round else ""))
        OptionsScreen(self.console, self.profile, menu, frame).run()
        if self.profile.settings.rules_and_seats == before:
            return
        if in_round:
            self.refuse(phrases.AFTER_THIS_ROUND)
        else:
            self.greet()

    def _show_record(self) -> None:
        self.coach.mark(wait=True)
        while isinstance(visit := self._page_through_record(), ScreenVisit):
            visit.on_screen(self.console)

    def _page_through_record(self) -> object:
        """Return the drill that the player chose from it, or None if they went back."""
        heading = "This practice game so far." if self.profile.practice else "The lifetime record."
        page = self.switcher.record()
        to_share = [[(line, Ink.BRIGHT)] for line in page.lines_to_share(not self.console.terminal.art.emoji)]
        to_share = [[], *to_share] if to_share else []
        drills = {lesson.key: lesson.visit for lesson in page.lessons if lesson.key}
        key = pages.show(
            self.console,
            self.page_frame(" ".join([heading, *(key.help[1] for key in drills if key.help)])),
            lambda room, height: [*record.lines(self.profile.record, page, room, min(height, 30)), *to_share],
            footer=list(drills),
        )
        return drills[key] if key else None

    def _show_instructions(self, *more_keys: Key) -> None:
        """The instructions, under a menu of all that has no key at the table."""
        frame = self.page_frame("How to play. There is more in the menu at the top.")
        menu = [
            *self._screen.menu(),
            keys.RECORD.labelled("[L] record").doing(self._show_record),
            keys.CREDITS.doing(self._show_credits),
        ]
        entries = [*self._screen.instructions(), *keys.help_of([*more_keys, *frame.footer])]
        pages.show(self.console, frame, pages.entries(entries), menu)

    def _show_credits(self) -> None:
        pages.show(self.console, self.page_frame("Credits."), pages.entries(phrases.CREDITS))


def animate_payout(hold: Hold, picture: Callable[[float, int], Picture], chips_move: bool, celebrate: bool) -> None:
    """``picture`` takes how far the chips have moved, from 0 to 1, and the beat of any celebration."""
    if chips_move:
        for step in range(4):
            hold(partial(picture, step / 4, 1 if celebrate else 0), 0.06)
    if celebrate:
        for beat in range(2, 8):
            hold(partial(picture, 1.0, beat), 0.1)
