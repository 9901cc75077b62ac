"""The drills in line mode."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from blackjack.core.names import YOU
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.advice import advise
from blackjack.games.blackjack.ui.drills import drill_text
from blackjack.games.blackjack.ui.drills.training import Drill, LeaveDrills, SwitchDrill, Training
from blackjack.games.blackjack.ui.lines import prompt, read_move
from blackjack.ui.line.prompt import ask, say, say_entries
from blackjack.ui.phrases import listed

_SWITCH_WORDS = {"c": Drill.COUNT, "count": Drill.COUNT, "b": Drill.STRATEGY, "strategy": Drill.STRATEGY}


def run(training: Training, drill: Drill, can_go_back: bool = False) -> None:
    answer_to = partial(_ask, can_go_back)
    way_back = " g to go back," if can_go_back else ""
    say(
        f"TRAINING. {table_text.rules_line(training.rules)}",
        f"Type c for counting, b for basic strategy,{way_back} ? for help, q to quit.",
    )
    while True:
        try:
            say(training.take_notices())
            if drill is Drill.COUNT:
                _count_question(training, answer_to)
            else:
                _strategy_question(training, answer_to)
        except SwitchDrill as switch:
            drill = switch.drill
        except LeaveDrills:
            return


def _ask(can_go_back: bool, question: str) -> str:
    while (text := ask(question).lower()) in ("?", "help"):
        say_entries(drill_text.HELP)
    if text in _SWITCH_WORDS:
        raise SwitchDrill(_SWITCH_WORDS[text])
    if can_go_back and text in ("g", "games", "back"):
        raise LeaveDrills
    return text


def _strategy_question(training: Training, answer_to: Callable[[str], str]) -> None:
    view = training.next_hand()
    say(f"Dealer shows {view.upcard}. You have {listed(view.hand.cards)}.")
    move = None
    while move is None:
        move = read_move(view, answer_to(prompt(view, [YOU])))
    right, reason = drill_text.verdict(advise(view), move)
    training.mark(view, right)
    say(f"{'Right.' if right else 'Wrong.'} {reason}", f"{drill_text.strategy_score(training.progress)}.")


def _count_question(training: Training, answer_to: Callable[[str], str]) -> None:
    answer_to(f"{drill_text.HI_LO} Enter starts the clock:")
    cards, count = training.next_count()
    say(listed(cards[:13]), listed(cards[13:]))
    start = time.monotonic()
    while True:
        try:
            answer = drill_text.read_count(answer_to("The running count:"))
            break
        except ValueError as error:
            say(str(error))
    seconds = time.monotonic() - start
    training.mark_count(answer == count, seconds)
    say(drill_text.count_verdict(answer, count, seconds), f"{drill_text.count_score(training.progress)}.")
