"""The picture of the road's table, and the frame around it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, first_fit, width, wrap
from blackjack.draw.cards_and_chips import draw_cards, draw_labels, label
from blackjack.draw.frame import Frame, is_compact, is_huge
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Pose, draw_bubble, draw_figure, net_ink
from blackjack.games.road import words
from blackjack.games.road.charm_cards import CARD_HEIGHT, SLOT_HEIGHT, draw_charm_list, draw_slots, held_cards
from blackjack.games.road.dealers import DEALERS, STOPS, house_of, road_of
from blackjack.games.road.house import SWAP, swapped
from blackjack.games.road.round import STREAK, Bonus, if_won
from blackjack.money import brief, dollars, signed
from blackjack.rules import DEALER_BUST, total_of
from blackjack.ui.felt import Scene, paint_compact
from blackjack.view import RoadView, View, with_peeked_card
from blackjack.words import YOU, dealer_state, hand_state

_SIGN = ("   .-o-.   ", " .'     '. ", "┌─────────┐", "│ CLOSED! │", "└─────────┘")


class Pay(NamedTuple):
    """A round's net, and the bonuses that follow it."""

    net_cents: int
    bonuses: Sequence[Bonus]

    @property
    def cents(self) -> int:
        return self.net_cents + sum(bonus.cents for bonus in self.bonuses)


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
    return Pay(*if_won(view, DEALER_BUST if _needs_dealer_bust(view) else 0))


def _dealer_may_bust(view: View) -> bool:
    cards = with_peeked_card(view).dealer
    return len(cards) < 2 or house_of(view).dealer_draws(*total_of(card.rank for card in cards), len(cards))


def _needs_dealer_bust(view: View) -> bool:
    """A hand under 17 can win in no other way."""
    return len(view.hand.cards) > 1 and 0 < house_of(view).strength(view.hand) < 17 and _dealer_may_bust(view)


def _pay_on_show(scene: RoadScene) -> Pay:
    is_dealt = all(len(hand.cards) > 1 or hand.from_split for hand in scene.view.hands)
    return scene.paid or pay_for_a_win(scene.view if is_dealt else scene.view._replace(bare_hands=()))


def _lit_charms(scene: RoadScene, pay: Pay) -> dict[str, str]:
    """Those that would pay, or else those that have paid, with what they did."""
    stake = road_of(scene.view).stake
    return {bonus.name: words.effect(bonus, stake) if scene.paid else "" for bonus in pay.bonuses}


# The table


class _Row(NamedTuple):
    """The dealer's part of the table, or the player's. A line of labels lies under it."""

    left: Box
    cards: Box
    right: Box


