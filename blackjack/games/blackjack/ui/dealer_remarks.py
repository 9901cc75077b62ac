"""What the dealer finds to remark on at blackjack."""

from __future__ import annotations

from blackjack import cast
from blackjack.rules import VALUE, Action, Outcome, count
from blackjack.view import Phase, View, dealer_total, hands_of, net_of


def at_decision(view: View) -> str:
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
    first_totals = [count(card.rank for card in hand.cards[:2]) for hand in doubled]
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
