"""The video poker screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message
from blackjack.draw.graphs import bar_lines
from blackjack.draw.room import Board
from blackjack.game import bets_in
from blackjack.games.poker.engine.machine import COINS, PLACES, PokerView, cards_at
from blackjack.games.poker.engine.ranking import PAYS, rank
from blackjack.games.poker.play import DRAW
from blackjack.games.poker.ui import felt, poker_text
from blackjack.games.poker.ui.felt import Display
from blackjack.games.poker.ui.lines import PokerMode
from blackjack.money import brief, dollars
from blackjack.ui.front_end import Narrator
from blackjack.ui.screen import Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.voice import Voice, milestone_banner
from blackjack.words.phrases import PRACTICE, listed

_CARD_TIME = 0.1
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
            front.say(f"Welcome back. {poker_text.dealt(view)}")
        else:
            front.say("Press Space to deal. " + (PRACTICE if front.profile.practice else ""))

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
        return frame, partial(felt.paint, display)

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
            return frame, partial(felt.paint, before._replace(cards=cards, dealer=dealer))

        for index in PLACES:
            if view.cards[index] not in view.held:
                hold(partial(picture, index), _CARD_TIME * (1.5 if view.outcome else 1))

    def _ask_for_holds(self) -> None:
        if not self._dealer.quip:
            self._dealer = self._dealer._replace(quip=self._voice.say(self.front.person, "dealt"))
        self.front.say(f"{poker_text.dealt(self._view)} Hold cards with 1 to 5, then draw.")

    def _pay_out(self, hold: Hold) -> None:
        front, view, outcome = self.front, self._view, self._view.outcome or ""
        celebration = _CELEBRATIONS.get(outcome) or milestone_banner(front.person, self.mode.goal)
        self._dealer = self._voice.at_result(front.person, outcome, celebrating=bool(celebration))
        frame, display = self._frame()._replace(message=Message()), self._display()._replace(celebration=celebration)

        def picture(paying: float, beat: int) -> Picture:
            return frame, partial(felt.paint, display._replace(paying=paying, beat=beat))

        animate_payout(hold, picture, view.net_cents != 0, bool(celebration))
        verdict = poker_text.verdict(view, front.person.name)
        front.last_round = {front.person.name: (verdict, listed(view.cards))}
        front.say(verdict, Ink.GOOD if view.net_cents > 0 else Ink.BRIGHT)

    def _next_tip(self) -> None:
        """The first T shows the best holds. The second shows all 32 on a page, and then puts the tip away."""
        front, tip = self.front, self.prompt.tip
        if tip and front.tip_wanted and front.console.wait_unless_escape(tip):
            frame = front.page_frame("Every hold, and what it wins or loses on average.")
            pages.show(front.console, frame, lambda room, height: bar_lines(tip.result().bars, room))
        front.toggle_tip()

    def _frame(self) -> Frame:
        frame, bet_cents = self.front.frame("VIDEO POKER", keys.TIP.doing(self._next_tip)), self._view.bet_cents
        message = frame.message._replace(quip=self._dealer.quip)
        return frame._replace(corner="JACKS OR BETTER", bet=dollars(bet_cents), stake_cents=bet_cents, message=message)

    def _display(self) -> Display:
        view = self._view
        spare_cents = self.front.person.bank_cents - (view.bet_cents if view.open else 0)
        display = Display(view.bet_cents, spare_cents=spare_cents, dealer=self._dealer, board=self._board())
        if not view.cards:
            return display
        net = None if view.open else view.net_cents
        return display._replace(cards=view.cards, held=view.held, lit=rank(view.cards), open=view.open, net_cents=net)
