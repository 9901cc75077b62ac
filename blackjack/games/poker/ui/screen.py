"""The video poker screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack.games.poker.engine.machine import COINS, PLACES, PokerView, cards_at
from blackjack.games.poker.engine.ranking import PAYS, rank
from blackjack.games.poker.ui import dealer_remarks, felt, poker_text
from blackjack.games.poker.ui.felt import Display
from blackjack.money import brief, dollars
from blackjack.ui import keys
from blackjack.ui.coaching import Tip
from blackjack.ui.draw.bars import bar_lines
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.draw.host import Host
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Entry, Key
from blackjack.ui.phrases import PRACTICE, listed
from blackjack.ui.screens import pages
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.voice import Voice

_CARD_TIME = 0.1
_AZERTY = "&é\"'("  # what its keys 1 to 5 give without Shift


class PokerScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self.betting = Betting(lobby, self._deal)
        self.voice = Voice(lobby.sitting, dealer_remarks.SAYINGS)
        self.host = Host()
        self.view = PokerView(0)  # the hand on show
        self._doubting = False  # it has asked whether a paying hand is really to be thrown away

    def instructions(self) -> Sequence[Entry]:
        return poker_text.instructions(self.sitting, plain=False)

    def menu(self) -> Sequence[Key]:
        return []

    def greet(self) -> None:
        self.host, self._doubting = self.voice.greeting(self.lobby.person), False
        if self.sitting.open:
            self.view = self.sitting.play.view()
            self.lobby.say(f"Welcome back. {poker_text.dealt(self.view)}")
        else:
            self.view = PokerView(0)
            self.lobby.say("Press Space to deal. " + (PRACTICE if self.sitting.practice else ""))

    def picture(self) -> Picture:
        view, frame, display = self.view, self._frame(), self._display()
        if view.open:
            tip, message = self.lobby.tip(self._tip())
            frame = frame._replace(message=message._replace(quip=self.host.quip), keys=self._keys())
            if self._doubting:
                frame = frame._replace(message=Message(f"Throw away {rank(view.cards)}, and hold nothing?", Ink.BAD))
            if tip:
                display = display._replace(bars=tip.bars, advised=cards_at(view.cards, next(iter(tip.choices))))
        else:
            bet_cents = 100 * COINS * self.betting.in_view
            if bet_cents not in (0, view.bet_cents):  # the chips are then the next hand's
                display = display._replace(bet_cents=bet_cents, net_cents=None)
            frame = frame._replace(bet=dollars(bet_cents), stake_cents=0)
            frame = self.betting.frame(frame, f"{COINS} x ", f" = {brief(bet_cents, 8)}")
        return frame, partial(felt.paint, display)

    def _keys(self) -> list[Key]:
        row = [Key((str(place + 1), _AZERTY[place]), action=partial(self._hold, place)) for place in PLACES]
        row = [key.labelled(f"[{key.presses[0]}]" + (" hold" if key is row[-1] else "")) for key in row]
        if not self._doubting:
            return [*row, keys.GO.labelled("[Space] draw").doing(self._draw_if_meant)]
        return [
            keys.YES.doing(self._draw),
            keys.NO._replace(presses=("n", *keys.BACK.presses), action=self._think_again),
            *row,
            keys.GO.doing(partial(self.lobby.refuse, "Hold the cards that you want, or press Y to hold none.")),
        ]

    def _deal(self) -> None:
        coin = self.betting.amount
        like_a_hold = len(str(coin)) >= 3 and len(set(str(coin)) & set("12345")) == len(str(coin))
        if like_a_hold and self.view.cards and coin != self.view.coin:
            question = f"The hand is over, so those keys set the coin. Play ${COINS * coin:,} a hand?"
            if not self.lobby.console.confirm(*self.picture(), question):
                self.lobby.person.set_stake(self.sitting.stake, min(self.view.coin, coin))
                return
        self.lobby.moved()
        self.host = self.voice.at_stake(self.lobby.person, 100 * COINS * self.betting.amount)
        with self.lobby.console.animation() as hold:
            self._turn_over(hold, partial(self.sitting.deal, [self.lobby.person]))
        self.host = self.host._replace(quip=self.host.quip or self.voice.say(self.lobby.person, "dealt"))
        self.lobby.say(f"{poker_text.dealt(self.view)} Hold cards with 1 to 5, then draw.")

    def _hold(self, place: int) -> None:
        self._think_again()
        (self.view,) = self.sitting.act(poker_text.hold_move(cards_at(self.view.cards, self.view.mask ^ 1 << place)))

    def _think_again(self) -> None:
        self._doubting = False

    def _draw_if_meant(self) -> None:
        self._doubting = not self.view.held and PAYS[rank(self.view.cards)] > 0
        if not self._doubting:
            self._draw()

    def _draw(self) -> None:
        lobby, person, name = self.lobby, self.lobby.person, self.lobby.person.name
        self._think_again()
        lobby.coach.chose(self._tip(), self.view.mask)
        lobby.moved()
        with lobby.console.animation() as hold:
            self._turn_over(hold, partial(self.sitting.act, "draw"))
            view, milestone = self.view, person.milestone(self.sitting.terms.goal)
            fuss = dealer_remarks.FUSSES.get(view.outcome or "", f"${milestone:,}" if milestone else "")
            self.host = self.voice.at_result(person, view.outcome or "", fuss=bool(fuss))
            frame, display = self._frame()._replace(message=Message()), self._display()._replace(fuss=fuss)

            def picture(paying: float, beat: int) -> Picture:
                return frame, partial(felt.paint, display._replace(paying=paying, beat=beat))

            lobby.celebrate(hold, picture, view.net_cents != 0, bool(fuss))
        verdict = poker_text.verdict(view, name)
        lobby.round_over({name: (verdict, listed(view.cards))})
        lobby.say(verdict, Ink.GOOD if view.net_cents > 0 else Ink.BRIGHT)

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.view._replace(held=()), poker_text.tip)

    def _more_tip(self) -> None:
        """The best holds; then all of them; then none."""
        if self.lobby.tip_wanted:
            bars = self.lobby.console.wait(self._tip()).bars
            frame = self.lobby.page_frame("Every hold, and what it wins or loses on average.")
            pages.show(self.lobby.console, frame, lambda room, height: bar_lines(bars, room))
        self.lobby.toggle_tip()

    def _frame(self) -> Frame:
        frame = self.lobby.frame(keys.TIP.doing(self._more_tip))._replace(title="VIDEO POKER", corner="JACKS OR BETTER")
        message = frame.message._replace(quip=self.host.quip)
        return frame._replace(bet=dollars(self.view.bet_cents), stake_cents=self.view.bet_cents, message=message)

    def _display(self) -> Display:
        view, display = self.view, Display(self.view.bet_cents, host=self.host, board=self.lobby.board())
        display = display._replace(spare_cents=self.lobby.person.bank_cents - (view.bet_cents if view.open else 0))
        if not view.cards:
            return display
        net = None if view.open else view.net_cents
        return display._replace(cards=view.cards, held=view.held, lit=rank(view.cards), open=view.open, net_cents=net)

    def _turn_over(self, hold: Hold, change: Callable[[], list[PokerView]]) -> None:
        """Deal or draw, and show the new cards one by one, with the money as it stood before them."""
        before, bank = self._display(), self.lobby.person.bank_cents
        (view,) = change()
        self.view = view
        frame = self._frame()._replace(bank_cents=bank, message=Message())
        before = before._replace(bet_cents=view.bet_cents, held=view.held, lit="", open=view.open, net_cents=None)

        def picture(place: int) -> Picture:
            cards = [card if later < place or card in view.held else None for later, card in enumerate(view.cards)]
            host = self.host if place else self.host._replace(mood="blink")
            return frame, partial(felt.paint, before._replace(cards=cards, host=host))

        for place in PLACES:
            if view.cards[place] not in view.held:
                hold(partial(picture, place), _CARD_TIME * (1.5 if view.outcome else 1))
