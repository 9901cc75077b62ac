"""A user's own card game at the table: its mode, its words, its screen and its command. Hold'em builds on them."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from blackjack import keys
from blackjack.card_game import DEAL, CardGame, Played, instructions_of
from blackjack.cards import PACK, Card, pick_cards, random_seed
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
from blackjack.words import YOU, either, plural, printable

CardModeT = TypeVar("CardModeT", bound="CardMode")
_Row = tuple[str, Sequence[Card | None]]  # a label and its cards
_FREE_KEYS = frozenset("abcdefhijkmnprstuwxyz0123456789")  # the other letters are for the footer
_MOST_KEYS = 12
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

    def _between_rounds(self) -> None:
        """Every bot is started now, so that it hears of a round in which it had no move."""
        for seat, player in enumerate(self.players):
            if player.bot:
                self._bot_in(seat)

    def _pay_round(self) -> None:
        for player in self._bots.newly_failed():
            self.profile.notify(f"{player.name} failed, and now makes its first legal move. Quit to see why.")


# In words


class CardNarrator(Narrator[CardModeT]):
    """The words for any such game, which come from its docstring, its views and the names of its moves."""

    tip_key: Key | None = None
    _last_choice = 0  # the round in which the person last had one

    def heading(self) -> Sequence[str]:
        return [line for text in instructions_of(self.mode.game.rules) for line in paragraph(text)]

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        how = "Type a move, its first letters or its last word." if plain else "The keys are under the table."
        rules = " ".join(instructions_of(self.mode.game.rules))
        return [("The game", rules), ("Moves", how), ("Seats", "Everybody moves on one seat after each round.")]

    def prompt(self, question: Question) -> Prompt:
        if question.kind == END:
            return Prompt(story=lambda: ["", self.mode.outcome()])
        if question.kind == DEAL:
            is_idle = not self.mode.game.length and self.mode.rounds - self._last_choice >= _MOST_ROUNDS_UNASKED
            deal = keys.GO.labelled("[Space] deal").making(DEAL)
            return Prompt("Deal" if is_idle else "", [deal], for_bots=DEAL, choices="[Enter]", read=lambda _: [DEAL])
        row = self.move_keys()
        choices = either([key.move if key.move.lower() == key.words[0] else key.words[0] for key in row])
        return Prompt(
            "" if self.front.watching else "Your move?",
            row,
            story=self.table if question.person is self.mode.players[0] else list,
            choices=choices,
            read=partial(_read_move, row, choices),
        )

    def move_keys(self) -> list[Key]:
        """A key for each legal move. A move has the same one all through the game, or else no move has any."""
        presses, row = _presses_for(self.mode.game.rules.moves), []
        for move in self.mode.game.view().legal:
            name, press = " ".join(printable(move).split()), presses.get(move, "")
            at = name.lower().rindex(press) if press.isdigit() else name.lower().index(press)
            label = f"{name[:at]}[{press.upper()}]{name[at + 1 :]}" if press else ""
            row.append(Key(tuple(press), (label,), words=(name.lower(),), risky=True, move=move))
        return row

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
        return f"Round {number:,}. {self.seating()}".strip()

    def seating(self) -> str:
        game = self.mode.game
        seats = [f"{seat} {self.mode.names[game.player_in(seat)]}" for seat in range(game.rules.seats)]
        return f"Seats: {', '.join(seats)}." if len(seats) > 1 else ""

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


def _presses_for(moves: Sequence[str]) -> dict[str, str]:
    """Each move's key, which is the first free one of its digits or else its letters; none, unless all have one."""
    presses: dict[str, str] = {}
    for move in moves[:_MOST_KEYS]:
        digits_first = sorted(printable(move).lower(), key=str.isalpha)
        if free := [char for char in digits_first if char in _FREE_KEYS and char not in presses.values()]:
            presses[move] = free[0]
    return presses if len(presses) == len(moves) else {}


def _read_move(row: Sequence[Key], choices: str, answer: str) -> list[str]:
    """The move that is named, or else the only one that begins so or has that last word. Raises IllegalMove."""
    names = [(name, key.move) for key in row for name in key.words if answer]
    moves = {move for name, move in names if name == answer} or {
        move for name, move in names if name.startswith(answer) or name.endswith(f" {answer}")
    }
    if len(moves) != 1:
        raise IllegalMove(f"Answer {choices}.")
    return [*moves]


# In curses


class CardScreen(Screen[CardModeT]):
    """The screen for any such game. It shows each move for a moment."""

    narrator: CardNarrator[Any]
    pauses_on_results = True

    def greet(self) -> None:
        self._captions: list[str] = []  # since the person's last move
        self._chosen = 0  # among moves that have no keys of their own
        self._card_rows: set[str] = set()  # the entries that have held cards, which keep their places when empty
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
            return frame, partial(_paint_rules, instructions_of(game.rules))
        view = self.narrator.entries()
        self._card_rows.update(name for name, value in view.items() if _rows_of(name, value))
        moves = [f"{self.mode.names[game.player_in(seat)]}: {move}" for seat, move in game.round.moves[-50:]]
        chosen = [key.move for key in frame.keys if key.presses == (keys.ENTER,)]  # its cards are marked
        marked = [card for card in PACK for move in chosen if str(card) in move.upper().split()]
        if (seating := self.narrator.seating()) not in frame.message.text:
            frame = frame._replace(side_note=seating)
        return frame, partial(paint_view, view, moves, self._card_rows, marked)

    def key_row(self) -> Sequence[Key]:
        """The prompt's keys. Where it has none, or they do not fit, the arrows choose among the moves."""
        question = self.mode.question()
        row = self.prompt.keys if question else []
        room = felt_of(self.front.console.terminal.size).width - 2
        fits = all(key.presses for key in row) and sum(width(key.labels[-1]) + 2 for key in row) <= room
        if fits or not (question and question.kind == MOVE):
            return row
        move = row[self._chosen].move
        return [
            Key((keys.RIGHT,), (f"[←→] {self._chosen + 1} of {len(row)}",), action=partial(self._choose, 1)),
            Key((keys.LEFT,), action=partial(self._choose, -1)),
            Key((keys.ENTER,), (f"[Enter] {shorten(with_suits(printable(move)), room - 24)}",), risky=True, move=move),
        ]

    def _choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self.prompt.keys)

    def _show_view(self) -> None:
        lines = [("", with_suits(line.strip())) for line in self.narrator.table()]
        self.front.console.show_text(self.front.page_frame("All that you can see."), lines or [("", "Nothing yet.")])


