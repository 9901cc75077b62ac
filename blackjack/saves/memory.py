"""What the dealer remembers from one visit to the next."""

import time
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

QUIET_ROUNDS = 30  # no line is said again for this many rounds, which is longer than a short game
LONG_SITTING = 500  # rounds for which a line is remembered
_FREE_LINES = 4  # so many of an occasion's lines may be said one after another, before the rest are spread out


@dataclass(repr=False, eq=False)
class Memory:
    """It keeps him from repeating himself, and tells him how long a player has been away."""

    day: int = 0  # the day of the last round, counted from 1970
    rounds: int = 0  # in any game and any sitting
    said: dict[str, int] = field(default_factory=dict)  # by each recent line's checksum, the round it was said in
    small_bets: int = 0  # how many rounds in a row have had a small bet
    nudged: bool = False  # he has said what a bolder bet would do

    @property
    def days_away(self) -> int:
        return _today() - self.day if self.day else 0

    def pass_round(self) -> None:
        self.day, self.rounds = _today(), self.rounds + 1
        self.said = {line: when for line, when in self.said.items() if self.rounds - when <= LONG_SITTING}

    def pick(self, lines: Iterable[str]) -> str:
        """A line for someone who is met for a short while: a new one, or else the one said longest ago.

        It is nothing if all have been said lately. It uses no randomness, so seeds repeat.
        """
        when = {line: self.said.get(_checksum(line)) for line in lines}
        if fresh := [line for line, said in when.items() if said is None]:
            return self._say_one(fresh)
        stale = [(said, line) for line, said in when.items() if said is not None and self.rounds - said > QUIET_ROUNDS]
        return self._say_one([min(stale)[1]]) if stale else ""

    def pick_sparingly(self, *choices: Sequence[str]) -> str:
        """A line for someone who stays all night, from the first of the choices that has a new one; or nothing.

        No line comes twice in a long sitting. The pause after each is longer than the last, by just enough for the
        lines to last the sitting, so that the speaker grows quieter and never falls silent for long.
        """
        when = {line: self.said.get(_checksum(line)) for lines in choices for line in lines}
        used = [said for said in when.values() if said is not None]
        if len(used) == len(when):
            return ""
        if len(used) >= _FREE_LINES:
            turn, turns = len(used) - _FREE_LINES + 1, len(when) - _FREE_LINES + 1
            if self.rounds - max(used) < 2 * LONG_SITTING * turn // (turns * (turns + 1)):
                return ""
        fresh = ([line for line in lines if when[line] is None] for lines in choices)
        return self._say_one(next(filter(None, fresh)))

    def _say_one(self, lines: Sequence[str]) -> str:
        line = lines[7 * self.rounds % len(lines)]
        self.said[_checksum(line)] = self.rounds
        return line


def _today() -> int:
    return int(time.time() // 86_400)


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()):x}"
