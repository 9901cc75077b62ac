"""What surrounds a game in line mode: the answers that work at any prompt, and the endings."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.sitting.state import Sitting
from blackjack.ui import instructions, record, words
from blackjack.ui.draw.canvas import wrap
from blackjack.ui.errors import Quit
from blackjack.ui.instructions import Entry
from blackjack.ui.line.prompt import NO, YES, ask, say
from blackjack.ui.options import LATER, OPTIONS, sentence


def say_entries(entries: Sequence[Entry]) -> None:
    for heading, text in entries:
        say(*wrap(f"{heading}: {text}", 79))


def answer(sitting: Sitting, question: str, entries: Callable[[Sitting, bool], Sequence[Entry]]) -> str | None:
    """Ask once. None if the answer was one that works anywhere, and has been dealt with."""
    say(*sitting.notices)
    sitting.notices.clear()
    text = ask(question)
    word, _, rest = text.partition(" ")
    if word.lower() in ("?", "help", "instructions"):
        say_entries(entries(sitting, True))
    elif word.lower() in ("l", "record", "stats"):
        _record(sitting)
    elif word.lower() in ("o", "option", "options"):
        _options(sitting, rest)
    else:
        return text.lower()
    return None


def _record(sitting: Sitting) -> None:
    """The record without its plot, which a screen reader would spell out."""
    say(*wrap(" ".join(f"{name}: {value}." for name, value in record.figures(sitting.record)), 79))
    say_entries(record.remarks(sitting.record))


def _options(sitting: Sitting, request: str) -> None:
    name, _, value = request.partition(" ")
    option = next((option for option in OPTIONS if option.name == name.lower().lstrip("-")), None)
    if option is None:
        say(*(f"{option.name}: {option.shown(sitting.settings)}. {option.meaning}." for option in OPTIONS))
        say("To change one, type o, its name and a value, like: o table loadstar")
        return
    before = sitting.settings
    try:
        sitting.change(option.enter(before, value))
    except ValueError as error:
        say(sentence(error))
        return
    say(f"{option.label}: {option.shown(sitting.settings)}.")
    if sitting.open and before.lineup != sitting.settings.lineup:
        say(LATER)


def _yes(sitting: Sitting, question: str) -> bool:
    while True:
        text = answer(sitting, f"{question} [Y]es [N]o:", instructions.blackjack)
        if text in YES + NO:
            return text in YES
        if text is not None:
            say("Answer yes or no.")


def endings(sitting: Sitting) -> None:
    """Tell any ending that is due. Raises Quit if the players are done."""
    if sitting.winner:
        say("", *words.won(sitting, sitting.winner))
        _record(sitting)
        if not _yes(sitting, words.AGAIN):
            raise Quit
        sitting.restart()
    while (beggar := sitting.beggar) is not None:
        say("", *words.broke(beggar))
        _record(sitting)
        sitting.answer_loan(beggar, _yes(sitting, words.loan_question(sitting)))
        if sitting.deserted:
            raise Quit
