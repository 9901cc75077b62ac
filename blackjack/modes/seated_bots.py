"""The bots that sit beside the people in one mode."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from threading import Thread
from typing import TYPE_CHECKING

from blackjack.core.player import Player
from blackjack.saves.profile import Profile

if TYPE_CHECKING:
    from blackjack.lab.game import LabGame
    from blackjack.lab.seated import SeatedBot


class SeatedBots:
    """A bot is started when it is first needed. One that has failed gives no more answers."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._running: dict[Player, SeatedBot] = {}
        self._reported: set[Player] = set()  # their failures have been told
        self._leaving: list[Thread] = []  # a bot may take seconds to save its work, and the game goes on meanwhile

    def bot_for(self, player: Player, game: LabGame, seed: Sequence[int]) -> SeatedBot:
        """``seed`` is any numbers that fix the cards and the seat, so that a seeded game repeats."""
        if player not in self._running:
            from blackjack.lab.seated import SeatedBot  # the lab is loaded only for a table that has bots

            named = player.bot in self._profile.options.named_bots
            self._running[player] = SeatedBot(game, player.bot, hash(tuple(seed)) % 10**9, allowed=named)
        return self._running[player]

    def round_over(self, players: Sequence[Player], view_of_seat: Callable[[int], object]) -> None:
        """Show each bot how the round ended."""
        for seat, player in enumerate(players):
            if player in self._running:
                self._running[player].settled(view_of_seat(seat))

    def newly_failed(self) -> list[Player]:
        """Those whose bots have failed since the last call. The full story is printed when the program ends."""
        failed = [player for player, bot in self._running.items() if bot.fault and player not in self._reported]
        for player in failed:
            self._profile.bot_faults.append(f"bot {player.bot} failed: {self._running[player].fault}")
            self._running[player].close()
        self._reported.update(failed)
        return failed

    def keep_only(self, players: Sequence[Player]) -> None:
        for player in [player for player in self._running if player not in players]:
            self._leaving.append(Thread(target=self._running.pop(player).close))
            self._leaving[-1].start()
            self._reported.discard(player)

    def close(self) -> None:
        self.newly_failed()
        self.keep_only([])
        while self._leaving:
            self._leaving.pop().join()
