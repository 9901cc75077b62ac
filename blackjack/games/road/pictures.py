"""The picture of the road's table, and the frame around it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, first_fit, width, wrap
from blackjack.draw.cards_and_chips import draw_cards, draw_labels
from blackjack.draw.frame import Frame, is_compact, is_huge
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Pose, draw_bubble, draw_figure, net_ink
from blackjack.games.road import words
from blackjack.games.road.charm_cards import CharmCard, draw_charm_list, draw_slots, held_cards, slot_rows
from blackjack.games.road.dealers import DEALERS, house_of, road_of
from blackjack.games.road.house import SWAP, swapped
from blackjack.games.road.round import STREAK, Pay, if_won
from blackjack.money import brief, dollars, signed
from blackjack.rules import DEALER_BUST, total_of
from blackjack.ui.felt import Scene, paint_compact
from blackjack.view import RoadView, View, dealer_total, with_peeked_card
from blackjack.words import YOU, dealer_state, hand_state

_PAY_WIDTH = 27
_SIGN = ("   .-o-.   ", " .'     '. ", "┌─────────┐", "│ CLOSED! │", "└─────────┘")


class RoadScene(NamedTuple):
    """Everything that the table shows at one moment."""

    view: View
    dealer: Pose
    paid: Pay | None = None  # once the round is over, as far as it has been counted up
    word: str = ""  # in big letters, in place of what the dealer says
    beat: int = 0  # the frame number of the big letters' animation, or 0 when they are still
    leaving: float = 0.0  # how far the dealer has sunk behind the table, from 0 to 1
    band: str = ""  # printed across the felt, in place of the house rule
    name: str = YOU  # the player's


def pay_for_a_win(view: View) -> Pay:
    """If the hand stood as it is."""
    return if_won(view, DEALER_BUST if _needs_dealer_bust(view) else 0)


def _dealer_may_bust(view: View) -> bool:
    cards = with_peeked_card(view).dealer
    return len(cards) < 2 or house_of(view).dealer_draws(*total_of(card.rank for card in cards), len(cards))


def _needs_dealer_bust(view: View) -> bool:
    """A hand under 17 can win in no other way."""
    return len(view.hand.cards) > 1 and 0 < house_of(view).strength(view.hand) < 17 and _dealer_may_bust(view)


def _pay_on_show(scene: RoadScene) -> Pay:
    is_dealt = all(len(hand.cards) > 1 or hand.from_split for hand in scene.view.hands)
    return scene.paid or pay_for_a_win(scene.view if is_dealt else scene.view._replace(bare_hands=()))


def _charm_cards(scene: RoadScene, pay: Pay) -> list[CharmCard]:
    """Those that would pay are lit, or else those that have paid, with what they did."""
    road = road_of(scene.view)
    lit = {bonus.name: words.effect(bonus, road.stake) if scene.paid else "" for bonus in pay.bonuses}
    return held_cards(road, lit)


# The table


class _Row(NamedTuple):
    """The dealer's part of the table, or the player's. A line of labels lies under it."""

    left: Box
    cards: Box
    right: Box


def _lay_out(felt: Box) -> tuple[_Row, _Row, Box]:
    """The dealer's row, the player's and the charms. Spare rows go to the cards, then to the charms, then to gaps."""
    card, left, right, most = (
        (11, 28, 38, 150) if is_huge(felt) else (7, 17, 33, 116) if felt.height >= 22 else (5, 15, 28, 76)
    )
    felt = felt.rows(1, felt.height - 1)  # the dealer's cards never touch the meter
    spare = felt.height - 2 * (card + 1)
    slots = slot_rows(felt, spare)
    gap = min((spare - slots) // 2, 2)
    box = felt.middle(min(felt.width - 2, most), 2 * (card + 1 + gap) + slots)
    right = min(right, box.width - left - 32)

    def row(y: int) -> _Row:
        cards = Box(box.x + left, y, box.width - left - right - 1, card)
        return _Row(Box(box.x, y, left - 1, card), cards, Box(box.right - right, y, right, card))

    return row(box.y), row(box.y + card + 1 + gap), box.rows(box.height - slots, slots)


def paint_road_table(scene: RoadScene, canvas: Canvas, felt: Box) -> None:
    pay = _pay_on_show(scene)
    if is_compact(felt):
        _paint_compact(scene, pay, canvas, felt)
        return
    dealer, player, slots = _lay_out(felt)
    _draw_dealer(canvas, dealer, scene)
    _draw_sleeve(canvas, player.left, scene.view)
    _draw_hands(canvas, player.cards, scene.view)
    _draw_pay(canvas, player.right.rows(1, player.right.height), scene, pay)
    draw_slots(canvas, slots, _charm_cards(scene, pay), scene.dealer.ink)


def _draw_dealer(canvas: Canvas, row: _Row, scene: RoadScene) -> None:
    view, pose, road = with_peeked_card(scene.view), scene.dealer, road_of(scene.view)
    figure = LARGE_FIGURE if row.left.height >= LARGE_FIGURE.height else SMALL_FIGURE
    place = row.left.rows(row.left.height - figure.height, figure.height)
    if scene.leaving < 1:
        draw_figure(canvas, place.x, place.y, figure, pose, round(scene.leaving * figure.height))
    else:
        canvas.centre_art(place, _SIGN, pose.ink)
    canvas.centre(place._replace(width=figure.width), figure.height, pose.name, pose.ink)
    draw_cards(canvas, row.cards, Scene(view, ()).dealer_cards)
    if len(view.dealer) > 1:
        canvas.put(row.cards.x + 1, row.cards.bottom, words.excusing_22(view, dealer_state(view)).upper(), Ink.BRIGHT)
    rule = wrap(scene.band or words.house_rule(road), row.right.width)
    canvas.put_art(row.right.x, row.right.y, rule, pose.ink)
    speech = row.right.rows(len(rule), row.right.height + 2 - len(rule))  # down to the row above the streak
    if scene.word:
        lettering.banner(canvas, speech, scene.word, Ink.MONEY, scene.beat)
    else:
        draw_bubble(canvas, speech, pose.quip)


def _swap_preview(view: View) -> str:
    """What a swap would make, or why there is none."""
    road, house = road_of(view), house_of(view)
    if SWAP in road.legal:
        after = swapped(view.hand, road.sleeve)
        return f"W → {'BUST' if words.is_bust(view, after) else after.total}"
    if not view.legal or house.swaps_left(road):
        return ""
    return "used" if SWAP in road.used else "SHUT"


def _draw_sleeve(canvas: Canvas, box: Box, view: View) -> None:
    """Its card is a size smaller than those in play."""
    draw_cards(canvas, box.rows(1, box.height - 1).from_column(box.x + 1), [road_of(view).sleeve])
    x = canvas.put(box.x, box.bottom, "SLEEVE", Ink.TITLE)
    preview = _swap_preview(view)
    canvas.put(x + 1, box.bottom, preview.replace("W → BUST", "W→BUST"), Ink.MONEY if "→" in preview else Ink.DIM)


def _hand_label(view: View, index: int, room: int) -> tuple[str, Ink]:
    hand, house = view.hands[index], house_of(view)
    mark = ">" if index == view.turn and len(view.hands) > 1 else ""
    if hand.outcome:
        outcome = str(hand.outcome).upper()
        return first_fit(room, f"{hand.total} {outcome}", outcome), net_ink(hand.net_cents)
    counts_as = house.finished(hand).total
    state = hand_state(view, index) if counts_as == hand.total else f"{hand.total} AS {counts_as}"
    return first_fit(room, mark + state, f"{mark}{hand.total}"), Ink.BAD if words.is_bust(view, hand) else Ink.BRIGHT


def _draw_hands(canvas: Canvas, box: Box, view: View) -> None:
    """Side by side, or else a line for each."""
    if not view.hands:
        draw_cards(canvas, box, [None, None])
        return
    step = (box.width + 1) // len(view.hands)
    for index, hand in enumerate(view.hands):
        if step >= 15:
            draw_cards(canvas, Box(box.x + index * step, box.y, step - 1, box.height), hand.cards)
            canvas.put(box.x + index * step + 1, box.bottom, *_hand_label(view, index, step - 2))
        else:
            canvas.put(box.x, box.y + index + 1, *_hand_label(view, index, 12))
            draw_labels(canvas, box.rows(index + 1).from_column(box.x + 13), hand.cards)


def _streak_line(view: View, lit: bool) -> Line:
    """A mark for each win in a row, and what the next win is multiplied by."""
    road, house = road_of(view), house_of(view)
    marks = min(house.streak_top, 5) - 1 + house.streak_lag
    full = min(road.streak, marks)
    times = f"x{house.streak_pays(road.streak)}"
    return [
        ("STREAK ", Ink.TITLE),
        ("◆ " * full, Ink.MONEY),
        ("◇ " * (marks - full), Ink.DIM),
        (times, Ink.LIT if lit else Ink.MONEY if road.streak else Ink.DIM),
        (" guarded" if road.cushions else "", Ink.DIM),
    ]


def _draw_pay(canvas: Canvas, box: Box, scene: RoadScene, pay: Pay) -> None:
    """The streak, and under it what a win would pay or what the round has paid."""
    view = scene.view
    counts_streak = bool(scene.paid and scene.beat and pay.bonuses and pay.bonuses[-1].name == STREAK)
    canvas.put_lines(box.x, box.y, [_streak_line(view, counts_streak)])
    if scene.paid:
        figure = box.rows(1, box.height - 1)
        text = signed(pay.cents) if canvas.plain and figure.height < 5 else _in_big_letters(pay.cents, figure.width)
        lettering.banner(canvas, figure, text if pay.cents else "EVEN", net_ink(pay.cents), scene.beat, low=True)
        return
    for y, (case, cents) in enumerate(_pay_table(view, pay), box.y + 2):
        canvas.put(box.x, y, case, Ink.TITLE if case.isupper() else Ink.PLAIN)
        canvas.right(box.x + _PAY_WIDTH, y, brief(cents, _PAY_WIDTH - len(case) - 1), Ink.MONEY)


def _in_big_letters(cents: int, room: int) -> str:
    """``+12,500``, or else ``+208K``. A big letter takes about four columns."""
    return brief(cents, room // 4, lambda cents: f"{cents // 100:+,}").upper()


def _pay_table(view: View, pay: Pay) -> list[tuple[str, int]]:
    """What a win would pay as the hand stands. Then the same after a swap or with a dealer's bust, if that differs."""
    road, rows, others = road_of(view), [], []
    if pay.cents > 0:
        rows.append(("DEALER BUST PAYS" if view.legal and if_won(view).cents < pay.cents else "A WIN PAYS", pay.cents))
    elif view.legal and not words.is_bust(view, view.hand):  # a split hand, after another has been lost
        rows.append(("EVEN WITH A WIN", pay.cents))
    if SWAP in road.legal:
        hand = swapped(view.hand, road.sleeve)
        after = view._replace(
            hand=hand,
            bare_hands=(*view.hands[: view.turn], hand, *view.hands[view.turn + 1 :]),
            road=road._replace(sleeve=view.hand.cards[-1], used=(*road.used, SWAP)),
        )
        same_win = if_won(after, DEALER_BUST if _needs_dealer_bust(view) or _needs_dealer_bust(after) else 0)
        known_total = 0 if _dealer_may_bust(view) else dealer_total(with_peeked_card(view))
        if house_of(after).strength(hand) >= known_total:
            others.append(("with a swap" if rows else "a swap could win", same_win.cents))
    if view.legal and _dealer_may_bust(view):
        others.append(("if dealer busts", if_won(view, DEALER_BUST).cents))
    return rows + [(case, cents) for case, cents in others if cents > 0 and cents != pay.cents]


