"""The quest in line mode. The card game in play tells its own rounds; this adds the endings and the other games."""

from collections.abc import Sequence

from blackjack import keys
from blackjack.core.game import Steps
from blackjack.core.mode import NO, YES, Ending, Question
from blackjack.games.catalog import GAMES
from blackjack.keys import Entry, Key
from blackjack.modes.quest import quest_text
from blackjack.modes.quest.mode import Quest
from blackjack.modes.quest.ui.quest_keys import NEW_SITTING, next_game_key
from blackjack.ui.line.lobby import LineLobby, Lines, StartOver
from blackjack.ui.line.prompt import ask, say


class QuestLines(Lines):
    def __init__(self, lobby: LineLobby, quest: Quest) -> None:
        self._lobby, self._quest = lobby, quest
        self._game = quest.game.lines(lobby, quest)

    def greet(self) -> None:
        self._lobby.introduce([self._game.heading(), self._quest.status()], f"v for {self._quest.next_game.name}")
        self._game.greet()

    def tell(self, steps: Steps) -> None:
        self._game.tell(steps)

    def ask(self, question: Question) -> None:
        if isinstance(question, Ending):
            self._ask_ending(question)
        else:
            self._game.ask(question)

    def instructions(self) -> Sequence[Entry]:
        return self._game.instructions()

    def commands(self) -> Sequence[Key]:
        return [
            keys.COUNT.doing(self._count),
            next_game_key(self._quest).doing(self._switch_game),
            NEW_SITTING._replace(presses=(), action=self._new_sitting),  # n alone means no
            *self._game.commands(),
        ]

    def _ask_ending(self, ending: Ending) -> None:
        lobby, quest = self._lobby, self._quest
        say("", *quest_text.ending_story(quest.sitting, ending))
        lobby.say_record()
        question = quest_text.ending_question(quest.sitting, ending, quest.stake)
        while quest.question() == ending:  # a change of players can take it away
            text = lobby.ask(f"{question} [Y]es [N]o:")
            if key := keys.find([keys.YES, keys.NO], text):
                lobby.answer(YES if key is keys.YES else NO)
                return
            if text is not None:
                say("Answer yes or no.")

    def _count(self) -> None:
        """The count at this game, or else at the first game that has one."""
        for game in (self._quest.game, *GAMES):
            if count := game.card_count(self._quest.view_of(game)):
                say(f"Count at the {game.name} table: {count}.")
                return

    def _switch_game(self) -> None:
        self._quest.switch_game(self._quest.next_game)
        raise StartOver

    def _new_sitting(self) -> None:
        question = quest_text.restart_question(self._quest.sitting, self._quest.in_round)
        if keys.find([keys.YES], ask(f"{question} [Y]es [N]o:").lower()):
            self._quest.restart(self._quest.game)
            raise StartOver
