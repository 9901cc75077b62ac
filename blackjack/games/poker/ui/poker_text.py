"""Describes video poker in words, for both curses and line mode."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from blackjack.cards import Card
from blackjack.games.poker.engine.machine import PokerView, cards_at
from blackjack.games.poker.engine.ranking import PAYS, rank
from blackjack.keys import Entry
from blackjack.money import dollars, signed
from blackjack.ui.coaching import MoveValue, Tip
from blackjack.words import phrases

PAY_TABLE = ", ".join(f"{name} {pays}" for name, pays in PAYS.items() if pays)


def hold_name(cards: Sequence[Card]) -> str:
    return phrases.listed(cards) or "nothing"


def dealt(view: PokerView) -> str:
    """Say what the first five cards are worth before the draw."""
    made = rank(view.cards)
    return f"Dealt: {made}." if PAYS[made] else "Nothing that pays yet."


def verdict(view: PokerView, name: str) -> str:
    assert view.outcome is not None
    paid = view.bet_cents + view.net_cents
    reason = f"{view.outcome.capitalize()} pays {dollars(paid)}." if paid else "No win."
    return f"{reason} {phrases.gain(name, view.net_cents)}"


def tip(view: PokerView) -> Tip:
    """Work out what each of the 32 holds wins or loses on average, and recommend the best."""
    from blackjack.games.poker.engine.odds import best_first, hold_values  # not needed for the first frame

    values = hold_values(view.dealt)
    order = best_first(values)
    choices: dict[Hashable, MoveValue] = {}
    best = hold_name(cards_at(view.dealt, order[0]))
    for mask in order:
        shortfall = values[order[0]] - values[mask]
        cost = max(round(shortfall * view.bet_cents), 1) if shortfall else 0
        remark = f"Coach: holding {best} was worth {dollars(cost)} more."
        net_cents = round((values[mask] - 1) * view.bet_cents)
        choices[mask] = MoveValue(hold_name(cards_at(view.dealt, mask)), net_cents, cost, remark if cost else "")
    worth = signed(choices[order[0]].value_cents)
    return Tip(f"Hold {best}: of all 32 holds it does best, at {worth} on average.", choices)


def instructions(aim: str, plain: bool) -> list[Entry]:
    hold = "Type their numbers, like 1 3 4, or just Enter for none." if plain else "Use 1 to 5, or click. Space draws."
    coin = "Type it, or just Enter for the same." if plain else "Type it, or use ← →, X, / and A. Space deals."
    return [
        ("The game", f"Make the best five cards, from a fresh deck, with one draw. {aim}"),
        ("Coin", f"A hand costs five coins, of $1 or more. {coin}"),
        ("Hold", f"Keep any cards; the rest are replaced. {hold}"),
        ("Pays", f"For each coin: {PAY_TABLE}. Jacks or better is a pair of jacks, queens, kings or aces."),
        ("Odds", "Best play returns 99.54%."),
    ]
