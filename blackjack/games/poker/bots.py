"""Video poker in the lab: its built-in bots, and the machine at which any bot plays hand after hand."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from blackjack.cards import ACE, Card, card_words
from blackjack.errors import IllegalMove
from blackjack.game import bet_move
from blackjack.games.poker.rules import (
    COINS,
    FIRST_COIN,
    HIGH,
    PAYS,
    ROYAL,
    PokerView,
    VideoPoker,
    best_first,
    cards_at,
    checked_hold,
    coin_refusal,
    history,
    hold_move,
    hold_values,
    rank,
)
from blackjack.lab.game import (
    AMPLE_BANK_CENTS,
    Bot,
    Keywords,
    LabGame,
    SoloTable,
    Spec,
    Stint,
    Terms,
    add_rounds,
    add_solo_flags,
    optional_method,
    packed,
    read_bet,
    whole_number,
)

if TYPE_CHECKING:
    from blackjack.lab.stats import Log


class Simple:
    """A bot that plays by rules of thumb.

    In order, it holds a made hand, a good pair or better, four to a flush, a low pair, an open straight or high cards.
    """

    def play(self, view: PokerView) -> list[Card]:
        cards, pays = list(view.cards), PAYS[rank(view.cards)]
        ranks = [card.rank for card in cards]
        matched = [card for card in cards if ranks.count(card.rank) > 1]
        fours = [list(four) for four in combinations(sorted(cards), 4)]
        flush_draws = [four for four in fours if len({card.suit for card in four}) == 1]
        royal_draws = [four for four in flush_draws if all(card.rank in ROYAL for card in four)]
        if royal_draws and pays < PAYS["straight flush"]:
            return royal_draws[0]
        if pays:
            return cards if pays >= PAYS["straight"] else matched
        if flush_draws:
            return flush_draws[0]
        if matched:
            return matched
        straight_draws = [four for four in fours if four[0].rank != ACE and four[3].rank - four[0].rank == 3]
        if straight_draws:
            return straight_draws[0]
        return [card for card in cards if card.rank in HIGH][-2:]


class BestHold:
    """The bot ``perfect``, which makes the hold that is worth the most."""

    def play(self, view: PokerView) -> tuple[Card, ...]:
        return cards_at(view.cards, best_first(hold_values(view.cards))[0])


def given_up(view: PokerView) -> float:
    """What the view's hold is worth less than the best, in bets."""
    values = hold_values(view.dealt)
    return max(values) - values[view.mask]


def _ask_coin(bet: Callable[[PokerView], object], view: PokerView) -> int:
    asked = bet(view)
    if (coin := whole_number(asked)) is None:
        raise IllegalMove(coin_refusal(asked, view.bank_cents))
    return coin


class PokerTable(SoloTable):
    """A machine that deals each hand from a fresh deck, so each hand counts as a shoe."""

    smallest_stake_cents = 100 * COINS
    least_stdev = 4.42  # with best play; four fifths of the variance comes from the royal flush

    def terms(self, bots: Sequence[Spec]) -> Terms:
        columns = ("name", "dealt", "held", "cards", "outcome", "bet_cents", "net_cents", "bank_cents")
        return Terms("Jacks or Better video poker.", {"rules": {"pays": PAYS}}, columns)

    def play(self, bot: Bot, stint: Stint, log: Log) -> None:
        machine, bank = VideoPoker(stint.seed), stint.bank_cents or AMPLE_BANK_CENTS
        bet, on_settle = optional_method(bot, "bet"), optional_method(bot, "on_settle")
        for number in range(1, stint.rounds + 1):
            coin = _ask_coin(bet, machine.view()._replace(bank_cents=bank)) if bet else FIRST_COIN
            if stint.bank_cents:
                coin = min(coin, bank // (100 * COINS))
            machine.hold(bot.play(machine.deal(coin, bank)))
            view = machine.draw()
            if on_settle:
                on_settle(view)
            log.nets.append(view.net_cents)
            log.bets.append(COINS * coin)
            log.cuts.append(number)
            if stint.history_name:
                log.history.append(packed(history(view, stint.history_name)))
            if not stint.raw:
                log.given_up.append(given_up(view))
            if stint.bank_cents:
                bank = view.bank_cents
                if not self.smallest_stake_cents <= bank < stint.goal_cents:
                    return


class PokerLab(LabGame[PokerView]):
    """Video poker as a game of the lab."""

    name = "poker"
    built_in: Mapping[str, Callable[[int], Bot]] = {"simple": lambda seed: Simple(), "perfect": lambda seed: BestHold()}
    default_bots = ("simple",)
    flag_groups = (add_rounds, add_solo_flags)

    def from_flags(self, flags: Namespace, bots: Sequence[Spec]) -> PokerTable:
        return PokerTable()

    def from_keywords(self, keywords: Keywords, bots: Sequence[Spec]) -> PokerTable:
        return PokerTable()

    def answer(self, bot: Bot, view: PokerView) -> str:
        if view.open:
            return hold_move(checked_hold(view, bot.play(view)))
        bet = optional_method(bot, "bet")
        return bet_move(min(_ask_coin(bet, view) if bet else FIRST_COIN, view.bank_cents // (100 * COINS)))

    def describe(self, method: str, view: PokerView) -> str:
        return " ".join(map(str, view.cards)) if view.open else ""

    def view_json(self, view: PokerView) -> str:
        cards = {"dealt": view.dealt, "held": view.held, "cards": view.cards}
        written = {name: [str(card) for card in each] for name, each in cards.items()}
        return json.dumps(view._asdict() | written | {"bet_cents": view.bet_cents})

    def read_answer(self, question: str, answer: str, view: PokerView) -> int | list[Card]:
        if question == "bet":
            return read_bet(answer)
        held = [] if answer.lower() == "none" else [Card.parse(word) for word in card_words(answer)]
        if not answer or len(set(held) & set(view.cards)) != len(held):
            raise ValueError("Answer cards of the hand, once each, or none.")
        return held


def lab_game() -> LabGame[PokerView]:
    return PokerLab()
