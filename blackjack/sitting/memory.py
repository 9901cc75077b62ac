"""What the dealer remembers from one visit to the next."""

import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field

QUIET_ROUNDS = 30  # for which a line is not said again


@dataclass
class Memory:
    day: int = 0  # of the last round, counted from 1970
    rounds: int = 0  # in any game and any sitting
    said: dict[str, int] = field(default_factory=dict)  # the round in which each recent line was, by its checksum
    small_bets: int = 0  # in a row
    nudged: bool = False  # he has said what a bolder bet would do

    @property
    def days_away(self) -> int:
        return _today() - self.day if self.day else 0

    def pass_round(self) -> None:
        self.day, self.rounds = _today(), self.rounds + 1
        self.said = {line: when for line, when in self.said.items() if self.rounds - when <= QUIET_ROUNDS}

    def pick(self, lines: Iterable[str]) -> str:
        """One of the lines that has not been said lately, or nothing. No shuffle's randomness is spent on talk."""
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
