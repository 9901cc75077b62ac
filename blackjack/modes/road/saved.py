"""The road's part of the save."""

from dataclasses import dataclass, field, replace

from blackjack.codec import JsonObject


@dataclass(repr=False, eq=False)
class SavedRun:
    state: JsonObject  # a RunState, as it stood before the open hand
    moves: object = field(default_factory=list)  # of the open hand, the bet first; checked by playing them again
    stakes: dict[str, int] = field(default_factory=dict)  # the bet that the player has set, unless it is the most


@dataclass(repr=False, eq=False)
class FinishedRun:
    rung: int
    beaten: int
    hands: int
    code: str

    @property
    def rank(self) -> tuple[int, int]:
        """The higher, the better."""
        return self.beaten, -self.hands


@dataclass(repr=False, eq=False)
class SavedRoad:
    run: SavedRun | None = None  # the unfinished one
    runs: int = 0  # finished or given up
    wins: int = 0
    top_rung: int = 1  # the highest that is open
    next_rung: int = 1  # where a new run begins
    feats: list[str] = field(default_factory=list)  # by the charm that each unlocks
    best: list[FinishedRun] = field(default_factory=list)  # the best on each rung
    last: FinishedRun | None = None

    @property
    def unfinished(self) -> SavedRun | None:
        return self.run

    def without_game(self, given_up: bool) -> "SavedRoad":
        return replace(self, run=None, runs=self.runs + given_up)

    def best_on(self, rung: int) -> FinishedRun | None:
        return next((run for run in self.best if run.rung == rung), None)
