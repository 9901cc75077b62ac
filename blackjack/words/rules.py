"""A table's rules as the flags and the options screen offer them, and those rules in words."""

from blackjack.money import MIN_BET
from blackjack.rules import Rules, is_early_surrender, table_name
from blackjack.words.phrases import plural


def pays(rules: Rules) -> str:
    """What a blackjack pays, such as ``3 to 2``."""
    return "even money" if rules.pays == "1:1" else rules.pays.replace(":", " to ")


def limits(rules: Rules) -> str:
    """Describe the betting limits, or return "" if none were set."""
    if rules.max_bet:
        return f"bets ${rules.min_bet:,} to ${rules.max_bet:,}"
    return f"bets from ${rules.min_bet:,}" if rules.min_bet > MIN_BET else ""


def summary(rules: Rules) -> str:
    """The main rules in a few words, for the corner of the screen."""
    parts = [plural(rules.decks, "deck"), f"pays {pays(rules)}"]
    if bet_limits := limits(rules):
        parts.insert(0, bet_limits)
    if rules.charlie != "off":
        parts.append("Charlie")
    if is_early_surrender(rules):
        parts.append("early surrender")
    return " · ".join(parts).upper()


def rules_line(rules: Rules) -> str:
    """The main rules in a sentence."""
    dealer = "hits soft 17" if rules.hit_soft_17 else f"stands on {rules.dealer_stands}"
    charlie = ", Charlie" if rules.charlie != "off" else ""
    early = ", early surrender" if is_early_surrender(rules) else ""
    bets = f", {limits(rules)}" if limits(rules) else ""
    table = f"{table_name(rules).capitalize()} table"
    return f"{table}: {plural(rules.decks, 'deck')}, dealer {dealer}, pays {pays(rules)}{charlie}{early}{bets}."
