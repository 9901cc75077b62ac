"""A user's own card game at the table: its mode, its words, its screen and its command. Hold'em builds on them."""

from __future__ import annotations

import inspect
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from blackjack import keys
from blackjack.card_game import DEAL, CardGame, Played
from blackjack.cards import Card, pick_cards, random_seed
from blackjack.codec import JsonObject
from blackjack.draw.canvas import Box, Canvas, Ink, shorten, width, wrap
from blackjack.draw.cards_and_chips import draw_cards, with_suits
from blackjack.draw.frame import felt_of, is_compact
from blackjack.draw.room import net_ink
from blackjack.errors import IllegalMove, UsageError
from blackjack.flags import Parser
from blackjack.game import MOVE
from blackjack.keys import Key, Paragraph
from blackjack.lab.card_game import RANDOM, CardLab
from blackjack.mode import END, Mode, Player, Question, seats_for_bots
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.session import Session
from blackjack.ui.console import Picture
from blackjack.ui.entry import GameEntry, GameRow, add_rounds_watched, add_stacked_cards, read_bots
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.narrator import Narrator, Prompt, paragraph
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words import YOU, does, either, plural, printable

CardModeT = TypeVar("CardModeT", bound="CardMode")
_FREE_LETTERS = frozenset("abcdefhijkmnprstuwxyz")  # the others are for the footer
_MOST_ROUNDS_UNASKED = 10  # line mode deals without asking, unless it has had nothing to ask for so long
_MOVE_SECONDS = 0.6  # for which each move is shown, at normal speed
_CAPTIONS_SHOWN = 3
_WIDEST_LABEL = 14
_ROUNDS_WATCHED = 20


class CardMode(Mode[CardGame]):
    """A game that is not saved. The screen shows the first player's view, and the scores are the game's, not banks."""

    counts = False

    def __init__(self, profile: Profile, lab_game: CardLab, game: CardGame, players: Sequence[Player]) -> None:
        super().__init__(profile)
        self._lab_game, self._players = lab_game, players
        self.session = Session(profile, game, "game")

    @property
    def players(self) -> Sequence[Player]:
        return self._players

    def lab_game(self) -> CardLab:
        return self._lab_game

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {}

    def leaving_refusal(self) -> str | None:
        return "For the other games, quit and run: blackjack"

    def by_name(self, figures: Sequence[float]) -> str:
        """A figure for each player, as in ``You +2, Random -2``."""
        written = (f"{round(figure, 6):+,.12g}" if round(figure, 6) else "0" for figure in figures)
        return ", ".join(f"{name} {figure}" for name, figure in zip(self.names, written, strict=True))

    def outcome(self) -> str:
        return f"After {plural(self.rounds, 'round')}: {self.by_name(self.game.scores)}."

    def exit_message(self, saved: bool) -> Sequence[str]:
        return [self.outcome()]

    def _pay_round(self) -> None:
        for player in self._bots.newly_failed():
            self.profile.notify(f"{player.name} failed, and now makes its first legal move. Quit to see why.")


# In words


