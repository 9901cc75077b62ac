"""The sentence that heads a chart, odds, an edge or a grade. It names every rule that the answer depends on."""

from __future__ import annotations

import textwrap

from blackjack.rules import Rules, is_early_surrender, table_name

_WIDTH = 79
_DOUBLING = {
    "any": "double on any two cards",
    "9-11": "double on hard 9 to 11",
    "10-11": "double on hard 10 or 11",
    "none": "no doubling",
}
_CHARLIES = {"off": [], "player": ["five-card Charlie for the player"], "both": ["five-card Charlie for both sides"]}


def _dealer(rules: Rules) -> list[str]:
    draws = "hits soft 17" if rules.hit_soft_17 else f"stands on {rules.dealer_stands}"
    return [f"dealer {draws}", "dealer peeks" if rules.peek else "no peek"]


def _payouts(rules: Rules) -> list[str]:
    pays = "even money" if rules.pays == "1:1" else rules.pays.replace(":", " to ")
    phrases = [f"blackjack pays {pays}" + (" and always wins" if rules.natural_always_wins else "")]
    if rules.ties == "dealer":
        phrases.append("dealer wins ties")
    return phrases + _CHARLIES[rules.charlie]


def _moves(rules: Rules) -> list[str]:
    phrases = [_DOUBLING[rules.double]]
    if rules.max_hands == 1:
        phrases.append("no splitting")
    else:
        if rules.double != "none":
            phrases.append("double after a split" if rules.double_after_split else "no double after a split")
        phrases.append(f"split to {rules.max_hands} hands")
        if rules.max_hands > 2:
            phrases.append("resplit aces" if rules.resplit_aces else "split aces once")
    if not rules.surrender:
        phrases.append("no surrender")
    else:
        phrases.append("early surrender" if is_early_surrender(rules) else "late surrender")
    return phrases


def _shuffle_and_limits(rules: Rules) -> list[str]:
    shuffle = f"after {100 * rules.penetration:g}% of the cards" if rules.penetration else "every round"
    bets = f"${rules.min_bet:,} to ${rules.max_bet:,}" if rules.max_bet else f"from ${rules.min_bet:,}"
    return [f"shuffle {shuffle}", f"bets {bets}"]


def rules_title(rules: Rules, *, given_shoe: tuple[int, ...] | None = None, many_rounds: bool = False) -> str:
    """The title, wrapped for a terminal.

    A ``given_shoe`` takes the place of the decks. The shuffle and the limits matter only over ``many_rounds``.
    """
    if given_shoe is not None:
        shoe = f"the given shoe of {sum(given_shoe):,} cards"
    else:
        shoe = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    phrases = [shoe, *_dealer(rules), *_payouts(rules), *_moves(rules)]
    if many_rounds:
        phrases += _shuffle_and_limits(rules)
    # Lines break between phrases: textwrap does not break at the no-break spaces that stand within them meanwhile.
    listed = ", ".join(phrase.replace(" ", "\xa0") for phrase in phrases)
    title = textwrap.fill(f"{table_name(rules).capitalize()} table: {listed}.", _WIDTH, break_on_hyphens=False)
    return title.replace("\xa0", " ")
