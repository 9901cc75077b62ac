"""The keys between rounds: digits and arrows change the stake, Tab the person, and Space deals."""

from __future__ import annotations

from blackjack.games.blackjack import words
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.screens.console import DEAL_KEYS
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.stakes import Stake
from blackjack.ui.terminal import keys

_LONGEST = 14
_MORE, _LESS = (keys.UP, keys.RIGHT), (keys.DOWN, keys.LEFT)


class Betting:
    def __init__(self, lobby: Lobby, stake: Stake) -> None:
        self._lobby = lobby
        self._stake = stake
        self._typed: str | None = None

    @property
    def shown(self) -> str:
        return f"${self._stake.of(self._lobby.person):,}" if self._typed is None else f"${self._typed}_"

    def key_rows(self, prefix: str = "") -> tuple[str, ...]:
        name, several = self._stake.name, len(self._lobby.sitting.bettors) > 1
        return (
            f"[Space] deal {prefix}{self.shown}   [0-9] [←→] change the {name}" + "   [Tab] next player" * several,
            f"[Space] deal {prefix}{self.shown}   [0-9] [←→] {name}" + "   [Tab] next" * several,
            f"[Space] deal  [0-9] {name} {self.shown}" + "  [Tab]" * several,
        )

    def press(self, key: str) -> bool:
        """True when the stake is settled and it is time to deal."""
        lobby = self._lobby
        if lobby.message.ink is Ink.BAD:  # the last refusal has been read
            lobby.say("Press Space to deal.")
        if key in DEAL_KEYS:
            return self._take_typed()
        if key == keys.TAB and len(lobby.sitting.bettors) > 1:
            if self._take_typed():
                bettors = lobby.sitting.bettors
                lobby.person = bettors[(bettors.index(lobby.person) + 1) % len(bettors)]
                lobby.say(f"{lobby.person.name}: set your {self._stake.name}.")
        elif key in _MORE + _LESS:
            self._take_typed()
            self._step(key in _MORE)
        elif key == keys.BACKSPACE:
            self._typed = (str(self._stake.of(lobby.person)) if self._typed is None else self._typed)[:-1]
        elif key == keys.ESCAPE:
            self._typed = None
        elif key in tuple("0123456789$,.-"):  # a sign or a point is taken in order to be refused: 12.5 is not 125
            self._typed = ((self._typed or "") + key)[:_LONGEST].lstrip("$")
        elif key == "t":
            lobby.say(words.NO_TIP)
        elif key in words.KEYS:
            lobby.refuse("There is no hand to play. Press Space to deal.")
        return False

    def _step(self, up: bool) -> None:
        stake, person = self._stake, self._lobby.person
        now, most = stake.of(person), stake.most(person)
        steps = [step for step in stake.steps if step < most] + [most]
        further = [step for step in steps if step > now] if up else [step for step in steps[::-1] if step < now]
        stake.set(person, further[0] if further else now)

    def _take_typed(self) -> bool:
        typed, self._typed = self._typed, None
        try:
            if typed:
                self._stake.enter(self._lobby.person, typed)
        except ValueError as error:
            self._lobby.refuse(str(error))
            return False
        return True
