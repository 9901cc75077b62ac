"""The computer players at the table."""

from __future__ import annotations

from typing import Any

from blackjack.games.blackjack.bots import BUILT_IN, DealerBot
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import View, why_not
from blackjack.games.blackjack.rounds import bettor, decide, within
from blackjack.lab.loader import BotError, make, own_trace
from blackjack.money import FIRST_BET, bet_refusal


class Guest:
    """One bot in one seat. If it fails, ``fault`` says how, and it plays out the round as the dealer would."""

    def __init__(self, spec: str, seed: int) -> None:
        self.fault = ""
        self._bot: Any = DealerBot()
        try:
            self._bot = make(spec, BUILT_IN, seed)
        except BotError as error:
            self.fault = str(error)

    def _fail(self, fault: str) -> None:
        self.fault, self._bot = fault, DealerBot()

    def bet(self, view: View) -> int:
        try:
            bet: int = within(bettor(self._bot)(view), view.bank_cents)
            if (reason := bet_refusal(bet, view.bank_cents)) is None:
                return bet
            self._fail(f"it bet {bet!r}. {reason}")
        except (Exception, SystemExit) as error:
            self._fail(own_trace(error))
        return min(FIRST_BET, view.bank_cents // 100)

    def move(self, view: View) -> Action:
        try:
            move = decide(self._bot, view)
            if (reason := why_not(view, move)) is None:
                return Action(move)
            self._fail(f"it chose {move}. {reason}")
        except (Exception, SystemExit) as error:
            self._fail(own_trace(error))
        return Action(decide(self._bot, view))