def _paint_rules(texts: Sequence[str], canvas: Canvas, felt: Box) -> None:
    lines = [line for text in texts for line in ("", *wrap(text, min(felt.width - 4, 70)))][1:]
    canvas.centre_art(felt, _cut_to(lines, felt.height, "... ? has the rest"), Ink.BRIGHT)


def paint_view(
    view: JsonObject,
    moves: Sequence[str],
    card_rows: Collection[str],
    marked: Sequence[Card],
    canvas: Canvas,
    felt: Box,
) -> None:
    """Draw as many of the view's rows of cards as fit. The rest of it is text, above the latest moves."""
    box = felt if is_compact(felt) else felt.middle(min(felt.width - 2, 130), felt.height)
    rows: list[_Row] = []
    entries = []
    for name, value in view.items():
        its_rows = [(name, [])] if value in (None, []) and name in card_rows else _rows_of(name, value)
        if 0 < len(its_rows) <= box.height - len(rows):
            rows += its_rows
        else:
            entries.append(with_suits(f"{printable(name)}: {as_text(value)}"))
    text = box.from_column(box.right - box.width // 3) if rows else box
    label_width = min(max((width(name) for name, _ in rows), default=0), _WIDEST_LABEL, box.width // 5) + 1
    height = min(box.height // max(len(rows), 1), 12)
    for number, (name, cards) in enumerate(rows):
        row = Box(box.x + label_width, box.y + number * height, text.x - box.x - label_width - 1, height)
        canvas.put(box.x, row.y, shorten(printable(name), label_width - 1), Ink.TITLE)
        draw_cards(canvas, row, cards, marked)
    lines = [line for entry in entries for line in wrap(entry[: text.width * text.height], text.width)]
    lines = _cut_to(lines, text.height, "... V has all")
    canvas.put_art(text.x, text.y, lines, Ink.BRIGHT)
    if (spare := text.height - len(lines) - 1) > 0:
        latest = [shorten(with_suits(printable(move)), text.width) for move in moves[-spare:]]
        canvas.put_art(text.x, text.y + len(lines) + 1, latest, Ink.PLAIN)


def _rows_of(name: str, value: object) -> list[_Row]:
    """The rows of cards that an entry of a view is drawn as; none if it is shown as text."""
    if not isinstance(value, list):
        return [(name, [value])] if isinstance(value, Card) else []
    if _is_cards(value):
        return [(name, value)] if value else []
    if all(map(_is_cards, value)) and any(value):
        return [(f"{name} {index}", row) for index, row in enumerate(value)]
    return []


def _is_cards(value: object) -> bool:
    return isinstance(value, list) and all(item is None or isinstance(item, Card) for item in value)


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
        bots = partial(read_bots, lambda: self._lab_game)
        parser.add_argument("--bots", type=bots, default=(), metavar="A,B", help=about)
        add_stacked_cards(parser.add_argument_group("the cards"))

    def launch_options(self, args: Namespace) -> LaunchOptions:
        if len(args.bots) >= self.most_bots:
            raise UsageError(f"--bots: the game has {plural(self.most_bots, 'seat')}, and one is yours")
        return LaunchOptions(practice=True, named_bots=args.bots)

    def start(self, args: Namespace, profile: Profile) -> CardMode:
        bots = [*args.bots, *[RANDOM] * (self.most_bots - 1 - len(args.bots))]
        return self._enter(args, profile, [Player(YOU, 0), *players_for([], bots, {})], length=0)

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> CardMode:
        players = players_for(specs, [RANDOM] * (self.most_bots - len(specs)), {})
        return self._enter(args, profile, players, args.rounds or _ROUNDS_WATCHED)

    def _enter(self, args: Namespace, profile: Profile, players: Sequence[Player], length: int) -> CardMode:
        mode = CardMode(profile, self._lab_game, game_from_flags(self._lab_game, args, length), players)
        mode.enter()
        return mode


def players_for(watched: Sequence[str], bots: Sequence[str], characters: Mapping[str, str]) -> list[Player]:
    """A bot that is watched has a person's seat, so its player names no bot."""
    seats = seats_for_bots([*watched, *bots], characters)
    return [Player(name, 0, "" if number < len(watched) else bot) for number, (name, bot) in enumerate(seats)]


def game_from_flags(lab_game: CardLab, args: Namespace, length: int) -> CardGame:
    """The game that ``--seed`` and ``--cards`` ask for. Raises UsageError."""
    try:
        pick_cards(args.cards or "")
    except ValueError as error:
        raise UsageError(f"--cards: {error}") from error
    return CardGame(lab_game.rules, random_seed() if args.seed is None else args.seed, length, cards=args.cards or "")
