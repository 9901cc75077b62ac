"""The profile: all that outlasts one mode. It holds the settings, the record and the save file."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.saves import signals
from blackjack.saves.save import Saved
from blackjack.saves.settings import Settings
from blackjack.saves.store import Store, damage_notice

if TYPE_CHECKING:
    from blackjack.saves.history import History

T = TypeVar("T")
# Lines to paste to a friend. They are asked for with True where only plain letters can be shown, and no emoji.
TextToShare = Callable[[bool], Sequence[str]]


class LaunchOptions(NamedTuple):
    """Command-line options that are not saved."""

    practice: bool = False  # the save is neither read nor written
    seed: int | None = None
    named_bots: Collection[str] = ()  # only a bot that is named on the command line may run a command
    history: History | None = None


_NO_OPTIONS = LaunchOptions()


class Profile:
    """Without a ``file`` it is a practice game, and nothing is saved."""

    def __init__(self, saved: Saved, options: LaunchOptions = _NO_OPTIONS, file: Store | None = None) -> None:
        self.options, self.settings = options, saved.settings
        self.record, self.memory, self._parts = saved.record, saved.memory, saved.parts
        self.notices: list[str] = file.notices if file else []  # for the front end to show, once
        self.exit_notes: list[TextToShare] = []  # paragraphs to print when the program ends
        self.bot_faults: list[str] = []  # to print then too, on stderr
        self.lost: list[str] = []  # the names of the values in the modes' parts that could not be read
        self.writes = 0  # how many have worked
        self._file = file
        self._saving_later = self._unsaved = False
        self._snapshot: Callable[[], Mapping[str, JsonObject]] = dict  # gives the parts of the mode in play
        self._temporary: dict[str, tuple[object, object]] = {}  # by setting: its value for this run, and the saved one

    @property
    def practice(self) -> bool:
        return self._file is None

    @property
    def save_error(self) -> str:
        """Why saving has failed; empty if it has not."""
        return self._file.trouble if self._file else ""

    @property
    def read_only(self) -> bool:
        """Whether there is a save that this run will never be able to write, as when another game has it."""
        return self._file is not None and not self._file.writable

    def notify(self, notice: str) -> None:
        self.notices.append(notice)

    def become_practice(self) -> None:
        """Let go of the save, and go on with its settings alone."""
        if self._file:
            self._file.close()
        fresh = Saved()
        self.record, self.memory, self._parts = fresh.record, fresh.memory, fresh.parts
        self._file, self.notices = None, []

    def read(self, name: str, kind: type[T]) -> T:
        """A mode's part of the save, as a dataclass whose fields all have defaults.

        A damaged value is replaced by its default. The player is told, and a copy of the file is kept.
        """
        lost: list[str] = []
        try:
            part = codec.decode(kind, self._parts.get(name, {}), lost)
        except ValueError:
            part, lost = kind(), [name]
        if lost:
            self.lost += lost
            self.report_damage(damage_notice(lost))
            self.write(name, part)
        return part

    def peek(self, name: str) -> JsonObject:
        """A mode's part of the save as it stands, unchecked. It is quicker than ``read``, for the first frame."""
        return codec.as_object(self._parts.get(name))

    def write(self, name: str, part: object) -> None:
        """Replace a part of the save with this dataclass. It reaches the file at the next ``save``."""
        self._parts[name] = codec.encode(part)

    def write_and_save(self, name: str, part: object) -> bool:
        """Replace a part that the mode in play does not own, and save. If that fails, the part stays as it was."""
        before = self.peek(name)
        with signals.held():
            self.write(name, part)
            if not self.save():
                self._parts[name] = before
        return not self.save_error

    def report_damage(self, notice: str) -> None:
        """Tell the player, and keep a copy of the file before the damaged part is lost."""
        if self._file:
            self._file.keep_copy(notice)
        else:
            self.notify(notice)

    def follow(self, snapshot: Callable[[], Mapping[str, JsonObject]]) -> None:
        """Another mode has come into play. From now on each save asks ``snapshot`` for that mode's parts."""
        self._take_snapshot()
        self._snapshot = snapshot

    def use_settings_for_this_run(self, settings: Settings) -> None:
        """The save keeps the old values, except for those that the player goes on to change."""
        new, old = codec.encode(settings), codec.encode(self.settings)
        self._temporary = {name: (new[name], old[name]) for name in new if new[name] != old[name]}
        self.settings = settings

    def end_round(self, history_line: JsonObject) -> None:
        """A round has been paid: save it, and add it to any history file."""
        self.memory.pass_round()
        self.save()
        try:
            if self.options.history:
                self.options.history.add([history_line])
        except OSError as error:
            self.notify(f"That round is not in the history file: {error.strerror}.")

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Make a change and then save it. A signal to quit waits until both are done."""
        with signals.held():
            yield
            self.save_soon()

    @contextmanager
    def saving_once(self) -> Iterator[None]:
        """In here ``saving`` and ``save_soon`` write once, at the end. No move may be shown before then."""
        self._saving_later = True
        try:
            yield
        finally:
            self._saving_later = False
            if self._unsaved:
                with signals.held():
                    self.save()

    def save_soon(self) -> bool:
        """Save now, or at the end of ``saving_once``. False if the latest write has failed."""
        if not self._saving_later:
            return self.save()
        self._unsaved = True
        return not self.save_error

    def save(self) -> bool:
        """False if there is a file and it could not be written."""
        self._unsaved = False
        if self._file:
            self._file.write(self.dump())
            self.writes += not self.save_error
        else:
            self._take_snapshot()
        return not self.save_error

    def dump(self) -> JsonObject:
        """The whole save, as JSON data."""
        self._take_snapshot()
        settings = codec.encode(self.settings)
        for name, (for_this_run, usual) in self._temporary.items():
            if settings[name] == for_this_run:
                settings[name] = usual
        record, memory = codec.encode(self.record), codec.encode(self.memory)
        return {"settings": settings, "record": record, "memory": memory, **self._parts}

    def _take_snapshot(self) -> None:
        self._parts.update(self._snapshot())
