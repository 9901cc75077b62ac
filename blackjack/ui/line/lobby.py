"""What surrounds a game in line mode: the answers that work at any prompt, the coach, and the endings."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence

from blackjack.games.blackjack import words
from blackjack.games.blackjack.instructions import Entry
from blackjack.money import dollars
from blackjack.sitting.player import Player
from blackjack.sitting.state import Sitting
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.draw.canvas import wrap
from blackjack.ui.errors import Quit
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.line.prompt import NO, YES, ask, say
from blackjack.ui.options import LATER, OPTIONS, sentence
from blackjack.ui.stakes import Stake


def say_entries(entries: Sequence[Entry]) -> None:
    for heading, text in entries:
        say(*wrap(f"{heading}: {text}", 79))


class _Walk(Exception):
    """The player walks over to the game that it names."""


class Lobby:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        # A person leaves the coach time to think ahead; a pipe does not.
        self.coach = Coach(sitting, Worker() if sys.stdin.isatty() else None)

    def run(self, games: Mapping[str, Callable[[Lobby], None]], game: str) -> None:
        """Play until Quit is raised. A round that was left open comes before the ``game`` asked for."""
        game = self.sitting.round.game if self.sitting.round else game
        while True:
            try:
                games[game](self)
            except _Walk as walk:
                game = str(walk)
                say("")

    def begin(self, heading: str, entries: Callable[[Sitting, bool], Sequence[Entry]], other_game: str) -> None:
        self._instructions, self._other_game = entries, other_game
        say(heading, words.standing(self.sitting), *[words.PRACTICE] * self.sitting.practice)
        say(f"Type ? for instructions, t for a tip, o for options, v for {other_game}, q to quit.")

    def stake(self, player: Player, stake: Stake) -> bool:
        """Take one person's stake. False if the table changed meanwhile, so that the betting starts again."""
        lineup = self.sitting.settings.lineup
        who = words.addressing(player.name, len(self.sitting.people))
        say("")
        while self.sitting.settings.lineup == lineup:
            text = self.answer(f"{who}Bank {dollars(player.bank_cents)}. {stake.name.title()} [${stake.of(player):,}]:")
            if text in ("", "deal"):
                return True
            if text in words.ANSWERS:
                say(f"There is no hand to play. Type a {stake.name}, or just Enter for the same one.")
            elif text is not None:
                try:
                    stake.enter(player, text)
                except ValueError as error:
                    say(str(error))
                else:
                    return True
        return False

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
            say_entries(self._instructions(sitting, True))
        elif word in ("t", "tip"):
            self._tip(tip)
        elif word in ("c", "count"):
            say(f"Count at the blackjack table: {words.count(sitting.view)}.")
        elif word in ("v", self._other_game):
            if not (sitting.open or sitting.winner or sitting.beggar):
                raise _Walk(self._other_game)
            say(words.NO_WALKING)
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
        worths = [f"{label} {figure}" for label, figure, _ in tip.bars]
        say(*filter(None, [tip.sentence, tip.note]), "Worth on average:")
        say(*("; ".join(worths[start : start + 3]) for start in range(0, len(worths), 3)))

    def _record(self) -> None:
        """The record without its plot, which a screen reader would spell out."""
        self.coach.mark(wait=True)
        say(*wrap(" ".join(f"{name}: {value}." for name, value in record.figures(self.sitting.record)), 79))
        say_entries(record.remarks(self.sitting.record, self.sitting.goal))

    def _options(self, request: str) -> None:
        sitting, before = self.sitting, self.sitting.settings
        name, _, value = request.partition(" ")
        option = next(
            (option for option in OPTIONS if name.lower().lstrip("-") in (option.name, option.label.lower())), None
        )
        if option is None and name:
            say(f"There is no option {name[:30]!r}. Type o alone for the list.")
            return
        if option is None:
            from blackjack.games.blackjack.coach.top import edge_share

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
            sitting.answer_loan(beggar, self._yes(words.loan(sitting, beggar)))
            if sitting.deserted:
                raise Quit