class CardNarrator(Narrator[CardModeT]):
    """The words for any such game, which come from its docstring, its views and the names of its moves."""

    _last_choice = 0  # the round in which the person last had one

    def heading(self) -> Sequence[str]:
        return [line for text in self.rules() for line in paragraph(text)]

    def rules(self) -> list[str]:
        rules = self.mode.game.rules
        texts = inspect.cleandoc(rules.__doc__ or rules.__name__).split("\n\n")
        return [" ".join(printable(text).split()) for text in texts]

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        how = (
            "Type a move, or its first letters." if plain else "The keys are under the table. V shows your whole view."
        )
        return [
            ("The game", " ".join(self.rules())),
            ("Moves", how),
            ("Seats", "Everybody moves on one seat after each round."),
        ]

    def prompt(self, question: Question) -> Prompt:
        if question.kind == END:
            return Prompt(story=lambda: ["", self.mode.outcome()])
        if question.kind == DEAL:
            is_idle = not self.mode.game.length and self.mode.rounds - self._last_choice >= _MOST_ROUNDS_UNASKED
            deal = keys.GO.labelled("[Space] deal").making(DEAL)
            return Prompt("Deal" * is_idle, [deal], for_bots=DEAL, choices="[Enter]", read=lambda answer: [DEAL])
        row = self.move_keys()
        return Prompt(
            "" if self.front.watching else "Your move?",
            row,
            advice=self.advice,
            story=self.table if question.person is self.mode.players[0] else list,
            choices=either([key.words[0] for key in row]),
            read=partial(_read_move, row),
        )

    def move_keys(self) -> list[Key]:
        """A move has its first letter, or else its number if that letter is not its alone."""
        legal = self.mode.game.view().legal
        names = [" ".join(printable(move).split()) or "?" for move in legal]
        letters = [name[0].lower() for name in names]
        row = []
        for number, (move, name, letter) in enumerate(zip(legal, names, letters, strict=True), 1):
            has_letter = letter in _FREE_LETTERS and letters.count(letter) == 1
            press, label = (
                (letter, f"[{letter.upper()}]{name[1:]}") if has_letter else (str(number), f"[{number}] {name}")
            )
            row.append(Key((press,), (label,), words=(name.lower(),), risky=True, move=move))
        return row

    def advice(self, person: Player) -> str:
        return "This game has no tips."

    def note_choice(self, move: str) -> None:
        if move != DEAL:
            self._last_choice = self.mode.rounds

    def tell(self, move: str, events: Sequence[Played]) -> Iterator[str]:
        for played in events:
            yield from ["", self.caption(played)] if played.player is None else [self.caption(played)]
        if self.mode.game.payoffs:
            yield from [*self.table(), *paragraph(f"{self.result()} {self.score()}".strip())]

    def announce(self, question: Question, move: str) -> str:
        if question.kind == DEAL:
            return "Next, a new deal."
        word = next(key.words[0] for key in self.move_keys() if key.move == move)
        return super().announce(question, word)

    def caption(self, played: Played) -> str:
        """What has just happened, in a short sentence or two."""
        game = self.mode.game
        if played.player is not None:
            return f"{self.mode.names[played.player]}: {played.move}."
        number = game.rounds if game.payoffs else game.rounds + 1
        return f"Round {number:,}." + f" {does(self.mode.names[0], 'are')} in seat {game.seat_of(0)}." * (
            game.rules.seats > 1
        )

    def table(self) -> list[str]:
        """What the first player can see."""
        return [f"  {name}: {as_text(value)}" for name, value in self.entries().items()]

    def entries(self) -> dict[str, object]:
        game = self.mode.game
        return game.round.entries(game.seat_of(0)) if game.round else {}

    def result(self) -> str:
        return f"Payoffs: {self.mode.by_name(self.mode.game.payoffs)}."

    def score(self) -> str:
        return f"Score: {self.mode.by_name(self.mode.game.scores)}."


def as_text(value: object, in_a_list: bool = False) -> str:
    """A value from a view. In a list, None is a card that is face down."""
    if isinstance(value, list):
        between = ", " if any(isinstance(item, str) for item in value) else " "
        items = between.join(as_text(item, in_a_list=True) for item in value)
        return f"[{items}]" if in_a_list else items or "none"
    if value is None:
        return "??" if in_a_list else "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.6g}" if isinstance(value, float) else printable(str(value))


def _read_move(row: Sequence[Key], answer: str) -> list[str]:
    """The move that is named, or else the only one that begins so. Raises IllegalMove."""
    named = [key.move for key in row if answer in key.words]
    moves = named[:1] or [key.move for key in row if answer and any(word.startswith(answer) for word in key.words)]
    if len(moves) != 1:
        raise IllegalMove(f"Answer {either([key.words[0] for key in row])}.")
    return moves


# In curses


