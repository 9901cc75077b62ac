"""The match as a game of the sitting. A round is one hand, and its first moves are the bets: ``bet 100``."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from blackjack.cards import random_seed
from blackjack.core import codec
from blackjack.core.game import MOST_SEATS, Game, Result, Share, later
from blackjack.core.names import YOU
from blackjack.games.blackjack import play as table
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Step, View, hands_of, net_of
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.modes.match.engine import CHIPS, Match, with_limits
from blackjack.modes.match.ui import match_text
from blackjack.sitting.player import Player
from blackjack.sitting.settings import Settings
from blackjack.ui.phrases import plural

RIVALS = ("cautious", "wild", "shark")

Seats = Sequence[tuple[str, str]]  # the name and bot of each


@dataclass
class State:
    seed: int
    rules: Rules
    players: list[Player]
    trail: list[list[int]]  # everyone's chips after each hand, in cents
    date: str = ""  # of a daily
    counts: bool = True  # or else it is practice


class MatchPlay:
    def __init__(self, state: State, cards: str = "") -> None:
        self.state, self.rules, self.players = state, state.rules, state.players
        self.match = Match(state.rules, len(state.players), state.seed, cards, state.trail)
        self.moves: list[str] = []
        self._open = False
        self._hand = (0, 0)  # the latest one's number and button
        if all(player.bot for player in self.players):
            raise ValueError("a match needs a person")
        for player, chips in zip(self.players, self.match.trail[-1], strict=True):
            player.bank_cents = chips

    @staticmethod
    def resume(data: dict[str, Any]) -> "MatchPlay":
        return MatchPlay(codec.decode(State, data))

    def snapshot(self) -> dict[str, Any]:
        data: dict[str, Any] = codec.encode(replace(self.state, trail=[list(chips) for chips in self.match.trail[1:]]))
        return data | {"over": self.match.over}  # for the door, which need not load a match to know

    @property
    def turn(self) -> int | None:
        return self.match.turn if self._open else None

    @property
    def people_in(self) -> bool:
        return any(not self.players[seat].bot for seat in self.match.still_in)

    def arrange(self, banks_cents: Sequence[int], rules: Rules) -> None:
        """A match keeps its seats and rules to the end."""

    def abandon(self) -> None:
        self._open = False

    def deal(self, stakes: Sequence[int | None]) -> list[Step]:
        """Open the betting."""
        if self.match.over:
            raise ValueError("The match is over.")
        self.match.table.take_steps()
        self._open, self.moves, self._hand = True, [], (self.match.played + 1, self.match.button)
        return []

    def act(self, move: str) -> list[Step]:
        if not self._open:
            raise ValueError("There is no hand to play.")
        verb, _, amount = move.partition(" ")
        if verb == "bet":
            player = self.players[self.match.turn or 0]
            self.match.bet(int(amount))
            player.set_stake(table.stake(self.rules), int(amount))
        else:
            self.match.act(Action(move))
        self.moves.append(str(move))
        self._open = self.match.played < self._hand[0]
        for seat, player in enumerate(self.players) if not self._open else ():
            if hands_of(self.view(), seat):
                player.settle(net_of(self.view(), seat))
        return self.match.table.take_steps()

    def view(self, seat: int | None = None) -> View:
        return self.match.view(seat)

    def result(self, names: Sequence[str]) -> Result:
        hand, button = self._hand
        history = table.history(self.view(), dict(enumerate(names))) | {"game": "match", "hand": hand, "button": button}
        if not self.match.over:
            return Result([], history)
        place, seat = min((place, seat) for seat, place in enumerate(self.match.places()) if not self.players[seat].bot)
        date, chips = self.state.date, self.players[seat].bank_cents
        counts = {date: place, f"{date} chips": chips} if date else {"played": 1, f"place {place}": 1}
        shares = [Share(seat, 0, [], counts)] if self.state.counts else []
        return Result(shares, history, match_text.to_share(self) if date else ())


def begin(
    rules: Rules, seats: Seats, seed: int | None = None, cards: str = "", date: str = "", counts: bool = True
) -> MatchPlay:
    players = [Player(name, 100 * CHIPS, bot) for name, bot in seats]
    return MatchPlay(State(random_seed() if seed is None else seed, rules, players, [], date, counts), cards)


def seats_for(people: tuple[str, ...], bots: tuple[str, ...] | None = None) -> Seats:
    """By default the rivals take the seats that are free, the shark first. Raises ValueError."""
    free = max(MOST_SEATS - len(people), 0)
    return Settings(people=people, bots=RIVALS[max(len(RIVALS) - free, 0) :] if bots is None else bots).seats


def _record(page: Mapping[str, int]) -> list[tuple[str, str]]:
    places = [
        f"{match_text.ordinal(place)} {plural(page[key], 'time')}"
        for place in range(1, 6)
        if (key := f"place {place}") in page
    ]
    return (
        [("Matches", f"{page['played']:,} played; {', '.join(places) or 'none finished'}")]
        if page.get("played")
        else []
    )


GAME = Game(
    name="match",
    about="A match: 21 hands of blackjack against three rivals, and the most chips wins.\n"
    "It has chips of its own, and is saved after every move. The flags hold for\n"
    "this match alone; bets are from $25 to $1,000 unless they say otherwise.",
    stake=table.stake,
    start=lambda rules, seed, cards: begin(rules, seats_for((YOU,)), seed, cards),
    resume=MatchPlay.resume,
    bots=later(f"{__package__}.bots.lab", "lab_game"),
    screen=later(f"{__package__}.ui.screen", "MatchScreen"),
    lines=later(f"{__package__}.ui.lines", "MatchLines"),
    record=_record,
    rulebook=replace(RULEBOOK, tables={name: with_limits(rules) for name, rules in RULEBOOK.tables.items()}),
    counting=table.GAME.counting,
)
