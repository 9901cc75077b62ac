"""The built-in poker bots, and one bot playing hand after hand."""

from __future__ import annotations

import json
from itertools import combinations
from typing import Any

from blackjack.cards import Card, card_words
from blackjack.games.poker.engine.machine import COINS, FIRST_COIN, Machine, PokerView, cards_at
from blackjack.games.poker.engine.odds import best_first, hold_values
from blackjack.games.poker.engine.ranking import HIGH, PAYS, ROYAL, rank
from blackjack.lab.game import LabGame
from blackjack.lab.stint import DEEP_POCKETS, Log, Stint, Wire, as_int, read_amount, within


class Simple:
    """Rules of thumb: a made hand, a good pair or better, four to a flush, a low pair, an open straight, high cards."""

    def play(self, view: PokerView) -> list[Card]:
        cards, pays = list(view.cards), PAYS[rank(view.cards)]
        ranks = [card.rank for card in cards]
        matched = [card for card in cards if ranks.count(card.rank) > 1]
        fours = [list(four) for four in combinations(sorted(cards), 4)]
        suited = [four for four in fours if len({card.suit for card in four}) == 1]
        royal = [four for four in suited if all(card.rank in ROYAL for card in four)]
        if royal and pays < PAYS["straight flush"]:
            return royal[0]
        if pays:
            return cards if pays >= PAYS["straight"] else matched
        if suited or matched:
            return suited[0] if suited else matched
        runs = [four for four in fours if four[0].rank > 1 and four[3].rank - four[0].rank == 3]
        return runs[0] if runs else [card for card in cards if card.rank in HIGH][-2:]


class Perfect:
    def play(self, view: PokerView) -> tuple[Card, ...]:
        return cards_at(view.cards, best_first(hold_values(view.cards))[0])


BUILT_IN = {"simple": lambda seed: Simple(), "perfect": lambda seed: Perfect()}


def given_up(view: PokerView) -> float:
    """What the view's hold is worth less than the best, in bets."""
    values = hold_values(view.dealt)
    return max(values) - values[view.mask]


def play(bot: Any, stint: Stint, log: Log) -> None:
    machine, bank = Machine(stint.seed), stint.bank_cents or DEEP_POCKETS
    for number in range(1, stint.rounds + 1):
        coin = as_int(bot.bet(machine.view._replace(bank_cents=bank))) if hasattr(bot, "bet") else FIRST_COIN
        machine.hold(bot.play(machine.deal(within(coin, bank // COINS) if stint.bank_cents else coin, bank)))
        view = machine.draw()
        if hasattr(bot, "on_settle"):
            bot.on_settle(view)
        log.nets.append(view.net_cents)
        log.bets.append(COINS * view.coin)
        log.cuts.append(number)
        if stint.bank_cents:
            bank = view.bank_cents
            if not 100 * COINS <= bank < stint.goal_cents:
                return
        else:
            log.given_up.append(given_up(view))


def _show(view: PokerView) -> str:
    cards = {name: list(map(str, getattr(view, name))) for name in ("dealt", "held", "cards")}
    return json.dumps(view._asdict() | cards | {"bet_cents": view.bet_cents})


def _read(question: str, answer: str, view: PokerView) -> Any:
    if question == "bet":
        return read_amount(answer)
    held = [] if answer.lower() == "none" else [Card.parse(word) for word in card_words(answer)]
    if not answer or len(set(held) & set(view.cards)) != len(held):
        raise ValueError("Answer cards of the hand, once each, or none.")
    return held


def lab_game() -> LabGame:
    return LabGame(
        "poker",
        "Jacks or Better video poker.",
        None,
        lambda rules: 100 * COINS,
        BUILT_IN,
        ("simple",),
        lambda method, view: " ".join(map(str, view.cards)) if view.open else "",
        play,
        wire=Wire("poker", _show, _read),
    )
