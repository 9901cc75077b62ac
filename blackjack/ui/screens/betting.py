"""The keys between rounds: digits and arrows change the stake, Tab the person, and Space deals."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blackjack.money import read_dollars
from blackjack.ui import keys
from blackjack.ui.keys import Key
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.terminal import presses

_LONGEST = 14


class Betting:
    def __init__(self, lobby: Lobby, deal: Callable[[], None]) -> None:
        self._lobby, self._sitting, self._deal = lobby, lobby.sitting, deal
        self._typed: str | None = None

    @property
    def amount(self) -> int:
        return self._lobby.person.next_stake(self._sitting.stake)

    @property
    def shown(self) -> str:
        return f"${self.amount:,}" if self._typed is None else f"${self._typed}_"

    def keys(self, prefix: str = "") -> list[Key]:
        name, deal = self._sitting.stake.name, f"[Space] deal {prefix}{self.shown}"
        row = [
            keys.GO.labelled(deal, deal, f"[Space] deal {self.shown}").doing(self._go),
            Key(("0",), ("[0-9]", "[0-9]", f"[0-9] {name}"), action=partial(self._type, "0")),
            # A sign or a point is taken in order to be refused: 12.5 is not 125.
            *(Key((char,), action=partial(self._type, char)) for char in "123456789$,.-"),
            Key((presses.RIGHT, presses.UP), (f"[←→] change the {name}", f"[←→] {name}", ""), action=self._more),
            Key((presses.LEFT, presses.DOWN), action=self._less),
            Key((presses.BACKSPACE,), action=self._rub_out),
            Key((presses.ESCAPE,), action=partial(self._retype, None)),
        ]
        if len(self._sitting.bettors) > 1:
            row.append(Key((presses.TAB,), ("[Tab] next player", "[Tab] next", "[Tab]"), action=self._next_person))
        return row

    def _go(self) -> None:
        if self._take_typed():
            self._deal()

    def _retype(self, typed: str | None) -> None:
        self._typed = typed
        self._lobby.forgive()

    def _type(self, char: str) -> None:
        self._retype(((self._typed or "") + char)[:_LONGEST].lstrip("$"))

    def _rub_out(self) -> None:
        self._retype((str(self.amount) if self._typed is None else self._typed)[:-1])

    def _next_person(self) -> None:
        lobby, bettors = self._lobby, self._sitting.bettors
        if self._take_typed():
            lobby.turn_to(bettors[(bettors.index(lobby.person) + 1) % len(bettors)])
            lobby.say(f"{lobby.person.name}: set your {self._sitting.stake.name}.")

    def _more(self) -> None:
        self._take_typed()
        self._set(min((step for step in self._steps() if step > self.amount), default=self.amount))

    def _less(self) -> None:
        self._take_typed()
        self._set(max((step for step in self._steps() if step < self.amount), default=self.amount))

    def _steps(self) -> list[int]:
        stake = self._sitting.stake
        most = stake.most(self._lobby.person.bank_cents)
        return [stake.least, *(step for step in stake.steps if stake.least < step < most), most]

    def _set(self, amount: int) -> None:
        self._lobby.person.set_stake(self._sitting.stake, amount)

    def _take_typed(self) -> bool:
        typed = self._typed
        self._retype(None)
        try:
            if typed:
                self._set(read_dollars(typed))
        except ValueError as error:
            self._lobby.refuse(str(error))
            return False
        return True