def _paint_compact(scene: RoadScene, pay: Pay, canvas: Canvas, felt: Box) -> None:
    """The cards, and under them the sleeve, the streak, the pay and the charms."""
    view, road = scene.view, road_of(scene.view)
    charm_rows = max(len(road.charms), 1) if felt.height >= 11 + len(road.charms) or not view.hands else 1
    charm_rows = min(charm_rows, felt.height - 2)
    cards = felt.rows(0, felt.height - 2 - charm_rows)
    dealer = scene.dealer._replace(character=scene.dealer.character._replace(name="Dealer"))  # his own would be cut
    paint_compact(Scene(with_peeked_card(view), [scene.name], dealer=dealer), canvas, cards)
    y = cards.bottom
    x = canvas.put(1, y, "SLEEVE ", Ink.TITLE)
    draw_labels(canvas, Box(x, y, 4, 1), [road.sleeve])
    canvas.put(x + 4, y, _swap_preview(view), Ink.MONEY)
    canvas.put_lines(21, y, [_streak_line(view, False)[:-1]])
    if not scene.paid and (rows := _pay_table(view, pay)):
        case, cents = rows[0]
        canvas.put(canvas.put(1, y + 1, case, Ink.TITLE) + 1, y + 1, dollars(cents), Ink.MONEY)
    draw_charm_list(canvas, felt.rows(felt.height - charm_rows, charm_rows), _charm_cards(scene, pay))


