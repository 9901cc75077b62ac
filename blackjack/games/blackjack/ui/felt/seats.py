"""The players' side of the table: a spot for each hand, with the biggest cards that fit."""

from __future__ import annotations

from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.hand import CHARLIE_CARDS, Hand, Outcome
from blackjack.games.blackjack.engine.view import bank_of, net_of
from blackjack.games.blackjack.ui.felt.scene import Scene, result
from blackjack.money import brief
from blackjack.ui.draw import lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink, first_fit, width, wrap
from blackjack.ui.draw.cardart import HUGE, draw_cards, draw_labels
from blackjack.ui.draw.chips import draw_chips
from blackjack.ui.draw.room import Room, draw_rack, net_ink, net_text

_BANNERS = {Outcome.SURRENDER: "HALF"}


def spots(scene: Scene, room: int) -> list[tuple[int, list[int]]]:
    """A seat and some of its hands for each column. Where not every hand can have one, a seat's hands share."""
    seats = range(len(scene.names))
    for spread, narrowest in ((seats, 13), ([scene.focus_seat], 9), ([], 0)):
        found = [
            (seat, hands)
            for seat in seats
            for places in [scene.places(seat)]
            for hands in ([[place] for place in places] if seat in spread and places else [places])
        ]
        shared = any(len(hands) > 1 for _, hands in found)
        if room // len(found) >= (13 if shared else narrowest):
            break
    return found


