"""The dealer's manner, at any game. He is affable while the house is ahead, and sours as a bank nears the goal."""

from __future__ import annotations

from collections.abc import Mapping

from blackjack.sitting.player import Player
from blackjack.sitting.state import Sitting
from blackjack.ui.draw.host import Host
from blackjack.ui.sayings import DEALER, REGULARS, Sayings

_DAYS_AWAY = 3
_LONG_SPELL = 25  # rounds
_MOODS = {"win": "wary", "lose": "smug", "push": "bored", "streak": "sweating", "slump": "smug", "big loss": "smug"}


class Voice:
    """``own`` has a game's sayings, for the occasions that only it has."""

    def __init__(self, sitting: Sitting, own: Sayings) -> None:
        self._sitting, self._sayings = sitting, {**DEALER, **own}

    def say(self, person: Player, *occasions: str) -> str:
        """A line for the first of the occasions that has one left; in his present temper, if he can."""
        temper = self._temper(person)
        for occasion in occasions:
            by_temper = self._sayings.get(occasion, ())
            for place in sorted(range(len(by_temper)), key=lambda place: abs(place - temper))[:2]:
                if line := self._sitting.memory.pick(by_temper[place].split("|")):
                    return line
        return ""

    def greeting(self, person: Player) -> Host:
        away = self._sitting.memory.days_away >= _DAYS_AWAY
        return Host(
            ("calm", "wary", "sweating")[self._temper(person)], self.say(person, "return" if away else "", "welcome")
        )

    def at_stake(self, person: Player, stake_cents: int) -> Host:
        """His face while a round is played."""
        if person.bank_cents - stake_cents < 500:
            return Host("sweating", self.say(person, "all in"))
        if 4 * stake_cents >= person.bank_cents:
            return Host("wary", self.say(person, "big bet"))
        return Host(
            "bored" if 50 * stake_cents < person.bank_cents else ("calm", "wary", "sweating")[self._temper(person)]
        )

    def at_result(self, person: Player, *special: str, fuss: bool = False) -> Host:
        """How he takes the round that a person has just been paid for. ``special`` are the game's own occasions."""
        net, usual = person.last_net_cents, {"W": "win", "L": "lose"}.get(person.recent[-1:], "push")
        occasions = [*self._news(person), *special, usual]
        if milestone := person.milestone(self._sitting.goal):
            return Host("livid", self.say(person, "milestone").format(f"${milestone:,}") or self.say(person, usual))
        mood = "livid" if fuss or "big win" in occasions or (net > 0 and self._temper(person) == 2) else ""
        return Host(mood or next(_MOODS[name] for name in occasions if name in _MOODS), self.say(person, *occasions))

    def nudge(self, person: Player) -> str:
        """Once ever, after a long spell of small bets, what a bolder one would do."""
        memory, stake = self._sitting.memory, self._sitting.stake
        bet, bolder = person.next_stake(stake), min(person.bank_cents // 40_000 * 100, stake.most(person.bank_cents))
        memory.small_bets = memory.small_bets + 1 if self._sitting.goal and 3 * bet <= bolder else 0
        if memory.nudged or memory.small_bets < _LONG_SPELL:
            return ""
        memory.nudged = True
        return f"At ${bet:,} we'll both grow old. At ${bolder:,} it's over tonight, win or lose."

    def chatter(self, bots: Mapping[int, tuple[str, int]]) -> dict[int, str]:
        """Now and then, a word from one of the bots, given by seat each one's kind and its net."""
        turn, seats = self._sitting.memory.rounds, list(bots)
        if not seats or turn % 2:
            return {}
        seat = seats[turn // 2 % len(seats)]
        kind, net = bots[seat]
        line = self._sitting.memory.pick(REGULARS[kind][net < 0].split("|")) if kind in REGULARS and net else ""
        return {seat: line} if line else {}

    def _news(self, person: Player) -> list[str]:
        before, trace = person.bank_cents - person.last_net_cents, self._sitting.record.trace
        grubstake = 100 * self._sitting.terms.grubstake
        was_down = (
            self._sitting.banked
            and trace.name == person.name
            and min(trace.points_cents[-30:], default=grubstake) <= grubstake // 2
        )
        news = {
            "comeback": was_down and before < grubstake <= person.bank_cents,
            "big win": 3 * person.last_net_cents >= before,
            "big loss": -3 * person.last_net_cents >= before,
            "streak": person.recent.endswith("WWWW"),
            "slump": person.recent.endswith("LLLL"),
        }
        return [name for name, true in news.items() if true]

    def _temper(self, person: Player) -> int:
        """0 at ease, 1 wary, 2 sour."""
        share = person.bank_cents / (100 * self._sitting.goal) if self._sitting.goal else 0
        return len([mark for mark in (0.4, 0.75) if share >= mark])
