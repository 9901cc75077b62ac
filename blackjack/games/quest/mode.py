"""The quest: the game of turning $2,000 into $10,000, at the blackjack table or at video poker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack import cast, codec
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove, Quit
from blackjack.game import BET, NO, NO_ANSWER, YES, BankGame, SeatResult, Stake, bet_move, bets_in, bets_refusal
from blackjack.games.quest.rules import PlainTable
from blackjack.mode import END, Events, Mode, Player, Question, Seat, Think, name_seats, think_here
from blackjack.money import GOAL, GRUBSTAKE, dollars
from blackjack.saves.profile import Profile, signals_held
from blackjack.saves.record import BankHistory, Record
from blackjack.saves.store import damage_notice
from blackjack.session import NotSaved, Session
from blackjack.view import View
from blackjack.words import does, plural

if TYPE_CHECKING:
    from blackjack.games.poker.rules import VideoPoker
    from blackjack.lab.game import LabGame


PART = "quest"  # of the save
BLACKJACK, POKER = GAME_NAMES = "blackjack", "poker"
QuestGame = BankGame[Any, Any]
_BANKS_STAND = "The banks and the record stand."
_MOST_AWAY = 100  # players who have left the table, and whose banks are kept


@dataclass(repr=False, eq=False)
class OpenRound:
    """The stakes and moves of a round that is not over, as they are saved."""

    stakes: list[int | None]  # by seat, in dollars
    moves: list[str]


@dataclass(repr=False, eq=False)
class SavedGame:
    """One card game as it stood before its open round, and that round if there is one."""

    state: JsonObject
    round: object = None  # an OpenRound, which is checked by playing it again


@dataclass(repr=False, eq=False)
class SavedQuest:
    """The quest's part of the save: the sitting, and each of its card games by name."""

    players: list[Player] = field(default_factory=list)
    away: list[Player] = field(default_factory=list)  # they have left the table, and their banks wait for them
    rounds: int = 0
    winner: int | None = None  # an index in players + away
    games: dict[str, SavedGame] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.winner is not None and self.winner >= len(self.players + self.away):
            raise ValueError("the winner is not among the players")


