"""A match in words, for curses and line mode alike."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from blackjack.games.blackjack.engine.view import Standing
from blackjack.games.blackjack.ui.table_text import limits
from blackjack.modes.match.engine import CHIPS, HANDS
from blackjack.money import dollars
from blackjack.ui.keys import Entry
from blackjack.ui.phrases import does
from blackjack.ui.sayings import Sayings

if TYPE_CHECKING:
    from blackjack.modes.match.play import MatchPlay

LAST_HANDS = 3

SAYINGS: Sayings = {
    "match": ("Never mind me. It's each other you want.|Equal chips. For now.|I only deal. You do the damage.",),
    "last hands": (
        "Nearly there. I'd count those chips.|This is where it's won.|Nobody breathe.|It's gone very quiet.",
    ),
    "last hand": ("Last hand. No use saving them.|This is it. Make it count.|One hand for all of it.",),
}


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def how_it_is_won(play: MatchPlay, brief: bool = False) -> list[str]:
    if brief:
        return [
            f"Most chips after {HANDS} hands wins.",
            "Bets are open, from the button (B).",
            f"{limits(play.rules).capitalize()}.",
        ]
    return [
        f"Everyone starts with ${CHIPS:,}, and whoever has most after {HANDS} hands wins.",
        "Bets are made openly, in turn from the button (B), so the last knows most.",
        f"{limits(play.rules).capitalize() or 'Bets are from $5'}. Too few chips to bet, and you are out.",
    ]


def instructions(play: MatchPlay) -> list[Entry]:
    return [
        ("The match", " ".join(how_it_is_won(play))),
        ("Chips", "They are the match's own, and not your bank. Every hand has a fresh shuffle."),
        ("T at a bet", "What the shark would bet in your place, and why."),
    ]


def title(play: MatchPlay) -> str:
    return "THE DAILY MATCH" if play.state.date else "THE MATCH"


def hands_left(standing: Standing, brief: bool = False) -> str:
    left = standing.hands - standing.hand + 1
    if left <= LAST_HANDS:
        return "LAST HAND!" if left == 1 else f"{left} HANDS LEFT!"
    return f"HAND {standing.hand}/{standing.hands}" if brief else f"HAND {standing.hand} OF {standing.hands}"


def gap(chips_cents: tuple[int, ...], seat: int) -> str:
    lead = chips_cents[seat] - max(chips for other, chips in enumerate(chips_cents) if other != seat)
    return f"{dollars(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def winners(play: MatchPlay) -> str:
    first = [player for player, place in zip(play.players, play.match.places(), strict=True) if place == 1]
    if len(first) > 1:
        return f"{' and '.join(player.name for player in first)} share the match."
    return f"{does(first[0].name, 'win')} the match with {dollars(first[0].bank_cents)}!"


def to_share(play: MatchPlay) -> list[str]:
    """A finished daily in a few plain lines, which give no card away."""
    seat = next(seat for seat, player in enumerate(play.players) if not player.bot)
    marks = ""
    for before, after in pairwise(chips[seat] for chips in play.match.trail):
        if before == after:
            marks += "P" if before >= 100 * play.rules.min_bet else "."
        else:
            marks += "W" if after > before else "L"
    place = f"{ordinal(play.match.places()[seat])} of {len(play.players)}"
    return [
        f"Grubstake Blackjack daily {play.state.date}" + ("" if play.state.counts else " (practice)"),
        f"{place} with {dollars(play.players[seat].bank_cents)}",
        " ".join(marks[start : start + 7] for start in range(0, len(marks), 7)),
    ]