# The frame: the room's name and colour, and how the run stands


def room_ink(dealer: str) -> Ink:
    return Ink[DEALERS[dealer].colour.upper()]


def pose_of(dealer: str, mood: str = "calm", quip: str = "") -> Pose:
    return Pose(mood, quip, cast.load(dealer), room_ink(dealer))


def in_room(frame: Frame, road: RoadView) -> Frame:
    corner = " · ".join(filter(None, [words.stop_name(road.stop).upper(), frame.corner]))
    return frame._replace(corner=corner, ink=room_ink(road.dealer))


def table_frame(frame: Frame, view: View) -> Frame:
    road, dealer = road_of(view), DEALERS[road_of(view).dealer]
    bank, target = brief(view.bank_cents, 10), brief(road.target_cents, 10)
    hand = f"{road.hand}/{road.hands}"
    return in_room(frame, road)._replace(
        title=f"THE {dealer.room.upper()}",
        header=partial(_table_header, view),
        status=[f"{bank} of {target}  HAND {hand}  PEEKS {road.tricks}", f"{bank}/{target} {hand} PEEKS {road.tricks}"],
        compact_status=[f"RULE: {words.rule_in_brief(road)}"],
    )


def _table_header(view: View, room: int) -> Line:
    road, house = road_of(view), house_of(view)
    last = road.hand >= road.hands
    hand = ("LAST HAND!" if last else f"HAND {road.hand} OF {road.hands}").ljust(len("HAND 10 OF 10"))
    target = brief(road.target_cents, 12)
    before = [(brief(view.bank_cents, 12).rjust(len(target)), Ink.MONEY), (" ▐", Ink.FRAME)]
    after = [
        (f"▌ {target}   ", Ink.FRAME),
        (hand, Ink.BAD if road.hands - road.hand < 3 else Ink.BRIGHT),
    ]
    if not house.face_up:
        after += [
            ("  PEEKS", Ink.BRIGHT),
            (" ◆" * road.tricks, Ink.GOOD),
            (" ◇" * (house.peeks - road.tricks), Ink.DIM),
        ]
    length = min(room - sum(width(text) for text, _ in [*before, *after]), 60)
    return [*before, *_meter(view, length), *after]


def _meter(view: View, length: int) -> Line:
    """It is full only at the target. What a win would add is shaded."""
    target = road_of(view).target_cents
    gain = max(pay_for_a_win(view).cents, 0) if view.legal else 0
    filled, if_won = (min(cents * length // target, length) for cents in (view.bank_cents, view.bank_cents + gain))
    return [("█" * filled, Ink.MONEY), ("▒" * (if_won - filled), Ink.GOOD), ("░" * (length - if_won), Ink.DIM)]
