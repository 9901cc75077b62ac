"""What a person puts up before a round, in either game, as both front ends ask for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from blackjack.games.poker.engine.machine import COINS, coin_refusal
from blackjack.money import bet_refusal, read_dollars
from blackjack.sitting.player import Player


class Stake(NamedTuple):
    name: str  # also the Player field that remembers it
    times: int  # how many of it make a bet
    steps: tuple[int, ...]  # for the arrow keys
    refusal: Callable[[int, int], str | None]

    def most(self, player: Player) -> int:
        return player.bank_cents // (100 * self.times)

    def of(self, player: Player) -> int:
        amount: int = getattr(player, f"next_{self.name}")
        return amount

    def set(self, player: Player, amount: int) -> None:
        setattr(player, self.name, amount)

    def enter(self, player: Player, text: str) -> None:
        """Raises ValueError with the reason, if the typed amount may not be played."""
        amount = read_dollars(text)
        if reason := self.refusal(amount, player.bank_cents):
            raise ValueError(reason)
        self.set(player, amount)


_BETS = (5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500)
BET = Stake("bet", 1, _BETS, bet_refusal)
COIN = Stake("coin", COINS, (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000), coin_refusal)
