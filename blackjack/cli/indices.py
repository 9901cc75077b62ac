"""``blackjack indices``: the true count at which each play changes, for any rules."""

from __future__ import annotations

import json
from collections.abc import Sequence

from blackjack import codec
from blackjack.cli.output import add_output, print_lines, tracked
from blackjack.cli.parser import CommandParser
from blackjack.cli.rules_title import rules_title
from blackjack.coach.count import why_not_count
from blackjack.coach.indices import INSURANCE_ROW, RankedIndex, ranked_indices
from blackjack.coach.strategy import UPCARDS, row_name, value_name
from blackjack.flags import UsageError, add_rules, rules_from
from blackjack.games.blackjack.ui.index_page import index_lines
from blackjack.rules import Rules

_ABOUT = """\
The Hi-Lo true count at which each play changes, from -6 to +8, worked out for
these rules. The plays that are worth most come first."""


def worked_out(rules: Rules) -> list[RankedIndex]:
    """The indices, with a progress bar. Raises UsageError if the table has none."""
    if reason := why_not_count(rules):
        raise UsageError(f"no indices: {reason}")
    return ranked_indices(rules, tracked("Working out the indices", UPCARDS))


def indices_json(ranked: Sequence[RankedIndex]) -> dict[str, object]:
    plays = [
        {
            "hand": row_name(index.row),
            "upcard": value_name(index.upcard),
            "below": index.below,
            "above": index.above,
            "index": index.at,
            "crossing": index.crossing,
            "unless": unless,
            "worth": dollars,
        }
        for index, dollars, unless in ranked
        if index.row != INSURANCE_ROW
    ]
    insurance = next((index.at for index, _, _ in ranked if index.row == INSURANCE_ROW), None)
    return {"insurance": insurance, "indices": plays}


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack indices", _ABOUT)
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    rules = rules_from(args)
    ranked = worked_out(rules)
    if args.json:
        print(json.dumps({**indices_json(ranked), "rules": codec.encode(rules)}))
    else:
        print(rules_title(rules, many_rounds=True))
        print_lines(index_lines(ranked), args)
    return 0
