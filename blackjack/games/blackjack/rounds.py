"""One bot playing blackjack by itself, round after round."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import within_limits
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.lab.stint import DEEP_POCKETS, Log, Stint, as_int, within
from blackjack.money import FIRST_BET


def bettor(bot: Any) -> Callable[[View], Any]:
    method: Callable[[View], Any] = getattr(bot, "bet", lambda view: FIRST_BET)
    return method


def decide(bot: Any, view: View) -> Any:
    """The bot's move at any decision."""
    if view.phase is not Phase.INSURANCE:
        return bot.play(view)
    answer = bot.insure(view) if hasattr(bot, "insure") else False
    return answer if isinstance(answer, str) else Action.INSURE if answer else Action.DECLINE


def play(bot: Any, stint: Stint, log: Log) -> None:
    table = Table(stint.rules, [stint.bank_cents or DEEP_POCKETS], seed=stint.seed)
    view, bet_of, move_of, deal, act = table.view(), bettor(bot), bot.play, table.deal, table.act
    bank, full, limited, insuring = view.spares[0], view.tally, bool(stint.bank_cents), Phase.INSURANCE
    rules = stint.rules
    lowest, highest = rules.min_bet, rules.max_bet or DEEP_POCKETS
    least, most = (rules.min_bet * 100, stint.goal_cents) if limited else (DEEP_POCKETS // 2, 10 * DEEP_POCKETS)
    for number in range(1, stint.rounds + 1):
        bet = bet_of(view)
        if type(bet) is not int or not lowest <= bet <= highest or (limited and bet * 100 > bank):
            bet = within_limits(rules, as_int(bet))
            bet = within(bet, bank) if limited else bet
        view = deal((bet,))
        while view.legal:
            view = act(decide(bot, view) if view.phase is insuring else move_of(view))
        before, bank = bank, view.spares[0]
        log.nets.append(bank - before)
        log.bets.append(bet)
        if view.tally == full:
            log.cuts.append(number)
        if not least <= bank < most:
            if limited:
                return
            table.reseat([bank := DEEP_POCKETS])
            view = table.view()
