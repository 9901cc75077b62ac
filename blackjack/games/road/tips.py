"""Tips on the road: what the hustler would do, and why."""

from __future__ import annotations

from typing import NamedTuple

from blackjack import cast
from blackjack.draw.canvas import first_fit
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import house_of, road_of
from blackjack.games.road.house import SWAP, swapped
from blackjack.games.road.hustler import best_move, chance_if_stood, should_peek, worths_of_moves
from blackjack.games.road.outlook import best_pick, gain_from
from blackjack.games.road.shop import Pick, cost_cents
from blackjack.money import dollars
from blackjack.rules import Action
from blackjack.view import View
from blackjack.words import all_of

_ROOM = 76
_CLOSE = 0.002  # a smaller gap between two moves is within the hustler's own error
_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrender",
    SWAP: "a swap",
}


class RoadTip(NamedTuple):
    """What T says."""

    sentence: str
    pick: Pick | None = None  # in the shop


def tip(view: View, begun: Pick | None = None) -> RoadTip:
    """``begun`` is what has been chosen in the shop so far."""
    road = road_of(view)
    if road.offer:
        return _pick_tip(view, begun)
    if view.legal:
        return RoadTip(_move_tip(view))
    short = max(road.target_cents - view.bank_cents, 0)
    return RoadTip(f"Deal. The stake is fixed, and you need {dollars(short)} more.")


def _pick_tip(view: View, begun: Pick | None) -> RoadTip:
    """It names only what is still to be chosen."""
    road, pick = road_of(view), best_pick(view, begun)
    sentences = [f"Play {cast.load(pick.dealer).name}."] if len(road.routes) > 1 and not begun else []
    begun = begun or Pick(pick.dealer)
    to_take = [CHARMS[name].title for name in pick.taken if name not in begun.taken]
    to_drop = [CHARMS[name].title for name in pick.dropped if name not in begun.dropped]
    to_buy = to_take.pop() if to_take and cost_cents(view, pick) else ""
    for verb, titles in (("Take", to_take), ("Buy", [to_buy] * bool(to_buy)), ("Drop", to_drop)):
        sentences += [f"{verb} {all_of(titles)}."] if titles else []
    if not sentences:
        return RoadTip("Take no more. A second charm would not pay its way.", pick)
    advice, gain = " ".join(sentences), f"That is about {gain_from(view, pick):+.0%} in pay."
    return RoadTip(first_fit(_ROOM, f"{advice} {gain}", advice), pick)


def _move_tip(view: View) -> str:
    if should_peek(view):
        return "Peek. This hand is worth it, and what you see may change your move."
    road = road_of(view)
    if road.hand == road.hands and max(worths_of_moves(view, values_sleeve=False).values()) <= 0:
        return "The hustler sees no way to win enough in this last hand."
    worths = worths_of_moves(view)
    best, second = sorted(worths, key=lambda move: -worths[move])[:2]
    if best == SWAP:
        saying = f"Swap the {words.card_name(view.hand.cards[-1])}."
    else:
        saying = "Take the loss." if words.is_bust(view, view.hand) else f"{best.capitalize()}."
    if worths[best] - worths[second] < _CLOSE:
        return f"{saying} It is close, but a little better than {_DOING[second]}."
    return f"{saying} {_reason(view, best)}"


def _reason(view: View, best: str) -> str:
    """The first thing without which the hustler would choose otherwise; or else what the move does."""
    road, hand = road_of(view), view.hand
    if road.hand == road.hands:
        return "It is your best chance of the target in this last hand."
    if best in (Action.HIT, Action.DOUBLE) and (total := words.safety_net(view)):
        return f"If the card is bad, swapping in your {words.card_name(road.sleeve)} makes {total}."
    if best_move(view, values_sleeve=False) != best:
        card = words.card_name(hand.cards[-1] if best == SWAP else road.sleeve)
        return f"The {card} is worth more up your sleeve, for a later hand."
    without_charms = view._replace(road=road._replace(charms=(), levels=(), growth=()))
    if (usual := best_move(without_charms)) != best:
        return f"That plays to your charms. Without them, {_DOING[usual]} would be best."
    if best == Action.SURRENDER and road.streak and not house_of(view).only_wins_keep_streak:
        return f"That keeps your streak of {road.streak}."
    if best == SWAP:
        return f"That makes {words.state_of(view, swapped(hand, road.sleeve))}."
    wins = f"{chance_if_stood(view):.0%} of the time"
    return f"It wins about {wins}." if best == Action.STAND else f"Standing would win about {wins}."
