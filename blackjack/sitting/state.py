"""The sitting itself: it seats the players, runs the table and knows when someone has won or gone broke."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from blackjack.engine.hand import Action
from blackjack.engine.table import Table
from blackjack.engine.view import Phase, Step, View, bank_of, net_of
from blackjack.money import FIRST_BET, GOAL, GRUBSTAKE, MIN_BET
from blackjack.sitting import history
from blackjack.sitting.settings import Settings

RECENT = 5
MOST_AWAY = 100


@dataclass(eq=False)
class Player:
    """While a round is open, ``bank_cents`` stays as it was when the round began."""

    name: str
    bank_cents: int
    bet: int = FIRST_BET
    loans: int = 0
    recent: str = ""  # W, L or P for each of the last few rounds
    watching: bool = False  # broke, and turned down the loan

    @property
    def next_bet(self) -> int:
        """The last bet, or the bank if that is less."""
        return min(self.bet, self.bank_cents // 100)

    @property
    def broke(self) -> bool:
        return self.bank_cents < MIN_BET * 100


class Sitting:
    """``grubstake`` and ``goal`` are in dollars; a goal of 0 means that the dealer never quits."""

    def __init__(
        self,
        settings: Settings,
        *,
        grubstake: int = GRUBSTAKE,
        goal: int = GOAL,
        seed: int | None = None,
        cards: str = "",
    ) -> None:
        self.settings = settings
        self.grubstake = grubstake
        self.goal = goal
        self.players: list[Player] = []
        self.away: list[Player] = []  # left the table; their banks wait for them
        self.rounds = 0
        self.winner: Player | None = None
        self.practice = False
        self.history_path = ""
        self.notices: list[str] = []  # for the front end to show, once
        self.table = Table(settings.rules, seed=seed, cards=cards)
        self._arrange()

    @property
    def view(self) -> View:
        return self.table.view()

    @property
    def open(self) -> bool:
        """Whether a round is under way."""
        return self.view.phase is not Phase.BETS

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def bettors(self) -> list[Player]:
        """The people who will play the next round."""
        return [player for player in self.players if not player.broke]

    @property
    def beggar(self) -> Player | None:
        """A broke person who is due the offer of a loan. If all have turned it down, it is made again."""
        due = [player for player in self.players if player.broke and (self.deserted or not player.watching)]
        return due[0] if due and not self.open else None

    @property
    def deserted(self) -> bool:
        """Everyone is broke and has turned down the loan."""
        return all(player.watching for player in self.players)

    def deal(self) -> list[Step]:
        """Begin a round with everyone's ``next_bet``."""
        bets = [None if player.broke else player.next_bet for player in self.players]
        self.table.deal(bets)
        for player, bet in zip(self.players, bets, strict=True):
            player.bet = bet or player.bet
        return self._moved()

    def act(self, action: Action) -> list[Step]:
        self.table.act(action)
        return self._moved()

    def change(self, settings: Settings) -> None:
        self.settings = settings
        if not self.open:
            self._arrange()

    def answer_loan(self, player: Player, taken: bool) -> None:
        player.watching = not taken
        if taken:
            player.bank_cents += self.grubstake * 100
            player.bet = FIRST_BET
            player.loans += 1
        self._arrange()

    def restart(self) -> None:
        """Begin a new sitting: fresh grubstakes and a fresh shoe, with the same settings."""
        self.players, self.away, self.rounds, self.winner = [], [], 0, None
        self._new_shoe()
        self._arrange()

    def _moved(self) -> list[Step]:
        steps = self.table.take_steps()
        if not self.open:
            view = self.view
            entry = history.blackjack_entry(view, self.names)
            seats = sorted({hand.seat for hand in view.hands})
            self._book([(self.players[seat], bank_of(view, seat), net_of(view, seat)) for seat in seats])
            self._log(entry)
        return steps

    def _book(self, results: Sequence[tuple[Player, int, int]]) -> None:
        """Close a round, given each player's new bank and net."""
        self.rounds += 1
        for player, bank, net in results:
            player.bank_cents = bank
            player.recent = (player.recent + ("W" if net > 0 else "L" if net < 0 else "P"))[-RECENT:]
        richest = max(self.players, key=lambda player: player.bank_cents)
        if self.goal and richest.bank_cents >= self.goal * 100:
            self.winner = richest
        self._arrange()

    def _log(self, entry: dict[str, Any]) -> None:
        if self.history_path:
            try:
                history.append(self.history_path, entry)
            except OSError as error:
                self.notices.append(f"That round is not in the history file: {error.strerror}.")

    def _new_shoe(self) -> None:
        seed, shuffles, _ = self.table.position
        self.table = Table(self.settings.rules)
        self.table.seek(seed, shuffles + 1, 0)

    def _arrange(self) -> None:
        """Between rounds, make the table match the settings and the banks."""
        if self.view.rules != self.settings.rules:
            self._new_shoe()
        known = {player.name.casefold(): player for player in self.away + self.players}
        self.players = []
        for name in self.settings.people:
            player = known.pop(name.casefold(), None) or Player(name, self.grubstake * 100)
            player.name = name
            self.players.append(player)
        self.away = list(known.values())[-MOST_AWAY:]
        self.table.reseat([player.bank_cents for player in self.players])
        self.table.take_steps()
