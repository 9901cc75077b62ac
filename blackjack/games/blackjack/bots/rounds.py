"""One bot playing blackjack, round after round."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.bots.luck import Luck
from blackjack.games.blackjack.coach.count import count_of
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import within_limits
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.lab.stint import DEEP_POCKETS, Log, Stint, as_int, within
from blackjack.money import FIRST_BET, bet_refusal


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
    """The bot has the first seat. Any company bets the least and plays the chart."""
    rules, limited, company = stint.rules, bool(stint.bank_cents), stint.company
    others, their_move = (rules.min_bet,) * company, Basic().play
    table = Table(rules, [stint.bank_cents or DEEP_POCKETS, *[DEEP_POCKETS] * company], seed=stint.seed)
    view, bet_of, move_of, deal, act = table.view(), bettor(bot), bot.play, table.deal, table.act
    bank, full, insuring = view.spares[0], view.tally, Phase.INSURANCE
    lowest, highest = rules.min_bet, rules.max_bet or DEEP_POCKETS
    least, most = (rules.min_bet * 100, stint.goal_cents) if limited else (DEEP_POCKETS // 2, 10 * DEEP_POCKETS)
    settled = getattr(bot, "on_settle", None)
    luck = None if limited else Luck(rules, 1 + company)
    for number in range(1, stint.rounds + 1):
        if stint.by_count:
            log.counts.append(count_of(view).true)
        bet = bet_of(view)
        if type(bet) is not int or not lowest <= bet <= highest or (limited and bet * 100 > bank):
            bet = _allowed(bet, view, stint)
        view = deal((bet or None, *others))
        while view.legal:
            if view.seat:
                view = act(Action.DECLINE if view.phase is insuring else their_move(view))
            else:
                view = act(decide(bot, view) if view.phase is insuring else move_of(view))
        if settled:
            settled(view)
        before, bank = bank, view.spares[0]
        log.nets.append(bank - before)
        log.bets.append(bet)
        if luck:
            in_round, in_shoe = luck.of_round(view, *table.last_round(), stint.rounds - number)
            log.luck.append(100 * bet * in_round)
            log.later_luck.append(100 * bet * in_shoe)
        if view.tally == full:
            log.cuts.append(number)
            if luck:
                luck.shuffle()
        if not least <= bank < most:
            if limited:
                return
            table.reseat([bank := DEEP_POCKETS] * (1 + company))
            view = table.view()


def _allowed(bet: Any, view: View, stint: Stint) -> Any:
    """The bet that is played for one out of the ordinary. 0 sits the round out."""
    bet = as_int(bet)
    if type(bet) is not int:
        raise IllegalMove(bet_refusal(bet, 0))
    if bet == 0:
        if not stint.company:
            raise IllegalMove(f"The smallest bet is ${stint.rules.min_bet}. To sit a round out takes company.")
        return 0
    bet = within_limits(stint.rules, bet)
    return within(bet, view.spares[0]) if stint.bank_cents else bet
