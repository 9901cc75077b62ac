"""Going from one mode to another, for curses and line mode alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from blackjack.core.mode import Mode
from blackjack.errors import IllegalMove
from blackjack.keys import GAMES, Key
from blackjack.saves.record import today
from blackjack.ui.record import RecordPage, joined

if TYPE_CHECKING:
    from blackjack.saves.profile import Profile
    from blackjack.ui.game_row import GameRow
    from blackjack.ui.options import OptionsMenu


class Offer(NamedTuple):
    """What a mode's key leads to just now."""

    label: str  # for the instructions, such as "today's match"
    status: str = ""  # a line for the opening screen


class ListedMode(Protocol):
    """What both front ends need of an entry in the list of modes."""

    name: str  # line mode takes it in place of the key
    # It leads here from the first mode, and back. Of modes that share a key, the first with an offer gets it.
    # If it is empty, the list of games is the only way in and out.
    key: str
    about: str  # for the instructions

    def offer(self, profile: Profile) -> Offer | None:
        """None if the key should not lead here now. It is asked before the first frame, so it must be quick."""

    def open(self, profile: Profile) -> Mode:
        """The game that the offer spoke of. Raises IllegalMove if it cannot be played after all."""

    def rows(self, profile: Profile, mode: Mode | None) -> Sequence[GameRow]:
        """Its rows in the list of games, asked for when that opens. ``mode`` is its game in hand or waiting, if any."""
        from blackjack.ui.game_row import GameRow

        return [GameRow(self.name, self.name.upper(), self.about)]

    def options(self, mode: Mode) -> OptionsMenu:
        """What the options screen holds while this mode is in play."""

    def record(self, profile: Profile) -> RecordPage:
        return RecordPage()


_OffersByGroup = dict[str, tuple[ListedMode, Offer]]
EntryT = TypeVar("EntryT", bound=ListedMode, covariant=True)


class ModeSwitcher(Generic[EntryT]):
    """Knows which ``mode`` is in play, and which ``entry`` of the list it came from."""

    def __init__(self, profile: Profile, entries: Sequence[EntryT], entry: EntryT, mode: Mode) -> None:
        self.profile, self.mode = profile, mode
        self.entries, self._entry = entries, entry
        self._left: dict[ListedMode, Mode] = {}  # in the order in which they were left, and without the first mode
        self._offers_on_show: tuple[tuple[int, str], _OffersByGroup] | None = None  # with their round and date
        self.began_at_home = self.at_home

    @property
    def entry(self) -> EntryT:
        return self._entry

    @property
    def home(self) -> EntryT:
        """The first mode in the list, which the others lead back to."""
        return self.entries[0]

    @property
    def at_home(self) -> bool:
        return self._entry is self.home

    def keys(self, switched: Callable[[], None]) -> list[Key]:
        """The short cuts to other modes. Each calls ``switched`` once it has worked, or raises IllegalMove."""

        def key(press: str, name: str, about: str, switch: Callable[[], None]) -> Key:
            def action() -> None:
                switch()
                switched()

            return Key((press,), help=(f"{press.upper()} {name}", about), words=(name,), action=action)

        if not self.at_home:
            name = self.home.name
            about = f"Go back to the {name} between hands. The {self._entry.name} waits for you."
            return [key(self._entry.key, name, about, self.go_home)] if self._entry.key else []
        return [
            key(entry.key, entry.name, f"{entry.about} Up next: {offer.label}.", partial(self._open_offer, entry))
            for entry, offer in self._offers()
            if entry.key
        ]

    def games_key(self, show_list: Callable[[], None]) -> Key:
        """The key for the list of games. It raises IllegalMove if the game in hand may not be left just now."""

        def action() -> None:
            self.mode.check_leaving()
            show_list()

        return GAMES.doing(action)

    def may_leave(self) -> bool:
        try:
            self.mode.check_leaving()
        except IllegalMove:
            return False
        return True

    def statuses(self) -> list[str]:
        """What the other modes have waiting, for the opening screen of the first."""
        return [offer.status for _, offer in self._offers() if offer.status] if self.at_home else []

    def record(self) -> RecordPage:
        return joined([entry.record(self.profile) for entry in self.entries])

    def game_of(self, entry: ListedMode) -> Mode | None:
        """This entry's game that is in hand, or that was left unfinished during this run."""
        return self.mode if entry is self._entry else self._waiting(entry)

    def forget(self, entry: ListedMode) -> None:
        """This entry's game has been given up, so no key may lead back to it."""
        self._left.pop(entry, None)
        self._offers_on_show = None

    def go_home(self) -> None:
        self.open(self.home)

    def open(self, chosen: ListedMode, opener: Callable[[], Mode] | None = None) -> None:
        """Go to the game that ``opener`` gives, or else to the entry's waiting game, or else to what it opens.

        Raises IllegalMove, and changes nothing, if the game in hand cannot be left or the other cannot be played.
        """
        entry = next(entry for entry in self.entries if entry is chosen)
        self.mode.check_leaving()
        mode = opener() if opener else self._waiting(entry) or entry.open(self.profile)
        if mode is self.mode:
            return
        if not self.at_home:
            self._left[self._entry] = self.mode
        self._left.pop(entry, None)
        self.mode.close()
        self.profile.enter(mode)
        self.mode, self._entry, self._offers_on_show = mode, entry, None

    def _waiting(self, entry: ListedMode) -> Mode | None:
        mode = self._left.get(entry)
        return mode if mode and mode.reminder() else None

    def _offers(self) -> Iterable[tuple[ListedMode, Offer]]:
        """For the screen. They are worked out once a round and at midnight, since that reads the save."""
        when = self.profile.memory.rounds, today()
        if self._offers_on_show is None or self._offers_on_show[0] != when:
            self._offers_on_show = when, self._offers_now()
        return self._offers_on_show[1].values()

    def _offers_now(self) -> _OffersByGroup:
        """One for each group. If the group's game that was left last is unfinished, that comes before any other."""
        offers: _OffersByGroup = {}
        left_last = {_group(entry): (entry, mode) for entry, mode in self._left.items()}
        for group, (entry, mode) in left_last.items():
            if reminder := mode.reminder():
                offers[group] = entry, Offer(f"your {entry.name}", reminder)
        for entry in self.entries[1:]:
            if _group(entry) not in offers and (offer := entry.offer(self.profile)):
                offers[_group(entry)] = entry, offer
        return offers

    def _open_offer(self, entry: ListedMode) -> None:
        """Open what is on offer in this entry's group."""
        if offer := self._offers_now().get(_group(entry)):
            self.open(offer[0])


def _group(entry: ListedMode) -> str:
    """Modes that share a key make one offer between them. A mode with no key makes its own."""
    return entry.key or entry.name
