"""The coach at any game, who works out each decision on a second thread, so that no key waits for him."""

import sys
from _thread import allocate_lock
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from blackjack.coach.skills import Topic
from blackjack.draw.graphs import Bar
from blackjack.money import signed
from blackjack.saves.profile import Profile

T = TypeVar("T")
ViewT = TypeVar("ViewT", bound=Hashable)

_MOST_UNMARKED = 50_000  # choices, at about a kilobyte each


class Job(Generic[T]):
    """A calculation that is run once, by whichever thread gets to it first."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._lock = allocate_lock()
        self._error: Exception | None = None
        self.done = False

    def run(self) -> None:
        with self._lock:
            if not self.done:
                try:
                    self._result = self._work()
                except Exception as error:
                    self._error = error
                self.done = True

    def result(self) -> T:
        """Run the job or wait for it, if it is not done. Raises whatever the calculation raised."""
        self.run()
        if self._error:
            raise self._error
        return self._result


class Worker:
    """A thread that runs jobs in order, calling ``wake`` after each. It lives only while there is work.

    It is not a daemon thread. Python ends those with pthread_exit, for which glibc loads libgcc_s, and aborts the
    process where that library is missing. So at exit Python waits for the running job, and the rest are dropped.
    """

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        self._wake = wake
        self._queue: deque[Callable[[], None]] = deque()
        self._lock = allocate_lock()
        self._busy = False

    def start(self, job: Job[T]) -> Job[T]:
        import threading  # not needed for the first frame

        sys.setswitchinterval(0.0002)  # by default every read and write of the main thread would wait 5 ms
        with self._lock:
            self._queue.append(job.run)
            if not self._busy:
                self._busy = True
                threading.Thread(target=self._run_queue, args=(threading.main_thread().is_alive,)).start()
        return job

    def _run_queue(self, program_is_running: Callable[[], bool]) -> None:
        while True:
            with self._lock:
                if not self._queue or not program_is_running():
                    self._busy = False
                    return
                run_job = self._queue.popleft()
            run_job()
            self._wake()


class MoveValue(NamedTuple):
    """What one move is worth, and how it is marked if it is made."""

    label: str
    value_cents: int
    cost_cents: int  # against the move that the coach asks for; 0 if this one is no mistake
    remark: str  # what the coach says to a player who makes this move, if anything
    drill: str = ""  # the name of the hand to drill, if this move is a mistake by the chart
    topic: Topic | None = None


class Tip(NamedTuple):
    """The coach's advice on one decision."""

    sentence: str
    choices: dict[Hashable, MoveValue]  # by move: the advised one first, and then from best to worst
    note: Job[str] | None = None  # marking a move does not need it, so it is worked out only if the tip is shown

    @property
    def best(self) -> Hashable:
        return next(iter(self.choices))

    @property
    def bars(self) -> list[Bar]:
        return [
            (choice.label, signed(choice.value_cents, always_cents=True), choice.value_cents)
            for choice in self.choices.values()
        ]


class Coach:
    """The giver of tips and marks. Without a worker, he works nothing out until it is needed."""

    def __init__(self, profile: Profile, worker: Worker | None) -> None:
        self._profile = profile
        self._worker = worker
        self._decision: tuple[Hashable, Job[Tip]] | None = None
        self._started: Job[Tip] | None = None
        self._unmarked: deque[tuple[Job[Tip], Hashable]] = deque()
        self.spare_worker = Worker()  # for the preparations
        self._preparations: list[Job[object]] = []

    def prepare(self, work: Iterable[Callable[[], object]]) -> None:
        """Have these sums done in the background, so that no key waits for them later. They delay no tip."""
        self._preparations += map(Job, work)

    def consider(self, view: ViewT, work: Callable[[ViewT], Tip]) -> Job[Tip]:
        """The tip for a decision; the same job for as long as the view stays the same."""
        if self._decision is None or self._decision[0] != view:
            self._decision = view, Job(lambda: work(view))
        return self._decision[1]

    def note_if_ready(self, tip: Tip | None) -> str:
        """The tip's note. If that is not worked out yet, the worker starts on it, and this is empty for now."""
        if tip is None or tip.note is None:
            return ""
        if self._worker and not tip.note.done:
            self._worker.start(tip.note)
            return ""
        return tip.note.result()

    def chose(self, tip: Job[Tip], move: Hashable) -> None:
        self._unmarked.append((tip, move))

    def think(self) -> None:
        """Set the worker going. Call it once the screen is painted, so that painting does not share the processor."""
        while self._worker and self._preparations:
            self.spare_worker.start(self._preparations.pop())
        if self._worker and self._decision and self._started is not self._decision[1]:
            for job in (*(job for job, _ in self._unmarked), self._decision[1]):
                self._worker.start(job)
            self._started = self._decision[1]

    def mark(self, wait: bool) -> str:
        """Enter the choices made so far in the record, and return any remark that is wanted on the last mistake."""
        choices = []
        for index, (job, move) in enumerate(self._unmarked):
            if not (wait or job.done or len(self._unmarked) - index > _MOST_UNMARKED):
                break
            choices.append(job.result().choices[move])
        if choices:
            with self._profile.saving():
                for choice in choices:
                    self._unmarked.popleft()
                    self._profile.record.add_choice(choice.cost_cents, choice.drill)
                    if choice.topic:
                        self._profile.record.add_topic(choice.topic, choice.cost_cents)
        mistakes = [choice.remark for choice in choices if choice.cost_cents]
        remarks = mistakes or [choice.remark for choice in choices if choice.remark]
        return remarks[-1] if remarks and self._profile.settings.remarks else ""
