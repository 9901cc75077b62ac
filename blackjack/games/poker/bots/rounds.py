"""One bot playing video poker, hand after hand."""

from __future__ import annotations

from dataclasses import dataclass

from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.games.poker.engine.machine import COINS, FIRST_COIN, Machine, PokerView, coin_refusal
from blackjack.games.poker.engine.odds import hold_values
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.games.poker.play import history
from blackjack.lab.bots import AMPLE_BANK_CENTS, Bot, optional_method, whole_number
from blackjack.lab.history import packed
from blackjack.lab.solo_table import BotRun, Log, SoloTable


def given_up(view: PokerView) -> float:
    """What the view's hold is worth less than the best, in bets."""
    values = hold_values(view.dealt)
    return max(values) - values[view.mask]


@dataclass(frozen=True)
class PokerTable(SoloTable):
    least_stdev = 4.42  # with best play; four fifths of the variance comes from the royal flush
    history_columns = ("name", "dealt", "held", "cards", "outcome", "bet_cents", "net_cents", "bank_cents")

    def title(self) -> str:
        return "Jacks or Better video poker."

    def smallest_stake_cents(self) -> int:
        return 100 * COINS

    def json_fields(self) -> JsonObject:
        return {"rules": {"pays": PAYS}}

    def play(self, bot: Bot, run: BotRun, log: Log) -> None:
        machine, bank = Machine(run.seed), run.bank_cents or AMPLE_BANK_CENTS
        bet, on_settle = optional_method(bot, "bet"), optional_method(bot, "on_settle")
        for number in range(1, run.rounds + 1):
            asked = bet(machine.view._replace(bank_cents=bank)) if bet else FIRST_COIN
            coin = whole_number(asked)
            if coin is None:
                raise IllegalMove(coin_refusal(asked, bank))
            if run.bank_cents:
                coin = min(coin, bank // (100 * COINS))
            machine.hold(bot.play(machine.deal(coin, bank)))
            view = machine.draw()
            if on_settle:
                on_settle(view)
            log.nets.append(view.net_cents)
            log.bets.append(COINS * coin)
            log.cuts.append(number)
            if run.history_name:
                log.history.append(packed(history(view, run.history_name)))
            if not run.raw:
                log.given_up.append(given_up(view))
            if run.bank_cents:
                bank = view.bank_cents
                if not self.smallest_stake_cents() <= bank < run.goal_cents:
                    return
