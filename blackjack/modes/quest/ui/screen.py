"""The quest in curses. The card game in play draws its own rounds; this adds the endings and the other games."""

from collections.abc import Iterator, Sequence
from functools import partial

from blackjack import keys
from blackjack.core.game import Steps
from blackjack.core.mode import NO, YES, Ending
from blackjack.draw.frame import Message
from blackjack.draw.room import Board
from blackjack.keys import Entry, Key
from blackjack.modes.quest import quest_text
from blackjack.modes.quest.mode import Quest
from blackjack.modes.quest.ui.quest_keys import NEW_SITTING, next_game_key
from blackjack.money import in_one_style
from blackjack.ui.screens.console import Picture
from blackjack.ui.screens.lobby import Lobby, Screen

_PAUSE_BEFORE_ENDING = 2.0  # seconds


class QuestScreen(Screen):
    def __init__(self, lobby: Lobby, quest: Quest) -> None:
        self._lobby, self._quest = lobby, quest
        self._game = quest.game.screen(lobby, quest, self._board)

    def greet(self) -> None:
        self._game.greet()

    def show(self, step_lists: Iterator[Steps]) -> None:
        lobby, quest = self._lobby, self._quest
        rounds, changes_waited = quest.sitting.rounds, quest.in_round and quest.changes_waiting
        self._game.show(step_lists)
        if changes_waited and not quest.in_round:
            lobby.remark = "New rules and seats are now in force."
        if isinstance(ending := quest.question(), Ending):
            if quest.sitting.rounds > rounds:
                with lobby.console.animation() as hold:
                    hold(self._last_round_picture, _PAUSE_BEFORE_ENDING)
            lobby.person = ending.player

    def picture(self) -> Picture:
        question = self._quest.question()
        return self._ending_picture(question) if isinstance(question, Ending) else self._game.picture()

    def instructions(self) -> Sequence[Entry]:
        return self._game.instructions()

    def footer(self) -> Sequence[Key]:
        return [next_game_key(self._quest).doing(self._switch_game)]

    def menu(self) -> Sequence[Key]:
        return [*self._game.menu(), NEW_SITTING.doing(self._new_sitting)]

    def _switch_game(self) -> None:
        self._quest.switch_game(self._quest.next_game)
        self._game = self._quest.game.screen(self._lobby, self._quest, self._board)
        self._lobby.greet()

    def _new_sitting(self) -> None:
        quest = self._quest
        if isinstance(quest.question(), Ending):  # which has a question of its own
            return
        if self._lobby.console.confirm(*self.picture(), quest_text.restart_question(quest.sitting, quest.in_round)):
            quest.restart(quest.game)
            self._lobby.greet()

    def _last_round_picture(self) -> Picture:
        frame, paint = self._game.picture()
        return frame._replace(keys=[], bet="", ready=False), paint

    def _ending_picture(self, ending: Ending) -> Picture:
        from blackjack.modes.quest.ui.ending_poster import paint_ending  # not needed for the first frame

        lobby, sitting, name = self._lobby, self._quest.sitting, ending.player.name
        verdict, cards = lobby.last_round.get(name, ("", ""))
        question = quest_text.ending_question(sitting, ending, self._quest.stake)
        others_play_on = any(other is not ending.player and not other.watching for other in sitting.people)
        no = keys.NO.labelled("[N]o, sit out" if others_play_on and not ending.won else "[N]o, quit")
        frame = lobby.frame(self._quest.game.name.upper())._replace(
            side_note=cards,
            message=Message(f"{verdict} {question}".strip()),
            keys=[keys.YES.doing(partial(self._answer_ending, YES)), no.doing(partial(self._answer_ending, NO))],
        )
        story = quest_text.ending_story(sitting, ending)
        return frame, partial(paint_ending, ending.won, name, lobby.profile.record, story)

    def _answer_ending(self, answer: str) -> None:
        self._lobby.answer(answer)
        if not isinstance(self._quest.question(), Ending):
            self._lobby.greet()

    def _board(self) -> Board:
        """For a wide window: everyone's bank, or how the one person's sitting is going."""
        sitting, person, trace = self._quest.sitting, self._lobby.person, self._lobby.profile.record.trace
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
        return Board("THIS SITTING", rows, -1, points)
