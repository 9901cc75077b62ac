"""The simulator's worker processes, and the Ctrl-C that ends them."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress

MOST_JOBS = 61 if sys.platform == "win32" else 1024


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_JOBS)


def _interrupt(number: int, frame: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the executable gets each Ctrl-C twice
    raise KeyboardInterrupt


def _outlive_nobody() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.stdout = sys.stderr  # what a bot prints must not get into the report
    threading.Thread(target=_outlive_nobody, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile is deaf to Ctrl-C from its first instant, long before it can choose to be."""
    if sys.platform == "win32":
        import ctypes

        hold = ctypes.windll.kernel32.SetConsoleCtrlHandler
        hold(None, True)
        yield
        hold(None, False)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """A pool, or None for one job. On the way out its processes are ended, not waited for."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _interrupt)
    pool = None
    with suppress(OSError, NotImplementedError):  # some containers have no semaphores, and get one core
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker) if jobs > 1 else None
    if pool is None:
        yield None
        return
    try:
        with _interrupts_held():
            for _ in range(jobs):  # each starts a process
                pool.submit(int)
        yield pool
        pool.shutdown(cancel_futures=True)  # a run that is sharp enough leaves some
    except BaseException:
        # Waiting work is not cancelled first: before Python 3.12, a pool that then loses a process prints a traceback.
        for child in multiprocessing.active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown()
