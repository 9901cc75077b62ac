"""The road's pictures: the table, the pick before a stop, the ending and the feats, and the frame around each."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import partial
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, clip, first_fit, shorten, width, wrap
from blackjack.draw.cards_and_chips import HUGE, draw_cards, draw_chips, label, with_suits
from blackjack.draw.frame import Frame, is_compact, is_grand, is_wide
from blackjack.draw.graphs import Bar, panel, plot
from blackjack.draw.room import (
    LARGE_FIGURE,
    SMALL_FIGURE,
    Board,
    Pose,
    Room,
    circle_under_cards,
    draw_band,
    draw_bank,
    draw_bet,
    draw_bubble,
    draw_figure,
    draw_panels,
    draw_portrait,
    draw_rack,
    plan,
)
from blackjack.games.road.charms import CHARMS, SWAP, Charm, Moment
from blackjack.games.road.dealers import DEALERS, STOPS, TARGETS, house_of, road_of
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.narrator import run_summary
from blackjack.games.road.round import Bonus
from blackjack.games.road.rules import FEATS, WON, RunState
from blackjack.games.road.words import house_rule, rung_in_brief, taken_charm, task, whom
from blackjack.money import brief, dollars, signed
from blackjack.rules import Hand, Outcome
from blackjack.ui.felt import (
    Scene,
    draw_fittings,
    draw_grand_seats,
    draw_hand_details,
    draw_only_hand,
    draw_seats,
    paint_compact,
)
from blackjack.view import RoadView, View, dealer_total, with_peeked_card
from blackjack.words import YOU, as_many_as_fit, dealer_state, does, plural

_WIDEST_LIST = 48  # of the charms
_SIGN = ("   .-o-.   ", " .'     '. ", "┌─────────┐", "│ CLOSED! │", "└─────────┘")


class RoadScene(NamedTuple):
    """Everything that the table shows at one moment."""

    view: View
    dealer: Pose
    met: Sequence[str]  # the dealers so far, this one included
    trail_cents: Sequence[int]
    paid: Sequence[Bonus] | None = None  # once the round is over, the bonuses that have been counted up
    paying: float = 1.0  # how far the chips have moved, from 0 to 1
    word: str = ""  # in big letters
    word_ink: Ink = Ink.MONEY
    beat: int = 0  # the frame number of the word's animation, or 0 when it is still
    bars: Sequence[Bar] = ()  # the tip
    leaving: float = 0.0  # how far the dealer has sunk behind the table, from 0 to 1
    band: str = ""  # printed across the felt, in place of the house rule
    bet_cents: int = 0  # before any cards are dealt
    name: str = YOU  # the player's

    @property
    def table(self) -> Scene:
        """The part of it that the plain table's code can draw. A hole card that has been peeked at is face up."""
        return Scene(with_peeked_card(self.view), [self.name], dealer=self.dealer, bars=self.bars, paying=self.paying)


