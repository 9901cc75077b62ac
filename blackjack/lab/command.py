"""Starting a user's command as their own shell would: its words, its environment and its libraries."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FROZEN = "frozen" in vars(sys)

# By each folder that a bot has moved this process to, the one in which the user named their files.
left_folders: dict[str, str] = {}

if sys.platform == "win32":
    import ctypes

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


def users_path(path: str) -> str:
    """The path as the user meant it, even if a bot has changed the working folder since."""
    return os.path.join(left_folders.get(os.getcwd(), "") if left_folders else "", os.path.expanduser(path))


def split_command(command: str) -> list[str]:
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
