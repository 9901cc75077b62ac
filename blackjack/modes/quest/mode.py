"""The quest's flow: bets, the deal, people's and bots' moves, the payout, and the two endings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from blackjack import cast, codec
from blackjack.codec import JsonObject
from blackjack.core.game import Play, Stake, Steps
from blackjack.core.mode import NO, YES, Answer, Bet, Ending, Move, Question, TableMode, Think, think_here
from blackjack.core.player import Player, Seat, name_seats
from blackjack.errors import IllegalMove, Quit
from blackjack.games.catalog import GAMES
from blackjack.games.entry import GameEntry
from blackjack.modes.quest import quest_text
from blackjack.modes.quest.game_in_progress import GameInProgress
from blackjack.modes.quest.saved import PART, SavedGame, SavedQuest
from blackjack.modes.quest.sitting import Sitting
from blackjack.modes.seated_bots import SeatedBots
from blackjack.money import GOAL, GRUBSTAKE
from blackjack.saves import signals
from blackjack.saves.profile import Profile
from blackjack.saves.store import damage_notice


class Quest(TableMode):
    """It opens at ``game``, with ``cards`` on top, unless a round of another game was left open."""

    dealer = cast.load("house_dealer")

    def __init__(
        self, profile: Profile, game: GameEntry, grubstake: int = GRUBSTAKE, goal: int = GOAL, cards: str = ""
    ) -> None:
        saved = profile.read(PART, SavedQuest)
        if saved.rounds and not saved.players:
            profile.report_damage(damage_notice(["players"]))
        self.profile = profile
        self.sitting = Sitting(saved, profile.record, grubstake, goal)
        self._bots = SeatedBots(profile)
        self._first_game, self._cards = game, cards
        self._bets: Mapping[Player, int] = {}  # the people's, between their answer and the deal
        self._games: dict[str, GameInProgress] = {}  # those opened in this run
        self._saved_games = self._usable(saved.games)
        left_open = [other for other in GAMES if self._was_left_open(other)]
        for other in left_open[1:]:  # one bank cannot be in two rounds
            self._saved_games[other.name].round = None
        self._current = self._open(left_open[0] if left_open else game)
        self._names = [player.name for player in self.players]
        if self._current.entry is not game and not self.in_round and not self._current.unpaid:  # that round was void
            self._current = self._open(game)

    @property
    def players(self) -> Sequence[Player]:
        return self.sitting.players

    @property
    def names(self) -> Sequence[str]:
        return self._names

    @property
    def goal(self) -> int:
        return self.sitting.goal

    @property
    def game(self) -> GameEntry:
        return self._current.entry

    @property
    def next_game(self) -> GameEntry:
        return GAMES[(GAMES.index(self.game) + 1) % len(GAMES)]

    @property
    def play(self) -> Play:
        return self._current.play

    @property
    def stake(self) -> Stake:
        return self.play.stake

    @property
    def in_round(self) -> bool:
        return self.play.turn is not None

    @property
    def changes_waiting(self) -> bool:
        """Whether new rules or seats are waiting for the open round to end."""
        same_rules = all(game.play.follows(self.profile.settings.rules) for game in self._games.values())
        return not same_rules or self._seats() != [(player.name, player.bot) for player in self.players]

    def view(self) -> object:
        return self.play.view()

    def view_of(self, game: GameEntry) -> object:
        return self._open(game).play.view()

    def aim(self) -> str:
        return quest_text.aim(self.sitting)

    def status(self) -> str:
        return quest_text.status(self.sitting, self.stake)

    def occasions(self, player: Player) -> Sequence[str]:
        return ["comeback"] if self.sitting.has_come_back(player) else []

    def question(self) -> Question | None:
        if (turn := self.play.turn) is not None:
            return None if self.players[turn].bot else Move(self.players[turn])
        if self._bets:
            return None
        return self.sitting.ending(self.stake) or Bet(self.sitting.bettors(self.stake))

    def answer(self, answer: Answer) -> Steps:
        question = self.question()
        if isinstance(question, Move) and isinstance(answer, str):
            with signals.held():
                steps = self._current.act_and_save(answer)
                if not self.in_round:
                    self._settle()
            return steps
        if isinstance(question, Bet) and not isinstance(answer, str):
            self._take_bets(answer)
        elif isinstance(question, Ending) and answer in (YES, NO):
            self._answer_ending(question, answer == YES)
        else:
            raise IllegalMove("That is no answer to the question.")
        return []

    def advance(self, think: Think = think_here) -> Iterator[Steps]:
        if self._bets:
            yield self._deal(think)
        while (turn := self.play.turn) is not None and self.players[turn].bot:
            yield self._act_for_bot(self._bot_move(turn, think))

    def switch_game(self, game: GameEntry) -> None:
        """Raises IllegalMove in the middle of a round, or at an ending."""
        self.check_leaving()
        if isinstance(self.question(), Ending):
            raise IllegalMove("You can walk over between rounds. Answer yes or no first.")
        with self.profile.saving():
            self._current = self._open(game)
            self._prepare()

    def restart(self, game: GameEntry) -> None:
        """Begin a new sitting at this game, with fresh grubstakes and cards. Any open round counts as lost."""
        with self.profile.saving():
            if self.in_round:
                self.sitting.pay(self.game.name, self.play.result(self._names))
            for each in GAMES:
                self._open(each).play.abandon()
            self.sitting = Sitting(SavedQuest(), self.profile.record, self.sitting.grubstake, self.goal)
            self._current = self._open(game)
            self._prepare()

    def snapshot(self) -> Mapping[str, JsonObject]:
        games = self._saved_games | {name: game.saved() for name, game in self._games.items()}
        return {PART: codec.encode(self.sitting.saved(games))}

    def enter(self) -> None:
        if self._current.unpaid:  # the program ended between saving a round's last move and paying it
            self._settle()
            self._current = self._open(self._first_game)
        if not self.in_round:
            self._prepare()

    def settings_changed(self) -> None:
        if not self.in_round:
            self._prepare()

    def check_leaving(self) -> None:
        if not isinstance(self.question(), Bet | Ending):
            raise IllegalMove("You can walk over between rounds.")

    def close(self) -> None:
        self._bots.close()

    def exit_message(self, saved: bool) -> Sequence[str]:
        return quest_text.exit_message(self.sitting, saved, self.in_round)

    def _usable(self, games: dict[str, SavedGame]) -> dict[str, SavedGame]:
        if self.profile.read_only:  # this run must not show the cards that the saved games have coming
            return {}
        known = {game.name: games[game.name] for game in GAMES if game.name in games}
        if len(known) < len(games):
            self.profile.report_damage(damage_notice(["round"]))
        return known

    def _was_left_open(self, game: GameEntry) -> bool:
        return game.name in self._saved_games and self._saved_games[game.name].round is not None

    def _open(self, game: GameEntry) -> GameInProgress:
        if game.name not in self._games:
            profile, cards = self.profile, self._cards if game is self._first_game else ""
            start = partial(game.start, profile.settings.rules, profile.options.seed, cards)
            saved = self._saved_games.get(game.name)
            self._games[game.name] = GameInProgress(profile, game, saved, self.players, start)
        return self._games[game.name]

    def _seats(self) -> list[Seat]:
        characters = {bot: character for game in GAMES for bot, character in game.regulars.items()}
        return name_seats(self.profile.settings.people, self.profile.settings.bots, characters)

    def _prepare(self) -> None:
        """Between rounds, bring the seats and the games into line with the settings and the banks."""
        profile = self.profile
        for player in self._bots.newly_failed():
            others = tuple(bot for bot in profile.settings.bots if bot != player.bot)
            profile.settings = replace(profile.settings, bots=others)
            profile.notify(f"{player.name} failed, and has left the table. Quit to see why.")
        for game in self._games.values():
            game.play.use_rules(profile.settings.rules)
        self.sitting.seat(self._seats(), self.stake)
        self._bots.keep_only(self.players)
        for game in self._games.values():
            game.prepare(self.sitting.banks_cents)

    def _take_bets(self, bets: Mapping[Player, int]) -> None:
        if not bets:
            raise IllegalMove("Somebody has to bet.")
        for person, amount in bets.items():
            if reason := self.stake.refusal(amount, person.bank_cents):
                raise IllegalMove(reason)
        self._bets = bets

    def _deal(self, think: Think) -> Steps:
        bets, self._bets = dict(self._bets), {}
        for seat, player in enumerate(self.players):
            if player.bot and self.game.regulars:
                bot = self._bots.bot_for(player, self.game.lab(), [*self._current.seed, seat])
                if amount := think(partial(bot.bet, self.play.view(seat))):
                    bets[player] = amount
        with signals.held():
            self._prepare()  # a bot that failed just now leaves
            for player in self.players:
                if player in bets:
                    player.set_stake(self.stake, bets[player])
            self._names = [player.name for player in self.players]
            steps = self._current.deal([bets.get(player) for player in self.players])
            if not self.in_round:
                self._settle()
        return steps

    def _bot_move(self, seat: int, think: Think) -> str:
        """A bot that has failed stands. So does a user's bot that was sent away, as it may be why the player quit."""
        player, lab_game, view = self.players[seat], self.game.lab(), self.play.view()
        if player.bot not in self.profile.settings.bots and player.bot not in lab_game.built_in:
            return lab_game.passive_move(view)
        bot = self._bots.bot_for(player, lab_game, [*self._current.seed, seat])
        return think(partial(bot.move, view)) or lab_game.passive_move(view)

    def _act_for_bot(self, move: str) -> Steps:
        with signals.held():
            steps = self.play.act(move)
            if self.in_round:
                self.profile.save_soon()
            else:
                self._settle()
        return steps

    def _settle(self) -> None:
        result = self.play.result(self._names)
        if self.game.regulars:
            self._bots.round_over(self.players, self.play.view)
        self.sitting.pay(self.game.name, result)
        self.sitting.look_for_winner()
        self._prepare()
        self.profile.end_round(result.history)

    def _answer_ending(self, ending: Ending, yes: bool) -> None:
        """After a win, yes begins a new sitting. For someone who is broke, it takes the loan."""
        if ending.won:
            if not yes:
                raise Quit
            self.restart(self.game)
            return
        with self.profile.saving():
            if yes:
                self.sitting.lend(ending.player, self.stake)
            else:
                ending.player.watching = True
            self._prepare()
        if self.sitting.nobody_plays(self.stake):
            raise Quit