class CardScreen(Screen[CardModeT]):
    """The screen for any such game. It shows each move for a moment."""

    narrator: CardNarrator[Any]
    pauses_on_results = True

    def greet(self) -> None:
        self._captions: list[str] = []  # since the person's last move
        self._chosen = 0  # among moves that are too many for a row of keys
        self.front.say(" ".join(self.narrator.recap()) or "Press Space to deal.")

    def before(self, move: str) -> None:
        self._captions, self._chosen = [], 0
        self.front.forget_advice()

    def show(self, move: str, events: Sequence[Played]) -> None:
        game = self.mode.game
        self._captions += map(self.narrator.caption, events)
        if game.payoffs:
            self.show_result()
            return
        self.front.say(printable(" ".join(self._captions[-_CAPTIONS_SHOWN:])))
        if self.mode.question() is None:
            with self.front.console.animation() as hold:
                hold(self.picture, _MOVE_SECONDS)

    def show_result(self) -> None:
        payoff = self.mode.game.payoffs[0]
        self.front.say(self.narrator.result(), net_ink((payoff > 0) - (payoff < 0)))

    def picture(self) -> Picture:
        game, view_key = self.mode.game, Key(("v",), ("[V] view",), action=self._show_view)
        scores = self.mode.by_name(game.scores)
        frame = self.front.frame(shorten(game.rules.__name__.upper(), 30), view_key)
        frame = frame._replace(status=[f"SCORE  {scores}", scores], keys=self.key_row())
        if game.round is None:
            return frame, partial(_paint_rules, self.narrator.rules())
        moves = [f"{self.mode.names[game.player_in(seat)]}: {move}" for seat, move in game.round.moves[-50:]]
        return frame._replace(corner=f"SEAT {game.seat_of(0)}"), partial(paint_view, self.narrator.entries(), moves)

    def key_row(self) -> Sequence[Key]:
        """The prompt's keys. Where those do not fit, the arrows choose among the moves."""
        question = self.mode.question()
        row = self.prompt.keys if question else []
        room = felt_of(self.front.console.terminal.size).width - 2
        if not (question and question.kind == MOVE) or (
            len(row) < 10 and sum(width(key.labels[0]) + 2 for key in row) <= room
        ):
            return row
        chosen = row[self._chosen]
        return [
            Key((keys.RIGHT,), (f"[←→] {self._chosen + 1} of {len(row)}",), action=partial(self._choose, 1)),
            Key((keys.LEFT,), action=partial(self._choose, -1)),
            keys.GO.labelled(f"[Space] {shorten(printable(chosen.move), room - 24)}").making(chosen.move),
        ]

    def _choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self.prompt.keys)

    def _show_view(self) -> None:
        lines = [("", with_suits(line.strip())) for line in self.narrator.table()]
        self.front.console.show_text(self.front.page_frame("All that you can see."), lines or [("", "Nothing yet.")])


def _paint_rules(texts: Sequence[str], canvas: Canvas, felt: Box) -> None:
    lines = [line for text in texts for line in ("", *wrap(text, min(felt.width - 4, 70)))][1:]
    canvas.centre_art(felt, _cut_to(lines, felt.height, "... ? has the rest"), Ink.BRIGHT)


