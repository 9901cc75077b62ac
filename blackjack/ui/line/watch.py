"""Watching bots in line mode. It reads like a person's game, with the bots' answers where the person's would be."""

from __future__ import annotations

from collections.abc import Container, Hashable, Sequence
from typing import NoReturn

from blackjack.core.game import Stake
from blackjack.core.mode import Ending, Mode, think_here
from blackjack.core.player import Player
from blackjack.errors import Quit
from blackjack.money import dollars
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.jobs import Job
from blackjack.ui.line.lobby import LineLobby, ModeWithLines, TipSource
from blackjack.ui.line.prompt import say
from blackjack.ui.switcher import ModeSwitcher
from blackjack.ui.watch import Decision, Watch


class _AbsentCoach(Coach):
    def chose(self, tip: Job[Tip], move: Hashable) -> None:
        """A bot's moves are not marked."""


class WatchLines(LineLobby):
    """It reads no input, and raises Quit once the game is over."""

    watching = True

    def __init__(self, switcher: ModeSwitcher[ModeWithLines], watch: Watch) -> None:
        super().__init__(switcher)
        self.worker, self.coach = None, _AbsentCoach(self.profile, None)
        self.told_ending = False
        self._watch = watch
        self._decision = Decision("", "")

    def run(self) -> None:
        self._watch.load_bots(think_here)
        super().run()

    def put_question(self, mode: Mode) -> None:
        watch, question = self._watch, mode.question()
        assert question is not None
        watch.tell_results()
        if not watch.over:
            self._decision = watch.decide(question, think_here)
        else:
            watch.finish(think_here)
            if not isinstance(question, Ending):  # it has been cut short, so the mode has no ending to tell
                raise Quit
            self.told_ending = True
        super().put_question(mode)

    def introduce(self, heading: Sequence[str], way_out: str = "") -> None:
        say(*heading, *self._watch.introductions())

    def ask(self, question: str, tip: TipSource = None) -> str:
        if self.told_ending:  # the question is whether to play again
            raise Quit
        say(f"{question} {self._decision.answer}")
        return str(self._decision.answer)

    def ask_stake(self, person: Player, stake: Stake, moves: Container[str] = (), tip: TipSource = None) -> int:
        say(f"Bank {dollars(person.bank_cents)}. {self._decision.text}")
        return person.next_stake(stake)

    def say_record(self) -> None:
        """A bot has no record."""

    def leave_mode(self) -> NoReturn:
        raise Quit
