"""The rules of blackjack: hands and their totals, the rules that a table may choose, and all that follows from them.

Everything here is a value or a pure function. ``refusal`` alone decides which plays are legal.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from blackjack.cards import Card
from blackjack.money import MIN_BET, MOST_DOLLARS, bet_refusal, dollars

# Hands

VALUE = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # by rank, with the ace as 1
CHARLIE_CARDS = 5


class Action(str, Enum):
    """A player's move. INSURE and DECLINE answer the insurance question."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    def __str__(self) -> str:
        return self.value


class Outcome(str, Enum):
    """How a hand ended."""

    BLACKJACK = "blackjack"
    WIN = "win"
    CHARLIE = "charlie"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"

    def __str__(self) -> str:
        return self.value


def _add(total: int, soft: bool, value: int) -> tuple[int, bool]:
    hard = total - 10 * soft + value
    return (hard + 10, True) if (soft or value == 1) and hard <= 11 else (hard, False)


# AFTER[soft][total][rank] is the (total, soft) once a card of that rank is added.
AFTER = [[[_add(total, soft, value) for value in VALUE] for total in range(32)] for soft in (False, True)]


def total_of(ranks: Iterable[int]) -> tuple[int, bool]:
    """The best total of these ranks, and whether an ace counts 11 in it."""
    total, soft = 0, False
    for rank in ranks:
        total, soft = _add(total, soft, VALUE[rank])
    return total, soft


class Hand(NamedTuple):
    """One hand at one moment. ``outcome`` is None until it is settled, and ``bet_cents`` includes a double."""

    cards: tuple[Card, ...]
    total: int
    soft: bool
    bet_cents: int
    seat: int = 0
    from_split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    net_cents: int = 0

    @property
    def natural(self) -> bool:
        """21 on the first two cards, and not after a split."""
        return self.total == 21 and len(self.cards) == 2 and not self.from_split

    @property
    def pair(self) -> bool:
        """Two cards of equal value."""
        return len(self.cards) == 2 and VALUE[self.cards[0].rank] == VALUE[self.cards[1].rank]


# A Hand's fields as a bare tuple, which is several times quicker to make and to take apart.
BareHand = tuple[tuple[Card, ...], int, bool, int, int, bool, bool, Outcome | None, int]


def hand_of(cards: Iterable[Card], bet_cents: int = 0, from_split: bool = False) -> Hand:
    """An unsettled hand holding these cards."""
    held = tuple(cards)
    total, soft = total_of(card.rank for card in held)
    return Hand(held, total, soft, bet_cents, from_split=from_split)


NO_HAND = hand_of(())


# The rules that a table may choose

MOST_SEATS = 5
_MOST_PENETRATION = 0.9
_PAYS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
_DOUBLES = {"any": range(21), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}

YES_NO = (False, True)
RuleValue = bool | int | float | str


class Field(NamedTuple):
    """The description of one field of ``Rules``, shared by the flags, the options screen and validation."""

    name: str
    label: str
    choices: tuple[RuleValue, ...]
    meaning: str
    span: tuple[float, float] | None = None  # any number in it is allowed; the options screen steps through `choices`
    in_dollars: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def allowed(self) -> str:
        if self.span:
            return "a number from {:,} to {:,}".format(*self.span)
        return ", ".join(map(str, self.choices[:-1])) + f" or {self.choices[-1]}"

    def accepts(self, value: object) -> bool:
        kind = type(self.choices[0])
        if not self.span:
            return type(value) is kind and value in self.choices
        if isinstance(value, bool) or not isinstance(value, int | float) or not isinstance(value, int | kind):
            return False
        return self.span[0] <= value <= self.span[1]


