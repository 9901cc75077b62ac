"""The kinds of hand that the chart is learned by. Each is a skill in the record, and a drill can be narrowed to it."""

from blackjack.games.blackjack.coach.basic_strategy import basic_move
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Phase, View

KINDS = HARD, SOFT, PAIRS, SURRENDER, INSURANCE = "hard", "soft", "pairs", "surrender", "insurance"


def why_no_such_hands(rules: Rules, kind: str) -> str:
    """A clause in lower case; empty if this table has hands of this kind."""
    lacking = {PAIRS: rules.max_hands == 1, SURRENDER: not rules.surrender, INSURANCE: not rules.insurance}
    return f"this table has no {'splitting' if kind == PAIRS else kind}" if lacking.get(kind) else ""


def _tempts_surrender(view: View) -> bool:
    """Whether the chart gives up this hand, or one much like it."""
    upcard, hand = VALUE[view.upcard.rank], view.hand
    if Action.SURRENDER not in view.legal or hand.soft or 2 <= upcard <= 7:
        return False
    return (14 <= hand.total <= 17 and upcard != 8) or basic_move(view) is Action.SURRENDER


def _plain_kind(view: View) -> str:
    if view.phase is Phase.INSURANCE:
        return INSURANCE
    if Action.SPLIT in view.legal:
        return PAIRS
    return SOFT if view.hand.soft else HARD


def kind_of(view: View) -> str:
    return SURRENDER if _tempts_surrender(view) else _plain_kind(view)


def is_of_kind(view: View, kind: str) -> bool:
    """A hand that tempts surrender is also a hard total or a pair. Every hand is of the kind ""."""
    return _tempts_surrender(view) if kind == SURRENDER else kind in ("", _plain_kind(view))
