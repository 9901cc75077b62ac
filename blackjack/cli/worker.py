"""The inside of one of the simulator's worker processes, and the messages that it sends to the command.

A worker is told to stop by the end of its jobs' pipe, which also comes if the command is killed.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Sequence, Sized
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import Protocol

from blackjack.lab import activity

HEARTBEAT_SECONDS = 0.5


class Message(Enum):
    """Each is sent in a pair with its value."""

    BOTS = auto()  # the names of the user's bots that are now being run
    PROGRESS = auto()  # play has moved on
    NOTE = auto()  # something that the job has to say before it ends
    RESULT = auto()
    ERROR = auto()


class Channel(Protocol):
    """One end of a ``multiprocessing.Pipe``, whose class differs between systems."""

    def send(self, value: object, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def poll(self, timeout: float, /) -> bool: ...
    def close(self) -> None: ...


def serve(jobs: Channel, messages: Channel, keeps_input: bool, folder: str) -> None:
    """A job is a function of one argument, with which it may send notes. ``keeps_input`` is for a debugger."""
    os.chdir(folder)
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
        _Worker(jobs, messages).run()


class _Worker:
    def __init__(self, jobs: Channel, messages: Channel) -> None:
        self._jobs, self._messages = jobs, messages
        self._waiting: SimpleQueue[bytes] = SimpleQueue()
        self._send_lock = threading.Lock()
        self._progress: Sized = ()
        self._busy = False

    def run(self) -> None:
        signal.signal(signal.SIGTERM, self._interrupt)
        activity.listeners.append(self._announce)
        threading.Thread(target=self._watch, daemon=True).start()
        while job := self._waiting.get():
            self._busy = True
            try:
                self._send(Message.RESULT, pickle.loads(job)(lambda note: self._send(Message.NOTE, note)))
            except Exception as error:
                self._send(Message.ERROR, error)
            finally:
                self._busy = False

    def _interrupt(self, number: int, frame: object) -> None:
        """End the job as Ctrl-C would, so that its bots get their ``on_close``."""
        if self._busy:
            raise KeyboardInterrupt

    def _announce(self, bots: Sequence[str], progress: Sized) -> None:
        self._progress = progress
        with suppress(OSError):  # a bot is to get its on_close even if the command has gone
            self._send(Message.BOTS, bots)

    def _send(self, message: Message, value: object) -> None:
        with self._send_lock:
            self._messages.send((message, value))

    def _watch(self) -> None:
        """On a second thread: take in jobs, say when play has moved on, and stop the worker when it is told to."""
        reported = 0
        with suppress(EOFError, OSError):
            while True:
                if self._jobs.poll(HEARTBEAT_SECONDS):
                    self._waiting.put(self._jobs.recv_bytes())
                elif len(self._progress) != reported:
                    reported = len(self._progress)
                    self._send(Message.PROGRESS, None)
        self._waiting.put(b"")
        if sys.platform == "win32":
            import _thread

            _thread.interrupt_main(signal.SIGTERM)
        else:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
        if command := multiprocessing.parent_process():
            command.join()
            os._exit(1)
