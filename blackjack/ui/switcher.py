"""Going from one mode to another, for curses and line mode alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from blackjack.core.mode import Mode, Move
from blackjack.ui.keys import Key
from blackjack.ui.record import RecordPage, joined

if TYPE_CHECKING:
    from blackjack.saves.profile import Profile
    from blackjack.ui.options import OptionsMenu


class Offer(NamedTuple):
    """What a mode's key leads to just now."""

    label: str  # for the footer, such as "today's match"
    status: str = ""  # a line for the opening screen


class ListedMode(Protocol):
    """What both front ends need of an entry in the list of modes."""

    name: str  # line mode takes it in place of the key
    key: str  # leads here from the first mode, and back. Of modes that share a key, the first with an offer gets it
    about: str  # for the instructions

    def offer(self, profile: Profile) -> Offer | None:
        """None if the key should not lead here now. It is asked before the first frame, so it must be quick."""

    def open(self, profile: Profile) -> Mode:
        """The game that the offer spoke of. Raises IllegalMove if it cannot be played after all."""

    def options(self, mode: Mode) -> OptionsMenu:
        """What the options screen holds while this mode is in play."""

    def record(self, profile: Profile) -> RecordPage:
        return RecordPage()


_OffersByKey = dict[str, tuple[ListedMode, Offer]]
EntryT = TypeVar("EntryT", bound=ListedMode, covariant=True)


class ModeSwitcher(Generic[EntryT]):
    """Knows which ``mode`` is in play, and which ``entry`` of the list it came from."""

    def __init__(self, profile: Profile, entries: Sequence[EntryT], entry: EntryT, mode: Mode) -> None:
        self.profile, self.mode = profile, mode
        self._entries, self._entry = entries, entry
        self._left: tuple[ListedMode, Mode] | None = None  # the last mode other than the first to have been left
        self._offers_on_show: tuple[int, _OffersByKey] | None = None  # with the round that they are for
        self.began_at_home = self.at_home

    @property
    def entry(self) -> EntryT:
        return self._entry

    @property
    def home(self) -> EntryT:
        """The first mode in the list, which the others lead back to."""
        return self._entries[0]

    @property
    def at_home(self) -> bool:
        return self._entry is self.home

    def keys(self, switched: Callable[[], None]) -> list[Key]:
        """The keys that lead to other modes. Each calls ``switched`` once it has worked, or raises IllegalMove."""

        def key(press: str, labels: tuple[str, ...], name: str, about: str, switch: Callable[[], None]) -> Key:
            def action() -> None:
                switch()
                switched()

            shown = tuple(label and f"[{press.upper()}] {label}" for label in labels)
            return Key((press,), shown, (f"{press.upper()} {name}", about), (name,), action)

        if not self.at_home:
            name = self.home.name
            about = f"Go back to the {name} between hands. The {self._entry.name} waits for you."
            return [key(self._entry.key, (name,), name, about, self.go_home)]
        in_round = isinstance(self.mode.question(), Move)
        return [
            key(
                entry.key,
                ("",) if in_round else (offer.label, offer.label, entry.name),
                entry.name,
                entry.about,
                partial(self._open_key, entry.key),
            )
            for entry, offer in self._offers()
        ]

    def statuses(self) -> list[str]:
        """What the other modes have waiting, for the opening screen of the first."""
        return [offer.status for _, offer in self._offers() if offer.status] if self.at_home else []

    def record(self) -> RecordPage:
        return joined([entry.record(self.profile) for entry in self._entries])

    def go_home(self) -> None:
        self._open(self.home)

    def open_next(self) -> None:
        """After a game has ended, open whatever its mode's key leads to next."""
        self._open_key(self._entry.key)

    def _offers(self) -> Iterable[tuple[ListedMode, Offer]]:
        """For the screen. They are worked out once a round, since that reads the save."""
        rounds = self.profile.memory.rounds
        if self._offers_on_show is None or self._offers_on_show[0] != rounds:
            self._offers_on_show = rounds, self._offers_now()
        return self._offers_on_show[1].values()

    def _offers_now(self) -> _OffersByKey:
        by_key: _OffersByKey = {}
        if self._left and (reminder := self._left[1].reminder()):
            by_key[self._left[0].key] = self._left[0], Offer(f"your {self._left[0].name}", reminder)
        for entry in self._entries[1:]:
            if entry.key not in by_key and (offer := entry.offer(self.profile)):
                by_key[entry.key] = entry, offer
        return by_key

    def _open_key(self, key: str) -> None:
        if offer := self._offers_now().get(key):
            self._open(offer[0])

    def _open(self, chosen: ListedMode) -> None:
        entry = next(entry for entry in self._entries if entry is chosen)
        self.mode.check_leaving()
        if self._left and self._left[0] is entry and self._left[1].reminder():
            mode = self._left[1]
        else:
            mode = entry.open(self.profile)
        if not self.at_home:
            self._left = self._entry, self.mode
        self.mode.close()
        self.profile.enter(mode)
        self.mode, self._entry, self._offers_on_show = mode, entry, None
