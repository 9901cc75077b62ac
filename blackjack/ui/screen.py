"""The curses front end: the frame with the bank, the keys that work anywhere, and what each game's screen supplies."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any, Generic, TypeVar

from blackjack import keys, words
from blackjack.draw.canvas import Ink, Line, short_name, width, wrap
from blackjack.draw.frame import Frame, Message
from blackjack.game import BET, MOVE, bet_move
from blackjack.keys import Key
from blackjack.mode import END, AnyMode, Events, Player, Question
from blackjack.ui import record
from blackjack.ui.coaching import Job, Tip
from blackjack.ui.console import Console, Hold, Picture
from blackjack.ui.front_end import FrontEnd, Switcher
from blackjack.ui.narrator import Narrator, Prompt
from blackjack.ui.record import Visit
from blackjack.words import YOU

ModeT = TypeVar("ModeT", bound=AnyMode)
T = TypeVar("T")
_MESSAGE_ROOM = 76
_LONGEST_AMOUNT = 14  # characters that may be typed


class Screen(ABC, Generic[ModeT]):
    """One game in curses: its pictures and its animations. The keys that it shows carry the moves."""

    pauses_on_results = False  # whether it stays on each paid hand for a moment

    def __init__(self, front: ScreenFrontEnd, mode: ModeT, narrator: Narrator[Any]) -> None:
        self.front, self.mode, self.narrator = front, mode, narrator
        self.betting = Betting(front, mode)

    @property
    def prompt(self) -> Prompt:
        return self.narrator.prompt(self.front.question)

    @abstractmethod
    def greet(self) -> None:
        """Forget what is on show, and start again from the game as it stands."""

    @abstractmethod
    def show(self, move: str, events: Events) -> None:
        """Animate a move that has been made."""

    @abstractmethod
    def picture(self) -> Picture:
        """The game as it waits for an answer."""

    def is_meant(self, move: str) -> bool:
        """A person has pressed this move's key. If that may have been a slip, ask them."""
        return True

    def before(self, move: str) -> None:
        """A move is about to be made from a person's seat. Note whatever must go on being shown as it stands now."""
        return

    def on_question(self, question: Question) -> None:
        """The moves have been shown, and this question comes next."""
        return

    def footer(self) -> Sequence[Key]:
        """The keys to add to the bottom row."""
        return ()

    def menu(self) -> Sequence[Key]:
        """The keys to add to the menu over the instructions."""
        return ()

    # The rest is needed only where a bot is watched.

    def move_on(self) -> Callable[[], None] | None:
        """If a finished hand stays on show until Space is pressed, what Space does."""
        return None

    def point_at(self, move: str) -> None:
        """Mark the option that is about to be chosen."""
        return

    def page_keys(self) -> Sequence[Key]:
        """If the ending has several pages, the keys that turn them."""
        return ()


