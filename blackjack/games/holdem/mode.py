"""Hold'em as a person plays it: twenty hands against one rival, saved after every move, and the score of past games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from blackjack import cast, codec
from blackjack.card_game import CardGame
from blackjack.cards import random_seed
from blackjack.codec import JsonObject, SignedInt
from blackjack.games.holdem import PART, UNFINISHED
from blackjack.games.holdem.bots import HoldemLab
from blackjack.games.holdem.rules import BETS, MOST_BETS, Holdem
from blackjack.games.own import CardMode, players_for
from blackjack.mode import Events, Player
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.session import Session, reopen
from blackjack.words import YOU, does, plural

HANDS = 20
CHIP_CENTS = 2500  # what each unit of the rules is worth at the table
RIVALS = {"loose": "barney", "rock": "flint", "sharp": "sadie"}  # each bot's character, the easiest first
CHARACTERS = RIVALS | {"random": "tex"}
MEET = "meet "  # before a bot's name, the move that begins a new game against it


@dataclass
class SavedGame:
    """An unfinished game: how it stood before the open hand, and that hand's moves."""

    seed: int
    rounds: int
    net: SignedInt  # the person's, in the rules' units
    moves: object

    def restore(self) -> CardGame:
        if self.rounds > HANDS or abs(self.net) > self.rounds * MOST_BETS * sum(BETS):
            raise ValueError("no game has such a score")
        game = CardGame(Holdem, self.seed, HANDS)
        game.rounds, game.scores = self.rounds, [self.net, -self.net]
        return game


@dataclass
class SavedHoldem:
    """Hold'em's part of the save. The counts of games are by the rival's bot."""

    rival: str = "loose"  # of the unfinished game, or else of the next
    unfinished: SavedGame | None = None
    played: dict[str, int] = field(default_factory=dict)
    won: dict[str, int] = field(default_factory=dict)
    best_cents: int = 0  # the most that was won in one game

    def __post_init__(self) -> None:
        if self.rival not in RIVALS:
            raise ValueError("there is no such rival")

    def without_game(self, given_up: bool) -> "SavedHoldem":
        played = {self.rival: self.played.get(self.rival, 0) + 1} if given_up else {}
        return replace(self, unfinished=None, played=self.played | played)

    def score_against(self, rival: str) -> str:
        return f"won {self.won.get(rival, 0):,} of {self.played[rival]:,}" if rival in self.played else ""


class HoldemMode(CardMode):
    """A game against the bot ``rival``. It is not saved if the save holds an unfinished game that this is not."""

    def __init__(self, profile: Profile, game: CardGame, rival: str, players: Sequence[Player] = ()) -> None:
        super().__init__(profile, HoldemLab(), game, players or you_and(rival))
        self.rival, self.saved = rival, profile.read(PART, SavedHoldem)
        self.counts = self.saved.unfinished is None

    @property
    def next_rival(self) -> str:
        """Whoever beats a rival goes on to the next."""
        if self.rival not in RIVALS or self.net_cents <= 0:
            return self.rival
        return [*RIVALS][min([*RIVALS].index(self.rival) + 1, len(RIVALS) - 1)]

    @property
    def net_cents(self) -> int:
        return int(self.game.scores[0]) * CHIP_CENTS

    @property
    def is_begun(self) -> bool:
        return bool(self.rounds or self.session.moves)

    def play(self, move: str) -> Events:
        if not move.startswith(MEET) or (self.is_begun and self.game.ask()):
            return super().play(move)
        with self.profile.saving():
            self._bots.close()
            self.rival = move.removeprefix(MEET)
            self._players = you_and(self.rival)
            if self.is_begun:
                seed = self.game.seed + 1 if self.profile.practice else random_seed()
                self.session = Session(self.profile, CardGame(Holdem, seed, HANDS), "game")
            self._between_rounds()
        return []

    def snapshot(self) -> Mapping[str, JsonObject]:
        if not self.counts or self.rival not in RIVALS:
            return {}
        if self.session.result_counted:
            return {PART: codec.encode(replace(self.saved, rival=self.next_rival, unfinished=None))}
        before = self.session.checkpoint
        game = SavedGame(before["seed"], before["rounds"], before["scores"][0], list(self.session.moves))
        return {PART: codec.encode(replace(self.saved, rival=self.rival, unfinished=game if self.is_begun else None))}

    def leaving_refusal(self) -> None:
        return None

    def reminder(self) -> str:
        return UNFINISHED if self.is_begun and self.game.ask() else ""

    def outcome(self) -> str:
        (name, rival), margin, hands = self.names, dollars(abs(self.net_cents)), plural(self.rounds, "hand")
        if not self.net_cents:
            return f"{name} and {rival} are even after {hands}."
        ahead = f"{does(name, 'lead' if self.game.ask() else 'beat')} {rival}"
        behind = f"{does(name, 'trail')} {rival}" if self.game.ask() else f"{does(name, 'lose')} to {rival}"
        return f"{ahead if self.net_cents > 0 else behind} by {margin} after {hands}."

    def exit_message(self, saved: bool) -> Sequence[str]:
        return ["Saved. To carry on, run: blackjack holdem"] if saved and self.counts and self.reminder() else []

    def _count_result(self) -> None:
        if self.counts:
            self.saved.best_cents = max(self.saved.best_cents, self.net_cents)
            self.saved.played[self.rival] = self.saved.played.get(self.rival, 0) + 1
            self.saved.won[self.rival] = self.saved.won.get(self.rival, 0) + (self.net_cents > 0)


def you_and(rival: str) -> list[Player]:
    return [Player(YOU, 0), *players_for([], [rival], CHARACTERS)]


def character_of(bot: str) -> cast.Character:
    return cast.load(CHARACTERS.get(bot, "stranger"))


def open_holdem(profile: Profile, new_game: CardGame, rival: str = "") -> HoldemMode:
    """The unfinished game, if there is one that can be played; or else the new one, against this rival or the next."""
    part = profile.read(PART, SavedHoldem)

    def resume(saved: SavedGame) -> HoldemMode:
        mode = HoldemMode(profile, saved.restore(), part.rival)
        if_void = "The open hand cannot be played again, so it is void. The game goes on."
        mode.session, mode.counts = Session.resume(profile, saved.restore, saved.moves, "game", if_void), True
        return mode

    resumed = reopen(profile, PART, part, resume, "The saved game of hold'em is damaged, so this is a new one.")
    mode = resumed or HoldemMode(profile, new_game, rival or part.rival)
    if not mode.counts:
        profile.notify("Your unfinished game waits. This one is not saved.")
    return mode
