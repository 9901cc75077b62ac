"""Asking a blackjack bot for a bet or a move, with the defaults for the methods that it lacks."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from blackjack.errors import IllegalMove
from blackjack.lab.bots import Bot, optional_method, whole_number
from blackjack.money import FIRST_BET, bet_refusal
from blackjack.rules import Action, limit_refusal, nearest_bet, within_limits
from blackjack.view import Phase, View, why_not


def bet_method(bot: Bot) -> Callable[[View], object]:
    return optional_method(bot, "bet") or (lambda view: FIRST_BET)


def whole_dollars(bet: object) -> int:
    """Raises IllegalMove if the bet is not a whole number."""
    dollars = whole_number(bet)
    if dollars is None:
        raise IllegalMove(bet_refusal(bet, 0))
    return dollars


def ask_bet(bot: Bot, view: View) -> int:
    """The allowed bet that is nearest to the bot's. Raises IllegalMove if that is not a whole number."""
    return nearest_bet(view.rules, whole_dollars(bet_method(bot)(view)), view.spare_cents[view.seat])


def decide(bot: Bot, view: View) -> Action:
    """The bot's answer at any decision. It may be anything at all, which is left for the table to refuse."""
    if view.phase is not Phase.INSURANCE:
        return cast(Action, bot.play(view))
    insure = optional_method(bot, "insure")
    answer = insure(view) if insure else False
    if isinstance(answer, str):
        return cast(Action, answer)
    return Action.INSURE if answer else Action.DECLINE


def checked_bet(bot: Bot, view: View) -> int:
    """The bet, brought within the table's limits and the bank; or 0 to sit the round out. Raises IllegalMove."""
    asked = bet_method(bot)(view)
    bet = whole_number(asked)
    if bet is None:
        raise IllegalMove(f"it bet {asked!r}. {bet_refusal(asked, 0)}")
    if bet == 0:
        return 0
    bet = min(within_limits(view.rules, bet), view.bank_cents // 100)
    if reason := limit_refusal(view.rules, bet, view.bank_cents):
        raise IllegalMove(f"it bet {bet}. {reason}")
    return bet


def checked_move(bot: Bot, view: View) -> str:
    """Raises IllegalMove."""
    move = decide(bot, view)
    if reason := why_not(view, move):
        raise IllegalMove(f"it chose {move}. {reason}")
    return str(Action(move))