def _lay_out(felt: Box) -> tuple[_Row, _Row, Box]:
    """The dealer's row, the player's and the slots. Spare rows go to the cards, then to the charms, then to gaps."""
    card, left, right, most = (
        (11, 28, 38, 150) if is_huge(felt) else (7, 17, 33, 116) if felt.height >= 20 else (5, 15, 28, 76)
    )
    spare = felt.height - 2 * (card + 1)
    slots = CARD_HEIGHT + 1 if spare > CARD_HEIGHT and felt.width >= 112 else min(spare, SLOT_HEIGHT + 1)
    gap = min((spare - slots) // 3, 2)
    box = felt.middle(min(felt.width - 2, most), 2 * (card + 1 + gap) + slots)
    right = min(right, box.width - left - 32)

    def row(y: int) -> _Row:
        cards = Box(box.x + left, y, box.width - left - right - 1, card)
        return _Row(Box(box.x, y, left - 1, card), cards, Box(box.right - right, y, right, card))

    return row(box.y), row(box.y + card + 1 + gap), box.rows(box.height - slots, slots)


def paint_road_table(scene: RoadScene, canvas: Canvas, felt: Box) -> None:
    road, pay = road_of(scene.view), _pay_on_show(scene)
    if is_compact(felt):
        _paint_compact(scene, pay, canvas, felt)
        return
    dealer, player, slots = _lay_out(felt)
    _draw_dealer(canvas, dealer, scene)
    _draw_sleeve(canvas, player.left, scene.view)
    _draw_hands(canvas, player.cards, scene)
    _draw_pay(canvas, player.right._replace(height=player.right.height + 1), scene, pay)
    draw_slots(canvas, slots, road, held_cards(road, _lit_charms(scene, pay)), scene.dealer.ink)


def _draw_dealer(canvas: Canvas, row: _Row, scene: RoadScene) -> None:
    view, pose, road = with_peeked_card(scene.view), scene.dealer, road_of(scene.view)
    figure = LARGE_FIGURE if row.left.height >= LARGE_FIGURE.height else SMALL_FIGURE
    place = row.left.rows(row.left.height - figure.height, figure.height)
    if scene.leaving < 1:
        draw_figure(canvas, place.x, place.y, figure, pose, round(scene.leaving * figure.height))
    else:
        canvas.centre_art(place, _SIGN, pose.ink)
    draw_cards(canvas, row.cards, Scene(view, ()).dealer_cards)
    if scene.word:
        lettering.banner(canvas, row.right, scene.word, Ink.MONEY, scene.beat)
    else:
        draw_bubble(canvas, row.right, pose.quip)
    y, band = row.left.bottom, scene.band or words.house_rule(road)
    x = canvas.put(
        canvas.put(row.left.x, y, pose.name, pose.ink) + 1, y, words.excusing_22(view, dealer_state(view)), Ink.BRIGHT
    )
    room = row.right.right - x - 1
    canvas.right(row.right.right, y, first_fit(room, f"~ {band} ~", band, words.rule_in_brief(road)), pose.ink)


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
    draw_cards(canvas, box.from_column(box.x + 1), [road_of(view).sleeve])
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


def _draw_hands(canvas: Canvas, box: Box, scene: RoadScene) -> None:
    """Side by side, or else a line for each."""
    view, road = scene.view, road_of(scene.view)
    if not view.hands:
        lettering.banner(canvas, box, f"STOP {road.stop}", scene.dealer.ink)
        return
    step = (box.width + 1) // len(view.hands)
    for index, hand in enumerate(view.hands):
        if step >= 15:
            draw_cards(canvas, Box(box.x + index * step, box.y, step - 1, box.height), hand.cards)
            canvas.put(box.x + index * step + 1, box.bottom, *_hand_label(view, index, step - 2))
        else:
            canvas.put(box.x, box.y + index + 1, *_hand_label(view, index, 12))
            draw_labels(canvas, box.rows(index + 1).from_column(box.x + 13), hand.cards)
    if len(road.seen) > 1 and len(view.hands) == 1:
        canvas.right(box.right, box.bottom, f"NEXT {label(road.seen[1])}", Ink.MONEY)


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
        (" +1 life" if road.cushions else "", Ink.DIM),
    ]


def _draw_pay(canvas: Canvas, box: Box, scene: RoadScene, pay: Pay) -> None:
    """The streak, and under it what a win would pay or what the round has paid."""
    view = scene.view
    counts_streak = bool(scene.paid and scene.beat and pay.bonuses and pay.bonuses[-1].name == STREAK)
    canvas.put_lines(box.x, box.y, [_streak_line(view, counts_streak)])
    sum_lines = _sum_lines(pay, road_of(view).stake, box.width)
    if scene.paid:
        figure = box.rows(1, box.height - 3)
        text = signed(pay.cents) if canvas.plain and figure.height < 5 else _in_big_letters(pay.cents, figure.width)
        lettering.banner(canvas, figure, text if pay.cents else "EVEN", net_ink(pay.cents), scene.beat, low=True)
        for row, line in enumerate(sum_lines, box.height - 2):
            canvas.centre(box, row, line, Ink.PLAIN)
        return
    if pay.cents > 0:
        canvas.put(
            canvas.put(box.x, box.y + 2, _pay_heading(view, pay), Ink.TITLE), box.y + 2, brief(pay.cents, 11), Ink.MONEY
        )
        canvas.put_art(box.x, box.y + 3, sum_lines, Ink.DIM)
    elif view.legal and not words.is_bust(view, view.hand):  # a split hand, after another has been lost
        canvas.put(box.x, box.y + 1, "A WIN STILL LOSES MONEY" if pay.cents else "A WIN ONLY BREAKS EVEN", Ink.TITLE)
    top = 3 + len(sum_lines) if pay.cents > 0 else 2
    for y, (case, cents) in zip(range(box.y + top, box.bottom), _other_pay(view, pay), strict=False):
        canvas.put(canvas.put(box.x, y, case + " "), y, brief(cents, box.width - len(case) - 1), Ink.GOOD)