class ScreenFrontEnd(FrontEnd):
    """The front end that draws each game's ``screen``, and takes single keys."""

    screen: Screen[Any]

    def __init__(self, console: Console, switcher: Switcher) -> None:
        super().__init__(switcher, console.worker)
        self.console = console
        self.person = self.mode.people[0]  # whose bank is shown, and whose stake the keys change
        self.message = Message()
        self.remark = ""  # the coach's line, above the message
        self.tip_wanted = False
        self.last_round: Mapping[str, tuple[str, str]] = {}  # by name: the verdict, and the cards that decided it
        self._long_notice = ""
        # The footer follows these two. They stand still during an animation, so that it gives no result away.
        self._asking = ""  # the kind of question
        self._may_leave = False

    def run(self) -> None:
        try:
            super().run()
        finally:
            self.coach.mark(wait=True)

    def start_over(self) -> None:
        self.screen = self.switcher.entry.screen(self, self.mode)
        self.narrator = self.screen.narrator
        self.greet()

    def greet(self) -> None:
        """Show the game afresh, and let it run on to its next question."""
        self.turn_to_question()
        self.forget_advice()
        self.last_round = {}
        self.screen.greet()
        with self.console.animation():
            self.let_bots_play()
        self.screen.on_question(self.question)

    def put_question(self) -> None:
        self.turn_to_question()
        with self.profile.saving_once():  # the frame need not wait for the coach's marks to reach the disk
            self.remark = self.coach.mark(wait=False) or self.remark
            self._give_notices()
            self.remark = self.narrator.news() or self.remark
            frame, paint = self.screen.picture()
            self.console.show(frame._replace(banner=self._long_notice), paint)
        self.coach.think()
        if self.tip_wanted:
            frame = frame._replace(keys=[*frame.keys, keys.BACK.doing(self.toggle_tip)])
        presses_before = self.console.presses
        try:
            if (key := self.console.obey(frame)) and key.move:
                self.answer(key.move)
        finally:
            if self.console.presses != presses_before:
                self._long_notice = ""

    def answer(self, move: str) -> None:
        if self.screen.is_meant(move):
            super().answer(move)

    def play(self, move: str) -> None:
        self.screen.before(move)
        # Without animation no move is seen before the last, so one write to the disk serves for them all.
        with nullcontext() if self.console.animates else self.profile.saving_once():
            with self.console.animation():
                super().play(move)
            self.screen.on_question(self.question)

    def show(self, move: str, events: Events) -> None:
        self.screen.show(move, events)

    def think(self, work: Callable[[], T]) -> T:
        return self.console.think(work)

    def refuse(self, reason: str) -> None:
        self.console.hint(reason)

    def confirm(self, question: str) -> bool:
        return self.console.confirm(*self.screen.picture(), question)

    def turn_to_question(self) -> None:
        """Show the person who is being asked. If several are, keep to the one on show."""
        question = self.mode.question() or Question("", self.mode.people)
        self._asking, self._may_leave = question.kind, self.mode.leaving_refusal() is None
        self.person = next((person for person in question.people if person.name == self.person.name), question.person)

    # What the screens share

    def say(self, text: str, ink: Ink = Ink.BRIGHT, chatter: str = "") -> None:
        self.message, self.tip_wanted = Message(text, ink, chatter=chatter), False

    def forget_advice(self) -> None:
        self.remark, self.tip_wanted = "", False

    def advise(self, work: Callable[[], str]) -> None:
        """Work out the coach's advice on a stake, and put it above the message."""
        self.remark = "The coach is thinking..."
        self.console.show(*self.screen.picture())
        advice = self.console.worker.start(Job(work))
        self.remark = advice.result() if self.console.wait_unless_escape(advice) else ""

    def toggle_tip(self) -> None:
        if self.question.kind == MOVE:
            self.tip_wanted = not self.tip_wanted
        else:
            self.refuse(words.NO_TIP)

    def tip(self, job: Job[Tip] | None) -> tuple[Tip | None, Message]:
        """The tip, if it is wanted and ready, and what the message line should say."""
        if not (job and self.tip_wanted):
            return None, self.message
        if not job.done:
            return None, Message("The coach is thinking...")
        return job.result(), Message(job.result().sentence, ink=Ink.GOOD)

    def frame(self, title: str, *own_keys: Key) -> Frame:
        """The frame with the person's bank, the message and the footer, for a screen to add its keys to."""
        person, names = self.person, [other.name.upper() for other in self.mode.people]
        named = len(names) > 1 or person.name != YOU
        return Frame(
            title=title,
            owner=short_name(person.name.upper(), names, 10) if named else "",
            bank_cents=person.bank_cents,
            goal_cents=self.mode.goal * 100,
            side_note=self.remark,
            message=self.message,
            footer=self._footer(own_keys),
            note=self._note(),
        )

    def page_frame(self, heading: str) -> Frame:
        """The frame for a page of text that covers the felt."""
        return self.screen.picture()[0]._replace(message=Message(heading))

    # The keys that work anywhere

    def _footer(self, own_keys: Sequence[Key]) -> list[Key]:
        """Every key here works, and the instructions list them all. Only those that matter just now are shown."""
        ended, advice = self._asking == END, (keys.TIP.words, keys.COUNT.words)
        at_own_table = self.switcher.at_home and self._asking == BET
        return [
            *(key.shown_if(not (ended and key.words in advice)) for key in own_keys),
            keys.GAMES.doing(self._show_games).shown_if(self._may_leave),
            *self.switcher.shortcuts(self.start_over),
            *self.screen.footer(),
            # Only the first game lets its rules and seats be changed, and they change between rounds.
            keys.OPTIONS.doing(self._show_options).shown_if(at_own_table),
            keys.RECORD.doing(self._show_record).shown_if(ended or (at_own_table and self.profile.record.hands > 0)),
            keys.HELP.doing(self._show_instructions),
            self._quit_key(),
        ]

    def _note(self) -> str:
        return "NOT SAVING" if self.profile.save_error else "(not saved)" if self.profile.practice else ""

    def _quit_key(self) -> Key:
        return keys.QUIT if self._note() else keys.QUIT.labelled("[Q] save and quit", "[Q] save and quit", "[Q] quit")

    def _give_notices(self) -> None:
        """A notice that is too long for one line takes the place of the felt, but never of a hand in play."""
        text = " ".join(self.profile.notices)
        self.profile.notices.clear()
        if width(text) <= _MESSAGE_ROOM:
            if text:
                self.refuse(text)
        elif self.question.kind == MOVE:
            self.console.show_text(self.page_frame("Your hand is waiting."), [("", text)])
        else:
            self._long_notice = text

    def _show_games(self) -> None:
        from blackjack.ui.game_list import GameList, GameListScreen  # not needed for the first frame

        footer = [
            keys.OPTIONS.doing(self._show_options),
            keys.RECORD.doing(self._show_record),
            keys.HELP.doing(partial(self._show_instructions, keys.GIVE_UP)),
            self._quit_key(),
        ]
        games = GameList(self.switcher, self.start_over)
        screen = GameListScreen(self.console, self.coach, games, footer)
        while not games.done:
            screen.take_one_key(self._note())

    def _show_options(self) -> None:
        from blackjack.ui.options import OptionsScreen  # not needed for the first frame

        before, in_round = self.profile.settings.rules_and_seats, self.question.kind == MOVE
        menu = self.switcher.entry.options(self.mode)
        frame = self.page_frame("")._replace(side_note=menu.why_fixed or (words.AFTER_THIS_ROUND if in_round else ""))
        OptionsScreen(self.console, self.mode, menu, frame).run()
        if self.profile.settings.rules_and_seats == before:
            return
        if in_round:
            self.refuse(words.AFTER_THIS_ROUND)
        else:
            self.greet()

    def _show_record(self) -> None:
        self.coach.mark(wait=True)
        while visit := self._page_through_record():
            visit.on_screen(self.console)

    def _page_through_record(self) -> Visit | None:
        """Returns the drill that the player chose from it, or None if they went back."""
        page = self.switcher.record()
        to_share = page.lines_to_share(not self.console.terminal.art.emoji)

        def layout(room: int, height: int) -> list[Line]:
            first = [[], *record.first_page(self.profile.record, page, room, height - 1)]
            shared = [[(part, Ink.BRIGHT)] for line in to_share for part in wrap(line, room)]
            rest = [*record.detail(page, room), *shared]
            to_end_of_page: list[Line] = [[]] * (-len(first) % height)
            return [*first, *to_end_of_page, [], *rest] if rest else first

        drills = {lesson.key: lesson.visit for lesson in page.lessons if lesson.key}
        frame = self.page_frame("Your record, which is not saved." if self.profile.practice else "Your record.")
        key = self.console.show_pages(frame, layout, footer=list(drills))
        return drills[key] if key else None

    def _show_instructions(self, *more_keys: Key) -> None:
        """The instructions, under a menu of all that has no key at the table."""
        frame = self.page_frame("How to play.")
        menu = [
            *self.screen.menu(),
            keys.RECORD.labelled("[L] record").doing(self._show_record),
            keys.CREDITS.doing(self._show_credits),
        ]
        entries = [*self.narrator.instructions(plain=False), *keys.help_of([*more_keys, *frame.footer])]
        self.console.show_text(frame, entries, menu)

    def _show_credits(self) -> None:
        self.console.show_text(self.page_frame("Credits."), words.CREDITS)


