"""The bets that decided a match, each over the shark's, with what each of them does."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.draw.canvas import Box, Canvas, Ink, Line, first_fit, short_name, wrap
from blackjack.modes.match import bet_text
from blackjack.modes.match.bet_review import GOOD, POOR, ReviewedBet
from blackjack.modes.match.engine import Match
from blackjack.money import brief

ROWS = 15  # for three bets
_WIDTH = 76
_INDENT = len("HAND 21  ")
_INKS = {GOOD: Ink.GOOD, POOR: Ink.BAD, "": Ink.PLAIN}


def draw_deciding_bets(
    canvas: Canvas, box: Box, bets: Sequence[ReviewedBet], match: Match, names: Sequence[str]
) -> None:
    room = min(box.width, _WIDTH)
    names = [short_name(name, names, 8) for name in names]
    if not bets:
        lines: list[Line] = [[(line, Ink.PLAIN)] for line in wrap(bet_text.NO_BETS, room)]
    elif room < _WIDTH or box.height < ROWS:
        lines = _in_brief(bets, names, room)
    else:
        lines = [[("─ THE BETS THAT DECIDED IT ".ljust(room, "─"), Ink.FRAME)], []]
        for bet in bets:
            lines += [*_in_full(bet, match, names), []]
        lines.append([(bet_text.ESTIMATE, Ink.PLAIN)])
    place = box.middle(room, len(lines))
    canvas.put_lines(place.x, place.y, lines)


def _in_full(bet: ReviewedBet, match: Match, names: Sequence[str]) -> list[Line]:
    def row(whose: str, dollars: int, does: str, ink: Ink) -> Line:
        return [(f"  {whose:<9}", ink), (f"{brief(100 * dollars, 7):>7} ", Ink.MONEY), (does, ink)]

    story = first_fit(_WIDTH - _INDENT, bet_text.what_happened(bet, match, names))
    own, sharks = bet_text.what_each_does(bet, names)
    return [
        [(f"HAND {bet.hand}".ljust(_INDENT), Ink.TITLE), (story, Ink.BRIGHT)],
        row(f"{bet.verdict or 'the'} bet".capitalize(), bet.bet, own, _INKS[bet.verdict]),
        row("The shark", bet.sharks_bet, sharks, Ink.VOICE),
    ]


def _in_brief(bets: Sequence[ReviewedBet], names: Sequence[str], room: int) -> list[Line]:
    lines: list[Line] = [[("HAND     BET       SHARK", Ink.FRAME)]]
    for bet in bets:
        own, sharks = f"{brief(100 * bet.bet, 6):>6} {bet.verdict:<4}", f"{brief(100 * bet.sharks_bet, 6):>7}"
        row = [(f"{bet.hand:>4}  ", Ink.TITLE), (own, _INKS[bet.verdict]), (sharks, Ink.VOICE)]
        lines.append([*row, (f"  {names[bet.seat]}", Ink.PLAIN)])
    return lines + [[(line, Ink.PLAIN)] for line in wrap(bet_text.ESTIMATE, room)]
