"""The blackjack table: keys become bets and moves, and the engine's steps become frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from blackjack.game import later
from blackjack.games.blackjack import felt, voice, words
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import Kind, Phase, Step, View, bank_of, hands_of, why_not
from blackjack.games.blackjack.instructions import MOVES, how_to_play, move_keys
from blackjack.money import dollars
from blackjack.ui import keys
from blackjack.ui.coaching import Tip
from blackjack.ui.draw import posters
from blackjack.ui.draw.frame import Frame, Message, Painter
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Entry
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.words import PRACTICE, stakes, standing

# Seconds for which a step stays on the screen, at normal speed.
_OPENING_DEAL = 0.5
_BOT_MOVE = 0.6
_HOLD = {Kind.PEEK: 0.5, Kind.REVEAL: 0.55, Kind.DRAW: 0.55, Kind.RESTOCK: 0.8, Kind.CARD: 0.45, Kind.NO_NATURAL: 0.3}
_TIP = later(f"{__package__}.tips", "tip")


class TableScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self.betting = Betting(lobby, self._deal)
        self.scene: felt.Scene | None = None  # the title shows until there is one

    def instructions(self) -> Sequence[Entry]:
        return how_to_play(self.sitting.play.rules, stakes(self.sitting), plain=False)

    def greet(self) -> None:
        self.scene = None
        if self.sitting.bot_in_turn:  # the game was left during a bot's turn
            self.lobby.turn_to(self.sitting.people[0])
            self._play(list)
        elif self.sitting.open:
            self._ask("Welcome back. ")
        else:
            self.lobby.say("Press Space to deal.", self._quip("welcome"))

    def picture(self) -> tuple[Frame, Painter]:
        lobby, sitting, scene = self.lobby, self.sitting, self.scene
        if sitting.open and scene:
            tip, message = lobby.tip(self._tip())
            frame, paint = self._picture(scene._replace(bars=tip.bars if tip else ()), message)
            return frame._replace(aside=(tip and tip.note) or frame.aside), paint
        no_hand = partial(lobby.refuse, "There is no hand to play. Press Space to deal.")
        row = [*self.betting.keys(), *(key.labelled("").doing(no_hand) for key in MOVES.values())]
        frame = self._frame(sitting.play.view())._replace(bet=self.betting.shown, keys=row)
        if len(sitting.bettors) > 1 and not frame.aside:
            bets = ", ".join(f"{player.name} ${player.next_stake(sitting.stake):,}" for player in sitting.bettors)
            frame = frame._replace(aside=f"Next bets: {bets}")
        if scene is None:
            motto = words.motto(sitting.play.rules).split("  ~  ")
            lines = [standing(sitting), PRACTICE if sitting.practice else "", *motto]
            return frame, partial(posters.title, frame.title, lines)
        stage = scene.names.index(lobby.person.name) if lobby.person.name in scene.names else scene.stage
        return frame, partial(felt.paint, scene._replace(stage=stage))

    def _deal(self) -> None:
        self._play(partial(self.sitting.deal, self.sitting.bettors, self.lobby.console.think))

    def _move(self, move: Action) -> None:
        if reason := why_not(self.sitting.play.view(), move):
            self.lobby.refuse(reason)
        else:
            self.lobby.coach.chose(self._tip(), move)
            self._play(partial(self.sitting.act, move))

    def _toggle_count(self) -> None:
        self.sitting.change(replace(self.sitting.settings, counting=not self.sitting.settings.counting))

    def _quip(self, occasion: str) -> str:
        return voice.line(occasion, self.lobby.person.bank_cents, self.sitting.terms.goal * 100, self.sitting.rounds)

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.sitting.play.view(), _TIP)

    def _scene(self) -> felt.Scene:
        sitting, person = self.sitting, self.lobby.person
        seat = sitting.players.index(person)
        return felt.Scene(sitting.play.view(), sitting.names, seat, sitting.rounds + 1, person.recent)

    def _play(self, begin: Callable[[], list[Step]]) -> None:
        """Deal or make a move, and show all that follows until a person has something to do."""
        lobby, sitting, scene, people = self.lobby, self.sitting, self._scene(), len(self.sitting.people)
        lobby.moved()
        steps, instant = begin(), sitting.settings.speed == "instant"
        scene = scene._replace(names=sitting.names)
        hurried = instant or self._animate(scene, steps, people)
        while sitting.bot_in_turn:
            steps = sitting.bot_move(lobby.console.think)
            hurried = hurried or self._animate(scene, steps, people)
        if hurried and not instant:  # keys pressed while the bots caught up
            lobby.console.forget_keys()
        if sitting.open:
            self._ask()
        else:
            shuffled = steps[-1].kind is Kind.SHUFFLE
            self._conclude(scene._replace(view=steps[-1].view, recent=lobby.person.recent), shuffled)

    def _ask(self, opening: str = "") -> None:
        view = self.sitting.play.view()
        self.lobby.turn_to(self.sitting.players[view.seat])
        self.scene = self._scene()
        self.lobby.say(opening + words.question(view, self.sitting.names), self._quip(voice.occasion(view, view.seat)))

    def _conclude(self, scene: felt.Scene, shuffled: bool) -> None:
        lobby, sitting, view, self.scene = self.lobby, self.sitting, scene.view, scene
        shuffle = " Dealer shuffles." if shuffled and view.rules.penetration else ""
        verdicts = {name: words.verdict(view, seat, name) for seat, name in enumerate(scene.names)}
        lobby.round_over({name: (verdicts[name], words.showdown(view, seat)) for seat, name in enumerate(verdicts)})
        lobby.say(verdicts[scene.names[scene.stage]] + shuffle, self._quip(voice.occasion(view, scene.stage)))
        if sitting.ending:
            lobby.console.show(*self._picture(scene, lobby.message))
        elif sitting.bettors != [lobby.person]:
            lobby.turn_to(sitting.bettors[0])
            lobby.say(words.table_verdict(view, scene.names) + shuffle)

    def _animate(self, scene: felt.Scene, steps: Sequence[Step], people: int) -> bool:
        """Show the steps up to where play comes to rest. True if a key cut that short."""
        text = ""
        for step in steps if self.sitting.bot_in_turn else steps[:-1]:
            view = step.view
            text = words.event(step, scene.names) or text
            if view.phase is Phase.DEAL and step.kind in (Kind.CARD, Kind.UPCARD, Kind.HOLE):
                hold = _OPENING_DEAL / (len(view.hands) + 3)
            elif step.kind is Kind.MOVE and view.seat >= people:
                hold = _BOT_MOVE if view.phase is Phase.PLAY else _BOT_MOVE / 2
            else:
                hold = _HOLD.get(step.kind, 0)
            if hold:
                stage = view.seat if view.phase is Phase.PLAY and view.turn >= 0 else scene.stage
                self.lobby.console.show(
                    *self._picture(scene._replace(view=view, stage=stage), Message(text), scene.stage)
                )
                if self.lobby.pause(hold):
                    return True
        return False

    def _frame(self, view: View) -> Frame:
        frame = self.lobby.frame(keys.TIP.doing(self.lobby.toggle_tip), keys.COUNT.doing(self._toggle_count))
        hi_lo = words.count(view) if self.sitting.settings.counting else ""
        return frame._replace(corner=words.summary(view.rules), hi_lo=hi_lo)

    def _picture(self, scene: felt.Scene, message: Message, seat: int | None = None) -> tuple[Frame, Painter]:
        """A scene, with a seat's bank as it stood then."""
        view, seat = scene.view, scene.stage if seat is None else seat
        row = [key.doing(partial(self._move, move)) for move, key in move_keys(view).items()]
        frame = self._frame(view)._replace(
            bank_cents=bank_of(view, seat),
            stake_cents=bank_of(view, seat) - view.spares[seat],
            bet=dollars(sum(hand.bet_cents for hand in hands_of(view, seat))),
            message=message,
            keys=[*row, keys.GO.doing(self._ask_again)],
        )
        return frame, partial(felt.paint, scene)

    def _ask_again(self) -> None:
        self.lobby.say(words.question(self.sitting.play.view(), self.sitting.names) + " Pick a key below.")
