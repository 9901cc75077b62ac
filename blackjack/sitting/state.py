"""The sitting itself: it seats the players, runs their rounds in any game, and knows who has won or gone broke."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from blackjack.core import codec
from blackjack.core.game import Play, Result, Stake, Step
from blackjack.games import OPENING, OWN_CHIPS, banked, game_named
from blackjack.money import GOAL, GRUBSTAKE
from blackjack.sitting import history, signals
from blackjack.sitting.company import Company
from blackjack.sitting.pit import Pit
from blackjack.sitting.player import Player, seat
from blackjack.sitting.record import Trace
from blackjack.sitting.save import Kept, Saved
from blackjack.sitting.settings import Settings
from blackjack.sitting.store import Store

Wait = Callable[[Callable[[], Any]], Any]  # does a bot's thinking, in a way that keeps the front end alive


class Terms(NamedTuple):
    """What holds for one run of the program, and is not saved. Money is in dollars."""

    grubstake: int = GRUBSTAKE
    goal: int = GOAL  # 0 if the dealer never quits
    seed: int | None = None
    cards: str = ""  # to come first, in the game that is asked for
    history: str = ""
    named_bots: Collection[str] = ()  # on the command line; only these may be commands
    for_now: Mapping[str, Any] = {}  # settings that are not to be remembered


_USUAL = Terms()


class Ending(NamedTuple):
    player: Player
    won: bool  # or else broke


class Sitting:
    """Every change is saved before it is returned, so before anyone can see where it led. With no file it is practice.

    A round that was left open comes before the ``game`` asked for.
    """

    def __init__(
        self,
        saved: Saved,
        game: str = OPENING,
        terms: Terms = _USUAL,
        file: Store | None = None,
        begun: Play | None = None,
    ) -> None:
        self.terms, self.record, self.memory, self.rounds = terms, saved.record, saved.memory, saved.rounds
        self.settings = replace(saved.settings, **terms.for_now)
        self.players = [replace(player, watching=False) for player in saved.players]  # they are asked again
        self.away = saved.away
        self.winner = None if saved.winner is None else (self.players + self.away)[saved.winner]
        self.notices: list[str] = file.notices if file else []  # for the front end to show, once
        self.parting: list[str] = []
        self.company = Company(terms.named_bots)
        self.names: tuple[str, ...] = ()  # of the seats, as the latest round knows them
        self.last_banked = OPENING
        self._pits: dict[str, Pit] = {}
        self._file, self._asked, self._usual = file, game, saved.settings
        # A game that cannot save must not show the cards that the saved one will get.
        self._kept = {} if self.unsaved else dict(saved.games)
        for name in self._left_open()[1:]:  # one bank cannot be in two rounds
            self._kept[name] = Kept(self._kept[name].state)
        with self.saving():
            self._enter(game, begun)

    @property
    def practice(self) -> bool:
        return self._file is None

    @property
    def unsaved(self) -> str:
        """Why saving has failed, if it has."""
        return self._file.trouble if self._file else ""

    @property
    def second(self) -> bool:
        """Whether another copy of the game has the save."""
        return bool(self._file and self._file.taken)

    @property
    def banked(self) -> bool:
        """Whether the game in hand is played from the sitting's banks, and not with chips of its own."""
        return self.pit.game.name not in OWN_CHIPS

    @property
    def seats(self) -> list[Player]:
        """Those at the game in hand."""
        return self.players if self.banked else self.pit.own_players

    @property
    def goal(self) -> int:
        return self.terms.goal if self.banked else 0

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
        return None if self.play.turn is None else self.seats[self.play.turn]

    @property
    def bot_in_turn(self) -> bool:
        return bool(self.in_turn and self.in_turn.bot)

    @property
    def waiting(self) -> bool:
        """Whether changed rules or seats wait for the round to end."""
        new_rules = any(pit.play.rules != self.settings.rules_of(pit.game) for pit in self._banked_pits())
        new_seats = self.settings.seats != [(player.name, player.bot) for player in self.players]
        return self.banked and (new_rules or new_seats)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.seats if not player.bot]

    @property
    def bettors(self) -> list[Player]:
        """The people who can play the next round."""
        return [player for player in self.people if not player.is_broke(self.stake)]

    @property
    def ending(self) -> Ending | None:
        """A win, or a broke person who is due the offer of a loan. If all have turned it down, it is made again."""
        if self.open or not self.banked:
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
        names = banked()
        return names[(names.index(self.last_banked) + 1) % len(names)]

    def notify(self, notice: str) -> None:
        self.notices.append(notice)

    def view_of(self, game: str) -> Any:
        return self._pit(game).play.view()

    @property
    def kept(self) -> dict[str, Kept]:
        """What the save has of each game."""
        return self._kept | {name: pit.kept for name, pit in self._pits.items()}

    def walk(self, game: str, begun: Play | None = None) -> None:
        """Go over to another game, or to one that has just been ``begun``. Raises ValueError in mid-round."""
        if self.banked and (self.open or self.ending):
            raise ValueError("You can walk over between rounds.")
        with self.saving():
            if not self.banked or game in OWN_CHIPS:
                self.company.close()
            self._enter(game, begun)

    def deal(self, people: Sequence[Player], wait: Wait = lambda work: work()) -> list[Step]:
        """Begin a round for these people and any company, each with their next stake."""
        game, stake = self.pit.game, self.stake
        stakes = {player: player.next_stake(stake) for player in people}
        for place, player in enumerate(self.seats):
            if player.bot and game.company:
                stakes[player] = wait(self.company.bet(self.pit, player, place))
        with self.saving(again=False):
            self._arrange()  # a bot may have failed
            for player in self.seats:
                if stakes.get(player):
                    player.set_stake(stake, stakes[player])
            self.names = tuple(player.name for player in self.seats)
            steps = self.pit.deal([stakes.get(player) or None for player in self.seats], self._saved)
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
        sent_away = self.banked and player.bot not in self.settings.bots
        return self.act(wait(self.company.move(self.pit, player, sent_away)))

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
            for name in banked():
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
        passing = [name for name, value in self.terms.for_now.items() if getattr(self.settings, name) == value]
        settings = replace(self.settings, **{name: getattr(self._usual, name) for name in passing})
        saved = Saved(settings, self.players, self.away, self.rounds, winner, self.kept, self.record, self.memory)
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
        return not (self.unsaved and self.banked)  # chips of a game's own are worth no new cards

    def _left_open(self) -> list[str]:
        return [name for name, kept in self.kept.items() if kept.round is not None and name not in OWN_CHIPS]

    def _banked_pits(self) -> list[Pit]:
        return [pit for name, pit in self._pits.items() if name not in OWN_CHIPS]

    def _enter(self, game: str, begun: Play | None) -> None:
        if begun:
            self._pits[game] = Pit(game_named(game), None, (), lambda: begun)
        for name in [game] if game in OWN_CHIPS else [*self._left_open(), game]:
            self.pit = self._pit(name)
            self.names = tuple(player.name for player in self.seats)
            self.last_banked = name if self.banked else self.last_banked
            if self.pit.replayed:
                self._settle()
            if self.open:
                return
        self._arrange()

    def _pit(self, name: str) -> Pit:
        if name not in self._pits:
            game, cards = game_named(name), self.terms.cards if name == self._asked else ""
            start = partial(game.start, self.settings.rules_of(game), self.terms.seed, cards)
            pit = Pit(game, self._kept.get(name), [player.bank_cents for player in self.players], start)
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
        if self.pit.game.company or not self.banked:
            self.company.settled(self.pit, self.seats)
        if self.banked:
            self._pay(result)
            richest = max(self.people or self.players, key=lambda player: player.bank_cents)
            if self.goal and richest.bank_cents >= self.goal * 100:
                self.winner = richest
                self.record.add_win(richest.name, self.rounds, richest.loans)
        for share in () if self.banked else result.shares:
            self.record.add_counts(self.pit.game.name, share.counts)
        self.parting += result.parting
        self.memory.pass_round()
        self._arrange()
        self.save()
        try:
            if self.terms.history:
                history.append(self.terms.history, result.history)
        except OSError as error:
            self.notices.append(f"That round is not in the history file: {error.strerror}.")

    def _arrange(self) -> None:
        """Between rounds, make the seats and the games match the settings and the banks."""
        if not self.banked:
            for player in self.company.newly_failed():
                self.notify(f"{player.name} failed, and will bet the least and stand. Quit to see why.")
            self.pit.arrange((), self.play.rules)
            return
        for player in self.company.newly_failed():
            bots = tuple(bot for bot in self.settings.bots if bot != player.bot)
            self.settings = replace(self.settings, bots=bots)
            self.notices.append(f"{player.name} failed, and has left the table. Quit to see why.")
        stake = self.pit.game.stake(self.settings.rules_of(self.pit.game))
        self.players, self.away = seat(self.settings, self.away + self.players, self.terms.grubstake, stake)
        self.company.keep(self.players)
        for pit in self._banked_pits():
            pit.arrange([player.bank_cents for player in self.players], self.settings.rules_of(pit.game))
