"""Calculations that run on a second thread, so that no key waits for them."""

from __future__ import annotations

import sys
from _thread import allocate_lock
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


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
    """Runs jobs in order, calling ``wake`` after each. Its thread lives only while there is work.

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
