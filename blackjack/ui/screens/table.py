"""The blackjack table: keys become bets and moves, and the engine's steps become frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from blackjack.engine.rules import PLAYS
from blackjack.engine.view import Kind, Phase, Step, View, bank_of, why_not
from blackjack.money import dollars, read_bet
from blackjack.sitting.state import Player
from blackjack.ui import instructions, keys, voice, words
from blackjack.ui.coaching import Tip, blackjack_tip
from blackjack.ui.draw import felt, posters
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.jobs import Job
from blackjack.ui.options import LATER
from blackjack.ui.screens.betting import Amount
from blackjack.ui.screens.console import DEAL_KEYS
from blackjack.ui.screens.lobby import Lobby

BET_STEPS = (5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500)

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
        self.sitting = sitting = lobby.sitting
        self.amount = Amount(BET_STEPS)
        self.person = sitting.players[0]  # whose bank is shown, and whose bet the keys change
        self.scene: felt.Scene | None = None  # the title shows until there is one
        self.message = Message()
        self.notice = ""
        self.result = ""
        self.frame = Frame()
        self.remark = ""
        self.tip_wanted = False

    def run(self) -> None:
        self._greet()
        while True:
            if self.sitting.guest_in_turn:  # the game was left during a bot's turn
                self._play(list)
            if self.lobby.endings(self.result):
                self.scene = None
                self._greet()
            self.result = ""
            if notice := self.lobby.notice():
                self.message = notice
            self.remark = self.lobby.coach.mark(wait=False) or self.remark
            self._show_rest()
            self.lobby.coach.think()
            key = self.lobby.console.key()
            if key is None:
                continue
            before = self.sitting.settings
            if self.lobby.common_key(key, self.frame, instructions.blackjack(self.sitting, plain=False)):
                self._after_options(before.lineup != self.sitting.settings.lineup)
            elif key == "c":
                self.sitting.change(replace(before, counting=not before.counting))
            elif self.sitting.open:
                self._move_key(key)
            else:
                self._bet_key(key)

    def _greet(self) -> None:
        sitting = self.sitting
        self.person = (sitting.bettors or sitting.players)[0]
        notice = self.lobby.notice()
        if sitting.guest_in_turn:
            sitting.notices += [notice.text] if notice else []
            return
        if sitting.open:
            self._ask()
            self.message = notice or Message(f"Welcome back. {self.message.text}")
            return
        self.notice = notice.text if notice else ""
        self.message = Message("Press Space to deal.", self._quip("welcome"))

    def _after_options(self, changed: bool) -> None:
        if changed and self.sitting.open:
            self.message = Message(LATER)
        elif changed:
            self.scene = None
            self._greet()

    def _quip(self, occasion: str) -> str:
        return voice.line(occasion, self.person.bank_cents, self.sitting.goal * 100, self.sitting.rounds)

    def _bet_key(self, key: str) -> None:
        person = self.person
        if key in (*DEAL_KEYS, keys.TAB):
            if not self._take_bet(person):
                return
            if key != keys.TAB:
                self._play(self.sitting.deal)
                return
            bettors = self.sitting.bettors
            self.person = bettors[(bettors.index(person) + 1) % len(bettors)]
            self.message = Message(f"{self.person.name}: set your bet, then Space deals for everyone.")
        elif (bet := self.amount.press(key, person.next_bet, person.bank_cents // 100)) is not None:
            person.bet = bet
        elif key == "t":
            self.message = Message(words.NO_TIP)
        elif key in words.KEYS:
            self.message = Message("There is no hand to play. Press Space to deal.", ink=Ink.BAD)

    def _take_bet(self, person: Player) -> bool:
        if typed := self.amount.take():
            try:
                person.bet = read_bet(typed, person.bank_cents)
            except ValueError as error:
                self.message = Message(str(error), ink=Ink.BAD)
                return False
        return True

    def _move_key(self, key: str) -> None:
        if key in words.KEYS:
            if reason := why_not(self.sitting.view, words.KEYS[key]):
                self.message, self.tip_wanted = Message(reason, ink=Ink.BAD), False
            else:
                self.lobby.coach.chose(self._tip(), words.KEYS[key])
                self._play(partial(self.sitting.act, words.KEYS[key]))
        elif key == "t":
            self.tip_wanted = not self.tip_wanted
        elif key in DEAL_KEYS:
            self.message = Message(words.question(self.sitting.view, self.sitting.names) + " Pick a key below.")

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.sitting.view, blackjack_tip)

    def _play(self, begin: Callable[[], list[Step]]) -> None:
        """Deal or make a move, and show all that follows until a person has something to do."""
        sitting = self.sitting
        scene = felt.Scene(sitting.view, sitting.names, self._seat(), sitting.rounds + 1, self.person.recent)
        self.remark, self.tip_wanted = "", False
        steps, hurried = begin(), sitting.settings.speed == "instant"
        while True:
            guest = sitting.guest_in_turn
            job = guest and self.lobby.console.worker.start(Job(partial(guest.move, sitting.view)))
            hurried = hurried or self._animate(scene, steps, bot_next=bool(job))
            if not job:
                break
            steps = sitting.act(self.lobby.console.wait(job))
        if hurried and sitting.settings.speed != "instant":  # keys pressed while the bots caught up
            self.lobby.console.forget_keys()
        view = steps[-1].view
        if sitting.open:
            self._ask()
            return
        self.scene = scene._replace(view=view, recent=self.person.recent)
        self.result = words.verdict(view, scene.stage, self.person.name)
        shuffled = " Dealer shuffles." if steps[-1].kind is Kind.SHUFFLE and view.rules.penetration else ""
        self.message = Message(self.result + shuffled, self._quip(voice.occasion(view, scene.stage)))
        if sitting.winner or sitting.beggar:
            self._show(self.scene, self.person, self.message, ("",))
        elif len(sitting.bettors) > 1 or self.person not in sitting.bettors:
            self.person = sitting.bettors[0]
            self.message = Message(words.table_verdict(view, scene.names) + shuffled)

    def _seat(self) -> int:
        return self.sitting.players.index(self.person)

    def _ask(self) -> None:
        sitting, view = self.sitting, self.sitting.view
        self.person = sitting.players[view.seat]
        self.scene = felt.Scene(view, sitting.names, view.seat, sitting.rounds + 1, self.person.recent)
        self.message = Message(words.question(view, sitting.names), self._quip(voice.occasion(view, view.seat)))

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
                self._show(scene._replace(view=view, stage=stage), self.person, Message(text), key_rows(view))
                if self.lobby.pause(hold):
                    return True
        return False

    def _show(
        self, scene: felt.Scene, person: Player, message: Message, key_row: tuple[str, ...], note: str = ""
    ) -> None:
        """Show a scene with the bank as it stood then."""
        view, seat = scene.view, scene.names.index(person.name)
        bank = bank_of(view, seat)
        bet = sum(hand.bet_cents for hand in view.hands if hand.seat == seat)
        self.frame = self.lobby.frame(person)._replace(
            corner=words.summary(view.rules),
            bank_cents=bank,
            stake_cents=bank - view.spares[seat],
            bet=dollars(bet),
            hi_lo=self._count(view),
            aside=note or self.remark,
            message=message,
            keys=key_row,
        )
        self.lobby.console.show(self.frame, partial(felt.paint, scene))

    def _count(self, view: View) -> str:
        return words.count(view) if self.sitting.settings.counting else ""

    def _show_rest(self) -> None:
        """Show the table as it waits for a key."""
        sitting, person, scene = self.sitting, self.person, self.scene
        if sitting.open and scene is not None:
            job, message, note = self._tip(), self.message, ""
            if self.tip_wanted and job.done:
                tip = job.result()
                scene, message, note = scene._replace(bars=tip.bars), Message(tip.sentence, ink=Ink.GOOD), tip.note
            elif self.tip_wanted:
                message = Message("The coach is thinking...")
            self._show(scene, person, message, key_rows(scene.view), note)
            return
        bet = self.amount.shown(person.next_bet)
        tab = "   [Tab] next player" if len(sitting.bettors) > 1 else ""
        rows = (f"[Space] deal {bet}   [0-9] [←→] change the bet{tab}", f"[Space] deal  [0-9] bet{tab[1:14]}")
        self.frame = self.lobby.frame(person)._replace(
            bet=bet, hi_lo=self._count(sitting.view), aside=self.remark, message=self.message, keys=rows
        )
        if scene is None:
            motto = words.motto(sitting.view.rules).split("  ~  ")
            lines = [words.standing(sitting), *[words.PRACTICE] * sitting.practice, "", *motto]
            self.lobby.console.show(self.frame, partial(posters.title, lines, self.notice))
        else:
            stage = scene.names.index(person.name) if person.name in scene.names else scene.stage
            self.lobby.console.show(self.frame, partial(felt.paint, scene._replace(stage=stage)))
