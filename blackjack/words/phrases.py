"""Small pieces of text that any game may need, and the cleaning of names and other text that come from users."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence

from blackjack.cards import Card
from blackjack.money import dollars

YOU = "You"
LONGEST_NAME = 24
PRACTICE = "Practice game: nothing is saved."


def printable(text: str) -> str:
    """The text without anything that a terminal could take for a command, a line break or a change of direction."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char.isprintable())


def read_names(text: str) -> tuple[str, ...]:
    """The names in a list split by commas."""
    return tuple(name for part in text.split(",") if (name := " ".join(printable(part).split())))


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def does(name: str, verb: str) -> str:
    """``You win``, ``Ann wins``."""
    if name == YOU:
        return f"{name} {verb}"
    return f"{name} " + {"have": "has", "are": "is"}.get(verb, verb + "s")


def addressing(name: str, people: int) -> str:
    """What goes before a question, to say whom it is for."""
    return f"{name}: " if people > 1 and name != YOU else ""


def listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def either(choices: Sequence[str]) -> str:
    """``hit, stand or double``."""
    return f"{', '.join(choices[:-1])} or {choices[-1]}" if len(choices) > 1 else choices[0]


def all_of(names: Sequence[str]) -> str:
    """``Ann, Bob and Cy``."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def as_many_as_fit(items: Sequence[str], room: int, between: str = ", ") -> str:
    """The items in a row. If they are too many, the last give way to a count, as in ``Ann, Bob +2``."""
    shown = len(items)
    while True:
        text = between.join(items[:shown]) + (f" +{len(items) - shown}" if shown < len(items) else "")
        if len(text) <= room or not shown:
            return text.strip()
        shown -= 1


def edge(mean: float) -> str:
    return f"{'Player' if mean > 0 else 'House'} edge with best play: {abs(mean):.2%}."


def gain(name: str, net_cents: int) -> str:
    if net_cents == 0:
        return f"{does(name, 'break')} even."
    return f"{does(name, 'win' if net_cents > 0 else 'lose')} {dollars(abs(net_cents))}."


CREDITS = [
    ("After", "Edward Rainey's BLACKJACK for the Commodore 128, from issue 25 of the Loadstar 128 disk magazine."),
    ("Counting", "Doc plays Hi-Lo, with Don Schlesinger's Illustrious 18 and Fab 4."),
    ("Odds", "The coach's figures are checked against those of Eric Farmer's blackjack analyser."),
    ("Licence", "MIT. The chips are play money."),
]
AFTER_THIS_ROUND = "Rules and seats change after this round."
NO_TIP = "Deal first; the coach has tips for the cards."


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")
