"""What is different at each of the daily's tables, in plain words, and what to do about it."""

from datetime import date
from typing import NamedTuple


class DailyRule(NamedTuple):
    title: str  # for large letters
    teaser: str  # up to 30 columns
    different: str
    advice: str


# In the order of the tables in ``daily_table``.
_RULES = (
    DailyRule(
        "NO SURPRISES",
        "Tonight, the classic table.",
        "Today has the usual rules: six decks, and a blackjack pays 3 to 2.",
        "Double 11 unless he shows an ace, and surrender 16 against a ten.",
    ),
    DailyRule(
        "HIT OR STAND",
        "Tonight, only hit or stand.",
        "Today you cannot double, split or surrender, and a blackjack pays even money. "
        "The dealer stands on 16, and five cards win for either side.",
        "He busts less often, so hit every 12 and 13.",
    ),
    DailyRule(
        "NO SURRENDER",
        "Tonight, no surrender.",
        "Today there are two decks, you cannot surrender, and the dealer hits a soft 17.",
        "Double 11 against anything, and hit 16 against a ten.",
    ),
    DailyRule(
        "FIVE CARDS WIN",
        "Tonight, five cards win.",
        "Today, five cards that do not bust win at once, whatever the dealer has.",
        "With four cards, hit any soft hand and any 15 or less.",
    ),
    DailyRule(
        "TIES LOSE",
        "Tonight, the dealer wins ties.",
        "Today the dealer wins ties, unless you have a blackjack. He does not check for his own until you have played.",
        "Surrender often: give up a hard 13 to 17 against a ten or an ace.",
    ),
    DailyRule(
        "FEW DOUBLES",
        "Tonight, doubles are scarce.",
        "Today there is one deck. You may double only on 10 or 11, and never after a split.",
        "Double every 11. To catch up late, bet more: you may not get to double.",
    ),
    DailyRule(
        "NO PEEKING",
        "Tonight, no dealer's peek.",
        "Today the dealer does not check for a blackjack until you have played, and then it takes doubles and splits "
        "too. You cannot surrender.",
        "Against a ten or an ace, do not double and do not split eights.",
    ),
    DailyRule(
        "FIVE FOR ALL",
        "Five cards win, for all.",
        "Today, five cards that do not bust win at once, for you or for the dealer. Aces may be split again.",
        "With four cards, hit any soft hand and any 15 or less.",
    ),
)


def rule_of(day: date) -> DailyRule:
    return _RULES[day.toordinal() % len(_RULES)]
