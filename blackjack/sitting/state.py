"""The sitting itself: it seats the players, runs their rounds in any game, and knows who has won or gone broke."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.game import Play, Result, Stake, Step
from blackjack.games import GAMES, OPENING, game_named
from blackjack.money import GOAL, GRUBSTAKE
from blackjack.sitting import codec, history, signals
from blackjack.sitting.company import Company
from blackjack.sitting.pit import Pit
from blackjack.sitting.player import Player
from blackjack.sitting.record import Trace
from blackjack.sitting.save import Kept, Saved
from blackjack.sitting.settings import Settings
from blackjack.sitting.store import Store

MOST_AWAY = 100

Wait = Callable[[Callable[[], Any]], Any]  # does a bot's thinking, in a way that keeps the front end alive


class Terms(NamedTuple):
    """What holds for one run of the program, and is not saved. Money is in dollars."""

    grubstake: int = GRUBSTAKE
    goal: int = GOAL  # 0 if the dealer never quits
    seed: int | None = None
    cards: str = ""  # to come first, in the game that is asked for
    history: str = ""


_USUAL = Terms()


class Ending(NamedTuple):
    player: Player
    won: bool  # or else broke


class Sitting:
    """Every change is saved before it is returned, so before anyone can see where it led. With no file it is practice.

    A round that was left open comes before the ``game`` asked for.
    """

    def __init__(self, saved: Saved, game: str = OPENING, terms: Terms = _USUAL, file: Store | None = None) -> None:
        self.terms, self.settings, self.record, self.rounds = terms, saved.settings, saved.record, saved.rounds
        self.players = [replace(player, watching=False) for player in saved.players]  # they are asked again
        self.away, self.memory = saved.away, saved.memory
        self.winner = None if saved.winner is None else (self.players + self.away)[saved.winner]
        self.notices: list[str] = file.notices if file else []  # for the front end to show, once
        self.company = Company()
        self.names: tuple[str, ...] = tuple(player.name for player in self.players)  # as the latest round knows them
        self._file, self._asked = file, game
        # A game that cannot save must not show the cards that the saved one will get.
        kept = {} if self.unsaved else saved.games
        self._pits: dict[str, Pit] = {}
        left = next((name for name in kept if kept[name].round is not None), game)
        self._kept = {name: part if name == left else Kept(part.state) for name, part in kept.items()}
        with self.saving():
            self.pit = self._pit(left)
            if self.pit.replayed:
                self._settle()
            if not self.open:
                self.pit = self._pit(game)
                self._arrange()

    @property
    def practice(self) -> bool:
        return self._file is None

    @property
    def unsaved(self) -> str:
        """Why saving has failed, if it has."""
        return self._file.trouble if self._file else ""

    @property
    def play(self) -> Play:
        return self.pit.play

    @property
    def stake(self) -> Stake:
        return self.pit.game.stake(self.play.rules)

    @property
    def open(self) -> bool:
        """Whether a round is under way."""
        return self.play.turn is not None

    @property
    def in_turn(self) -> Player | None:
        return None if self.play.turn is None else self.players[self.play.turn]

    @property
    def bot_in_turn(self) -> bool:
        return bool(self.in_turn and self.in_turn.bot)

    @property
    def waiting(self) -> bool:
        """Whether changed rules or seats wait for the round to end."""
        new_rules = any(pit.play.rules != self.settings.rules_of(pit.game) for pit in self._pits.values())
        return new_rules or self.settings.seats != [(player.name, player.bot) for player in self.players]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def bettors(self) -> list[Player]:
        """The people who can play the next round."""
        return [player for player in self.people if not player.is_broke(self.stake)]

    @property
    def ending(self) -> Ending | None:
        """A win, or a broke person who is due the offer of a loan. If all have turned it down, it is made again."""
        if self.open:
            return None
        if self.winner:
            return Ending(self.winner, won=True)
        due = [player for player in self.people if player not in self.bettors]
        if not all(player.watching for player in due) or self.bettors:
            due = [player for player in due if not player.watching]
        return Ending(due[0], won=False) if due else None

    @property
    def loan(self) -> int:
        """A fresh grubstake, or the smallest stake if that is more."""
        return max(self.terms.grubstake, self.stake.least_cents // 100)

    @property
    def next_game(self) -> str:
        """Where a walk leads."""
        names = list(GAMES)
        return names[(names.index(self.pit.game.name) + 1) % len(names)]

    def notify(self, notice: str) -> None:
        self.notices.append(notice)

    def view_of(self, game: str) -> Any:
        return self._pit(game).play.view()

    def walk(self, game: str) -> None:
        """Go over to another game. Raises ValueError in mid-round."""
        if self.open or self.ending:
            raise ValueError("You can walk over between rounds.")
        self.pit = self._pit(game)
        self._arrange()

    def deal(self, people: Sequence[Player], wait: Wait = lambda work: work()) -> list[Step]:
        """Begin a round for these people and any company, each with their next stake."""
        game, stake = self.pit.game, self.stake
        stakes = {player: player.next_stake(stake) for player in people}
        for seat, player in enumerate(self.players):
            if player.bot and game.company:
                stakes[player] = wait(self.company.bet(self.pit, player, seat))
        with self.saving(again=False):
            self._arrange()  # a bot may have failed
            for player in self.players:
                if stakes.get(player):
                    player.set_stake(stake, stakes[player])
            self.names = tuple(player.name for player in self.players)
            steps = self.pit.deal([stakes.get(player) for player in self.players], self._saved)
            if not self.open:
                self._settle()
        return steps

    def act(self, move: str) -> list[Step]:
        """Raises ValueError if the move is not legal."""
        with self.saving(again=False):
            steps = self.play.act(move)
            if self.open:
                self.save()
            else:
                self._settle()
        return steps

    def bot_move(self, wait: Wait = lambda work: work()) -> list[Step]:
        player = self.in_turn
        assert player is not None
        return self.act(wait(self.company.move(self.pit, player, sent_away=player.bot not in self.settings.bots)))

    def change(self, settings: Settings) -> None:
        with self.saving():
            for name, rules in settings.rules.items():
                if rules != self.settings.rules.get(name):
                    self._pit(name)  # so that it gets its new shoe now
            self.settings = settings
            if not self.open:
                self._arrange()

    def answer(self, ending: Ending, yes: bool) -> bool:
        """Take up a new sitting or a loan, or turn it down. False if nobody is left to play."""
        if ending.won:
            if yes:
                self.restart()
            return yes
        with self.saving():
            ending.player.watching = not yes
            if yes:
                ending.player.borrow(self.loan)
                self.record.loans += 1
            self._arrange()
        return bool(self.bettors) or not all(player.watching for player in self.people)

    def restart(self) -> None:
        """Begin a new sitting, with fresh grubstakes and cards. What was at stake in an open round is lost."""
        with self.saving():
            if self.open:
                self._pay(self.play.result(self.names))
            for name in GAMES:
                self._pit(name).play.abandon()
            self.players, self.away, self.rounds, self.winner = [], [], 0, None
            self._arrange()

    @contextmanager
    def saving(self, again: bool = True) -> Iterator[None]:
        """Make a change that no signal can part from its save. Without ``again``, the change does its own saving."""
        with signals.held():
            yield
            if again:
                self.save()

    def dump(self) -> dict[str, Any]:
        everyone = self.players + self.away
        winner = everyone.index(self.winner) if self.winner in everyone else None
        games = self._kept | {name: pit.kept for name, pit in self._pits.items()}
        saved = Saved(self.settings, self.players, self.away, self.rounds, winner, games, self.record, self.memory)
        data: dict[str, Any] = codec.encode(saved)
        return data

    def save(self) -> None:
        if self._file:
            self._file.write(self.dump())

    def close(self) -> None:
        self.company.close()
        if self.unsaved:
            self.save()

    def _saved(self) -> bool:
        self.save()
        return not self.unsaved

    def _pit(self, name: str) -> Pit:
        if name not in self._pits:
            game, cards = game_named(name), self.terms.cards if name == self._asked else ""
            banks = [player.bank_cents for player in self.players]
            pit = Pit(game, self._kept.get(name), banks, self.settings.rules_of(game), self.terms.seed, cards)
            if pit.trouble:
                (self._file.keep_copy if self._file else self.notify)(pit.trouble)
            self._pits[name] = pit
        return self._pits[name]

    def _pay(self, result: Result) -> None:
        record, first = self.record, self.players[0]
        if not self.rounds or record.trace.name != first.name:
            record.trace = Trace(first.name, points_cents=[first.bank_cents])
        self.rounds += 1
        for share in result.shares:
            player = self.players[share.seat]
            player.settle(share.net_cents)
            if not player.bot:
                record.add_share(self.pit.game.name, share, player.bank_cents)
        record.trace.add(first.bank_cents)

    def _settle(self) -> None:
        result = self.play.result(self.names)
        self._pay(result)
        self.memory.pass_round()
        richest = max(self.people or self.players, key=lambda player: player.bank_cents)
        if self.terms.goal and richest.bank_cents >= self.terms.goal * 100:
            self.winner = richest
            self.record.add_win(richest.name, self.rounds, richest.loans)
        self._arrange()
        self.save()
        try:
            if self.terms.history:
                history.append(self.terms.history, result.history)
        except OSError as error:
            self.notices.append(f"That round is not in the history file: {error.strerror}.")

    def _arrange(self) -> None:
        """Between rounds, make the seats and the games match the settings and the banks."""
        for player in self.company.take_failed():
            bots = tuple(bot for bot in self.settings.bots if bot != player.bot)
            self.settings = replace(self.settings, bots=bots)
            self.notices.append(f"{player.name} failed, and has left the table. Quit to see why.")
        known = {(player.name.casefold(), player.bot): player for player in self.away + self.players}
        grubstake, self.players = self.terms.grubstake, []
        for name, bot in self.settings.seats:
            player = known.pop((name.casefold(), bot), Player(name, grubstake * 100, bot))
            player.name = name
            self.players.append(player)
        self.away = list(known.values())[-MOST_AWAY:]
        self.company.keep(self.players)
        stake = self.pit.game.stake(self.settings.rules_of(self.pit.game))
        for player in self.players:
            if player.bot and player.is_broke(stake):  # a bot borrows without a scene
                player.borrow(max(grubstake, stake.least_cents // 100))
        for pit in self._pits.values():
            pit.arrange([player.bank_cents for player in self.players], self.settings.rules_of(pit.game))
