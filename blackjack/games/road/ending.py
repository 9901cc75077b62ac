"""The pictures of what a run has come to: the road travelled, a charm that is unlocked, and the page of feats."""

from __future__ import annotations

from collections.abc import Container, Sequence

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, first_fit, wrap
from blackjack.draw.cards_and_chips import with_suits
from blackjack.draw.frame import Frame, is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, draw_figure
from blackjack.games.road import words
from blackjack.games.road.charm_cards import CARD_HEIGHT, CARD_WIDTH, CharmCard, draw_charm, draw_slots, held_cards
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD, STOPS, road_of
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.pictures import pose_of, room_ink
from blackjack.games.road.rules import RunState
from blackjack.games.road.unlocks import FEATS, LOCKED
from blackjack.keys import Paragraph
from blackjack.money import brief, signed
from blackjack.words import as_many_as_fit, plural

_HEADING_WIDTH, _USUAL_WIDTH = 11, 116
_STRANGER = ("  .---.  ", " (  ?  ) ", "  '---'  ", " /     \\ ", "/_______\\")


def ending_frame(frame: Frame, state: RunState) -> Frame:
    ink = Ink.GOLD if state.beaten >= STOPS else room_ink(state.dealer)
    status = f"{state.beaten} BEATEN · {plural(state.hands, 'hand').upper()} · {brief(state.bank_cents, 12)}"
    return frame._replace(corner=state.date or f"RUNG {state.rung}", ink=ink, status=[status])


def paint_ending(mode: RoadMode, beat: int, canvas: Canvas, felt: Box) -> None:
    """The last five stops, and a summary. A big window shows the charms' cards too."""
    state, margins = mode.state, 0 if is_compact(felt) else 2
    rows = _summary(mode, min(felt.width - margins, _USUAL_WIDTH) - _HEADING_WIDTH)
    if is_compact(felt):
        _draw_summary(canvas, felt, rows)
        return
    figure = LARGE_FIGURE if felt.height >= 38 and felt.width >= STOPS * (LARGE_FIGURE.width + 1) else SMALL_FIGURE
    banner_rows = 7 if felt.height >= figure.height + len(rows) + 12 else 3
    needed = banner_rows + figure.height + 2 + len(rows)
    slot_rows = CARD_HEIGHT + 1 if felt.height - needed > CARD_HEIGHT + 2 and felt.width >= 112 else 0
    gap = min(felt.height - needed - slot_rows, 1)
    box = felt.middle(
        max(STOPS * (figure.width + 1), min(felt.width - margins, _USUAL_WIDTH)), needed + slot_rows + gap
    )
    word = "END OF THE ROAD" if state.beaten < STOPS else "A MILLION!" if state.stop == STOPS else "GOOD MORNING"
    ink = Ink.MONEY if state.beaten >= STOPS else Ink.BAD
    lettering.banner(canvas, felt._replace(y=box.y, height=banner_rows), word, ink, beat)
    column, first = box.width // STOPS, max(state.stop - STOPS, 0) + 1
    for place in range(STOPS):
        spot = Box(box.x + place * column, box.y + banner_rows, column, figure.height + 2)
        _draw_stop(canvas, spot, figure, mode, first + place)
    y = box.y + banner_rows + figure.height + 2 + gap
    if slot_rows:
        road = road_of(mode.game.view())._replace(dealer="")
        draw_slots(canvas, Box(box.x, y, box.width, slot_rows), road, held_cards(road, {}), ink)
    _draw_summary(canvas, Box(box.x, y + slot_rows, box.width, len(rows)), rows)


def _draw_stop(canvas: Canvas, box: Box, figure: Size, mode: RoadMode, stop: int) -> None:
    """A dealer who was never reached stays a stranger."""
    state = mode.state
    if stop > state.stop:
        canvas.centre_art(box.rows(0, figure.height), _STRANGER, Ink.DIM)
        canvas.centre(box, figure.height, f"${ROAD[stop - 1].target:,}", Ink.DIM)
        return
    visit, beaten = state.visits[stop - 1], stop <= state.beaten
    pose = pose_of(visit.dealer, "livid" if beaten else "smug")
    # The portraits stand shoulder to shoulder, which leaves no room for the mark beside a face.
    face = pose.character.faces[pose.mood]._replace(beside=" ")
    pose = pose._replace(character=pose.character._replace(faces={pose.mood: face}))
    draw_figure(canvas, box.middle(figure.width, 1).x + 1, box.y, figure, pose)
    canvas.centre(box, figure.height, pose.name, pose.ink)
    hands = plural(len(visit.marks), "hand") + (", loan" if stop == state.loan_stop else "")
    stopped = first_fit(box.width, f"stopped {words.whom(mode.player.name)}", "stopped it")
    canvas.centre(box, figure.height + 1, hands if beaten else stopped, Ink.GOOD if beaten else Ink.BAD)


