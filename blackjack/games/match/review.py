"""Looking back on a finished match: the bets that decided it, beside the shark's, and a daily's story to share.

The chances are the shark's estimates, and no exact answers.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack.games.match.lineups import SeatedMatch, is_like_a_daily
from blackjack.games.match.rules import richest_rival
from blackjack.games.match.saved import streak_line
from blackjack.games.match.shark import BetChances, best_bet
from blackjack.money import dollars
from blackjack.view import Standing
from blackjack.words import ordinal, plural

GOOD, POOR = "good", "poor"
# A good bet gives up no more than a quarter of the chance to win, or adds no more than that to the chance of losing.
_SHARE_ALLOWED = 0.25
_LEAST_ALLOWED, _MOST_ALLOWED = 0.01, 0.05  # whatever that share comes to
_WORTH_A_THIRD = 0.05  # how much a third bet must have mattered, to be shown


class ReviewedBet(NamedTuple):
    """A person's bet, beside the one that the shark would have made in their place."""

    hand: int  # from 1
    seat: int
    bet: int  # in dollars, as is the shark's
    sharks_bet: int
    chances: BetChances  # as they stood
    swing: float  # how far the hand's result moved the chance to win, or would have moved it with the shark's bet
    marked: bool  # the estimates come true only for the last hand against the daily's rivals; see docs/measurements.md

    @property
    def cost(self) -> float:
        """How much of the chance to win it gave up against the shark's bet."""
        return max(self.chances.of(self.sharks_bet) - self.chances.of(self.bet), 0.0)

    @property
    def verdict(self) -> str:
        if not self.marked:
            return ""
        best = self.chances.of(self.sharks_bet)
        allowed = min(max(_SHARE_ALLOWED * min(best, 1 - best), _LEAST_ALLOWED), _MOST_ALLOWED)
        return GOOD if self.cost <= allowed else POOR


def deciding_bets(match: SeatedMatch) -> list[ReviewedBet]:
    """The two or three of the people's bets that mattered most, in the order in which they were made.

    A bet matters by its swing and by what it cost against the shark's. Of two that are equal, the later matters more.
    One that is marked good or poor is always among them.
    """
    reviews = (review_bet(match, seat, hand) for hand in range(match.rounds, 0, -1) for seat in match.people)
    bets = sorted(filter(None, reviews), key=lambda bet: (not bet.marked, -bet.swing - bet.cost))
    deciding = bets[:2] + [bet for bet in bets[2:3] if bet.swing + bet.cost >= _WORTH_A_THIRD]
    return sorted(deciding, key=lambda bet: (bet.hand, bet.seat))


def review_bet(match: SeatedMatch, seat: int, hand: int) -> ReviewedBet | None:
    """One bet, judged by what its maker knew. None if that seat was out, or the save does not hold the hand's bets."""
    bets = match.bets_on(hand)
    order = match.order_on(hand) if bets else []
    if not (seat in order and bets[seat]):
        return None
    earlier = order[: order.index(seat)]
    known = tuple(bet if other in earlier else None for other, bet in enumerate(bets))
    standing = Standing(hand, match.hands, order[0], match.trail[hand - 1], known)
    chances = BetChances(match.rules, standing, seat, dict(enumerate(match.bets_on(hand - 1))))
    sharks_bet = best_bet(chances)
    bet, after = bets[seat], match.trail[hand]
    best_rival = [(after[richest_rival(after, seat)], 1.0)]
    nets = [(after[seat] - chances.chips) * stake // bet for stake in (0, bet, sharks_bet)]
    in_hindsight = [chances.outlook.chance(chances.chips + net, best_rival) for net in nets]
    swing = max(in_hindsight) - min(in_hindsight)
    marked = hand == match.hands and is_like_a_daily(match)
    return ReviewedBet(hand, seat, bet, sharks_bet, chances, swing, marked)


# The story to share

# A leader's mark goes by the name of the bot. The person has no such name, and None stands for a tie.
_SQUARES = {"": "🟩", "cautious": "🟦", "wild": "🟥", "shark": "🟪", None: "⬜"}
_LETTERS = {"": "M", "cautious": "E", "wild": "D", "shark": "V", None: "="}
_TICKS = {GOOD: "✅", POOR: "❌"}


class DailyStory(NamedTuple):
    """A finished daily as a short story, to paste to a friend. It gives no card away."""

    date: str
    place: int
    chips_cents: int
    streak: int  # up to that date
    match: SeatedMatch | None = None  # None if the save no longer holds the game
    counted: bool = True

    def lines(self, plain: bool) -> list[str]:
        """The story, in under 280 characters. ``plain`` keeps to ASCII."""
        lines = [
            f"Grubstake Blackjack daily {self.date}" + ("" if self.counted else " (not saved)"),
            f"{ordinal(self.place)} of 4 with {dollars(self.chips_cents)}",
        ]
        if self.streak:
            lines.append(streak_line(self.streak))
        if self.match:
            lines += _who_led(self.match, plain)
            if last := review_bet(self.match, self.match.best_person, self.match.hands):
                lines.append(f"Last bet: {last.verdict if plain else _TICKS[last.verdict]}")
        return lines


def _who_led(match: SeatedMatch, plain: bool) -> list[str]:
    leaders, own_seat = match.leaders(), match.best_person
    mark_of = _LETTERS if plain else _SQUARES
    marks = [mark_of[None if seat is None else match.players[seat].bot] for seat in leaders]
    names = ["me" if seat == own_seat else name for seat, name in enumerate(match.names)]
    seats = sorted({seat for seat in leaders if seat is not None}, key=leaders.index)
    group = 7 if match.hands % 7 == 0 else 5
    return [
        " ".join("".join(marks[start : start + group]) for start in range(0, len(marks), group)),
        "In the lead: " + ", ".join(f"{mark_of[match.players[seat].bot]} {names[seat]}" for seat in seats),
        _last_change(leaders, names, match.hands),
    ]


def _last_change(leaders: Sequence[int | None], names: Sequence[str], hands: int) -> str:
    """A sentence on how the winner came to lead."""
    winner = leaders[-1]
    if winner is None:
        return "It ended in a tie."
    subject = "I" if names[winner] == "me" else names[winner]
    held = [(hand, seat) for hand, seat in enumerate(leaders, 1) if seat is not None]
    changes = [(hand, before) for (_, before), (hand, after) in pairwise(held) if before != after]
    if not changes:
        return f"Nobody but {names[winner]} ever led." if None in leaders else f"{subject} led all the way."
    hand, loser = changes[-1]
    when = "the last hand" if hand == hands else f"hand {hand}"
    return f"{plural(len(changes), 'lead change')}. {subject} passed {names[loser]} on {when}."
