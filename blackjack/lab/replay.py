"""Playing one round or sitting of a run again, telling what the bot saw and answered."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from blackjack.lab.arena import play_matches
from blackjack.lab.batches import Enough, Run, play_stint
from blackjack.lab.stint import Log

Tell = Callable[[str, Any], None]  # a method's name and its view, or "answer" and what it returned


class _Spy:
    """Stands in for a bot. Earlier rounds of the batch are played too, silently, as a bot may remember them."""

    def __init__(self, tell: Tell, place: int | None, bot: Any, log: Log) -> None:
        self._tell, self._place, self._bot, self._log = tell, place, bot, log

    def __getattr__(self, name: str) -> Callable[[Any], Any]:
        return partial(self._call, name, getattr(self._bot, name))

    def _call(self, name: str, method: Callable[[Any], Any], view: Any) -> Any:
        played = len(self._log.nets)
        if self._place is not None and played > self._place:
            raise Enough
        if self._place is not None and played < self._place:
            return method(view)
        self._tell(name, view)
        answer = method(view)
        self._tell("answer", answer)
        return answer


def replay(run: Run, number: int, tell: Tell) -> None:
    """Round, sitting or match ``number``, counted from 1. Raises BotError if it fails again."""
    if run.bots.contest:
        _replay_match(run, number - 1, tell)
        return
    place = None if run.bank_cents else (number - 1) % run.batches().step
    with suppress(Enough):
        play_stint(run, run.specs[0], number - 1 - (place or 0), partial(_Spy, tell, place))


def _replay_match(run: Run, wanted: int, tell: Tell) -> None:
    def watch(number: int, place: int, bot: Any) -> Any:
        if number > wanted:
            raise Enough
        return _Spy(tell, None, bot, Log()) if number == wanted else bot

    with suppress(Enough):
        play_matches(run, wanted - wanted % run.batches().step, watch)
