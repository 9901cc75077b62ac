"""Finding a bot: a built-in, a file that its game reads, ``file.py:Class``, ``package.module:Class``, or a program."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from blackjack.lab.game import LabGame
from blackjack.lab.program import Program

_OURS = __name__.partition(".")[0] + "."

Spec = Any  # a name as above, a class, or a bot itself
BuiltIns = Mapping[str, Callable[[int], Any]]  # each takes a seed


class BotError(Exception):
    """A bot could not be loaded, raised an exception, or chose something that is not legal."""

    def __init__(self, message: str, trace: str = "", bot: str = "", round: int = 0) -> None:
        super().__init__(message, trace, bot, round)
        self.message = message
        self.trace = trace  # the bot's own frames, if it raised
        self.bot = bot
        self.round = round  # or sitting; counted from 1, and 0 if play had not begun

    def __str__(self) -> str:
        return f"{self.message}\n{self.trace}".rstrip()


def own_trace(error: BaseException) -> str:
    """The traceback from the first frame that is neither ours nor the import machinery's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith((_OURS, "importlib", "pyimod")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def name_of(spec: Spec) -> str:
    return spec if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


def is_program(spec: Spec) -> bool:
    """``exec:COMMAND``, unless that names a class in a module ``exec``."""
    if not (isinstance(spec, str) and spec.startswith("exec:")):
        return False
    return not (spec[5:].isidentifier() and (os.path.isfile("exec.py") or importlib.util.find_spec("exec")))


def is_instance(spec: Spec) -> bool:
    return not isinstance(spec, str | type) and hasattr(spec, "play")


def _ending(spec: str) -> str:
    return os.path.splitext(spec)[1].lower()


def anchored(spec: str) -> str:
    """The same bot, from any working folder."""
    if is_program(spec):
        return spec
    if _ending(spec) and os.path.isfile(os.path.expanduser(spec)):
        return os.path.abspath(os.path.expanduser(spec))
    place, _, name = spec.rpartition(":")
    if place.isidentifier() and os.path.isfile(f"{place}.py"):  # a module that only this folder would find
        place += ".py"
    return f"{os.path.abspath(os.path.expanduser(place))}:{name}" if place.endswith(".py") else spec


def _module(place: str) -> ModuleType:
    is_file = place.endswith(".py")
    folder = os.path.dirname(place) if is_file else os.getcwd()
    if folder not in sys.path:  # for a bot's neighbours; the executable has not even the working folder there
        sys.path.append(folder)
    if not is_file:
        return importlib.import_module(place)
    name = f"bot_{zlib.crc32(os.fsencode(place)):x}"  # its own stem might be random or json
    if name not in sys.modules:
        found = importlib.util.spec_from_file_location(name, place)
        assert found and found.loader
        sys.modules[name] = importlib.util.module_from_spec(found)
        try:
            found.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _find(spec: str, built_ins: BuiltIns) -> Callable[[], Any]:
    place, _, name = anchored(spec).rpartition(":")
    if not place or not name.isidentifier():
        own = "a chart's file, file.py:Class, package.module:Class or exec:COMMAND"
        raise BotError(f"no bot {spec!r}; give {', '.join(built_ins)}, {own}")
    if place.endswith(".py") and not os.path.isfile(place):
        raise BotError(f"no bot {spec!r}: there is no file {place}")
    try:
        module = _module(place)
    except ModuleNotFoundError as error:
        if not f"{place}.".startswith(f"{error.name}."):  # something that the bot itself imports
            raise
        raise BotError(f"no bot {spec!r}: there is no module {error.name}") from None
    if not callable(getattr(module, name, None)):
        raise BotError(f"no bot {spec!r}: there is no class {name} in it")
    found: Callable[[], Any] = getattr(module, name)
    return found


def make(spec: Spec, kit: LabGame, seed: int, lasting: bool = False) -> Any:
    """A fresh bot, unless the spec is one already. A ``lasting`` one lives through a whole run. Raises BotError."""
    if is_instance(spec):
        return spec
    if kit.wire and is_program(spec):
        try:
            return Program(spec[5:], kit.wire, lasting)
        except ValueError as error:
            raise BotError(f"no bot {spec!r}: {error}") from None
    if isinstance(spec, str) and spec in kit.built_in:
        return kit.built_in[spec](seed)
    if isinstance(spec, str) and (read := kit.from_file.get(_ending(spec))):
        try:
            return read(os.path.expanduser(spec))
        except ValueError as error:
            raise BotError(str(error)) from None
    try:
        bot = (_find(spec, kit.built_in) if isinstance(spec, str) else spec)()
    except (BotError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BotError(f"bot {name_of(spec)} failed to start", own_trace(error), name_of(spec)) from None
    if not callable(getattr(bot, "play", None)):
        raise BotError(f"bot {name_of(spec)} has no play(view) method")
    return bot


@contextmanager
def living(bot: Any, name: str) -> Iterator[Any]:
    """The bot's ``on_close`` comes at its end, and on Ctrl-C. A program is ended however its life does."""
    try:
        try:
            yield bot
        except (KeyboardInterrupt, GeneratorExit):  # the run is stopped, within a batch or between two
            if not isinstance(bot, Program):
                _close(bot, name)
            raise
        _close(bot, name)
    finally:
        if isinstance(bot, Program):
            bot.kill()


def _close(bot: Any, name: str) -> None:
    try:
        if hasattr(bot, "on_close"):
            bot.on_close()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise BotError(f"bot {name} failed in on_close", own_trace(error), name) from None
