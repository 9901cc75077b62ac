"""Blackjack's bots, as the lab and the table call on them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.bots import json_protocol, rounds
from blackjack.games.blackjack.bots.built_in import Basic, Counter, DealerBot, Perfect, RandomBot
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules, limit_refusal, within_limits
from blackjack.games.blackjack.engine.view import View, passive_move, why_not
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.games.blackjack.ui import table_text
from blackjack.lab.game import LabGame
from blackjack.lab.stint import Seated, Wire, as_int, within
from blackjack.money import signed
from blackjack.ui.phrases import listed

BUILT_IN = {
    "random": RandomBot,
    "dealer": lambda seed: DealerBot(),
    "basic": lambda seed: Basic(),
    "counter": lambda seed: Counter(),
    "perfect": lambda seed: Perfect(),
}


def _chart_bot(path: str) -> object:
    from blackjack.games.blackjack.charts.bot import chart_bot

    return chart_bot(path)


FROM_FILE = dict.fromkeys((".csv", ".tsv", ".txt"), _chart_bot)


def _bet(bot: Any, view: View) -> int:
    asked = as_int(rounds.bettor(bot)(view))
    if type(asked) is int and asked == 0:  # it sits the round out
        return 0
    bet: int = within(within_limits(view.rules, asked), view.bank_cents)
    if reason := limit_refusal(view.rules, bet, view.bank_cents):
        raise IllegalMove(f"it bet {bet!r}. {reason}")
    return bet


def checked_move(bot: Any, view: View) -> str:
    move = rounds.decide(bot, view)
    if reason := why_not(view, move):
        raise IllegalMove(f"it chose {move}. {reason}")
    return str(Action(move))


def describe(method: str, view: View) -> str:
    if method == "on_settle":
        return f"net {signed(view.net_cents)}"
    if not view.legal:
        return table_text.count(view)
    hand = f"{listed(view.hand.cards)} ({table_text.total(view.hand)}) against {view.upcard}"
    return f"{hand}; legal: {', '.join(view.legal)}"


def _codes(rules: Rules, upcard: int) -> dict[Row, str]:
    return column(rules, upcard).codes()


def _homework(rules: Rules, specs: Sequence[Any]) -> list[Callable[[], Any]]:
    return whole_chart(rules) if any(spec in ("basic", "counter") for spec in specs) else []


def whole_chart(rules: Rules) -> list[Callable[[], Any]]:
    return [partial(_codes, rules, upcard) for upcard in UPCARDS]


def learn_chart(rules: Rules, columns: Sequence[dict[Row, str]]) -> None:
    for upcard, codes in zip(UPCARDS, columns, strict=False):
        column(rules, upcard).learn(codes)


def lab_game() -> LabGame:
    seated = Seated(_bet, checked_move, lambda view: str(passive_move(view)))
    return LabGame(
        "blackjack",
        "Blackjack.",
        RULEBOOK,
        lambda rules: 100 * rules.min_bet,
        BUILT_IN,
        ("basic",),
        describe,
        rounds.play,
        seated=seated,
        wire=Wire("blackjack", json_protocol.show, json_protocol.read),
        weighs_luck=True,
        from_file=FROM_FILE,
        homework=_homework,
        learn=learn_chart,
    )
