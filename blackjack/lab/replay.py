"""Playing one round or sitting of a run again, telling what the bot saw and answered."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from blackjack.lab.arena import play_matches
from blackjack.lab.batches import Enough, Run, play_stint, with_lasting_bots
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
        if name != "on_settle":
            self._tell("answer", answer)
        return answer


def replay(run: Run, number: int, tell: Tell) -> None:
    """Round, sitting or match ``number``, counted from 1. Raises BotError if it fails again."""
    wanted, contest = number - 1, run.bots.contest
    place = 0 if run.bank_cents else wanted % run.batches().step  # within its batch

    def watch_match(match: int, seat: int, bot: Any) -> Any:
        if match > wanted:
            raise Enough
        return _Spy(tell, None, bot, Log()) if match == wanted else bot

    with suppress(Enough), with_lasting_bots(run) as run:
        earlier = range(0, wanted - place, 1 if run.bank_cents else run.batches().step)
        for start in earlier if run.learn else ():  # from which the bot has learned
            play_matches(run, start) if contest else play_stint(run, 0, start)
        if contest:
            play_matches(run, wanted - place, watch_match)
        else:
            play_stint(run, 0, wanted - place, partial(_Spy, tell, None if run.bank_cents else place))
