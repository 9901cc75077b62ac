"""The worker processes of the simulator and the coach: the pool that a command keeps, and the inside of each.

``ProcessPoolExecutor`` cannot say which bot a worker was running when it died, and its workers share locks and a pipe,
so that ending one can block the rest. Here each worker has pipes of its own, and can be killed at any moment.
"""

from __future__ import annotations

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from functools import partial
from queue import SimpleQueue
from typing import ParamSpec, Protocol, TypeVar

from blackjack import cache
from blackjack.errors import Failure
from blackjack.lab.programs import ProcessGroup
from blackjack.lab.runner import bot_listeners

MOST_JOBS = 61 if sys.platform == "win32" else 1024
SLOW_SECONDS = 10.0  # without a finished round, after which the bot is named
_HEARTBEAT_SECONDS = 0.5
_INTERRUPTS = (signal.SIGINT, signal.SIGTERM)

T = TypeVar("T")
Note = TypeVar("Note")
P = ParamSpec("P")


class WorkerDied(Exception):
    """A worker's process has ended in the middle of a job."""

    def __init__(self, bots: Sequence[str], status: int | None) -> None:
        super().__init__(bots, status)
        self.bots = bots  # those of the user's that it was running
        self.status = status  # minus the signal's number, if one ended it


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_JOBS)


