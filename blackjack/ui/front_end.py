"""What curses, line mode and watching have in common: the loop, and the questions that each game words once."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from blackjack import keys
from blackjack.draw.canvas import wrap
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove, Quit
from blackjack.game import NO, YES, Stake, bet_in
from blackjack.keys import Key, Paragraph
from blackjack.mode import AnyMode, Events, Player, Question
from blackjack.session import NotSaved
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Job, Tip, Worker
from blackjack.ui.switcher import Switcher
from blackjack.words import printable

T = TypeVar("T")
ModeT = TypeVar("ModeT", bound=AnyMode)


class Prompt(NamedTuple):
    """A question as it is put to a person. It is answered with one of its ``keys``, an amount, or typed text.

    One with no ``text`` is not put in line mode. At the end of a game the player leaves, and anywhere else its first
    key is taken.
    """

    text: str = ""
    keys: Sequence[Key] = ()  # each carries a move
    stake: Stake | None = None  # if the answer is an amount; the keys are then only for saying that they do nothing
    tip: Job[Tip] | None = None  # the coach's, with what each move is worth
    advice: Callable[[Player], str] | None = None  # a sentence, where there is no such tip; it may be slow
    for_bots: str = ""  # the move that is made for a watched bot without asking it
    # The rest is for line mode, which has no picture and takes whole lines.
    story: Callable[[], Iterable[str]] = list  # what is told before the question
    choices: str = ""  # what follows the question, if not the keys' labels
    wrong: str = ""  # the reply to an answer that is none of the keys
    read: Callable[[str], Sequence[str]] | None = None  # the moves that an answer stands for; raises IllegalMove

    @property
    def line(self) -> str:
        """The question with its choices. A label loses any part after a comma, which a key row has room for."""
        labels = [key.labels[0].partition(",")[0] for key in self.keys if key.enabled and key.labels[0]]
        return f"{self.text} {self.choices or ' '.join(labels)}:"

    def moves_for(self, answer: str) -> Sequence[str]:
        """What a typed answer stands for. Raises IllegalMove."""
        if self.read:
            return self.read(answer)
        if key := keys.find(self.keys, answer):
            return [key.move]
        raise IllegalMove(self.wrong)


def yes_or_no(text: str, yes: str = "[Y]es", no: str = "[N]o") -> Prompt:
    """A question with these labels on its two keys."""
    return Prompt(
        text, [keys.YES.labelled(yes).making(YES), keys.NO.labelled(no).making(NO)], wrong="Answer yes or no."
    )


def paragraph(text: str) -> list[str]:
    """The text as lines for line mode."""
    return wrap(text, 79)


def paragraphs(entries: Iterable[Paragraph]) -> list[str]:
    return [line for heading, text in entries for line in paragraph(f"{heading}: {text}")]


class Narrator(ABC, Generic[ModeT]):
    """One game in words: its questions, its captions and its instructions. It is all that line mode needs."""

    def __init__(self, front: FrontEnd, mode: ModeT) -> None:
        self.front, self.mode = front, mode

    @abstractmethod
    def heading(self) -> Sequence[str]:
        """What this game is, for someone who is sitting down."""

    @abstractmethod
    def prompt(self, question: Question) -> Prompt:
        """The mode's question, as it is put. This changes nothing, as a screen asks for it at every repaint."""

    @abstractmethod
    def tell(self, move: str, events: Events) -> Iterable[str]:
        """What came of a move that has just been made."""

    @abstractmethod
    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        """How to play: in line mode if ``plain``, and otherwise with single keys."""

    def recap(self) -> Iterable[str]:
        """What follows the heading, such as the cards of a round that was left open."""
        return ()

    def news(self) -> str:
        """Anything that the player must be told, once, before the next question."""
        return ""

    def commands(self) -> Sequence[Key]:
        """The answers that this game adds to those that work at any prompt in line mode."""
        return ()

    def way_out(self) -> str:
        """An answer that leads straight to another game, such as "v for poker"."""
        return ""

    def note_choice(self, move: str) -> None:
        """A person is about to make this move, which the coach may want to mark."""
        return

    def announce(self, question: Question, move: str) -> str:
        """What a watched bot has chosen, as a sentence."""
        name, bet = question.person.name, bet_in(move)
        return f"{name} chooses {move.upper()}." if bet is None else f"{name} bets ${bet:,}."


