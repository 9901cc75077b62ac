"""What surrounds every screen of the road: the room's name and colour, and how the run stands."""

from __future__ import annotations

from functools import partial

from blackjack import cast
from blackjack.draw.canvas import Ink, Line, width
from blackjack.draw.frame import Frame
from blackjack.draw.room import Pose
from blackjack.modes.road.dealer_remarks import Remark
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.state import RunState
from blackjack.modes.road.engine.stops import STOPS, TARGETS, road_of, setup_at
from blackjack.money import dollars
from blackjack.view import RoadView, View
from blackjack.words.phrases import plural

_METER_CENTS = 400_000  # the meter shows the last so much of the way to the target


def room_ink(dealer: str) -> Ink:
    return Ink[DEALERS[dealer].colour.upper()]


def pose_of(dealer: str, remark: Remark) -> Pose:
    return Pose(remark.mood, remark.line, cast.load(dealer), room_ink(dealer))


def at_the_table(frame: Frame, view: View) -> Frame:
    road = road_of(view)
    bank, target = dollars(view.bank_cents), dollars(road.target_cents)
    hand = f"{min(road.hand, road.hands)}/{road.hands}"
    return _in_room(frame, road)._replace(
        title=f"THE {DEALERS[road.dealer].room.upper()}",
        header=partial(_table_header, view),
        status=[
            f"{bank} of {target}  HAND {hand}  TRICKS {road.tricks}",
            f"{bank}/{target} {hand} TRICKS {road.tricks}",
        ],
        compact_status=[f"RULE: {DEALERS[road.dealer].reminder}", DEALERS[road.dealer].reminder],
    )


def at_the_pick(frame: Frame, view: View) -> Frame:
    road = road_of(view)
    bank, target = dollars(view.bank_cents), dollars(road.target_cents)
    name, reminder = cast.load(road.dealer).name, DEALERS[road.dealer].reminder
    return _in_room(frame, road)._replace(
        header=partial(_map, road.stop, bank),
        status=[f"STOP {road.stop}  {bank} to {target} in {road.hands} hands", f"STOP {road.stop}  {bank} to {target}"],
        compact_status=[f"{name}: {reminder}", reminder],
    )


def at_the_end(frame: Frame, state: RunState) -> Frame:
    return frame._replace(
        corner=f"RUNG {state.rung}",
        ink=Ink.GOLD if state.beaten == STOPS else room_ink(state.dealers[state.stop - 1]),
        status=[
            f"{state.beaten} OF {STOPS} BEATEN · {plural(state.hands, 'hand').upper()} · {dollars(state.bank_cents)}"
        ],
    )


def _in_room(frame: Frame, road: RoadView) -> Frame:
    return frame._replace(corner=f"STOP {road.stop} OF {STOPS} · RUNG {road.rung}", ink=room_ink(road.dealer))


def _table_header(view: View, room: int) -> Line:
    road = road_of(view)
    last = road.hand >= road.hands
    hand = ("LAST HAND!" if last else f"HAND {road.hand} OF {road.hands}").ljust(len("HAND 10 OF 10"))
    spent = max(setup_at(road).house.tricks - road.tricks, 0)
    tricks = [("◆ " * road.tricks, Ink.GOOD), ("◇ " * spent, Ink.DIM)]
    if road.tricks + spent > 6:
        tricks = [(f"◆ x{road.tricks}", Ink.GOOD)]
    before = [(dollars(view.bank_cents).rjust(len("$1,000")), Ink.MONEY), (" ▐", Ink.FRAME)]
    after = [
        (f"▌ {dollars(road.target_cents)}   ", Ink.FRAME),
        (hand, Ink.BAD if road.hands - road.hand < 3 else Ink.BRIGHT),
        ("   TRICKS ", Ink.BRIGHT),
        *tricks,
    ]
    length = min(room - sum(width(text) for text, _ in [*before, *after]), 60)
    return [*before, *_meter(view, length), *after]


def _meter(view: View, length: int) -> Line:
    """It is full only at the target. What is at stake is shaded."""
    target = road_of(view).target_cents
    low = max(target - _METER_CENTS, 0)

    def columns(cents: int) -> int:
        return min(max((cents - low) * length // (target - low), 0), length)

    filled, safe = columns(view.bank_cents), columns(view.spare_cents[0])
    return [("█" * safe, Ink.MONEY), ("▒" * (filled - safe), Ink.MONEY), ("░" * (length - filled), Ink.DIM)]


def _map(stop: int, bank: str, room: int) -> Line:
    """The five stops in a row: those that are beaten, the one in hand, and those to come."""
    goal = f"${TARGETS[-1]:,}"
    way = "─" * min((room - len(bank) - len(goal) - 4 - 5 * STOPS) // (STOPS - 1), 16)
    line = [(bank + "  ", Ink.MONEY)]
    for number in range(1, STOPS + 1):
        if number > 1:
            line.append((way, Ink.GOOD if number <= stop else Ink.DIM))
        if number == stop:
            line.append((f"[ {number} ]", Ink.LIT))
        else:
            line.append(("( x )", Ink.GOOD) if number < stop else (f"( {number} )", Ink.DIM))
    return [*line, ("  " + goal, Ink.FRAME)]
