"""The blackjack table: keys become bets and moves, and the engine's steps become frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from blackjack.core.game import later
from blackjack.games import door
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import Kind, Step, View, bank_of, hands_of, net_of, why_not
from blackjack.games.blackjack.ui import dealer_remarks, table_text
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.instructions import MOVES, how_to_play, move_keys
from blackjack.games.blackjack.ui.pacing import Pacing
from blackjack.money import dollars
from blackjack.sitting.player import Player
from blackjack.ui import keys
from blackjack.ui.coaching import Tip
from blackjack.ui.draw import posters
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message
from blackjack.ui.draw.host import Host
from blackjack.ui.jobs import Job
from blackjack.ui.keys import Entry, Key
from blackjack.ui.phrases import PRACTICE, stakes, standing
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.voice import Voice

_PAINT = later(f"{__package__}.felt.table", "paint")
_TIP, _CHANCES = (later(f"{__package__}.tips", name) for name in ("tip", "chances"))
_CHART, _DRILLS = (later(f"{__package__}.study", name) for name in ("show_chart", "run_drills"))


class TableScreen:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self.betting = Betting(lobby, self._deal)
        self.voice = Voice(lobby.sitting, dealer_remarks.SAYINGS)
        self.host = Host()
        self.scene: Scene | None = None  # the title shows until there is one

    def instructions(self) -> Sequence[Entry]:
        return how_to_play(self.sitting.play.rules, stakes(self.sitting), plain=False)

    def menu(self) -> Sequence[Key]:
        return [
            Key(("c",), ("[C]hart",), action=partial(_CHART, self.lobby)),
            Key(("d",), ("[D]rills",), action=partial(_DRILLS, self.lobby)),
        ]

    def greet(self) -> None:
        if self.sitting.bot_in_turn:  # the game was left during a bot's turn
            self.lobby.turn_to(self.sitting.people[0])
        self.scene, self.host = None, self.voice.greeting(self.lobby.person)
        if self.sitting.bot_in_turn:
            self._play(list)
        elif self.sitting.open:
            self._ask("Welcome back. ")
        else:
            self.lobby.say("Press Space to deal.")

    def picture(self) -> Picture:
        lobby, sitting, scene = self.lobby, self.sitting, self.scene
        if scene and scene.view.legal:
            tip, message = lobby.tip(self._tip())
            frame, paint = self._picture(scene._replace(bars=tip.bars if tip else ()), message)
            return frame._replace(aside=(tip and tip.note) or frame.aside), paint
        no_hand = partial(lobby.refuse, "There is no hand to play. Press Space to deal.")
        frame = self._frame(sitting.play.view(), lobby.message)
        frame = frame._replace(bet=self.betting.shown, keys=[key.labelled("").doing(no_hand) for key in MOVES.values()])
        return self._between_rounds(self.betting.frame(frame))

    def _between_rounds(self, frame: Frame) -> Picture:
        sitting, scene, name = self.sitting, self.scene, self.lobby.person.name
        if len(sitting.bettors) > 1 and not frame.aside:
            bets = ", ".join(f"{player.name} ${player.next_stake(sitting.stake):,}" for player in sitting.bettors)
            frame = frame._replace(aside=f"Next bets: {bets}")
        if scene is None:
            lines = [
                standing(sitting),
                *filter(None, [PRACTICE if sitting.practice else door().mention(sitting)]),
                "  ~  ".join(table_text.motto(sitting.play.rules)),
            ]
            return frame, partial(posters.title, frame.title, lines, self.host)
        stage = scene.names.index(name) if name in scene.names else scene.stage
        return frame, partial(_PAINT, scene._replace(stage=stage, board=self.lobby.board()))

    def _deal(self) -> None:
        self.host = self.voice.at_stake(self.lobby.person, 100 * self.betting.amount)
        self._play(partial(self.sitting.deal, self.sitting.bettors, self.lobby.console.think))

    def _move(self, move: Action) -> None:
        if reason := why_not(self.sitting.play.view(), move):
            self.lobby.refuse(reason)
        else:
            self._mark(move)
            self._play(partial(self.sitting.act, move))

    def _mark(self, move: Action) -> None:
        self.lobby.coach.chose(self._tip(), move)

    def _toggle_count(self) -> None:
        self.sitting.change(replace(self.sitting.settings, counting=not self.sitting.settings.counting))

    def _ask_tip(self) -> None:
        if self.sitting.play.view().legal:
            self.lobby.toggle_tip()
        elif self.betting.settle():
            self.lobby.advise(self._bet_tip)

    def _bet_tip(self) -> str:
        tip: str = _CHANCES(self.sitting, self.lobby.person)
        return tip

    def _tip(self) -> Job[Tip]:
        return self.lobby.coach.consider(self.sitting.play.view(), _TIP)

    def _scene(self) -> Scene:
        sitting, person = self.sitting, self.lobby.person
        seat, board = sitting.seats.index(person), self.lobby.board()
        return Scene(sitting.play.view(), sitting.names, seat, person.recent, host=self.host, board=board)

    def _play(self, begin: Callable[[], list[Step]]) -> None:
        """Deal or make a move, and show all that follows until a person has something to do."""
        lobby, sitting, scene, players = self.lobby, self.sitting, self._scene(), self.sitting.seats
        lobby.moved()
        with lobby.console.animation() as hold:
            steps = begin()
            scene = scene._replace(names=sitting.names)
            players = [player for player in players if not player.bot or player.name in scene.names]
            pacing, said = Pacing([seat for seat, player in enumerate(players) if player.bot]), ""
            while True:
                for step in steps:
                    said = table_text.event(step, scene.names) or said
                    if step is not steps[-1] or sitting.bot_in_turn:
                        hold(
                            partial(self._step_picture, scene, step, said), pacing.seconds(step) * self._suspense(step)
                        )
                if not sitting.bot_in_turn:
                    break
                steps = sitting.bot_move(lobby.console.think)
            if steps and steps[-1].kind in (Kind.END, Kind.SHUFFLE):
                self._conclude(hold, scene._replace(view=steps[-1].view), players, steps[-1].kind is Kind.SHUFFLE)
            else:
                self._ask()

    def _suspense(self, step: Step) -> float:
        return 1.0

    def _step_picture(self, scene: Scene, step: Step, said: str) -> Picture:
        blinks = step.kind in (Kind.UPCARD, Kind.REVEAL)
        scene = scene._replace(
            view=step.view, host=scene.host._replace(mood="blink") if blinks else scene.host, paying=0
        )
        return self._picture(scene, Message(said), busy=True)

    def _ask(self, opening: str = "") -> None:
        view = self.sitting.play.view()
        self.lobby.turn_to(self.sitting.seats[view.seat])
        if not self.host.quip and self.sitting.memory.rounds % 3 != 2:
            self.host = self.host._replace(quip=self.voice.say(self.lobby.person, dealer_remarks.at_decision(view)))
        self.scene = self._scene()
        self.lobby.say(opening + table_text.question(view, self.sitting.names))

    def _conclude(self, hold: Hold, scene: Scene, players: Sequence[Player], shuffled: bool) -> None:
        lobby, view, seat, person = self.lobby, scene.view, scene.stage, self.lobby.person
        fuss = self._fuss(view, seat)
        self.host = self._reaction(view, seat, bool(fuss))
        says = self.voice.chatter({at: (bot.bot, net_of(view, at)) for at, bot in enumerate(players) if bot.bot})
        self.scene = scene = scene._replace(recent=person.recent, host=self.host, fuss=fuss, says=says)

        def picture(paying: float, beat: int) -> Picture:
            return self._picture(scene._replace(paying=paying, beat=beat), Message(), busy=True)

        lobby.celebrate(hold, picture, any(hand.net_cents for hand in view.hands), bool(fuss))
        verdicts = {name: table_text.verdict(view, at, name) for at, name in enumerate(scene.names)}
        lobby.round_over({name: (verdicts[name], table_text.showdown(view, at)) for at, name in enumerate(verdicts)})
        alone = len([player for at, player in enumerate(players) if not player.bot and hands_of(view, at)]) == 1
        text = verdicts[scene.names[seat]] if alone else table_text.table_verdict(view, scene.names)
        chatter = "".join(f'{scene.names[at]}: "{line}"' for at, line in says.items())
        shuffle = " Dealer shuffles." if shuffled and view.rules.penetration else ""
        lobby.say(text + shuffle, Ink.GOOD if alone and net_of(view, seat) > 0 else Ink.BRIGHT, chatter)
        if not alone and self.sitting.bettors and not self.sitting.ending:
            lobby.turn_to(self.sitting.bettors[0])

    def _fuss(self, view: View, seat: int) -> str:
        milestone = self.lobby.person.milestone(self.sitting.goal)
        own = dealer_remarks.fuss(view, seat, bank_of(view, seat) - net_of(view, seat))
        return own or (f"${milestone:,}" if milestone and hands_of(view, seat) else "")

    def _reaction(self, view: View, seat: int, fuss: bool) -> Host:
        if nudge := self.voice.nudge(self.lobby.person):
            return Host("bored", nudge)
        return self.voice.at_result(self.lobby.person, *dealer_remarks.at_result(view, seat), fuss=fuss)

    def _frame(self, view: View, message: Message) -> Frame:
        frame = self.lobby.frame(keys.TIP.doing(self._ask_tip), keys.COUNT.doing(self._toggle_count))
        hi_lo = table_text.count(view) if self.sitting.settings.counting else ""
        message = message._replace(quip=self.host.quip)
        return frame._replace(corner=table_text.summary(view.rules), hi_lo=hi_lo, message=message)

    def _picture(self, scene: Scene, message: Message, busy: bool = False) -> Picture:
        """A scene, with the bank as it stood then."""
        view, seat = scene.view, scene.stage
        moves = move_keys(view._replace(legal=()) if busy else view)
        row = [key.doing(partial(self._move, move)) for move, key in moves.items()]
        frame = self._frame(view, message)._replace(
            bank_cents=bank_of(view, seat),
            stake_cents=bank_of(view, seat) - view.spares[seat],
            bet=dollars(sum(hand.bet_cents for hand in hands_of(view, seat))),
            keys=[*row, keys.GO.doing(partial(self.lobby.refuse, "Space is never a move. Pick a key below."))],
        )
        return frame, partial(_PAINT, scene)
