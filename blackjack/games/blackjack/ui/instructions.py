"""The keys for the moves, and instructions that match the table's rules."""

from __future__ import annotations

from blackjack.keys import NO, YES, Entry, Key
from blackjack.rules import PLAYS, Action, Rules, is_early_surrender
from blackjack.view import Phase, View
from blackjack.words.phrases import plural
from blackjack.words.rules import pays

MOVES = {
    Action.HIT: Key(("h",), ("[H]it",), words=("hit", "hit me")),
    Action.STAND: Key(("s",), ("[S]tand",), words=("stand", "stay", "stick")),
    Action.DOUBLE: Key(("d",), ("[D]ouble",), words=("double", "double down")),
    Action.SPLIT: Key(("p",), ("s[P]lit",), words=("split",)),
    Action.SURRENDER: Key(("r",), ("su[R]render", "su[R]r."), words=("surrender",)),
    Action.INSURE: YES._replace(words=("yes", "insure", "insurance", "even money")),
    Action.DECLINE: NO._replace(words=("no", "decline")),
}
_HOW_TO_BET_IN_LINE_MODE = "Type an amount, or half or all, or just Enter for the same bet."


def move_keys(view: View) -> dict[Action, Key]:
    """Return a key for every move.

    Only the moves that belong to this phase have labels. Those that are not legal now are disabled rather than hidden,
    so that each key keeps its place in the row.
    """
    allowed = _allowed_moves(view.rules)
    shown = view.legal if view.phase is Phase.INSURANCE else [play for play in PLAYS if play in allowed]
    keys = {move: key._replace(enabled=move in view.legal, risky=True) for move, key in MOVES.items()}
    return {move: key if move in shown else key.labelled("") for move, key in keys.items()}


def how_to_play(rules: Rules, aim: str, plain: bool) -> list[Entry]:
    return [*bets_and_moves(rules, aim, plain), *_rule_entries(rules)]


def bets_and_moves(rules: Rules, aim: str, plain: bool) -> list[Entry]:
    how_to_bet = (
        _HOW_TO_BET_IN_LINE_MODE
        if plain
        else "Type it, or use ← →. X makes it twice as much, / half, and A all in. Space deals."
    )
    max_bet = f"${rules.max_bet:,}" if rules.max_bet else "your bank"
    return [
        ("The game", f"Get nearer to 21 than the dealer without going over. {aim}".strip()),
        ("Cards", "Faces count 10. An ace is 11 (soft), or 1 if that would bust."),
        ("Bet", f"From ${rules.min_bet:,} up to {max_bet}. {how_to_bet}"),
        *(_move_entry(move, text) for move, text in _allowed_moves(rules).items()),
    ]


def _move_entry(move: Action, text: str) -> Entry:
    if move is Action.INSURE:
        return "Y/N insure", text
    return f"{MOVES[move].presses[0].upper()} {move}", text


def _allowed_moves(rules: Rules) -> dict[Action, str]:
    """Return the moves that the rules allow, each with a description."""
    moves = {Action.HIT: "Take another card.", Action.STAND: "Keep what you have."}
    if rules.double != "none":
        cards = "any two cards" if rules.double == "any" else f"two cards making hard {rules.double}"
        after = "" if rules.max_hands == 1 or rules.double_after_split else " Not after a split."
        moves[Action.DOUBLE] = f"On {cards}: double the bet and take just one more.{after}"
    if rules.max_hands > 1:
        again = ", but may be split again" if rules.resplit_aces and rules.max_hands > 2 else ""
        text = f"Play two cards of equal value as two hands, for a second bet, up to {rules.max_hands} hands."
        moves[Action.SPLIT] = f"{text} Split aces get one card each{again}."
    if rules.surrender:
        early = " This is early surrender: it holds against a dealer blackjack." if is_early_surrender(rules) else ""
        moves[Action.SURRENDER] = f"Give up your first two cards and get half the bet back.{early}"
    if rules.insurance:
        moves[Action.INSURE] = "Under an ace, half your bet on a dealer blackjack pays 2 to 1."
    return moves


def _rule_entries(rules: Rules) -> list[Entry]:
    soft = "hits a soft 17" if rules.hit_soft_17 else f"stands on a soft {rules.dealer_stands} too"
    peek = (
        "He checks for a blackjack before you play."
        if rules.peek
        else "He does not peek, so his blackjack takes doubles and splits too."
    )
    always = ", even against the dealer's" if rules.natural_always_wins else ""
    shuffle = f"when {rules.penetration:.0%} is dealt" if rules.penetration else "every round"
    entries = [
        ("Blackjack", f"21 on your first two cards pays {pays(rules)}{always}."),
        ("Dealer", f"Draws until he has {rules.dealer_stands}, and {soft}. {peek}"),
        ("Ties", "A tie is a push: you keep your bet." if rules.ties == "push" else "The dealer wins a tie."),
    ]
    if rules.charlie != "off":
        dealer = " The dealer's five beat any hand that stood." if rules.charlie == "both" else ""
        entries.append(("Charlie", f"Five cards that do not bust win at once.{dealer}"))
    return [*entries, ("Shoe", f"{plural(rules.decks, 'deck')}, shuffled {shuffle}, at the mark on its gauge.")]
