"""Other programs as bots: starting a command, speaking to it a line at a time, and ending all that it has started."""

from __future__ import annotations

import codecs
import os
import select
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from blackjack.lab.game import LabGame, ProgramError

# A process and all that it starts, ended together, even if we are killed first

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _LIMIT_FLAGS = 4  # the offset of LimitFlags in that structure, in 32-bit words
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x101

    class ProcessGroup:
        """A job object, whose processes Windows ends when its last handle closes."""

        def __init__(self, pid: int) -> None:
            self._system = system = ctypes.WinDLL("kernel32")
            system.CreateJobObjectW.restype = system.OpenProcess.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * (36 if sys.maxsize > 1 << 32 else 28))()
            limits[_LIMIT_FLAGS] = _KILL_ON_JOB_CLOSE
            system.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            process = ctypes.c_void_p(system.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            system.AssignProcessToJobObject(self._job, process)
            system.CloseHandle(process)

        def kill(self) -> None:
            self._system.CloseHandle(self._job)

else:

    class ProcessGroup:
        """The group that ``pid`` leads. A shell kills it when the shell's input closes, as it does if we die."""

        def __init__(self, pid: int) -> None:
            self._group, self._shell = pid, None
            with suppress(OSError):  # a bare chroot has no shell
                command = ["/bin/sh", "-c", f"exec >&- 2>&-; read _; kill -s KILL -- -{pid}"]
                self._shell = subprocess.Popen(command, stdin=subprocess.PIPE, env={}, start_new_session=True)

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self._group, signal.SIGKILL)
            if self._shell:
                self._shell.kill()
                self._shell.communicate()


# Starting a command as the user's own shell would

_FROZEN = "frozen" in vars(sys)


if sys.platform == "win32":

    def _words(command: str) -> list[str]:
        split = ctypes.windll["shell32"].CommandLineToArgvW
        split.restype = ctypes.POINTER(ctypes.c_wchar_p)
        count = ctypes.c_int()
        # Windows reads a line's first word by simpler rules, so a placeholder goes there.
        found = split(f"placeholder {command}", ctypes.byref(count))
        words: list[str] = found[1 : count.value]
        ctypes.windll.kernel32.LocalFree(found)
        return words

else:
    from shlex import split as _words


def split_command(command: str, users_path: Callable[[str], str] = str) -> list[str]:
    """The command's words, with the program's full path first. Raises ValueError."""
    words = [os.path.expanduser(word) for word in _words(command)]
    if not words:
        raise ValueError("there is no command")
    program = shutil.which(users_path(words[0]) if os.path.dirname(words[0]) else words[0])
    if program is None:
        raise ValueError(f"there is no program {words[0]!r} that can be run")
    return [os.path.abspath(program), *words[1:]]


@contextmanager
def users_environment() -> Iterator[dict[str, str]]:
    """Start a program within this. It undoes what the executable sets in order to find its bundled libraries."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if _FROZEN:
        env.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in env:
            env["LD_LIBRARY_PATH"] = env.pop("LD_LIBRARY_PATH_ORIG")
    if sys.platform == "win32" and _FROZEN:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield env
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(vars(sys)["_MEIPASS"])
    else:
        yield env


def own_command(*arguments: str) -> tuple[list[str], dict[str, str]]:
    """The words and the environment that start this very package again."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    if _FROZEN:
        return [sys.executable, *arguments], env
    # ``python -m`` would look in the working folder first, where a user may have a file with the package's name.
    package = __name__.partition(".")[0]
    script = (
        "import sys; sys.path[:] = filter(None, sys.path); "
        f"import runpy; runpy.run_module({package!r}, run_name='__main__')"
    )
    return [sys.executable, "-c", script, *arguments], env


# Speaking to a program

ANSWER_SECONDS = 10.0
LONGEST_LINE = 4096
_STDERR_KEPT = 1500  # characters
_EXIT_SECONDS = 1.0  # how long a program that has closed its output may take to exit
_SAVING_SECONDS = 10.0  # how long one may take after the end of its input
# The commands that have once outstayed that time. They are not given it again, as a simulation restarts them often.
_never_exit: set[str] = set()
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # only Windows has it


