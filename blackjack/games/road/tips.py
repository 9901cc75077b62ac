"""Tips on the road: what the hustler would do, and why."""

from __future__ import annotations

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


def tip(view: View) -> str:
    """What T says."""
    road = road_of(view)
    if road.offer:
        return pick_tip(view, best_pick(view))
    if view.legal:
        return _move_tip(view)
    return f"Deal. You need {dollars(max(road.target_cents - view.bank_cents, 0))} more."


def pick_tip(view: View, pick: Pick, begun: Pick | None = None) -> str:
    """Advice to make this pick. It leaves out what has been ``begun`` in the shop already."""
    sentences = [f"Play {cast.load(pick.dealer).name}."] if len(road_of(view).routes) > 1 and not begun else []
    begun = begun or Pick(pick.dealer)
    to_take = [CHARMS[name].title for name in pick.taken if name not in begun.taken]
    to_drop = [CHARMS[name].title for name in pick.dropped if name not in begun.dropped]
    to_buy = to_take.pop() if to_take and cost_cents(view, pick) else ""
    for verb, titles in (("Take", to_take), ("Buy", [to_buy] * bool(to_buy)), ("Drop", to_drop)):
        sentences += [f"{verb} {all_of(titles)}."] if titles else []
    if not sentences:
        return "Take no more. A second charm would not pay its way."
    advice, gain = " ".join(sentences), round(100 * gain_from(view, pick))
    return first_fit(_ROOM, f"{advice} Expect to win {gain}% more.", advice) if gain > 0 else advice


def _move_tip(view: View) -> str:
    if should_peek(view):
        return "Peek. This hand is worth it, and what you see may change your move."
    road = road_of(view)
    if road.hand == road.hands and max(worths_of_moves(view, values_sleeve=False).values()) <= 0:
        return "No move looks able to win enough in this last hand."
    worths = worths_of_moves(view)
    best, second = sorted(worths, key=lambda move: -worths[move])[:2]
    if best == SWAP:
        saying = f"Swap the {words.card_name(view.hand.cards[-1])}."
    else:
        saying = "Take the loss." if words.is_bust(view, view.hand) else f"{best.capitalize()}."
    if worths[best] - worths[second] < _CLOSE:
        return f"{saying} It is close: you could also {second}."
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
        return f"That plays to your charms. Without them, you would {usual}."
    if best == Action.SURRENDER and road.streak and not house_of(view).only_wins_keep_streak:
        return f"That keeps your streak of {road.streak}."
    if best == SWAP:
        return f"That makes {words.state_of(view, swapped(hand, road.sleeve))}."
    wins = f"{chance_if_stood(view):.0%} of the time"
    return f"It wins about {wins}." if best == Action.STAND else f"Standing would win about {wins}."
