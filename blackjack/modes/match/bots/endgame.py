"""What each move does for the chance of finishing first. Cards are drawn as if the shoe were endless."""

from __future__ import annotations

from functools import cache, lru_cache

from blackjack.coach.endless_shoe import SHARES, Drawing, dealer_drawing, dealer_ends_after_peek
from blackjack.modes.match.bots.chances import Outlook, Spread, best_of
from blackjack.rules import AFTER, VALUE, Action, Hand, Outcome, Rules, is_charlie, may_hit, payout, showdown
from blackjack.view import View, bank_of

_BUST, _CHARLIE = 22, 23  # how a player's hand ends, if not on a total


def _end(rules: Rules, total: int, cards: int) -> int:
    return _BUST if total > 21 else _CHARLIE if is_charlie(rules, cards) else max(total, 15)


def _net(rules: Rules, end: int, bet: int, dealer: int, natural: bool = False) -> int:
    if end == _BUST:
        return -bet
    return bet if end == _CHARLIE else payout(rules, showdown(rules, end, natural, dealer), bet)


_dealer_drawing = lru_cache(maxsize=16)(dealer_drawing)


@cache
def _rival_drawing(stands: int) -> Drawing:
    def end_of(total: int, soft: bool, cards: int) -> int | None:
        return min(max(total, 15), _BUST) if total >= (18 if soft else stands) else None

    return Drawing(end_of)


def _rival(view: View, chips: int, hands: list[tuple[int, Hand]], dealer: int) -> Spread:
    """A rival's cents if the dealer ends so. One who has yet to play is taken to draw much as the chart does."""
    stands = 12 if 2 <= VALUE[view.upcard.rank] <= 6 else 17
    spread = {chips: 1.0}
    for place, hand in hands:
        played = place < view.turn or hand.natural
        ends = {_end(view.rules, hand.total, len(hand.cards)): 1.0} if played else None
        before, spread = spread, {}
        for end, odds in (ends or _rival_drawing(stands).ends(hand.total, hand.soft, len(hand.cards))).items():
            net = _net(view.rules, end, hand.bet_cents, dealer, hand.natural)
            for cents, chance in before.items():
                spread[cents + net] = spread.get(cents + net, 0.0) + chance * odds
    return spread


def move_chances(view: View, outlook: Outlook) -> dict[Action, float]:
    """For each legal move but a split, in a hand that has not been split."""
    rules, hand, chips = view.rules, view.hand, view.bank_cents
    riding = [(place, other) for place, other in enumerate(view.hands) if other.outcome is None]
    rivals = [
        (bank_of(view, seat), [(place, other) for place, other in riding if other.seat == seat])
        for seat in range(len(view.spare_cents))
        if seat != view.seat
    ]
    futures = [
        (dealer, odds, best_of(_rival(view, cents, hands, dealer) for cents, hands in rivals))
        for dealer, odds in dealer_ends_after_peek(rules, _dealer_drawing(rules), VALUE[view.upcard.rank]).items()
    ]

    @cache
    def ending(end: int, bet: int) -> float:
        chance = 0.0
        for dealer, odds, leaders in futures:
            chance += odds * outlook.chance(chips + _net(rules, end, bet, dealer), leaders.items())
        return chance

    @cache
    def drawing(total: int, soft: bool, cards: int, doubled: bool) -> float:
        chance = 0.0
        for value, odds in enumerate(SHARES, 1):
            after, still_soft = AFTER[soft][total][value]
            end = _end(rules, after, cards + 1)
            best = ending(end, hand.bet_cents * (1 + doubled))
            if not doubled and end < _BUST and may_hit(rules, after, still_soft):
                best = max(best, drawing(after, still_soft, cards + (rules.charlie != "off"), False))
            chance += odds * best
        return chance

    def after(move: Action) -> float:
        if move is Action.STAND:
            return ending(_end(rules, hand.total, len(hand.cards)), hand.bet_cents)
        if move is Action.SURRENDER:
            return ending(_BUST, -payout(rules, Outcome.SURRENDER, hand.bet_cents))
        return drawing(hand.total, hand.soft, len(hand.cards), move is Action.DOUBLE)

    return {move: after(move) for move in view.legal if move is not Action.SPLIT}