def paint_view(view: Mapping[str, object], moves: Sequence[str], canvas: Canvas, felt: Box) -> None:
    box = felt if is_compact(felt) else felt.middle(min(felt.width - 2, 130), felt.height)
    rows = dict([(name, cards) for name, value in view.items() if (cards := _cards_in(value))][: box.height])
    text = box.from_column(box.right - box.width * 2 // 5) if rows else box
    label_width = min(max(map(width, rows), default=0), _WIDEST_LABEL, box.width // 5) + 1
    height = min(box.height // max(len(rows), 1), 12)
    for number, (name, cards) in enumerate(rows.items()):
        row = Box(box.x + label_width, box.y + number * height, text.x - box.x - label_width - 1, height)
        canvas.put(box.x, row.y + (height > 2), shorten(printable(name), label_width - 1), Ink.TITLE)
        draw_cards(canvas, row, cards)
    entries = [with_suits(f"{printable(name)}: {as_text(value)}") for name, value in view.items() if name not in rows]
    lines = [line for entry in entries for line in wrap(entry[: text.width * text.height], text.width)]
    lines = _cut_to(lines, text.height, "... V has all")
    canvas.put_art(text.x, text.y, lines, Ink.BRIGHT)
    if (spare := text.height - len(lines) - 1) > 0:
        latest = [shorten(printable(move), text.width) for move in moves[-spare:]]
        canvas.put_art(text.x, text.y + len(lines) + 1, latest, Ink.PLAIN)


def _cards_in(value: object) -> list[Card | None]:
    """The row that a view's value is drawn as; none if it is shown as text."""
    if isinstance(value, list) and all(item is None or isinstance(item, Card) for item in value):
        return value
    return [value] if isinstance(value, Card) else []


def _cut_to(lines: list[str], height: int, last_line: str) -> list[str]:
    return lines if len(lines) <= height else [*lines[: height - 1], last_line]


# The ways in


class OwnEntry(GameEntry[CardMode]):
    """The entry of one user's class. It is never saved, and is in no list."""

    about = "Play a card game of your own, with a running score. Nothing is saved.\nblackjack example kuhn prints one."
    default_bot = RANDOM
    watch_flags = (add_rounds_watched,)

    def __init__(self, lab_game: CardLab) -> None:
        self._lab_game, self.most_bots = lab_game, lab_game.rules.seats

    def open(self, profile: Profile) -> CardMode:
        raise NotImplementedError("only its command opens it")

    def narrator(self, front: FrontEnd, mode: CardMode) -> CardNarrator[CardMode]:
        return CardNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: CardMode) -> CardScreen[CardMode]:
        return CardScreen(front, mode, self.narrator(front, mode))

    def rows(self, profile: Profile, mode: CardMode | None) -> list[GameRow]:
        return []

    def add_flags(self, parser: Parser) -> None:
        about = "the bots in the other seats: file.py:Class, exec:COMMAND, or by default random"
        parser.add_argument(
            "--bots", type=partial(read_bots, lambda: self._lab_game), default=(), metavar="A,B", help=about
        )
        add_stacked_cards(parser.add_argument_group("the cards"))

    def launch_options(self, args: Namespace) -> LaunchOptions:
        if len(args.bots) >= self.most_bots:
            raise UsageError(f"--bots: the game has {plural(self.most_bots, 'seat')}, and one is yours")
        return LaunchOptions(practice=True, named_bots=args.bots)

    def start(self, args: Namespace, profile: Profile) -> CardMode:
        _, *bots = self._lab_game.with_spare_seats([YOU, *args.bots])
        players = [Player(name, 0, bot) for name, bot in seats_for_bots(list(map(str, bots)), {})]
        return self._enter(args, profile, [Player(YOU, 0), *players], length=0)

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> CardMode:
        seats = seats_for_bots(list(map(str, self._lab_game.with_spare_seats(specs))), {})
        players = [Player(name, 0, "" if number < len(specs) else bot) for number, (name, bot) in enumerate(seats)]
        return self._enter(args, profile, players, args.rounds or _ROUNDS_WATCHED)

    def _enter(self, args: Namespace, profile: Profile, players: Sequence[Player], length: int) -> CardMode:
        mode = CardMode(profile, self._lab_game, game_from_flags(self._lab_game, args, length), players)
        mode.enter()
        return mode


def game_from_flags(lab_game: CardLab, args: Namespace, length: int) -> CardGame:
    """The game that ``--seed`` and ``--cards`` ask for. Raises UsageError."""
    try:
        pick_cards(args.cards or "")
    except ValueError as error:
        raise UsageError(f"--cards: {error}") from error
    return CardGame(lab_game.rules, random_seed() if args.seed is None else args.seed, length, cards=args.cards or "")
