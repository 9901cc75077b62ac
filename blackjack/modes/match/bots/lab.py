"""Bots in a match: seated beside people, and against each other in the arena."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.bots import json_protocol
from blackjack.games.blackjack.bots import lab as table_bots
from blackjack.games.blackjack.bots.rounds import bettor, decide
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View, passive_move
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.lab.game import LabGame
from blackjack.lab.stint import Seated, SeatFailed, Wire, as_int
from blackjack.modes.match.bots.rivals import Cautious, Wild
from blackjack.modes.match.bots.shark import Shark
from blackjack.modes.match.engine import Match, nearest_bet, with_limits
from blackjack.money import bet_refusal

BUILT_IN = table_bots.BUILT_IN | {
    "cautious": lambda seed: Cautious(),
    "wild": lambda seed: Wild(),
    "shark": lambda seed: Shark(),
}


def _bet(bot: Any, view: View) -> int:
    bet = bettor(bot)(view)
    if type(bet) is not int and type(bet := as_int(bet)) is not int:
        raise IllegalMove(bet_refusal(bet, 0))
    return nearest_bet(view.rules, bet, view.spares[view.seat])


def contest(bots: Sequence[Any], rules: Rules, seed: int) -> list[int]:
    """One match, and each seat's place in it."""
    match = Match(with_limits(rules), len(bots), seed)
    seat, played = match.turn, 0
    learners = {seat for seat, bot in enumerate(bots) if hasattr(bot, "on_settle")}
    try:
        while seat is not None:
            view = match.table.view(seat)
            if view.legal:
                match.act(decide(bots[seat], view))
            else:
                match.bet(_bet(bots[seat], view))
            if learners and match.played > played:
                played = match.played
                for seat in {hand.seat for hand in match.settled.hands} & learners:
                    bots[seat].on_settle(match.settled._replace(seat=seat))
            seat = match.turn
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise SeatFailed(seat) from error
    return match.places()


def _move(bot: Any, view: View) -> str:
    return table_bots.checked_move(bot, view) if view.legal else f"bet {_bet(bot, view)}"


def _passive(view: View) -> str:
    return str(passive_move(view)) if view.legal else f"bet {view.rules.min_bet}"


def _describe(method: str, view: View) -> str:
    assert view.match is not None
    chips = [cents // 100 for cents in view.match.banks_cents]
    seen = table_bots.describe(method, view) if method != "bet" else f"chips {chips}, bets {list(view.match.bets)}"
    return f"hand {view.match.hand}, seat {view.seat}: {seen}"


def lab_game() -> LabGame:
    rulebook = replace(RULEBOOK, tables={name: with_limits(rules) for name, rules in RULEBOOK.tables.items()})
    return LabGame(
        "match",
        "A match.",
        rulebook,
        lambda rules: 100 * rules.min_bet,
        BUILT_IN,
        ("shark", "basic", "basic", "basic"),
        _describe,
        contest=contest,
        wire=Wire("match", json_protocol.show, json_protocol.read),
        from_file=table_bots.FROM_FILE,
        seated=Seated(_bet, _move, _passive),
        homework=lambda rules, specs: table_bots.whole_chart(rules),
        learn=table_bots.learn_chart,
    )
