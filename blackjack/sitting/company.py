"""The computer players at the table. One that fails stands on its hand, and leaves when the round is over."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack.sitting.pit import Pit
from blackjack.sitting.player import Player

if TYPE_CHECKING:
    from blackjack.lab.seated import SeatedBot


class Company:
    """``bet`` and ``move`` return the thinking itself, which may be slow and may be done on any thread."""

    def __init__(self, commands: Collection[str]) -> None:
        self._commands = commands  # the bots that were named on the command line
        self.faults: list[str] = []  # of the bots that were sent away, in full
        self._told: set[Player] = set()
        self._guests: dict[Player, SeatedBot] = {}

    def bet(self, pit: Pit, player: Player, seat: int) -> Callable[[], Any]:
        return partial(self._guest(pit, player, seat).bet, pit.play.view(seat))

    def move(self, pit: Pit, player: Player, sent_away: bool) -> Callable[[], str]:
        """A user's bot that has been ``sent_away`` is not run again, as it may be why the player left."""
        bots, view = pit.game.bots(), pit.play.view()
        if sent_away and player.bot not in bots.built_in:
            return partial(bots.passive_move, view)
        guest = self._guest(pit, player, pit.play.turn or 0)
        return lambda: guest.move(view) or bots.passive_move(view)

    def settled(self, pit: Pit, players: Sequence[Player]) -> None:
        for seat, player in enumerate(players):
            if player in self._guests:
                self._guests[player].settled(pit.play.view(seat))

    def newly_failed(self) -> list[Player]:
        failed = [player for player, guest in self._guests.items() if guest.fault and player not in self._told]
        for player in failed:
            self.faults.append(f"bot {player.bot} failed: {self._guests[player].fault}")
            self._guests[player].close()
        self._told.update(failed)
        return failed

    def keep(self, players: Sequence[Player]) -> None:
        """Let go of all but these."""
        for player in [player for player in self._guests if player not in players]:
            self._guests.pop(player).close()
            self._told.discard(player)

    def close(self) -> None:
        self.newly_failed()
        self.keep([])

    def _guest(self, pit: Pit, player: Player, seat: int) -> SeatedBot:
        if player not in self._guests:
            from blackjack.lab.seated import SeatedBot  # the lab loads only for a table that has bots

            place = [number for number in pit.state.values() if type(number) is int]  # what fixes the cards
            self._guests[player] = SeatedBot(
                pit.game.bots(), player.bot, hash((*place, seat)) % 10**9, player.bot in self._commands
            )
        return self._guests[player]
