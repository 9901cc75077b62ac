"""The plain facts of a sitting in words, for curses and line mode alike."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from blackjack.cards import Card
from blackjack.core.names import YOU
from blackjack.money import dollars, signed

if TYPE_CHECKING:
    from blackjack.sitting.state import Ending, Sitting

PRACTICE = "Practice game: nothing is saved."


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def does(name: str, verb: str) -> str:
    """``You win``, ``Ann wins``."""
    if name == YOU:
        return f"{name} {verb}"
    return f"{name} " + {"have": "has", "are": "is"}.get(verb, verb + "s")


def addressing(name: str, company: int) -> str:
    """What goes before a question, to say whom it is for."""
    return f"{name}: " if company > 1 and name != YOU else ""


def listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def edge(mean: float) -> str:
    return f"{'Player' if mean > 0 else 'House'} edge with best play: {abs(mean):.2%}."


def gain(name: str, net_cents: int) -> str:
    if net_cents == 0:
        return f"{does(name, 'break')} even."
    return f"{does(name, 'win' if net_cents > 0 else 'lose')} {dollars(abs(net_cents))}."


def stakes(sitting: Sitting) -> str:
    grubstake = f"a {dollars(sitting.terms.grubstake * 100)} grubstake"
    if not sitting.terms.goal:
        return f"You start with {grubstake}, and there is no house limit."
    if sitting.terms.grubstake >= sitting.terms.goal:
        return f"You start with {grubstake}, so the dealer quits unless you drop below ${sitting.terms.goal:,}."
    return f"Run {grubstake} up to {dollars(sitting.terms.goal * 100)} and the dealer quits."


def standing(sitting: Sitting) -> str:
    """What to say to someone sitting down: the stakes, or how things were left."""
    if not sitting.rounds:
        return stakes(sitting)
    player = (sitting.bettors or sitting.players)[0]
    last = f" Last hand: {signed(player.last_net_cents)}." if player.recent else ""
    bank = f"{does(player.name, 'have')} {dollars(player.bank_cents)}"
    return f"{bank} after {plural(sitting.rounds, 'hand')}.{last}"


def ending(sitting: Sitting, end: Ending) -> tuple[list[str], str]:
    """What there is to tell, and the question that follows."""
    player, loans = end.player, end.player.loans
    bank = dollars(player.bank_cents)
    if end.won:
        taken = plural(sitting.rounds, "hand") + (f" and {plural(loans, 'loan')}" if loans else "")
        leaving = f"{does(player.name, 'leave')} with {bank} after {taken}."
        return ['The dealer quits in disgust. "Take it and move on."', leaving], "Begin a new sitting?"
    broke = f"{does(player.name, 'are')} broke, with {bank} left." + (f" Loans so far: {loans:,}." if loans else "")
    offer = f"{addressing(player.name, len(sitting.people))}Take a fresh ${sitting.loan:,}?"
    return [broke, '"Go and beg, steal or borrow some more."'], offer


def start_again(sitting: Sitting) -> str:
    lost = "The open hand is lost." if sitting.open else "The record stays."
    return f"Start a new sitting with ${sitting.terms.grubstake:,}? {lost}"


CREDITS = [
    ("After", "Edward Rainey's BLACKJACK for the Commodore 128, from issue 25 of the Loadstar 128 disk magazine."),
    ("Counting", "Doc plays Hi-Lo, with Don Schlesinger's Illustrious 18 and Fab 4."),
    ("Odds", "The coach's figures are checked against those of Eric Farmer's blackjack analyser."),
    ("Licence", "MIT. The chips are play money."),
]
LATER = "Rules and seats change after this round."
NOT_HERE = "Rules and seats are for the table. This game keeps its own."
NO_TIP = "Deal first; the coach has tips for the cards."
