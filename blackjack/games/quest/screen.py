"""The quest in curses: the plain blackjack table, the panel of figures beside it, and the two endings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack import cast, keys, words
from blackjack.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.draw.frame import Frame, Message, is_compact, is_grand, is_huge
from blackjack.draw.lettering import caption, large_word
from blackjack.draw.room import Board, draw_rail, draw_title
from blackjack.games.quest.mode import Quest
from blackjack.games.quest.narrator import PlainTableNarrator, QuestNarrator, ending_story, status
from blackjack.keys import Key
from blackjack.mode import END, Events, Player, Question
from blackjack.money import dollars, in_one_style
from blackjack.saves.record import Record
from blackjack.ui.console import Picture
from blackjack.ui.dealer import poses
from blackjack.ui.record import bank_plot
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.ui.table import CountEntry
from blackjack.ui.table_screen import TableScreen
from blackjack.view import View, net_of

if TYPE_CHECKING:
    from blackjack.ui.felt import Scene


_PAUSE_BEFORE_ENDING = 2.0  # seconds


class QuestScreen(Screen[Quest]):
    """The quest's own screens. Each round is drawn by the screen of the game in play."""

    narrator: QuestNarrator

    def __init__(self, front: ScreenFrontEnd, quest: Quest) -> None:
        super().__init__(front, quest, QuestNarrator(front, quest))
        self._cards: Screen[Any]
        if isinstance(self.narrator.cards, PlainTableNarrator):
            self._cards = PlainTableScreen(front, quest, self.narrator.cards, self._board)
        else:
            from blackjack.games.poker.screen import PokerScreen  # not needed for the first frame

            self._cards = PokerScreen(front, quest, self.narrator, self._board)

    def greet(self) -> None:
        self._note_how_things_stand()
        self._cards.greet()

    def is_meant(self, move: str) -> bool:
        return self._cards.is_meant(move)

    def before(self, move: str) -> None:
        self._note_how_things_stand()
        self._cards.before(move)

    def show(self, move: str, events: Events) -> None:
        self._cards.show(move, events)

    def on_question(self, question: Question) -> None:
        front, quest = self.front, self.mode
        self._cards.on_question(question)
        if self._changes_waited and not quest.in_round:
            front.remark = "The new rules and seats begin now."
        if question.kind == END:
            if quest.rounds > self._rounds_before:
                with front.console.animation() as hold:
                    hold(self._last_round_picture, _PAUSE_BEFORE_ENDING)
            front.person = question.person
        elif self._was_at_ending:
            front.greet()

    def picture(self) -> Picture:
        ending = self.mode.ending
        return self._ending_picture(ending.person) if ending else self._cards.picture()

    def footer(self) -> Sequence[Key]:
        return [self.narrator.walk_key()]

    def menu(self) -> Sequence[Key]:
        new_sitting = self.narrator.new_sitting_key()
        # An ending has a question of its own.
        return [*self._cards.menu(), new_sitting.doing(lambda: None) if self.mode.ending else new_sitting]

    def _note_how_things_stand(self) -> None:
        quest = self.mode
        self._rounds_before, self._was_at_ending = quest.rounds, quest.ending is not None
        self._changes_waited = quest.in_round and quest.changes_waiting

    def _last_round_picture(self) -> Picture:
        frame, paint = self._cards.picture()
        return frame._replace(keys=[], bet="", ready=False), paint

    def _ending_picture(self, person: Player) -> Picture:
        front, sitting, prompt = self.front, self.mode.sitting, self.prompt
        verdict, cards = front.last_round.get(person.name, ("", ""))
        message = Message(f"{verdict} {prompt.text}".strip())
        frame = front.frame(self.mode.game.name.upper())._replace(side_note=cards, message=message, keys=prompt.keys)
        won, story = sitting.winner is not None, ending_story(sitting, person)
        return frame, partial(paint_ending, won, person.name, front.profile.record, story)

    def _board(self) -> Board:
        """For a wide window: everyone's bank, or how the one person's sitting is going."""
        sitting, person, trace = self.mode.sitting, self.front.person, self.front.profile.record.trace
        has_trace = sitting.rounds and trace.name == person.name and len(trace.points_cents) > 1
        points = [*trace.points_cents] if has_trace else [person.bank_cents] * 2
        if len(sitting.players) > 1:
            names = [player.name for player in sitting.players]
            rows = list(zip(names, in_one_style(sitting.banks_cents, 10), strict=True))
            return Board("BANKS", rows, sitting.players.index(person) if person in sitting.players else -1, points)
        gain_cents = person.bank_cents - 100 * sitting.grubstake * (1 + person.loans)
        to_win_cents = max(100 * sitting.goal - person.bank_cents, 0)
        gain, best, to_win = in_one_style([abs(gain_cents), max(person.peak_cents, person.bank_cents), to_win_cents], 9)
        sign = "-" if gain_cents < 0 else "+" if gain_cents else ""
        rows = [("Hands", f"{sitting.rounds:,}"), ("Up or down", sign + gain), ("Best bank", best)]
        rows.append(("Loans", f"{person.loans:,}"))
        if sitting.goal:
            rows.append(("Still to win", to_win))
        return Board("THIS GAME", rows, -1, points)


