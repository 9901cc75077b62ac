"""What surrounds any mode in line mode: the loop, the answers that work at any prompt, and the coach."""

from __future__ import annotations

import sys
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NoReturn, Protocol

from blackjack import keys
from blackjack.core.game import Stake, Steps
from blackjack.core.mode import Answer, Bet, Mode, Move, Question, people_of
from blackjack.core.player import Player
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove, Quit
from blackjack.keys import Entry, Key
from blackjack.money import dollars
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.game_list import GameList
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.line.game_list import choose_game
from blackjack.ui.line.prompt import ask, say, say_entries, say_wrapped
from blackjack.ui.options import sentence
from blackjack.ui.switcher import ListedMode, ModeSwitcher
from blackjack.words import phrases

# What t gives at a prompt: the coach's tip for a move, a line of advice, or nothing.
TipSource = Job[Tip] | Callable[[], str] | None


class Lines(Protocol):
    """One mode in line mode."""

    def greet(self) -> None:
        """Say what this is, and how things stand."""

    def tell(self, steps: Steps) -> None: ...

    def ask(self, question: Question) -> None:
        """Put the question, and pass any answer to ``LineLobby.answer``. If there is none, it is put again."""

    def instructions(self) -> Sequence[Entry]: ...

    def commands(self) -> Sequence[Key]:
        """Answers to add to those that work at any prompt."""
        return ()


class GameLines(Lines, Protocol):
    """One card game within a mode."""

    def heading(self) -> str: ...


class ModeWithLines(ListedMode, Protocol):
    def lines(self, lobby: LineLobby, mode: Mode) -> Lines: ...


class StartOver(Exception):
    """The player has gone to another game, so the question is dropped and they are greeted again."""


def _start_over() -> NoReturn:
    raise StartOver


