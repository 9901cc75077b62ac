"""Bots playing one match against each other."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.games.blackjack.bots.asking import ask_bet, decide
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.lab.bots import Bot, optional_method
from blackjack.modes.match.engine import Match, with_limits


class SeatFailed(Exception):
    """The bot in this seat raised an exception, or broke the rules."""

    def __init__(self, seat: int, error: BaseException) -> None:
        super().__init__(seat, error)
        self.seat, self.error = seat, error


def contest(bots: Sequence[Bot], rules: Rules, seed: int) -> list[int]:
    """Play a match, and return each seat's place in it. Raises SeatFailed."""
    return played_match(bots, rules, seed).places()


def played_match(
    bots: Sequence[Bot], rules: Rules, seed: int, after_hand: Callable[[Match], None] | None = None
) -> Match:
    """The match, played to its end. Raises SeatFailed."""
    match = Match(with_limits(rules), len(bots), seed)
    listeners = {seat: method for seat, bot in enumerate(bots) if (method := optional_method(bot, "on_settle"))}
    seat = hands_played = 0
    try:
        while match.turn is not None:
            seat = match.turn
            view = match.table.view(seat)
            if view.legal:
                match.act(decide(bots[seat], view))
            else:
                match.bet(ask_bet(bots[seat], view))
            if (listeners or after_hand) and match.played > hands_played:
                hands_played = match.played
                if after_hand:
                    after_hand(match)
                for seat in sorted({hand.seat for hand in match.settled.hands} & listeners.keys()):
                    listeners[seat](match.settled._replace(seat=seat))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise SeatFailed(seat, error) from None
    return match
