"""An ``exec:`` program on the road, where it may or may not know what a pick is.

One that does not may say nothing, answer with junk, or crash. So its first pick is sent together with the bet that
follows if the first charm is taken. That always gets an answer, and the first line back tells which kind it is:

- A charm's name, or something near one: it picks, and is asked every time. A near miss is then refused.
- Any other text: junk, with the bet still to come.
- A number: most likely the bet. If it was junk, a spare number comes where the next move should be.
"""

from __future__ import annotations

from difflib import get_close_matches

from blackjack.lab.bots import is_bet
from blackjack.lab.program import Program, ProgramError
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.stops import road_of, setup_for
from blackjack.view import View, tally_of


class StartAgain(Exception):
    """The program's answers so far were misread, so its run must be played from the beginning. It happens only once."""


class RoadProgram:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.on_settle, self.on_close = program.on_settle, program.on_close
        self.fallback = ""  # what it did at its first pick, if that left it with the first charm at every stop
        self._picks: bool | None = None  # None until its first pick
        self._early_bet: tuple[View, str] | None = None  # the question that went with that pick, and its answer
        self._may_be_behind = False  # its first line was a number, and it has yet to make a move

    def pick(self, view: View) -> object:
        if self._picks is None:
            return self._first_pick(view)
        return self._program.ask("pick", view) if self._picks else road_of(view).offer[0]

    def bet(self, view: View) -> object:
        early, self._early_bet = self._early_bet, None
        if early and early[0] == view:
            return self._program.read("bet", early[1], view)
        return self._program.ask("bet", view)

    def play(self, view: View) -> object:
        """Raises StartAgain if the bets so far turn out to have been the answers to other questions."""
        self._program.queue("play", view)
        answer = self._program.next_line()
        behind, self._may_be_behind = self._may_be_behind and is_bet(answer), False
        if behind:
            self._program.next_line()
            self.fallback = "it answered with a number"
            raise StartAgain
        return self._program.read("play", answer, view)

    def _first_pick(self, view: View) -> object:
        program, first_charm = self._program, road_of(view).offer[0]
        bet_view = _after_picking(view, first_charm)
        program.queue("pick", view)
        program.queue("bet", bet_view)
        self._picks = False
        try:
            answer = program.next_line()
            self._picks, self._may_be_behind = _means_a_charm(answer), is_bet(answer)
            if not self._picks:
                self.fallback = "it gave no answer" if is_bet(answer) else f"it answered {answer[:30]!r}"
            self._early_bet = (bet_view, answer if is_bet(answer) else program.next_line())
        except ProgramError as error:
            if self._picks or error.too_slow:
                raise
            self.fallback = error.fault
            program.restart()  # if the pick was not to blame, it will fail again at its bet
        return program.read("pick", answer, view) if self._picks else first_charm


def _means_a_charm(answer: str) -> bool:
    """A long line is no attempt at a name, though it may hold one: a program may echo the question."""
    words = [word.strip("\"'.,:{}[]") for word in answer.lower().split()]
    if len(words) != 1:
        return len(words) <= 4 and any(word in CHARMS for word in words)
    about_as_long = [name for name in CHARMS if abs(len(name) - len(words[0])) <= 2]
    return bool(get_close_matches(words[0], about_as_long, cutoff=0.65))


def _after_picking(view: View, charm: str) -> View:
    """The view at the stop's first bet."""
    road = road_of(view)
    charms = (*road.charms, charm)
    house = setup_for(road.rung, road.dealer, charms).house
    return view._replace(
        rules=house.rules_at(1),
        tally=tally_of(house.pack),
        road=road._replace(
            charms=charms, offer=(), hands=house.hands, tricks=house.tricks, free_peeks=house.free_peeks
        ),
    )
