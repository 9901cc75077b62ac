"""What surrounds a game in line mode: the loop, the answers that work at any prompt, the coach, and the endings."""

from __future__ import annotations

import sys
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Protocol

from blackjack.core.game import Step
from blackjack.errors import Quit
from blackjack.games import GAMES, door, game_named
from blackjack.money import dollars
from blackjack.sitting.player import Player
from blackjack.sitting.state import Ending, Sitting
from blackjack.ui import keys, phrases, record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.keys import Entry, Key
from blackjack.ui.line.prompt import ask, say, say_entries, say_wrapped
from blackjack.ui.options import OPTIONS, ruled_game, sentence

AnyTip = Job[Tip] | Callable[[], str] | None  # for a decision, or for a stake


class Lines(Protocol):
    """One game in line mode."""

    def greet(self) -> None: ...

    def begin_round(self) -> None:
        """Ask for the stakes, and deal."""

    def decide(self) -> None:
        """Ask the person in turn once, and make the move if it is one."""

    def tell(self, steps: Sequence[Step]) -> None: ...

    def instructions(self) -> Sequence[Entry]: ...

    def menu(self) -> Sequence[Key]:
        """The game's own commands."""


class _Walked(Exception):
    """The player has gone to another game or sitting, so the question is dropped."""


class Lobby:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        # A person leaves the coach time to think ahead; a pipe does not.
        self.coach = Coach(sitting, Worker() if sys.stdin.isatty() else None)
        self.began_at_a_bank = sitting.banked
        self._lines: Lines = sitting.pit.game.lines(self)

    def run(self) -> None:
        """Play until Quit is raised."""
        sitting = self.sitting
        self._lines.greet()
        while True:
            try:
                if ending := sitting.ending:
                    self._end(ending)
                elif sitting.bot_in_turn:
                    self._lines.tell(sitting.bot_move())
                elif sitting.open:
                    self._lines.decide()
                else:
                    self._lines.begin_round()
            except _Walked:
                say("")
                self._lines = sitting.pit.game.lines(self)
                self._lines.greet()

    def begin(self, *heading: str) -> None:
        say(*heading, *([phrases.PRACTICE] if self.sitting.practice else []))
        way = f"v for {self.sitting.next_game}" if self.sitting.banked else "m for the table"
        say(f"Type ? for instructions, t for a tip, o for options, {way}, q to quit.")
        if self.sitting.banked and (mention := door().mention(self.sitting)):
            say(mention)

    def stake(
        self, player: Player, moves: Container[str] = (), tip: Callable[[], str] | None = None, gap: bool = True
    ) -> bool:
        """Take one person's stake. False if the table changed meanwhile, so that the betting starts again."""
        lineup, stake = self.sitting.settings.lineup, self.sitting.stake
        who = phrases.addressing(player.name, len(self.sitting.people))
        say(*([""] if gap else []))
        while self.sitting.settings.lineup == lineup:
            usual = f"{stake.name.title()} [${player.next_stake(stake):,}]"
            text = self.answer(f"{who}Bank {dollars(player.bank_cents)}. {usual}:", tip)
            if text in ("", "deal"):
                return True
            if text is not None and text in moves:
                say(f"There is no hand to play. Type a {stake.name}, or just Enter for the same one.")
            elif text is not None:
                try:
                    player.set_stake(stake, stake.read(text, player.next_stake(stake), player.bank_cents))
                    return True
                except ValueError as error:
                    say(str(error))
        return False

    def answer(self, question: str, tip: AnyTip = None) -> str | None:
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
        if command := keys.find(self._commands(tip, rest), word.lower()):
            command.action()
            return None
        return text.lower()

    def use_door(self) -> None:
        self._go(partial(door().use, self.sitting))

    def _commands(self, tip: AnyTip = None, rest: str = "") -> list[Key]:
        sitting = self.sitting
        walk = keys.walk_to(sitting.next_game).doing(partial(self._go, partial(sitting.walk, sitting.next_game)))
        new = Key(
            (), words=keys.NEW.words, help=("new", "Start a new sitting. It asks first."), action=self._new_sitting
        )
        credits = Key((), words=keys.CREDITS.words, help=("credits", "Who is to thank."))
        return [
            keys.TIP.doing(partial(self._tip, tip)),
            keys.COUNT.doing(self._count),
            door().key(sitting).doing(self.use_door),
            *([walk, new] if sitting.banked else []),
            keys.OPTIONS.doing(partial(self._options, rest)),
            keys.RECORD.doing(self._record),
            keys.HELP.doing(self._instructions),
            *self._lines.menu(),
            credits.doing(partial(say_entries, phrases.CREDITS)),
        ]

    def _new_sitting(self) -> None:
        if keys.find([keys.YES], ask(f"{phrases.start_again(self.sitting)} [Y]es [N]o:").lower()):
            self.sitting.restart()
            raise _Walked

    def _instructions(self) -> None:
        say_entries([*self._lines.instructions(), *keys.help_of([*self._commands(), keys.QUIT])])

    def _count(self) -> None:
        game = next(game for game in (self.sitting.pit.game, *map(game_named, GAMES)) if game.counting)
        assert game.counting is not None
        say(f"Count at the {game.name} table: {game.counting(self.sitting.view_of(game.name))}.")

    def _go(self, walk: Callable[[], None]) -> None:
        try:
            walk()
        except ValueError as error:
            say(str(error))
        else:
            raise _Walked

    def _tip(self, job: AnyTip) -> None:
        if not isinstance(job, Job):
            say(job() if job else phrases.NO_TIP)
            return
        tip = job.result()
        worths = [f"{label} {figure}" for label, figure, _ in tip.bars]
        say(*filter(None, [tip.sentence, tip.note]), "Worth on average:")
        say(*("; ".join(worths[start : start + 3]) for start in range(0, len(worths), 3)))

    def _record(self) -> None:
        """The record without its plot, which a screen reader would spell out."""
        self.coach.mark(wait=True)
        say_wrapped(" ".join(f"{name}: {value}." for name, value in record.figures(self.sitting.record)))
        say_entries(record.remarks(self.sitting.record, self.sitting.terms.goal))
        say(*door().last_daily(self.sitting.kept))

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
            game, book = ruled_game()
            say(*(f"{option.name}: {option.shown(before)}. {option.meaning}." for option in OPTIONS))
            say("To change one, type o, its name and a value, like: o table loadstar")
            say(phrases.edge(sum(part() for part in book.edge(before.rules_of(game)))))
            return
        try:
            sitting.change(option.enter(before, value))
        except ValueError as error:
            say(sentence(error))
            return
        say(f"{option.label}: {option.shown(sitting.settings)}.")
        if sitting.open and before.lineup != sitting.settings.lineup:
            say(phrases.LATER if sitting.banked else phrases.NOT_HERE)

    def _end(self, ending: Ending) -> None:
        """Tell an ending and put its question, for as long as it is due. Raises Quit if the players are done."""
        lines, question = phrases.ending(self.sitting, ending)
        say("", *lines)
        self._record()
        while self.sitting.ending == ending:
            text = self.answer(f"{question} [Y]es [N]o:")
            if key := keys.find([keys.YES, keys.NO], text):
                if not self.sitting.answer(ending, key is keys.YES):
                    raise Quit
                return
            if text is not None:
                say("Answer yes or no.")
