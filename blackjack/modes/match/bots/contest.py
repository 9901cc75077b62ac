"""Bots playing one match against each other."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from blackjack.games.blackjack.bots.asking import ask_bet, decide
from blackjack.lab.bots import Bot, optional_method
from blackjack.modes.match.engine import Match, with_limits
from blackjack.rules import Rules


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
    let_bots_play(match, dict(enumerate(bots)), after_hand=after_hand)
    return match


def let_bots_play(
    match: Match,
    bots: Mapping[int, Bot],
    hands_told: int = 0,
    while_in: int | None = None,
    after_hand: Callable[[Match], None] | None = None,
) -> None:
    """Play on, until the match is over or it is the turn of a seat that has no bot. Raises SeatFailed.

    The bots have been shown how ``hands_told`` hands ended. If another has ended since, they are shown that first.
    Play also stops once the seat ``while_in`` has gone out.
    """
    listeners = {seat: method for seat, bot in bots.items() if (method := optional_method(bot, "on_settle"))}
    seat = 0
    try:
        while True:
            if (listeners or after_hand) and match.played > hands_told:
                hands_told = match.played
                if after_hand:
                    after_hand(match)
                for seat in sorted({hand.seat for hand in match.settled.hands} & listeners.keys()):
                    listeners[seat](match.settled._replace(seat=seat))
            if match.turn is None or match.turn not in bots:
                return
            if while_in is not None and while_in not in match.still_in:
                return
            seat = match.turn
            view = match.table.view(seat)
            if view.legal:
                match.act(decide(bots[seat], view))
            else:
                match.bet(ask_bet(bots[seat], view))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise SeatFailed(seat, error) from None
