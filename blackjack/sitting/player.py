"""Someone with a bank: a person or a bot."""

from __future__ import annotations

from dataclasses import dataclass

from blackjack.games.poker.engine.machine import COINS, FIRST_COIN
from blackjack.money import FIRST_BET, MIN_BET
from blackjack.sitting.settings import read_names

_RECENT = 5


@dataclass(eq=False)
class Player:
    """While a round is open, ``bank_cents`` stays as it was when the round began."""

    name: str
    bank_cents: int
    bot: str = ""
    bet: int = FIRST_BET
    coin: int = FIRST_COIN
    loans: int = 0
    recent: str = ""  # W, L or P for each of the last few rounds
    last_net_cents: int = 0
    watching: bool = False  # broke, and turned down the loan

    def __post_init__(self) -> None:
        if read_names(self.name) != (self.name,) or self.bet < MIN_BET or self.coin < 1:
            raise ValueError("a player's name or bet is wrong")

    @property
    def next_bet(self) -> int:
        """The last bet, or the bank if that is less."""
        return min(self.bet, self.bank_cents // 100)

    @property
    def next_coin(self) -> int:
        return min(self.coin, self.bank_cents // (100 * COINS))

    @property
    def broke(self) -> bool:
        return self.bank_cents < MIN_BET * 100

    def settle(self, net_cents: int) -> None:
        self.bank_cents += net_cents
        self.last_net_cents = net_cents
        self.recent = (self.recent + ("W" if net_cents > 0 else "L" if net_cents < 0 else "P"))[-_RECENT:]

    def borrow(self, dollars: int) -> None:
        self.bank_cents += dollars * 100
        self.bet, self.coin = FIRST_BET, FIRST_COIN
        self.loans += 1
