"""The lifetime record of the people at this keyboard, and the dealer's memory of them. Neither grows without end."""

import time
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from blackjack.coach.skills import Leak, Score, Topic, add_to_leaks
from blackjack.codec import SignedInt
from blackjack.game import SeatResult

MOST_POINTS = 128
_FASTEST_KEPT = 5
_MISTAKES_KEPT = 100


@dataclass(repr=False, eq=False)
class BankHistory:
    """One person's bank through a sitting: a point every ``stride`` hands, thinned by half whenever it fills."""

    name: str = ""
    hands: int = 0
    stride: int = 1
    points_cents: list[int] = field(default_factory=list)  # the last is always the latest bank

    def add(self, bank_cents: int) -> None:
        if self.hands % max(self.stride, 1):
            del self.points_cents[-1:]
        elif len(self.points_cents) > MOST_POINTS:
            del self.points_cents[1::2]
            self.stride *= 2
        self.points_cents.append(bank_cents)
        self.hands += 1


@dataclass(repr=False, eq=False)
class WonSitting:
    """A sitting that reached the goal."""

    hands: int
    loans: int
    date: str
    name: str


@dataclass(repr=False, eq=False)
class Record:
    """Counts and bests, over every game and sitting."""

    hands: int = 0
    wins: int = 0
    pushes: int = 0
    biggest_win_cents: int = 0
    peak_bank_cents: int = 0
    loans: int = 0
    sittings_won: int = 0
    net_cents: SignedInt = 0
    choices: int = 0
    best_choices: int = 0
    given_up_cents: int = 0  # by the choices that were not the best
    wrong_bets_cents: int = 0  # given up by the bets that left the player's spread
    mistakes: dict[str, int] = field(default_factory=dict)  # how often each of the latest hands was misplayed
    leaks: dict[str, Leak] = field(default_factory=dict)  # by the name of the decision
    skills: dict[str, Score] = field(default_factory=dict)
    fastest: list[WonSitting] = field(default_factory=list)
    trace: BankHistory = field(default_factory=BankHistory)
    games: dict[str, dict[str, int]] = field(default_factory=dict)  # each game's own page of counts

    def add_round(self, game: str, result: SeatResult, bank_cents: int) -> None:
        """Count one person's round, which left them with this bank."""
        net = result.net_cents
        self.hands += len(result.hands)
        self.wins += len([hand for hand in result.hands if hand > 0])
        self.pushes += result.hands.count(0)
        self.net_cents += net
        self.biggest_win_cents = max(self.biggest_win_cents, net)
        self.peak_bank_cents = max(self.peak_bank_cents, bank_cents, bank_cents - net)
        page = self.games.setdefault(game, {})
        for name, count in result.counts.items():
            page[name] = page.get(name, 0) + count

    def add_choice(self, cost_cents: int, hand: str) -> None:
        """``hand`` names the hand for the drills, if they could teach it."""
        self.choices += 1
        self.best_choices += not cost_cents
        self.given_up_cents += cost_cents
        if cost_cents and hand:
            self.mistakes[hand] = self.mistakes.pop(hand, 0) + 1
            self.mistakes = dict(list(self.mistakes.items())[-_MISTAKES_KEPT:])

    def add_topic(self, topic: Topic, cost_cents: int) -> None:
        """Count a choice towards its skill, and its cost towards its leak."""
        self.add_answer(topic.skill, not cost_cents)
        add_to_leaks(self.leaks, topic, cost_cents)

    def add_answer(self, skill: str, right: bool) -> None:
        self.skills.setdefault(skill, Score()).add(right)

    def add_win(self, name: str, hands: int, loans: int) -> None:
        self.sittings_won += 1
        wins = [*self.fastest, WonSitting(hands, loans, today(), name)]
        self.fastest = sorted(wins, key=lambda won: (won.hands, won.loans, won.date, won.name))[:_FASTEST_KEPT]


def today() -> str:
    """The date on the player's own calendar."""
    return time.strftime("%Y-%m-%d")


# The dealer's memory

QUIET_ROUNDS = 30  # no line is said again for this many rounds, which is longer than a short game
LONG_SITTING = 500  # rounds for which a line is remembered
_FREE_LINES = 4  # so many of an occasion's lines may be said one after another, before the rest are spread out


@dataclass(repr=False, eq=False)
class Memory:
    """What the dealer remembers between visits: the lines that he has said, and when the player was last here."""

    day: int = 0  # the day of the last round, counted from 1970
    rounds: int = 0  # in any game and any sitting
    said: dict[str, int] = field(default_factory=dict)  # by each recent line's checksum, the round it was said in
    small_bets: int = 0  # how many rounds in a row have had a small bet
    nudged: bool = False  # he has said what a bolder bet would do

    @property
    def days_away(self) -> int:
        return _day_number() - self.day if self.day else 0

    def pass_round(self) -> None:
        self.day, self.rounds = _day_number(), self.rounds + 1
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


def _day_number() -> int:
    return int(time.time() // 86_400)


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()):x}"
