"""The quest in words: its aim, its two endings, and the plain table's questions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from blackjack import keys, words
from blackjack.game import BET
from blackjack.games.quest.mode import BLACKJACK, Quest, Sitting
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, Events, Player, Question
from blackjack.money import dollars, signed
from blackjack.rules import Action
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, say, yes_or_no
from blackjack.ui.table import CountCheck, TableNarrator, read_count
from blackjack.words import addressing, does, plural


class QuestNarrator(Narrator[Quest]):
    """The quest's own words. Those of each round come from ``cards``, the narrator of the game in play."""

    def __init__(self, front: FrontEnd, quest: Quest) -> None:
        super().__init__(front, quest)
        self.cards: Narrator[Any]
        if quest.game.name == BLACKJACK:
            self.cards = PlainTableNarrator(front, quest)
        else:
            from blackjack.games.poker.narrator import PokerNarrator  # not needed for the first frame

            self.cards = PokerNarrator(front, quest, aim(quest.sitting))

    def heading(self) -> Sequence[str]:
        return [*self.cards.heading(), status(self.mode)]

    def way_out(self) -> str:
        return f"v for {self.mode.other_game}"

    def recap(self) -> Iterable[str]:
        return self.cards.recap()

    def news(self) -> str:
        return "" if self.mode.ending else self.cards.news()

    def prompt(self, question: Question) -> Prompt:
        if question.kind != END:
            return self.cards.prompt(question)
        quest, person = self.mode, question.person
        if quest.sitting.winner:
            prompt = yes_or_no("Begin a new sitting?", no="[N]o, quit")
        else:
            others_play_on = any(other is not person and not other.watching for other in quest.people)
            offer = f"{addressing(person.name, len(quest.people))}Take a fresh ${quest.sitting.loan(quest.stake):,}?"
            prompt = yes_or_no(offer, no="[N]o, sit out" if others_play_on else "[N]o, quit")
        return prompt._replace(story=lambda: ["", *ending_story(quest.sitting, person), *self.front.spoken_record()])

    def announce(self, question: Question, move: str) -> str:
        return self.cards.announce(question, move)

    def note_choice(self, move: str) -> None:
        self.cards.note_choice(move)

    def tell(self, move: str, events: Events) -> Iterable[str]:
        return self.cards.tell(move, events)

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return self.cards.instructions(plain)

    def commands(self) -> Sequence[Key]:
        new_sitting = self.new_sitting_key()._replace(presses=())  # n alone means no
        return [keys.COUNT.doing(self._say_count), self.walk_key(), new_sitting, *self.cards.commands()]

    def walk_key(self) -> Key:
        name = self.mode.other_game
        about = f"Walk over to {name} between rounds, with the same bank."
        return Key(("v",), help=(f"V {name}", about), words=(name,), action=self._walk_over)

    def new_sitting_key(self) -> Key:
        about = ("new", "Start a new sitting. It asks first.")
        return Key(("n",), ("[N]ew sitting",), about, ("new",), action=self._new_sitting)

    def _walk_over(self) -> None:
        self.mode.switch_game(self.mode.other_game)
        self.front.start_over()

    def _new_sitting(self) -> None:
        cost = "The open hand is lost." if self.mode.in_round else "The record stays."
        if self.front.confirm(f"Start a new sitting with ${self.mode.sitting.grubstake:,}? {cost}"):
            self.mode.restart()
            self.front.start_over()

    def _say_count(self) -> None:
        say(f"Count at the blackjack table: {words.count(self.mode.table_view())}.")


class PlainTableNarrator(TableNarrator[Quest]):
    """The quest's blackjack table, where the coach marks each move, and asks for the count if the player wants that."""

    def __init__(self, front: FrontEnd, quest: Quest) -> None:
        super().__init__(front, quest, aim(quest.sitting))
        self.count_check = CountCheck(quest.profile)

    def news(self) -> str:
        return self.count_check.news(self.view)

    def prompt(self, question: Question) -> Prompt:
        if question.kind != BET:
            return super().prompt(question)
        if self.count_check.is_due(self.view):
            return Prompt("What is the running count?", choices="Enter skips", read=self._mark_count)
        return super().prompt(question)._replace(advice=self._chance_of_goal)

    def note_choice(self, move: str) -> None:
        if move in self.view.legal:
            self.front.coach.chose(self.tip(), Action(move))

    def _mark_count(self, answer: str) -> list[str]:
        """The count is no move, so this only says whether it is right."""
        check = self.count_check
        say(check.answer(self.view, read_count(answer))[1] if answer else check.skip(self.view))
        return []

    def _chance_of_goal(self, person: Player) -> str:
        from blackjack.ui.tips import goal_tip  # the first frame does not need the solver

        return goal_tip(self.mode, person)


def aim(sitting: Sitting) -> str:
    """How the quest is won, in a sentence."""
    grubstake = f"a ${sitting.grubstake:,} grubstake"
    if not sitting.goal:
        return f"You start with {grubstake}, and there is no goal."
    if sitting.grubstake >= sitting.goal:
        return f"You start with {grubstake}, so the dealer quits unless you drop below ${sitting.goal:,}."
    return f"Run {grubstake} up to ${sitting.goal:,} and the dealer quits."


def status(quest: Quest) -> str:
    """How things were left, or the aim if no round has been played."""
    sitting = quest.sitting
    if not sitting.rounds:
        return aim(sitting)
    player = (sitting.bettors(quest.stake) or sitting.players)[0]
    last = f" Last hand: {signed(player.last_net_cents)}." if player.recent else ""
    bank = f"{does(player.name, 'have')} {dollars(player.bank_cents)}"
    return f"{bank} after {plural(sitting.rounds, 'hand')}.{last}"


def ending_story(sitting: Sitting, person: Player) -> list[str]:
    """What is said of a person who has won, or who is broke."""
    bank, loans = dollars(person.bank_cents), person.loans
    if sitting.winner:
        taken = plural(sitting.rounds, "hand") + (f" and {plural(loans, 'loan')}" if loans else "")
        leaving = f"{does(person.name, 'leave')} with {bank} after {taken}."
        return ['The dealer quits in disgust. "Take it and move on."', leaving]
    broke = f"{does(person.name, 'are')} broke, with {bank} left." + (f" Loans so far: {loans:,}." if loans else "")
    return [broke, '"Go and beg, steal or borrow some more."']
