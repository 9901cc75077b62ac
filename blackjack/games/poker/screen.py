"""The video poker screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack.games.blackjack import words
from blackjack.games.blackjack.instructions import Entry
from blackjack.games.poker import felt as machine
from blackjack.games.poker import words as poker_words
from blackjack.games.poker.engine.machine import COINS, PLACES, PokerView, cards_at
from blackjack.games.poker.engine.ranking import rank
from blackjack.games.poker.felt import Display
from blackjack.money import dollars
from blackjack.sitting import poker
from blackjack.ui.coaching import Tip
from blackjack.ui.draw.bars import bar_lines
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.jobs import Job
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import DEAL_KEYS
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.stakes import COIN

_CARD_TIME = 0.1
_HOLD_KEYS = ("[1] [2] [3] [4] [5] hold   [Space] draw", "[1-5] hold  [Space] draw")


class PokerScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.sitting = lobby.sitting
        self.betting = Betting(lobby, COIN)
        self.view = PokerView(0)  # the hand on show

    def instructions(self) -> Sequence[Entry]:
        return poker_words.instructions(self.sitting, plain=False)

    def greet(self) -> None:
        lobby = self.lobby
        if self.sitting.open:
            self.view, lobby.person = self.sitting.machine.view, poker.player_at(self.sitting)
            lobby.message = Message(f"Welcome back. {poker_words.dealt(self.view)}")
        else:
            self.view = PokerView(0)
            lobby.message = Message("Press Space to deal. " + words.PRACTICE * self.sitting.practice)

    def press(self, key: str) -> None:
        lobby, view = self.lobby, self.view
        if not view.open:
            if self.betting.press(key):
                lobby.moved()
                self._turn_over(poker.deal(self.sitting, lobby.person))
                lobby.message = Message(f"{poker_words.dealt(self.view)} Hold cards with 1 to 5, then draw.")
        elif key in tuple("12345"):
            self.view = poker.hold(self.sitting, cards_at(view.cards, view.mask ^ 1 << int(key) - 1))
        elif key in DEAL_KEYS:
            lobby.coach.chose(self._tip(), view.mask)
            lobby.moved()
            self._turn_over(poker.draw(self.sitting))
            verdict = poker_words.verdict(self.view, lobby.person.name)
            lobby.last_round = {lobby.person.name: (verdict, words.listed(self.view.cards))}
            lobby.message = Message(verdict, ink=Ink.GOOD if self.view.net_cents > 0 else Ink.BRIGHT)
            self.show()
        elif key == "t" and lobby.tip_wanted:
            bars = lobby.console.wait(self._tip()).bars
            frame = self.show()._replace(message=Message("Every hold, and what it wins or loses on average."))
            lobby.console.pages(frame, partial(bar_lines, bars))
            lobby.tip_wanted = False
        elif key == "t":
            lobby.tip_wanted = True

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.view._replace(held=()), poker_words.tip)

    def _frame(self, view: PokerView) -> Frame:
        frame = self.lobby.frame("blackjack")._replace(title="VIDEO POKER", corner="JACKS OR BETTER", keys=_HOLD_KEYS)
        return frame._replace(bet=dollars(view.bet_cents), stake_cents=view.bet_cents)

    def _turn_over(self, view: PokerView) -> None:
        """Show the new cards one by one, with the bank as it stood before them."""
        self.view = view
        frame = self._frame(view)._replace(bank_cents=view.bank_cents - view.net_cents, message=Message(), keys=("",))
        for place in PLACES:
            if view.cards[place] not in view.held and self.sitting.settings.speed != "instant":
                cards = [card if later < place or card in view.held else None for later, card in enumerate(view.cards)]
                self.lobby.console.show(frame, partial(machine.paint, Display(view.bet_cents, cards, view.held)))
                if self.lobby.pause(_CARD_TIME * (2 if view.outcome else 1)):
                    return

    def show(self) -> Frame:
        lobby, view, frame = self.lobby, self.view, self._frame(self.view)
        display = Display(view.bet_cents, view.cards, view.held, rank(view.cards)) if view.cards else Display(0)
        if view.open:
            tip, message = lobby.tip(self._tip())
            frame = frame._replace(message=message)
            if tip:
                display = display._replace(bars=tip.bars, advised=cards_at(view.cards, next(iter(tip.choices))))
        else:
            bet_cents = 100 * COINS * COIN.of(lobby.person)
            display = display._replace(bet_cents=bet_cents or view.bet_cents)
            keys = self.betting.key_rows(f"{COINS} coins of ")
            frame = frame._replace(bet=dollars(bet_cents), stake_cents=0, keys=keys)
        lobby.console.show(frame, partial(machine.paint, display))
        return frame
