"""The video poker screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack.games.poker import felt, words
from blackjack.games.poker.engine.machine import COINS, PLACES, PokerView, cards_at
from blackjack.games.poker.engine.ranking import rank
from blackjack.games.poker.felt import Display
from blackjack.money import dollars
from blackjack.ui import keys
from blackjack.ui.coaching import Tip
from blackjack.ui.draw.bars import bar_lines
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message, Painter
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Entry, Key
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.words import PRACTICE, listed

_CARD_TIME = 0.1


class PokerScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self.betting = Betting(lobby, self._deal)
        self.view = PokerView(0)  # the hand on show

    def instructions(self) -> Sequence[Entry]:
        return words.instructions(self.sitting, plain=False)

    def greet(self) -> None:
        if self.sitting.open:
            self.view = self.sitting.play.view()
            self.lobby.say(f"Welcome back. {words.dealt(self.view)}")
        else:
            self.view = PokerView(0)
            self.lobby.say("Press Space to deal. " + (PRACTICE if self.sitting.practice else ""))

    def picture(self) -> tuple[Frame, Painter]:
        view, frame = self.view, self._frame(self.view)
        display = Display(view.bet_cents, view.cards, view.held, rank(view.cards)) if view.cards else Display(0)
        if view.open:
            tip, message = self.lobby.tip(self._tip())
            row = [Key((str(place + 1),), (f"[{place + 1}]",), action=partial(self._hold, place)) for place in PLACES]
            row[-1] = row[-1].labelled("[5] hold")
            frame = frame._replace(message=message, keys=[*row, keys.GO.labelled("[Space] draw").doing(self._draw)])
            if tip:
                display = display._replace(bars=tip.bars, advised=cards_at(view.cards, next(iter(tip.choices))))
        else:
            bet_cents = 100 * COINS * self.betting.amount
            display = display._replace(bet_cents=bet_cents or view.bet_cents)
            frame = frame._replace(bet=dollars(bet_cents), stake_cents=0, keys=self.betting.keys(f"{COINS} coins of "))
        return frame, partial(felt.paint, display)

    def _deal(self) -> None:
        self.lobby.moved()
        self._turn_over(*self.sitting.deal([self.lobby.person]))
        self.lobby.say(f"{words.dealt(self.view)} Hold cards with 1 to 5, then draw.")

    def _hold(self, place: int) -> None:
        (self.view,) = self.sitting.act(words.hold_move(cards_at(self.view.cards, self.view.mask ^ 1 << place)))

    def _draw(self) -> None:
        lobby, name = self.lobby, self.lobby.person.name
        lobby.coach.chose(self._tip(), self.view.mask)
        lobby.moved()
        self._turn_over(*self.sitting.act("draw"))
        verdict = words.verdict(self.view, name)
        lobby.round_over({name: (verdict, listed(self.view.cards))})
        lobby.say(verdict, ink=Ink.GOOD if self.view.net_cents > 0 else Ink.BRIGHT)
        lobby.console.show(*self.picture())

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.view._replace(held=()), words.tip)

    def _more_tip(self) -> None:
        """The best holds; then all of them; then none."""
        if self.lobby.tip_wanted:
            bars = self.lobby.console.wait(self._tip()).bars
            frame = self.picture()[0]._replace(message=Message("Every hold, and what it wins or loses on average."))
            self.lobby.console.pages(frame, partial(bar_lines, bars))
        self.lobby.toggle_tip()

    def _frame(self, view: PokerView) -> Frame:
        frame = self.lobby.frame(keys.TIP.doing(self._more_tip))._replace(title="VIDEO POKER", corner="JACKS OR BETTER")
        return frame._replace(bet=dollars(view.bet_cents), stake_cents=view.bet_cents)

    def _turn_over(self, view: PokerView) -> None:
        """Show the new cards one by one, with the bank as it stood before them."""
        self.view = view
        frame = self._frame(view)._replace(bank_cents=view.bank_cents - view.net_cents, message=Message())
        for place in PLACES:
            if view.cards[place] not in view.held and self.sitting.settings.speed != "instant":
                cards = [card if later < place or card in view.held else None for later, card in enumerate(view.cards)]
                self.lobby.console.show(frame, partial(felt.paint, Display(view.bet_cents, cards, view.held)))
                if self.lobby.pause(_CARD_TIME * (2 if view.outcome else 1)):
                    return