def animate_payout(hold: Hold, picture: Callable[[float, int], Picture], chips_move: bool, celebrate: bool) -> None:
    """Show a payout. ``picture`` takes how far the chips have moved, from 0 to 1, and the beat of any celebration."""
    if chips_move:
        for step in range(4):
            hold(partial(picture, step / 4, 1 if celebrate else 0), 0.06)
    if celebrate:
        for beat in range(2, 8):
            hold(partial(picture, 1.0, beat), 0.1)


class Betting:
    """The keys between rounds. Digits, arrows, X, / and A change the stake, Tab changes the person, and Space deals."""

    def __init__(self, front: ScreenFrontEnd, mode: AnyMode) -> None:
        self._front, self._mode = front, mode
        self._typed: str | None = None
        self._refused = False  # refused text is kept, so that a second Space does not deal the old stake
        self._undo_amount: int | None = None  # the stake before X, / or A

    @property
    def amount(self) -> int:
        return self._front.person.next_stake(self._mode.stake)

    @property
    def shown(self) -> str:
        return f"${self.amount:,}" if self._typed is None else f"${self._typed}_"

    @property
    def pending(self) -> int:
        """The stake that Space would play: the typed amount if it is valid, and otherwise the current stake."""
        try:
            return self._parse(self._typed) if self._typed else self.amount
        except ValueError:
            return self.amount

    def frame(self, frame: Frame, prompt: Prompt, prefix: str = "", suffix: str = "") -> Frame:
        """Add the betting keys to a frame. The key row shows the stake between ``prefix`` and ``suffix``."""
        name = self._mode.stake.name
        brief = f"[Space] {self.shown}{suffix}"
        deal = f"[Space] deal {prefix}{self.shown}{suffix}"
        # With the mouse off, terminals send the wheel as Up and Down, and scrolling must not change the stake.
        up, down = ([keys.UP], [keys.DOWN]) if self._front.profile.settings.mouse else ([], [])
        row = [
            keys.GO.labelled(deal, deal, deal, f"[Space] deal {self.shown}{suffix}", brief).doing(self._deal_if_valid),
            Key(
                ("digits",),
                ("[0-9] type", "[0-9]", "[0-9]", ""),
                action=partial(self._front.refuse, f"Type the {name} in digits."),
            ),
            Key((keys.RIGHT, *up), (f"[←→] {name}",) * 3 + ("[←→]",), action=self._raise_stake),
            Key((keys.LEFT, *down), action=self._lower_stake),
            Key(("x",), ("[X] twice", "[X] twice", "[X] x2", "[X] x2", ""), action=partial(self._scale, 2, 1)),
            Key(("/",), ("[/] half", "[/] half", "[/] half", ""), action=partial(self._scale, 1, 2)),
            Key(
                ("a",), ("[A]ll in", "[A]ll in", "[A]ll", "[A]ll", ""), action=partial(self._scale, self._max_stake, 1)
            ),
            Key((keys.BACKSPACE,), action=self._backspace),
        ]
        if self._typed is not None or self._undo_amount:
            row.append(Key((keys.ESCAPE,), action=self._undo))
        if len(self.bettors) > 1:
            row.append(Key((keys.TAB,), ("[Tab] next", "[Tab] next", "[Tab]"), action=self._next_person))
        no_hand = partial(self._front.refuse, "There is no hand to play. Press Space to deal.")
        moves = [Key(key.presses, action=no_hand) for key in prompt.keys]
        return frame._replace(keys=[*row, *frame.keys, *moves], on_other_press=self._type, ready=True)

    @property
    def bettors(self) -> Sequence[Player]:
        question = self._mode.question()
        return question.people if question and question.kind == BET else ()

    @property
    def _max_stake(self) -> int:
        return self._mode.stake.most(self._front.person.bank_cents)

    def _parse(self, text: str) -> int:
        return self._mode.stake.read(text, self.amount, self._front.person.bank_cents)

    def _deal_if_valid(self) -> None:
        if self.take_typed():
            self._undo_amount = None
            stake, person = self._mode.stake, self._front.person
            amounts = [
                None if stake.alone and other is not person else other.next_stake(stake) for other in self.bettors
            ]
            self._front.answer(bet_move(*amounts))

    def _undo(self) -> None:
        """Discard what has been typed. If nothing has, restore the stake from before X, / or A."""
        if self._typed is None and self._undo_amount:
            self._set_stake(min(self._undo_amount, self._max_stake))
            self._undo_amount = None
        self._set_typed(None)

    def _ready_to_change(self) -> bool:
        """Accept any typed amount before a key changes the stake. Text that was already refused is discarded."""
        if self._refused:
            self._set_typed(None)
        return self.take_typed()

    def _scale(self, numerator: int, denominator: int) -> None:
        if self._ready_to_change():
            self._undo_amount = self._undo_amount or self.amount
            self._change_to(min(max(self.amount * numerator // denominator, self._mode.stake.least), self._max_stake))
            if self.amount == self._max_stake:
                self._front.refuse("That is the most that you can play. Esc takes it back.")

    def _change_to(self, amount: int) -> None:
        if amount == self.amount:
            self._front.refuse(f"That is the {'most' if amount == self._max_stake else 'least'} that you can play.")
        self._set_stake(amount)

    def _set_typed(self, typed: str | None) -> None:
        self._typed = typed
        self._refused = False

    def _type(self, press: str) -> bool:
        """Add a press to the typed amount, and return whether it was used.

        A wrong character is typed like any other, so that the bet is refused. If it were ignored, 12.5 would be 125.
        """
        typed = None if self._refused else self._typed
        if len(press) > 1 or (typed is None and "a" <= keys.in_latin(press) <= "z"):
            return False
        self._set_typed(((typed or "") + press)[:_LONGEST_AMOUNT].lstrip("$"))
        return True

    def _backspace(self) -> None:
        text = str(self.amount) if self._typed is None else self._typed
        self._set_typed(text[:-1])

    def _next_person(self) -> None:
        front = self._front
        bettors = self.bettors
        if self.take_typed():
            self._undo_amount = None
            front.person = bettors[(bettors.index(front.person) + 1) % len(bettors)]
            front.refuse(f"{front.person.name}: set your {self._mode.stake.name}.")

    def _raise_stake(self) -> None:
        if self._ready_to_change():
            self._change_to(min((step for step in self._steps() if step > self.amount), default=self.amount))

    def _lower_stake(self) -> None:
        if self._ready_to_change():
            self._change_to(max((step for step in self._steps() if step < self.amount), default=self.amount))

    def _steps(self) -> list[int]:
        stake = self._mode.stake
        return [stake.least, *(step for step in stake.steps if stake.least < step < self._max_stake), self._max_stake]

    def _set_stake(self, amount: int) -> None:
        self._front.person.set_stake(self._mode.stake, amount)

    def take_typed(self) -> bool:
        """Make the typed amount, if any, the stake. Return False if it is refused."""
        try:
            if self._typed is not None:
                self._set_stake(self._parse(self._typed))
        except ValueError as error:
            self._refused = True
            self._front.refuse(f"{error} Type it again.")
            return False
        self._set_typed(None)
        return True
