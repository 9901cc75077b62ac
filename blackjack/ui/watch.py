"""Watching bots play. They sit in the people's seats, and answer the questions that a person would be asked.

The mode does not know that it is being watched, so the table, the standings and the endings are those that a person
sees.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NoReturn, TypeVar

from blackjack import keys
from blackjack.draw.canvas import Ink, shorten
from blackjack.draw.frame import Frame, Message, Painter, felt_of, fits, is_compact
from blackjack.errors import Quit, UsageError
from blackjack.game import BET, MOVE, bet_in
from blackjack.keys import Key
from blackjack.lab.game import BotError, LabGame, StartAgain
from blackjack.lab.seated import SeatedBot
from blackjack.mode import END, AnyMode, Player, Question, Think
from blackjack.money import dollars
from blackjack.saves.profile import SPEEDS, Settings
from blackjack.ui.coaching import Job
from blackjack.ui.console import Console, Hold, Picture
from blackjack.ui.front_end import Switcher
from blackjack.ui.lines import LineFrontEnd
from blackjack.ui.narrator import Prompt, say
from blackjack.ui.screen import ScreenFrontEnd

if TYPE_CHECKING:
    from blackjack.terminal.window import Terminal


T = TypeVar("T")

# Seconds at normal speed: for a bet or a move, for any other choice, for a hand's result, and for a stop's last hand.
_DECISION, _CHOICE, _RESULT, _LAST_HAND = 1.2, 3.5, 1.0, 2.5
_MOST_ROUNDS = 100_000  # as in a game of the simulator
_LONGEST_NAME = 12  # in the footer
_SLOW_THOUGHT = 0.4  # seconds after which the screen says that a bot is thinking
_SIZE_CHECK = 0.25  # seconds between looks at a window that is too small
# The tips are worded for a person.
_FOR_A_BOT = {"you bust": "it busts", "you are": "it is", "You have": "It has", "your": "its", "you": "it"}


class Watch:
    """The bots in a mode's people's seats. A method that consults one raises BotError if it fails."""

    def __init__(self, mode: AnyMode, specs: Sequence[str], most_rounds: int | None) -> None:
        self.mode, self.specs = mode, dict(zip(mode.people, specs, strict=True))
        self._most_rounds, self._seed = most_rounds or _MOST_ROUNDS, mode.session.checkpoint["seed"]
        self._bots: dict[Player, SeatedBot[object]] = {}
        self._rounds_told = 0

    @property
    def over(self) -> bool:
        question = self.mode.question()
        return (question is not None and question.kind == END) or self.mode.rounds == self._most_rounds

    def introductions(self) -> list[str]:
        return [f"{player.name} is the bot {spec}." for player, spec in self.specs.items()]

    def seat_bots(self, game: LabGame, show_output: bool) -> None:
        """With ``show_output``, what they print goes to stderr. Raises UsageError for a spec that is plainly bad."""
        for seat, (player, spec) in enumerate(self.specs.items()):
            self._bots[player] = SeatedBot(game, spec, self._seed + seat, allowed=True, show_output=show_output)
            self._check(player)

    def load_bots(self, think: Think) -> None:
        """Run the users' code, which may be slow to start. Raises UsageError if a spec names no bot."""
        for player, bot in self._bots.items():
            think(bot.check_loads)
            self._check(player, "to start")

    def tell_results(self) -> None:
        """Show the bots how the last round ended, unless they know. Call this before each question."""
        if self.mode.rounds > self._rounds_told:
            for seat, view in self.mode.game.final_views().items():
                if bot := self._bots.get(self.mode.players[seat]):
                    bot.settled(view)
        self._rounds_told = self.mode.rounds

    def decide(self, question: Question, prompt: Prompt, think: Think) -> str | None:
        """The bot's move, which the game will accept; or None if the game has had to begin again.

        A bet becomes the player's stake at once, for the table to show.
        """
        if prompt.for_bots:
            return prompt.for_bots
        player, bot = question.person, self._bots[question.person]
        try:
            move = think(partial(bot.move, self.mode.game.view())) or ""
        except StartAgain:
            self.mode.restart()
            self.tell_results()  # which counts the rounds from the start again
            return None
        self._check(player)
        if reason := self.mode.game.refusal(move):
            did = {BET: move, MOVE: f"chose {move}"}.get(question.kind, f"picked {move}")
            bot.fault = f"it {did}. {reason}"
            self._fail(player)
        if prompt.stake:
            player.set_stake(prompt.stake, bet_in(move) or 0)
        return move

    def finish(self, think: Think) -> None:
        """The game is over, so let each bot save its work."""
        for player, bot in self._bots.items():
            think(bot.finish)
            self._check(player, "at the end")

    def close(self) -> None:
        """End the bots, even in mid-thought."""
        for bot in self._bots.values():
            bot.close()
        self.mode.close()

    def _check(self, player: Player, when: str = "") -> None:
        bot = self._bots[player]
        if bot.bad_spec:
            raise UsageError(f"--bot: {bot.fault}")
        if bot.fault:
            self._fail(player, when)

    def _fail(self, player: Player, when: str = "") -> NoReturn:
        spec, fault = self.specs[player], self._bots[player].fault
        heading = f"bot {spec} failed {when or f'in hand {self.mode.rounds + 1:,}'}"
        first_line, _, rest = fault.partition("\n")
        if first_line == heading:  # the loader has said so already
            raise BotError(heading, rest)
        if first_line.startswith("Traceback"):
            raise BotError(heading, fault)
        raise BotError(f"{heading}: {first_line}", rest)


