"""Who sits down to a match, and at what table: a casual match's rivals, and what follows from a daily's date."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from blackjack import cast
from blackjack.codec import JsonObject
from blackjack.games.match.rules import CHIPS, HANDS, LONG_MATCH, Match
from blackjack.mode import Player, Seat, name_seats
from blackjack.rules import MOST_SEATS, Rules
from blackjack.saves.profile import Settings
from blackjack.words import YOU


@dataclass
class MatchState:
    """All that there is to a match between two hands, as the save holds it."""

    seed: int
    rules: Rules
    players: list[Player]
    trail: list[list[int]]  # everyone's chips after each hand, in cents
    rivals_drawn: bool = False  # by the seed, so that playing again draws others
    bets: JsonObject = field(default_factory=dict)  # as in ``Match``, and not yet checked
    hands: int | None = None  # None in a save of release 1, whose matches were all long

    def __post_init__(self) -> None:
        if all(player.bot for player in self.players):
            raise ValueError("a match needs a person")


class SeatedMatch(Match):
    """A match that knows who is in each seat. It raises ValueError if no match can be in this state."""

    def __init__(self, state: MatchState, cards: str = "") -> None:
        seats, hands = len(state.players), state.hands or LONG_MATCH
        super().__init__(state.rules, seats, state.seed, cards, state.trail, tells_steps=True, hands=hands)
        self.players, self.bets = state.players, {**state.bets}
        self.names = [player.name for player in self.players]
        self.people = [seat for seat, player in enumerate(self.players) if not player.bot]  # their seats
        for player, chips in zip(self.players, self.trail[-1], strict=True):
            player.bank_cents = chips

    @property
    def best_person(self) -> int:
        """The seat of the person who is doing best."""
        return min(self.people, key=self.places().__getitem__)

    @property
    def best_place(self) -> int:
        """The place of the person who is doing best."""
        return self.places()[self.best_person]

    def bets_on(self, hand: int) -> list[int]:
        """The bets on a finished hand, by seat and in dollars, with 0 for a seat that was out.

        It is empty for a hand that was void, that an earlier release played, or whose bets are damaged in the save.
        """
        bets = self.bets.get(str(hand))
        if isinstance(bets, list) and len(bets) == len(self.players) and 0 < hand <= self.rounds:
            before = self.trail[hand - 1]
            if all(type(bet) is int and 0 <= 100 * bet <= chips for bet, chips in zip(bets, before, strict=True)):
                return bets
        return []


@dataclass(repr=False, eq=False)
class WatchedPlayer(Player):
    """A seat that the match treats as a person's, while a bot gives the answers. It is never saved."""

    spec: str = ""  # the bot's


def new_state(
    rules: Rules, seats: Sequence[Seat], seed: int, rivals_drawn: bool = False, hands: int = HANDS
) -> MatchState:
    players = [Player(name, 100 * CHIPS, bot) for name, bot in seats]
    return MatchState(seed, rules, players, [], rivals_drawn, hands=hands)


def seats_of(players: Sequence[Player]) -> list[Seat]:
    return [Seat(player.name, player.bot) for player in players]


# A casual match's rivals

DAILY_RIVALS = ("cautious", "wild", "shark")
EARLY_RIVALS = ("chaser", "sprinter", "sniper")  # those who contest the lead from the start
CASUAL_RIVALS = (*EARLY_RIVALS, "presser", "shadow", "climber")
_MOST_RIVALS = 3


def seats_for(people: tuple[str, ...], bots: tuple[str, ...] | None = None) -> list[Seat]:
    """The seats for these people and bots. Raises ValueError.

    By default the daily's rivals fill the free seats. With room for one, it is the shark.
    """
    if bots is None:
        bots = DAILY_RIVALS[_MOST_RIVALS - _room_beside(people) :]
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


# The daily. Its cards, rules and seats are frozen, so that every release deals a date alike.


class DailyTable(NamedTuple):
    """One of the tables that the daily takes in turn, with what is different about it and what to do about that."""

    rules: Rules
    title: str  # for large letters
    teaser: str  # up to 30 columns
    different: str
    advice: str


_frozen_rules = partial(Rules.table, min_bet=25, max_bet=1_000)
_TABLES = (
    DailyTable(
        _frozen_rules("casino"),
        "NO SURPRISES",
        "Today, the classic table.",
        "Today has the usual rules: six decks, and a blackjack pays 3 to 2.",
        "Double 11 unless he shows an ace, and surrender 16 against a ten.",
    ),
    DailyTable(
        _frozen_rules("loadstar"),
        "HIT OR STAND",
        "Today, only hit or stand.",
        "Today you may only hit or stand, a blackjack pays even money, five cards win, and the dealer stands on 16.",
        "He busts less often, so hit every 12 and 13.",
    ),
    DailyTable(
        _frozen_rules("casino", decks=2, hit_soft_17=True, surrender=False),
        "NO SURRENDER",
        "Today, no surrender.",
        "Today has two decks and no surrender, and the dealer hits a soft 17.",
        "Double 11 against anything, and hit 16 against a ten.",
    ),
    DailyTable(
        _frozen_rules("casino", charlie="player"),
        "FIVE CARDS WIN",
        "Today, five cards win.",
        "Today, five cards that do not bust win at once, whatever the dealer has.",
        "With four cards, hit any soft hand and any 15 or less.",
    ),
    DailyTable(
        _frozen_rules("home"),
        "TIES LOSE",
        "Today, the dealer wins ties.",
        "Today the dealer wins ties, but your blackjack always wins. He checks for his only after you play.",
        "Surrender a hard 13 to 17 against a ten or an ace.",
    ),
    DailyTable(
        _frozen_rules("casino", decks=1, double="10-11", double_after_split=False),
        "FEW DOUBLES",
        "Today, doubles are scarce.",
        "Today has one deck. You may double only on 10 or 11, and not after a split.",
        "Double every 11. To catch up late, bet more: you may not get to double.",
    ),
    DailyTable(
        _frozen_rules("casino", decks=8, peek=False, surrender=False),
        "HE CHECKS LAST",
        "Today, the dealer checks last.",
        "Today has no surrender, and the dealer checks for blackjack after you play.",
        "Against a ten or an ace, do not double and do not split eights.",
    ),
    DailyTable(
        _frozen_rules("casino", decks=4, charlie="both", resplit_aces=True),
        "FIVE FOR ALL",
        "Five cards win, for all.",
        "Today, five cards that do not bust win, for you or for the dealer. Aces may be split again.",
        "With four cards, hit any soft hand and any 15 or less.",
    ),
)
_SEATS = (Seat(YOU, ""), Seat("Edna", "cautious"), Seat("Duke", "wild"), Seat("Vince", "shark"))
_MIXER = 0x9E3779B97F4A7C15  # so that no short --seed deals a daily


def daily_table(day: str) -> DailyTable:
    return _TABLES[date.fromisoformat(day).toordinal() % len(_TABLES)]


def daily_seed(day: str) -> int:
    return ((date.fromisoformat(day).toordinal() * _MIXER) >> 11) % 2**53


def daily_state(day: str) -> MatchState:
    """That day's match, before its first hand."""
    chance = Random(daily_seed(day)).random
    seats = sorted(_SEATS, key=lambda seat: chance())
    return new_state(daily_table(day).rules, seats, daily_seed(day))


def is_like_a_daily(match: SeatedMatch) -> bool:
    """Whether it is one person against the daily's rivals, at one of the daily's tables."""
    same_rivals = sorted(player.bot for player in match.players) == sorted(seat.bot for seat in _SEATS)
    return same_rivals and any(match.rules == table.rules for table in _TABLES)
