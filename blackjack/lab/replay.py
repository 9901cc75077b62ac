"""Printing what a bot sees and answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blackjack.lab.bots import Bot, BotInterface
from blackjack.lab.failures import clipped
from blackjack.words.phrases import printable


class PrintingBot:
    """Stands in for a bot, and has the same methods. It prints each call that is made while ``is_wanted()``."""

    def __init__(self, bot: Bot, game: BotInterface, is_wanted: Callable[[], bool] = lambda: True) -> None:
        self._bot, self._game, self._is_wanted = bot, game, is_wanted

    def play(self, view: object) -> object:
        return self._call("play", self._bot.play, view)

    def __getattr__(self, name: str) -> Callable[[object], object]:
        return partial(self._call, name, getattr(self._bot, name))

    def _call(self, name: str, method: Callable[[object], object], view: object) -> object:
        if not self._is_wanted():
            return method(view)
        seen = self._game.describe(name, view)
        print(f"{name}(view): {seen}" if seen else f"{name}(view)")
        answer = method(view)
        if name != "on_settle":
            print(printable(clipped(f"  returned {answer}")))
        return answer
