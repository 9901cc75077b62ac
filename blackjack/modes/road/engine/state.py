"""A run between two hands. This is what the save holds."""

from dataclasses import dataclass, field

from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.house import LEAST_BET
from blackjack.modes.road.engine.stops import RUNGS, STOPS

PICK, BET, LOAN, WON, LOST = "pick", "bet", "loan", "won", "lost"
OFFERED = 3  # charms at a pick

_MOST_COUNTED, _MOST_CENTS = 999, 100_000_000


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
        if not (self._names_exist() and self._numbers_are_possible() and self._stage_fits()):
            raise ValueError("this is no run")

    def _names_exist(self) -> bool:
        charms = [*self.charms, *self.offer]
        return (
            set(self.dealers) <= DEALERS.keys()
            and {*self.pool, *charms, *self.paid_cents} <= CHARMS.keys()
            and len(set(charms)) == len(charms)
            and (self.best.dealer in DEALERS or not self.best.net_cents)
            and self.best.cards.isprintable()
        )

    def _numbers_are_possible(self) -> bool:
        """The limits are loose, as a saved run has to outlast any tuning."""
        return (
            1 <= self.rung <= len(RUNGS)
            and 1 <= self.stop <= STOPS == len(self.dealers) == len(self.hands_by_stop)
            and self.loan_stop <= self.stop
            and len(self.offer) <= OFFERED
            and max(self.played, self.tricks, self.free_peeks, self.swaps, *self.hands_by_stop) <= _MOST_COUNTED
            and max(self.bank_cents, self.brought_cents, *self.trail_cents) <= _MOST_CENTS
            and self.brought_cents >= 100 * LEAST_BET
        )

    def _stage_fits(self) -> bool:
        can_bet = self.bank_cents >= 100 * LEAST_BET
        fits = {PICK: can_bet, BET: can_bet, LOAN: not self.loan_stop, WON: self.stop == STOPS, LOST: True}
        return fits.get(self.stage, False) and bool(self.offer) == (self.stage == PICK)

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