class Sitting:
    """One attempt at the quest: the players and their banks, from the grubstake to the goal.

    ``grubstake`` and ``goal`` are in dollars. With a goal of 0 the dealer never quits.
    """

    def __init__(self, saved: SavedQuest, record: Record, grubstake: int, goal: int) -> None:
        self.grubstake, self.goal, self.rounds = grubstake, goal, saved.rounds
        # Anyone who turned down a loan is asked again each time that the program starts.
        self.players = [replace(player, watching=False) for player in saved.players]
        self.away = saved.away
        self.winner = None if saved.winner is None else (self.players + self.away)[saved.winner]
        self._record = record

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def banks_cents(self) -> list[int]:
        return [player.bank_cents for player in self.players]

    def saved(self, games: dict[str, SavedGame]) -> SavedQuest:
        everyone = self.players + self.away
        winner = everyone.index(self.winner) if self.winner in everyone else None
        return SavedQuest(self.players, self.away, self.rounds, winner, games)

    def bettors(self, stake: Stake) -> list[Player]:
        """The people who can afford the next round."""
        return [person for person in self.people if not person.is_broke(stake)]

    def loan(self, stake: Stake) -> int:
        """A fresh grubstake, or the cost of the cheapest round if that is more."""
        return max(self.grubstake, stake.least_cents // 100)

    def due_a_loan(self, stake: Stake) -> Player | None:
        """A person who is broke, and has yet to be offered a loan."""
        broke = [person for person in self.people if person.is_broke(stake)]
        if not self.nobody_plays(stake):  # otherwise the offer is made again
            broke = [person for person in broke if not person.watching]
        return broke[0] if broke else None

    def nobody_plays(self, stake: Stake) -> bool:
        """Whether everyone is broke, and has turned down the loan."""
        return all(person.is_broke(stake) and person.watching for person in self.people)

    def lend(self, person: Player, stake: Stake) -> None:
        person.watching = False
        person.borrow(self.loan(stake))
        self._record.loans += 1

    def seat(self, seats: Sequence[Seat], stake: Stake) -> None:
        """Fill these seats. Someone who has played before gets their bank back, and anyone new gets a grubstake."""
        known = {(player.name.casefold(), player.bot): player for player in self.away + self.players}
        self.players = []
        for name, bot in seats:
            player = known.pop((name.casefold(), bot), None) or Player(name, self.grubstake * 100, bot)
            player.name = name
            if bot and player.is_broke(stake):  # a bot borrows without being asked
                player.borrow(self.loan(stake))
            self.players.append(player)
        self.away = list(known.values())[-_MOST_AWAY:]

    def pay(self, game: str, results: Sequence[SeatResult]) -> None:
        """Settle a round of this game in the banks and the record."""
        record, first = self._record, self.players[0]
        if not self.rounds or record.trace.name != first.name:
            record.trace = BankHistory(first.name, points_cents=[first.bank_cents])
        self.rounds += 1
        for seat_result in results:
            player = self.players[seat_result.seat]
            player.settle(seat_result.net_cents)
            if not player.bot:
                record.add_round(game, seat_result, player.bank_cents)
        record.trace.add(first.bank_cents)

    def look_for_winner(self) -> None:
        richest = max(self.people or self.players, key=lambda player: player.bank_cents)
        if self.goal and richest.bank_cents >= self.goal * 100:
            self.winner = richest
            self._record.add_win(richest.name, self.rounds, richest.loans)

    def has_come_back(self, person: Player) -> bool:
        """Whether the last round brought this person back to the grubstake, soon after losing half of it."""
        trace, grubstake_cents = self._record.trace, 100 * self.grubstake
        if trace.name != person.name or min(trace.points_cents[-30:], default=grubstake_cents) > grubstake_cents // 2:
            return False
        return person.bank_cents - person.last_net_cents < grubstake_cents <= person.bank_cents


class Quest(Mode[QuestGame]):
    """The players' banks, and the two games that they walk between.

    It opens at the game that is named, with ``cards`` on top, unless a round of the other was left open.
    """

    def __init__(
        self, profile: Profile, name: str = BLACKJACK, grubstake: int = GRUBSTAKE, goal: int = GOAL, cards: str = ""
    ) -> None:
        super().__init__(profile)
        saved = profile.read(PART, SavedQuest)
        if saved.rounds and not saved.players:
            profile.report_damage(damage_notice(["players"]))
        self.sitting = Sitting(saved, profile.record, grubstake, goal)
        self._first_game, self._cards = name, cards
        self._seated, self._names = list(self.players), [player.name for player in self.players]
        self._bets: dict[Player, int | None] = {}  # the people's, while the bots have yet to make theirs
        self._sessions: dict[str, Session[QuestGame]] = {}  # those opened since the launch
        self._saved_games = self._usable(saved.games)
        left_open = [other for other, game in self._saved_games.items() if game.round is not None]
        for other in left_open[1:]:  # one bank cannot be in two rounds
            self._saved_games[other].round = None
        self.session = self._session_of(left_open[0] if left_open else name)
        if not self.session.moves:  # that round may have been void
            self.session = self._session_of(name)

    @property
    def players(self) -> Sequence[Player]:
        return self.sitting.players

    @property
    def seated(self) -> Sequence[Player]:
        return self._seated

    @property
    def names(self) -> list[str]:
        """As they were spelt at the deal, since the options may have changed that."""
        return self._names

    @property
    def goal(self) -> int:
        return self.sitting.goal

    @property
    def stake(self) -> Stake:
        return self.game.stake

    @property
    def rounds(self) -> int:
        return self.sitting.rounds

    @property
    def in_round(self) -> bool:
        return bool(self.session.moves)

    @property
    def other_game(self) -> str:
        return POKER if self.game.name == BLACKJACK else BLACKJACK

    @property
    def ending(self) -> Question | None:
        """The question for a person who has won, or who is broke."""
        person = None if self.in_round or self._bets else self.sitting.winner or self.sitting.due_a_loan(self.stake)
        return Question(END, [person]) if person else None

    @property
    def changes_waiting(self) -> bool:
        """Whether new rules or seats are waiting for the open round to end."""
        same_seats = self._seats() == [(player.name, player.bot) for player in self.players]
        return not (same_seats and self.game.follows(self.profile.settings.table))

    def table_view(self) -> View:
        """The blackjack table, whichever game is in play."""
        view: View = self._session_of(BLACKJACK).game.view()
        return view

    def lab_game(self) -> "LabGame":
        return table_in_lab()

    def question(self) -> Question | None:
        if self.in_round:
            return super().question()
        return None if self._bets else self.ending or Question(BET, self.sitting.bettors(self.stake))

    def ask_bot(self, think: Think = think_here) -> str:
        """Between rounds, it is the move that adds the bots' bets to the people's, and deals."""
        if self._bets:
            return self._everyones_bets(think)
        view, lab_game = self.game.view(), self.lab_game()
        bot = self.players[view.seat].bot
        if bot not in self.profile.settings.bots and bot not in lab_game.built_in:
            return lab_game.passive_move(view)  # a user's bot that was sent away may be why the player quit
        return super().ask_bot(think)

    def play(self, move: str) -> Events:
        if self.in_round:
            return super().play(move)
        if self._bets:
            return self._deal(move)
        if ending := self.ending:
            self._answer_ending(ending.person, move)
        else:
            self._take_bets(move)
        return []

    def switch_game(self, name: str) -> None:
        """Raises IllegalMove in the middle of a round, or at an ending."""
        if reason := self.leaving_refusal():
            raise IllegalMove(reason)
        if self.ending:
            raise IllegalMove("Answer yes or no first.")
        with self.profile.saving():
            self.session = self._session_of(name)
            self._between_rounds()

    def restart(self, name: str = "") -> None:
        """Begin a new sitting, at this game if one is named, with fresh grubstakes and cards. An open round is lost."""
        with self.profile.saving():
            if self.in_round:
                self.sitting.pay(self.game.name, self.game.results())
            for session in map(self._session_of, GAME_NAMES):
                if session.moves or session.game.has_shoe:
                    session.void()
            self.sitting = Sitting(SavedQuest(), self.profile.record, self.sitting.grubstake, self.goal)
            self.session = self._session_of(name or self.game.name)
            self._between_rounds()

    def snapshot(self) -> Mapping[str, JsonObject]:
        games = self._saved_games | {name: _saved(session) for name, session in self._sessions.items()}
        return {PART: codec.encode(self.sitting.saved(games))}

    def occasions(self, player: Player) -> Sequence[str]:
        return ["comeback"] if self.sitting.has_come_back(player) else []

    def leaving_refusal(self) -> str | None:
        return "Finish this hand first." if self.in_round or self._bets else None

    def outcome(self) -> str:
        name, bank = self.leader.name, dollars(self.leader.bank_cents)
        hands = plural(self.rounds, "hand")
        if not self.ending:
            return f"{name} stops with {bank} after {hands}."
        if self.sitting.winner:
            return f"{name} reaches the goal with {bank} in {hands}."
        return f"{name} is broke after {hands}."

    def exit_message(self, saved: bool) -> Sequence[str]:
        lines = [f"{does(person.name, 'leave')} with {dollars(person.bank_cents)}." for person in self.people]
        if saved:
            lines.append(f"Saved{' in mid-hand' if self.in_round else ''}. Start the game again to carry on.")
        return lines

    # Opening the games

    def _usable(self, games: dict[str, SavedGame]) -> dict[str, SavedGame]:
        if self.profile.read_only:  # this launch must not show the cards that the saved games have coming
            return {}
        known = {name: games[name] for name in GAME_NAMES if name in games}
        if len(known) < len(games):
            self.profile.report_damage(damage_notice(["round"]))
        return known

    def _session_of(self, name: str) -> Session[QuestGame]:
        if name not in self._sessions:
            cards = self._cards if name == self._first_game else ""
            self._sessions[name] = self._resume(name) or self._new_session(name, self.profile.options.seed, cards)
        return self._sessions[name]

    def _new_session(self, name: str, seed: int | None = None, cards: str = "") -> Session[QuestGame]:
        game: QuestGame = (
            PlainTable(self.profile.settings.table, seed, cards) if name == BLACKJACK else _poker()(seed, cards)
        )
        return Session(self.profile, game, "hand")

    def _resume(self, name: str) -> Session[QuestGame] | None:
        saved = self._saved_games.get(name)
        if saved is None:
            return None
        moves = _moves_in(saved, self.players)

        def restore() -> QuestGame:
            game: QuestGame = PlainTable.resume(saved.state) if name == BLACKJACK else _poker().resume(saved.state)
            if moves:
                game.seat(self.sitting.banks_cents)
            return game

        try:
            if_void = f"The open hand cannot be played again, so it is void. {_BANKS_STAND}"
            return Session.resume(self.profile, restore, moves, "hand", if_void)
        except (ValueError, LookupError):
            void = ", so its open hand is void" if saved.round else ""
            self.profile.report_damage(f"The saved {name} game is damaged{void}. {_BANKS_STAND}")
            return None

    def _arrive(self) -> None:
        was_unpaid = self.session.is_unpaid
        super()._arrive()
        if was_unpaid:
            self.session = self._session_of(self._first_game)
            self._between_rounds()

    # A round

    def _take_bets(self, move: str) -> None:
        people, amounts = self.sitting.bettors(self.stake), bets_in(move)
        if reason := bets_refusal(self.stake, amounts, [person.bank_cents for person in people]):
            raise IllegalMove(reason)
        self._bets = dict(zip(people, amounts, strict=True))

    def _everyones_bets(self, think: Think) -> str:
        bets = dict(self._bets)
        for seat, player in enumerate(self.players):
            if player.bot and not self.stake.alone:
                bets[player] = think(partial(self._bot_in(seat).bet, self.game.view(seat))) or None
        with signals_held():
            self._between_rounds()  # a bot that failed just now leaves
        return bet_move(*map(bets.get, self.players))

    def _deal(self, move: str) -> Events:
        """If the bets cannot be saved, other cards are dealt, so that the save's own stay unseen."""
        self._bets = {}
        self._seated, self._names = list(self.players), [player.name for player in self.players]
        for player, amount in zip(self.players, bets_in(move), strict=True):
            if amount:
                player.set_stake(self.stake, amount)
        try:
            return super().play(move)
        except NotSaved:
            self.session = self._sessions[self.game.name] = self._new_session(self.game.name)
            self.game.seat(self.sitting.banks_cents)
            return super().play(move)

    def _must_be_saved(self, player: Player) -> bool:
        return not player.bot

    def _pay_round(self) -> None:
        self.sitting.pay(self.game.name, self.game.results())
        self.sitting.look_for_winner()

    def _between_rounds(self) -> None:
        """Bring the seats and the games into line with the settings and the banks."""
        profile = self.profile
        for player in self._bots.newly_failed():
            others = tuple(bot for bot in profile.settings.bots if bot != player.bot)
            profile.settings = replace(profile.settings, bots=others)
            profile.notify(f"{player.name} failed, and has left the table. Quit to see why.")
        for session in self._sessions.values():
            session.game.use_rules(self.profile.settings.table)
        self.sitting.seat(self._seats(), self.stake)
        self._bots.keep_only(self.players)
        for session in self._sessions.values():
            session.game.seat(self.sitting.banks_cents)

    def _seats(self) -> list[Seat]:
        return name_seats(self.profile.settings.people, self.profile.settings.bots, cast.REGULARS)

    def _answer_ending(self, person: Player, move: str) -> None:
        """After a win, yes begins a new sitting. For someone who is broke, it takes the loan."""
        if move not in (YES, NO):
            raise IllegalMove(NO_ANSWER)
        if self.sitting.winner:
            if move == NO:
                raise Quit
            self.restart()
            return
        with self.profile.saving():
            if move == YES:
                self.sitting.lend(person, self.stake)
            else:
                person.watching = True
            self._between_rounds()
        if self.sitting.nobody_plays(self.stake):
            raise Quit


def table_in_lab() -> "LabGame":
    from blackjack.lab.blackjack import lab_game  # the first frame does not need the lab

    return lab_game()


def _poker() -> "type[VideoPoker]":
    from blackjack.games.poker.rules import VideoPoker  # not needed for the first frame

    return VideoPoker


def _saved(session: Session[QuestGame]) -> SavedGame:
    """The save keeps a round's stakes apart from its other moves."""
    if not session.moves:
        return SavedGame(session.checkpoint)
    bets, *moves = session.moves
    return SavedGame(session.checkpoint, OpenRound(bets_in(bets), session.game.moves_to_save(moves)))


def _moves_in(saved: SavedGame, players: Sequence[Player]) -> list[str] | None:
    """The moves of the saved game's open round, with the bets first. None if they are damaged."""
    if saved.round is None:
        return []
    try:
        open_round = codec.decode(OpenRound, saved.round)
        has_a_person = any(
            stake and not player.bot for player, stake in [*zip(players, open_round.stakes, strict=True)]
        )
    except ValueError:
        return None
    return [bet_move(*open_round.stakes), *open_round.moves] if has_a_person else None