FIELDS = (
    Field("charlie", "Five-card Charlie", ("off", "player", "both"), "Five cards that do not bust win at once"),
    Field("decks", "Decks", tuple(range(1, 9)), "Decks in the shoe"),
    Field("dealer_stands", "Dealer stands on", (16, 17), "The total on which the dealer stops drawing"),
    Field("hit_soft_17", "Dealer hits soft 17", YES_NO, "The dealer draws to a 17 that counts an ace as 11"),
    Field("pays", "Blackjack pays", tuple(_PAYS), "What 21 on the first two cards wins"),
    Field("double", "Double on", tuple(_DOUBLES), "The two-card totals that may be doubled"),
    Field("double_after_split", "Double after split", YES_NO, "A split hand may be doubled"),
    Field("max_hands", "Hands from splits", (1, 2, 3, 4), "The most hands that splitting can make; 1 is no splits"),
    Field("resplit_aces", "Split aces again", YES_NO, "A split ace that draws an ace may be split again"),
    Field("surrender", "Surrender", YES_NO, "The first two cards may be given up for half the bet"),
    Field("insurance", "Insurance", YES_NO, "A side bet against a dealer blackjack is offered under an ace"),
    Field("peek", "Dealer peeks", YES_NO, "The dealer checks for a blackjack first; if not, surrender is early"),
    Field("ties", "Ties", ("push", "dealer"), "Whether a tie returns the bet or goes to the dealer"),
    Field("natural_always_wins", "Blackjack always wins", YES_NO, "A blackjack wins even against the dealer's"),
    Field(
        "penetration",
        "Dealt before shuffle",
        (0.0, 0.25, 0.5, 0.65, 0.75, 0.85, 0.9),
        "The share of the shoe dealt before a shuffle; 0 is every hand",
        span=(0, _MOST_PENETRATION),
    ),
    Field(
        "min_bet",
        "Smallest bet",
        (5, 10, 25, 50, 100, 500),
        "The least that may be bet",
        (MIN_BET, MOST_DOLLARS),
        in_dollars=True,
    ),
    Field(
        "max_bet",
        "Largest bet",
        (0, 100, 500, 1000, 5000),
        "The most that may be bet; 0 is no limit",
        (0, MOST_DOLLARS),
        in_dollars=True,
    ),
)


class LimitsCrossed(ValueError):
    """The error for rules whose largest bet is less than their smallest."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. The defaults are ``casino``. A value that is not allowed raises ValueError."""

    decks: int = 6
    dealer_stands: int = 17
    hit_soft_17: bool = False
    pays: str = "3:2"
    double: str = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = True
    insurance: bool = True
    peek: bool = True
    ties: str = "push"
    natural_always_wins: bool = False
    charlie: str = "off"
    penetration: float = 0.75
    min_bet: int = MIN_BET
    max_bet: int = 0

    def __post_init__(self) -> None:
        for field in FIELDS:
            value = getattr(self, field.name)
            if not field.accepts(value):
                raise ValueError(f"{field.name} must be {field.allowed}, not {value!r}")
        if self.hit_soft_17 and self.dealer_stands != 17:
            raise ValueError("a dealer who stands on 16 cannot hit soft 17")
        if 0 < self.max_bet < self.min_bet:
            raise LimitsCrossed(f"the largest bet (${self.max_bet:,}) is less than the smallest (${self.min_bet:,})")

    @staticmethod
    def table(name: str, **changes: Any) -> "Rules":
        """The rules of a named table, such as ``casino`` or ``vegas``, with any fields changed."""
        if not isinstance(name, str) or name not in TABLES:
            raise ValueError(f"the table must be one of {', '.join(TABLES)}, not {name!r}")
        return replace(TABLES[name], **changes)


TABLES = {
    "casino": Rules(),
    "loadstar": Rules(
        decks=1,
        dealer_stands=16,
        pays="1:1",
        double="none",
        max_hands=1,
        surrender=False,
        insurance=False,
        charlie="both",
        penetration=0.5,
    ),
    "home": Rules(decks=1, insurance=False, peek=False, ties="dealer", natural_always_wins=True, penetration=0.5),
    "europe": Rules(peek=False, surrender=False),
    "vegas": Rules(hit_soft_17=True),
    "double-deck": Rules(decks=2, hit_soft_17=True, surrender=False),
}