def _summary(mode: RoadMode, room: int) -> list[Paragraph]:
    """Up to five headings, each with a line of at most ``room`` columns. The code comes last."""
    state, best = mode.state, mode.state.best
    rows = [("Charms", as_many_as_fit([words.charm_title(*each) for each in state.charms.items()], room))]
    if best.net_cents:
        won = f"{signed(best.net_cents)} from {cast.load(best.dealer).name}"
        rows.append(("Best hand", first_fit(room, f"{won}, with {best.cards}", won)))
    if earned := [*mode.news, *(CHARMS[name].title for name in mode.unlocked_in_run)]:
        rows.append(("Earned", as_many_as_fit(earned, room)))
    to_do = [name for name in FEATS if name not in mode.saved.feats]
    if to_do and not mode.practice:
        feat, charm = FEATS[to_do[0]].text.rstrip("."), CHARMS[to_do[0]].title
        rows.append(("Try next", first_fit(room, f"{feat}, to unlock the {charm}", feat, "F lists the feats")))
    code = words.code(state)
    return [*rows, ("Code", first_fit(room, f"{code}, which gives a friend the same road", code))] if code else rows


def _draw_summary(canvas: Canvas, box: Box, rows: list[Paragraph]) -> None:
    for row, (heading, text) in enumerate(rows):
        canvas.put(box.x, box.y + row, heading.upper(), Ink.TITLE)
        ink = {"Code": Ink.MONEY, "Earned": Ink.GOOD}.get(heading, Ink.PLAIN)
        canvas.put(box.x + _HEADING_WIDTH, box.y + row, with_suits(text), ink)


def paint_unlocks(names: Sequence[str], canvas: Canvas, felt: Box) -> None:
    """The charms' cards side by side, each above what earned it. A small window has room for only the first."""
    if is_compact(felt):
        charm = CHARMS[names[0]]
        canvas.put(0, felt.y + 1, f"UNLOCKED: {charm.title.upper()}", Ink.MONEY)
        canvas.put_art(0, felt.y + 2, wrap(charm.text(), felt.width), Ink.BRIGHT)
        return
    step = min(felt.width // len(names), CARD_WIDTH + 4)
    box = felt.middle(len(names) * step, CARD_HEIGHT + 6)
    lettering.banner(canvas, felt._replace(y=box.y, height=3), "UNLOCKED!", Ink.MONEY)
    for index, name in enumerate(names):
        charm, column = CHARMS[name], Box(box.x + index * step, box.y + 4, step, CARD_HEIGHT)
        place = column.middle(CARD_WIDTH, CARD_HEIGHT)
        draw_charm(canvas, place, CharmCard(name, charm.title, charm.text(), lit=True), Ink.GOLD)
        for row, line in enumerate(wrap(f"◆ {words.how_unlocked(name)}", CARD_WIDTH - 1), CARD_HEIGHT):
            canvas.centre(place, row, line, Ink.GOOD)


def feats_lines(unlocked: Container[str], room: int, height: int) -> list[Line]:
    """Each feat or rung, and under it the charm that it unlocks."""
    lines: list[Line] = [[("◆ done   ◇ still to do", Ink.DIM)]]
    for name in LOCKED:
        done, prize = name in unlocked, f"{CHARMS[name].title}: {CHARMS[name].text()}"
        first, *rest = wrap(words.how_unlocked(name), room - 2)
        for text in (f"{'◆' if done else '◇'} {first}", *(f"  {line}" for line in rest)):
            lines.append([(text, Ink.GOOD if done else Ink.BRIGHT)])
        lines += [[(f"    {line}", Ink.PLAIN if done else Ink.DIM)] for line in wrap(prize, room - 4)]
    return lines
