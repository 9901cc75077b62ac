"""The keys between rounds: digits, arrows, X, / and A change the stake, Tab the person, and Space deals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack.core.mode import Bet, TableMode
from blackjack.core.player import Player
from blackjack.ui import keys, presses
from blackjack.ui.draw.frame import Frame
from blackjack.ui.keys import Key
from blackjack.ui.screens.lobby import Lobby

_LONGEST = 14


class Betting:
    def __init__(self, lobby: Lobby, mode: TableMode, deal: Callable[[], None]) -> None:
        self._lobby, self._mode, self._deal = lobby, mode, deal
        self._typed: str | None = None
        self._refused = False  # what is typed stays, so that another Space does not deal the old stake instead
        self._before: int | None = None  # the stake before X, / or A

    @property
    def amount(self) -> int:
        return self._lobby.person.next_stake(self._mode.stake)

    @property
    def shown(self) -> str:
        return f"${self.amount:,}" if self._typed is None else f"${self._typed}_"

    @property
    def pending(self) -> int:
        """What Space would put up: the typed amount, if it is one."""
        try:
            return self._read(self._typed) if self._typed else self.amount
        except ValueError:
            return self.amount

    def frame(self, frame: Frame, prefix: str = "", suffix: str = "") -> Frame:
        """The frame, waiting for a stake. ``prefix`` and ``suffix`` stand round it in the key row."""
        name, brief = self._mode.stake.name, f"[Space] {self.shown}{suffix}"
        deal = f"[Space] deal {prefix}{self.shown}{suffix}"
        # Without the mouse, the wheel comes as these very keys.
        up, down = ([presses.UP], [presses.DOWN]) if self._lobby.profile.settings.mouse else ([], [])
        row = [
            keys.GO.labelled(deal, deal, deal, f"[Space] deal {self.shown}{suffix}", brief).doing(self._go),
            Key(
                ("digits",),
                ("[0-9] type", "[0-9]", "[0-9]", ""),
                action=partial(self._lobby.refuse, f"Type the {name} in digits."),
            ),
            Key((presses.RIGHT, *up), (f"[←→] {name}",) * 3 + ("[←→]",), action=self._more),
            Key((presses.LEFT, *down), action=self._less),
            Key(("x",), ("[X] twice", "[X] twice", "[X] x2", "[X] x2", ""), action=partial(self._scale, 2, 1)),
            Key(("/",), ("[/] half", "[/] half", "[/] half", ""), action=partial(self._scale, 1, 2)),
            Key(("a",), ("[A]ll in", "[A]ll in", "[A]ll", "[A]ll", ""), action=partial(self._scale, self._most, 1)),
            Key((presses.BACKSPACE,), action=self._backspace),
        ]
        if self._typed is not None or self._before:
            row.append(Key((presses.ESCAPE,), action=self._take_back))
        if len(self.bettors) > 1:
            row.append(Key((presses.TAB,), ("[Tab] next", "[Tab] next", "[Tab]"), action=self._next_person))
        return frame._replace(keys=[*row, *frame.keys], on_other_press=self._type, ready=True)

    @property
    def bettors(self) -> Sequence[Player]:
        question = self._mode.question()
        return question.people if isinstance(question, Bet) else ()

    def everyones_bets(self) -> dict[Player, int]:
        return {person: person.next_stake(self._mode.stake) for person in self.bettors}

    @property
    def _most(self) -> int:
        return self._mode.stake.most(self._lobby.person.bank_cents)

    def _read(self, text: str) -> int:
        return self._mode.stake.read(text, self.amount, self._lobby.person.bank_cents)

    def _go(self) -> None:
        if self.take_typed():
            self._before = None
            self._deal()

    def _take_back(self) -> None:
        if self._typed is None and self._before:
            self._set(min(self._before, self._most))
            self._before = None
        self._retype(None)

    def _ready_to_change(self) -> bool:
        """For a key that changes the stake: what was typed is taken first, unless it has been refused."""
        if self._refused:
            self._retype(None)
        return self.take_typed()

    def _scale(self, times: int, over: int) -> None:
        if self._ready_to_change():
            self._before = self._before or self.amount
            self._step_to(min(max(self.amount * times // over, self._mode.stake.least), self._most))
            if self.amount == self._most:
                self._lobby.refuse("That is the most that you can play. Esc takes it back.")

    def _step_to(self, amount: int) -> None:
        if amount == self.amount:
            self._lobby.refuse(f"That is the {'most' if amount == self._most else 'least'} that you can play.")
        self._set(amount)

    def _retype(self, typed: str | None) -> None:
        self._typed, self._refused = typed, False

    def _type(self, press: str) -> bool:
        """A wrong key is typed like any other, so that the bet is refused. If it were ignored, 12.5 would be 125."""
        typed = None if self._refused else self._typed
        if len(press) > 1 or (typed is None and "a" <= presses.in_latin(press) <= "z"):
            return False
        self._retype(((typed or "") + press)[:_LONGEST].lstrip("$"))
        return True

    def _backspace(self) -> None:
        self._retype((str(self.amount) if self._typed is None else self._typed)[:-1])

    def _next_person(self) -> None:
        lobby, bettors = self._lobby, self.bettors
        if self.take_typed():
            self._before = None
            lobby.person = bettors[(bettors.index(lobby.person) + 1) % len(bettors)]
            lobby.refuse(f"{lobby.person.name}: set your {self._mode.stake.name}.")

    def _more(self) -> None:
        if self._ready_to_change():
            self._step_to(min((step for step in self._steps() if step > self.amount), default=self.amount))

    def _less(self) -> None:
        if self._ready_to_change():
            self._step_to(max((step for step in self._steps() if step < self.amount), default=self.amount))

    def _steps(self) -> list[int]:
        stake = self._mode.stake
        return [stake.least, *(step for step in stake.steps if stake.least < step < self._most), self._most]

    def _set(self, amount: int) -> None:
        self._lobby.person.set_stake(self._mode.stake, amount)

    def take_typed(self) -> bool:
        """Make what has been typed the stake. False if it is refused."""
        try:
            if self._typed is not None:
                self._set(self._read(self._typed))
        except ValueError as error:
            self._refused = True
            self._lobby.refuse(f"{error} Type it again.")
            return False
        self._retype(None)
        return True
