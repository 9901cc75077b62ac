"""Sums done on a second thread, so that no key waits for them."""

from __future__ import annotations

import sys
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """A sum that is done once, by whichever thread gets to it first."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._lock = threading.Lock()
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
        self.run()
        if self._error:
            raise self._error
        return self._result


class Worker:
    """Runs jobs in order, calling ``wake`` after each. Its thread lives only while there is work.

    The thread is no daemon. Python ends one of those with pthread_exit, for which glibc loads libgcc_s, and aborts
    the process where that is missing. So Python waits for the job in hand, and the rest are dropped.
    """

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        self._wake = wake
        self._queue: deque[Job[Any]] = deque()
        self._lock = threading.Lock()
        self._busy = False

    def start(self, job: Job[T]) -> Job[T]:
        sys.setswitchinterval(0.0002)  # by default every read and write of the main thread would wait 5 ms
        with self._lock:
            self._queue.append(job)
            if not self._busy:
                self._busy = True
                threading.Thread(target=self._work).start()
        return job

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._queue or not threading.main_thread().is_alive():
                    self._busy = False
                    return
                job = self._queue.popleft()
            job.run()
            self._wake()