class WatchInLines(LineFrontEnd):
    """Line mode, with a bot's answers where a person's would be. It reads no input, and quits at the game's end."""

    watching = True

    def __init__(self, switcher: Switcher, watch: Watch) -> None:
        super().__init__(switcher)
        self.told_ending = False
        self._watch = watch

    def run(self) -> None:
        self._watch.load_bots(self.think)
        super().run()

    def spoken_record(self) -> list[str]:
        return []  # a bot has none

    def _introduction(self) -> Iterator[str]:
        yield from self._watch.introductions()

    def _put(self, question: Question, prompt: Prompt) -> None:
        watch = self._watch
        watch.tell_results()
        if watch.over:
            watch.finish(self.think)
            if question.kind == END:  # or else it has been cut short, and has no ending to tell
                self.told_ending = True
                say(*prompt.story())
            raise Quit
        move = watch.decide(question, prompt, self.think)
        if move is None:
            self.start_over()
            return
        say(*prompt.story())
        if prompt.stake:
            say(f"Bank {dollars(question.person.bank_cents)}. {self.narrator.announce(question, move)}")
        elif prompt.text:
            say(f"{prompt.line} {move}")
        self.play(move)


class WatchOnScreen(ScreenFrontEnd):
    """The curses front end, where each of a bot's decisions is shown for a moment and is then played."""

    watching = True
    console: WatchConsole

    def __init__(self, console: Console, switcher: Switcher, watch: Watch, paused: bool) -> None:
        (player, spec), *others = watch.specs.items()
        whom = f"{1 + len(others)} bots" if others else spec if spec.isalpha() else shorten(player.name, _LONGEST_NAME)
        note = f"(watching {whom})"
        super().__init__(WatchConsole(console.terminal, switcher.profile.settings, note, paused), switcher)
        self._watch = watch

    def run(self) -> None:
        """Play to the end, and then show the ending until Quit is raised."""
        console, watch = self.console, self._watch
        self.start_over()
        if self.question.kind == BET:
            self.say(" ".join(watch.introductions()))
        console.caption = "Starting..."
        console.show(*self.screen.picture())
        watch.load_bots(self.think)
        while True:
            console.caption = ""
            watch.tell_results()
            if move_on := self.screen.move_on():
                console.stop_at(self.screen.picture, _LAST_HAND)
                move_on()
            elif watch.over:
                break
            else:
                self.put_question()
        console.last_keys = ()
        watch.finish(partial(console.think_at, self._ending_picture))
        self._show_ending()

    def put_question(self) -> None:
        console, question = self.console, self.question
        self.turn_to_question()
        console.caption = f"{self.person.name} is thinking..."
        move = self._watch.decide(question, self.screen.prompt, partial(console.think_at, self.screen.picture))
        if move is None:
            self.greet()
            return
        self.screen.point_at(move)
        chosen = self.narrator.announce(question, move)
        # At a bet the last hand is still on show, so the caption must not seem to be about that one.
        console.caption = f"→ Next hand: {chosen}" if question.kind == BET else f"→ {chosen}"
        console.offers_tip = question.kind == MOVE
        console.stop_at(self._decision_picture, _DECISION if question.kind in (BET, MOVE) else _CHOICE)
        console.caption, console.offers_tip, rounds = f"→ {chosen}", False, self.mode.rounds
        self.play(move)
        if self.mode.rounds > rounds and not (self.screen.pauses_on_results or self.screen.move_on()):
            console.caption = ""
            with console.animation() as hold:
                hold(self._result_picture, _RESULT)

    def _decision_picture(self) -> Picture:
        picture = self.screen.picture()
        if self.tip_wanted:
            self.coach.think()
        return picture

    def _result_picture(self) -> Picture:
        return self._ending_picture() if self._watch.over else self.screen.picture()

    def _ending_picture(self) -> Picture:
        """An ending that has pages keeps its own words. Any other would ask whether to play again."""
        frame, paint = self.screen.picture()
        if not self.screen.page_keys():
            frame = frame._replace(message=Message(self.mode.outcome(), Ink.GOOD))
        return frame, paint

    def _show_ending(self) -> None:
        while True:
            frame, paint = self._ending_picture()
            self.console.last_keys = self.screen.page_keys()
            self.console.show(frame, paint)
            self.console.obey(frame)


