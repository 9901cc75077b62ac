"""The view, which is what a player may know of the table, and the step, which leads from one view to the next.

What follows from a view alone is here too: each seat's money, the line of the history, and the Hi-Lo count.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.codec import JsonObject
from blackjack.rules import VALUE, Action, BareHand, Hand, Rules, refusal, total_of

DEAL_FIRST = "There is no hand to play. Deal first."


class Phase(Enum):
    """The part of a round that the table is in."""

    BETS = auto()  # between rounds; the last round's cards still lie on the table
    DEAL = auto()
    INSURANCE = auto()
    PLAY = auto()
    DEALER = auto()


class Insurance(NamedTuple):
    """One seat's side bet against a dealer's blackjack."""

    stake_cents: int = 0
    net_cents: int = 0  # 0 until it is settled


class Standing(NamedTuple):
    """The state of a match, which ``View.match`` holds."""

    hand: int  # from 1
    hands: int
    button: int  # the seat that bets and plays first
    banks_cents: tuple[int, ...]  # by seat, before this hand's bets
    bets: tuple[int | None, ...]  # by seat, in dollars; None if not yet made


class RoadView(NamedTuple):
    """The state of a run on the road, which ``View.road`` holds."""

    stop: int  # from 1
    hand: int  # from 1
    hands: int
    target_cents: int
    tricks: int  # the peeks that are left at this stop
    dealer: str
    charms: tuple[str, ...]  # the oldest first
    levels: tuple[int, ...]  # of each of the charms
    growth: tuple[int, ...]  # how many times each of the charms has grown
    sleeve: Card
    stake: int  # in dollars
    streak: int  # the wins in a row before this hand
    cushions: int = 0  # how many more losses the streak will survive at this stop
    offer: tuple[str, ...] = ()  # at a pick, the charms to choose from
    routes: tuple[str, ...] = ()  # at a pick, the dealers to choose from, the easier first
    price: int | None = None  # at a pick, the dollars that a second charm costs with the easier dealer
    legal: tuple[str, ...] = ()  # the tricks that may be played now
    seen: tuple[Card, ...] = ()  # after a peek, the hole card; with the periscope, the next card too
    rung: int = 1
    free_peeks: int = 0  # peeks besides those in ``tricks``; no charm gives any
    used: tuple[str, ...] = ()  # the tricks played in this hand
    lost_bet: int = 0  # the stake, if the last round was lost or surrendered
    bonus_cents: int = 0  # what the charms and the streak paid, once the round is over


class View(NamedTuple):
    """The table at one moment, as the player in ``seat`` sees it.

    It is plain, immutable data with no path back to the table: no hole card, no shoe order, no seed.
    """

    rules: Rules
    legal: tuple[Action, ...]  # empty between rounds
    hand: Hand  # the hand to decide on; one with no cards when there is none
    seat: int
    bare_hands: tuple[BareHand, ...]  # read these through ``hands``
    dealer: tuple[Card, ...]  # face-up cards only
    phase: Phase
    turn: int  # the index of ``hand`` in ``hands``, or -1
    hole: bool  # a card lies face down
    spare_cents: tuple[int, ...]  # by seat: cents not on the table
    insurances: tuple[Insurance, ...]  # by seat
    tally: int  # read this through ``unseen``
    match: Standing | None = None
    road: RoadView | None = None

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's hands, in the order of play."""
        return tuple(map(Hand._make, self.bare_hands))

    @property
    def upcard(self) -> Card:
        """The dealer's first card."""
        return self.dealer[0]

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many aces, twos, ... tens are not yet shown: the shoe and the hole card together."""
        return untally(self.tally)

    @property
    def bank_cents(self) -> int:
        """This seat's money, with the bets not yet settled."""
        return bank_of(self, self.seat)

    @property
    def net_cents(self) -> int:
        """What this seat has won or lost in this round so far."""
        return net_of(self, self.seat)


def hands_of(view: View, seat: int) -> list[Hand]:
    """One seat's hands, in the order of play."""
    return [hand for hand in view.hands if hand.seat == seat]


def bank_of(view: View, seat: int) -> int:
    """One seat's money in cents, with the bets not yet settled."""
    stake, net = view.insurances[seat]
    riding = sum(hand.bet_cents for hand in hands_of(view, seat) if hand.outcome is None)
    return view.spare_cents[seat] + riding + (0 if net else stake)


def net_of(view: View, seat: int) -> int:
    """What one seat has won or lost in this round so far, in cents."""
    bonus = view.road.bonus_cents if view.road else 0
    return sum(hand.net_cents for hand in hands_of(view, seat)) + view.insurances[seat].net_cents + bonus


def why_not(view: View, action: object) -> str | None:
    """Why a move is not legal in this view; None if it is."""
    if action in view.legal:
        return None
    if not isinstance(action, str) or action not in list(Action):
        return f"{action!r} is not a move."
    if view.phase is Phase.INSURANCE:
        return "Insurance first: yes or no?"
    if view.phase is not Phase.PLAY:
        return DEAL_FIRST
    return refusal(view.rules, Action(action), view.hand, len(hands_of(view, view.seat)), view.spare_cents[view.seat])


