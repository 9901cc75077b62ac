"""Someone with a bank: a person or a bot."""

from dataclasses import dataclass, field

from blackjack.core.game import Stake
from blackjack.core.names import read_names
from blackjack.money import milestones
from blackjack.sitting.settings import Settings

_RECENT = 5
_MOST_AWAY = 100


@dataclass(eq=False)
class Player:
    """While a round is open, ``bank_cents`` stays as it was when the round began."""

    name: str
    bank_cents: int
    bot: str = ""
    stakes: dict[str, int] = field(default_factory=dict)  # the last of each kind, in dollars
    loans: int = 0
    recent: str = ""  # W, L or P for each of the last few rounds
    last_net_cents: int = 0
    watching: bool = False  # broke, and turned down the loan
    peak_cents: int = 0  # the most in this sitting, before the last round

    def __post_init__(self) -> None:
        if read_names(self.name) != (self.name,) or self.recent.strip("WLP"):
            raise ValueError("a player's name or results are wrong")

    def next_stake(self, stake: Stake) -> int:
        """The last one, or the nearest that the table and the bank allow."""
        return min(max(self.stakes.get(stake.name, stake.first), stake.least), stake.most(self.bank_cents))

    def set_stake(self, stake: Stake, amount: int) -> None:
        """Raises ValueError with the reason, if the amount may not be played."""
        if reason := stake.refusal(amount, self.bank_cents):
            raise ValueError(reason)
        self.stakes[stake.name] = amount

    def milestone(self, goal: int) -> int:
        """The milestone, in dollars, that the last round took this bank to for the first time; or 0."""
        passed = [mark for mark in milestones(goal) if self.peak_cents < 100 * mark <= self.bank_cents]
        return passed[-1] if passed and self.peak_cents else 0

    def is_broke(self, stake: Stake) -> bool:
        return self.bank_cents < stake.least_cents

    def settle(self, net_cents: int) -> None:
        self.peak_cents = max(self.peak_cents, self.bank_cents)
        self.bank_cents += net_cents
        self.last_net_cents = net_cents
        mark = "W" if net_cents > 0 else "L"
        self.recent = (self.recent + (mark if net_cents else "P"))[-_RECENT:]

    def borrow(self, dollars: int) -> None:
        self.bank_cents += dollars * 100
        self.stakes.clear()
        self.loans += 1


def seat(settings: Settings, known: list[Player], grubstake: int, stake: Stake) -> tuple[list[Player], list[Player]]:
    """Those whom the settings seat, and those who are away. Anyone new gets a grubstake."""
    waiting = {(player.name.casefold(), player.bot): player for player in known}
    seated = []
    for name, bot in settings.seats:
        player = waiting.pop((name.casefold(), bot), Player(name, grubstake * 100, bot))
        player.name = name
        if bot and player.is_broke(stake):  # a bot borrows without a scene
            player.borrow(max(grubstake, stake.least_cents // 100))
        seated.append(player)
    return seated, list(waiting.values())[-_MOST_AWAY:]