class WatchConsole(Console):
    """The console while a bot plays. It replaces every screen's keys with its own, which pause, step and set the speed.

    ``note`` follows the footer's keys, and says whose game this is.
    """

    def __init__(self, terminal: Terminal, settings: Settings, note: str, paused: bool) -> None:
        super().__init__(terminal, settings)
        self.paused = paused
        self.caption = ""  # what the bot has chosen; it takes the place of the side note
        self.offers_tip = False
        self.last_keys: Sequence[Key] | None = None  # once the game is over, the keys of its ending
        self._settings, self._note = settings, note
        self._steps_asked = 0
        self._stepping = False  # the game is paused, but a step is being played out
        self._skipping = False  # no more frames are shown until the next stop
        self._on_show: Picture | None = None

    def show(self, frame: Frame, paint: Painter) -> None:
        self._on_show = frame, paint
        super().show(self._with_own_keys(frame), paint)

    def obey(self, frame: Frame, timeout: float | None = None) -> Key | None:
        return super().obey(self._with_own_keys(frame), timeout)

    def stop_at(self, picture: Callable[[], Picture], seconds: float) -> None:
        """Show a decision for so many seconds at normal speed. While paused, show it until a step is asked for."""
        self._stepping = self._skipping = False
        self.hint("")
        self._stepping = self._linger(picture, seconds)

    @contextmanager
    def animation(self) -> Iterator[Hold]:
        """A pause freezes the animation, and a step skips the rest of it."""

        def hold(picture: Callable[[], Picture], seconds: float) -> None:
            if self.scaled(seconds) and not self._skipping:
                self._skipping = self._linger(picture, seconds)

        yield hold

    def think(self, work: Callable[[], T]) -> T:
        return self.think_at(None, work)

    def think_at(self, picture: Callable[[], Picture] | None, work: Callable[[], T]) -> T:
        """Obey the keys while a bot thinks. If it is slow, show this picture in place of the last."""
        job, slow_from = self._bot_worker.start(Job(work)), time.monotonic() + _SLOW_THOUGHT
        while not job.done:
            time_left = slow_from - time.monotonic()
            if time_left <= 0 and (shown := picture() if picture else self._on_show):
                self.show(*shown)
            self.obey(self._on_show[0] if self._on_show else Frame(), time_left if time_left > 0 else None)
        return job.result()

    def _linger(self, picture: Callable[[], Picture], seconds: float) -> bool:
        """Show the picture until its time is up and the game is not paused. True if a step came first."""
        start = time.monotonic()
        while not self._steps_asked:
            frame, paint = picture()
            self.show(frame, paint)
            if not fits(self.terminal.size):  # nothing is played that cannot be seen
                self.obey(frame, _SIZE_CHECK)
            elif self._frozen:
                self.obey(frame)
            else:
                presses_before = self.presses
                self.obey(frame, max(start + self.scaled(seconds) - time.monotonic(), 0))
                if self.presses == presses_before and time.monotonic() >= start + self.scaled(seconds):
                    return False
        self._steps_asked -= 1
        return True

    @property
    def _frozen(self) -> bool:
        return self.paused and not self._stepping

    def _with_own_keys(self, frame: Frame) -> Frame:
        """Of the screen's own keys only the tip and the count are kept, as neither can play for the bot."""
        playing = self.last_keys is None
        tips = [key for key in frame.footer if key.words == keys.TIP.words and self.offers_tip]
        roomy = not is_compact(felt_of(self.terminal.size))  # in a small window the caption has the count's row
        counts = [key for key in frame.footer if key.words == keys.COUNT.words and playing and roomy]
        tip = re.sub(rf"\b({'|'.join(_FOR_A_BOT)})\b", lambda words: _FOR_A_BOT[words[0]], frame.message.text)
        return frame._replace(
            message=frame.message._replace(text=tip) if self.offers_tip else frame.message,
            side_note=self.caption or frame.side_note,
            keys=self._controls() if self.last_keys is None else [*self.last_keys, keys.QUIT],
            footer=[*(key.doing(partial(self._pause_for, key.action)) for key in tips), *counts, keys.QUIT],
            on_other_press=Frame().on_other_press,
            note="PAUSED" if self.paused and playing else self._note,
            ready=False,
        )

    def _controls(self) -> list[Key]:
        speed = self._settings.speed
        return [
            Key((" ",), ("[Space] go on" if self.paused else "[Space] pause",), action=self._toggle_pause),
            Key((keys.RIGHT,), ("[→] step",), action=self._step),
            Key((keys.UP,), (f"[↑↓] speed: {speed}", f"[↑↓] {speed}"), action=partial(self._change_speed, -1)),
            Key((keys.DOWN,), action=partial(self._change_speed, 1)),
        ]

    def _toggle_pause(self) -> None:
        self.paused, self._stepping, self._steps_asked = not self.paused, False, 0

    def _step(self) -> None:
        self.paused = True
        self._steps_asked += 1

    def _pause_for(self, action: Callable[[], object]) -> None:
        self.paused = True
        action()

    def _change_speed(self, slower_by: int) -> None:
        index = min(max(SPEEDS.index(self._settings.speed) + slower_by, 0), len(SPEEDS) - 1)
        self._settings = replace(self._settings, speed=SPEEDS[index])
        self.follow(self._settings)
