"""How to play, true to the rules in force. Each entry is a heading and its text."""

from __future__ import annotations

from blackjack.games.blackjack import words
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.money import MIN_BET
from blackjack.sitting.state import Sitting

Entry = tuple[str, str]

OTHER_KEYS = [
    ("O options", "Change the table, the rules and who plays."),
    ("L record", "See the lifetime record."),
    ("Q quit", "Leave at any time, even in mid-hand. All but practice games are saved."),
]


def blackjack(sitting: Sitting, plain: bool) -> list[Entry]:
    rules = sitting.view.rules
    how = "Type an amount, or just Enter for the same bet." if plain else "Type it, or use the arrows."
    return [
        ("The game", f"Get nearer to 21 than the dealer without going over. {words.stakes(sitting)}"),
        ("Cards", "Faces count 10. An ace is 11 (soft), or 1 if that would bust."),
        ("Bet", f"From ${MIN_BET} up to your bank. {how}"),
        *_moves(rules),
        *_table(rules),
        ("T tip", "The best move for the cards really left, and what each move is worth. ~ marks an estimate."),
        ("C count", "The Hi-Lo count: 2 to 6 are +1, tens and aces -1. True is per deck left; high is good."),
        ("V poker", "Walk over to video poker between rounds, with the same bank."),
        *OTHER_KEYS,
    ]


def _moves(rules: Rules) -> list[Entry]:
    entries = [("H hit", "Take another card."), ("S stand", "Keep what you have.")]
    if rules.double != "none":
        on = "any two cards" if rules.double == "any" else f"two cards making hard {rules.double}"
        after = "" if rules.max_hands == 1 or rules.double_after_split else " Not after a split."
        entries.append(("D double", f"On {on}: double the bet and take just one more.{after}"))
    if rules.max_hands > 1:
        again = ", but may be split again" if rules.resplit_aces and rules.max_hands > 2 else ""
        text = f"Play two cards of equal value as two hands, for a second bet, up to {rules.max_hands} hands."
        entries.append(("P split", f"{text} Split aces get one card each{again}."))
    if rules.surrender:
        entries.append(("R surrender", "Give up your first two cards and get half the bet back."))
    if rules.insurance:
        entries.append(("Y/N insure", "Under an ace, half your bet on a dealer blackjack pays 2 to 1."))
    return entries


def _table(rules: Rules) -> list[Entry]:
    soft = "hits a soft 17" if rules.hit_soft_17 else f"stands on a soft {rules.dealer_stands} too"
    peek = (
        "He checks for a blackjack before you play."
        if rules.peek
        else "He does not peek, so his blackjack takes doubles and splits too."
    )
    always = ", even against the dealer's" if rules.natural_always_wins else ""
    shuffle = f"when {rules.penetration:.0%} is dealt" if rules.penetration else "every round"
    entries = [
        ("Blackjack", f"21 on your first two cards pays {words.pays(rules)}{always}."),
        ("Dealer", f"Draws until he has {rules.dealer_stands}, and {soft}. {peek}"),
        ("Ties", "A tie is a push: you keep your bet." if rules.ties == "push" else "The dealer wins a tie."),
    ]
    if rules.charlie != "off":
        dealer = " The dealer's five beat any hand that stood." if rules.charlie == "both" else ""
        entries.append(("Charlie", f"Five cards that do not bust win at once.{dealer}"))
    return [*entries, ("Shoe", f"{words.plural(rules.decks, 'deck')}, shuffled {shuffle}.")]
