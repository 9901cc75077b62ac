"""One of the quest's card games, with what is needed to save it in the middle of a round."""

from collections.abc import Callable, Sequence

from blackjack import codec
from blackjack.core.game import Play, Steps
from blackjack.core.player import Player
from blackjack.errors import IllegalMove
from blackjack.games.entry import GameEntry
from blackjack.modes.quest.saved import OpenRound, SavedGame
from blackjack.saves.profile import Profile


class GameInProgress:
    """It goes on from what was ``saved``. If there is nothing, or that is damaged, it calls ``start``."""

    def __init__(
        self,
        profile: Profile,
        entry: GameEntry,
        saved: SavedGame | None,
        players: Sequence[Player],
        start: Callable[[], Play],
    ) -> None:
        self.entry = entry
        self._profile = profile
        self._banks: Sequence[int] = [player.bank_cents for player in players]
        self._stakes: Sequence[int | None] | None = None  # of a round that has been dealt and not yet paid
        self.has_unsaved_cards = False  # the save file does not know this game's cards
        self.play = self._resume(saved, players) or start()
        self._before_round = saved.state if saved and self._stakes is not None else self.play.snapshot()

    @property
    def unpaid(self) -> bool:
        """Whether a round has been played to its end, and has yet to be paid."""
        return self._stakes is not None and self.play.turn is None

    @property
    def seed(self) -> list[int]:
        """The numbers that fix the cards of this round."""
        return [number for number in self._before_round.values() if type(number) is int]

    def saved(self) -> SavedGame:
        if self._stakes is None:
            return SavedGame(self._before_round)
        return SavedGame(self._before_round, OpenRound(list(self._stakes), list(self.play.moves)))

    def prepare(self, banks_cents: Sequence[int]) -> None:
        """Get ready for the next round, with these banks."""
        self.play.seat(banks_cents)
        self._banks, self._stakes, self._before_round = banks_cents, None, self.play.snapshot()

    def deal(self, stakes: Sequence[int | None]) -> Steps:
        """The stakes are saved first. If that fails, other cards are dealt, so that the save's own stay unseen."""
        self._stakes, self.play.moves = stakes, []
        if self._profile.save():
            self.has_unsaved_cards = False
        elif not self.has_unsaved_cards:
            self.play = self.entry.start(self._profile.settings.rules, None, "")
            self.prepare(self._banks)
            self.has_unsaved_cards, self._stakes = True, stakes
        return self.play.deal(stakes)

    def act_and_save(self, move: str) -> Steps:
        """If the move cannot be saved, it is taken back before anyone has seen its cards. Raises IllegalMove."""
        before = OpenRound(list(self._stakes or ()), list(self.play.moves))
        steps = self.play.act(move)
        if self.has_unsaved_cards:  # these are not the cards that the save has coming
            self._profile.save()
            return steps
        try:
            self._profile.save_or_refuse("hand")
        except IllegalMove:
            self.play = self.entry.resume(self._before_round)
            self._replay(self.play, before)
            raise
        return steps

    def _resume(self, saved: SavedGame | None, players: Sequence[Player]) -> Play | None:
        if saved is None:
            return None
        try:
            play = self.entry.resume(saved.state)
        except (ValueError, LookupError):
            void = ", so its open round is void" if saved.round else ""
            self._report(f"The saved {self.entry.name} game is damaged{void}.")
            return None
        try:
            if saved.round is not None:
                open_round = codec.decode(OpenRound, saved.round)
                if all(player.bot for player, stake in zip(players, open_round.stakes, strict=True) if stake):
                    raise ValueError("no person is in the round")
                self._replay(play, open_round)
        except (ValueError, LookupError):
            self._report("The open round cannot be played again, so it is void.")
            return None  # that round's cards have been seen, so the game starts afresh
        return play

    def _replay(self, play: Play, open_round: OpenRound) -> None:
        play.seat(self._banks)
        play.deal(open_round.stakes)
        for move in open_round.moves:
            play.act(move)
        self._stakes = open_round.stakes

    def _report(self, damage: str) -> None:
        self._profile.report_damage(f"{damage} The banks and the record stand.")
