"""What the command and the public API need of any kind of run."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Sequence

from blackjack.codec import JsonObject
from blackjack.lab.batches import BatchQueue, Run, SharedWork
from blackjack.lab.history import PlayedRounds


class Runner(ABC):
    """One run: it cuts the play into batches and adds up their results. It can be pickled at any point."""

    def __init__(self, run: Run, title: str, size: int, batch_size: int, shared_work: Sequence[SharedWork]) -> None:
        self.run = run
        self.title = title  # the report's first line
        self.size = size  # in the run's own unit, such as rounds
        self.batch_size = batch_size
        self._shared_work = shared_work
        self._history: list[PlayedRounds] = []

    @property
    def batch_starts(self) -> range:
        return range(0, self.size, self.batch_size)

    def batch_at(self, start: int) -> range:
        return range(start, min(start + self.batch_size, self.size))

    def play(self, queue: BatchQueue) -> Generator[tuple[int, int], None, None]:
        """After each batch, yield how much is done and how much is expected in all. Raises BotError."""
        with self.run.with_lasting_bots() as run:
            if run.lasting:  # they live in this process
                queue = BatchQueue()
            yield from self._play(run._replace(shared_answers=tuple(queue.in_order(self._shared_work))), queue)

    @abstractmethod
    def _play(self, run: Run, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        """As ``play``, with the run made ready."""

    @abstractmethod
    def report(self) -> tuple[object, ...] | None:
        """The figures so far, as a named tuple whose fields are those of the JSON. None before the first batch."""

    def take_history(self) -> list[PlayedRounds]:
        """The rounds counted since the last call, if the run keeps them. Call it when ``play`` yields."""
        history, self._history = self._history, []
        return history

    def history_columns(self) -> Sequence[str]:
        """The columns of the history as CSV. There are none if the game cannot keep a history."""
        return ()

    def json_fields(self) -> JsonObject:
        """What the JSON has besides the report, such as ``rules``. A report's tuple is public, and gains no fields."""
        return {}

    def bots_json_fields(self) -> list[JsonObject]:
        """The same for each of the report's ``bots``. It is empty if they have no more."""
        return []

    @abstractmethod
    def replay(self, number: int) -> None:
        """Play one round, or other unit, again, and print what the bots saw and answered. It is counted from 1."""

    @abstractmethod
    def replay_flags(self, bot: str) -> list[object]:
        """The game's own flags and the ``--bot`` flags that bring back this run, for the bot that failed."""