def rules_of(rules: object) -> Rules:
    """The rules themselves, or those of the table that is named."""
    return rules if isinstance(rules, Rules) else Rules.table(rules)  # type: ignore[arg-type]


def changed(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """The rules with a player's changes. A dealer told to stand on 16 stops hitting soft 17, unless told that too."""
    implied = {"hit_soft_17": False} if changes.get("dealer_stands") == 16 else {}
    return replace(rules, **{**implied, **changes})  # type: ignore[arg-type]


def table_name(rules: Rules) -> str:
    """The name of the table with just these rules, whatever its limits; or ``custom``."""
    unlimited = without_limits(rules)
    return next((name for name, table in TABLES.items() if table == unlimited), "custom")


def without_limits(rules: Rules) -> Rules:
    return replace(rules, min_bet=MIN_BET, max_bet=0)


@lru_cache(maxsize=64)
def without_limits_or_shuffle(rules: Rules) -> Rules:
    """The rules with the limits and the penetration reset, so that tables that play alike can share their sums."""
    return replace(without_limits(rules), penetration=0.0)


# Bets


def limit_refusal(rules: Rules, bet: object, bank_cents: int) -> str | None:
    """Why this bet, in dollars, may not be made at this table from this bank; None if it may."""
    if type(bet) is int and bet < rules.min_bet:
        return f"The smallest bet is ${rules.min_bet:,}."
    if type(bet) is int and bet > rules.max_bet > 0:
        return f"The largest bet is ${rules.max_bet:,}."
    return bet_refusal(bet, bank_cents)


def within_limits(rules: Rules, bet: int) -> int:
    """A bot's bet, brought within the limits that were set. One under the game's own smallest bet stays as it is."""
    if rules.min_bet > MIN_BET:
        bet = max(bet, rules.min_bet)
    return min(bet, rules.max_bet or bet)


def nearest_bet(rules: Rules, bet: int, bank_cents: int) -> int:
    """The bet, in dollars, or the nearest that the limits and the bank allow."""
    return min(max(bet, rules.min_bet), rules.max_bet or bank_cents, bank_cents // 100)


# Legal plays

PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


def is_early_surrender(rules: Rules) -> bool:
    """With no peek, a hand can be given up before the dealer's natural would have taken all of it."""
    return rules.surrender and not rules.peek


def is_charlie(rules: Rules, cards: int) -> bool:
    """Whether a player's hand of so many cards, not bust, wins at once."""
    return cards >= CHARLIE_CARDS and rules.charlie != "off"


def may_hit(rules: Rules, total: int, soft: bool) -> bool:
    """A hand stands by itself on 21, unless it is soft and can try for a Charlie at no risk."""
    return total < 21 or (total == 21 and soft and rules.charlie != "off")


def _may_double(rules: Rules, total: int) -> bool:
    """Whether two cards with this total may be doubled. A soft total is 12 or more, so only ``any`` has one."""
    return total in _DOUBLES[rules.double]


def refusal(rules: Rules, action: Action, hand: Hand, hands: int, spare_cents: int) -> str | None:
    """Why this play is not legal; None if it is. The seat has so many ``hands`` and ``spare_cents`` not yet bet."""
    split_ace = hand.from_split and hand.cards[0].rank == 1
    if action not in PLAYS:
        return "Insurance is not on offer now."
    if action is Action.STAND:
        return None
    if action is Action.SURRENDER:
        if not rules.surrender:
            return "There is no surrender at this table."
        if hand.from_split:
            return "No surrender after a split."
        return None if len(hand.cards) == 2 else "You can surrender only your first two cards."
    if action is Action.SPLIT:
        if rules.max_hands == 1:
            return "There is no splitting at this table."
        if not hand.pair:
            return "You can split only two cards of equal value."
        if hands >= rules.max_hands:
            return f"{rules.max_hands} hands is the limit for splits."
        if split_ace and not rules.resplit_aces:
            return "Aces can be split only once."
    elif split_ace:
        return "A split ace gets one card only."
    elif action is Action.HIT:
        return None if may_hit(rules, hand.total, hand.soft) else "You have 21 already."
    elif rules.double == "none":
        return "There is no doubling at this table."
    elif len(hand.cards) != 2:
        return "You can double only on two cards."
    elif hand.from_split and not rules.double_after_split:
        return "No doubling after a split at this table."
    elif not _may_double(rules, hand.total):
        return "You cannot double on 21." if hand.total == 21 else f"You can double only on hard {rules.double} here."
    if spare_cents < hand.bet_cents:
        return f"To {action} takes another {dollars(hand.bet_cents)}, and you have {dollars(spare_cents)} to spare."
    return None


def legal_plays(rules: Rules, hand: Hand, hands: int, spare_cents: int) -> tuple[Action, ...]:
    """The plays to choose from. Empty for a hand that has no choice but to stand."""
    plays = tuple(play for play in PLAYS if refusal(rules, play, hand, hands, spare_cents) is None)
    return () if hand.natural or plays == (Action.STAND,) else plays


@lru_cache(maxsize=1000)
def first_plays(rules: Rules, one: int, other: int) -> tuple[Action, ...]:
    """The plays of an opening hand, with money to spare, by the values of its two cards."""
    return legal_plays(rules, hand_of((Card(one, "S"), Card(other, "S"))), 1, 0)


@lru_cache(maxsize=1000)
def plays_after_split(rules: Rules, card: int, drawn: int) -> tuple[Action, ...]:
    """The plays of one of two split hands, with money to spare, by the values of its two cards."""
    return legal_plays(rules, hand_of((Card(card, "S"), Card(drawn, "S")), from_split=True), 2, 0)


# The dealer's hand, and who wins

# What the dealer ends with: a total, or one of these.
DEALER_BUST, DEALER_CHARLIE, DEALER_NATURAL = 22, 23, 24


_ODDS = {  # what is paid for what is staked, on all but a natural
    Outcome.WIN: (1, 1),
    Outcome.CHARLIE: (1, 1),
    Outcome.PUSH: (0, 1),
    Outcome.LOSE: (-1, 1),
    Outcome.BUST: (-1, 1),
    Outcome.SURRENDER: (-1, 2),
}
INSURANCE_PAYS = 2


def dealer_draws(rules: Rules, total: int, soft: bool, cards: int) -> bool:
    """Whether the dealer takes another card."""
    if cards >= CHARLIE_CARDS and rules.charlie == "both":
        return False
    return total < rules.dealer_stands or (total == 17 and soft and rules.hit_soft_17)


def dealer_result(rules: Rules, total: int, cards: int) -> int:
    """What the dealer's finished hand is worth."""
    if total > 21:
        return DEALER_BUST
    if total == 21 and cards == 2:
        return DEALER_NATURAL
    return DEALER_CHARLIE if cards >= CHARLIE_CARDS and rules.charlie == "both" else total


def showdown(rules: Rules, total: int, natural: bool, dealer: int) -> Outcome:
    """How a hand that stood fares against a ``dealer_result``."""
    if natural and (dealer != DEALER_NATURAL or rules.natural_always_wins):
        return Outcome.BLACKJACK
    if natural or total == dealer:
        return Outcome.PUSH if rules.ties == "push" else Outcome.LOSE
    return Outcome.WIN if dealer == DEALER_BUST or total > dealer else Outcome.LOSE


def payout(rules: Rules, outcome: Outcome, bet_cents: int) -> int:
    """The player's net on a bet. Exact, because bets are whole dollars."""
    paid, staked = _ODDS.get(outcome) or _PAYS[rules.pays]
    return bet_cents * paid // staked
