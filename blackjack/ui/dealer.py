"""What the dealer says and how he looks, and the moods of the regulars at his table.

He is affable while the house is ahead, and sours as a bank nears the goal.
"""

from __future__ import annotations

from collections.abc import Mapping

from blackjack import cast
from blackjack.draw.canvas import Ink
from blackjack.draw.room import Pose
from blackjack.mode import AnyMode, Player
from blackjack.money import dollars
from blackjack.rules import VALUE, Action, Outcome, total_of
from blackjack.view import Phase, View, dealer_total, hands_of, net_of

_LONG_ABSENCE = 3  # days
_LONG_SPELL_OF_SMALL_BETS = 25  # rounds
_AT_EASE, _WARY, _SOUR = range(3)  # tempers
_MOOD_BY_TEMPER = ("calm", "wary", "sweating")
_MOOD_BY_OCCASION = {
    "win": "wary",
    "lose": "smug",
    "push": "bored",
    "streak": "sweating",
    "slump": "smug",
    "big loss": "smug",
}


class Voice:
    """The voice of a mode's dealer. Where he has no lines of his own, he takes them from these files of the cast."""

    def __init__(self, mode: AnyMode, *files: str) -> None:
        self._memory, self._mode = mode.profile.memory, mode
        self._game_lines = {occasion: lines for file in files for occasion, lines in cast.load(file).lines.items()}

    def pose(self, mood: str = "calm", quip: str = "") -> Pose:
        return Pose(mood, quip, self._mode.dealer)

    def say(self, person: Player, *occasions: str) -> str:
        """A line for the first of the occasions that has a fresh one, in his present temper or the nearest."""
        temper = self._temper(person)
        for occasion in occasions:
            lines = self._mode.dealer.lines if occasion in self._mode.dealer.lines else self._game_lines
            headings = (occasion, f"{occasion}, wary", f"{occasion}, sour")
            by_temper = [lines[heading] for heading in headings if heading in lines]
            nearest_first = sorted(range(len(by_temper)), key=lambda other: abs(other - temper))
            if line := self._memory.pick_sparingly(*(by_temper[other] for other in nearest_first[:2])):
                return line
        return ""

    def greeting(self, person: Player) -> Pose:
        occasions = ["return", "welcome"] if self._memory.days_away >= _LONG_ABSENCE else ["welcome"]
        return self.pose(_MOOD_BY_TEMPER[self._temper(person)], self.say(person, *occasions))

    def at_stake(self, person: Player, stake_cents: int) -> Pose:
        """How he takes a bet, and looks while it is played."""
        if person.bank_cents - stake_cents < 500:
            return self.pose("sweating", self.say(person, "all in"))
        if 4 * stake_cents >= person.bank_cents:
            return self.pose("wary", self.say(person, "big bet"))
        return self.pose("bored" if 50 * stake_cents < person.bank_cents else _MOOD_BY_TEMPER[self._temper(person)])

    def at_result(self, person: Player, *game_occasions: str, celebrating: bool = False) -> Pose:
        """How he takes the round that a person has just been paid for."""
        outcome = {"W": "win", "L": "lose"}.get(person.recent[-1:], "push")
        if person.milestone(self._mode.goal):
            line = self.say(person, "milestone").format(dollars(person.bank_cents))
            return self.pose("livid", line or self.say(person, outcome))
        occasions = [*self._mode.occasions(person), *_money_occasions(person), *game_occasions, outcome]
        if celebrating or "big win" in occasions or (outcome == "win" and self._temper(person) == _SOUR):
            mood = "livid"
        else:
            mood = next(_MOOD_BY_OCCASION[occasion] for occasion in occasions if occasion in _MOOD_BY_OCCASION)
        return self.pose(mood, self.say(person, *occasions))

    def nudge(self, person: Player) -> str:
        """Once ever, after a long spell of small bets, he says what a bolder one would do."""
        memory, stake = self._memory, self._mode.stake
        quarter_of_bank = person.bank_cents // 40_000 * 100  # in dollars, rounded down to a hundred
        bet, bolder = person.next_stake(stake), min(quarter_of_bank, stake.most(person.bank_cents))
        memory.small_bets = memory.small_bets + 1 if self._mode.goal and 3 * bet <= bolder else 0
        if memory.nudged or memory.small_bets < _LONG_SPELL_OF_SMALL_BETS:
            return ""
        memory.nudged = True
        return f"At ${bet:,} we'll both grow old. At ${bolder:,} it's over tonight, win or lose."

    def chatter(self, bots: Mapping[int, tuple[str | None, int]]) -> dict[int, str]:
        """A word from one of the bots, every other round. Each is given by seat, with its name in the cast and net."""
        rounds, seats = self._memory.rounds, list(bots)
        if not seats or rounds % 2:
            return {}
        seat = seats[rounds // 2 % len(seats)]
        name, net_cents = bots[seat]
        if name is None or not net_cents:
            return {}
        line = self._memory.pick_sparingly(cast.load(name).lines["win" if net_cents > 0 else "lose"])
        return {seat: line} if line else {}

    def _temper(self, person: Player) -> int:
        progress = person.bank_cents / (100 * self._mode.goal) if self._mode.goal else 0
        if progress >= 0.75:
            return _SOUR
        return _WARY if progress >= 0.4 else _AT_EASE


def _money_occasions(person: Player) -> list[str]:
    bank_before = person.bank_cents - person.last_net_cents
    applies = {
        "big win": 3 * person.last_net_cents >= bank_before,
        "big loss": -3 * person.last_net_cents >= bank_before,
        "streak": person.recent.endswith("WWWW"),
        "slump": person.recent.endswith("LLLL"),
    }
    return [occasion for occasion in applies if applies[occasion]]


def milestone_banner(person: Player, goal: int) -> str:
    """If the last round took this bank past a milestone, the bank in whole dollars, for big letters."""
    return f"${person.bank_cents // 100:,}" if person.milestone(goal) else ""


# What the dealer finds to remark on at blackjack


def at_decision(view: View) -> str:
    """The occasion that a hand gives while its player decides."""
    hand = view.hand
    if view.phase is Phase.INSURANCE:
        return "insurance"
    if hand.total < 17 and Action.SPLIT in view.legal:
        return "pair"
    if hand.total >= (18 if hand.soft else 17):
        return "high"
    return "low" if hand.soft or hand.total < 12 else "stiff"


def at_result(view: View, seat: int) -> list[str]:
    """The occasions that a finished round gives, the most remarkable first."""
    hands, net, dealer = hands_of(view, seat), net_of(view, seat), dealer_total(view)
    doubled = [hand for hand in hands if hand.doubled]
    first_totals = [total_of(card.rank for card in hand.cards[:2]) for hand in doubled]
    applies = {
        "doubled 20": any(total == 20 for total, _ in first_totals),
        "wild double": any(total > 12 and not soft for total, soft in first_totals),
        "split tens": len(hands) > 1 and VALUE[hands[0].cards[0].rank] == 10,
    }
    if len(hands) == 1:
        applies[str(hands[0].outcome)] = str(hands[0].outcome) in cast.load("dealer_at_blackjack").lines
    applies |= {
        "double won": bool(doubled) and net > 0 and all(hand.net_cents > 0 for hand in doubled),
        "double lost": bool(doubled) and net < 0 and all(hand.net_cents < 0 for hand in doubled),
        "dealer bust": dealer > 21 and net > 0,
        "dealer blackjack": dealer == 21 and net < 0 and len(view.dealer) == 2,
        "dealer draws 21": dealer == 21 and net < 0 and len(view.dealer) > 2,
    }
    return [occasion for occasion in applies if applies[occasion]]


def celebration(view: View, seat: int, bank_before_cents: int) -> str:
    """The word for a moment that deserves one. A double is big if it wins a tenth of the bank."""
    for hand in hands_of(view, seat):
        if hand.outcome in (Outcome.BLACKJACK, Outcome.CHARLIE):
            return str(hand.outcome).upper()
        if hand.doubled and 10 * hand.net_cents >= bank_before_cents:
            return "DOUBLE!"
    return ""


# How the regulars look, in moods that follow their cards and their results

INKS = {"basic": Ink.PINK, "counter": Ink.SKY, "perfect": Ink.VIOLET, "dealer": Ink.SAND, "random": Ink.ORANGE}


def poses(view: View, bots: Mapping[int, str]) -> dict[int, Pose]:
    """Return a pose for each seat that has one of the regulars. ``bots`` has the name of each seat's bot."""
    return {
        seat: Pose(mood(view, seat), "", cast.load(cast.REGULARS[bot]), INKS[bot])
        for seat, bot in bots.items()
        if bot in cast.REGULARS
    }


def mood(view: View, seat: int) -> str:
    hands = hands_of(view, seat)
    if not hands:
        return "bored" if view.hands else "calm"
    if all(hand.outcome for hand in hands):
        net = net_of(view, seat)
        return "smug" if net > 0 else "livid" if net < 0 else "bored"
    if len(hands) > 1 or hands[0].doubled:
        return "sweating"
    return "wary" if 12 <= hands[0].total <= 16 and not hands[0].soft else "calm"
