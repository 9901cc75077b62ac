"""The drills in line mode."""

from __future__ import annotations

import time

from blackjack.core.names import YOU
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.advice import advise
from blackjack.games.blackjack.ui.drills import drill_text as drills
from blackjack.games.blackjack.ui.drills.training import Training
from blackjack.games.blackjack.ui.lines import prompt, read_move
from blackjack.ui.line.prompt import ask, say, say_entries
from blackjack.ui.phrases import listed

_SWITCH = {"c": "count", "count": "count", "b": "strategy", "strategy": "strategy"}


class _Switch(Exception):
    """The player asks for the drill that it names."""


def run(training: Training, drill: str) -> None:
    say(
        f"TRAINING. {table_text.rules_line(training.rules)}",
        "Type c for counting, b for basic strategy, ? for help, q to quit.",
    )
    while True:
        try:
            say(training.take_notices())
            (_count if drill == "count" else _flash)(training)
        except _Switch as switch:
            drill = str(switch)


def _ask(question: str) -> str:
    while (text := ask(question).lower()) in ("?", "help"):
        say_entries(drills.HELP)
    if text in _SWITCH:
        raise _Switch(_SWITCH[text])
    return text


def _flash(training: Training) -> None:
    view, move = training.next_hand(), None
    say(f"Dealer shows {view.upcard}. You have {listed(view.hand.cards)}.")
    while move is None:
        move = read_move(view, _ask(prompt(view, [YOU])))
    right, reason = drills.verdict(advise(view), move)
    training.mark(view, right)
    say(f"{'Right.' if right else 'Wrong.'} {reason}", f"{drills.strategy_score(training.progress)}.")


def _count(training: Training) -> None:
    _ask(f"{drills.HI_LO} Enter starts the clock:")
    cards, count = training.next_count()
    say(listed(cards[:13]), listed(cards[13:]))
    start = time.monotonic()
    while True:
        try:
            answer = drills.read_count(_ask("The running count:"))
            break
        except ValueError as error:
            say(str(error))
    seconds = time.monotonic() - start
    training.mark_count(answer == count, seconds)
    say(drills.count_verdict(answer, count, seconds), f"{drills.count_score(training.progress)}.")
