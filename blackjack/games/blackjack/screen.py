"""The blackjack table: keys become bets and moves, and the engine's steps become frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from blackjack.games.blackjack import felt, instructions, voice, words
from blackjack.games.blackjack.engine.rules import PLAYS
from blackjack.games.blackjack.engine.view import Kind, Phase, Step, View, bank_of, hands_of, why_not
from blackjack.games.blackjack.instructions import Entry
from blackjack.money import dollars
from blackjack.ui.coaching import Tip, blackjack_tip
from blackjack.ui.draw import posters
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.jobs import Job
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import DEAL_KEYS
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.stakes import BET

# Seconds for which a step stays on the screen, at normal speed.
_OPENING_DEAL = 0.5
_BOT_MOVE = 0.6
_HOLD = {Kind.PEEK: 0.5, Kind.REVEAL: 0.55, Kind.DRAW: 0.55, Kind.RESTOCK: 0.8, Kind.CARD: 0.45, Kind.NO_NATURAL: 0.3}


def key_rows(view: View) -> tuple[str, ...]:
    """Every move keeps its place; those that are not legal lose their brackets."""
    if view.phase is Phase.INSURANCE:
        return ("[Y]es   [N]o",)
    labels = [words.KEY_LABELS[play] for play in PLAYS]
    labels = [
        label if play in view.legal else str(play).center(len(label)) for play, label in zip(PLAYS, labels, strict=True)
    ]
    return "   ".join(labels), " ".join(labels), " ".join(labels).replace("render", "r.")


class TableScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.sitting = lobby.sitting
        self.betting = Betting(lobby, BET)
        self.scene: felt.Scene | None = None  # the title shows until there is one

    def instructions(self) -> Sequence[Entry]:
        return instructions.blackjack(self.sitting, plain=False)

    def greet(self) -> None:
        self.scene = None
        if self.sitting.guest_in_turn:  # the game was left during a bot's turn
            self._play(list)
        elif self.sitting.open:
            self._ask()
            self.lobby.say(f"Welcome back. {self.lobby.message.text}")
        else:
            self.lobby.message = Message("Press Space to deal.", self._quip("welcome"))

    def press(self, key: str) -> None:
        lobby, sitting = self.lobby, self.sitting
        if key == "c":
            sitting.change(replace(sitting.settings, counting=not sitting.settings.counting))
        elif not sitting.open:
            if self.betting.press(key):
                self._play(sitting.deal)
        elif key in words.KEYS:
            if reason := why_not(sitting.view, words.KEYS[key]):
                lobby.refuse(reason)
            else:
                lobby.coach.chose(self._tip(), words.KEYS[key])
                self._play(partial(sitting.act, words.KEYS[key]))
        elif key == "t":
            lobby.tip_wanted = not lobby.tip_wanted
        elif key in DEAL_KEYS:
            lobby.say(words.question(sitting.view, sitting.names) + " Pick a key below.")

    def _quip(self, occasion: str) -> str:
        return voice.line(occasion, self.lobby.person.bank_cents, self.sitting.goal * 100, self.sitting.rounds)

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.sitting.view, blackjack_tip)

    def _scene(self) -> felt.Scene:
        sitting, person = self.sitting, self.lobby.person
        return felt.Scene(sitting.view, sitting.names, sitting.players.index(person), sitting.rounds + 1, person.recent)

    def _play(self, begin: Callable[[], list[Step]]) -> None:
        """Deal or make a move, and show all that follows until a person has something to do."""
        lobby, sitting, scene = self.lobby, self.sitting, self._scene()
        lobby.moved()
        steps, hurried = begin(), sitting.settings.speed == "instant"
        while True:
            guest = sitting.guest_in_turn
            job = guest and lobby.console.worker.start(Job(partial(guest.move, sitting.view)))
            hurried = hurried or self._animate(scene, steps, bot_next=bool(job))
            if not job:
                break
            steps = sitting.act(lobby.console.wait(job))
        if hurried and sitting.settings.speed != "instant":  # keys pressed while the bots caught up
            lobby.console.forget_keys()
        if sitting.open:
            self._ask()
        else:
            self._conclude(
                scene._replace(view=steps[-1].view, recent=lobby.person.recent), steps[-1].kind is Kind.SHUFFLE
            )

    def _ask(self) -> None:
        view = self.sitting.view
        self.lobby.person = self.sitting.players[view.seat]
        self.scene = self._scene()
        self.lobby.message = Message(
            words.question(view, self.sitting.names), self._quip(voice.occasion(view, view.seat))
        )

    def _conclude(self, scene: felt.Scene, shuffled: bool) -> None:
        lobby, sitting, view, self.scene = self.lobby, self.sitting, scene.view, scene
        shuffle = " Dealer shuffles." if shuffled and view.rules.penetration else ""
        lobby.last_round = {
            name: (words.verdict(view, seat, name), words.showdown(view, seat))
            for seat, name in enumerate(scene.names)
            if hands_of(view, seat)
        }
        lobby.message = Message(
            words.verdict(view, scene.stage, lobby.person.name) + shuffle, self._quip(voice.occasion(view, scene.stage))
        )
        if sitting.winner or sitting.beggar:
            self._show_scene(scene, lobby.message, ("",))
        elif sitting.bettors != [lobby.person]:
            lobby.person = sitting.bettors[0]
            lobby.say(words.table_verdict(view, scene.names) + shuffle)

    def _animate(self, scene: felt.Scene, steps: Sequence[Step], bot_next: bool) -> bool:
        """Show the steps up to where play comes to rest. True if a key cut that short."""
        text, people = "", len(self.sitting.people)
        for number, step in enumerate(steps, 1):
            view = step.view
            text = words.event(step, scene.names) or text
            if number == len(steps) and not bot_next:
                break
            if view.phase is Phase.DEAL and step.kind in (Kind.CARD, Kind.UPCARD, Kind.HOLE):
                hold = _OPENING_DEAL / (len(view.hands) + 3)
            elif step.kind is Kind.MOVE and view.seat >= people:
                hold = _BOT_MOVE if view.phase is Phase.PLAY else _BOT_MOVE / 2
            else:
                hold = _HOLD.get(step.kind, 0)
            if hold:
                stage = view.seat if view.phase is Phase.PLAY and view.turn >= 0 else scene.stage
                self._show_scene(scene._replace(view=view, stage=stage), Message(text), key_rows(view))
                if self.lobby.pause(hold):
                    return True
        return False

    def _frame(self, view: View) -> Frame:
        hi_lo = words.count(view) if self.sitting.settings.counting else ""
        return self.lobby.frame("poker", "C count")._replace(corner=words.summary(view.rules), hi_lo=hi_lo)

    def _show_scene(self, scene: felt.Scene, message: Message, key_row: tuple[str, ...], note: str = "") -> Frame:
        """Show a scene with the bank as it stood then."""
        view, seat = scene.view, scene.names.index(self.lobby.person.name)
        frame = self._frame(view)._replace(
            bank_cents=bank_of(view, seat),
            stake_cents=bank_of(view, seat) - view.spares[seat],
            bet=dollars(sum(hand.bet_cents for hand in hands_of(view, seat))),
            aside=note or self.lobby.remark,
            message=message,
            keys=key_row,
        )
        self.lobby.console.show(frame, partial(felt.paint, scene))
        return frame

    def show(self) -> Frame:
        sitting, name, scene = self.sitting, self.lobby.person.name, self.scene
        if sitting.open and scene is not None:
            tip, message = self.lobby.tip(self._tip())
            scene = scene._replace(bars=tip.bars) if tip else scene
            return self._show_scene(scene, message, key_rows(scene.view), tip.note if tip else "")
        frame = self._frame(sitting.view)._replace(bet=self.betting.shown, keys=self.betting.key_rows())
        if len(sitting.bettors) > 1 and not frame.aside:
            bets = ", ".join(f"{player.name} ${player.next_bet:,}" for player in sitting.bettors)
            frame = frame._replace(aside=f"Next bets: {bets}")
        if scene is None:
            motto = words.motto(sitting.view.rules).split("  ~  ")
            lines = [words.standing(sitting), *[words.PRACTICE] * sitting.practice, "", *motto]
            self.lobby.console.show(frame, partial(posters.title, lines))
        else:
            stage = scene.names.index(name) if name in scene.names else scene.stage
            self.lobby.console.show(frame, partial(felt.paint, scene._replace(stage=stage)))
        return frame