def draw_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    columns = spots(scene, box.width + 1)
    if len(columns) == 1 and columns[0][1]:
        _alone(canvas, box, room, scene, columns[0][1][0])
        return
    pitch = min((box.width + 1) // len(columns), 5 * room.card.width)
    left = box.x + (box.width + 1 - pitch * len(columns)) // 2
    for number, (seat, places) in enumerate(columns):
        spot = Box(left + number * pitch, box.y, pitch - (2 if pitch > 16 else 1), box.height)
        if len(places) != 1:
            _listed(canvas, spot, scene, seat, places)
        elif box.height == 7:
            _labels(canvas, spot._replace(width=12), scene, places[0])
            draw_cards(canvas, Box(spot.x + 13, spot.y, spot.width - 13, 7), scene.view.hands[places[0]].cards)
        else:
            _stacked(canvas, spot, scene, places[0], room.card.height)


def _title(canvas: Canvas, box: Box, scene: Scene, seat: int, place: int | None) -> int:
    """Whose hand it is, marked if it is in turn. Returns the column after it."""
    number, hands = table_text.hand_number(scene.view, place) if place is not None else (1, 1)
    tail = f" {number}" if hands > 1 else ""
    button = "(B) " if seat == scene.button and box.width > 12 else ""

    def label(room: int) -> str:
        if tail and len(scene.names) == 1:
            return "HAND" + tail
        return button + scene.name(seat, room - len(button) - len(tail)) + tail

    if scene.view.turn not in (scene.places(seat) if place is None else [place]):
        return canvas.put(box.x, box.y, label(box.width), Ink.TITLE)
    marked = first_fit(box.width, f">> {label(99)} <<", ">" + label(box.width - 1))
    return canvas.put(box.x, box.y, marked, Ink.LIT)


def _money(canvas: Canvas, box: Box, scene: Scene, hand: Hand) -> None:
    """The bet; once it is settled, what came of it."""
    if hand.outcome is None:
        canvas.put(box.x, box.y, brief(hand.bet_cents, box.width), Ink.MONEY)
    else:
        canvas.put(box.x, box.y, result(hand, box.width), net_ink(hand.net_cents))


def _chips(canvas: Canvas, box: Box, scene: Scene, hand: Hand) -> None:
    """The bet, with any winnings coming down beside it; or the bet going up to the dealer."""
    if box.height < 1:
        return
    if hand.net_cents > 0:
        bet = box._replace(width=max(box.width // 3, 4))
        draw_chips(canvas, bet, hand.bet_cents)
        draw_chips(
            canvas, Box(bet.right + 1, box.y, box.width - bet.width - 1, box.height), hand.net_cents, 1 - scene.paying
        )
    elif hand.net_cents < 0 and scene.paying < 1:
        draw_chips(canvas, box, hand.bet_cents, scene.paying)
    else:
        draw_chips(canvas, box, hand.bet_cents + hand.net_cents)


def _labels(canvas: Canvas, box: Box, scene: Scene, place: int) -> None:
    """Name, total, chips and money, one above another, to stand beside the cards."""
    hand = scene.view.hands[place]
    _title(canvas, box, scene, hand.seat, place)
    canvas.put(box.x, box.y + 1, table_text.hand_state(scene.view, place), Ink.BRIGHT)
    insured = scene.insurance(hand.seat, box.width) if place == scene.places(hand.seat)[0] else ""
    canvas.put(box.x, box.y + 2, insured, Ink.MONEY)
    top = 3 if insured else 2
    _chips(canvas, box.rows(top, box.height - top - 1), scene, hand)
    _money(canvas, box.rows(box.height - 1), scene, hand)


def _alone(canvas: Canvas, box: Box, room: Room, scene: Scene, place: int) -> None:
    """The only hand lies under the dealer's, with its total or its outcome in big letters."""
    view, hand = scene.view, scene.view.hands[place]
    box = box.middle(box.width, room.card.height)
    _labels(canvas, room.portrait._replace(y=box.y), scene, place)
    word = str(hand.total) if len(hand.cards) > 1 else ""
    if hand.outcome is not None:
        word = scene.celebration or _BANNERS.get(hand.outcome, str(hand.outcome).upper())
    end = room.right.right if room.right else room.speech.right
    wanted = 35 if len(word) > 7 else 27
    cards_end = end - (2 * wanted if room.card == HUGE and len(hand.cards) < 3 else wanted) - 1
    cards_end = min(cards_end, room.cards.x + len(hand.cards) * (room.card.width + 1))
    if len(hand.cards) > 7:  # they need all the room
        cards_end, word = end, ""
    draw_cards(canvas, Box(room.cards.x, box.y, cards_end - room.cards.x, box.height), hand.cards)
    start = max(cards_end + 1, min(room.speech.x, end - 2 * wanted - 2 if room.card == HUGE else end - wanted))
    space = Box(start, box.y, max(end - start, 0), box.height)
    if view.rules.charlie != "off" and place == view.turn and len(hand.cards) > 2:
        canvas.centre(space, space.height - 1, f"{CHARLIE_CARDS - len(hand.cards)} more for a Charlie", Ink.FELT)
        space = space.rows(0, space.height - 1)
    lettering.banner(canvas, space, word, net_ink(hand.net_cents) if hand.outcome else Ink.DIM, scene.beat)
    draw_rack(canvas, room, box.y, view.spare_cents[hand.seat])


def _stacked(canvas: Canvas, box: Box, scene: Scene, place: int, tallest: int) -> None:
    """The cards between a name and the figures. With more rows come chips, and then what the player says."""
    view, hand = scene.view, scene.view.hands[place]
    state, first = table_text.hand_state(view, place), place == scene.places(hand.seat)[0]
    state = first_fit(box.width, state, str(hand.total))
    one_line = box.height == 9 and box.width >= 23
    high = min(box.height - (2 if one_line else 3), tallest)
    end = _title(canvas, box, scene, hand.seat, place)
    insured = scene.insurance(hand.seat, max(box.right - end - 1, 12)) if first else ""
    for note in (insured, insured and "INS.", brief(bank_of(view, hand.seat), 10) if len(scene.names) > 1 else ""):
        if note and first and end + 1 + width(note) <= box.right:
            canvas.put(end + 1, box.y, note, Ink.MONEY if insured else Ink.DIM)
            break
    draw_cards(canvas, box.rows(1, high), hand.cards)
    below = box.rows(1 + high, box.height - 1 - high)
    x = canvas.put(box.x, below.y, state, Ink.BRIGHT)
    if one_line:
        _money(canvas, Box(x + 2, below.y, box.right - x - 2, 1), scene, hand)
        return
    piled = min(below.height - 2 if below.height < 6 else below.height - 4, 4)
    _chips(canvas, Box(box.x, below.y + 1, min(box.width, 23), piled), scene, hand)
    _money(canvas, below.rows(1 + piled), scene, hand)
    said = wrap(f'"{scene.says[hand.seat]}"', box.width) if first and hand.seat in scene.says else []
    if len(said) <= below.height - 2 - piled:
        canvas.put_art(box.x, below.y + 2 + piled, said, Ink.VOICE)


def _without_cards(canvas: Canvas, box: Box, bet_cents: int | None) -> None:
    if not bet_cents:
        canvas.put(box.x, box.y + 1, "out" if bet_cents is None else "to bet", Ink.DIM)
        return
    draw_chips(canvas, box.rows(0, box.height - 1), bet_cents)
    canvas.put(box.x, box.bottom - 1, brief(bet_cents, box.width), Ink.MONEY)


def _listed(canvas: Canvas, box: Box, scene: Scene, seat: int, places: list[int]) -> None:
    """A seat with no hand, or with several that share one column."""
    view = scene.view
    end = _title(canvas, box, scene, seat, None)
    if not places:
        if view.hands or scene.bets_cents:  # otherwise nothing has been dealt or bet, and nobody is out
            _without_cards(canvas, box.rows(1, min(box.height - 1, 6)), scene.bets_cents.get(seat))
        return
    if view.insurances[seat].net_cents and box.right - end > 6:
        canvas.right(box.right, box.y, net_text(net_of(view, seat), box.right - end - 1), Ink.MONEY)
    for number, place in enumerate(places):
        hand, y = view.hands[place], box.y + 1 + 2 * number
        total = f"{'>' if place == view.turn else ''}{hand.total}"
        draw_labels(canvas, Box(box.x, y, box.width - len(total) - 1, 1), hand.cards)
        canvas.right(box.right, y, total, Ink.BRIGHT)
        _money(canvas, Box(box.x, y + 1, box.width, 1), scene, hand)
