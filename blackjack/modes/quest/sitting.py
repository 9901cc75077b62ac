"""A sitting is one attempt at the quest: the players and their banks, from the grubstake to the goal."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack.core.player import Player, Seat
from blackjack.game import SeatResult, Stake
from blackjack.modes.quest.saved import SavedGame, SavedQuest
from blackjack.saves.record import BankHistory, Record

_MOST_AWAY = 100


class Sitting:
    """``grubstake`` and ``goal`` are in dollars. With a goal of 0 the dealer never quits."""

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