class Pipe:
    """Another program, spoken to a line at a time. It has neither keyboard nor screen, and never outlives us.

    ``kill`` may be called from any thread, and ends a wait. With ``show_stderr``, what the program writes to its stderr
    is copied to ours. Raises OSError if the program cannot be started.
    """

    def __init__(self, command: Sequence[str], env: Mapping[str, str], folder: str, show_stderr: bool) -> None:
        pipe, self._started = subprocess.PIPE, False
        start = partial(subprocess.Popen, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        self._process = start(command, cwd=folder, env=env, creationflags=_NO_WINDOW)
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._started = True
        self._input, self._output = self._process.stdin.fileno(), self._process.stdout.fileno()
        self._unread = b""
        self.stderr_tail = ""
        self._show_stderr = show_stderr
        self._late = self._killed = False
        self._group = ProcessGroup(self._process.pid)
        if sys.platform != "win32":
            os.set_blocking(self._input, False)
        self._listener = threading.Thread(target=self._listen, args=(self._process.stderr.fileno(),), daemon=True)
        self._listener.start()

    def exchange(self, lines: str, answered: bool = True) -> str:
        """Send any number of whole lines. If they are to be ``answered``, wait for one back. Raises ProgramError."""
        deadline, data = time.monotonic() + ANSWER_SECONDS, lines.encode()
        alarm = None
        if sys.platform == "win32":  # where pipes cannot be waited on with a limit
            alarm = threading.Timer(ANSWER_SECONDS, self._give_up)
            alarm.start()
        try:
            self._write(data, deadline)
            return self._read_line(deadline) if answered else ""
        finally:
            if alarm:
                alarm.cancel()

    def kill(self) -> None:
        if not self._killed:
            self._killed = True
            self._group.kill()
            self._process.kill()

    def close(self, last_lines: str = "", politely: bool = False) -> None:
        """End it and all that it started. If ``politely``, it first has time to finish by itself."""
        try:
            if politely and self._process.stdin and not self._killed:
                with suppress(OSError):
                    os.write(self._input, last_lines.encode())
                self._process.stdin.close()
                self._wait_for_exit()
        finally:
            self.kill()
            self._process.wait()
            self._listener.join(_EXIT_SECONDS)

    def __del__(self) -> None:
        # Not in close(), as another thread may then still be reading.
        for stream in (self._process.stdin, self._process.stdout, self._process.stderr) if self._started else ():
            if stream:
                stream.close()

    def _wait_for_exit(self) -> None:
        """Its stderr may close long before it exits, or be kept open by a program that it has started."""
        command = str(self._process.args)
        self._listener.join(_EXIT_SECONDS)
        try:
            self._process.wait(0 if command in _never_exit else _SAVING_SECONDS)
        except subprocess.TimeoutExpired:
            _never_exit.add(command)

    def _write(self, data: bytes, deadline: float) -> None:
        while data:
            try:
                data = data[os.write(self._input, data) :]
            except BlockingIOError:
                if not _wait_until_ready(self._input, deadline, writing=True):
                    raise ProgramError(f"it did not read its input for {ANSWER_SECONDS:.0f} s") from None
            except OSError:
                raise self._ended() from None

    def _read_line(self, deadline: float) -> str:
        while b"\n" not in self._unread[: LONGEST_LINE + 1]:
            if len(self._unread) > LONGEST_LINE:
                raise ProgramError(f"it wrote a line of more than {LONGEST_LINE:,} bytes")
            if not _wait_until_ready(self._output, deadline, writing=False):
                self._give_up()
            data = b"" if self._late else os.read(self._output, LONGEST_LINE)
            if not data:
                raise self._ended()
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def _give_up(self) -> None:
        self._late = True
        self.kill()

    def _ended(self) -> ProgramError:
        if self._late:
            return ProgramError(f"it took more than {ANSWER_SECONDS:.0f} s over an answer", too_slow=True)
        try:
            return ProgramError(f"it exited with status {self._process.wait(_EXIT_SECONDS)}")
        except subprocess.TimeoutExpired:
            return ProgramError("it closed its input or output")

    def _listen(self, stream: int) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with suppress(OSError):
            while data := os.read(stream, 65536):
                text = decoder.decode(data)
                self.stderr_tail = (self.stderr_tail + text)[-_STDERR_KEPT:]
                if self._show_stderr:
                    with suppress(OSError):  # the program must not be left blocked if our own stderr is closed
                        print(text, end="", file=sys.stderr, flush=True)


def _wait_until_ready(file: int, deadline: float, writing: bool) -> bool:
    """False if the deadline came first. ``select`` would not do, as it refuses a file numbered 1,024 or more."""
    if sys.platform == "win32":
        return True  # there the read or write itself waits, and a timer ends the program
    else:
        poll = select.poll()
        poll.register(file, select.POLLOUT if writing else select.POLLIN)
        return bool(poll.poll(1000 * max(deadline - time.monotonic(), 0)))


# A program as a bot


class Program:
    """A bot in any language: a program that reads a JSON object a line, and answers in plain text.

    It has the methods of a Python bot, and is started at the first question. ``users_path`` says where a path that the
    user gave now leads. Raises ValueError for a bad command.
    """

    def __init__(self, command: str, game: LabGame, users_path: Callable[[str], str], show_stderr: bool) -> None:
        self._command, self._game = split_command(command, users_path), game
        self._users_path, self._show_stderr = users_path, show_stderr
        self._pipe: Pipe | None = None
        self._unsent = ""  # lines wait until an answer is needed, so that the program is woken only once
        self._killed = False
        # A round's last view is often the next bet's too, so its JSON is kept.
        self._last_view: object = None
        self._last_json = ""

    def __getattr__(self, question: str) -> Callable[[object], object]:
        """Every other method that a game looks for, such as ``bet``, is a question to the program."""
        if question.startswith("_"):
            raise AttributeError(question)
        return partial(self.ask, question)

    def play(self, view: object) -> object:
        return self.ask("play", view)

    def on_settle(self, view: object) -> None:
        self._unsent += self._line('"news": "settled"', view) + "\n"

    def on_close(self) -> None:
        if self._pipe:
            self._pipe.close(self._unsent, politely=True)

    def kill(self) -> None:
        """It may be called from any thread."""
        self._killed = True
        if self._pipe:
            self._pipe.close()

    def ask(self, question: str, view: object) -> object:
        """The answer, as a Python bot would have returned it. Raises ProgramError."""
        self.queue(question, view)
        return self.read(question, self.next_line(), view)

    def queue(self, question: str, view: object) -> None:
        self._unsent += self._line(f'"ask": "{question}"', view) + "\n"

    def next_line(self) -> str:
        """Send all that is queued, and wait for one line. Raises ProgramError."""
        lines, self._unsent = self._unsent, ""
        try:
            return self._started().exchange(lines)
        except ProgramError as error:
            hint = ". Does it flush its output after each line?" if error.too_slow else ""
            raise self._failure(error.fault + hint, error.too_slow) from None
        except OSError as error:
            raise self._failure(f"it could not be started: {error.strerror}") from None

    def read(self, question: str, answer: str, view: object) -> object:
        """Raises ProgramError if the line is no answer to the question."""
        try:
            return self._game.read_answer(question, answer, view)
        except ValueError as error:
            raise self._failure(f"it answered {answer[:60]!r} when asked to {question}. {error}".rstrip(".")) from None

    @property
    def has_started(self) -> bool:
        return self._pipe is not None

    def restart(self) -> None:
        """After a failure, have the next question start the program afresh."""
        self._pipe = None

    def _line(self, kind: str, view: object) -> str:
        if view is not self._last_view:
            self._last_view, self._last_json = view, self._game.view_json(view)
        return f'{{{kind}, "game": "{self._game.name}", "view": {self._last_json}}}'

    def _started(self) -> Pipe:
        if self._pipe is None:
            with users_environment() as env:
                self._pipe = Pipe(self._command, env, self._users_path(os.curdir), self._show_stderr)
            if self._killed:  # by another thread, while it was starting
                self._pipe.kill()
        return self._pipe

    def _failure(self, fault: str, too_slow: bool = False) -> ProgramError:
        """End the program, and return the error to raise."""
        if self._pipe:
            self._pipe.close()
        stderr = self._pipe.stderr_tail.strip() if self._pipe else ""
        return ProgramError(fault, f"The end of its stderr:\n{stderr}\n" if stderr else "", too_slow)
