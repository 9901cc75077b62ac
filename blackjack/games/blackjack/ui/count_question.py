"""The question for the running count, as the curses table puts it."""

from __future__ import annotations

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message
from blackjack.games.blackjack.ui.count_check import QUESTION, CountCheck
from blackjack.games.blackjack.ui.count_entry import CountEntry
from blackjack.games.blackjack.ui.presenter import TablePresenter
from blackjack.ui.screens.lobby import Lobby


class CountQuestion:
    def __init__(self, lobby: Lobby, table: TablePresenter) -> None:
        self._lobby, self._table = lobby, table
        self._check = CountCheck(lobby.profile)
        self._entry = CountEntry(self._answer, lobby.refuse)

    def give_news(self) -> None:
        self._lobby.remark = self._check.news(self._table.view) or self._lobby.remark

    def is_due(self) -> bool:
        return self._check.is_due(self._table.view)

    def frame(self) -> Frame:
        """The question takes the place of the bet. The round's result moves up a line, and the count is hidden."""
        frame = self._table.frame(self._table.view, self._lobby.message)
        return frame._replace(
            hi_lo="",
            footer=[key for key in frame.footer if key.words not in (keys.TIP.words, keys.COUNT.words)],
            side_note=frame.side_note or frame.message.text,
            message=Message(f"{QUESTION} {self._entry.shown}", Ink.LIT),
            keys=[*self._entry.keys(), keys.BACK.labelled("[Esc] skip").doing(self._skip)],
        )

    def _answer(self, count: int) -> None:
        right, verdict = self._check.answer(self._table.view, count)
        self._lobby.say(verdict, Ink.GOOD if right else Ink.BAD)

    def _skip(self) -> None:
        self._entry.clear()
        self._lobby.say(self._check.skip(self._table.view))
