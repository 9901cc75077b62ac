"""The video poker screen."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from blackjack import cast, keys
from blackjack.core.game import Steps
from blackjack.core.mode import TableMode
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message
from blackjack.draw.graphs import bar_lines
from blackjack.draw.room import Board
from blackjack.games.poker.engine.machine import COINS, PLACES, PokerView, cards_at
from blackjack.games.poker.engine.ranking import PAYS, rank
from blackjack.games.poker.play import as_poker_view
from blackjack.games.poker.ui import felt, poker_text
from blackjack.games.poker.ui.felt import Display
from blackjack.keys import Entry, Key
from blackjack.money import brief, dollars
from blackjack.ui.coaching import Tip
from blackjack.ui.jobs import Job
from blackjack.ui.screens import pages
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby, Screen, animate_payout
from blackjack.ui.voice import Voice, milestone_banner
from blackjack.words.phrases import PRACTICE, listed

_CELEBRATIONS = {name: name.upper() for name, pays in PAYS.items() if pays >= PAYS["straight"]}
_CARD_TIME = 0.1
_AZERTY = "&é\"'("  # what its keys 1 to 5 give without Shift


class PokerScreen(Screen):
    def __init__(self, lobby: Lobby, mode: TableMode, board: Callable[[], Board]) -> None:
        self._lobby, self._mode, self._board = lobby, mode, board
        self._betting = Betting(lobby, mode, self._deal)
        self._voice = Voice(lobby.profile.memory, mode, cast.load("dealer_at_poker").lines)
        self._dealer = self._voice.pose()
        self._view = PokerView(0)  # the hand on show
        self._confirming = False  # it has asked whether a paying hand is really to be thrown away

    def greet(self) -> None:
        lobby, view = self._lobby, as_poker_view(self._mode.view())
        self._dealer, self._confirming = self._voice.greeting(lobby.person), False
        self._view = view if view.open else PokerView(0)
        if view.open:
            lobby.say(f"Welcome back. {poker_text.dealt(view)}")
        else:
            lobby.say("Press Space to deal. " + (PRACTICE if lobby.profile.practice else ""))

    def show(self, step_lists: Iterator[Steps]) -> None:
        before, bank_before = self._display(), self._lobby.person.bank_cents
        for steps in step_lists:
            for view in map(as_poker_view, steps):
                only_a_hold = self._view.open and view.open
                self._view = view
                if only_a_hold:
                    continue
                self._lobby.forget_advice()
                with self._lobby.console.animation() as hold:
                    self._turn_cards_over(hold, before, bank_before)
                    if view.open:
                        self._ask_for_holds()
                    else:
                        self._pay_out(hold)

    def picture(self) -> Picture:
        view, frame, display = self._view, self._frame(), self._display()
        if view.open:
            tip, message = self._lobby.tip(self._tip())
            frame = frame._replace(message=message._replace(quip=self._dealer.quip), keys=self._keys())
            if self._confirming:
                frame = frame._replace(message=Message(f"Throw away {rank(view.cards)}, and hold nothing?", Ink.BAD))
            if tip and isinstance(tip.best, int):
                display = display._replace(bars=tip.bars, advised=cards_at(view.cards, tip.best))
        else:
            bet_cents = 100 * COINS * self._betting.pending
            if bet_cents not in (0, view.bet_cents):  # the chips are then the next hand's
                display = display._replace(bet_cents=bet_cents, net_cents=None)
            frame = frame._replace(bet=dollars(bet_cents), stake_cents=0)
            frame = self._betting.frame(frame, f"{COINS} x ", f" = {brief(bet_cents, 8)}")
        return frame, partial(felt.paint, display)

    def instructions(self) -> Sequence[Entry]:
        return poker_text.instructions(self._mode.aim(), plain=False)

    def _keys(self) -> list[Key]:
        holds = [
            Key((str(place + 1), _AZERTY[place]), (f"[{place + 1}]",), action=partial(self._toggle_hold, place))
            for place in PLACES
        ]
        holds[-1] = holds[-1].labelled(f"[{len(PLACES)}] hold")
        if not self._confirming:
            return [*holds, keys.GO.labelled("[Space] draw").doing(self._draw_if_meant)]
        return [
            keys.YES.doing(self._draw),
            keys.NO._replace(presses=("n", *keys.BACK.presses), action=self._stop_confirming),
            *holds,
            keys.GO.doing(partial(self._lobby.refuse, "Hold the cards that you want, or press Y to hold none.")),
        ]

    def _deal(self) -> None:
        lobby, coin = self._lobby, self._betting.amount
        digits = str(coin)
        looks_like_holds = len(digits) >= 3 and len(set(digits) & set("12345")) == len(digits)
        if looks_like_holds and self._view.cards and coin != self._view.coin:
            question = f"The hand is over, so those keys set the coin. Play ${COINS * coin:,} a hand?"
            if not lobby.console.confirm(*self.picture(), question):
                lobby.person.set_stake(self._mode.stake, min(self._view.coin, coin))
                return
        self._dealer = self._voice.at_stake(lobby.person, 100 * COINS * coin)
        lobby.answer({lobby.person: coin})

    def _toggle_hold(self, place: int) -> None:
        self._stop_confirming()
        self._lobby.answer(poker_text.hold_move(cards_at(self._view.cards, self._view.mask ^ (1 << place))))

    def _stop_confirming(self) -> None:
        self._confirming = False

    def _draw_if_meant(self) -> None:
        self._confirming = not self._view.held and PAYS[rank(self._view.cards)] > 0
        if not self._confirming:
            self._draw()

    def _draw(self) -> None:
        self._stop_confirming()
        self._lobby.coach.chose(self._tip(), self._view.mask)
        self._lobby.answer("draw")

    def _turn_cards_over(self, hold: Hold, before: Display, bank_before_cents: int) -> None:
        """Show the new cards one by one, with the money as it stood before them."""
        view = self._view
        frame = self._frame()._replace(bank_cents=bank_before_cents, message=Message())
        before = before._replace(bet_cents=view.bet_cents, held=view.held, lit="", open=view.open, net_cents=None)

        def picture(turned: int) -> Picture:
            cards = [card if place < turned or card in view.held else None for place, card in enumerate(view.cards)]
            dealer = self._dealer if turned else self._dealer._replace(mood="blink")
            return frame, partial(felt.paint, before._replace(cards=cards, dealer=dealer))

        for place in PLACES:
            if view.cards[place] not in view.held:
                hold(partial(picture, place), _CARD_TIME * (1.5 if view.outcome else 1))

    def _ask_for_holds(self) -> None:
        if not self._dealer.quip:
            self._dealer = self._dealer._replace(quip=self._voice.say(self._lobby.person, "dealt"))
        self._lobby.say(f"{poker_text.dealt(self._view)} Hold cards with 1 to 5, then draw.")

    def _pay_out(self, hold: Hold) -> None:
        lobby, view, outcome = self._lobby, self._view, self._view.outcome or ""
        celebration = _CELEBRATIONS.get(outcome) or milestone_banner(lobby.person, self._mode.goal)
        self._dealer = self._voice.at_result(lobby.person, outcome, celebrating=bool(celebration))
        frame, display = self._frame()._replace(message=Message()), self._display()._replace(celebration=celebration)

        def picture(paying: float, beat: int) -> Picture:
            return frame, partial(felt.paint, display._replace(paying=paying, beat=beat))

        animate_payout(hold, picture, view.net_cents != 0, bool(celebration))
        verdict = poker_text.verdict(view, lobby.person.name)
        lobby.last_round = {lobby.person.name: (verdict, listed(view.cards))}
        lobby.say(verdict, Ink.GOOD if view.net_cents > 0 else Ink.BRIGHT)

    def _tip(self) -> Job[Tip]:
        return self._lobby.coach.consider(self._view._replace(held=()), poker_text.tip)

    def _next_tip(self) -> None:
        """The first T shows the best holds. The second shows all 32 on a page, and then puts the tip away."""
        lobby = self._lobby
        if lobby.tip_wanted and lobby.console.wait_unless_escape(self._tip()):
            bars = self._tip().result().bars
            frame = lobby.page_frame("Every hold, and what it wins or loses on average.")
            pages.show(lobby.console, frame, lambda room, height: bar_lines(bars, room))
        lobby.toggle_tip()

    def _frame(self) -> Frame:
        frame, bet_cents = self._lobby.frame("VIDEO POKER", keys.TIP.doing(self._next_tip)), self._view.bet_cents
        message = frame.message._replace(quip=self._dealer.quip)
        return frame._replace(corner="JACKS OR BETTER", bet=dollars(bet_cents), stake_cents=bet_cents, message=message)

    def _display(self) -> Display:
        view = self._view
        spare_cents = self._lobby.person.bank_cents - (view.bet_cents if view.open else 0)
        display = Display(view.bet_cents, spare_cents=spare_cents, dealer=self._dealer, board=self._board())
        if not view.cards:
            return display
        net = None if view.open else view.net_cents
        return display._replace(cards=view.cards, held=view.held, lit=rank(view.cards), open=view.open, net_cents=net)
