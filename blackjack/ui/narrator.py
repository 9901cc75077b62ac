"""What each game's narrator supplies: its questions, worded once for every front end, and its captions."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from blackjack import keys
from blackjack.draw.canvas import wrap
from blackjack.errors import IllegalMove, Quit
from blackjack.game import NO, YES, Stake, bet_in
from blackjack.keys import Key, Paragraph
from blackjack.mode import AnyMode, Events, Player, Question
from blackjack.ui.coaching import Job, Tip
from blackjack.words import printable

if TYPE_CHECKING:
    from blackjack.ui.front_end import FrontEnd

ModeT = TypeVar("ModeT", bound=AnyMode)


class Prompt(NamedTuple):
    """A question as it is put to a person. It is answered with one of its ``keys``, an amount, or typed text.

    One with no ``text`` is not put in line mode. At the end of a game the player leaves, and anywhere else its first
    key is taken.
    """

    text: str = ""
    keys: Sequence[Key] = ()  # each carries a move; at the end of a game, one with none leaves it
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

    tip_key: Key | None = keys.TIP  # None in a game that has no tips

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


# Line mode's output and input

_LONGEST_LINE = 10_000


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def read_answer(question: str, moves: Iterable[str] = ()) -> str:
    """The answer, trimmed. Raises Quit at the end of input, or on ``q`` unless that is one of the ``moves``."""
    try:
        line = _read_line(printable(question) + " ")
    except BrokenPipeError:
        raise
    except OSError:
        line = ""
    answer = " ".join(line.lstrip("\ufeff").split())
    if not line or not _on_a_terminal():
        say(answer[:40])  # nothing echoed it, and the transcript should read as a conversation
    if not line or answer.lower() in {"q", "quit", "exit"}.difference(moves):
        raise Quit
    return answer


def confirm(question: str) -> bool:
    return keys.find([keys.YES], read_answer(f"{question} [Y]es [N]o:").lower()) is not None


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
