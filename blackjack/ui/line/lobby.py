"""What surrounds a game in line mode: the answers that work at any prompt, the coach, and the endings."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from blackjack.sitting.state import Sitting
from blackjack.ui import instructions, record, words
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.draw.canvas import wrap
from blackjack.ui.errors import Quit
from blackjack.ui.instructions import Entry
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.line.prompt import NO, YES, ask, say
from blackjack.ui.options import LATER, OPTIONS, sentence

_CHOICES_TOLD = 5


def say_entries(entries: Sequence[Entry]) -> None:
    for heading, text in entries:
        say(*wrap(f"{heading}: {text}", 79))


class Lobby:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.instructions: Callable[[Sitting, bool], Sequence[Entry]] = instructions.blackjack
        # A person leaves the coach time to think ahead; a pipe does not.
        self.coach = Coach(sitting, Worker() if sys.stdin and sys.stdin.isatty() else None)

    def answer(self, question: str, tip: Job[Tip] | None = None) -> str | None:
        """Ask once. None if the answer was one that works anywhere, and has been dealt with."""
        sitting = self.sitting
        # A practice record is not kept, so its marks can wait until someone asks to see them.
        if remark := self.coach.mark(wait=sitting.settings.remarks or not sitting.practice):
            say(remark)
        say(*sitting.notices)
        sitting.notices.clear()
        self.coach.think()
        text = ask(question)
        word, _, rest = text.partition(" ")
        word = word.lower()
        if word in ("?", "help", "instructions"):
            say_entries(self.instructions(sitting, True))
        elif word in ("t", "tip"):
            self._tip(tip)
        elif word in ("l", "record", "stats"):
            self._record()
        elif word in ("o", "option", "options"):
            self._options(rest)
        else:
            return text.lower()
        return None

    def _tip(self, job: Job[Tip] | None) -> None:
        if job is None:
            say(words.NO_TIP)
            return
        tip = job.result()
        worth = ", ".join(f"{label} {figure}" for label, figure, _ in tip.bars[:_CHOICES_TOLD])
        say(*filter(None, [tip.sentence, tip.note, f"Worth on average: {worth}."]))

    def _record(self) -> None:
        """The record without its plot, which a screen reader would spell out."""
        self.coach.mark(wait=True)
        say(*wrap(" ".join(f"{name}: {value}." for name, value in record.figures(self.sitting.record)), 79))
        say_entries(record.remarks(self.sitting.record))

    def _options(self, request: str) -> None:
        sitting, before = self.sitting, self.sitting.settings
        name, _, value = request.partition(" ")
        option = next((option for option in OPTIONS if option.name == name.lower().lstrip("-")), None)
        if option is None:
            from blackjack.coach.top import edge_share

            say(*(f"{option.name}: {option.shown(before)}. {option.meaning}." for option in OPTIONS))
            say("To change one, type o, its name and a value, like: o table loadstar")
            say(words.edge(sum(edge_share(before.rules, upcard) for upcard in range(1, 11))))
            return
        try:
            sitting.change(option.enter(before, value))
        except ValueError as error:
            say(sentence(error))
            return
        say(f"{option.label}: {option.shown(sitting.settings)}.")
        if sitting.open and before.lineup != sitting.settings.lineup:
            say(LATER)

    def _yes(self, question: str) -> bool:
        while True:
            text = self.answer(f"{question} [Y]es [N]o:")
            if text in YES + NO:
                return text in YES
            if text is not None:
                say("Answer yes or no.")

    def endings(self) -> None:
        """Tell any ending that is due. Raises Quit if the players are done."""
        sitting = self.sitting
        if sitting.winner:
            say("", *words.won(sitting, sitting.winner))
            self._record()
            if not self._yes(words.AGAIN):
                raise Quit
            sitting.restart()
        while (beggar := sitting.beggar) is not None:
            say("", *words.broke(beggar))
            self._record()
            sitting.answer_loan(beggar, self._yes(words.loan_question(sitting)))
            if sitting.deserted:
                raise Quit