class PlainTableScreen(TableScreen[Quest]):
    """The blackjack table where everyone bets at once. ``board`` gives the panel of figures for a wide window."""

    narrator: PlainTableNarrator

    def __init__(
        self, front: ScreenFrontEnd, quest: Quest, narrator: PlainTableNarrator, board: Callable[[], Board]
    ) -> None:
        super().__init__(front, quest, narrator)
        self._new_board = board
        self._count_entry = CountEntry(self._mark_count, front.refuse)

    def greet(self) -> None:
        super().greet()
        self._board = self._new_board()
        self.front.say("Press Space to deal.")

    def picture(self) -> Picture:
        self._board = self._new_board()  # it stands still during a round's steps, so as to give no result away
        if self.view.legal:
            return self._move_picture()
        frame, bettors = self._betting_frame(), self.betting.bettors
        if len(bettors) > 1 and not frame.side_note:
            bets = (f"{person.name} ${person.next_stake(self.mode.stake):,}" for person in bettors)
            frame = frame._replace(side_note="Next bets: " + ", ".join(bets))
        if bettors and self.narrator.count_check.is_due(self.view):
            frame = self._count_frame()
        if self.scene is None:
            return frame, partial(draw_title, frame.title, self._title_lines(), self.dealer)
        scene, name = self.scene, self.front.person.name
        focus_seat = scene.names.index(name) if name in scene.names else scene.focus_seat
        return frame, self._painter(scene._replace(focus_seat=focus_seat))

    def _furnished(self, scene: Scene) -> Scene:
        bots = {player.name: player.bot for player in self.mode.players if player.bot}
        if bots:
            seated = {seat: bots[name] for seat, name in enumerate(scene.names) if name in bots}
            scene = scene._replace(poses=poses(scene.view, seated))
        return scene._replace(board=self._board)

    def _chatter(self, view: View) -> Mapping[int, str]:
        bots = {seat: player.bot for seat, player in enumerate(self.mode.seated) if player.bot}
        return self.voice.chatter({seat: (cast.REGULARS.get(bot), net_of(view, seat)) for seat, bot in bots.items()})

    def _title_lines(self) -> list[str]:
        news = [] if self.front.profile.practice else self.front.switcher.news()
        return [status(self.mode), *news, "  ~  ".join(words.motto(self.view.rules))]

    def _count_frame(self) -> Frame:
        """The question takes the place of the bet. The round's result moves up a line, and the count is hidden."""
        frame = self._frame(self.view, self.front.message)
        return frame._replace(
            hi_lo="",
            footer=[key for key in frame.footer if key.words not in (keys.TIP.words, keys.COUNT.words)],
            side_note=frame.side_note or frame.message.text,
            message=Message(f"{self.prompt.text} {self._count_entry.shown}", Ink.LIT),
            keys=[*self._count_entry.keys(), keys.BACK.labelled("[Esc] skip").doing(self._skip_count)],
        )

    def _mark_count(self, count: int) -> None:
        right, verdict = self.narrator.count_check.answer(self.view, count)
        self.front.say(verdict, Ink.GOOD if right else Ink.BAD)

    def _skip_count(self) -> None:
        self._count_entry = CountEntry(self._mark_count, self.front.refuse)
        self.front.say(self.narrator.count_check.skip(self.view))


# The two endings

_WON = r"""
    _|=|_      ______________
    (> <)     |              |  ___
  __/ ~ \__   | TABLE CLOSED | (_$_)
 / /|>o<|\ \  |______________| (_$_)
(_/ |___| \_)    ||      ||    (_$_)
"""
_BROKE = r"""
     ___       ______________
    (; ;)     |   WILL HIT   |
  __/ n \__   | 16 FOR FOOD  |   .
 / /|   |\ \  |______________| \   /
<_/ |___| \_>        ||         \_/
"""


def paint_ending(won: bool, name: str, record: Record, lines: Sequence[str], canvas: Canvas, felt: Box) -> None:
    word, art, ink = ("WINNER", _WON, Ink.MONEY) if won else ("BROKE", _BROKE, Ink.BAD)
    if is_compact(felt):
        mark = "$ $ $" if won else "x x x"
        canvas.centre(felt, 0, f"{mark}  {' '.join(word)}  {mark}", ink)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.BRIGHT)
        return
    scale = 2 if is_huge(felt) else 1
    if is_grand(felt):
        draw_rail(canvas, felt.rows(felt.height - 3, 3))
        felt = felt.rows(0, felt.height - 3)
    felt = felt.rows(1, felt.height - 1)  # a clear row keeps the big word apart from the meter
    high = max(min(felt.height - 5 * scale - 6, 7 * scale + 2), 5)
    box = felt.middle(min(felt.width - 2, 130), 5 * scale + high + 6)
    large_word(canvas, box, word, [ink] * 5, scale)
    y = box.y + 5 * scale + 1
    canvas.put_art(box.x + 1, y + high - 5, art.strip("\n").splitlines(), Ink.TITLE)
    if record.trace.name == name:
        canvas.put_lines(box.x + 39, y, bank_plot(record, box.width - 40, high))
    fastest = f" · FASTEST WIN {words.plural(record.fastest[0].hands, 'hand').upper()}" if record.fastest else ""
    story = [*lines, f"BEST BANK {dollars(record.peak_bank_cents)}{fastest}"]
    story_rows = min(sum(len(wrap(line, box.width)) for line in story), 4)
    top = min(y + high + 1, box.bottom - story_rows)
    caption(canvas, Box(box.x, top, box.width, box.bottom - top), story, Ink.BRIGHT)
