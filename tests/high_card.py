"""A whole card game in one file, to copy: a new game is these classes, and a row in the catalog.

You bet, and see your card. You keep it or swap it for another, and the higher card wins. The dealer wins a tie.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from blackjack.cards import Card, Deck, random_seed
from blackjack.codec import JsonObject
from blackjack.draw.cards_and_chips import draw_cards
from blackjack.errors import IllegalMove
from blackjack.game import BET, MOVE, Ask, Game, Stake, bet_in, bet_stake, bets_in, bets_refusal
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, Mode, Player, Question
from blackjack.rules import Rules
from blackjack.saves.profile import Profile
from blackjack.session import Session
from blackjack.ui.console import Picture
from blackjack.ui.entry import GameEntry, GameRow, Listing
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words import gain

KEEP, SWAP = "keep", "swap"
STAKE = bet_stake(Rules())


class HighCardView(NamedTuple):
    """What the player may know."""

    bank_cents: int
    cards: tuple[Card, ...] = ()  # the player's, and then the dealer's once the round is over
    net_cents: int = 0


class HighCard(Game[HighCardView, HighCardView]):
    """The rules. Its events are its views."""

    rounds = 0

    def __init__(self, seed: int, rounds: int, bank_cents: int) -> None:
        self.seed, self.rounds = seed, rounds
        self._view = HighCardView(bank_cents)
        self._bet = 0  # of the open round

    def ask(self) -> Ask | None:
        if self._bet:
            return Ask(0, MOVE)
        return Ask(0, BET) if self._view.bank_cents >= STAKE.least_cents else None

    def view(self, seat: int | None = None) -> HighCardView:
        return self._view

    def refusal(self, move: str) -> str | None:
        if self._bet:
            return None if move in (KEEP, SWAP) else "Keep or swap."
        return bets_refusal(STAKE, bets_in(move), [self._view.bank_cents])

    def play(self, move: str) -> list[HighCardView]:
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        first, spare, dealers = Deck(self.seed + self.rounds).deal(3)
        if self._bet:
            mine = spare if move == SWAP else first
            net_cents = 100 * (self._bet if mine.rank > dealers.rank else -self._bet)
            self._view = HighCardView(self._view.bank_cents + net_cents, (mine, dealers), net_cents)
            self._bet, self.rounds = 0, self.rounds + 1
        else:
            self._bet, self._view = bet_in(move) or 0, HighCardView(self._view.bank_cents, (first,))
        return [self._view]

    def history_line(self, names: Sequence[str]) -> JsonObject:
        return {"game": "highcard", "seats": [{"name": names[0], "net_cents": self._view.net_cents}]}

    def checkpoint(self) -> JsonObject | None:
        return None if self._bet else {"seed": self.seed, "rounds": self.rounds, "bank_cents": self._view.bank_cents}

    def void(self) -> None:
        self.rounds += 1


@dataclass
class SavedHighCard:
    """The game's part of the save: a checkpoint, and the moves since."""

    seed: int = field(default_factory=random_seed)
    rounds: int = 0
    bank_cents: int = 100_000
    moves: list[str] = field(default_factory=list)


class HighCardMode(Mode[HighCard]):
    """The player and the save."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        saved = profile.read("highcard", SavedHighCard)
        restore = partial(HighCard, saved.seed, saved.rounds, saved.bank_cents)
        self.session = Session.resume(profile, restore, saved.moves, "hand", "The open hand is void.")
        self._player = Player("You", saved.bank_cents)

    @property
    def players(self) -> list[Player]:
        return [self._player]

    @property
    def stake(self) -> Stake:
        return STAKE

    def snapshot(self) -> dict[str, JsonObject]:
        return {"highcard": self.session.checkpoint | {"moves": list(self.session.moves)}}

    def _pay_round(self) -> None:
        self._player.settle(self.game.view().net_cents)


class HighCardNarrator(Narrator[HighCardMode]):
    """The words, which are all that line mode needs."""

    def heading(self) -> list[str]:
        return ["HIGH CARD."]

    def recap(self) -> list[str]:
        return self.tell("", [self.mode.game.view()])

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            return Prompt(stake=STAKE)
        if question.kind == END:
            return Prompt(story=lambda: ["You are broke."])
        keys = [Key(("k",), ("[K]eep",), words=(KEEP,), move=KEEP), Key(("s",), ("[S]wap",), words=(SWAP,), move=SWAP)]
        return Prompt("Keep it or swap it?", keys, wrong="Answer keep or swap.")

    def tell(self, move: str, events: Sequence[HighCardView]) -> list[str]:
        _, cards, net_cents = events[-1]
        if len(cards) == 2:
            return [f"{cards[0]} against {cards[1]}. {gain('You', net_cents)}"]
        return [f"You have {card}." for card in cards]

    def instructions(self, plain: bool) -> list[Paragraph]:
        return [("The game", "Keep your card or swap it. The higher card wins.")]


class HighCardScreen(Screen[HighCardMode]):
    """The picture."""

    def greet(self) -> None:
        self.front.say(" ".join(self.narrator.recap()) or "Press Space to deal.")

    def show(self, move: str, events: Sequence[HighCardView]) -> None:
        self.front.say(" ".join(self.narrator.tell(move, events)))

    def picture(self) -> Picture:
        frame, prompt = self.front.frame("HIGH CARD"), self.prompt
        frame = self.betting.frame(frame, prompt) if prompt.stake else frame._replace(keys=prompt.keys)
        return frame, lambda canvas, felt: draw_cards(canvas, felt, self.mode.game.view().cards)


class HighCardEntry(GameEntry[HighCardMode]):
    """The ways in."""

    about = "Keep your card or swap it."

    def open(self, profile: Profile) -> HighCardMode:
        return HighCardMode(profile)

    def narrator(self, front: FrontEnd, mode: HighCardMode) -> HighCardNarrator:
        return HighCardNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: HighCardMode) -> HighCardScreen:
        return HighCardScreen(front, mode, self.narrator(front, mode))

    def rows(self, profile: Profile, mode: HighCardMode | None) -> list[GameRow]:
        return [GameRow("highcard", "HIGH CARD", self.about)]


HIGH_CARD = Listing("highcard", "the higher card wins", "highcard", HighCardEntry)
