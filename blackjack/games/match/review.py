"""Looking back on a finished match: the bets that decided it, beside the shark's, and a daily's story to share.

The chances are the shark's estimates, and no exact answers.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack.games.match.lineups import SeatedMatch, is_like_a_daily
from blackjack.games.match.rules import HANDS, Match, lead_of
from blackjack.games.match.saved import streak_line
from blackjack.games.match.shark import BetChances, best_bet, reason
from blackjack.money import brief, dollars
from blackjack.view import Standing
from blackjack.words import YOU, ordinal, plural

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
    marked: bool  # the estimates come true only for the last hand against the daily's rivals; see docs/balance.md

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
    """
    reviews = (review_bet(match, seat, hand) for hand in range(match.rounds, 0, -1) for seat in match.people)
    bets = sorted(filter(None, reviews), key=lambda bet: -bet.swing - bet.cost)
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
    standing = Standing(hand, HANDS, order[0], match.trail[hand - 1], known)
    chances = BetChances(match.rules, standing, seat, dict(enumerate(match.bets_on(hand - 1))))
    sharks_bet = best_bet(chances)
    bet, after = bets[seat], match.trail[hand]
    best_rival = [(after[seat] - lead_of(after, seat), 1.0)]
    nets = [(after[seat] - chances.chips) * stake // bet for stake in (0, bet, sharks_bet)]
    in_hindsight = [chances.outlook.chance(chances.chips + net, best_rival) for net in nets]
    swing = max(in_hindsight) - min(in_hindsight)
    return ReviewedBet(hand, seat, bet, sharks_bet, chances, swing, marked=hand == HANDS and is_like_a_daily(match))


# The bets in words

ESTIMATE = "This is the shark's estimate, and not an exact answer."
NO_BETS = "The save holds no bets for this match, so there are none to look back on."


def bet_in_words(bet: ReviewedBet, match: SeatedMatch) -> str:
    own, sharks = what_each_does(bet, match.names)
    verdict = f" It was a {bet.verdict} bet." if bet.verdict else ""
    bets = f"The bet of ${bet.bet:,} {own}. The shark's ${bet.sharks_bet:,} {sharks}."
    return f"Hand {bet.hand}: {what_happened(bet, match, match.names)} {bets}{verdict}"


def what_happened(bet: ReviewedBet, match: Match, names: Sequence[str]) -> str:
    """Such as ``You were $350 behind Vince, and won $100.``"""
    before, after, name = match.trail[bet.hand - 1], match.trail[bet.hand], names[bet.seat]
    rival = max((seat for seat in range(len(names)) if seat != bet.seat), key=before.__getitem__)
    lead, net = before[bet.seat] - before[rival], after[bet.seat] - before[bet.seat]
    gap = f"{dollars(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    return f"{name} {'were' if name == YOU else 'was'} {gap} {names[rival]}, and {won_or_lost(net)}."


def what_each_does(bet: ReviewedBet, names: Sequence[str]) -> tuple[str, str]:
    """What the person's bet does and what the shark's does, each to follow the amount."""
    own, sharks = (reason(bet.chances, dollars, names) for dollars in (bet.bet, bet.sharks_bet))
    if bet.bet == bet.sharks_bet:
        return own, "is the same bet"
    if own == sharks:
        return own, f"does that too, with {'more to win' if bet.sharks_bet > bet.bet else 'less at stake'}"
    return own, sharks


def won_or_lost(net_cents: int, room: int = 99) -> str:
    """Such as ``won $100``, with the amount in so many columns."""
    return f"{'won' if net_cents > 0 else 'lost'} {brief(abs(net_cents), room)}" if net_cents else "broke even"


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
            f"Grubstake Blackjack daily {self.date}" + ("" if self.counted else " (practice)"),
            f"{ordinal(self.place)} of 4 with {dollars(self.chips_cents)}",
        ]
        if self.streak:
            lines.append(streak_line(self.streak))
        if self.match:
            lines += _who_led(self.match, plain)
            if last := review_bet(self.match, self.match.best_person, HANDS):
                lines.append(f"Last bet: {last.verdict if plain else _TICKS[last.verdict]}")
        return lines


def _who_led(match: SeatedMatch, plain: bool) -> list[str]:
    leaders, own_seat = match.leaders(), match.best_person
    mark_of = _LETTERS if plain else _SQUARES
    marks = [mark_of[None if seat is None else match.players[seat].bot] for seat in leaders]
    names = ["me" if seat == own_seat else name for seat, name in enumerate(match.names)]
    seats = sorted({seat for seat in leaders if seat is not None}, key=leaders.index)
    return [
        " ".join("".join(marks[start : start + 7]) for start in range(0, len(marks), 7)),
        "In the lead: " + ", ".join(f"{mark_of[match.players[seat].bot]} {names[seat]}" for seat in seats),
        _last_change(leaders, ["I" if seat == own_seat else name for seat, name in enumerate(names)], names),
    ]


def _last_change(leaders: Sequence[int | None], subjects: Sequence[str], objects: Sequence[str]) -> str:
    """A sentence on how the winner came to lead."""
    winner = leaders[-1]
    if winner is None:
        return "It ended in a tie."
    held = [(hand, seat) for hand, seat in enumerate(leaders, 1) if seat is not None]
    changes = [(hand, before) for (_, before), (hand, after) in pairwise(held) if before != after]
    if not changes:
        return f"Nobody but {objects[winner]} ever led." if None in leaders else f"{subjects[winner]} led all the way."
    hand, loser = changes[-1]
    when = "the last hand" if hand == HANDS else f"hand {hand}"
    return f"{plural(len(changes), 'lead change')}. {subjects[winner]} passed {objects[loser]} on {when}."
