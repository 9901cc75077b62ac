"""The sitting itself: it seats the players, runs the blackjack table, and knows who has won or gone broke."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Step, View, hands_of, net_of
from blackjack.games.poker.engine.machine import Machine
from blackjack.money import GOAL, GRUBSTAKE
from blackjack.sitting import history
from blackjack.sitting.player import Player
from blackjack.sitting.record import Record, Trace
from blackjack.sitting.settings import Settings

if TYPE_CHECKING:
    from blackjack.sitting.company import Guest

MOST_AWAY = 100


@dataclass
class OpenRound:
    """Enough to play a round again up to where it stands."""

    game: str
    bets: list[int | None]  # by seat, in dollars; for poker, the coin
    moves: list[str]  # for poker, the cards held


class Sitting:
    """``grubstake`` and ``goal`` are in dollars; a goal of 0 means that the dealer never quits.

    Every change is saved before it is returned, so before anyone can see where it led.
    """

    def __init__(
        self,
        settings: Settings,
        *,
        grubstake: int = GRUBSTAKE,
        goal: int = GOAL,
        seed: int | None = None,
        cards: str = "",
        poker_cards: str = "",
    ) -> None:
        self.settings = settings
        self.grubstake = grubstake
        self.goal = goal
        self.players: list[Player] = []
        self.away: list[Player] = []  # left the table; their banks wait for them
        self.rounds = 0
        self.winner: Player | None = None
        self.round: OpenRound | None = None
        self.record = Record()
        self.practice = False
        self.save: Callable[[], None] = lambda: None
        self.unsaved = ""  # why saving has failed
        self.history_path = ""
        self.notices: list[str] = []  # for the front end to show, once
        self.faults: list[str] = []  # of bots that were sent away, in full
        self._guests: dict[Player, Guest] = {}
        self.table = Table(settings.rules, seed=seed, cards=cards)
        self.machine = Machine(self.table.position[0], poker_cards)
        self._arrange()

    @property
    def view(self) -> View:
        return self.table.view()

    @property
    def open(self) -> bool:
        """Whether a round is under way."""
        return self.round is not None

    @property
    def waiting(self) -> bool:
        """Whether changed rules or seats wait for the round to end."""
        return self.settings.rules != self.view.rules or self.settings.seats != [(p.name, p.bot) for p in self.players]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def bettors(self) -> list[Player]:
        """The people who will play the next round."""
        return [player for player in self.people if not player.broke]

    @property
    def beggar(self) -> Player | None:
        """A broke person who is due the offer of a loan. If all have turned it down, it is made again."""
        due = [player for player in self.people if player.broke and (self.deserted or not player.watching)]
        return due[0] if due and not self.open else None

    @property
    def deserted(self) -> bool:
        """Everyone is broke and has turned down the loan."""
        return all(player.watching for player in self.people)

    @property
    def guest_in_turn(self) -> Guest | None:
        """The bot whose move it is, if it is a bot's."""
        player = self.players[self.view.seat]
        return self._guest(player) if player.bot and self.view.legal else None

    def _guest(self, player: Player) -> Guest:
        if player not in self._guests:
            from blackjack.sitting.company import Guest  # the lab loads only for a table that has bots

            seed, shuffles, dealt = self.shoe_position
            self._guests[player] = Guest(player.bot, hash((seed, shuffles, dealt, self.players.index(player))) % 10**9)
        return self._guests[player]

    def deal(self) -> list[Step]:
        """Begin a round with everyone's ``next_bet``."""
        for seat, player in enumerate(self.players):
            if player.bot:
                player.bet = self._guest(player).bet(self.table.view(seat))
        bets = [None if player.broke else player.next_bet for player in self.players]
        for player, bet in zip(self.players, bets, strict=True):
            player.bet = bet or player.bet
        return self._deal(bets)

    def act(self, action: Action) -> list[Step]:
        self.table.act(action)
        assert self.round is not None
        self.round.moves.append(action.value)
        return self._moved()

    def change(self, settings: Settings) -> None:
        self.settings = settings
        if not self.open:
            self._arrange()
        self.save()

    def answer_loan(self, player: Player, taken: bool) -> None:
        player.watching = not taken
        if taken:
            player.borrow(self.grubstake)
            self.record.loans += 1
        self._arrange()
        self.save()

    def restart(self) -> None:
        """Begin a new sitting: fresh grubstakes and a fresh shoe, with the same settings."""
        self.players, self.away, self.rounds, self.winner, self.round = [], [], 0, None, None
        self._new_shoe()
        if self.machine.view.open:
            self.machine.draw()  # so that the new sitting is not dealt the hand that was abandoned
        self._arrange()
        self.save()

    def resume(self, rules: Rules, position: tuple[int, int, int], left: OpenRound | None) -> None:
        """Bring back the shoe, and play a blackjack round that was left open up to where it stood."""
        self.table = Table(rules, [player.bank_cents for player in self.players])
        self.table.seek(*position)
        self.table.take_steps()
        self.shoe_position = position
        if left is None:
            self._arrange()
        elif left.game == "blackjack":
            self._deal(left.bets)
            for move in left.moves:
                self.act(Action(move))

    def _deal(self, bets: list[int | None]) -> list[Step]:
        self.table.deal(bets)
        self.round = OpenRound("blackjack", bets, [])
        return self._moved()

    def _moved(self) -> list[Step]:
        steps = self.table.take_steps()
        view = self.view
        if view.legal:
            self.save()
            return steps
        nets = []
        for seat, player in enumerate(self.players):
            if hands := hands_of(view, seat):
                nets.append((player, net_of(view, seat)))
                self.record.add_hands(() if player.bot else hands)
        self.close_round(nets, history.blackjack_entry(view, self.names))
        return steps

    def close_round(self, nets: Sequence[tuple[Player, int]], entry: dict[str, Any]) -> None:
        """End a round, given the net of each player who was in it."""
        record, first = self.record, self.players[0]
        if not self.rounds or record.trace.name != first.name:
            record.trace = Trace(first.name, points_cents=[first.bank_cents])
        self.rounds += 1
        self.round = None
        for player, net in nets:
            player.settle(net)
            if not player.bot:
                record.add_money(player.bank_cents, net)
        record.trace.add(first.bank_cents)
        richest = max(self.people, key=lambda player: player.bank_cents)
        if self.goal and richest.bank_cents >= self.goal * 100:
            self.winner = richest
            record.add_win(richest.name, self.rounds, richest.loans)
        self._arrange()
        self.save()
        self._log(entry)

    def _log(self, entry: dict[str, Any]) -> None:
        if self.history_path:
            try:
                history.append(self.history_path, entry)
            except OSError as error:
                self.notices.append(f"That round is not in the history file: {error.strerror}.")

    def _new_shoe(self) -> None:
        seed, shuffles, _ = self.table.position
        self.table = Table(self.settings.rules)
        self.table.seek(seed, shuffles + 1, 0)

    def _send_away_failed_bots(self) -> None:
        for player, guest in list(self._guests.items()):
            if guest.fault:
                bots = tuple(bot for bot in self.settings.bots if bot != player.bot)
                self.settings = replace(self.settings, bots=bots)
                self.notices.append(f"{player.name} failed, and has left the table. Quit to see why.")
                self.faults.append(f"bot {player.bot} failed: {guest.fault}")
            if guest.fault or player not in self.players:
                del self._guests[player]

    def _arrange(self) -> None:
        """Between rounds, make the table match the settings and the banks."""
        if self.view.rules != self.settings.rules:
            self._new_shoe()
        self._send_away_failed_bots()
        known = {(player.name.casefold(), player.bot): player for player in self.away + self.players}
        seated, self.players = self.players, []
        for name, bot in self.settings.seats:
            player = known.pop((name.casefold(), bot), None) or Player(name, self.grubstake * 100, bot)
            player.name = name
            if bot and player.broke:  # a bot borrows without a scene
                player.borrow(self.grubstake)
            self.players.append(player)
        self.away = list(known.values())[-MOST_AWAY:]
        banks = tuple(player.bank_cents for player in self.players)
        if self.players != seated or banks != self.view.spares:  # or else the last round stays, for bots to bet on
            self.table.reseat(banks)
        self.table.take_steps()
        self.shoe_position = self.table.position  # as the next round will find it
