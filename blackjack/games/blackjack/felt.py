"""The blackjack table: dealer, seats and shoe, laid out for however many hands there are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.blackjack import words
from blackjack.games.blackjack.engine.hand import CHARLIE_CARDS, Hand
from blackjack.games.blackjack.engine.view import View, bank_of, dealer_total, hands_of, net_of
from blackjack.money import dollars, signed
from blackjack.ui.draw.bars import Bar, panel
from blackjack.ui.draw.canvas import Box, Canvas, Ink, clip, first_fit
from blackjack.ui.draw.cardart import draw_cards, draw_labels
from blackjack.ui.draw.frame import FELT, rule

_SHORT = {"BLACKJACK": "BJ", "SURRENDER": "HALF", "CHARLIE": "FIVE"}


class Scene(NamedTuple):
    view: View
    names: tuple[str, ...]
    stage: int = 0  # the seat shown large
    number: int = 1  # of this round
    recent: str = ""
    bars: Sequence[Bar] = ()  # the coach's tip


def paint(scene: Scene, canvas: Canvas, felt: Box) -> None:
    if felt != FELT:
        _compact(canvas, felt, scene)
        return
    if len(scene.names) == 1:
        _big_dealer(canvas, scene)
        canvas.centre(felt, 7, f"~ ~ ~  {words.motto(scene.view.rules)}  ~ ~ ~", Ink.FELT)
    else:
        _company(canvas, scene)
        _stage_rule(canvas, scene)
    if scene.bars:  # beside the dealer, who has only two cards while there is a move to make
        box = Box(41, 3, 37, 7) if len(scene.names) == 1 else Box(50, 3, 28, 7)
        panel(canvas, box, "WORTH ON AVERAGE", scene.bars)
    places = _places(scene.view, scene.stage)
    if len(places) == 1:
        _big_hand(canvas, scene, places[0])
    elif places:
        _split_hands(canvas, scene.view, places)
    else:
        canvas.centre(felt, 11, "Sitting this one out.", Ink.DIM)


def _places(view: View, seat: int) -> list[int]:
    return [place for place, hand in enumerate(view.hands) if hand.seat == seat]


def _dealer_cards(view: View) -> list[Card | None]:
    return [*view.dealer, None] if view.hole else [*view.dealer]


def _dealer_ink(view: View) -> Ink:
    return Ink.BAD if dealer_total(view) > 21 else Ink.BRIGHT


def net_ink(net_cents: int) -> Ink:
    return Ink.GOOD if net_cents > 0 else Ink.BAD if net_cents < 0 else Ink.BRIGHT


def _result(hand: Hand, room: int) -> str:
    """The outcome and net of a settled hand."""
    outcome, net = str(hand.outcome).upper(), signed(hand.net_cents)
    return first_fit(room, f"{outcome} {net}", f"{_SHORT.get(outcome, outcome)} {net}", net)


def _chips(hand: Hand, room: int) -> str:
    bet = dollars(hand.bet_cents)
    return first_fit(room, f"(({bet}))", bet)


def _insurance(view: View, seat: int) -> str:
    stake, net = view.insurances[seat]
    return f"INSURANCE {signed(net)}" if net else f"INSURED {dollars(stake)}" if stake else ""


def _shoe(canvas: Canvas, x: int, y: int, view: View) -> None:
    """The cards left, with a mark where the shuffle comes."""
    length = 13
    left = min(length, -(-sum(view.unseen) * length // (52 * view.rules.decks)))
    cut = round((1 - view.rules.penetration) * length)
    x = canvas.put(x, y, "SHOE ", Ink.FRAME)
    for place in range(length):
        canvas.put(x + place + (place >= cut), y, *(("■", Ink.PLAIN) if place < left else ("·", Ink.DIM)))
    canvas.put(x + cut, y, "│" if cut else ":", Ink.BAD)


def _big_dealer(canvas: Canvas, scene: Scene) -> None:
    view = scene.view
    canvas.put(3, 5, "DEALER", Ink.TITLE)
    canvas.put(3, 6, words.dealer_state(view), _dealer_ink(view))
    draw_cards(canvas, Box(16, 3, 42, 7), _dealer_cards(view))
    _shoe(canvas, 59, 4, view)
    canvas.put(canvas.put(59, 5, "HAND ", Ink.FRAME), 5, f"{scene.number:,}")
    if scene.recent:
        x = canvas.put(59, 6, "LAST ", Ink.FRAME)
        for letter in scene.recent:
            x = canvas.put(x, 6, letter + " ", {"W": Ink.GOOD, "L": Ink.BAD}.get(letter, Ink.PLAIN))
    canvas.put(59, 9, clip(_insurance(view, 0), 20), Ink.MONEY)


def _big_hand(canvas: Canvas, scene: Scene, place: int) -> None:
    view, hand = scene.view, scene.view.hands[place]
    canvas.put(2, 12, ">" if place == view.turn else " ", Ink.MONEY)
    canvas.put(3, 12, clip(scene.names[hand.seat].upper(), 12), Ink.TITLE)
    canvas.put(3, 13, words.hand_state(view, place), Ink.BRIGHT)
    canvas.put(3, 14, _chips(hand, 12), Ink.MONEY)
    if hand.outcome is not None:
        canvas.put(3, 15, str(hand.outcome).upper(), net_ink(hand.net_cents))
        canvas.put(3, 16, clip(signed(hand.net_cents), 12), net_ink(hand.net_cents))
    draw_cards(canvas, Box(16, 11, 62, 7), hand.cards)
    if view.rules.charlie != "off" and place == view.turn and len(hand.cards) > 2:
        canvas.right(78, 14, f"{CHARLIE_CARDS - len(hand.cards)} more for", Ink.FELT)
        canvas.right(78, 15, "a Charlie", Ink.FELT)


def _split_hands(canvas: Canvas, view: View, places: list[int]) -> None:
    room = 76 // len(places)
    for number, place in enumerate(places):
        hand, x = view.hands[place], 3 + number * room
        if place == view.turn:
            for y in range(11, 18):
                canvas.put(x - 1, y, "▌", Ink.MONEY)
            canvas.put(x, 11, f">> HAND {number + 1} <<", Ink.MONEY)
        else:
            canvas.put(x, 11, f"HAND {number + 1}", Ink.TITLE)
        draw_cards(canvas, Box(x, 12, room - 2, 4), hand.cards)
        state, chips = words.hand_state(view, place), _chips(hand, room - 2)
        if hand.outcome is None:
            canvas.put(x, 16, state, Ink.BRIGHT)
            canvas.put(x, 17, chips, Ink.MONEY)
        else:
            canvas.put(x, 16, first_fit(room - 2, f"{state} {chips}", state), Ink.BRIGHT)
            canvas.put(x, 17, _result(hand, room - 2), net_ink(hand.net_cents))


def _company(canvas: Canvas, scene: Scene) -> None:
    """A smaller dealer, flanked by the seats that are off the stage."""
    view = scene.view
    canvas.put(canvas.put(31, 3, "DEALER ", Ink.TITLE), 3, words.dealer_state(view), _dealer_ink(view))
    draw_cards(canvas, Box(30, 4, 20, 5), _dealer_cards(view))
    _shoe(canvas, 2, 9, view)
    canvas.centre(FELT, 6, f"HAND {scene.number:,}", Ink.DIM)
    others = [seat for seat in range(len(scene.names)) if seat != scene.stage]
    left = (len(others) + 1) // 2
    for order, seat in enumerate(others):
        x, row = (2, order) if order < left else (51, order - left)
        _side_seat(canvas, Box(x, 3 + 3 * row, 27, 3), scene, seat)


def _stage_rule(canvas: Canvas, scene: Scene) -> None:
    view, seat = scene.view, scene.stage
    parts = [f"SEAT {seat + 1}: {scene.names[seat].upper()}", dollars(bank_of(view, seat)), _insurance(view, seat)]
    rule(canvas, FELT, 10, " · ".join(filter(None, parts)))


def _side_seat(canvas: Canvas, box: Box, scene: Scene, seat: int) -> None:
    view, places = scene.view, _places(scene.view, seat)
    hands, end = hands_of(view, seat), box.x + box.width
    settled = bool(hands) and all(hand.outcome for hand in hands)
    if settled:
        net = net_of(view, seat) if len(hands) > 1 else hands[0].net_cents
        state, ink = signed(net) if len(hands) > 1 else _result(hands[0], 17), net_ink(net)
    else:
        state, ink = dollars(sum(hand.bet_cents for hand in hands)) if hands else "OUT", Ink.MONEY
    start = canvas.right(end, box.y, state, ink)
    canvas.put(box.x, box.y, clip(f"{seat + 1} {scene.names[seat].upper()}", start - box.x - 1), Ink.TITLE)
    if len(hands) <= 1:
        note = _insurance(view, seat)
        bank = f"bank {dollars(bank_of(view, seat))}"
        canvas.put(box.x + 2, box.y + 2, first_fit(25, f"{bank} {note.lower()}", note.lower() or bank), Ink.DIM)
    across = 2 if len(hands) > 2 else 1
    room = 13 if across == 2 else 25
    for number, place in enumerate(places):
        hand = view.hands[place]
        x, y = (box.x + 14 * (number % 2) if across == 2 else box.x + 2), box.y + 1 + number // across
        if hand.outcome is not None and len(hands) > 1:
            result = _result(hand, 13)
            state, ink = first_fit(min(room, 16), f"{hand.total} {result}", result), net_ink(hand.net_cents)
        else:
            state, ink = words.hand_state(view, place) if across == 1 else str(hand.total), Ink.PLAIN
        start = canvas.right(x + room, y, state, ink)
        if start - x > 4:
            draw_labels(canvas, Box(x, y, start - x - 1, 1), hand.cards)


def _compact(canvas: Canvas, felt: Box, scene: Scene) -> None:
    """Pictures for the dealer and one hand if there is room, and a line for each hand if there are several."""
    view, hands = scene.view, len(scene.view.hands)
    if scene.bars:
        heading = f"{words.total(view.hand)} v {view.upcard}".upper()
        panel(canvas, felt._replace(width=min(felt.width, 50)), heading, scene.bars)
        return
    shown = view.turn if view.turn >= 0 else next(iter(_places(view, scene.stage)), 0)
    listed = hands if hands > 1 else 0
    high = min((felt.height - listed) // 2, 7)
    if high >= 3:
        _compact_pictures(canvas, felt._replace(height=high), scene, shown)
        top, rows = felt.y + 2 * high, listed
    else:
        canvas.put(1, felt.y, "DEALER", Ink.TITLE)
        start = canvas.right(felt.width, felt.y, words.dealer_state(view), _dealer_ink(view))
        draw_labels(canvas, Box(8, felt.y, start - 9, 1), _dealer_cards(view))
        top, rows = felt.y + 1, min(hands, felt.height - 1)
    first = max(0, min(shown - rows // 2, hands - rows))
    for row in range(rows):
        _hand_line(canvas, Box(0, top + row, felt.width, 1), scene, first + row)
    for y, hidden, arrow in ((top, first, "↑"), (top + rows - 1, listed - first - rows, "↓")):
        if rows and hidden > 0:
            canvas.put(0, y, arrow, Ink.MONEY)


def _compact_pictures(canvas: Canvas, box: Box, scene: Scene, place: int) -> None:
    """The dealer in the box, and a hand in as much again below it."""
    view, hand, y = scene.view, scene.view.hands[place], box.y + box.height
    cards = box._replace(x=15, width=box.width - 15)
    canvas.put(0, box.y, "DEALER", Ink.TITLE)
    canvas.put(0, box.y + 1, words.dealer_state(view), _dealer_ink(view))
    draw_cards(canvas, cards, _dealer_cards(view))
    canvas.put(0, y, clip(scene.names[hand.seat].upper(), 14), Ink.TITLE)
    canvas.put(0, y + 1, words.hand_state(view, place), Ink.BRIGHT)
    canvas.put(0, y + 2, *_stake_or_result(hand, 14))
    draw_cards(canvas, cards._replace(y=y), hand.cards)


def _stake_or_result(hand: Hand, room: int) -> tuple[str, Ink]:
    if hand.outcome is None:
        return _chips(hand, room), Ink.MONEY
    return _result(hand, room), net_ink(hand.net_cents)


def _hand_line(canvas: Canvas, box: Box, scene: Scene, place: int) -> None:
    view, hand, roomy = scene.view, scene.view.hands[place], box.width >= 56
    name = 12 if roomy else 6
    canvas.put(0, box.y, ">" if place == view.turn else " ", Ink.MONEY)
    canvas.put(1, box.y, clip(scene.names[hand.seat].upper(), name), Ink.TITLE)
    start = canvas.right(box.width, box.y, *_stake_or_result(hand, 20 if roomy else 14))
    soft = "soft " if hand.soft and hand.total < 21 and hand.outcome is None else ""
    start = canvas.right(start - 1, box.y, f"{soft}{hand.total or ''}", Ink.BRIGHT)
    draw_labels(canvas, Box(name + 2, box.y, start - name - 3, 1), hand.cards)
