"""The charms that are held, beside the cards. One lights up when it applies, and says what it would add."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.draw.canvas import Box, Canvas, Ink, clip
from blackjack.modes.road.engine.charms import CHARMS, Charm, Moment
from blackjack.modes.road.engine.house import SWAP
from blackjack.modes.road.engine.round import Bonus
from blackjack.modes.road.engine.stops import road_of, setup_at
from blackjack.modes.road.road_text import taken_charm
from blackjack.money import signed
from blackjack.rules import Hand, Outcome
from blackjack.view import View, dealer_total

_NAME_WIDTH = 11


class CharmNote(NamedTuple):
    charm: Charm
    text: str
    lit: bool = False


def notes(view: View, paid: Sequence[Bonus] | None = None) -> list[CharmNote]:
    """``paid`` is what the charms have paid so far for a finished round. It is None while the round is open."""
    road = road_of(view)
    taken, paid_cents = taken_charm(road), dict(paid or ())
    found = []
    for charm in map(CHARMS.__getitem__, road.charms):
        if charm.name == taken:
            found.append(CharmNote(charm, "TAKEN FOR NOW"))
        elif charm.name in paid_cents:
            found.append(CharmNote(charm, signed(paid_cents[charm.name]), lit=True))
        else:
            found.append(_in_play(charm, view) if paid is None else _unpaid(charm, view))
    return found


def _unpaid(charm: Charm, view: View) -> CharmNote:
    dealer = setup_at(road_of(view)).house.dealer_result(dealer_total(view), len(view.dealer))
    return CharmNote(charm, charm.reminder, any(charm.helped(hand, dealer) for hand in view.hands))


def _in_play(charm: Charm, view: View) -> CharmNote:
    """What the charm would do if the hand ended as it is."""
    road = road_of(view)
    house = setup_at(road).house
    hands = [hand for hand in ([view.hand] if view.turn >= 0 else view.hands) if len(hand.cards) > 1]

    def ended(hand: Hand, otherwise: Outcome) -> Hand:
        return house.finished(hand)._replace(outcome=hand.outcome or house.outcome_at_once(hand) or otherwise)

    def pay(otherwise: Outcome) -> int:
        return sum(
            charm.bonus_cents(
                ended(hand, otherwise),
                0,
                Moment(road.hand, hand.bet_cents // (200 if hand.doubled else 100), road.lost_bet, SWAP in road.used),
            )
            for hand in hands
        )

    if if_won := pay(Outcome.WIN):
        return CharmNote(charm, signed(if_won) + ("" if pay(Outcome.LOSE) == if_won else " if you win"), lit=True)
    return CharmNote(charm, charm.reminder, any(charm.helped(ended(hand, Outcome.WIN), 0) for hand in hands))


def draw_list(canvas: Canvas, box: Box, charms: Sequence[CharmNote], ink: Ink) -> None:
    """If there are rows to spare, each charm's own words go under it. If there are too few, lit charms come first."""
    canvas.put(box.x, box.y, "─ CHARMS ".ljust(box.width, "─"), ink)
    rows = box.height - 1
    if len(charms) > rows:
        charms = sorted(charms, key=lambda note: not note.lit)
        canvas.put(box.x + 2, box.bottom - 1, f"and {len(charms) - rows + 1} more; ? lists them", Ink.DIM)
        charms = charms[: rows - 1]
    spacing = 2 if 2 * len(charms) <= rows and box.width >= 44 else 1
    for number, (charm, text, lit) in enumerate(charms):
        y = box.y + 1 + spacing * number
        x = canvas.put(box.x, y, "* " if lit else "  ", Ink.MONEY)
        canvas.put(x, y, charm.title, Ink.LIT if lit else Ink.PLAIN)
        canvas.put(x + _NAME_WIDTH, y, clip(text, box.right - x - _NAME_WIDTH), Ink.MONEY if lit else Ink.DIM)
        if spacing == 2:
            canvas.put(x, y + 1, clip(charm.text, box.right - x), Ink.DIM)


def draw_line(canvas: Canvas, box: Box, charms: Sequence[CharmNote]) -> None:
    """For a small window: the lit charms with their pay, and then the names of as many others as fit."""
    x = box.x
    for charm, text, lit in sorted(charms, key=lambda note: not note.lit):
        label = (
            f"*{charm.title} {text.partition(' ')[0] if text.startswith('+$') else ''}".strip() if lit else charm.title
        )
        if x + len(label) <= box.right:
            x = canvas.put(x, box.y, label, Ink.MONEY if lit else Ink.DIM) + 2