def passive_move(view: View) -> Action:
    """The move that does nothing."""
    return Action.DECLINE if view.phase is Phase.INSURANCE else Action.STAND


def with_peeked_card(view: View) -> View:
    """The view with the hole card face up, if it has been peeked at."""
    if not (view.road and view.road.seen and view.hole):
        return view
    card = view.road.seen[0]
    return view._replace(dealer=(*view.dealer, card), hole=False, tally=view.tally - TALLY[card.rank])


def dealer_total(view: View) -> int:
    """The total of the dealer's face-up cards."""
    return total_of(card.rank for card in view.dealer)[0]


# Steps


class StepKind(Enum):
    """What happened in a ``Step``."""

    CARD = auto()  # a hand got a card
    UPCARD = auto()
    HOLE = auto()
    MOVE = auto()
    PEEK = auto()  # the dealer looks at the hole card
    NO_NATURAL = auto()  # ... and play goes on
    REVEAL = auto()
    DRAW = auto()  # the dealer drew
    SETTLE = auto()  # one hand was paid or taken
    RESTOCK = auto()  # the shoe ran dry
    END = auto()
    SHUFFLE = auto()


class Step(NamedTuple):
    """An event and the view just after it."""

    kind: StepKind
    view: View
    hand_index: int = -1  # in view.hands, of the hand that it concerns
    action: Action | None = None


# Tallies

# A tally counts cards by value in one int, a byte for each of ace to ten. It is as cheap to keep as a
# counter and, being immutable, can go into every view without a copy.
TALLY = tuple(1 << 8 * (value - 1) if value else 0 for value in VALUE)  # one card, by rank


def tally(counts: tuple[int, ...]) -> int:
    """The tally of these counts of aces to tens."""
    return int.from_bytes(bytes(counts), "little")


def tally_of(cards: Iterable[Card]) -> int:
    return sum([TALLY[card.rank] for card in cards])


def untally(packed: int) -> tuple[int, ...]:
    return tuple(packed.to_bytes(10, "little"))


def full_shoe(decks: int) -> tuple[int, ...]:
    """The counts of aces to tens in so many decks."""
    return (4 * decks,) * 9 + (16 * decks,)


# The history file

# A seat's line of the history, as the columns of a CSV file.
HISTORY_COLUMNS = (
    "name",
    "dealer",
    "hands",
    "cards",
    "outcome",
    "bet_cents",
    "insurance_net_cents",
    "net_cents",
    "bank_cents",
)


def history(view: View, names: Mapping[int, str]) -> JsonObject:
    """A finished round as a line of the history file, for these seats."""
    seats = [
        {
            "name": name,
            "hands": [
                {
                    "cards": [str(card) for card in hand.cards],
                    "bet_cents": hand.bet_cents,
                    "outcome": str(hand.outcome),
                    "net_cents": hand.net_cents,
                }
                for hand in hands_of(view, seat)
            ],
            "insurance_net_cents": view.insurances[seat].net_cents,
            "net_cents": net_of(view, seat),
            "bank_cents": bank_of(view, seat),
        }
        for seat, name in names.items()
    ]
    return {"game": "blackjack", "dealer": [str(card) for card in view.dealer], "seats": seats}


# The Hi-Lo count

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # aces to tens
USUAL_SPREAD = (25, 50, 100, 200, 300)  # the bets in dollars, from a true count of 0 or less to one of 4 or more
FEWEST_CARDS_IN_A_ROUND = 4  # two for one player, and two for the dealer


class Count(NamedTuple):
    """The Hi-Lo count at one moment."""

    running: int
    unseen: int  # how many cards have not been shown

    @property
    def decks(self) -> float:
        return self.unseen / 52

    @property
    def true(self) -> int:
        """The running count for each deck left, rounded down."""
        return self.running * 52 // (self.unseen or 1)


def count_of(view: View) -> Count:
    """The Hi-Lo count of the cards shown since the shuffle: ``running``, and ``true``, which is rounded down."""
    unseen = view.tally.to_bytes(10, "little")  # a counting bot asks at every decision, so this is written for speed
    return tuple.__new__(Count, (running_count(unseen), sum(unseen)))


def running_count(unseen: Sequence[int]) -> int:
    """The running count, from the unseen aces to tens. A whole deck counts 0, so it is the opposite of their sum."""
    aces, twos, threes, fours, fives, sixes, _, _, _, tens = unseen
    return aces + tens - twos - threes - fours - fives - sixes


def bet_at(true_count: int, spread: tuple[int, ...] = USUAL_SPREAD) -> int:
    """A counter's bet at this true count, in dollars."""
    return spread[min(true_count, len(spread) - 1) if true_count > 0 else 0]


def why_not_count(rules: Rules) -> str:
    """Why counting means nothing at this table, as a clause in lower case. Empty if counting works."""
    if rules.penetration * 52 * rules.decks <= FEWEST_CARDS_IN_A_ROUND:
        return "this table shuffles after every hand, so the count means nothing"
    return ""
