"""What a rival has noticed: the occasions for its lines. The most notable come first.

Each occasion has one set of lines, of up to 34 characters each. "You" is the person, and "it" is the rival.

- At the start: "hello" if they have never met or their score is level, and else "hello ahead" or "hello behind".
- Of its own hand: "win", "lose", "big win", "big loss", "blackjack", "bust" (and lost by it) and "out".
- Of the race: "takes lead", "loses lead" (to anybody), "passes you", "you pass" and "you lead".
- Of your hand: "your blackjack", "your big win" and "your big loss".
- At the bets: "big bet" (its own), "last hand ahead" (it leads) and "last hand behind".
- At the end: "champion" (it won), "you won", and if neither did, "above you" or "below you".
"""

from __future__ import annotations

from blackjack import cast
from blackjack.modes.match.engine import Match, hands_left
from blackjack.modes.match.match_text import lead_of
from blackjack.modes.match.rivalry import Score
from blackjack.modes.match.state import MatchState
from blackjack.rules import Outcome
from blackjack.view import Standing, hands_of

_BIG_SHARE = 5  # a bet or a result is big if it is a fifth of the player's chips
# Every occasion that can follow a hand, with the most notable first, and the face that goes with it.
MOODS_AFTER_A_HAND = {
    "out": "glum",
    "you lead": "wary",
    "takes lead": "happy",
    "loses lead": "livid",
    "big win": "happy",
    "big loss": "livid",
    "your big win": "sweating",
    "your big loss": "wary",
    "passes you": "smug",
    "you pass": "sweating",
    "blackjack": "happy",
    "your blackjack": "wary",
    "bust": "glum",
    "win": "smug",
    "lose": "glum",
}
EVERYDAY = ("bust", "win", "lose")


def at_start(score: Score) -> str:
    if score.you == score.rival:
        return "hello"
    return "hello ahead" if score.rival > score.you else "hello behind"


def at_bet(standing: Standing, seat: int) -> list[str]:
    """For a rival who has just bet."""
    chips, bet = standing.banks_cents, standing.bets[seat] or 0
    lead = lead_of(chips, seat)
    if hands_left(standing) == 1 and lead:
        return ["last hand ahead" if lead > 0 else "last hand behind"]
    return ["big bet"] if _BIG_SHARE * 100 * bet >= chips[seat] else []


def after_hand(match: Match, seat: int, persons_seat: int | None) -> list[str]:
    """For the hand that has just been paid. With several people there is no ``persons_seat``, and nobody says "you"."""
    before, after = match.trail[-2:]
    if not hands_of(match.settled, seat):
        return []
    *earlier, leader = match.leaders()
    led = next((other for other in reversed(earlier) if other is not None), None)
    applies = _own_hand(match, seat) | {
        "out": seat not in match.still_in,
        "takes lead": leader == seat != led,
        "loses lead": led == seat and leader not in (seat, None),
    }
    if persons_seat is not None and hands_of(match.settled, persons_seat):
        theirs = _own_hand(match, persons_seat)
        was_ahead, is_ahead = (chips[seat] - chips[persons_seat] for chips in (before, after))
        applies |= {f"your {occasion}": theirs[occasion] for occasion in ("big win", "big loss", "blackjack")}
        applies |= {
            "you lead": leader == persons_seat != led,
            "passes you": was_ahead < 0 < is_ahead,
            "you pass": is_ahead < 0 < was_ahead,
        }
    return [occasion for occasion in MOODS_AFTER_A_HAND if applies.get(occasion)]


def _own_hand(match: Match, seat: int) -> dict[str, bool]:
    before, after = (chips[seat] for chips in match.trail[-2:])
    net, outcomes = after - before, {hand.outcome for hand in hands_of(match.settled, seat)}
    return {
        "big win": _BIG_SHARE * net >= before,
        "big loss": -_BIG_SHARE * net >= before,
        "blackjack": Outcome.BLACKJACK in outcomes and net > 0,
        "bust": outcomes == {Outcome.BUST} and net < 0,
        "win": net > 0,
        "lose": net < 0,
    }


def at_end(place: int, persons_place: int) -> str:
    """Empty for a rival who shares a place with the person."""
    if place == persons_place:
        return ""
    if 1 in (place, persons_place):
        return "champion" if place == 1 else "you won"
    return "above you" if place < persons_place else "below you"


def last_words(state: MatchState, match: Match) -> dict[int, str]:
    """A word from each rival, by seat. The seed picks them, so a result that is opened again has the same."""
    players, places, seed = state.players, match.places(), state.seed
    persons_place = places[state.best_person(match)]
    words = {}
    for seat, player in enumerate(players):
        if player.bot in cast.RIVALS and (occasion := at_end(places[seat], persons_place)):
            lines = cast.load(cast.RIVALS[player.bot]).lines[occasion]
            words[seat] = lines[(seed + seat) % len(lines)]
    return words
