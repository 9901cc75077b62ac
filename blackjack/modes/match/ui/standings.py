"""How a match stands, laid out for the board beside the dealer and for the top of the frame."""

from collections.abc import Sequence

from blackjack.draw.canvas import short_name
from blackjack.draw.room import Board
from blackjack.modes.match import match_text
from blackjack.modes.match.engine import Match
from blackjack.money import brief, in_one_style
from blackjack.view import Standing
from blackjack.words.phrases import ordinal


def board(match: Match, standing: Standing, names: Sequence[str], own_seat: int) -> Board:
    ranked, chips = _ranked(standing), in_one_style(standing.banks_cents, 6)
    rows = []
    for place, seat in ranked:
        bet, is_out = standing.bets[seat], standing.banks_cents[seat] < 100 * match.rules.min_bet
        doing = f"bet {brief(100 * bet, 6)}" if bet else "out" if is_out else ""
        button = " (B)" if seat == standing.button else ""
        rows.append((f"{place} {short_name(names[seat], names, 6)}{button}", f"{chips[seat]} {doing:<10}"))
    points = [after_hand[own_seat] for after_hand in match.trail[: standing.hand]]
    return Board("STANDINGS", rows, [seat for _, seat in ranked].index(own_seat), points, needed=True)


def status_lines(match: Match, standing: Standing, names: Sequence[str], own_seat: int) -> list[str]:
    """The hand's number and one player's place, in several wordings from the longest to the shortest."""
    chips, capitals = standing.banks_cents, [name.upper() for name in names]
    place = ordinal(next(place for place, seat in _ranked(standing) if seat == own_seat))
    gap, who = match_text.gap(chips, own_seat), short_name(capitals[own_seat], capitals, 10)
    long, short = match_text.hand_number(standing), match_text.hand_number(standing, brief=True)
    if match.over and not any(standing.bets):
        long = short = "ALL PLAYED"
    return [
        f"{long}   {who}: {place} of {len(chips)} with {brief(chips[own_seat], 10)}, {gap}",
        f"{short}  {who}: {place}, {gap}",
        f"{short}  {place}, {gap}",
    ]


def one_line(standing: Standing, names: Sequence[str]) -> list[str]:
    """Everyone's chips on one row of a small window, in several wordings from the longest to the shortest."""

    def wording(name_room: int, chips_room: int) -> str:
        chips = in_one_style(standing.banks_cents, chips_room)
        return " ".join(
            f"{short_name(names[seat], names, name_room)}{'(B)' if seat == standing.button else ''} "
            + chips[seat].lstrip("$")
            for _, seat in _ranked(standing)
        )

    return [wording(8, 10), wording(4, 6), wording(1, 6), wording(1, 4)]


def bets_so_far(standing: Standing, names: Sequence[str]) -> list[str]:
    """The bets on one row of a small window, in several wordings from the longest to the shortest."""

    def wording(name_room: int) -> str:
        return " ".join(
            f"{short_name(names[seat], names, name_room)}{'(B)' if seat == standing.button else ''} "
            + (brief(100 * bet, 4) if bet else "-")
            for seat, bet in enumerate(standing.bets)
        )

    return ["Bets: " + wording(8), wording(5), wording(1)]


def _ranked(standing: Standing) -> list[tuple[int, int]]:
    """Each place and its seat, by the chips before this hand."""
    chips = standing.banks_cents
    return sorted((1 + len([other for other in chips if other > own]), seat) for seat, own in enumerate(chips))
