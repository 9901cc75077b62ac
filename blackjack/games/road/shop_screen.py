"""The fork and the shop in curses. The choices are gathered a key at a time, and are played as one move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack import cast, keys
from blackjack.draw.canvas import Box, Canvas, Ink, Line, wrap
from blackjack.draw.frame import Frame, is_compact
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, draw_figure
from blackjack.errors import IllegalMove
from blackjack.games.road import words
from blackjack.games.road.charm_cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CharmCard,
    draw_charm_list,
    draw_slots,
    held_cards,
    slot_rows,
)
from blackjack.games.road.charms import ADDS, CHARMS, partner_of
from blackjack.games.road.dealers import DEALERS, STOPS, road_of
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.outlook import best_pick
from blackjack.games.road.pictures import in_room, pose_of, room_ink
from blackjack.games.road.shop import Pick, after_pick, cost_cents, most_charms, slots_lacking, why_not_take
from blackjack.games.road.tips import pick_tip
from blackjack.keys import Key
from blackjack.money import brief, dollars
from blackjack.ui.console import Picture
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.words import all_of

TODAY_KEY = Key(("d",), ("to[D]ay's road", "to[D]ay", "to[D]ay", ""))
_HOW_HARD = ("easier", "harder")
_Entry = tuple[str, str, Sequence[str]]  # of a list in a small window: a title, a note beside it, and lines below


class ShopScreen:
    """One visit to the shop. A digit or an arrow only points, and buying and dropping have keys of their own."""

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        self._front, self._mode = front, mode
        self._view = mode.game.view()
        self._road = road_of(self._view)
        self._cursor = 0  # an index in ``_choices``, or -1 if nobody is choosing
        self._advised: Pick | None = None  # by the last tip
        self._start_over()

    def picture(self, frame: Frame) -> Picture:
        view = after_pick(self._view, Pick(self._chosen) if self._at_fork else self._pick)
        road, bank = road_of(view), brief(view.bank_cents, 12)
        aim, rule = f"{bank} to {brief(road.target_cents, 10)}", words.rule_in_brief(road)
        frame = in_room(frame, road)._replace(
            header=partial(_map_of_stops, road.stop, bank, f"{brief(road.target_cents, 12)} in {road.hands} hands"),
            status=[f"STOP {road.stop}  {aim} in {road.hands} hands", f"STOP {road.stop}  {aim}"],
            compact_status=[] if self._at_fork else [f"{cast.load(road.dealer).name}: {rule}", rule],
            keys=self._keys(),
        )
        return frame, self._paint_fork if self._at_fork else self._paint_shop

    def give_tip(self) -> None:
        """Say what to pick, and point at the part of it that is being chosen just now."""
        begun = None if self._at_fork else self._pick
        self._advised = pick = best_pick(self._view, begun)
        self._front.remark = pick_tip(self._view, pick, begun)
        wanted = [pick.dealer] if self._at_fork else pick.dropped if self._is_dropping else pick.taken
        self._cursor = next((self._choices.index(name) for name in wanted if name in self._choices), self._cursor)

    def show_pick(self, pick: Pick) -> None:
        """A watched bot's whole pick."""
        self._pick, self._at_fork, self._cursor = pick, False, -1

    # The steps: a dealer, a free charm, perhaps a second, and a charm to drop for each that has no slot

    @property
    def _is_dropping(self) -> bool:
        return slots_lacking(self._view, self._pick) > 0

    @property
    def _choices(self) -> list[str]:
        road, pick = self._road, self._pick
        if self._at_fork:
            return list(road.routes)
        if self._is_dropping:
            return [name for name in road.charms if name not in (*pick.taken, *pick.dropped)]
        return [name for name in road.offer if name not in (*pick.taken, *pick.dropped)]

    @property
    def _numbered(self) -> list[str]:
        """What the digits and the mouse point at: all that is on show, whether or not it may be chosen."""
        if self._is_dropping:
            return [card.name for card in self._held_cards()]
        return list(self._road.routes if self._at_fork else self._road.offer)

    @property
    def _chosen(self) -> str:
        return self._choices[self._cursor] if self._cursor >= 0 else ""

    def _start_over(self) -> None:
        self._pick, self._at_fork = Pick(self._road.dealer), len(self._road.routes) > 1
        self._ask()

    def _go(self, pick: Pick) -> None:
        self._pick, self._at_fork = pick, False
        if (advised := self._advised) and (pick.dealer != advised.dealer or not {*pick.taken} <= {*advised.taken}):
            self._front.forget_advice()
        if len(pick.taken) == most_charms(self._road) and not self._is_dropping:
            self._finish()
        else:
            self._ask()

    def _finish(self) -> None:
        """The screen starts over first, in case the move cannot be saved."""
        move = self._pick.move
        self._start_over()
        self._front.answer(move)

    def _take(self) -> None:
        if reason := why_not_take(self._view, self._pick, self._chosen):
            raise IllegalMove(reason)
        self._go(self._pick._replace(taken=(*self._pick.taken, self._chosen)))

    def _ask(self) -> None:
        self._cursor, pick, road = 0, self._pick, self._road
        if self._at_fork:
            text = "Who is next?"
        elif self._is_dropping:
            text = f"Your slots are full. Which charm makes way for the {CHARMS[pick.taken[-1]].title}?"
        elif not pick.taken:
            text = (
                f"Pick a charm. {'The first' if road.price else 'It'} is free. Here each hand is for ${road.stake:,}."
            )
        else:
            text = why_not_take(self._view, pick, self._chosen) or words.second_charm(self._view, pick.dealer)
        self._front.say("" if self._front.watching else text)

    def _keys(self) -> list[Key]:
        choices, pick = self._choices, self._pick
        if self._cursor < 0:
            return []
        forward, back = (partial(self._point, (self._cursor + step) % len(choices)) for step in (1, -1))
        numbered = self._numbered
        has_begun = bool(pick.taken) or (len(self._road.routes) > 1 and not self._at_fork)
        return [
            *self._keys_that_choose(),
            Key((keys.RIGHT, keys.TAB), ("[←→] choose", "[←→] choose", "[←→]"), action=forward),
            *(
                Key((str(numbered.index(name) + 1),), action=partial(self._point, at))
                for at, name in enumerate(choices)
            ),
            *self._keys_for_another_run(),
            Key((keys.DOWN,), action=forward),
            Key((keys.LEFT, keys.UP), action=back),
            *([keys.BACK.labelled("[Esc] undo", "[Esc]").doing(self._start_over)] if has_begun else []),
        ]

    def _keys_that_choose(self) -> list[Key]:
        pick, name = self._pick, self._chosen
        if self._at_fork:
            return [_space(f"play {cast.load(name).name}", "play", partial(self._go, Pick(name)))]
        title = CHARMS[name].title if self._is_dropping else words.offer_of(self._road, name)[0]
        if self._is_dropping:
            drop = partial(self._go, pick._replace(dropped=(*pick.dropped, name)))
            hint = partial(
                self._front.refuse, f"Only X drops a charm. Esc puts the {CHARMS[pick.taken[-1]].title} back."
            )
            return [
                Key(("x",), (f"[X] drop the {title}", f"[X] drop {title}"), action=drop, risky=True),
                keys.GO.doing(hint),
            ]
        if cost := cost_cents(self._view, pick._replace(taken=(*pick.taken, name))):
            labels = (f"[B]uy the {title}, {dollars(cost)}", f"[B]uy {title}", "[B]uy")
            buy = Key(("b",), labels, action=self._take, enabled=not why_not_take(self._view, pick, name), risky=True)
            return [_space("to the table", "play", self._finish), buy]
        no_more = Key(
            ("n",), ("[N]o more" if pick.taken else "[N]one",) * 2 + ("[N]",), action=self._finish, risky=True
        )
        return [_space(f"take the {title}", "take", self._take), *([no_more] if self._road.price else [])]

    def _keys_for_another_run(self) -> list[Key]:
        """Before the first charm is taken, the run may be changed for one on another rung, or for today's."""
        mode, row = self._mode, []
        if len(mode.rungs_on_offer) > 1:
            labels = ("[↑↓] difficulty", "[↑↓] difficulty", "[↑↓] harder")
            row.append(Key((keys.UP,), labels, action=partial(self._change_rung, mode.state.rung + 1)))
            row.append(Key((keys.DOWN,), action=partial(self._change_rung, mode.state.rung - 1)))
        if mode.has_not_begun and mode.may_play_today and not mode.is_first_run:
            row.append(TODAY_KEY.doing(partial(go_to_todays_road, self._front, mode)))
        return row

    def _point(self, index: int) -> None:
        self._cursor = index

    def _change_rung(self, rung: int) -> None:
        self._mode.change_rung(rung)
        self._front.greet()

    # The fork

    def _paint_fork(self, canvas: Canvas, felt: Box) -> None:
        """The two dealers side by side, over the names of the charms that the shop has either way."""
        if is_compact(felt):
            _draw_list(canvas, felt, self._cursor, [self._route_in_brief(index) for index in range(len(_HOW_HARD))])
            return
        figure = LARGE_FIGURE if felt.height >= 26 else SMALL_FIGURE
        box = felt.middle(96, figure.height + 9)
        for index, name in enumerate(self._road.routes):
            place = Box(box.x + index * box.width // 2, box.y, box.width // 2, box.height - 2)
            chosen, pose = index == self._cursor, pose_of(name, "smug" if index else "calm")
            draw_figure(canvas, place.middle(figure.width, 1).x, place.y, figure, pose)
            heading, ink = f"{pose.name}, {_HOW_HARD[index]}", Ink.LIT if chosen else pose.ink
            canvas.centre(place, figure.height + 1, f" > {heading} < " if chosen else heading, ink)
            for row, line in enumerate(wrap(words.house_rule(self._road._replace(dealer=name)), 34), figure.height + 3):
                canvas.centre(place, row, line, Ink.BRIGHT if chosen else Ink.PLAIN)
            price = words.second_charm(self._view, name)
            canvas.centre(place, place.height - 1, price, Ink.MONEY if chosen else Ink.DIM)
            canvas.target(place, str(index + 1))
        offer = all_of([card.title for card in self._offer_cards()])
        canvas.centre(box, box.height - 1, f"Either way, the shop has {offer}.", Ink.DIM)

    def _route_in_brief(self, index: int) -> _Entry:
        name = self._road.routes[index]
        lines = [words.rule_in_brief(self._road._replace(dealer=name)), words.second_charm(self._view, name)]
        return cast.load(name).name, _HOW_HARD[index], lines

    # The shop

    def _offer_cards(self) -> list[CharmCard]:
        road, cards = self._road, []
        held = [name for name in (*road.charms, *self._pick.taken) if name not in self._pick.dropped]
        for name in road.offer:
            if name in self._pick.taken:
                foot = "TAKEN"
            elif name in road.charms:
                foot = "yours is dropped" if name in self._pick.dropped else "upgrades yours"
            elif partner := partner_of(name, held):
                foot = f"goes with {CHARMS[partner].title}"
            else:
                adds = CHARMS[name].amount(1) if CHARMS[name].pays == ADDS else 0
                foot = f"here, +{brief(round(100 * road.stake * adds), 9)}" if adds else ""
            lit = name == self._chosen and not self._is_dropping
            faded = name in (*self._pick.taken, *self._pick.dropped)
            cards.append(CharmCard(name, *words.offer_of(road, name), foot=foot, lit=lit, faded=faded))
        return cards

    def _held_cards(self) -> list[CharmCard]:
        """With the pick so far, except for a charm that is waiting for a slot."""
        pick = self._pick._replace(taken=self._pick.taken[:-1]) if self._is_dropping else self._pick
        lit = {self._chosen: ""} if self._is_dropping else dict.fromkeys(pick.taken, "")
        return held_cards(road_of(after_pick(self._view, pick)), lit)

    def _paint_shop(self, canvas: Canvas, felt: Box) -> None:
        if is_compact(felt):
            self._paint_compact_shop(canvas, felt)
            return
        held_rows = slot_rows(felt, felt.height - CARD_HEIGHT - 4) if self._road.charms or self._road.stop > 1 else 0
        dealer_rows = SMALL_FIGURE.height if felt.height - held_rows > SMALL_FIGURE.height + CARD_HEIGHT else 2
        gap = min((felt.height - dealer_rows - CARD_HEIGHT - held_rows) // 2, 2)
        height = dealer_rows + gap + CARD_HEIGHT + (gap + held_rows if held_rows else 0)
        box = felt.middle(min(felt.width - 2, 130), height)
        self._draw_dealer(canvas, box.middle(3 * CARD_WIDTH, box.height).rows(0, dealer_rows))
        ink, offer = room_ink(self._pick.dealer), self._offer_cards()
        offer = [card._replace(title=f"{number} {card.title}") for number, card in enumerate(offer, 1)]
        on_offer = draw_slots(canvas, box.rows(dealer_rows + gap, CARD_HEIGHT), offer, ink)
        slots = box.rows(box.height - held_rows, held_rows)
        held = draw_slots(canvas, slots, self._held_cards(), ink) if held_rows else []
        for number, place in enumerate(held if self._is_dropping else on_offer, 1):
            canvas.target(place, str(number))

    def _draw_dealer(self, canvas: Canvas, box: Box) -> None:
        road = road_of(after_pick(self._view, self._pick))
        pose = pose_of(road.dealer)
        if box.height < SMALL_FIGURE.height:
            x = canvas.put(box.x + 1, box.y + 1, pose.name, pose.ink)
            canvas.put(x + 2, box.y + 1, words.house_rule(road), Ink.BRIGHT)
            return
        draw_figure(canvas, box.x + 1, box.y, SMALL_FIGURE, pose)
        x, y = box.x + SMALL_FIGURE.width + 3, box.y + 1
        canvas.put(canvas.put(x, y, pose.name, pose.ink), y, f", at the {DEALERS[road.dealer].room}")
        canvas.put(x, y + 1, words.house_rule(road), Ink.BRIGHT)
        canvas.put(x, y + 3, f'"{words.fixed_line(road.dealer, "welcome", self._mode.state.seed)}"', Ink.VOICE)

    def _paint_compact_shop(self, canvas: Canvas, felt: Box) -> None:
        """The three names, with the words of the chosen one, or of all if there is room."""
        if self._is_dropping:
            draw_charm_list(canvas, felt, held := self._held_cards())
            for row in range(len(held)):
                canvas.target(felt.rows(row), str(row + 1))
            return
        entries = [
            (card.title, card.foot, wrap(card.text, felt.width - 3) if card.lit or felt.height >= 12 else [])
            for card in self._offer_cards()
        ]
        chosen = self._numbered.index(self._chosen) if self._chosen else -1
        if _draw_list(canvas, felt, chosen, entries) < felt.bottom:
            draw_charm_list(canvas, felt.rows(felt.height - 1), self._held_cards())


def _draw_list(canvas: Canvas, felt: Box, chosen: int, entries: Sequence[_Entry]) -> int:
    """Draw a small window's numbered choices, and return the row after the last."""
    y = felt.y
    for index, (title, note, lines) in enumerate(entries):
        lit = index == chosen
        x = canvas.put(0, y, f"{'>' if lit else ' '}{index + 1} {title} ", Ink.LIT if lit else Ink.TITLE)
        canvas.put(x + 1, y, note, Ink.DIM)
        canvas.put_art(3, y + 1, lines, Ink.BRIGHT if lit else Ink.PLAIN)
        canvas.target(Box(0, y, felt.width, 1 + len(lines)), str(index + 1))
        y += 1 + len(lines)
    return y


def _space(label: str, short_label: str, action: Callable[[], None]) -> Key:
    return keys.GO.labelled(f"[Space] {label}", f"[Space] {label}", f"[Space] {short_label}").doing(action)


def go_to_todays_road(front: ScreenFrontEnd, mode: RoadMode) -> None:
    if front.confirm("Play today's road? Everybody gets the same, and only your first try counts."):
        mode.change_to_todays_road()
        front.greet()


def _map_of_stops(stop: int, bank: str, aim: str, room: int) -> Line:
    """Five stops in a row: those that are beaten, the one in hand, and those to come."""
    way = "─" * min((room - len(bank) - len(aim) - 4 - 5 * STOPS) // (STOPS - 1), 16)
    first = max(stop - STOPS, 0) + 1
    line = [(bank + "  ", Ink.MONEY)]
    for number in range(first, first + STOPS):
        if number > first:
            line.append((way, Ink.GOOD if number <= stop else Ink.DIM))
        if number == stop:
            line.append((f"[{number:^3}]", Ink.LIT))
        else:
            line.append(("( x )", Ink.GOOD) if number < stop else (f"( {number} )", Ink.DIM))
    return [*line, ("  " + aim, Ink.FRAME)]
