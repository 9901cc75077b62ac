"""A run between two hands. This is what the save holds."""

from dataclasses import dataclass, field

from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.stops import RUNGS, STOPS

PICK, BET, LOAN, WON, LOST = STAGES = "pick", "bet", "loan", "won", "lost"


@dataclass
class BestHand:
    net_cents: int = 0
    cards: str = ""  # such as "7H 7S 7D", with a slash between split hands
    dealer: str = ""


@dataclass
class RunState:
    """Raises ValueError if the fields do not make a run."""

    seed: int
    rung: int
    pool: list[str]  # the charms that may be offered
    dealers: list[str]  # by stop
    charms: list[str]
    offer: list[str]
    stage: str
    stop: int  # from 1
    played: int  # hands, in this try
    bank_cents: int
    brought_cents: int  # the bank on arriving at this stop
    tricks: int
    free_peeks: int
    lost_bet: int  # the last hand's bet, if that hand was lost
    loan_stop: int  # where the loan was taken; 0 if it has not been
    hands_by_stop: list[int]  # both tries together
    swaps: int
    trail_cents: list[int] = field(default_factory=list)  # the bank at the start, and after each hand or loan
    best: BestHand = field(default_factory=BestHand)
    paid_cents: dict[str, int] = field(default_factory=dict)  # by charm, over the whole run

    def __post_init__(self) -> None:
        whole = (
            self.stage in STAGES
            and 1 <= self.rung <= len(RUNGS)
            and 1 <= self.stop <= STOPS == len(self.dealers) == len(self.hands_by_stop)
            and set(self.dealers) <= DEALERS.keys()
            and {*self.pool, *self.charms, *self.offer} <= CHARMS.keys()
            and bool(self.offer) == (self.stage == PICK)
        )
        if not whole:
            raise ValueError("this is no run")

    @property
    def over(self) -> bool:
        return self.stage in (WON, LOST)

    @property
    def beaten(self) -> int:
        return self.stop if self.stage == WON else self.stop - 1

    @property
    def hands(self) -> int:
        return sum(self.hands_by_stop)

    @property
    def attempt(self) -> int:
        """1, or 2 after a loan at this stop."""
        return 2 if self.loan_stop == self.stop else 1