def paint_road_table(scene: RoadScene, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _paint_compact(scene, canvas, felt)
        return
    room, road, ink = plan(felt), road_of(scene.view), scene.dealer.ink
    if is_grand(felt):
        draw_fittings(canvas, room, scene.view, _room_title(road), ink)
    if len(scene.view.hands) > 1 and not is_wide(felt):  # split hands take the band's row
        room = room._replace(seats=room.seats._replace(y=room.seats.y - 1, height=room.seats.height + 1))
    else:
        draw_band(canvas, room.band, [scene.band or house_rule(road)], ink)
    _draw_dealer(canvas, room, scene)
    _draw_beside_dealer(canvas, room.speech._replace(height=room.speech.height + 1), scene)
    list_width = min((room.right or room.speech).right - room.speech.x, _WIDEST_LIST)
    draw_players_side = _draw_grand_side if is_grand(felt) else _draw_players_side
    draw_players_side(canvas, room, scene, room.seats._replace(x=room.speech.x, width=list_width))


def _draw_players_side(canvas: Canvas, room: Room, scene: RoadScene, list_box: Box) -> None:
    """Draw the hands or the bet, the panels, and the charms in ``list_box``."""
    view, seats, ink = scene.view, room.seats, scene.dealer.ink
    y = seats.middle(seats.width, room.card.height).y
    draw_panels(canvas, room, _board(scene))
    _draw_charm_list(canvas, list_box._replace(y=y, height=room.card.height), scene)
    if len(view.hands) > 1:
        draw_seats(canvas, seats._replace(width=list_box.x - 1 - seats.x), room, scene.table)
        return
    details, cards = room.portrait._replace(y=y), room.cards._replace(y=y)
    draw_rack(canvas, room, y, view.spare_cents[0])
    if view.hands:
        draw_hand_details(canvas, details, scene.table, 0)
        draw_cards(canvas, cards, view.hands[0].cards)
    else:
        canvas.put(details.x, details.y, shorten(scene.name.upper(), details.width), Ink.TITLE)
        draw_chips(canvas, details.rows(2, details.height - 3), scene.bet_cents)
        lettering.banner(canvas, cards, f"STOP {road_of(view).stop}", ink)


def _draw_grand_side(canvas: Canvas, room: Room, scene: RoadScene, list_box: Box) -> None:
    """The same in a large window."""
    view, seats = scene.view, room.seats
    if not room.right and len(view.hands) <= 1:  # the bank's chips are under the charms
        list_box = list_box._replace(height=room.card.height + 1)
    _draw_charm_list(canvas, list_box, scene)
    if len(view.hands) > 1:
        draw_panels(canvas, room, _board(scene))
        draw_grand_seats(canvas, seats._replace(width=list_box.x - 1 - seats.x), room, scene.table)
        return
    draw_panels(canvas, room, _board(scene)._replace(points_cents=()))
    draw_bank(canvas, room, scene.trail_cents, view.spare_cents[0])
    if view.hands:
        draw_only_hand(canvas, room, scene.table)
    else:
        cards = room.cards._replace(y=seats.y)
        lettering.banner(canvas, cards.middle(cards.width, 7), f"STOP {road_of(view).stop}", scene.dealer.ink)
        draw_bet(canvas, circle_under_cards(room), scene.bet_cents)


def _paint_compact(scene: RoadScene, canvas: Canvas, felt: Box) -> None:
    if not scene.view.hands:
        _draw_charm_list(canvas, felt._replace(width=min(felt.width, _WIDEST_LIST)), scene)
        return
    if not scene.bars and felt.height > len(scene.view.hands) + 1:
        _draw_charm_line(canvas, felt.rows(felt.height - 1), scene)
        felt = felt.rows(0, felt.height - 1)
    dealer = scene.dealer._replace(character=scene.dealer.character._replace(name="Dealer"))  # his own would be cut
    paint_compact(scene.table._replace(dealer=dealer), canvas, felt)


def _draw_dealer(canvas: Canvas, room: Room, scene: RoadScene) -> None:
    table = scene.table
    state = dealer_state(table.view)
    state_by_name = bool(room.name.height) and scene.leaving < 1  # under the cards, it would crowd the big letters
    if scene.leaving < 1:
        caption = state if state_by_name else ""
        draw_portrait(canvas, room.portrait, scene.dealer, caption, table.dealer_ink, sunk=scene.leaving)
    else:
        sign = room.portrait.middle(len(_SIGN[0]), len(_SIGN))
        canvas.put_art(sign.x, sign.y, _SIGN, scene.dealer.ink)
    draw_cards(canvas, room.cards, table.dealer_cards)
    x = canvas.put(room.cards.x + 1, room.cards.bottom, "" if state_by_name else state.upper(), table.dealer_ink)
    if table.view is not scene.view:
        x = canvas.put(x + 1, room.cards.bottom, " PEEKED ", Ink.LIT)
    if scene.bars and len(seen := road_of(scene.view).seen) > 1:  # the tip has taken the next card's place
        canvas.put(x + 1, room.cards.bottom, f"NEXT {label(seen[1])}", Ink.MONEY)


def _draw_beside_dealer(canvas: Canvas, box: Box, scene: RoadScene) -> None:
    """The tip; or else what he says, and under it a big word or the next card."""
    if scene.bars:
        panel(canvas, box, "WORTH ON AVERAGE", scene.bars)
        return
    word_rows = 7 if box.height > HUGE.height else 3
    draw_bubble(canvas, box.rows(0, box.height - word_rows), scene.dealer.quip)
    below, seen = box.rows(box.height - word_rows, word_rows), road_of(scene.view).seen
    if len(seen) > 1:
        x = canvas.put(below.x + 2, below.y + 1, "THE NEXT CARD IS ", Ink.MONEY)
        draw_cards(canvas, Box(x, below.y, below.right - x, below.height), seen[1:])
    else:
        lettering.banner(canvas, below, scene.word, scene.word_ink, scene.beat)


def _board(scene: RoadScene) -> Board:
    names = [*(cast.load(dealer).name for dealer in scene.met), *("?" * len(TARGETS))]
    rows = [(f"{stop} {names[stop - 1]}", f"${target:,}") for stop, target in enumerate(TARGETS, 1)]
    return Board("THE ROAD", rows, len(scene.met) - 1, scene.trail_cents)


# The charms beside the cards. One lights up when it applies, and says what it would add.

_CHARM_NAME_WIDTH = 11


class CharmNote(NamedTuple):
    """A held charm, and what is written beside its name."""

    charm: Charm
    text: str
    lit: bool = False


def charm_notes(view: View, paid: Sequence[Bonus] | None = None) -> list[CharmNote]:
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
    dealer = house_of(view).dealer_result(dealer_total(view), len(view.dealer))
    return CharmNote(charm, charm.reminder, any(charm.helped(hand, dealer) for hand in view.hands))


def _in_play(charm: Charm, view: View) -> CharmNote:
    """What the charm would do if the hand ended as it is."""
    road = road_of(view)
    house = house_of(view)
    hands = [hand for hand in ([view.hand] if view.turn >= 0 else view.hands) if len(hand.cards) > 1]

    def ended(hand: Hand, otherwise: Outcome) -> Hand:
        return house.finished(hand)._replace(outcome=hand.outcome or house.outcome_at_once(hand) or otherwise)

    def moment(hand: Hand) -> Moment:
        return Moment(road.hand, hand.bet_cents // (200 if hand.doubled else 100), road.lost_bet, SWAP in road.used)

    def pay(otherwise: Outcome) -> int:
        return sum(charm.bonus_cents(ended(hand, otherwise), 0, moment(hand)) for hand in hands)

    if if_won := pay(Outcome.WIN):
        return CharmNote(charm, signed(if_won) + ("" if pay(Outcome.LOSE) == if_won else " if you win"), lit=True)
    return CharmNote(charm, charm.reminder, any(charm.helped(ended(hand, Outcome.WIN), 0) for hand in hands))


def _draw_charm_list(canvas: Canvas, box: Box, scene: RoadScene) -> None:
    """If there are rows to spare, each charm's own words go under it. If there are too few, lit charms come first."""
    canvas.put(box.x, box.y, "─ CHARMS ".ljust(box.width, "─"), scene.dealer.ink)
    charms, rows = charm_notes(scene.view, scene.paid), box.height - 1
    if len(charms) > rows:
        charms = sorted(charms, key=lambda note: not note.lit)
        canvas.put(box.x + 2, box.bottom - 1, f"and {len(charms) - rows + 1} more; ? lists them", Ink.DIM)
        charms = charms[: rows - 1]
    spacing = 2 if 2 * len(charms) <= rows and box.width >= 44 else 1
    for number, (charm, text, lit) in enumerate(charms):
        y = box.y + 1 + spacing * number
        x = canvas.put(box.x, y, "* " if lit else "  ", Ink.MONEY)
        canvas.put(x, y, charm.title, Ink.LIT if lit else Ink.PLAIN)
        canvas.put(
            x + _CHARM_NAME_WIDTH, y, clip(text, box.right - x - _CHARM_NAME_WIDTH), Ink.MONEY if lit else Ink.DIM
        )
        if spacing == 2:
            canvas.put(x, y + 1, clip(charm.text, box.right - x), Ink.DIM)


def _draw_charm_line(canvas: Canvas, box: Box, scene: RoadScene) -> None:
    """For a small window: the lit charms with their pay, and then the names of as many others as fit."""
    x = box.x
    for charm, text, lit in sorted(charm_notes(scene.view, scene.paid), key=lambda note: not note.lit):
        pay = text.partition(" ")[0] if text.startswith("+$") else ""
        name = f"*{charm.title} {pay}".strip() if lit else charm.title
        if x + len(name) <= box.right:
            x = canvas.put(x, box.y, name, Ink.MONEY if lit else Ink.DIM) + 2


# The frame: the room's name and colour, and how the run stands

_METER_CENTS = 400_000  # the meter shows the last so much of the way to the target


def _room_ink(dealer: str) -> Ink:
    return Ink[DEALERS[dealer].colour.upper()]


def _room_title(road: RoadView) -> str:
    return f"THE {DEALERS[road.dealer].room.upper()}"


def pose_of(dealer: str, mood: str = "calm", quip: str = "") -> Pose:
    return Pose(mood, quip, cast.load(dealer), _room_ink(dealer))


def table_frame(frame: Frame, view: View) -> Frame:
    road = road_of(view)
    bank, target = dollars(view.bank_cents), dollars(road.target_cents)
    hand = f"{min(road.hand, road.hands)}/{road.hands}"
    return _in_room(frame, road)._replace(
        title=_room_title(road),
        header=partial(_table_header, view),
        status=[
            f"{bank} of {target}  HAND {hand}  TRICKS {road.tricks}",
            f"{bank}/{target} {hand} TRICKS {road.tricks}",
        ],
        compact_status=[f"RULE: {DEALERS[road.dealer].reminder}", DEALERS[road.dealer].reminder],
    )


def pick_frame(frame: Frame, view: View) -> Frame:
    road = road_of(view)
    bank, target = dollars(view.bank_cents), dollars(road.target_cents)
    name, reminder = cast.load(road.dealer).name, DEALERS[road.dealer].reminder
    return _in_room(frame, road)._replace(
        header=partial(_map_of_stops, road.stop, bank),
        status=[f"STOP {road.stop}  {bank} to {target} in {road.hands} hands", f"STOP {road.stop}  {bank} to {target}"],
        compact_status=[f"{name}: {reminder}", reminder],
    )


def ending_frame(frame: Frame, state: RunState) -> Frame:
    ink = Ink.GOLD if state.stage == WON else _room_ink(state.dealer)
    status = f"{state.beaten} OF {STOPS} BEATEN · {plural(state.hands, 'hand').upper()} · {dollars(state.bank_cents)}"
    return frame._replace(corner=f"RUNG {state.rung}", ink=ink, status=[status])


def _in_room(frame: Frame, road: RoadView) -> Frame:
    return frame._replace(corner=f"STOP {road.stop} OF {STOPS} · RUNG {road.rung}", ink=_room_ink(road.dealer))


def _table_header(view: View, room: int) -> Line:
    road = road_of(view)
    last = road.hand >= road.hands
    hand = ("LAST HAND!" if last else f"HAND {road.hand} OF {road.hands}").ljust(len("HAND 10 OF 10"))
    spent = max(house_of(view).tricks - road.tricks, 0)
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


def _map_of_stops(stop: int, bank: str, room: int) -> Line:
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


# The pick before a stop

_CARD_WIDTH, _CARD_HEIGHT = 25, 7
_PLAIN_EDGES, _CHOSEN_EDGES = "╭╮╰╯─│", "╔╗╚╝═║"


class Pick(NamedTuple):
    """Everything that the screen shows at a pick."""

    view: View
    dealer: Pose
    chosen: int  # an index in the offer
    may_borrow: bool
    worths: dict[str, str]  # the tip's figure for each charm, by title; empty if there is no tip
    name: str = YOU  # the player's


def paint_pick(pick: Pick, canvas: Canvas, felt: Box) -> None:
    road = road_of(pick.view)
    if is_compact(felt):
        _paint_compact_pick(pick, canvas, felt)
        return
    figure = LARGE_FIGURE if felt.height >= 26 and felt.width >= 92 else SMALL_FIGURE
    gap = 1 if felt.height < 20 else 2
    box = felt.middle(max(figure.width + 64, 3 * _CARD_WIDTH + 2), figure.height + _CARD_HEIGHT + 2 + 2 * gap)
    draw_figure(canvas, box.x + 1, box.y + 1, figure, pick.dealer)
    x, y = box.x + figure.width + 3, box.y + 1 + (figure.height - SMALL_FIGURE.height) // 2
    canvas.put(canvas.put(x, y, pick.dealer.name, pick.dealer.ink), y, f", at the {DEALERS[road.dealer].room}")
    canvas.put(x, y + 1, house_rule(road), Ink.BRIGHT)
    canvas.put(x, y + 2, task(road, pick.view.bank_cents), Ink.MONEY)
    if road.rung > 1:
        canvas.put(x, y + 3, rung_in_brief(road.rung), Ink.BAD)
    canvas.put(x, y + 4, f'"{pick.dealer.quip}"', Ink.VOICE)

    y = box.y + 1 + figure.height + gap
    spacing = (box.width - _CARD_WIDTH) // 2
    for index, name in enumerate(road.offer):
        card = Box(box.x + index * spacing, y, _CARD_WIDTH, _CARD_HEIGHT)
        _draw_card(canvas, card, CHARMS[name], index, pick)
    _draw_held(canvas, Box(box.x + 1, box.bottom - 1, box.width - 2, 1), pick)


def _draw_card(canvas: Canvas, box: Box, charm: Charm, index: int, pick: Pick) -> None:
    chosen = index == pick.chosen
    top_left, top_right, bottom_left, bottom_right, across, down = list(_CHOSEN_EDGES if chosen else _PLAIN_EDGES)
    ink, inner = Ink.MONEY if chosen else Ink.DIM, box.width - 2
    sides = [down + " " * inner + down] * (box.height - 2)
    worth = f" ~{pick.worths[charm.title]} a hand " if pick.worths else ""
    top = top_left + f"{across} {index + 1} ".ljust(inner, across) + top_right
    canvas.put_art(box.x, box.y, [top, *sides, bottom_left + worth.center(inner, across) + bottom_right], ink)
    icon = box.middle(max(len(row.rstrip()) for row in charm.icon), 2)
    canvas.put_art(icon.x, box.y + 1, charm.icon, pick.dealer.ink)
    name = charm.title.upper()
    canvas.centre(box, 3, f" > {name} < " if chosen else name, Ink.LIT if chosen else Ink.TITLE)
    for row, line in enumerate(charm.words, 4):
        canvas.centre(box, row, line, Ink.BRIGHT if chosen else Ink.PLAIN)
    canvas.target(box, str(index + 1))


def _draw_held(canvas: Canvas, box: Box, pick: Pick) -> None:
    held = road_of(pick.view).charms
    loan = "ONE LOAN LEFT" if pick.may_borrow else "NO LOAN LEFT"
    end = canvas.right(box.right, box.y, loan if box.width > 60 or not held else "", Ink.DIM)
    if held:
        x = canvas.put(box.x, box.y, f"{does(pick.name, 'hold').upper()}  ", Ink.TITLE)
        canvas.put(x, box.y, as_many_as_fit([CHARMS[name].title for name in held], end - x - 2, " · "))


def _paint_compact_pick(pick: Pick, canvas: Canvas, felt: Box) -> None:
    """The three names, and the words of the chosen one; or the words of all, and the rule in full, if there is room."""
    road = road_of(pick.view)
    roomy = felt.height >= 14
    y = felt.y
    if roomy:
        lines = wrap(house_rule(road), felt.width)
        canvas.put_art(0, y, lines, pick.dealer.ink)
        y += len(lines) + 1
    for index, name in enumerate(road.offer):
        charm, chosen = CHARMS[name], index == pick.chosen
        x = canvas.put(0, y, f"{'>' if chosen else ' '}{index + 1} {charm.title} ", Ink.LIT if chosen else Ink.TITLE)
        canvas.put(x + 1, y, pick.worths.get(charm.title, ""), Ink.GOOD)
        words = wrap(charm.text, felt.width - 3) if chosen or felt.height >= 9 else []
        canvas.put_art(3, y + 1, words, Ink.BRIGHT if chosen else Ink.PLAIN)
        canvas.target(Box(0, y, felt.width, 1 + len(words)), str(index + 1))
        y += 1 + len(words)
    if y < felt.bottom:
        _draw_held(canvas, felt.rows(felt.height - 1), pick)


# The ending: the road travelled, and the summary of the run

_HEADING_WIDTH, _USUAL_WIDTH = 11, 110
_STRANGER = ("  .---.  ", " (  ?  ) ", "  '---'  ", " /     \\ ", "/_______\\")


def paint_ending(mode: RoadMode, beat: int, canvas: Canvas, felt: Box) -> None:
    state, margins = mode.state, 0 if is_compact(felt) else 2
    rows = run_summary(mode, min(felt.width - margins, _USUAL_WIDTH) - _HEADING_WIDTH)
    if is_compact(felt):
        _draw_summary(canvas, felt, rows)
        return
    if felt.height > SMALL_FIGURE.height + 5 + len(rows):  # a clear row keeps the big words apart from the heading
        felt = felt.rows(1, felt.height - 1)
    figure = LARGE_FIGURE if felt.height >= 30 and felt.width >= STOPS * (LARGE_FIGURE.width + 1) else SMALL_FIGURE
    banner_rows = 7 if felt.height >= figure.height + len(rows) + 12 else 3
    needed = banner_rows + figure.height + 2 + len(rows)
    plot_rows = min(felt.height - needed - 3, 9) if felt.height - needed >= 8 else 0
    gap = 1 if felt.height > needed + plot_rows else 0
    box = felt.middle(
        max(STOPS * (figure.width + 1), min(felt.width - margins, _USUAL_WIDTH)), needed + plot_rows + gap
    )
    won = state.stage == WON
    word = "FIVE FOR FIVE!" if won else "END OF THE ROAD"
    lettering.banner(canvas, felt._replace(y=box.y, height=banner_rows), word, Ink.MONEY if won else Ink.BAD, beat)
    column = box.width // STOPS
    for stop in range(1, STOPS + 1):
        spot = Box(box.x + (stop - 1) * column, box.y + banner_rows, column, figure.height + 2)
        _draw_stop(canvas, spot, figure, mode, stop)
    y = box.y + banner_rows + figure.height + 2 + gap
    if plot_rows:
        lines = plot(state.trail_cents, box.width, plot_rows - 1, lambda cents: brief(int(cents), 8))
        canvas.put_lines(box.x, y, lines)
    _draw_summary(canvas, Box(box.x, y + plot_rows, box.width, len(rows)), rows)


def _draw_stop(canvas: Canvas, box: Box, figure: Size, mode: RoadMode, stop: int) -> None:
    """A dealer who was never reached stays a stranger."""
    state = mode.state
    if stop > state.stop:
        spot = box.rows(0, figure.height).middle(len(_STRANGER[0]), len(_STRANGER))
        canvas.put_art(spot.x, spot.y, _STRANGER, Ink.DIM)
        canvas.centre(box, figure.height, f"${TARGETS[stop - 1]:,}", Ink.DIM)
        return
    dealer, beaten = state.dealers[stop - 1], stop <= state.beaten
    pose = pose_of(dealer, "livid" if beaten else "smug")
    # The portraits stand shoulder to shoulder, which leaves no room for the mark beside a face.
    face = pose.character.faces[pose.mood]._replace(beside=" ")
    pose = pose._replace(character=pose.character._replace(faces={pose.mood: face}))
    draw_figure(canvas, box.middle(figure.width, 1).x + 1, box.y, figure, pose)
    canvas.centre(box, figure.height, cast.load(dealer).name.upper(), pose.ink)
    hands = plural(state.hands_by_stop[stop - 1], "hand") + (", loan" if stop == state.loan_stop else "")
    stopped = first_fit(box.width, f"stopped {whom(mode.player.name)}", "stopped it")
    canvas.centre(box, figure.height + 1, hands if beaten else stopped, Ink.GOOD if beaten else Ink.BAD)


def _draw_summary(canvas: Canvas, box: Box, rows: list[tuple[str, str]]) -> None:
    for row, (heading, text) in enumerate(rows):
        canvas.put(box.x, box.y + row, heading.upper(), Ink.TITLE)
        ink = {"Code": Ink.MONEY, "Earned": Ink.GOOD}.get(heading, Ink.PLAIN)
        canvas.put(box.x + _HEADING_WIDTH, box.y + row, with_suits(text), ink)


# The page of feats

_FEAT_WIDTH, _ONE_ROW_WIDTH = 39, 72


def feats_lines(done: Container[str], room: int, height: int) -> list[Line]:
    """Each feat has one row, or two in a narrow window."""
    laid_out: list[Line] = []
    for name, feat in FEATS.items():
        charm, earned = CHARMS[name], name in done
        task = ("◆ " if earned else "◇ ") + feat.text, Ink.GOOD if earned else Ink.BRIGHT
        prize = [(charm.title.ljust(_CHARM_NAME_WIDTH), Ink.TITLE), (charm.reminder, Ink.PLAIN if earned else Ink.DIM)]
        if room >= _ONE_ROW_WIDTH:
            laid_out.append([(task[0].ljust(_FEAT_WIDTH + 2), task[1]), *prize])
        else:
            laid_out += [[task], [("    ", Ink.PLAIN), *prize]]
    return [*laid_out, [], [("◆ done   ◇ still to do", Ink.DIM)]]