class LineLobby:
    watching = False  # whether bots play the people's seats

    def __init__(self, switcher: ModeSwitcher[ModeWithLines]) -> None:
        self.switcher, self.profile = switcher, switcher.profile
        self.worker = Worker() if sys.stdin.isatty() else None  # a person leaves time to think ahead; a pipe does not
        self.coach = Coach(self.profile, self.worker)
        self._drills: list[Key] = []  # those that the record has offered

    def run(self) -> None:
        """Play until Quit is raised."""
        while True:
            mode = self.switcher.mode
            self._lines = self.switcher.entry.lines(self, mode)
            try:
                self._lines.greet()
                while True:
                    for steps in mode.advance():
                        self._lines.tell(steps)
                    self.put_question(mode)
            except StartOver:
                say("")

    def answer(self, answer: Answer) -> None:
        """Give the mode a person's answer, and tell what came of it. Raises IllegalMove."""
        self._lines.tell(self.switcher.mode.answer(answer))

    def leave_mode(self) -> NoReturn:
        """The mode is over. Go back to the first mode if the program began there, and otherwise quit."""
        self._say_notices()
        if not self.switcher.began_at_home:
            raise Quit
        self.switcher.go_home()
        raise StartOver

    def introduce(self, heading: Sequence[str], way_out: str = "") -> None:
        """``way_out`` names an answer that leads to another game. By default it is any key back to the first mode."""
        if not way_out and self.switcher.entry.key:
            way_out = f"{self.switcher.entry.key} for the {self.switcher.home.name}"
        say(*heading)
        if self.profile.practice:
            say(phrases.PRACTICE)
        say(f"Type ? for instructions, t for a tip, o for options, {way_out or 'g for the games'}, q to quit.")
        if way_out:
            say("Type g for the list of games.")
        say(*self.switcher.statuses())

    def ask(self, question: str, tip: TipSource = None) -> str | None:
        """Ask once. None if the answer was one that works anywhere, and has been dealt with."""
        profile = self.profile
        # A practice record is not kept, so its marks can wait until someone asks to see them.
        if remark := self.coach.mark(wait=profile.settings.remarks or not profile.practice):
            say(remark)
        self._say_notices()
        self.coach.think()
        text = ask(question)
        word, _, rest = text.partition(" ")
        command = keys.find(self._commands(tip, rest), word.lower())
        if command is None:
            return text.lower()
        try:
            command.action()
        except IllegalMove as refusal:
            say(str(refusal))
        return None

    def ask_stake(self, person: Player, stake: Stake, moves: Container[str] = (), tip: TipSource = None) -> int | None:
        """One person's stake. None if a command has changed the rules, the seats or the question meanwhile."""
        before = self.profile.settings.rules_and_seats
        who = phrases.addressing(person.name, len(people_of(self.switcher.mode)))
        usual = person.next_stake(stake)
        while self.profile.settings.rules_and_seats == before and isinstance(self.switcher.mode.question(), Bet):
            text = self.ask(f"{who}Bank {dollars(person.bank_cents)}. {stake.name.title()} [${usual:,}]:", tip)
            if text is None:
                continue
            if text in ("", "deal"):
                return usual
            if text in moves:
                say(f"There is no hand to play. Type a {stake.name}, or just Enter for the same one.")
                continue
            try:
                person.set_stake(stake, stake.read(text, usual, person.bank_cents))
                return person.next_stake(stake)
            except ValueError as error:
                say(str(error))
        return None

    def say_record(self) -> None:
        """The record without its plot, which a screen reader would spell out."""
        self.coach.mark(wait=True)
        page = self.switcher.record()
        say_wrapped(" ".join(f"{name}: {value}." for name, value in record.figures(self.profile.record, page)))
        say_entries(record.remarks(self.profile.record, page))
        say(*page.lines_to_share(not prints_emoji()))

    def _say_record_and_lessons(self) -> None:
        self.say_record()
        page = self.switcher.record()
        self._drills = []
        for lesson in page.lessons:
            heading, text = record.advice(lesson, in_game=True)
            if lesson.key and lesson.visit:
                self._drills.append(Key((), words=lesson.key.words, action=lesson.visit.in_lines))
                text += f" Type {lesson.key.words[0]} for the drill."
            say_entries([(heading, text)])
        say(*(line for section in page.sections for line in section.spoken))

    def _say_notices(self) -> None:
        say(*self.profile.notices)
        self.profile.notices.clear()

    def put_question(self, mode: Mode) -> None:
        question = mode.question()
        assert question is not None
        try:
            self._lines.ask(question)
        except IllegalMove as refusal:
            say(str(refusal))

    def _commands(self, tip: TipSource = None, rest: str = "") -> list[Key]:
        credits = Key((), words=keys.CREDITS.words, help=("credits", "Who is to thank."))
        return [
            keys.TIP.doing(partial(self._say_tip, tip)),
            *self.switcher.keys(_start_over),
            self.switcher.games_key(partial(self._choose_game, rest)),
            *self._lines.commands(),
            keys.OPTIONS.doing(partial(self._options, rest)),
            keys.RECORD.doing(self._say_record_and_lessons),
            *self._drills,
            keys.HELP.doing(self._say_instructions),
            credits.doing(partial(say_entries, phrases.CREDITS)),
        ]

    def _choose_game(self, request: str) -> None:
        switched = False

        def note_switch() -> None:
            nonlocal switched
            switched = True

        choose_game(GameList(self.switcher, note_switch), request)
        if switched:
            raise StartOver

    def _say_instructions(self) -> None:
        say_entries([*self._lines.instructions(), *keys.help_of([*self._commands(), keys.QUIT])])

    def _say_tip(self, source: TipSource) -> None:
        if not isinstance(source, Job):
            say(source() if source else phrases.NO_TIP)
            return
        tip = source.result()
        worths = [f"{label} {figure}" for label, figure, _ in tip.bars]
        say(*filter(None, [tip.sentence, tip.note.result() if tip.note else ""]), "Worth on average:")
        say(*("; ".join(worths[start : start + 3]) for start in range(0, len(worths), 3)))

    def _options(self, request: str) -> None:
        """List the options, or change the one that the request names."""
        profile, before, mode = self.profile, self.profile.settings, self.switcher.mode
        menu = self.switcher.entry.options(mode)
        name, _, value = request.partition(" ")
        if not name:
            say(*(f"{option.name}: {option.shown(before)}. {option.meaning}." for option in menu.options))
            example = "theme felt" if menu.why_fixed else "table loadstar"
            say(*filter(None, [menu.why_fixed]), f"To change one, type o, its name and a value, like: o {example}")
            if parts := menu.edge(before):
                say(phrases.edge(sum(part() for part in parts)))
            return
        option = menu.find(name)
        if option is None:
            say(*filter(None, [f"There is no option {name[:30]!r}. Type o alone for the list.", menu.why_fixed]))
            return
        try:
            profile.change_settings(option.enter(before, value))
        except ValueError as error:
            say(sentence(error))
            return
        say(f"{option.label}: {option.shown(profile.settings)}.")
        if isinstance(mode.question(), Move) and before.rules_and_seats != profile.settings.rules_and_seats:
            say(phrases.AFTER_THIS_ROUND)
