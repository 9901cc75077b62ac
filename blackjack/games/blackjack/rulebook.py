"""Blackjack's rules, as the flags and the options screen offer them."""

from collections.abc import Callable, Sequence

from blackjack.core.rulebook import Rulebook
from blackjack.games.blackjack.engine.rules import FIELDS, TABLES, Rules, changed, is_early_surrender, table_name
from blackjack.money import MIN_BET
from blackjack.ui.phrases import plural


def pays(rules: Rules) -> str:
    return "even money" if rules.pays == "1:1" else rules.pays.replace(":", " to ")


def limits(rules: Rules) -> str:
    """Describe the betting limits, or return "" if none were set."""
    if rules.max_bet:
        return f"bets ${rules.min_bet:,} to ${rules.max_bet:,}"
    return f"bets from ${rules.min_bet:,}" if rules.min_bet > MIN_BET else ""


def summary(rules: Rules) -> str:
    parts = [plural(rules.decks, "deck"), f"pays {pays(rules)}"]
    if bet_limits := limits(rules):
        parts.insert(0, bet_limits)
    if rules.charlie != "off":
        parts.append("Charlie")
    if is_early_surrender(rules):
        parts.append("early surrender")
    return " · ".join(parts).upper()


def rules_line(rules: Rules) -> str:
    dealer = "hits soft 17" if rules.hit_soft_17 else f"stands on {rules.dealer_stands}"
    charlie = ", Charlie" if rules.charlie != "off" else ""
    early = ", early surrender" if is_early_surrender(rules) else ""
    bets = f", {limits(rules)}" if limits(rules) else ""
    table = f"{table_name(rules).capitalize()} table"
    return f"{table}: {plural(rules.decks, 'deck')}, dealer {dealer}, pays {pays(rules)}{charlie}{early}{bets}."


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
    describe=rules_line,
    summary=summary,
    edge=_edge,
)
