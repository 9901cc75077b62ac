"""A match in curses: blackjack's table, with the bets made in turn and the standings in view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import Kind, Standing, Step, View
from blackjack.games.blackjack.ui import table_text as table_words
from blackjack.games.blackjack.ui.dealer_remarks import SAYINGS
from blackjack.games.blackjack.ui.felt import table
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.instructions import how_to_play
from blackjack.games.blackjack.ui.screen import TableScreen
from blackjack.modes.match import door, play
from blackjack.modes.match.bots import shark
from blackjack.modes.match.ui import match_text, posters
from blackjack.money import brief
from blackjack.sitting.player import Player
from blackjack.ui import keys
from blackjack.ui.draw.canvas import Ink, shorten
from blackjack.ui.draw.frame import Frame, Message, felt_of
from blackjack.ui.draw.host import Host
from blackjack.ui.draw.room import BROAD, Board, plan
from blackjack.ui.keys import Entry
from blackjack.ui.phrases import addressing
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby
from blackjack.ui.voice import Voice


class MatchScreen(TableScreen):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        assert isinstance(self.sitting.play, play.MatchPlay)
        self.play, self.match = self.sitting.play, self.sitting.play.match
        self.voice = Voice(self.sitting, {**SAYINGS, **match_text.SAYINGS})
        self._on_podium = False

    def instructions(self) -> Sequence[Entry]:
        return [*match_text.instructions(self.play), *how_to_play(self.play.view().rules, "", plain=False)]

    def greet(self) -> None:
        if self.play.view().legal:
            super().greet()
            return
        self.host = Host("calm", self.voice.say(self.lobby.person, "match"))
        self.lobby.say("")
        self._take_bets()

    def picture(self) -> Picture:
        lobby, view = self.lobby, self.play.view()
        if self._on_podium:
            return self._podium(0)
        if view.legal:
            frame, paint = super().picture()
            wanted = shark.advise_move(view) if lobby.tip_wanted and self._tip().done else None
            if (
                wanted
                and self._left(view) <= match_text.LAST_HANDS
                and wanted is not next(iter(self._tip().result().choices))
            ):
                frame = frame._replace(aside=f"That is best on average. To win the match, the shark would {wanted}.")
            return frame, paint
        if self.match.over or not self.play.people_in:
            label = "[Space] see the result" if self.match.over else "[Space] skip to the result"
            frame = self._frame(view, lobby.message)._replace(keys=[keys.GO.labelled(label).doing(self._finish)])
            return self._between_rounds(frame)
        return super().picture()

    def _between_rounds(self, frame: Frame) -> Picture:
        view = self.play.view()
        board = self._board(view)
        if self.scene is None:
            motto = table_words.motto(view.rules)
            return frame, partial(posters.opening, self.play, board, self.host, motto)
        return frame, partial(table.paint, self.scene._replace(board=board, host=self.host, button=-1, betting=True))

    def _deal(self) -> None:
        self.host = self.voice.at_stake(self.lobby.person, 100 * self.betting.amount)
        if self._left(self.play.view()) <= match_text.LAST_HANDS:
            self.host = self.host._replace(mood="sweating")
        self._play(partial(self.sitting.act, f"bet {self.betting.amount}"))

    def _mark(self, move: Action) -> None:
        """A match is not played for the best average, so its moves stay out of the record."""

    def _bet_tip(self) -> str:
        if not self.match.betting or not self.play.people_in:
            return "There is nothing left to bet on."
        return shark.advise(self.play.view(), self.sitting.names)[1]

    def _take_bets(self) -> None:
        """Open the next hand, and let the bots bet up to the first person."""
        sitting = self.sitting
        if self.match.over or not self.play.people_in:
            return
        if not sitting.open:
            sitting.deal([])
        while sitting.bot_in_turn and any(self._yet_to_bet(seat) for seat in self.match.still_in):
            sitting.bot_move(self.lobby.console.think)
        if sitting.bot_in_turn:  # the game was left after the last person's bet
            self.lobby.turn_to(sitting.bettors[0])
            self._play(list)
        else:
            self._ask()

    def _yet_to_bet(self, seat: int) -> bool:
        return not self.play.players[seat].bot and self._standing(self.play.view()).bets[seat] is None

    def _ask(self, opening: str = "") -> None:
        view = self.play.view()
        if view.legal:
            super()._ask(opening)
            return
        person = self.sitting.seats[view.seat]
        self.lobby.turn_to(person)
        if self._left(view) <= match_text.LAST_HANDS:
            self.host = Host("sweating", self.voice.say(person, "last hand" if self._left(view) == 1 else "last hands"))
        if len(self.sitting.people) > 1 or not self.lobby.message.text:
            self.lobby.say(f"{addressing(person.name, len(self.sitting.people))}Your bet. Space deals.")

    def _conclude(self, hold: Hold, scene: Scene, players: Sequence[Player], shuffled: bool) -> None:
        super()._conclude(hold, scene, players, shuffled)
        if not (self.play.people_in or self.match.over):
            self.lobby.say(f"{self.lobby.message.text} You are out.", Ink.BAD)
        self._take_bets()

    def _finish(self) -> None:
        sitting, console = self.sitting, self.lobby.console
        while not self.match.over:
            sitting.bot_move(console.think) if sitting.open else sitting.deal([])
        self._on_podium = True
        self.lobby.moved()
        self.lobby.say(match_text.winners(self.play), Ink.GOOD)
        with console.animation() as hold:
            self.lobby.celebrate(hold, lambda paying, beat: self._podium(beat), chips=False, fuss=True)

    def _podium(self, beat: int) -> Picture:
        again = keys.GO.labelled("[Space] play again").doing(partial(self.lobby.go, self._again))
        frame = self.lobby.frame()._replace(
            title=match_text.title(self.play), corner=self.play.state.date, keys=[again]
        )
        note = "Your result is printed when you quit, to paste to a friend." if self.play.state.date else ""
        return frame._replace(status=["FINAL STANDINGS"], aside=note), partial(posters.podium, self.play, beat)

    def _again(self) -> None:
        """After a daily, whatever the door has next; after another match, the same table afresh."""
        if self.play.state.date:
            door.enter(self.sitting)
            return
        seats = [(player.name, player.bot) for player in self.play.players]
        seed = self.play.state.seed + 1 if self.sitting.practice else None
        self.sitting.walk("match", play.begin(self.play.rules, seats, seed))

    def _suspense(self, step: Step) -> float:
        return 1.7 if step.kind in (Kind.REVEAL, Kind.DRAW) and self._left(step.view) <= match_text.LAST_HANDS else 1.0

    def _standing(self, view: View) -> Standing:
        assert view.match is not None
        return view.match

    def _left(self, view: View) -> int:
        """Hands, with this one."""
        return self._standing(view).hands - self._standing(view).hand + 1

    def _ranked(self, standing: Standing) -> list[tuple[int, int]]:
        """Each place and its seat, by the chips before this hand."""
        chips = standing.banks_cents
        return sorted((1 + len([other for other in chips if other > own]), seat) for seat, own in enumerate(chips))

    def _board(self, view: View) -> Board:
        standing, rows, names = self._standing(view), [], self.sitting.names
        ranked, own = self._ranked(standing), self.sitting.seats.index(self.lobby.person)
        for place, seat in ranked:
            bet, chips = standing.bets[seat], standing.banks_cents[seat]
            idle = "out" if chips < 100 * view.rules.min_bet else ""
            doing = f"bet {brief(100 * bet, 6)}" if bet else idle
            button = " (B)" if seat == standing.button else ""
            rows.append((f"{place} {shorten(names[seat], 6)}{button}", f"{brief(chips, 6)} {doing:<10}"))
        points = [chips[own] for chips in self.match.trail[: standing.hand]]
        return Board("STANDINGS", rows, [seat for _, seat in ranked].index(own), points, needed=True)

    def _picture(self, scene: Scene, message: Message, busy: bool = False) -> Picture:
        scene = scene._replace(board=self._board(scene.view), button=self._standing(scene.view).button)
        return super()._picture(scene, message, busy)

    def _frame(self, view: View, message: Message) -> Frame:
        frame, standing, names = super()._frame(view, message), self._standing(view), self.sitting.names
        seat, chips, ranked = self.sitting.seats.index(self.lobby.person), standing.banks_cents, self._ranked(standing)
        place = match_text.ordinal(next(place for place, other in ranked if other == seat))
        gap, who = match_text.gap(chips, seat), shorten(names[seat].upper(), 10)
        long, short = match_text.hands_left(standing), match_text.hands_left(standing, brief=True)
        if self.match.over and not any(standing.bets):
            long = short = "ALL PLAYED"
        status = [
            f"{long}   {who}: {place} of {len(chips)} with {brief(chips[seat], 10)}, {gap}",
            f"{short}  {who}: {place}, {gap}",
            f"{short}  {place}, {gap}",
        ]
        strip = [
            " ".join(
                f"{shorten(names[at], room) if room > 1 else names[at][0]}{'(B)' if at == standing.button else ''}"
                f" {brief(chips[at], figures).lstrip('$')}"
                for _, at in ranked
            )
            for room, figures in ((8, 10), (4, 6), (1, 6), (1, 4))
        ]
        has_bubble = plan(felt_of(self.lobby.console.terminal.size), BROAD).left is not None
        quip = f'"{self.host.quip}"' if self.host.quip and not has_bubble else ""
        message = frame.message._replace(chatter=frame.message.chatter or quip)
        corner = " · ".join(filter(None, [table_words.limits(view.rules).upper(), self.play.state.date]))
        return frame._replace(
            title=match_text.title(self.play), corner=corner, status=status, strip=strip, message=message
        )
