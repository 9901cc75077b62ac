"""Watching bots in curses: each decision is shown on the mode's own screen, and is then played."""

from __future__ import annotations

from functools import partial

from blackjack import keys
from blackjack.core.mode import Bet, Move, Question
from blackjack.draw.canvas import Ink, shorten
from blackjack.draw.frame import Message
from blackjack.ui.line.lobby import StartOver
from blackjack.ui.screens.console import Console, Picture
from blackjack.ui.screens.lobby import Lobby, ModeWithScreen
from blackjack.ui.screens.watch_console import WatchConsole
from blackjack.ui.switcher import ModeSwitcher
from blackjack.ui.watch import Watch

# Seconds at normal speed: for a bet or a move, for any other choice, for a hand's result, and for a stop's last hand.
_DECISION, _CHOICE, _RESULT, _LAST_HAND = 1.2, 3.5, 1.0, 2.5
_LONGEST_NAME = 12  # in the footer


class WatchScreen:
    def __init__(self, console: Console, switcher: ModeSwitcher[ModeWithScreen], watch: Watch, paused: bool) -> None:
        (player, spec), *others = watch.specs.items()
        whom = f"{1 + len(others)} bots" if others else spec if spec.isalpha() else shorten(player.name, _LONGEST_NAME)
        self._console = WatchConsole(console.terminal, switcher.profile.settings, f"(watching {whom})", paused)
        self._lobby = Lobby(self._console, switcher, watching=True)
        self._screen, self._watch = self._lobby.screen, watch

    def run(self) -> None:
        """Play to the end, and then show the ending until Quit is raised."""
        console, lobby, watch = self._console, self._lobby, self._watch
        lobby.greet()
        if isinstance(watch.mode.question(), Bet):
            lobby.say(" ".join(watch.introductions()))
        console.caption = "Starting..."
        console.show(*self._screen.picture())
        watch.load_bots(console.think)
        while True:
            console.caption = ""
            watch.tell_results()
            if move_on := self._screen.move_on():
                console.stop_at(self._screen.picture, _LAST_HAND)
                move_on()
            elif watch.over:
                break
            elif question := watch.mode.question():
                self._play(question)
        console.last_keys = ()
        watch.finish(partial(console.think_at, self._ending_picture))
        self._show_ending()

    def _play(self, question: Question) -> None:
        console, lobby, watch = self._console, self._lobby, self._watch
        lobby.turn_to_question()
        console.caption = f"{lobby.person.name} is thinking..."
        try:
            decision = watch.decide(question, partial(console.think_at, self._screen.picture))
        except StartOver:
            lobby.greet()
            return
        self._screen.point_at(decision.answer)
        # At a bet the last hand is still on show, so the caption must not seem to be about that one.
        console.caption = f"→ Next hand: {decision.text}" if isinstance(question, Bet) else f"→ {decision.text}"
        console.offers_tip = isinstance(question, Move)
        console.stop_at(self._decision_picture, _DECISION if isinstance(question, Bet | Move) else _CHOICE)
        console.caption, console.offers_tip, rounds = f"→ {decision.text}", False, watch.rounds
        if isinstance(question, Bet) and (deal := keys.find(self._screen.picture()[0].keys, " ")):
            deal.action()  # in this way the dealer reacts to the bet, as he does to a person's
        else:
            lobby.answer(decision.answer)
        if watch.rounds > rounds and not (watch.screen_pauses_on_results or self._screen.move_on()):
            console.caption = ""
            with console.animation() as hold:
                hold(self._result_picture, _RESULT)

    def _decision_picture(self) -> Picture:
        picture = self._screen.picture()
        if self._lobby.tip_wanted:
            self._lobby.coach.think()
        return picture

    def _result_picture(self) -> Picture:
        return self._ending_picture() if self._watch.over else self._screen.picture()

    def _ending_picture(self) -> Picture:
        """An ending that has pages keeps its own words. Any other would ask whether to play again."""
        frame, paint = self._screen.picture()
        if not self._screen.page_keys():
            frame = frame._replace(message=Message(self._watch.outcome(), Ink.GOOD))
        return frame, paint

    def _show_ending(self) -> None:
        while True:
            frame, paint = self._ending_picture()
            self._console.last_keys = self._screen.page_keys()
            self._console.show(frame, paint)
            self._console.obey(frame)
