"""The options, as the curses screen and line mode both offer them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, NoReturn

from blackjack import cast
from blackjack.cast import Character
from blackjack.rules import FIELDS, TABLES, YES_NO, Field, Rules, RuleValue, changed, table_name
from blackjack.saves.settings import MARKINGS, SPEEDS, THEMES, Settings
from blackjack.words.phrases import read_names


class Option(NamedTuple):
    name: str  # as typed in line mode
    label: str
    meaning: str
    choices: tuple[RuleValue, ...]  # empty for free text
    get: Callable[[Settings], RuleValue]
    put: Callable[[Settings, RuleValue], Settings]  # raises ValueError
    fixed: bool = False  # it is only there to be read
    any_number: bool = False  # a number that is typed need not be among the choices

    def shown(self, settings: Settings) -> str:
        return _spell(self.get(settings))

    def step(self, settings: Settings, by: int) -> Settings:
        """Move to the next choice, or the one before."""
        value = self.get(settings)
        place = self.choices.index(value) + by if value in self.choices else 0
        return self.put(settings, self.choices[place % len(self.choices)])

    def enter(self, settings: Settings, text: str) -> Settings:
        if self.fixed or not self.choices:
            return self.put(settings, text)
        if self.any_number and text.isdecimal() and len(text) < 10:
            return self.put(settings, int(text))
        named = {_spell(choice): choice for choice in self.choices}
        if text.lower() not in named:
            raise ValueError(f"{self.name} is one of {', '.join(named)}")
        return self.put(settings, named[text.lower()])


class OptionsMenu(NamedTuple):
    """The options that one game offers."""

    groups: Mapping[str, Sequence[Option]]  # by heading
    why_fixed: str = ""  # why the rules cannot be changed, if they cannot
    rules: Callable[[Settings], Rules | None] = lambda settings: None  # those that it shows, if any

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups.values() for option in group]

    def edge_parts(self, settings: Settings) -> Sequence[Callable[[], float]]:
        """The player's return under its rules, as slow sums to be added up. There are none if it has no rules."""
        from blackjack.coach.solver import edge_parts  # a game with no rules to show does not need the solver

        rules = self.rules(settings)
        return edge_parts(rules) if rules else ()

    def find(self, typed: str) -> Option | None:
        name = typed.lower().lstrip("-")
        return next((option for option in self.options if name in (option.name, option.label.lower())), None)


def full_menu() -> OptionsMenu:
    """The menu of a game whose rules and seats the players choose."""
    table, first_rule, *other_rules = _rule_options()
    groups = {
        "FIRST THINGS": [table, first_rule, _company(cast.COMPANY), _THEME, _SPEED],
        "COMFORTS": _COMFORTS,
        "WHO PLAYS": [_PEOPLE, *(_regular(bot, cast.load(name)) for bot, name in cast.REGULARS.items())],
        "LEARNING TO COUNT": _COUNTING,
        "HOUSE RULES": other_rules,
    }
    return OptionsMenu(groups, rules=lambda settings: settings.table)


def fixed_menu(rules: Rules, why_fixed: str) -> OptionsMenu:
    """For a mode that has rules and seats of its own. The rules are shown, and cannot be changed."""

    def refuse(settings: Settings, value: RuleValue) -> NoReturn:
        raise ValueError(why_fixed)

    def fixed(option: Option) -> Option:
        value = option.get(Settings().with_table(rules))
        return option._replace(get=lambda settings: value, put=refuse, fixed=True)

    groups = {"COMFORTS": [_THEME, _SPEED, *_COMFORTS], "HOUSE RULES": list(map(fixed, _rule_options()))}
    return OptionsMenu(groups, why_fixed, lambda settings: rules)


def comforts_menu(why_fixed: str) -> OptionsMenu:
    """For a mode whose rules are not those of any table."""
    comforts = [_THEME, _SPEED, *(option for option in _COMFORTS if option.name != "remarks")]
    return OptionsMenu({"COMFORTS": comforts}, why_fixed)


def people_menu(why_fixed: str) -> OptionsMenu:
    """For a game with no rules to choose and no bots."""
    return OptionsMenu({"COMFORTS": [_THEME, _SPEED, *_COMFORTS], "WHO PLAYS": [_PEOPLE]}, why_fixed)


def sentence(error: ValueError) -> str:
    text = str(error)
    return text[0].upper() + text[1:].rstrip(".") + "."


def _spell(value: RuleValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.0%}" if isinstance(value, float) else str(value)


def _rule_options() -> list[Option]:
    """The choice of table, and then each rule."""

    def rule(field: Field) -> Option:
        return Option(
            field.flag[2:],
            field.label,
            field.meaning,
            field.choices,
            lambda settings: vars(settings.table)[field.name],
            lambda settings, value: settings.with_table(changed(settings.table, {field.name: value})),
        )

    table = Option(
        "table",
        "Table",
        "casino: usual. loadstar: hit or stand. home: ties lose. europe: no peek",
        tuple(TABLES),
        lambda settings: table_name(settings.table),
        lambda settings, name: settings.with_table(TABLES[str(name)]),
    )
    return [table, *map(rule, FIELDS)]


def _setting(name: str, label: str, meaning: str, choices: tuple[RuleValue, ...]) -> Option:
    return Option(
        name.replace("_", "-"),
        label,
        meaning,
        choices,
        lambda settings: vars(settings)[name],
        lambda settings, value: replace(settings, **{name: value}),  # type: ignore[arg-type]
    )


def _regular(bot: str, character: Character) -> Option:
    def put(settings: Settings, seated: RuleValue) -> Settings:
        others = tuple(other for other in settings.bots if other != bot)
        return replace(settings, bots=(*others, bot) if seated else others)

    name = character.name
    meaning = f"Seat {name}, a computer player who {character.manner}"
    return Option(name.lower(), f"{name} (computer)", meaning, YES_NO, lambda settings: bot in settings.bots, put)


def _company(bots: Sequence[str]) -> Option:
    def put(settings: Settings, size: RuleValue) -> Settings:
        not_seated = [bot for bot in bots if bot not in settings.bots]
        return replace(settings, bots=(*settings.bots, *not_seated)[: int(size)])

    meaning = "How many computer players sit beside you"
    return Option("company", "Company", meaning, tuple(range(len(bots) + 1)), lambda settings: len(settings.bots), put)


_THEME = _setting("theme", "Theme", "c128, green felt, amber phosphor, or your terminal's own colours", THEMES)
_SPEED = _setting("speed", "Speed", "How fast the cards are dealt", SPEEDS)
_COMFORTS = [
    _setting("four_colours", "Four-colour deck", "Blue diamonds and green clubs", YES_NO),
    _setting("mouse", "Mouse", "Click the keys and cards. Without it, you can select text as usual", YES_NO),
    _setting("remarks", "Coach remarks", "The coach speaks up after a mistake, and says what it cost", YES_NO),
]
_CHECK_COUNT = "Ask you for the running count about once in so many rounds; 0 is never"
_COUNTING = [
    _setting("check_count", "Ask for the count", _CHECK_COUNT, (0, 1, 3, 5, 10, 20))._replace(any_number=True),
    _setting(
        "mark_by", "Coach marks by", "A mistake goes against the chart, the Hi-Lo indices or the exact odds", MARKINGS
    ),
]
_PEOPLE = Option(
    "players",
    "People",
    "Who shares the keyboard, like Ann,Bob. Each name keeps its own bank",
    (),
    lambda settings: ",".join(settings.people),
    lambda settings, text: replace(settings, people=read_names(str(text))),
)
