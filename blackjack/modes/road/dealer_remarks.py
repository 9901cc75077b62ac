"""What a dealer on the road finds to say, and how he looks as he says it.

Each occasion has one set of lines. "win", "lose", "bust" and "blackjack" are the player's. "gloat" follows a bust that
may yet be swapped, and "saved" or "still bust" follows that swap. Only a dealer whose house rule shows itself in a hand
has "rule". "leaves" is not speech: it tells how the dealer goes, after saying "quits".
"""

from __future__ import annotations

from typing import NamedTuple

from blackjack import cast
from blackjack.modes.road.engine.house import MOST_BET, WINS
from blackjack.modes.road.engine.round import Event, EventKind
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.hand_text import is_bust
from blackjack.rules import Outcome
from blackjack.saves.memory import Memory
from blackjack.view import dealer_total


class Remark(NamedTuple):
    mood: str = "calm"
    line: str = ""


_MOODS = {
    "gloat": "smug",
    "saved": "livid",
    "still bust": "smug",
    "swap": "wary",
    "peek": "wary",
    "rule": "smug",
    "last hand": "smug",
    "close": "sweating",
    "blackjack": "livid",
    "charm": "livid",
    "dealer bust": "sweating",
    "dealer blackjack": "smug",
    "bust": "smug",
    "win": "wary",
    "lose": "smug",
    "push": "bored",
}


def remark(memory: Memory, dealer: str, *occasions: str) -> Remark:
    """A line that has not been heard lately, for the first occasion that has one. The first occasion sets the mood."""
    lines = cast.load(dealer).lines
    fresh = (memory.pick(lines[occasion]) for occasion in occasions if occasion in lines)
    return Remark(_MOODS[occasions[0]], next(filter(None, fresh), ""))


def fixed_line(dealer: str, occasion: str, seed: int) -> str:
    """For an occasion that must have a line. The run's seed chooses it, so it is the same after a restart."""
    lines = cast.load(dealer).lines[occasion]
    return lines[seed % len(lines)]


def at_event(event: Event) -> str:
    """The occasion, or nothing."""
    if event.kind is EventKind.SWAP and event.before.total > 21:
        return "still bust" if is_bust(event.view, event.view.hand) else "saved"
    return {EventKind.SWAP: "swap", EventKind.PEEK: "peek", EventKind.DEALER_SWAP: "rule"}.get(event.kind, "")


def at_result(result: HandResult) -> list[str]:
    """The occasions that a finished hand gives, the most remarkable first."""
    view, road = result.view, result.road
    hand, dealer, net = view.hands[0], dealer_total(view), view.net_cents
    won = any(each.outcome in WINS for each in view.hands) and net > 0
    lost_tie = hand.outcome is Outcome.LOSE and hand.total == dealer and not hand.natural and len(view.dealer) > 1
    lost_to_five = hand.outcome is Outcome.LOSE and len(view.dealer) == 5 and view.rules.charlie == "both"
    pushed_22 = hand.outcome is Outcome.PUSH and dealer == 22
    applies = {
        "last hand": road.hand == road.hands - 1 and view.bank_cents > 0,
        "close": won and road.target_cents - view.bank_cents <= 100 * MOST_BET and road.hand < road.hands,
        "rule": bool(result.fees_cents) or (lost_tie and view.rules.ties == "dealer") or lost_to_five or pushed_22,
        "blackjack": hand.outcome is Outcome.BLACKJACK,
        "charm": won and bool(result.bonuses),
        "dealer bust": won and dealer > 21,
        "dealer blackjack": net < 0 and dealer == 21 and len(view.dealer) == 2,
        "bust": net < 0 and len(view.hands) == 1 and hand.outcome is Outcome.BUST,
        "win": net > 0,
        "lose": net < 0,
        "push": net == 0,
    }
    return [occasion for occasion in applies if applies[occasion]]
