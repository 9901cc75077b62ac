"""The profile, which is all that outlasts one mode: the settings, the record, and the save file that keeps them.

docs/reference.md describes the file. Every later release must be able to open it.
"""

import signal
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.errors import Quit
from blackjack.money import MIN_BET
from blackjack.rules import MOST_SEATS, TABLES, Rules
from blackjack.saves.record import Memory, Record
from blackjack.saves.store import Store, damage_notice
from blackjack.saves.upgrades import UPGRADES
from blackjack.words import LONGEST_NAME, YOU, read_names

if TYPE_CHECKING:
    from blackjack.saves.history import History


SPEEDS = ("instant", "fast", "normal")
THEMES = ("c128", "felt", "amber", "terminal")
MARKINGS = ("chart", "indices", "exact")
MOST_ROUNDS_TO_A_CHECK = 1000


@dataclass(frozen=True, repr=False)
class Settings:
    """What the players have chosen. Rules and seats take effect between rounds, and the rest at once."""

    rules: dict[str, Rules] = field(default_factory=dict)  # by game; read them through ``table``
    people: tuple[str, ...] = (YOU,)
    bots: tuple[str, ...] = ()  # as the lab names them
    speed: str = "normal"
    remarks: bool = False  # the coach speaks up after a mistake
    counting: bool = False  # the count is on show
    theme: str = THEMES[0]
    four_colours: bool = False  # each suit has its own
    mouse: bool = True
    mark_by: str = MARKINGS[0]  # what the coach holds a move to
    check_count: int = 0  # the count is asked for about once in so many rounds; 0 is never
    check_bets: tuple[int, ...] = ()  # the spread that the coach marks each bet against, if any
    hide_totals: bool = False  # until a round is settled

    def __post_init__(self) -> None:
        if not self.people:
            raise ValueError("give at least one name, like Ann,Bob")
        if len(self.people) + len(self.bots) > MOST_SEATS:
            raise ValueError(f"the table has {MOST_SEATS} seats in all")
        if len({name.casefold() for name in self.people}) < len(self.people):
            raise ValueError("each player needs a different name")
        if any(len(name) > LONGEST_NAME or read_names(name) != (name,) for name in self.people):
            raise ValueError(f"a name is up to {LONGEST_NAME} printable characters")
        if self.speed not in SPEEDS:
            raise ValueError(f"the speed is one of {', '.join(SPEEDS)}")
        if self.theme not in THEMES:
            raise ValueError(f"the theme is one of {', '.join(THEMES)}")
        if self.mark_by not in MARKINGS:
            raise ValueError(f"the coach marks by one of {', '.join(MARKINGS)}")
        if not 0 <= self.check_count <= MOST_ROUNDS_TO_A_CHECK:
            raise ValueError(f"check-count is a number of rounds from 0 to {MOST_ROUNDS_TO_A_CHECK:,}")
        if any(bet < MIN_BET for bet in self.check_bets):
            raise ValueError(f"nobody sits out at this table, so each bet of the spread is ${MIN_BET} or more")

    @property
    def table(self) -> Rules:
        """The house rules of the player's own blackjack table."""
        return self.rules.get("blackjack", TABLES["casino"])

    def with_table(self, rules: Rules) -> "Settings":
        return replace(self, rules={"blackjack": rules})

    @property
    def counts_cards(self) -> bool:
        """Whether the player has turned on anything that is for counters."""
        return self.counting or self.is_tested_on_count

    @property
    def is_tested_on_count(self) -> bool:
        return bool(self.check_count or self.check_bets) or self.mark_by == "indices"

    @property
    def rules_and_seats(self) -> object:
        """The settings whose changes have to wait for the end of a round."""
        return self.rules, self.people, self.bots


# The save file

_SHARED = ("settings", "record", "memory")  # the parts that belong to no mode


@dataclass(repr=False, eq=False)
class Saved:
    """The whole save, as it is read."""

    settings: Settings = field(default_factory=Settings)
    record: Record = field(default_factory=Record)
    memory: Memory = field(default_factory=Memory)
    parts: JsonObject = field(default_factory=dict)  # all the rest, which belongs to the modes and is read by them


def save_file() -> Store:
    return Store("save", UPGRADES)


def load_save(data: JsonObject, lost: list[str]) -> Saved:
    """All that can be read; the names of damaged values go in ``lost``. Raises ValueError if it is no save at all."""
    parts = {name: part for name, part in data.items() if name not in ("version", *_SHARED)}
    if "record" not in data:
        if not parts:
            raise ValueError("it has neither players nor a record")
        lost.append("record")
    saved = codec.decode(Saved, {name: data[name] for name in _SHARED if name in data}, lost)
    return replace(saved, parts=parts)


# The profile

T = TypeVar("T")
# Lines to paste to a friend. They are asked for with True where only plain letters can be shown, and no emoji.
TextToShare = Callable[[bool], Sequence[str]]


class LaunchOptions(NamedTuple):
    """Command-line options that are not saved."""

    practice: bool = False  # the save is neither read nor written
    seed: int | None = None
    named_bots: Collection[str] = ()  # only a bot that is named on the command line may run a command
    history: "History | None" = None


_NO_OPTIONS = LaunchOptions()


class Profile:
    """The settings, the record and each mode's parts of the save. Without a ``file`` it is practice, and not saved."""

    def __init__(
        self, saved: Saved | None = None, options: LaunchOptions = _NO_OPTIONS, file: Store | None = None
    ) -> None:
        saved = saved or Saved()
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
        with signals_held():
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
        with signals_held():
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
                with signals_held():
                    self.save()

    def save_soon(self) -> bool:
        """Save now, or at the end of ``saving_once``. After a failed write it is now. False if that fails."""
        if self.save_error or not self._saving_later:
            return self.save()
        self._unsaved = True
        return True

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


# Leaving on a signal, but never between a move and its save

_LEAVING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]

_holds = 0  # how many ``signals_held`` are open
_pending = False  # a signal has come meanwhile


def _leave(number: int, frame: object) -> None:
    global _pending
    ignore_signals()  # the executable gets each Ctrl-C twice
    if not _holds:
        raise Quit
    _pending = True


def quit_on_signals() -> None:
    for number in _LEAVING:
        signal.signal(number, _leave)


def ignore_signals() -> None:
    for number in _LEAVING:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def signals_held() -> Iterator[None]:
    """Put off quitting: a signal that comes meanwhile raises its Quit at the end."""
    global _holds, _pending
    _holds += 1
    try:
        yield
    finally:
        _holds -= 1
        if _pending and not _holds:
            _pending = False
            raise Quit
