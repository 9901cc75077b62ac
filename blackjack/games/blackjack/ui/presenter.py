"""The blackjack table in curses, for any mode to hold: it animates the engine's steps, and asks for the moves."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Protocol

from blackjack import cast, keys
from blackjack.cast import Sayings
from blackjack.core.game import Steps
from blackjack.core.mode import Bet, Move, TableMode
from blackjack.core.player import Player
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, Painter
from blackjack.games.blackjack.play import as_view
from blackjack.games.blackjack.ui import dealer_remarks
from blackjack.games.blackjack.ui.ask_coach import tip_for
from blackjack.games.blackjack.ui.instructions import MOVES, move_keys
from blackjack.games.blackjack.ui.pacing import Pacing
from blackjack.keys import Key
from blackjack.money import dollars
from blackjack.rules import CHARLIE_CARDS, Action, Rules
from blackjack.ui.coaching import Tip
from blackjack.ui.jobs import Job
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby, animate_payout
from blackjack.ui.voice import Voice, milestone_banner
from blackjack.view import Step, StepKind, View, bank_of, hands_of, net_of, why_not
from blackjack.words import table
from blackjack.words.rules import summary

if TYPE_CHECKING:  # the first frame has no cards, so the felt is imported when they are first shown
    from blackjack.games.blackjack.ui.felt.scene import Scene


class TableOwner(Protocol):
    """What the screen that holds a presenter adds to the table."""

    marks_moves: bool  # whether the coach enters the people's moves in the record

    def finish_scene(self, scene: Scene) -> Scene:
        """The scene that is about to be painted, with whatever the mode adds to the felt."""

    def finish_frame(self, frame: Frame, view: View) -> Frame:
        return frame

    def slowness(self, step: Step) -> float:
        """How many times longer than usual this step stays on the screen."""
        return 1.0

    def chatter(self, view: View, seated: Sequence[Player]) -> Mapping[int, str]:
        """What the bots say of the round that has just been paid, by seat."""
        return {}

    def place_bet(self) -> None:
        """Space has been pressed between rounds."""

    def bet_tip(self) -> str:
        """What T says between rounds. It runs on another thread."""


class TablePresenter:
    def __init__(self, lobby: Lobby, mode: TableMode, owner: TableOwner, more_lines: Sayings | None = None) -> None:
        """``more_lines`` are for the dealer, on occasions that only this mode has."""
        self._lobby, self._mode, self._owner = lobby, mode, owner
        self.betting = Betting(lobby, mode, owner.place_bet)
        game_lines = {**cast.load("dealer_at_blackjack").lines, **(more_lines or {})}
        self.voice = Voice(lobby.profile.memory, mode, game_lines)
        self.dealer = self.voice.pose()
        self.scene: Scene | None = None  # the latest; None until cards have been shown
        self._remark_on_cards = ""  # the dealer makes one in a round, and it lasts until the next move
        self._welcome = ""  # goes before the first question

    @property
    def view(self) -> View:
        return as_view(self._mode.view())

    def greet(self) -> None:
        self.scene, self.dealer = None, self.voice.greeting(self._lobby.person)
        self._welcome = "Welcome back. " if isinstance(self._mode.question(), Move) else ""
        if any(player.bot for player in self._mode.players):  # most bots play by the chart
            self._lobby.coach.prepare(partial(_work_out_chart, self.view.rules, upcard) for upcard in range(1, 11))

    def show(self, step_lists: Iterator[Steps]) -> None:
        """Animate the steps, and then put the question if it is for a move."""
        mode, person, seated = self._mode, self._lobby.person, list(self._mode.players)
        recent = person.recent  # taken now, as the steps may add this round's result
        self._lobby.forget_advice()
        pacing, caption = None, ""
        with self._lobby.console.animation() as hold:
            for step_list in step_lists:
                steps = [step for step in step_list if isinstance(step, Step)]
                if not steps:
                    continue
                scene = self._scene_for(seated.index(person), recent)
                seated = [player for player in seated if not player.bot or player.name in mode.names]  # a bot may fail
                pacing = pacing or Pacing([seat for seat, player in enumerate(seated) if player.bot])
                for step in steps:
                    caption = table.event(step, scene.names) or caption
                    if step is not steps[-1] or mode.question() is None:  # a question shows the last step itself
                        seconds = pacing.seconds(step) * self._owner.slowness(step)
                        hold(partial(self._step_picture, scene, step, caption), seconds)
                self.scene = scene._replace(view=steps[-1].view)
                if steps[-1].kind in (StepKind.END, StepKind.SHUFFLE):
                    self._show_result(hold, self.scene, seated, shuffled=steps[-1].kind is StepKind.SHUFFLE)
        if isinstance(question := mode.question(), Move):
            self._ask_move(question.player)

    def new_scene(self) -> Scene:
        """The table as it stands, seen from the seat of the person on show."""
        person = self._lobby.person
        return self._scene_for(self._mode.players.index(person), person.recent)

    def move_picture(self) -> Picture:
        """The table while a person decides on a move."""
        assert self.scene is not None
        tip, message = self._lobby.tip(self.tip())
        frame, paint = self.round_picture(self.scene._replace(bars=tip.bars if tip else ()), message)
        return frame._replace(side_note=self._lobby.coach.note_if_ready(tip) or frame.side_note), paint

    def round_picture(self, scene: Scene, message: Message, busy: bool = False) -> Picture:
        """A moment of a round, with the bank as it stood then. While the table is ``busy`` the moves are dimmed."""
        view, seat = scene.view, scene.focus_seat
        moves = move_keys(view._replace(legal=()) if busy else view)
        row = [key.doing(partial(self._make_move, move)) for move, key in moves.items()]
        frame = self.frame(view, message)._replace(
            bank_cents=bank_of(view, seat),
            stake_cents=bank_of(view, seat) - view.spare_cents[seat],
            bet=dollars(sum(hand.bet_cents for hand in hands_of(view, seat))),
            keys=[*row, keys.GO.doing(partial(self._lobby.refuse, "Space is never a move. Pick a key below."))],
        )
        return frame, self.painter(scene)

    def betting_frame(self) -> Frame:
        """The frame while a person decides on a bet."""
        no_hand = partial(self._lobby.refuse, "There is no hand to play. Press Space to deal.")
        moves = [key.labelled("").doing(no_hand) for key in MOVES.values()]
        return self.betting.frame(
            self.frame(self.view, self._lobby.message)._replace(bet=self.betting.shown, keys=moves)
        )

    def frame(self, view: View, message: Message) -> Frame:
        lobby = self._lobby
        frame = lobby.frame("BLACKJACK", keys.TIP.doing(self._give_tip), keys.COUNT.doing(self._toggle_count))._replace(
            corner=summary(view.rules),
            hi_lo=table.count(view) if lobby.profile.settings.counting else "",
            message=message._replace(quip=self.dealer.quip),
        )
        return self._owner.finish_frame(frame, view)

    def painter(self, scene: Scene) -> Painter:
        from blackjack.games.blackjack.ui.felt.table import paint

        return partial(paint, self._owner.finish_scene(scene))

    def tip(self) -> Job[Tip]:
        return tip_for(self._lobby.coach, self.view, self._lobby.profile.settings)

    def menu(self) -> Sequence[Key]:
        return [Key(("c",), ("[C]hart",), action=self._show_chart), Key(("d",), ("[D]rills",), action=self._run_drills)]

    def _scene_for(self, seat: int, recent: str) -> Scene:
        from blackjack.games.blackjack.ui.felt.scene import Scene

        return Scene(self.view, self._mode.names, seat, recent, dealer=self.dealer)

    def _show_chart(self) -> None:
        from blackjack.games.blackjack.ui.study import show_chart

        show_chart(self._lobby, self.view.rules)

    def _run_drills(self) -> None:
        from blackjack.games.blackjack.ui.study import run_drills

        run_drills(self._lobby, self.view.rules)

    def _toggle_count(self) -> None:
        profile = self._lobby.profile
        profile.change_settings(replace(profile.settings, counting=not profile.settings.counting))

    def _give_tip(self) -> None:
        if self.view.legal:
            self._lobby.toggle_tip()
        elif self.betting.take_typed():
            self._lobby.advise(self._owner.bet_tip)

    def _make_move(self, move: Action) -> None:
        if reason := why_not(self.view, move):
            self._lobby.refuse(reason)
            return
        if not self._is_meant(move):
            return
        if self._owner.marks_moves:
            self._lobby.coach.chose(self.tip(), move)
        if self.dealer.quip == self._remark_on_cards:
            self.dealer = self.dealer._replace(quip="")
        self._lobby.answer(move)

    def _is_meant(self, move: Action) -> bool:
        from blackjack.games.blackjack.ui import risky_move  # not needed for the first frame

        view = self.view
        if not risky_move.is_risky(move, view.hand, 0 if view.rules.charlie == "off" else CHARLIE_CARDS):
            return True
        return risky_move.confirm(self._lobby.console, self.move_picture(), move, view.hand)

    def _ask_move(self, person: Player) -> None:
        lobby, view = self._lobby, self.view
        lobby.person = person
        keeps_quiet = lobby.profile.memory.rounds % 3 == 2  # one round in three
        if not (self.dealer.quip or keeps_quiet or self._remark_on_cards):
            self._remark_on_cards = self.voice.say(person, dealer_remarks.at_decision(view))
            self.dealer = self.dealer._replace(quip=self._remark_on_cards)
        self.scene = self.new_scene()
        lobby.say(self._welcome + table.question(view, self._mode.names))
        self._welcome = ""

    def _show_result(self, hold: Hold, scene: Scene, seated: Sequence[Player], shuffled: bool) -> None:
        view, seat, person = scene.view, scene.focus_seat, self._lobby.person
        self._remark_on_cards = ""
        celebration = dealer_remarks.celebration(view, seat, bank_of(view, seat) - net_of(view, seat))
        if not celebration and hands_of(view, seat):
            celebration = milestone_banner(person, self._mode.goal)
        if nudge := self.voice.nudge(person):
            self.dealer = self.voice.pose("bored", nudge)
        else:
            occasions = dealer_remarks.at_result(view, seat)
            self.dealer = self.voice.at_result(person, *occasions, celebrating=bool(celebration))
        says = self._owner.chatter(view, seated)
        self.scene = scene = scene._replace(
            recent=person.recent, dealer=self.dealer, celebration=celebration, says=says
        )

        def picture(paying: float, beat: int) -> Picture:
            return self.round_picture(scene._replace(paying=paying, beat=beat), Message(), busy=True)

        animate_payout(hold, picture, any(hand.net_cents for hand in view.hands), bool(celebration))
        people_in_round = len([at for at, player in enumerate(seated) if not player.bot and hands_of(view, at)])
        self._say_verdict(scene, people_in_round == 1, shuffled)

    def _say_verdict(self, scene: Scene, one_person: bool, shuffled: bool) -> None:
        lobby, view, names = self._lobby, scene.view, scene.names
        verdicts = [table.verdict(view, seat, name) for seat, name in enumerate(names)]
        lobby.last_round = {name: (verdicts[at], table.final_cards(view, at)) for at, name in enumerate(names)}
        text = verdicts[scene.focus_seat] if one_person else table.table_verdict(view, names)
        if shuffled and view.rules.penetration:
            text += " Dealer shuffles."
        chatter = "  ".join(f'{names[seat]}: "{line}"' for seat, line in scene.says.items())
        lobby.say(text, Ink.GOOD if one_person and net_of(view, scene.focus_seat) > 0 else Ink.BRIGHT, chatter)
        if not one_person and isinstance(question := self._mode.question(), Bet):
            lobby.person = question.people[0]

    def _step_picture(self, scene: Scene, step: Step, caption: str) -> Picture:
        dealer = (
            scene.dealer._replace(mood="blink") if step.kind in (StepKind.UPCARD, StepKind.REVEAL) else scene.dealer
        )
        return self.round_picture(scene._replace(view=step.view, dealer=dealer, paying=0), Message(caption), busy=True)


def _work_out_chart(rules: Rules, upcard: int) -> None:
    from blackjack.coach.strategy import column

    column(rules, upcard).codes()
