"""The loader, which makes a bot from its spec, and finds the class of a user's bot or game.

A spec is a class, a bot itself, or a name: of a built-in bot, of a file that the game reads, ``file.py:Class``,
``package.module:Class`` or ``exec:COMMAND``.
"""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from types import ModuleType
from typing import TypeGuard

from blackjack.errors import users_traceback
from blackjack.lab.game import Bot, BotError, LabGame, Spec, optional_method

_Context = AbstractContextManager[None]

_EXEC = "exec:"
# By each folder that a bot has moved this process to, the one in which the user named their files.
_left_folders: dict[str, str] = {}


class NotFound(Exception):
    """The reason why a spec leads to no class."""


def _no_process() -> None:
    """Unlike a lambda, this can be pickled with the bot."""


@dataclass
class LoadedBot:
    """A bot and the way to end it. As a context manager it ends the bot, politely unless something has failed."""

    bot: Bot
    name: str
    kill: Callable[[], None] = _no_process  # ends any process of its own at once, from any thread

    def close(self) -> None:
        """Call its ``on_close``, and end it. Raises BotError."""
        try:
            if on_close := optional_method(self.bot, "on_close"):
                on_close()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise BotError(f"bot {self.name} failed in on_close", users_traceback(error), self.name) from None
        finally:
            self.kill()

    def __enter__(self) -> Bot:
        return self.bot

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        # GeneratorExit comes when a simulation is stopped between two batches.
        if error is None or isinstance(error, KeyboardInterrupt | GeneratorExit):
            self.close()
        else:
            self.kill()


def name_of(spec: Spec) -> str:
    return spec if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


def is_program(spec: Spec) -> bool:
    """Whether it is ``exec:COMMAND``, and does not name a class in a module called ``exec``."""
    if not (isinstance(spec, str) and spec.startswith(_EXEC)):
        return False
    names_a_class = spec.removeprefix(_EXEC).isidentifier()
    return not (names_a_class and (os.path.isfile("exec.py") or importlib.util.find_spec("exec")))


def is_instance(spec: object) -> TypeGuard[Bot]:
    return not isinstance(spec, str | type) and hasattr(spec, "play")


def is_users_python(spec: Spec, game: LabGame) -> bool:
    """Whether loading it runs a user's code in this process."""
    if not isinstance(spec, str):
        return True
    return not (spec in game.built_in or is_program(spec) or _extension(spec) in game.file_readers)


def users_path(path: str) -> str:
    """The path as the user meant it, even if a bot has changed the working folder since."""
    return os.path.join(_left_folders.get(os.getcwd(), "") if _left_folders else "", os.path.expanduser(path))


def anchored(spec: str) -> str:
    """A name for the same bot that holds in any working folder."""
    if is_program(spec):
        return spec
    if _extension(spec) and os.path.isfile(users_path(spec)):
        return os.path.abspath(users_path(spec))
    source, _, name = spec.rpartition(":")
    if source.isidentifier() and os.path.isfile(users_path(f"{source}.py")):  # only this folder would find it
        source += ".py"
    return f"{os.path.abspath(users_path(source))}:{name}" if source.endswith(".py") else spec


def load(
    spec: Spec, game: LabGame, seed: int, show_stderr: bool = False, importing: _Context | None = None
) -> LoadedBot:
    """A fresh bot, unless the spec is one already. Its module is imported within ``importing``. Raises BotError."""
    name = name_of(spec)
    if is_instance(spec):
        return LoadedBot(spec, name)
    if is_users_python(spec, game):
        return LoadedBot(_users_bot(spec, game, importing or nullcontext()), name)
    if name in game.built_in:
        return LoadedBot(game.built_in[name](seed), name)
    if is_program(name):
        from blackjack.lab.programs import Program  # a built-in bot needs no subprocess

        try:
            program = Program(name.removeprefix(_EXEC), game, users_path, show_stderr)
        except ValueError as error:
            raise BotError(f"no bot {name!r}: {error}") from None
        return LoadedBot(game.adapt_program(program), name, program.kill)
    try:
        return LoadedBot(game.file_readers[_extension(name)](users_path(name)), name)
    except ValueError as error:
        raise BotError(str(error)) from None


def _extension(spec: str) -> str:
    return os.path.splitext(spec)[1].lower()


def _users_bot(spec: Spec, game: LabGame, importing: _Context) -> Bot:
    name = name_of(spec)
    try:
        with noting_folder() if isinstance(spec, str) else nullcontext():
            with importing:
                make = find_class(spec, _how_to_name_a_bot(game)) if isinstance(spec, str) else spec
            bot = make() if callable(make) else None
    except NotFound as reason:
        raise BotError(f"no bot {spec!r}: {reason}") from None
    except (BotError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BotError(f"bot {name} failed to start", users_traceback(error), name) from None
    if bot is None or not callable(optional_method(bot, "play")):
        raise BotError(f"bot {name} has no play(view) method")
    return bot


def _how_to_name_a_bot(game: LabGame) -> str:
    files = ["a chart's file"] if game.file_readers else []
    return f"give {', '.join([*game.built_in, *files])}, file.py:Class, package.module:Class or exec:COMMAND"


@contextmanager
def noting_folder() -> Iterator[None]:
    """If a user's code changes the working folder in here, ``users_path`` still starts from the old one."""
    users_folder = os.path.abspath(users_path(os.curdir))
    try:
        yield
    finally:
        if users_folder != os.getcwd():
            _left_folders[os.getcwd()] = users_folder


def find_class(spec: str, hint: str) -> Callable[[], Bot]:
    """Raises NotFound, with the ``hint`` if the spec has the wrong form; or whatever the user's module raises."""
    source, _, name = anchored(spec).rpartition(":")
    if not source or not name.isidentifier():
        raise NotFound(hint)
    if source.endswith(".py") and not os.path.isfile(source):
        raise NotFound(f"there is no file {source}")
    try:
        module = _import_users_module(source)
    except ModuleNotFoundError as error:
        if not f"{source}.".startswith(f"{error.name}."):  # something that the module itself imports
            raise
        raise NotFound(f"there is no module {error.name}") from None
    found: Callable[[], Bot] | None = getattr(module, name, None)
    if not callable(found):
        raise NotFound(f"there is no class {name} in it")
    return found


def _import_users_module(source: str) -> ModuleType:
    """``source`` is a file's full path, or a module's name."""
    is_file = source.endswith(".py")
    folder = os.path.dirname(source) if is_file else os.path.abspath(users_path(os.curdir))
    if folder not in sys.path:  # so that the bot can import its neighbours
        sys.path.append(folder)
    if not is_file:
        return importlib.import_module(source)
    name = f"bot_{zlib.crc32(os.fsencode(source)):x}"  # the file's own name might be random.py or json.py
    if name not in sys.modules:
        _let_other_processes_import(name, source)
        found = importlib.util.spec_from_file_location(name, source)
        assert found and found.loader
        sys.modules[name] = importlib.util.module_from_spec(found)
        try:
            found.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _let_other_processes_import(name: str, source: str) -> None:
    """A process that a bot spawns gets our ``sys.path``, and must find the bot's functions there by their module."""
    from multiprocessing.util import get_temp_dir  # which is deleted as this process ends

    with suppress(OSError), open(os.path.join(get_temp_dir(), f"{name}.py"), "w") as stand_in:
        stand_in.write(f"__file__ = {source!a}\nexec(compile(__loader__.get_data(__file__), __file__, 'exec'))\n")
        sys.path.append(get_temp_dir())
