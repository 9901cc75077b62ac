"""One bot playing blackjack, round after round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from blackjack.coach.count import FEWEST_CARDS_IN_A_ROUND, count_of
from blackjack.codec import JsonObject, encode
from blackjack.errors import IllegalMove
from blackjack.flags import flags_for
from blackjack.games.blackjack.bots.asking import bet_method, decide, whole_dollars
from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.bots.luck import Luck
from blackjack.games.blackjack.bots.shared_chart import chart_work
from blackjack.games.blackjack.bots.spread import spread_text
from blackjack.lab.bots import AMPLE_BANK_CENTS, Bot, optional_method
from blackjack.lab.history import packed
from blackjack.lab.solo_table import BotRun, Log, SoloTable
from blackjack.rules import Action, Rules, within_limits
from blackjack.table import Table
from blackjack.view import HISTORY_COLUMNS, Phase, View, history
from blackjack.words.rules import RULEBOOK

if TYPE_CHECKING:
    from blackjack.lab.batches import SharedWork


@dataclass(frozen=True)
class BlackjackTable(SoloTable):
    """The bot has the first seat. Its ``company`` of others bet the least and play the chart."""

    rules: Rules
    company: int = 0
    by_count: bool = False
    spread: tuple[int, ...] = ()  # the counter's bets, if they were chosen

    weighs_luck = True
    history_columns = HISTORY_COLUMNS

    def title(self) -> str:
        return RULEBOOK.describe(self.rules)

    def smallest_stake_cents(self) -> int:
        return 100 * self.rules.min_bet

    def most_rounds_in_a_shoe(self) -> int:
        return max(ceil(self.rules.penetration * 52 * self.rules.decks / FEWEST_CARDS_IN_A_ROUND), 1)

    def net_from_bank(self, net_cents: int, bet: int, bank_cents: int) -> int:
        """A double or a split that the bank cannot pay for is taken to end the same way, with less at stake."""
        smaller_bet = min(bet, bank_cents // 100)
        net = net_cents * smaller_bet // bet
        if abs(net_cents) >= 200 * bet:
            most_at_stake = bank_cents - bank_cents % (100 * smaller_bet)
            return max(min(net, most_at_stake), -most_at_stake)
        return max(net, -bank_cents)

    def flags(self) -> list[str]:
        company = ["--company", str(self.company)] if self.company else []
        return company + flags_for(self.rules, RULEBOOK)

    def bot_flags(self, bot: str) -> list[str]:
        spread = ["--spread", spread_text(self.spread)] if self.spread and bot == "counter" else []
        return super().bot_flags(bot) + spread

    def json_fields(self) -> JsonObject:
        spread = {"spread": self.spread} if self.spread else {}
        return {"rules": encode(self.rules), **spread}

    def shared_work(self, bots: Sequence[str]) -> Sequence[SharedWork]:
        return chart_work(self.rules) if self.company or "basic" in bots or "counter" in bots else ()

    def play(self, bot: Bot, run: BotRun, log: Log) -> None:
        """This is the simulator's inner loop, so all that it needs is looked up before the first round."""
        rules, company, by_count, is_sitting = self.rules, self.company, self.by_count, run.bank_cents > 0
        table = Table(rules, [run.bank_cents or AMPLE_BANK_CENTS] + [AMPLE_BANK_CENTS] * company, seed=run.seed)
        deal, act, view = table.deal, table.act, table.view()
        bots_bet, bots_move, on_settle = bet_method(bot), bot.play, optional_method(bot, "on_settle")
        if run.history_name:
            on_settle = self._with_history(on_settle, run.history_name, log)
        others_bets, others_move = (rules.min_bet,) * company, Basic().play
        bank, full_shoe, insurance = view.spare_cents[0], view.tally, Phase.INSURANCE
        min_bet, max_bet = rules.min_bet, rules.max_bet or AMPLE_BANK_CENTS
        # Outside these bounds a sitting is over, and a bank that is never to run out is set back to where it began.
        least_bank = 100 * min_bet if is_sitting else AMPLE_BANK_CENTS // 2
        most_bank = run.goal_cents if is_sitting else 10 * AMPLE_BANK_CENTS
        luck = None if run.raw else Luck(rules, 1 + company)
        most_rounds = run.most_rounds

        for number in range(1, most_rounds + 1):
            if by_count:
                log.counts.append(count_of(view).true)
            bet = bots_bet(view)
            if type(bet) is not int or not min_bet <= bet <= max_bet or (is_sitting and bet * 100 > bank):
                bet = self._unusual_bet(bet, bank if is_sitting else None)
            view = deal((bet or None, *others_bets) if company else (bet,))
            while view.legal:
                if company and view.seat:
                    view = act(Action.DECLINE if view.phase is insurance else others_move(view))
                else:
                    view = act(decide(bot, view) if view.phase is insurance else bots_move(view))
            if on_settle:
                on_settle(view)

            bank_before, bank = bank, view.spare_cents[0]
            log.nets.append(bank - bank_before)
            log.bets.append(bet)
            if luck:
                cards, splits = table.last_round()
                in_round, in_shoe = luck.of_round(view, cards, splits, most_rounds - number)
                log.luck.append(100 * bet * in_round)
                log.later_luck.append(100 * bet * in_shoe)
            if view.tally == full_shoe:
                log.cuts.append(number)
                if number >= run.rounds:
                    return
                if luck:
                    luck.shuffle()
            if not least_bank <= bank < most_bank:
                if is_sitting:
                    return
                bank = AMPLE_BANK_CENTS
                table.reseat([bank] * (1 + company))
                view = table.view()

    def _with_history(self, on_settle: Callable[[View], object] | None, name: str, log: Log) -> Callable[[View], None]:
        """An ``on_settle`` that also writes down the round, so that a run with no history pays nothing for it."""
        names = {0: name} | {seat: f"Company {seat}" for seat in range(1, self.company + 1)}

        def settle(view: View) -> None:
            log.history.append(packed(history(view, names)))
            if on_settle:
                on_settle(view)

        return settle

    def _unusual_bet(self, asked: object, sittings_bank_cents: int | None) -> int:
        """The bet that is played when the one asked for is not plainly allowed. 0 sits the round out."""
        bet = whole_dollars(asked)
        if bet == 0:
            if not self.company:
                raise IllegalMove(f"The smallest bet is ${self.rules.min_bet}. To sit a round out takes company.")
            return 0
        bet = within_limits(self.rules, bet)
        return bet if sittings_bank_cents is None else min(bet, sittings_bank_cents // 100)
