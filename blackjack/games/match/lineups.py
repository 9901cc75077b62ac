"""All that there is to a match between two hands."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from blackjack import cast
from blackjack.codec import JsonObject
from blackjack.games.match.rules import CHIPS, Match
from blackjack.mode import Player, Seat, name_seats
from blackjack.rules import MOST_SEATS, Rules
from blackjack.saves.profile import Settings
from blackjack.words import YOU


@dataclass(repr=False, eq=False)
class WatchedPlayer(Player):
    """A seat that the match treats as a person's, while a bot gives the answers. It is never saved."""

    spec: str = ""  # the bot's


@dataclass
class MatchState:
    seed: int
    rules: Rules
    players: list[Player]
    trail: list[list[int]]  # everyone's chips after each hand, in cents
    rivals_drawn: bool = False  # by the seed, so that playing again draws others
    bets: JsonObject = field(default_factory=dict)  # by the hand's number; read these through ``bets_on``

    def __post_init__(self) -> None:
        if all(player.bot for player in self.players):
            raise ValueError("a match needs a person")

    @property
    def seats(self) -> list[Seat]:
        return [Seat(player.name, player.bot) for player in self.players]

    def bets_on(self, hand: int) -> list[int]:
        """By seat, in dollars, with 0 for a seat that was out.

        It is empty for a hand that was void, that an earlier release played, or whose bets are damaged in the save.
        """
        bets = self.bets.get(str(hand))
        if isinstance(bets, list) and len(bets) == len(self.players) and 0 < hand <= len(self.trail):
            before = self.trail[hand - 2] if hand > 1 else [100 * CHIPS] * len(bets)
            if all(type(bet) is int and 0 <= 100 * bet <= chips for bet, chips in zip(bets, before, strict=True)):
                return bets
        return []

    def best_person(self, match: Match) -> int:
        """The seat of the person who is doing best in this match."""
        return next(seat for seat in match.ranking() if not self.players[seat].bot)

    def start(self, cards: str = "", tells_steps: bool = False) -> Match:
        """The match at the start of its next hand. Raises ValueError if there can be no such match."""
        match = Match(self.rules, len(self.players), self.seed, cards, self.trail, tells_steps)
        match.bets = {**self.bets}
        for player, chips in zip(self.players, match.trail[-1], strict=True):
            player.bank_cents = chips
        return match


def new_state(rules: Rules, seats: Sequence[Seat], seed: int, rivals_drawn: bool = False) -> MatchState:
    return MatchState(seed, rules, [Player(name, 100 * CHIPS, bot) for name, bot in seats], [], rivals_drawn)


# ---- modes/match/lineup.py: Who sits down to a casual match.

PRACTICE_RIVALS = ("cautious", "wild", "shark")
EARLY_RIVALS = ("chaser", "sprinter", "sniper")  # those who contest the lead from the start
CASUAL_RIVALS = (*EARLY_RIVALS, "presser", "shadow", "climber")
_MOST_RIVALS = 3


def seats_for(people: tuple[str, ...], bots: tuple[str, ...] | None = None) -> list[Seat]:
    """By default the practice rivals fill the free seats. With room for one, it is the shark. Raises ValueError."""
    if bots is None:
        bots = PRACTICE_RIVALS[_MOST_RIVALS - _room_beside(people) :]
    checked = Settings(people=people, bots=bots)
    return name_seats(checked.people, checked.bots, cast.BOTS)


def with_drawn_rivals(seats: Sequence[Seat], seed: int, staying: Collection[str] = ()) -> list[Seat]:
    """The same people, and rivals drawn by the seed. None has a person's name, and one contests the lead early.

    The bots that are ``staying`` are drawn first, and keep a seat even if it is the only one.
    """
    people = tuple(seat.name for seat in seats if not seat.bot)
    taken = {name.casefold() for name in people}
    random = Random(seed).random  # unlike shuffle, it is alike in every Python
    shuffled = sorted(CASUAL_RIVALS, key=lambda bot: random())
    free = [bot for bot in shuffled if cast.load(cast.BOTS[bot]).name.casefold() not in taken]
    free.sort(key=lambda bot: bot not in staying)
    drawn = free[: _room_beside(people)]
    early = next((bot for bot in free if bot in EARLY_RIVALS), None)
    if drawn and early and early not in drawn and drawn[-1] not in staying:
        drawn[-1] = early
    return seats_for(people, tuple(drawn))


def _room_beside(people: Sequence[str]) -> int:
    return max(min(MOST_SEATS - len(people), _MOST_RIVALS), 0)


# ---- modes/match/daily_table.py: The cards, table and seats that follow from a date. This is frozen, so that every
# release deals a daily alike.

_TABLES: tuple[tuple[str, Mapping[str, object]], ...] = (
    ("casino", {}),
    ("loadstar", {}),
    ("casino", {"decks": 2, "hit_soft_17": True, "surrender": False}),
    ("casino", {"charlie": "player"}),
    ("home", {}),
    ("casino", {"decks": 1, "double": "10-11", "double_after_split": False}),
    ("casino", {"decks": 8, "peek": False, "surrender": False}),
    ("casino", {"decks": 4, "charlie": "both", "resplit_aces": True}),
)
_RULES = [Rules.table(name, min_bet=25, max_bet=1_000, **changes) for name, changes in _TABLES]
_SEATS = (Seat(YOU, ""), Seat("Edna", "cautious"), Seat("Duke", "wild"), Seat("Vince", "shark"))
_MIXER = 0x9E3779B97F4A7C15  # so that no short --seed deals a daily


def seed_of(day: date) -> int:
    return ((day.toordinal() * _MIXER) >> 11) % 2**53


def first_state(day: date) -> MatchState:
    chance = Random(seed_of(day)).random
    seats = sorted(_SEATS, key=lambda seat: chance())
    return new_state(_RULES[day.toordinal() % len(_RULES)], seats, seed_of(day))


def is_like_a_daily(state: MatchState) -> bool:
    """Whether it is one person against the daily's rivals, at one of the daily's tables."""
    return state.rules in _RULES and sorted(seat.bot for seat in state.seats) == sorted(seat.bot for seat in _SEATS)


# ---- modes/match/daily_rules.py: What is different at each of the daily's tables, in plain words, and what to do about
# it.


class DailyRule(NamedTuple):
    title: str  # for large letters
    teaser: str  # up to 30 columns
    different: str
    advice: str


# In the order of the tables in ``daily_table``.
_EXPLAINED = (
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
    return _EXPLAINED[day.toordinal() % len(_EXPLAINED)]
