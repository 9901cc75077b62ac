"""Video poker in curses: the dealer and the pay table, over five cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from blackjack import keys
from blackjack.cards import Card
from blackjack.draw import lettering, room
from blackjack.draw.canvas import Box, Canvas, Ink, width
from blackjack.draw.cards_and_chips import draw_cards, draw_chips
from blackjack.draw.frame import Frame, Message, is_compact, is_grand, is_wide
from blackjack.draw.graphs import Bar, bar_lines, panel
from blackjack.draw.room import Board, Pose, Room, net_ink, net_text
from blackjack.game import bets_in
from blackjack.games.poker import narrator
from blackjack.games.poker.narrator import PokerMode
from blackjack.games.poker.rules import COINS, DRAW, PAYS, PokerView, cards_at, rank
from blackjack.money import brief, dollars
from blackjack.ui.console import Hold, Picture
from blackjack.ui.dealer import Voice, milestone_banner
from blackjack.ui.narrator import Narrator
from blackjack.ui.screen import Screen, ScreenFrontEnd, animate_payout
from blackjack.words import listed

_CARD_TIME = 0.1  # seconds at normal speed, to turn one card over
_CELEBRATIONS = {name: name.upper() for name, pays in PAYS.items() if pays >= PAYS["straight"]}


class PokerScreen(Screen[PokerMode]):
    """The machine in curses. ``board`` gives the panel of figures that a wide window has room for."""

    def __init__(
        self, front: ScreenFrontEnd, mode: PokerMode, narrator: Narrator[Any], board: Callable[[], Board]
    ) -> None:
        super().__init__(front, mode, narrator)
        self._board = board
        self._voice = Voice(mode, "dealer_at_poker")
        self._dealer = self._voice.pose()
        self._view = PokerView(0)  # the hand on show
        self._confirming = False  # it has asked whether a paying hand is really to be thrown away

    def greet(self) -> None:
        front, view = self.front, self.mode.game.view()
        self._dealer, self._confirming = self._voice.greeting(front.person), False
        self._view = view if view.open else PokerView(0)
        if view.open:
            front.say(f"Welcome back. {narrator.dealt(view)}")
        else:
            front.say("Press Space to deal. This game uses your money from the table.")

    def is_meant(self, move: str) -> bool:
        if bets_in(move):
            return self._coin_is_meant()
        wastes_a_win = move == DRAW and not self._view.held and PAYS[rank(self._view.cards)] > 0
        self._confirming = wastes_a_win and not self._confirming
        return not self._confirming

    def before(self, move: str) -> None:
        person = self.front.person
        if bets_in(move):
            self._dealer = self._voice.at_stake(person, 100 * COINS * self.betting.amount)
        self._before, self._bank_before_cents = self._display(), person.bank_cents

    def show(self, move: str, events: Sequence[PokerView]) -> None:
        for view in events:
            only_a_hold, self._view = self._view.open and view.open, view
            if only_a_hold:
                continue
            self.front.forget_advice()
            with self.front.console.animation() as hold:
                self._turn_cards_over(hold)
                if view.open:
                    self._ask_for_holds()
                else:
                    self._pay_out(hold)

    def picture(self) -> Picture:
        view, frame, display, prompt = self._view, self._frame(), self._display(), self.prompt
        if view.open:
            tip, message = self.front.tip(prompt.tip)
            frame = frame._replace(message=message._replace(quip=self._dealer.quip), keys=prompt.keys)
            if self._confirming:
                frame = self._with_warning(frame)
            if tip and isinstance(tip.best, int):
                display = display._replace(bars=tip.bars, advised=cards_at(view.cards, tip.best))
        else:
            bet_cents = 100 * COINS * self.betting.pending
            if bet_cents not in (0, view.bet_cents):  # the chips are then the next hand's
                display = display._replace(bet_cents=bet_cents, net_cents=None)
            frame = frame._replace(bet=dollars(bet_cents), stake_cents=0)
            frame = self.betting.frame(frame, prompt, f"{COINS} x ", f" = {brief(bet_cents, 8)}")
        return frame, partial(paint_machine, display)

    def _with_warning(self, frame: Frame) -> Frame:
        """Y takes the place of Space, which has just been pressed with nothing held."""
        *holds, _ = frame.keys
        row = [
            keys.YES.making(DRAW),
            keys.NO._replace(presses=("n", *keys.BACK.presses), action=self._stop_confirming),
            *holds,
            keys.GO.doing(partial(self.front.refuse, "Hold the cards that you want, or press Y to hold none.")),
        ]
        warning = Message(f"Throw away {rank(self._view.cards)}, and hold nothing?", Ink.BAD)
        return frame._replace(message=warning, keys=row)

    def _stop_confirming(self) -> None:
        self._confirming = False

    def _coin_is_meant(self) -> bool:
        """Keys that were pressed to hold cards, after the hand was over, have been taken for a coin."""
        coin = self.betting.amount
        digits = str(coin)
        looks_like_holds = len(digits) >= 3 and len(set(digits) & set("12345")) == len(digits)
        if looks_like_holds and self._view.cards and coin != self._view.coin:
            question = f"The hand is over, so those keys set the coin. Play ${COINS * coin:,} a hand?"
            if not self.front.confirm(question):
                self.front.person.set_stake(self.mode.stake, min(self._view.coin, coin))
                return False
        return True

    def _turn_cards_over(self, hold: Hold) -> None:
        """Show the new cards one by one, with the money as it stood before them."""
        view = self._view
        frame = self._frame()._replace(bank_cents=self._bank_before_cents, message=Message())
        before = self._before._replace(bet_cents=view.bet_cents, held=view.held, lit="", open=view.open, net_cents=None)

        def picture(turned: int) -> Picture:
            cards = [card if index < turned or card in view.held else None for index, card in enumerate(view.cards)]
            dealer = self._dealer if turned else self._dealer._replace(mood="blink")
            return frame, partial(paint_machine, before._replace(cards=cards, dealer=dealer))

        for index, card in enumerate(view.cards):
            if card not in view.held:
                hold(partial(picture, index), _CARD_TIME * (1.5 if view.outcome else 1))

    def _ask_for_holds(self) -> None:
        if not self._dealer.quip:
            self._dealer = self._dealer._replace(quip=self._voice.say(self.front.person, "dealt"))
        how = "" if self.front.watching else " Hold cards with 1 to 5, then draw."
        self.front.say(narrator.dealt(self._view) + how)

    def _pay_out(self, hold: Hold) -> None:
        front, view, outcome = self.front, self._view, self._view.outcome or ""
        celebration = _CELEBRATIONS.get(outcome) or milestone_banner(front.person, self.mode.goal)
        self._dealer = self._voice.at_result(front.person, outcome, celebrating=bool(celebration))
        frame, display = self._frame()._replace(message=Message()), self._display()._replace(celebration=celebration)

        def picture(paying: float, beat: int) -> Picture:
            return frame, partial(paint_machine, display._replace(paying=paying, beat=beat))

        animate_payout(hold, picture, view.net_cents != 0, bool(celebration))
        verdict = narrator.verdict(view, front.person.name)
        front.last_round = {front.person.name: (verdict, listed(view.cards))}
        front.say(verdict, Ink.GOOD if view.net_cents > 0 else Ink.BRIGHT)

    def _next_tip(self) -> None:
        """The first T shows the best holds. The second shows all 32 on a page, and then puts the tip away."""
        front, tip = self.front, self.prompt.tip
        if tip and front.tip_wanted and front.console.wait_unless_escape(tip):
            frame = front.page_frame("Every hold, and what it wins or loses on average.")
            front.console.show_pages(frame, lambda columns, rows: bar_lines(tip.result().bars, columns))
        front.toggle_tip()

    def _frame(self) -> Frame:
        frame, bet_cents = self.front.frame("VIDEO POKER", keys.TIP.doing(self._next_tip)), self._view.bet_cents
        message = frame.message._replace(quip=self._dealer.quip)
        return frame._replace(corner="JACKS OR BETTER", bet=dollars(bet_cents), stake_cents=bet_cents, message=message)

    def _display(self) -> Display:
        view = self._view
        spare_cents = self.front.person.bank_cents - (view.bet_cents if view.open else 0)
        return display_of(view)._replace(spare_cents=spare_cents, dealer=self._dealer, board=self._board())


# Drawing the machine

_NAME, _MOTTO = "JACKS OR BETTER", "A ROYAL PAYS 800 FOR 1"
_PAYING_HANDS = [name for name, pays in PAYS.items() if pays]
_SHORT_BANNERS = {"jacks or better": "high pair", "three of a kind": "trips", "four of a kind": "quads"}
_SHORT_NAMES = ("Royal", "Str.flush", "Quads", "Full house", "Flush", "Straight", "Trips", "Two pair", "Jacks+")


class Display(NamedTuple):
    """Everything that the machine shows at one moment."""

    bet_cents: int  # the bet that the pay table's amounts are worked out for
    cards: Sequence[Card | None] = (None,) * 5
    held: Sequence[Card] = ()
    lit: str = ""  # the name of the pay table's highlighted row
    bars: Sequence[Bar] = ()  # the coach's tip, in place of the pay table
    advised: Sequence[Card] = ()  # the cards that the tip would hold
    open: bool = False  # whether cards can be held now
    net_cents: int | None = None  # None until the hand is finished
    paying: float = 1.0  # how far the chips of a finished hand have moved, from 0 to 1
    spare_cents: int = 0
    dealer: Pose = Pose()
    board: Board = Board()
    celebration: str = ""
    beat: int = 0  # the frame number of the celebration's animation, or 0 when it is not running


def display_of(view: PokerView) -> Display:
    """A hand and its bet, with nothing else around them."""
    if not view.cards:
        return Display(view.bet_cents)
    net = None if view.open else view.net_cents
    return Display(view.bet_cents, view.cards, view.held, rank(view.cards), open=view.open, net_cents=net)


def paint_machine(display: Display, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        _draw_compact(display, canvas, felt)
        return
    plan = room.plan(felt)
    room.draw_portrait(canvas, plan.portrait, display.dealer)
    top = plan.cards._replace(width=plan.speech.right - plan.cards.x)
    if display.beat:
        lettering.banner(canvas, top, display.celebration, Ink.MONEY, display.beat)
    elif display.bars:
        panel(canvas, top, "WORTH ON AVERAGE; T SHOWS THE REST", display.bars)
    elif top.height > len(_PAYING_HANDS):
        _draw_pay_table(canvas, plan.cards.rows(1, len(_PAYING_HANDS))._replace(width=plan.cards.width - 6), display)
        room.draw_bubble(canvas, plan.speech, display.dealer.quip)
    else:
        _draw_pay_table(canvas, top.rows(0, 5), display)
        if display.dealer.quip and width(display.dealer.quip) + 4 <= top.width:
            canvas.put(top.x, top.bottom - 1, f'< "{display.dealer.quip}"', Ink.VOICE)
    if is_grand(felt):
        _draw_grand(canvas, plan, display)
        return
    room.draw_panels(canvas, plan, display.board)
    if is_wide(felt):
        room.draw_band(canvas, plan.band, [_NAME, _MOTTO])
        y = plan.seats.y + max((plan.seats.height - plan.card.height) // 2, 1)
    else:
        y = plan.seats.y
    _draw_hand(canvas, plan, y, display)
    chips = Box(plan.portrait.x, y + 1, plan.portrait.width, plan.card.height - 2)
    draw_chips(canvas, chips, *_heap(display))
    canvas.put(chips.x, chips.bottom, *_money_label(display, chips.width))
    room.draw_rack(canvas, plan, y, display.spare_cents)


def _draw_grand(canvas: Canvas, plan: Room, display: Display) -> None:
    """Draw all that is below the dealer in a large window."""
    room.draw_rail(canvas, plan.rail)
    room.draw_band(canvas, plan.band, [_NAME, _MOTTO])
    room.draw_panels(canvas, plan, display.board._replace(points_cents=()))
    room.draw_bank(canvas, plan, display.board.points_cents, display.spare_cents)
    _draw_hand(canvas, plan, plan.seats.y + 1, display)
    circle = plan.portrait._replace(y=plan.seats.y + 1, width=plan.portrait.width - 1).middle(25, 7)
    room.draw_bet(canvas, circle, *_heap(display))
    canvas.centre(circle, circle.height, *_money_label(display, circle.width))
    words = Box(plan.portrait.x, plan.seats.y + plan.card.height + 3, plan.speech.x - plan.portrait.x, 3)
    if display.lit in _PAYING_HANDS and not display.beat:
        lettering.banner(canvas, words, _SHORT_BANNERS.get(display.lit, display.lit).upper(), Ink.MONEY)


def _draw_compact(display: Display, canvas: Canvas, felt: Box) -> None:
    card_height = min(felt.height - 4, 7)
    top = felt.bottom - card_height
    spacing = felt.width // 5
    if display.bars:
        canvas.put_lines(0, felt.y, bar_lines(display.bars[: top - felt.y - 1], min(felt.width, 60)))
    else:
        for index, (name, short) in enumerate(zip(_PAYING_HANDS, _SHORT_NAMES, strict=True)):
            text = f"{short} {PAYS[name]}"
            lit = name == display.lit
            column, row = divmod(index, 3)
            x, y = column * (felt.width // 3), felt.y + row
            canvas.put(x, y, (">" if lit else " ") + text, Ink.LIT if lit else Ink.TITLE)
    for index, card in enumerate(display.cards):
        box = Box(index * spacing + 1, top, min(spacing - 1, 11), card_height)
        mark, ink = _card_label(display, card, ("HELD", "hold", "drop"))
        x = canvas.put(box.x, top - 1, f"{index + 1} ", Ink.MONEY)
        canvas.put(x, top - 1, mark, ink)
        draw_cards(canvas, box, [card])
        if display.open:
            canvas.target(box.rows(-1, card_height + 1), str(index + 1))


def _draw_hand(canvas: Canvas, plan: Room, y: int, display: Display) -> None:
    size = plan.card
    spacing = min((plan.speech.right + 1 - plan.cards.x) // 5, size.width + 3)
    for index, card in enumerate(display.cards):
        box = Box(plan.cards.x + index * spacing, y, size.width, size.height)
        draw_cards(canvas, box, [card])
        canvas.centre(box, -1, *_card_label(display, card, ("  HELD  ", "tip: hold", "tip: drop")))
        canvas.centre(box, box.height, f"[{index + 1}]" if display.open else "", Ink.MONEY)
        if display.open:
            canvas.target(box.rows(-1, box.height + 2), str(index + 1))


def _draw_pay_table(canvas: Canvas, box: Box, display: Display) -> None:
    columns = ceil(len(_PAYING_HANDS) / box.height)
    column_width = (box.width + 2) // columns - 2
    for index, name in enumerate(_PAYING_HANDS):
        column, row = divmod(index, box.height)
        x, y = box.x + (column_width + 2) * column, box.y + row
        lit = name == display.lit
        figures = f" {PAYS[name]}x {brief(PAYS[name] * display.bet_cents, 7):>7}"
        label = f"{'>' if lit else ' '}{name.upper()}"
        dots = (" " + "·" * column_width)[: column_width - len(label) - len(figures)]
        parts = [(label, Ink.TITLE), (dots, Ink.DIM), (figures, Ink.MONEY)]
        canvas.put_lines(x, y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])


def _heap(display: Display) -> tuple[int, float]:
    """Return the cents in the player's heap, and its lift. A payout comes down, and a lost bet rises away."""
    if display.net_cents is None:
        return display.bet_cents, 0.0
    paid = display.bet_cents + display.net_cents
    return (paid, 1 - display.paying) if paid else (display.bet_cents, display.paying)


def _money_label(display: Display, columns: int) -> tuple[str, Ink]:
    """Return the amount of the bet or, once the hand is finished, its result."""
    if display.net_cents is None:
        return brief(display.bet_cents, columns), Ink.MONEY
    return net_text(display.net_cents, columns), net_ink(display.net_cents)


def _card_label(display: Display, card: Card | None, words: Sequence[str]) -> tuple[str, Ink]:
    """Return the label over a card, which says that it is held or what the tip would change."""
    held, hold, drop = words
    if card not in display.held:
        return (hold if card in display.advised else ""), Ink.GOOD
    if display.bars and card not in display.advised:
        return drop, Ink.BAD
    return held, Ink.LIT
