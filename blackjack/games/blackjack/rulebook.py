"""Blackjack's rules, as the flags and the options screen offer them."""

from collections.abc import Callable, Sequence

from blackjack.core.rulebook import Rulebook
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.rules import FIELDS, TABLES, Rules, changed, table_name


def _edge(rules: Rules) -> Sequence[Callable[[], float]]:
    from blackjack.games.blackjack.coach.house_edge import edge_parts  # the first frame does not need the solver

    return edge_parts(rules)


RULEBOOK = Rulebook(
    game="blackjack",
    fields=FIELDS,
    tables=TABLES,
    about="casino: usual. loadstar: hit or stand. home: ties lose. europe: no peek",
    changed=changed,
    table_name=table_name,
    describe=table_text.rules_line,
    summary=table_text.summary,
    edge=_edge,
)
