"""A match's flow: bets in turn, the deal, the moves, hand after hand up to the result."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from blackjack import cast, codec
from blackjack.core.game import Stake, Steps
from blackjack.core.mode import Answer, Bet, Choice, Ending, Move, Question, TableMode, Think, think_here
from blackjack.core.player import Player
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.play import bet_stake
from blackjack.modes.match import rivalry
from blackjack.modes.match.lab import lab_game
from blackjack.modes.match.match_text import standing_of
from blackjack.modes.match.offers import match_reminder
from blackjack.modes.match.saved import SavedMatch
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.modes.seated_bots import SeatedBots
from blackjack.rules import Action
from blackjack.saves import signals
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.view import View, hands_of, net_of, why_not
from blackjack.words.phrases import plural

SKIP = "skip"  # the answer that has the bots play to the end, once every person is out
TRY_AGAIN = "try again"  # the only choice when a bot's move could not be saved; ``advance`` does that
WAITING = "This match waits until it can be saved."


class MatchMode(TableMode):
    """What casual matches and dailies share. They differ in how they are saved, and in what a result adds to.

    A match that ``counts`` is saved and recorded. Any other is practice.
    """

    dealer = cast.load("house_dealer")
    date = ""  # of a daily
    first_go: DailyStory | None = None  # in a second go at a daily, the result that counted

    def __init__(self, profile: Profile, state: MatchState, counts: bool, cards: str = "") -> None:
        self.profile, self.counts = profile, counts
        self._bots = SeatedBots(profile)
        self._start(state, cards)

    @property
    def players(self) -> Sequence[Player]:
        return self.state.players

    @property
    def names(self) -> Sequence[str]:
        return [player.name for player in self.players]

    @property
    def stake(self) -> Stake:
        return bet_stake(self.state.rules)

    @property
    def people_still_in(self) -> bool:
        return any(not self.players[seat].bot for seat in self.match.still_in)

    @property
    def peoples_names(self) -> Sequence[str]:
        return [player.name for player in self.players if not player.bot]

    @property
    def best_place(self) -> tuple[int, Player]:
        """The place of the person who is doing best, and that person."""
        seat = self.state.best_person(self.match)
        return self.match.places()[seat], self.players[seat]

    def view(self) -> View:
        return self.match.view()

    def story(self) -> DailyStory | None:
        """The result to share, if this is a finished daily."""
        return None

    def aim(self) -> str:
        return ""  # a match's instructions begin with a paragraph of their own

    def status(self) -> str:
        return f"This match was left after {plural(self.match.played, 'hand')}."

    def question(self) -> Question | None:
        if self.match.turn is None:
            place, person = self.best_place
            return Ending(person, won=place == 1)
        if not (self.people_still_in or self._skipping):
            return Choice(self.best_place[1], [SKIP])
        player = self.players[self.match.turn]
        if player.bot:
            return Choice(self.best_place[1], [TRY_AGAIN]) if self._held_up else None
        return Bet([player]) if self.match.betting else Move(player)

    def answer(self, answer: Answer) -> Steps:
        question = self.question()
        if isinstance(question, Choice) and answer == SKIP:
            self._skipping = True
            return []
        if isinstance(question, Bet) and not isinstance(answer, str):
            (person,) = question.people
            return self._play_for_person(f"bet {answer[person]}", self.stake.refusal(answer[person], person.bank_cents))
        if isinstance(question, Move) and isinstance(answer, str):
            return self._play_for_person(str(answer), why_not(self.view(), answer))
        raise IllegalMove("That is no answer to the question.")

    def advance(self, think: Think = think_here) -> Iterator[Steps]:
        self._repeatable |= self.counts and not self.profile.save_error
        self._held_up = False
        while self.question() is None:
            view = self.view()
            player = self.players[view.seat]
            bot = self._bots.bot_for(player, lab_game(), [self.state.seed, view.seat])
            move = think(partial(bot.move, view)) or lab_game().passive_move(view)
            # A built-in bot's moves follow from what is saved already, so without animation they may share one write.
            save = self.profile.save_soon if player.bot in lab_game().built_in else self.profile.save
            with signals.held():
                if not self._save_move(move, save) and not self._skipping:
                    self._held_up = True
                    return
                steps = self._play(move)
            if not self._skipping:
                yield steps

    def replay(self, moves: object) -> None:
        """Go back to where the saved hand was left. If its moves cannot be played, that hand is void."""
        try:
            if not isinstance(moves, list):
                raise ValueError("these are not moves")
            for move in moves:
                if self._hand_is_over:
                    raise ValueError("the hand has ended already")
                self._apply(str(move))
        except ValueError:
            # Its cards may have been seen, so it is not dealt again. It passes with everyone's chips as they were.
            self._start(self.state)
            if not self.match.over:
                self.state.trail.append(list(self.match.trail[-1]))
                self._start(self.state)
            self.profile.report_damage("The open hand cannot be played again, so it is void. The match goes on.")
        self._repeatable = True

    def enter(self) -> None:
        self._opened_on = today()
        if self._hand_is_over:  # the program ended between saving the hand's last move and paying it
            self._end_hand()
        self._count_result_if_over()

    def check_leaving(self) -> None:
        if self.view().legal:
            raise IllegalMove("You can go back to the table between hands, or on to another game.")

    def reminder(self) -> str:
        """Once the date has changed, the new daily comes first."""
        return "" if self.match.over or self._opened_on != today() else match_reminder(self.profile, self.date)

    def close(self) -> None:
        self._bots.close()

    @abstractmethod
    def _count_result(self) -> None:
        """The match has just ended. This is called once."""

    def _saved_match(self) -> SavedMatch:
        begun = self.match.played > 0 or len(self._moves) >= len(self.players)  # the last bet deals the cards
        return SavedMatch(self._before_hand, list(self._moves), self.date, begun, self._result_counted)

    def _start(self, state: MatchState, cards: str = "") -> None:
        self.state, self.match = state, state.start(cards)
        self._skipping = self._held_up = self._result_counted = False
        # Whether its cards could be dealt again: a daily's follow from its date, and any other's from the save.
        self._repeatable = self.counts and bool(self.date)
        self.match.table.take_steps()  # the table keeps steps only once it has been asked for them
        self._begin_hand()

    def _begin_hand(self) -> None:
        self._moves: list[str] = []
        self._before_hand = codec.encode(self.state)

    @property
    def _hand_is_over(self) -> bool:
        return self.match.played > len(self.state.trail)

    def _play_for_person(self, move: str, refusal: str | None) -> Steps:
        if refusal:
            raise IllegalMove(refusal)
        with signals.held():
            if not self._save_move(move, self.profile.save):
                raise IllegalMove(WAITING)
            return self._play(move)

    def _save_move(self, move: str, save: Callable[[], object]) -> bool:
        """Save a move before it is made. False if it must not be made, as its cards could be seen and dealt again."""
        self._moves.append(move)
        try:
            save()
        finally:
            self._moves.pop()
        self._repeatable |= self.counts and not self.profile.save_error
        return not (self._repeatable and self.profile.save_error)

    def _play(self, move: str) -> Steps:
        steps = self._apply(move)
        if self._hand_is_over:
            self._end_hand()
        return steps

    def _apply(self, move: str) -> Steps:
        verb, _, amount = move.partition(" ")
        if verb == "bet":
            player = self.players[self.view().seat]
            self.match.bet(int(amount))
            player.set_stake(self.stake, int(amount))
        else:
            self.match.act(Action(move))
        self._moves.append(move)
        return self.match.table.take_steps()

    def _end_hand(self) -> None:
        view, standing = self.view(), standing_of(self.match.settled)
        for seat, player in enumerate(self.players):
            if hands_of(view, seat):
                player.settle(net_of(view, seat))
        self._bots.round_over(self.players, self.match.view)
        for player in self._bots.newly_failed():
            self.profile.notify(f"{player.name} failed, and will bet the least and stand. Quit to see why.")
        line = self.match.history_line(self.names)
        self.state.trail.append(list(self.match.trail[-1]))
        self.state.bets[str(self.match.played)] = [bet or 0 for bet in standing.bets]
        self._begin_hand()
        self._count_result_if_over()
        self.profile.end_round(line)

    def _count_result_if_over(self) -> None:
        if self.match.over and not self._result_counted:
            self._result_counted = True
            self._count_result()
            if self.counts:
                ranked = [(self.players[seat].bot, self.match.places()[seat]) for seat in self.match.ranking()]
                # A bot that has several seats scores with its best, which comes last here.
                rivals = {bot: place for bot, place in reversed(ranked) if bot in lab_game().built_in}
                rivalry.add_match(self.profile, self.best_place[0], rivals)