def _in_big_letters(cents: int, room: int) -> str:
    """``+12,500``, or else ``+208K`` or ``+3.82M``. A big letter takes about four columns."""
    text = f"{cents // 100:+,}"
    if 4 * len(text) <= room:
        return text
    thousands = min(text.count(","), 5)
    return text.replace(",", ".")[:5].rstrip(".") + " KMBTQ"[thousands]


def _pay_heading(view: View, pay: Pay) -> str:
    needs_a_bust = bool(view.legal) and Pay(*if_won(view, 0)).cents < pay.cents
    return "DEALER BUST PAYS " if needs_a_bust else "A WIN PAYS "


def _ways_to_write(pay: Pay, stake: int) -> list[list[str]]:
    """The steps that make up the pay, with the charms' names and without them."""
    return [words.sum_of(pay.net_cents, pay.bonuses, stake, named) for named in (True, False)]


def _sum_lines(pay: Pay, stake: int, room: int) -> list[str]:
    """How the pay is made up, in two lines at most."""
    named, bare = _ways_to_write(pay, stake)
    lines = wrap(" ".join(step.replace(" ", "_") for step in named), room)  # no step is broken across lines
    lines = lines if len(lines) <= 2 else wrap(" ".join(bare), room)[:2]
    return [line.replace("_", " ") for line in lines] if pay.bonuses else []


def _other_pay(view: View, pay: Pay) -> list[tuple[str, int]]:
    """What the same win would pay after a swap, or with a dealer's bust, where a charm makes a difference."""
    road, cases = road_of(view), []
    if SWAP in road.legal:
        hand = swapped(view.hand, road.sleeve)
        after = view._replace(
            hand=hand,
            bare_hands=(*view.hands[: view.turn], hand, *view.hands[view.turn + 1 :]),
            road=road._replace(sleeve=view.hand.cards[-1], used=(*road.used, SWAP)),
        )
        same_win = Pay(*if_won(after, DEALER_BUST if _needs_dealer_bust(view) or _needs_dealer_bust(after) else 0))
        cases.append(("with a swap" if pay.cents > 0 else "a swap could win", same_win))
    if view.legal and _dealer_may_bust(view):
        cases.append(("if dealer busts", Pay(*if_won(view, DEALER_BUST))))
    return [(case, other.cents) for case, other in cases if other.cents > 0 and other.cents != pay.cents]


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
    if scene.paid and pay.bonuses:
        sums = [f"{' '.join(steps)} = {dollars(pay.cents)}" for steps in _ways_to_write(pay, road.stake)]
        canvas.put(1, y + 1, first_fit(felt.width - 1, *sums, signed(pay.cents)), Ink.GOOD)
    elif not scene.paid and pay.cents > 0:
        canvas.put(canvas.put(1, y + 1, _pay_heading(view, pay), Ink.TITLE), y + 1, dollars(pay.cents), Ink.MONEY)
    draw_charm_list(canvas, felt.rows(felt.height - charm_rows, charm_rows), held_cards(road, _lit_charms(scene, pay)))


# The frame: the room's name and colour, and how the run stands


def room_ink(dealer: str) -> Ink:
    return Ink[DEALERS[dealer].colour.upper()]


def pose_of(dealer: str, mood: str = "calm", quip: str = "") -> Pose:
    return Pose(mood, quip, cast.load(dealer), room_ink(dealer))


def in_room(frame: Frame, road: RoadView) -> Frame:
    stop = f"STOP {road.stop} OF {STOPS}" if road.stop <= STOPS else f"STOP {road.stop} · AFTER HOURS"
    return frame._replace(corner=stop + f" · RUNG {road.rung}" * (road.rung > 1), ink=room_ink(road.dealer))


def table_frame(frame: Frame, view: View) -> Frame:
    road, dealer = road_of(view), DEALERS[road_of(view).dealer]
    bank, target = brief(view.bank_cents, 10), brief(road.target_cents, 10)
    hand = f"{min(road.hand, road.hands)}/{road.hands}"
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
