"""The pictures of what a run has come to: the road travelled, and the charms that it has unlocked."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit, wrap
from blackjack.draw.cards_and_chips import with_suits
from blackjack.draw.frame import is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, draw_figure
from blackjack.games.road import words
from blackjack.games.road.charm_cards import CARD_HEIGHT, CharmCard, draw_slots, held_cards
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD, STOPS, road_of
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.pictures import pose_of
from blackjack.games.road.unlocks import FEATS
from blackjack.keys import Paragraph
from blackjack.money import signed
from blackjack.words import as_many_as_fit, plural

_HEADING_WIDTH, _USUAL_WIDTH = 11, 116
_STRANGER = ("  .---.  ", " (  ?  ) ", "  '---'  ", " /     \\ ", "/_______\\")


def paint_ending(mode: RoadMode, beat: int, canvas: Canvas, felt: Box) -> None:
    """The last five stops, and a summary. A big window shows the charms' cards too."""
    state, margins = mode.state, 0 if is_compact(felt) else 2
    rows = _summary(mode, min(felt.width - margins, _USUAL_WIDTH) - _HEADING_WIDTH)
    if is_compact(felt):
        _draw_summary(canvas, felt, rows)
        return
    figure = LARGE_FIGURE if felt.height >= 38 and felt.width >= STOPS * (LARGE_FIGURE.width + 1) else SMALL_FIGURE
    banner_rows = 7 if felt.height >= figure.height + len(rows) + 12 else 3
    card_rows = CARD_HEIGHT + 1 if felt.height >= banner_rows + figure.height + 18 and felt.width >= 112 else 0
    rows = rows[1:] if card_rows else rows  # the cards take the place of the charms' names
    height = banner_rows + figure.height + 3 + card_rows + len(rows)
    box = felt.middle(max(STOPS * (figure.width + 1), min(felt.width - margins, _USUAL_WIDTH)), height)
    word = "END OF THE ROAD" if state.beaten < STOPS else "A MILLION!" if state.stop == STOPS else "GOOD MORNING"
    ink = Ink.MONEY if state.beaten >= STOPS else Ink.BAD
    lettering.banner(canvas, felt._replace(y=box.y, height=banner_rows), word, ink, beat)
    column, first = box.width // STOPS, max(state.stop - STOPS, 0) + 1
    for place in range(STOPS):
        spot = Box(box.x + place * column, box.y + banner_rows, column, figure.height + 2)
        _draw_stop(canvas, spot, figure, mode, first + place)
    if card_rows:
        cards = held_cards(road_of(mode.game.view())._replace(dealer=""), {})
        draw_slots(canvas, box.rows(height - len(rows) - card_rows, card_rows), cards, ink)
    _draw_summary(canvas, box.rows(height - len(rows), len(rows)), rows)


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
    if mode.earned:
        rows.append(("Earned", as_many_as_fit(mode.earned, room)))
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
        canvas.put(0, felt.y, f"UNLOCKED: {charm.title.upper()}", Ink.MONEY)
        lines = [*wrap(f"◆ {words.how_unlocked(names[0])}", felt.width), *wrap(charm.text(), felt.width)]
        canvas.put_art(0, felt.y + 1, lines, Ink.BRIGHT)
        return
    box = felt.middle(felt.width - 2, CARD_HEIGHT + 6)
    lettering.banner(canvas, box.rows(0, 3), "UNLOCKED!", Ink.MONEY)
    cards = [CharmCard(name, CHARMS[name].title, CHARMS[name].text(), lit=True) for name in names]
    for name, place in zip(names, draw_slots(canvas, box.rows(4, CARD_HEIGHT), cards, Ink.GOLD), strict=True):
        for row, line in enumerate(wrap(f"◆ {words.how_unlocked(name)}", place.width - 1), CARD_HEIGHT):
            canvas.centre(place, row, line, Ink.GOOD)
