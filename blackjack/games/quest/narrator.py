"""The quest in words: its aim, its two endings, and the plain table's questions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from blackjack import keys, words
from blackjack.coach.skills import BETS
from blackjack.game import BET, bets_in
from blackjack.games.quest.mode import BLACKJACK, Quest, Sitting
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, Events, Player, Question
from blackjack.money import dollars, signed
from blackjack.rules import Action, nearest_bet
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, say, yes_or_no
from blackjack.ui.table import CountCheck, TableNarrator, Verdict, read_count
from blackjack.view import View, bet_at, count_of, why_not_count
from blackjack.words import addressing, does, plural, signed_count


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
            prompt = yes_or_no("Begin a new game?", no="[N]o, quit")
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
        about = f"Go to {name} between hands, with the same bank."
        return Key(("v",), help=(f"V {name}", about), words=(name,), action=self._walk_over)

    def new_sitting_key(self) -> Key:
        about = ("new", "Start again from the grubstake. It asks first.")
        return Key(("n",), ("[N]ew game",), about, ("new",), action=self._new_sitting)

    def _walk_over(self) -> None:
        self.mode.switch_game(self.mode.other_game)
        self.front.start_over()

    def _new_sitting(self) -> None:
        cost = "The open hand is lost." if self.mode.in_round else "The record stays."
        if self.front.confirm(f"Start a new game with ${self.mode.sitting.grubstake:,}? {cost}"):
            self.mode.restart()
            self.front.start_over()

    def _say_count(self) -> None:
        say(f"Count at the blackjack table: {words.count(self.mode.table_view())}.")


class PlainTableNarrator(TableNarrator[Quest]):
    """The quest's blackjack table, where the coach marks each move, and asks for the count if the player wants that."""

    def __init__(self, front: FrontEnd, quest: Quest) -> None:
        super().__init__(front, quest, aim(quest.sitting))
        self.count_check = CountCheck(quest.profile)
        self._remark_on_bets = ""  # until it has been told
        if self._checks_bets:
            self._remark_on_bets = "The coach is checking your bets. T tells you the right one."
            front.coach.prepare([partial(_cost_of_bet, self.view, 0)])  # the first takes a second

    @property
    def shows_totals(self) -> bool:
        return not self.mode.profile.settings.hide_totals

    def news(self) -> str:
        remark, self._remark_on_bets = self._remark_on_bets, ""
        return self.count_check.news(self.view) or remark

    def prompt(self, question: Question) -> Prompt:
        if question.kind != BET:
            return super().prompt(question)
        if self.count_check.is_due(self.view):
            return Prompt("What is the running count?", choices="Enter skips", read=self._mark_count)
        return super().prompt(question)._replace(advice=self._tip_on_bet)

    def note_choice(self, move: str) -> None:
        if move in self.view.legal:
            self.front.coach.chose(self.tip(), Action(move))
        elif self._checks_bets and (bets := bets_in(move)):
            people = self.front.question.people
            marks = [self._mark_bet(person, bet) for person, bet in zip(people, bets, strict=True) if bet]
            self._remark_on_bets = next((mark.text for mark in sorted(marks) if mark.text), "")  # a mistake first

    @property
    def _checks_bets(self) -> bool:
        return bool(self.mode.profile.settings.check_bets) and not why_not_count(self.view.rules)

    def _bet_by_spread(self, person: Player) -> int:
        """The spread's bet at this count, or the nearest that the table and the bank allow."""
        bet = bet_at(count_of(self.view).true, self.mode.profile.settings.check_bets)
        return nearest_bet(self.view.rules, bet, person.bank_cents)

    def _mark_bet(self, person: Player, bet: int) -> Verdict:
        """Enter a bet in the record, which is saved along with the bet itself."""
        wanted, profile = self._bet_by_spread(person), self.mode.profile
        coach = addressing(person.name, len(self.mode.people)) or "Coach: "
        at_count = f"at a true count of {signed_count(count_of(self.view).true)}"
        cost = 0 if bet == wanted else self.front.think(partial(_cost_of_bet, self.view, bet - wanted))
        profile.record.add_answer(BETS, bet == wanted)
        profile.record.wrong_bets_cents += cost
        if bet == wanted:  # most bets are the lowest, and praise for each would be dull
            is_lowest = bet == profile.settings.check_bets[0]
            return Verdict(True, "" if is_lowest else f"{coach}${bet:,} is right {at_count}.")
        price = f" That cost {dollars(cost)}." if cost else " That was extra risk." if bet > wanted else ""
        return Verdict(False, f"{coach}bet ${wanted:,} {at_count}, not ${bet:,}.{price}")

    def _mark_count(self, answer: str) -> list[str]:
        """The count is no move, so this only says whether it is right."""
        check = self.count_check
        say(check.answer(self.view, read_count(answer))[1] if answer else check.skip(self.view))
        return []

    def _tip_on_bet(self, person: Player) -> str:
        from blackjack.ui.tips import goal_tip  # the first frame does not need the solver

        if self._checks_bets:
            true_count = signed_count(count_of(self.view).true)
            return f"The true count is {true_count}, so your spread bets ${self._bet_by_spread(person):,}."
        return goal_tip(self.mode, person)


def _cost_of_bet(view: View, extra_dollars: int) -> int:
    from blackjack.ui.tips import wrong_bet_cents  # the first frame does not need the solver

    return wrong_bet_cents(view, extra_dollars)


def aim(sitting: Sitting) -> str:
    """How the quest is won, in a sentence."""
    grubstake = f"a ${sitting.grubstake:,} grubstake"
    if not sitting.goal:
        return f"You start with {grubstake}, and there is no goal."
    if sitting.grubstake >= sitting.goal:
        return f"You start with {grubstake}, so the dealer quits unless you drop below ${sitting.goal:,}."
    return f"Turn {grubstake} into ${sitting.goal:,}, and the dealer quits."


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
