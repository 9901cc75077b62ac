"""The keys between rounds. Digits, arrows, X, / and A change the stake, Tab changes the person, and Space deals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack import keys
from blackjack.core.mode import Bet, TableMode
from blackjack.core.player import Player
from blackjack.draw.frame import Frame
from blackjack.keys import Key
from blackjack.ui.screens.lobby import Lobby

_MAX_TYPED_LENGTH = 14


class Betting:
    def __init__(self, lobby: Lobby, mode: TableMode, deal: Callable[[], None]) -> None:
        self._lobby = lobby
        self._mode = mode
        self._deal = deal
        self._typed: str | None = None
        self._refused = False  # refused text is kept, so that a second Space does not deal the old stake
        self._undo_amount: int | None = None  # the stake before X, / or A

    @property
    def amount(self) -> int:
        return self._lobby.person.next_stake(self._mode.stake)

    @property
    def shown(self) -> str:
        return f"${self.amount:,}" if self._typed is None else f"${self._typed}_"

    @property
    def pending(self) -> int:
        """The stake that Space would play: the typed amount if it is valid, and otherwise the current stake."""
        try:
            return self._parse(self._typed) if self._typed else self.amount
        except ValueError:
            return self.amount

    def frame(self, frame: Frame, prefix: str = "", suffix: str = "") -> Frame:
        """Add the betting keys to a frame. The key row shows the stake between ``prefix`` and ``suffix``."""
        name = self._mode.stake.name
        brief = f"[Space] {self.shown}{suffix}"
        deal = f"[Space] deal {prefix}{self.shown}{suffix}"
        # With the mouse off, terminals send the wheel as Up and Down, and scrolling must not change the stake.
        up, down = ([keys.UP], [keys.DOWN]) if self._lobby.profile.settings.mouse else ([], [])
        row = [
            keys.GO.labelled(deal, deal, deal, f"[Space] deal {self.shown}{suffix}", brief).doing(self._deal_if_valid),
            Key(
                ("digits",),
                ("[0-9] type", "[0-9]", "[0-9]", ""),
                action=partial(self._lobby.refuse, f"Type the {name} in digits."),
            ),
            Key((keys.RIGHT, *up), (f"[←→] {name}",) * 3 + ("[←→]",), action=self._raise_stake),
            Key((keys.LEFT, *down), action=self._lower_stake),
            Key(("x",), ("[X] twice", "[X] twice", "[X] x2", "[X] x2", ""), action=partial(self._scale, 2, 1)),
            Key(("/",), ("[/] half", "[/] half", "[/] half", ""), action=partial(self._scale, 1, 2)),
            Key(
                ("a",), ("[A]ll in", "[A]ll in", "[A]ll", "[A]ll", ""), action=partial(self._scale, self._max_stake, 1)
            ),
            Key((keys.BACKSPACE,), action=self._backspace),
        ]
        if self._typed is not None or self._undo_amount:
            row.append(Key((keys.ESCAPE,), action=self._undo))
        if len(self.bettors) > 1:
            row.append(Key((keys.TAB,), ("[Tab] next", "[Tab] next", "[Tab]"), action=self._next_person))
        return frame._replace(keys=[*row, *frame.keys], on_other_press=self._type, ready=True)

    @property
    def bettors(self) -> Sequence[Player]:
        question = self._mode.question()
        return question.people if isinstance(question, Bet) else ()

    def everyones_bets(self) -> dict[Player, int]:
        return {person: person.next_stake(self._mode.stake) for person in self.bettors}

    @property
    def _max_stake(self) -> int:
        return self._mode.stake.most(self._lobby.person.bank_cents)

    def _parse(self, text: str) -> int:
        return self._mode.stake.read(text, self.amount, self._lobby.person.bank_cents)

    def _deal_if_valid(self) -> None:
        if self.take_typed():
            self._undo_amount = None
            self._deal()

    def _undo(self) -> None:
        """Discard what has been typed. If nothing has, restore the stake from before X, / or A."""
        if self._typed is None and self._undo_amount:
            self._set_stake(min(self._undo_amount, self._max_stake))
            self._undo_amount = None
        self._set_typed(None)

    def _ready_to_change(self) -> bool:
        """Accept any typed amount before a key changes the stake. Text that was already refused is discarded."""
        if self._refused:
            self._set_typed(None)
        return self.take_typed()

    def _scale(self, numerator: int, denominator: int) -> None:
        if self._ready_to_change():
            self._undo_amount = self._undo_amount or self.amount
            self._change_to(min(max(self.amount * numerator // denominator, self._mode.stake.least), self._max_stake))
            if self.amount == self._max_stake:
                self._lobby.refuse("That is the most that you can play. Esc takes it back.")

    def _change_to(self, amount: int) -> None:
        if amount == self.amount:
            self._lobby.refuse(f"That is the {'most' if amount == self._max_stake else 'least'} that you can play.")
        self._set_stake(amount)

    def _set_typed(self, typed: str | None) -> None:
        self._typed = typed
        self._refused = False

    def _type(self, press: str) -> bool:
        """Add a press to the typed amount, and return whether it was used.

        A wrong character is typed like any other, so that the bet is refused. If it were ignored, 12.5 would be 125.
        """
        typed = None if self._refused else self._typed
        if len(press) > 1 or (typed is None and "a" <= keys.in_latin(press) <= "z"):
            return False
        self._set_typed(((typed or "") + press)[:_MAX_TYPED_LENGTH].lstrip("$"))
        return True

    def _backspace(self) -> None:
        text = str(self.amount) if self._typed is None else self._typed
        self._set_typed(text[:-1])

    def _next_person(self) -> None:
        lobby = self._lobby
        bettors = self.bettors
        if self.take_typed():
            self._undo_amount = None
            lobby.person = bettors[(bettors.index(lobby.person) + 1) % len(bettors)]
            lobby.refuse(f"{lobby.person.name}: set your {self._mode.stake.name}.")

    def _raise_stake(self) -> None:
        if self._ready_to_change():
            self._change_to(min((step for step in self._steps() if step > self.amount), default=self.amount))

    def _lower_stake(self) -> None:
        if self._ready_to_change():
            self._change_to(max((step for step in self._steps() if step < self.amount), default=self.amount))

    def _steps(self) -> list[int]:
        stake = self._mode.stake
        return [stake.least, *(step for step in stake.steps if stake.least < step < self._max_stake), self._max_stake]

    def _set_stake(self, amount: int) -> None:
        self._lobby.person.set_stake(self._mode.stake, amount)

    def take_typed(self) -> bool:
        """Make the typed amount, if any, the stake. Return False if it is refused."""
        try:
            if self._typed is not None:
                self._set_stake(self._parse(self._typed))
        except ValueError as error:
            self._refused = True
            self._lobby.refuse(f"{error} Type it again.")
            return False
        self._set_typed(None)
        return True
