"""What surrounds a game: the loop, the frame with the bank, the keys that work anywhere, and the endings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from blackjack.games.blackjack import words
from blackjack.games.blackjack.instructions import Entry
from blackjack.sitting.player import Player
from blackjack.sitting.settings import YOU
from blackjack.sitting.state import Sitting
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.draw import posters
from blackjack.ui.draw.canvas import Ink, width
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.errors import Quit
from blackjack.ui.jobs import Job
from blackjack.ui.options import LATER
from blackjack.ui.screens.console import PACE, Console
from blackjack.ui.screens.options import run_options

_ENDING_PAUSE = 2.0
_MESSAGE_ROOM = 76

LastRound = Mapping[str, tuple[str, str]]  # by name: the verdict, and the cards that decided it


class Screen(Protocol):
    """One game."""

    def greet(self) -> None:
        """Start afresh from the sitting as it stands."""

    def show(self) -> Frame:
        """Paint the game as it waits for a key."""

    def press(self, key: str) -> None: ...

    def instructions(self) -> Sequence[Entry]: ...


class Lobby:
    def __init__(self, console: Console, sitting: Sitting) -> None:
        self.console = console
        self.sitting = sitting
        self.coach = Coach(sitting, console.worker)
        self.person = sitting.players[0]  # whose bank is shown, and whose stake the keys change
        self.message = Message()
        self.last_round: LastRound | None = None  # if it has only just ended
        self.remark = ""
        self.tip_wanted = False
        self._banner = ""

    def run(self, screens: Mapping[str, Screen], game: str) -> None:
        """Play until Quit is raised. A round that was left open comes before the ``game`` asked for."""
        sitting = self.sitting
        game = sitting.round.game if sitting.round else game
        self._greet(screens[game])
        while True:
            screen = screens[game]
            if self._endings(screen):
                self._greet(screen)
            self._pick_person()
            self.remark = self.coach.mark(wait=False) or self.remark
            self._give_notices()
            frame = screen.show()
            self.coach.think()
            key, lineup = self.console.key(), sitting.settings.lineup
            self._banner = self._banner if key is None else ""
            frame = frame._replace(banner="")
            if key == "v" and sitting.open:
                self.refuse(words.NO_WALKING)
            elif key == "v":
                game = next(name for name in screens if name != game)
                self._greet(screens[game])
            elif key == "o":
                run_options(self.console, sitting, frame)
                if lineup != sitting.settings.lineup:
                    self.say(LATER) if sitting.open else self._greet(screen)
            elif key is not None and not self._page(key, frame, screen):
                waited = sitting.waiting
                screen.press(key)
                if waited and not sitting.open:
                    self.remark = "New rules and seats are now in force."

    def say(self, text: str) -> None:
        self.message, self.tip_wanted = Message(text), False

    def refuse(self, reason: str) -> None:
        self.message, self.tip_wanted = Message(reason, ink=Ink.BAD), False

    def moved(self) -> None:
        """What the coach said is out of date."""
        self.remark, self.tip_wanted = "", False

    def tip(self, job: Job[Tip]) -> tuple[Tip | None, Message]:
        """The tip, if it is wanted and ready, and what the message line should say."""
        if self.tip_wanted and job.done:
            return job.result(), Message(job.result().sentence, ink=Ink.GOOD)
        return None, Message("The coach is thinking...") if self.tip_wanted else self.message

    def pause(self, seconds: float) -> bool:
        return self.console.pause(seconds * PACE[self.sitting.settings.speed])

    def frame(self, other_game: str, own_key: str = "", player: Player | None = None) -> Frame:
        sitting, player = self.sitting, player or self.person
        note = "  NOT SAVING" if sitting.unsaved else "  (practice)" * sitting.practice
        leave = f"Q quit{note}" if note else "Q save and quit"
        keys = "  ".join(filter(None, ["T tip", own_key, "O options", "L record", f"V {other_game}"]))
        short = [f"T tip  O options  L record  V {other_game}  ? help  Q quit", "T tip  O options  ? help  Q quit"]
        short = [f"? help  {leave}"] if sitting.unsaved else short
        return Frame(
            corner=words.summary(sitting.view.rules),
            owner=player.name if len(sitting.people) > 1 or player.name != YOU else "",
            bank_cents=player.bank_cents,
            goal_cents=sitting.goal * 100,
            aside=self.remark,
            banner=self._banner,
            message=self.message,
            footer=(f"{keys}  ? instructions  {leave}", f"{keys}  ? help  {leave}", *short),
        )

    def _pick_person(self) -> None:
        """Between rounds, turn to someone else if this person has left or cannot bet."""
        if not self.sitting.open and self.person not in self.sitting.bettors:
            self.person = (self.sitting.bettors or self.sitting.players)[0]

    def _greet(self, screen: Screen) -> None:
        self._pick_person()
        self.moved()
        screen.greet()

    def _give_notices(self) -> None:
        """Say what the sitting has to say. What is too long for the message line never hides a hand in play."""
        text = " ".join(self.sitting.notices)
        self.sitting.notices.clear()
        if width(text) > _MESSAGE_ROOM and not self.sitting.open:
            self._banner = text
        elif width(text) > _MESSAGE_ROOM:
            self.console.tell(self.frame("")._replace(message=Message("Your hand is waiting.")), [("", text)])
        elif text:
            self.refuse(text)

    def _page(self, key: str, frame: Frame, screen: Screen) -> bool:
        """Show the page that a key asks for. False if it asks for none."""
        if key == "?":
            self.console.tell(frame._replace(message=Message("How to play.")), screen.instructions())
        elif key == "l":
            self.coach.mark(wait=True)
            heading = "This practice game so far." if self.sitting.practice else "The lifetime record."
            self.console.pages(
                frame._replace(message=Message(heading)),
                partial(record.lines, self.sitting.record, goal=self.sitting.goal),
            )
        return key in ("?", "l")

    def _endings(self, screen: Screen) -> bool:
        """Show an ending if one is due, and say whether one was. Raises Quit if the players are done."""
        sitting, last, self.last_round = self.sitting, self.last_round, None
        if not sitting.winner and sitting.beggar is None:
            return False
        if last:
            self.pause(_ENDING_PAUSE)
        if sitting.winner:
            if not self._ask(screen, sitting.winner, last):
                raise Quit
            sitting.restart()
        while (beggar := sitting.beggar) is not None:
            sitting.answer_loan(beggar, self._ask(screen, beggar, last))
            if sitting.deserted:
                raise Quit
        return True

    def _ask(self, screen: Screen, player: Player, last: LastRound | None) -> bool:
        """Show one player's ending, and put its question."""
        sitting, won = self.sitting, player is self.sitting.winner
        lines, question = (
            (words.won(sitting, player), words.AGAIN) if won else (words.broke(player), words.loan(sitting, player))
        )
        verdict, cards = last.get(player.name, ("", "")) if last else ("", "")
        others = not won and any(other is not player and not other.watching for other in sitting.people)
        frame = self.frame("", player=player)._replace(
            aside=cards,
            message=Message(f"{verdict} {question}".strip()),
            keys=(f"[Y]es   [N]o, {'sit out' if others else 'quit'}",),
            footer=("L record  ? instructions  Q quit",),
        )
        while True:
            self.console.show(frame, partial(posters.ending, won, player.name, sitting.record, lines))
            key = self.console.key()
            if key in ("y", "n"):
                return key == "y"
            self._page(key or "", frame, screen)
