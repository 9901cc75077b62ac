"""The options, as the curses screen and line mode both offer them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.core.game import Game
from blackjack.core.names import read_names
from blackjack.core.rulebook import YES_NO, Field, Rulebook
from blackjack.games import GAMES, game_named
from blackjack.sitting.settings import REGULARS, SPEEDS, THEMES, Settings


class Option(NamedTuple):
    name: str  # as typed in line mode
    label: str
    meaning: str
    choices: tuple[Any, ...]  # empty for free text
    get: Callable[[Settings], Any]
    put: Callable[[Settings, Any], Settings]  # raises ValueError

    def shown(self, settings: Settings) -> str:
        return spell(self.get(settings))

    def step(self, settings: Settings, by: int) -> Settings:
        """Move to the next choice, or the one before."""
        value = self.get(settings)
        place = self.choices.index(value) + by if value in self.choices else 0
        return self.put(settings, self.choices[place % len(self.choices)])

    def enter(self, settings: Settings, text: str) -> Settings:
        if not self.choices:
            return self.put(settings, text)
        named = {spell(choice): choice for choice in self.choices}
        if text.lower() not in named:
            raise ValueError(f"{self.name} is one of {', '.join(named)}")
        return self.put(settings, named[text.lower()])


def spell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.0%}" if isinstance(value, float) else str(value)


def sentence(error: ValueError) -> str:
    text = str(error)
    return text[0].upper() + text[1:].rstrip(".") + "."


def _rule(game: Game, book: Rulebook[Any], field: Field) -> Option:
    return Option(
        field.flag[2:],
        field.label,
        field.meaning,
        field.choices,
        lambda settings: getattr(settings.rules_of(game), field.name),
        lambda settings, value: settings.with_rules(game, book.changed(settings.rules_of(game), {field.name: value})),
    )


def _table(game: Game, book: Rulebook[Any]) -> Option:
    return Option(
        "table",
        "Table",
        book.about,
        tuple(book.tables),
        lambda settings: book.table_name(settings.rules_of(game)),
        lambda settings, name: settings.with_rules(game, book.tables[name]),
    )


def ruled_game() -> tuple[Game, Rulebook[Any]]:
    """The game whose rules the options offer: the first that has any."""
    return next((game, game.rulebook) for game in map(game_named, GAMES) if game.rulebook)


def _setting(name: str, label: str, meaning: str, choices: tuple[Any, ...]) -> Option:
    return Option(
        name.replace("_", "-"),
        label,
        meaning,
        choices,
        lambda settings: getattr(settings, name),
        lambda settings, value: replace(settings, **{name: value}),
    )


def _regular(bot: str, manner: str) -> Option:
    def put(settings: Settings, seated: bool) -> Settings:
        others = tuple(other for other in settings.bots if other != bot)
        return replace(settings, bots=(*others, bot) if seated else others)

    name = REGULARS[bot]
    meaning = f"Seat {name}, a computer player who {manner}"
    return Option(name.lower(), f"{name} (computer)", meaning, YES_NO, lambda settings: bot in settings.bots, put)


def _seat_company(settings: Settings, size: int) -> Settings:
    others = [bot for bot in ("basic", "random", "counter", "dealer") if bot not in settings.bots]
    return replace(settings, bots=(*settings.bots, *others)[:size])


def _groups() -> dict[str, list[Option]]:
    """What a casual player wants comes first. That includes the game's first rule."""
    game, book = ruled_game()
    first_rule, *rules = (_rule(game, book, field) for field in book.fields)
    company = "How many computer players sit beside you"
    people = "Who shares the keyboard, like Ann,Bob. Each name keeps its own bank"
    return {
        "FIRST THINGS": [
            _table(game, book),
            first_rule,
            Option("company", "Company", company, (0, 1, 2, 3, 4), lambda settings: len(settings.bots), _seat_company),
            _setting("theme", "Theme", "c128, green felt, amber phosphor, or your terminal's own colours", THEMES),
            _setting("speed", "Speed", "How fast the cards are dealt", SPEEDS),
        ],
        "COMFORTS": [
            _setting("four_colours", "Four-colour deck", "Blue diamonds and green clubs", YES_NO),
            _setting("mouse", "Mouse", "Click the keys and cards. Without it, you can select text as usual", YES_NO),
            _setting("remarks", "Coach remarks", "The coach speaks up after a mistake, and says what it cost", YES_NO),
        ],
        "WHO PLAYS": [
            Option(
                "players",
                "People",
                people,
                (),
                lambda settings: ",".join(settings.people),
                lambda settings, text: replace(settings, people=read_names(text)),
            ),
            _regular("basic", "plays by the chart"),
            _regular("counter", "counts cards"),
            _regular("perfect", "works out the exact odds"),
            _regular("dealer", "copies the dealer"),
            _regular("random", "does anything at all"),
        ],
        "HOUSE RULES": rules,
    }


GROUPS = _groups()
OPTIONS = [option for group in GROUPS.values() for option in group]