class FrontEnd(ABC):
    """A way to play every game: it puts each question to a person, lets the bots answer theirs, and shows the moves."""

    watching = False  # whether bots play the people's seats, so that nobody may be told to press a key
    narrator: Narrator[Any]

    def __init__(self, switcher: Switcher, worker: Worker | None) -> None:
        self.switcher, self.profile = switcher, switcher.profile
        self.coach = Coach(self.profile, worker)

    @property
    def mode(self) -> AnyMode:
        return self.switcher.mode

    @property
    def question(self) -> Question:
        """What a person has to decide, once the bots have played."""
        question = self.mode.question()
        assert question is not None
        return question

    def run(self) -> None:
        """Play until Quit is raised."""
        self.start_over()
        while True:
            try:
                self.ask()
            except IllegalMove as refusal:
                self.refuse(str(refusal))

    def answer(self, move: str) -> None:
        """Play a person's own move. Raises IllegalMove."""
        self.narrator.note_choice(move)
        self.play(move)

    def play(self, move: str) -> None:
        """Make a move and show it, and then the bots' moves up to the next question. Raises IllegalMove."""
        self.show(move, self.mode.play(move))
        self.let_bots_play()

    def let_bots_play(self) -> None:
        with suppress(NotSaved):  # the mode's next question is then whether to try again
            while self.mode.question() is None:
                move = self.mode.ask_bot(self.think)
                self.show(move, self.mode.play(move))

    def think(self, work: Callable[[], T]) -> T:
        """Do a bot's thinking."""
        return work()

    def spoken_record(self) -> list[str]:
        """The record without its plot, which a screen reader would spell out."""
        self.coach.mark(wait=True)
        page, lifetime = self.switcher.record(), self.profile.record
        figures = " ".join(f"{name}: {value}." for name, value in record.figures(lifetime, page))
        to_share = page.lines_to_share(not prints_emoji())
        return [*paragraph(figures), *paragraphs(record.remarks(lifetime, page)), *to_share]

    @abstractmethod
    def start_over(self) -> None:
        """Another game has come into play, so show it from the beginning."""

    @abstractmethod
    def ask(self) -> None:
        """Put the question once, and act on what comes of it, which need not be a move. Raises IllegalMove."""

    @abstractmethod
    def show(self, move: str, events: Events) -> None:
        """Show a move that has been made and saved."""

    @abstractmethod
    def refuse(self, reason: str) -> None:
        """Say why the player's last key or answer did nothing."""

    @abstractmethod
    def confirm(self, question: str) -> bool:
        """Ask a question of the front end's own, to which the answer is yes or no."""


# Line mode's output and input

_LONGEST_LINE = 10_000


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def ask(question: str) -> str:
    """The answer, trimmed. Raises Quit at the end of input, or on ``q``."""
    try:
        line = _read_line(printable(question) + " ")
    except BrokenPipeError:
        raise
    except OSError:
        line = ""
    answer = " ".join(line.lstrip("\ufeff").split())
    if not line or not _on_a_terminal():
        say(answer[:40])  # nothing echoed it, and the transcript should read as a conversation
    if not line or answer.lower() in ("q", "quit", "exit"):
        raise Quit
    return answer


def confirm(question: str) -> bool:
    return keys.find([keys.YES], ask(f"{question} [Y]es [N]o:").lower()) is not None


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _read_line(prompt: str) -> str:
    if sys.platform != "win32" and _on_a_terminal() and os.environ.get("TERM") != "dumb":
        from blackjack.terminal.line_editor import read_line

        return read_line(prompt)
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):  # throw away the rest of an overlong line
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line
