"""One bot playing blackjack by itself, round after round."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, NamedTuple

from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Phase, View
from blackjack.money import FIRST_BET, MIN_BET

DEEP_POCKETS = 10**11  # cents; topped up whenever half is gone


class Stint(NamedTuple):
    """So many rounds from one seed; with a ``bank_cents``, fewer if it reaches the goal or runs out."""

    rules: Rules
    seed: int
    rounds: int
    bank_cents: int = 0
    goal_cents: int = 0


@dataclass
class Log:
    """What happened, filled in as it does, so that a failure can be placed."""

    nets: list[int] = field(default_factory=list)  # cents, by round
    bets: list[int] = field(default_factory=list)  # first bets in dollars, by round
    cuts: list[int] = field(default_factory=list)  # the rounds played when each shuffle came
    given_up: list[float] = field(default_factory=list)  # by decision, in bets, where the game can afford to say


def bettor(bot: Any) -> Callable[[View], Any]:
    method: Callable[[View], Any] = getattr(bot, "bet", lambda view: FIRST_BET)
    return method


def as_int(bet: Any) -> Any:
    """25.0 and NumPy's 25 as a plain 25. Anything odd is left for the table to refuse."""
    whole = type(bet) is not bool and isinstance(bet, Real) and float(bet).is_integer()
    return int(bet) if whole else bet


def within(bet: Any, bank_cents: int) -> Any:
    """A bet, or the bank if that is less, as for a person."""
    bet = as_int(bet)
    return min(bet, bank_cents // 100) if type(bet) is int else bet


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
    least, most = (MIN_BET * 100, stint.goal_cents) if limited else (DEEP_POCKETS // 2, 10 * DEEP_POCKETS)
    for number in range(1, stint.rounds + 1):
        bet = bet_of(view)
        if type(bet) is not int or (limited and bet * 100 > bank):
            bet = within(bet, bank) if limited else as_int(bet)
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
