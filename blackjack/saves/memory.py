"""What the dealer remembers from one visit to the next."""

import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field

QUIET_ROUNDS = 30  # a line is not said again for this many rounds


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
        self.said = {line: when for line, when in self.said.items() if self.rounds - when <= QUIET_ROUNDS}

    def pick(self, lines: Iterable[str]) -> str:
        """One of the lines that has not been said lately, or nothing. It uses no randomness, so seeds repeat."""
        fresh = [line for line in lines if _checksum(line) not in self.said]
        if not fresh:
            return ""
        line = fresh[7 * self.rounds % len(fresh)]
        self.said[_checksum(line)] = self.rounds
        return line


def _today() -> int:
    return int(time.time() // 86_400)


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()):x}"