def interrupt_only_once() -> None:
    """Make Ctrl-C or SIGTERM raise KeyboardInterrupt, and ignore any that follow. The executable gets each twice."""

    def interrupt(number: int, frame: object) -> None:
        for each in _INTERRUPTS:
            signal.signal(each, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in _INTERRUPTS:
        signal.signal(number, interrupt)


@contextmanager
def interrupts_put_off() -> Iterator[None]:
    """A Ctrl-C or SIGTERM that comes meanwhile takes effect at the end."""
    arrived: list[int] = []
    handlers = [signal.signal(number, lambda number, frame: arrived.append(number)) for number in _INTERRUPTS]
    try:
        yield
    finally:
        for number, handler in zip(_INTERRUPTS, handlers, strict=True):
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile is deaf to Ctrl-C from its first instant, long before it can choose to be."""
    if sys.platform == "win32":
        import ctypes

        ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore(None, True)
        try:
            yield
        finally:
            ignore(None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # the first process would start it, and that lets Ctrl-C through again
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


@contextmanager
def _away_from_users_files() -> Iterator[str]:
    """A Python started meanwhile cannot take a user's signal.py for the standard library's. Yields the old folder."""
    folder = os.getcwd()
    os.chdir(sys.base_prefix)
    try:
        yield folder
    finally:
        os.chdir(folder)


class _Worker:
    """One worker, as the command sees it."""

    def __init__(self, keeps_input: bool, folder: str) -> None:
        # Unlike a forked process, a spawned one ends as any Python does: a bot's files are flushed and atexit is run.
        context = multiprocessing.get_context("spawn")
        its_jobs, self._jobs = context.Pipe(duplex=False)
        self._messages, its_messages = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(its_jobs, its_messages, keeps_input, folder))
        with its_jobs, its_messages:
            self._process.start()
        self._group = ProcessGroup(self._process.pid or 0)
        self._bots: Sequence[str] = ()  # kept if it dies, so that every job sent to it afterwards names them too

    def call(
        self,
        job: Callable[[Callable[[Note], None]], T],
        on_note: Callable[[Note], object],
        on_slow: Callable[[Sequence[str]], None],
    ) -> T:
        silence = 0.0  # counted in waits, not by the clock, so that time spent under Ctrl-Z is left out
        with suppress(OSError):  # if it has died, that is found out below
            self._jobs.send(job)
        while True:
            try:
                if not self._messages.poll(_HEARTBEAT_SECONDS):
                    if not self._process.is_alive():  # a process that it started may be holding the pipe open
                        raise EOFError
                    silence += _HEARTBEAT_SECONDS
                    if self._bots and silence >= SLOW_SECONDS:
                        on_slow(self._bots)
                    continue
                message, value = pickle.loads(self._messages.recv_bytes())
            except (EOFError, OSError):
                self._process.join(1)
                raise WorkerDied(self._bots, self._process.exitcode) from None
            silence = 0.0
            if message is _News.BOTS:
                self._bots = value
            elif message is _News.NOTE:
                on_note(value)
            elif message is _News.ERROR:
                raise value
            elif message is _News.RESULT:
                self._bots = ()
                result: T = value
                return result

    def ask_to_stop(self) -> None:
        self._jobs.close()

    def wait(self, deadline: float) -> None:
        self._process.join(max(deadline - time.monotonic(), 0))

    def kill(self) -> None:
        """SIGTERM would not do: a worker that is just starting, or a bot, may have it ignored."""
        self._process.kill()
        self._group.kill()
        self._process.join()


class Workers(Executor):
    """A pool of workers, to be used in a ``with``. On the way out they get ``exit_seconds`` to stop, and are killed.

    ``on_slow`` is called, again and again, with the bots that a worker has been stuck on for ``SLOW_SECONDS``.
    A job raises WorkerDied if its worker does.
    """

    def __init__(self, count: int, on_slow: Callable[[Sequence[str]], None], exit_seconds: float = 1.0) -> None:
        self._count, self._on_slow, self._exit_seconds = count, on_slow, exit_seconds
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(count)  # each waits on one worker

    def __enter__(self) -> Workers:
        with ExitStack() as on_failure:
            on_failure.callback(self.shutdown)
            with _away_from_users_files() as folder, _ctrl_c_held_back():
                for _ in range(self._count):
                    self._workers.append(_Worker(self._count == 1, folder))
                    self._idle.put(self._workers[-1])
            on_failure.pop_all()
        return self

    def call(self, job: Callable[[Callable[[Note], None]], T], on_note: Callable[[Note], object]) -> T:
        """Run a job and wait for it. Whatever it passes to the function that it is given, ``on_note`` gets here."""
        worker = self._idle.get()
        try:
            return worker.call(job, on_note, self._on_slow)
        finally:
            self._idle.put(worker)

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job = partial(_without_notes, partial(work, *args, **kwargs))
        return self._threads.submit(self.call, job, lambda note: None)

    def as_they_end(self, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
        return (future.result() for future in as_completed([self.submit(job) for job in jobs]))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        try:
            self._threads.shutdown(wait=False, cancel_futures=True)
            for worker in self._workers:
                worker.ask_to_stop()
            deadline = time.monotonic() + self._exit_seconds
            for worker in self._workers:
                worker.wait(deadline)
        finally:
            for worker in self._workers:
                worker.kill()
            self._threads.shutdown()


def _without_notes(job: Callable[[], T], send_note: object) -> T:
    return job()


@contextmanager
def on_every_core(most: int) -> Iterator[cache.Run]:
    """A way to run the coach's tasks, on so many cores at most. Work stops at once on the way out. Raises Failure."""
    with ExitStack() as stack:
        workers = None
        with suppress(OSError):  # where no process can be started, this one does the work
            if (count := min(cores(), most)) > 1:
                workers = stack.enter_context(Workers(count, lambda bots: None, exit_seconds=0))
        try:
            yield workers.as_they_end if workers else cache.in_this_process
        except WorkerDied as death:
            raise Failure("a worker process was ended before it had its answer") from death


# Inside a worker
# A worker is told to stop by the end of its jobs' pipe, which also comes if the command is killed.


class _News(Enum):
    """The kinds of message that a worker sends to the command. Each is sent in a pair with its value."""

    BOTS = auto()  # the names of the user's bots that are now being run
    PROGRESS = auto()  # play has moved on
    NOTE = auto()  # something that the job has to say before it ends
    RESULT = auto()
    ERROR = auto()


class _Channel(Protocol):
    """One end of a ``multiprocessing.Pipe``, whose class differs between systems."""

    def send(self, value: object, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def poll(self, timeout: float, /) -> bool: ...
    def close(self) -> None: ...


def _serve(jobs: _Channel, messages: _Channel, keeps_input: bool, folder: str) -> None:
    """A job is a function of one argument, with which it may send notes. ``keeps_input`` is for a debugger."""
    os.chdir(folder)
    gc.set_threshold(50_000)  # or the solver's sums would be searched for garbage again and again
    multiprocessing.set_start_method(None, force=True)  # the choice is the bot's, as in any program
    if sys.platform != "win32":
        os.setsid()  # so that whatever a bot starts can be ended along with the worker
        os.register_at_fork(after_in_child=lambda: signal.signal(signal.SIGTERM, signal.SIG_DFL))  # not our handler
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command decides what Ctrl-C means
    sys.stdout = sys.stderr  # what a bot prints must not get into the report
    with suppress(OSError):  # whoever started the command may have closed these
        os.dup2(2, 1)
        if keeps_input:
            sys.stdin = open(0, closefd=False)  # noqa: SIM115
    with suppress(KeyboardInterrupt, OSError):  # the command has stopped listening
        _JobLoop(jobs, messages).run()


class _JobLoop:
    """A worker's own side: it does each job as it comes, and reports on it."""

    def __init__(self, jobs: _Channel, messages: _Channel) -> None:
        self._jobs, self._messages = jobs, messages
        self._waiting: SimpleQueue[bytes] = SimpleQueue()
        self._send_lock = threading.Lock()
        self._progress: Sized = ()
        self._busy = False

    def run(self) -> None:
        signal.signal(signal.SIGTERM, self._interrupt)
        bot_listeners.append(self._announce)
        threading.Thread(target=self._watch, daemon=True).start()
        while job := self._waiting.get():
            self._busy = True
            try:
                self._send(_News.RESULT, pickle.loads(job)(lambda note: self._send(_News.NOTE, note)))
            except Exception as error:
                self._send(_News.ERROR, error)
            finally:
                self._busy = False

    def _interrupt(self, number: int, frame: object) -> None:
        """End the job as Ctrl-C would, so that its bots get their ``on_close``."""
        if self._busy:
            raise KeyboardInterrupt

    def _announce(self, bots: Sequence[str], progress: Sized) -> None:
        self._progress = progress
        with suppress(OSError):  # a bot is to get its on_close even if the command has gone
            self._send(_News.BOTS, bots)

    def _send(self, message: _News, value: object) -> None:
        with self._send_lock:
            self._messages.send((message, value))

    def _watch(self) -> None:
        """On a second thread: take in jobs, say when play has moved on, and stop the worker when it is told to."""
        reported = 0
        with suppress(EOFError, OSError):
            while True:
                if self._jobs.poll(_HEARTBEAT_SECONDS):
                    self._waiting.put(self._jobs.recv_bytes())
                elif len(self._progress) != reported:
                    reported = len(self._progress)
                    self._send(_News.PROGRESS, None)
        self._waiting.put(b"")
        if sys.platform == "win32":
            import _thread

            _thread.interrupt_main(signal.SIGTERM)
        else:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
        if command := multiprocessing.parent_process():
            command.join()
            os._exit(1)
