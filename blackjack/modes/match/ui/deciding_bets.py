"""The bets that decided a match, each over the shark's, with bars for the chance of winning."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.modes.match import bet_text
from blackjack.modes.match.bet_review import ReviewedBet
from blackjack.modes.match.engine import Match
from blackjack.money import brief
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Line, first_fit, wrap
from blackjack.ui.draw.short_names import short_name

ROWS = 16  # for three bets
_WIDEST = 100
_INDENT = len("HAND 21  ")


def draw_deciding_bets(
    canvas: Canvas, box: Box, bets: Sequence[ReviewedBet], match: Match, names: Sequence[str]
) -> None:
    room = min(box.width, _WIDEST)
    names = [short_name(name, names, 10) for name in names]
    if not bets:
        lines: list[Line] = [[(line, Ink.PLAIN)] for line in wrap(bet_text.NO_BETS, room)]
    elif room < 76 or box.height < ROWS:
        lines = _in_brief(bets, names, room)
    else:
        lines = [[("─ THE BETS THAT DECIDED IT ".ljust(room, "─"), Ink.FRAME)], []]
        for bet in bets:
            story = first_fit(room - _INDENT, bet_text.what_happened(bet, match, names))
            lines += [[(f"HAND {bet.hand}".ljust(_INDENT), Ink.TITLE), (story, Ink.BRIGHT)], *_bars(bet, room), []]
        lines += [[(text, Ink.PLAIN)] for text in (bet_text.ESTIMATE, bet_text.HOPEFUL)]
    place = box.middle(room, len(lines))
    canvas.put_lines(place.x, place.y, lines)


def _bars(bet: ReviewedBet, room: int) -> list[Line]:
    length = room - 51

    def bar(who: str, dollars: int, chance: float, ink: Ink, verdict: str) -> Line:
        filled = round(chance * length)
        return [
            (f"{'':{_INDENT}}{who:<10}", Ink.PLAIN),
            (f"{brief(100 * dollars, 7):>7}  ", Ink.MONEY),
            ("▆" * filled, ink),
            ("·" * (length - filled), Ink.DIM),
            (f" {bet_text.percent(chance):>4} to win", Ink.PLAIN),
            (f"  {verdict}", ink),
        ]

    return [
        bar("The bet", bet.bet, bet.chance, _ink_of(bet), f"{bet_text.verdict(bet)} bet"),
        bar("The shark", bet.sharks_bet, bet.sharks_chance, Ink.VOICE, ""),
    ]


def _in_brief(bets: Sequence[ReviewedBet], names: Sequence[str], room: int) -> list[Line]:
    lines: list[Line] = [[("HAND     BET  WIN         SHARK  WIN", Ink.FRAME)]]
    for bet in bets:
        own = f"{brief(100 * bet.bet, 6):>6} {bet_text.percent(bet.chance):>4} {bet_text.verdict(bet)}"
        sharks = f"{brief(100 * bet.sharks_bet, 6):>9} {bet_text.percent(bet.sharks_chance):>4}"
        who = f"  {names[bet.seat]}" if room >= 50 else ""
        lines.append([(f"{bet.hand:>4}  ", Ink.TITLE), (own, _ink_of(bet)), (sharks, Ink.VOICE), (who, Ink.PLAIN)])
    return lines + [[(line, Ink.PLAIN)] for line in wrap(bet_text.ESTIMATE, room)]


def _ink_of(bet: ReviewedBet) -> Ink:
    return Ink.GOOD if bet.good else Ink.BAD
