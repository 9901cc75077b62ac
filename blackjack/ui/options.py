"""The options: the menus that curses and line mode both offer, and the screen that shows them."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, NoReturn

from blackjack import cast, keys, words
from blackjack.draw.canvas import Box, Canvas, Ink, shorten, width
from blackjack.draw.frame import Frame, Message
from blackjack.draw.graphs import draw_heading
from blackjack.keys import Key
from blackjack.mode import AnyMode, name_seats
from blackjack.rules import FIELDS, MOST_SEATS, TABLES, YES_NO, Field, Rules, RuleValue, changed, table_name
from blackjack.saves.profile import MARKINGS, SPEEDS, THEMES, Settings
from blackjack.spread import MOST_BETS, read_spread_or_off, spread_text
from blackjack.ui.coaching import Job, Worker
from blackjack.ui.console import Console


def _spell(value: RuleValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.0%}" if isinstance(value, float) else str(value) or "off"


class Option(NamedTuple):
    """One thing that a player can set, and how it is read from the settings and put into them."""

    name: str  # as typed in line mode
    label: str
    meaning: str | Callable[[Settings], str]  # a sentence with no full stop, which may be about the present choice
    choices: tuple[RuleValue, ...]  # empty for free text
    get: Callable[[Settings], RuleValue]
    put: Callable[[Settings, RuleValue], Settings]  # raises ValueError
    fixed: bool = False  # it is only there to be read
    any_number: bool = False  # a number that is typed need not be among the choices
    items: str = ""  # what free text is a list of
    spell: Callable[[RuleValue], str] = _spell  # how a value is shown
    opens: Sequence["Option"] = ()  # a list that the screen opens, in place of stepping through the choices

    def shown(self, settings: Settings) -> str:
        return self.spell(self.get(settings))

    def about(self, settings: Settings) -> str:
        return f"{self.meaning(settings) if callable(self.meaning) else self.meaning}."

    def step(self, settings: Settings, by: int) -> Settings:
        """Move to the next choice, or the one before."""
        value = self.get(settings)
        index = self.choices.index(value) + by if value in self.choices else 0
        return self.put(settings, self.choices[index % len(self.choices)])

    def enter(self, settings: Settings, text: str) -> Settings:
        if self.fixed or not self.choices:
            return self.put(settings, text)
        if self.any_number and text.isdecimal() and len(text) < 10:
            return self.put(settings, int(text))
        for choice in self.choices:
            if text.lower() in (_spell(choice), self.spell(choice)):
                return self.put(settings, choice)
        raise ValueError(f"{self.name} is one of {', '.join(map(_spell, self.choices))}")


class OptionsMenu(NamedTuple):
    """The options that one game offers."""

    groups: Mapping[str, Sequence[Option]]  # by heading
    why_fixed: str = ""  # why the rules cannot be changed, if they cannot
    rules: Callable[[Settings], Rules | None] = lambda settings: None  # those that it shows, if any

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups.values() for option in group]

    @property
    def in_line_mode(self) -> list[Option]:
        """The options, and then those of any list. So a bot's name cannot hide an option that has the same."""
        return [*self.options, *(inner for option in self.options for inner in option.opens)]

    def edge_parts(self, settings: Settings) -> Sequence[Callable[[], float]]:
        """The player's return under its rules, as slow sums to be added up. There are none if it has no rules."""
        from blackjack import cache  # a game with no rules to show needs neither of these
        from blackjack.coach.solver import edge_tasks

        rules = self.rules(settings)
        return [partial(cache.answer, task) for task in edge_tasks(rules)] if rules else ()

    def find(self, typed: str) -> Option | None:
        name = typed.lower().lstrip("-")
        return next((option for option in self.in_line_mode if name in (option.name, option.label.lower())), None)


def full_menu(bots: Sequence[str] = ()) -> OptionsMenu:
    """The menu of a game whose rules and seats the players choose, where these ``bots`` are seated."""
    table, first_rule, *other_rules = _rule_options()
    groups = {
        "THE TABLE": [table, first_rule, _other_players(bots), _PEOPLE],
        "LOOK AND FEEL": _LOOK,
        "THE COACH": [_REMARKS, *_COUNTING],
        "HOUSE RULES": other_rules,
    }
    return OptionsMenu(groups, rules=lambda settings: settings.table)


def fixed_menu(rules: Rules, why_fixed: str) -> OptionsMenu:
    """The menu of a mode that has rules and seats of its own. The rules are shown, and cannot be changed."""

    def refuse(settings: Settings, value: RuleValue) -> NoReturn:
        raise ValueError(why_fixed)

    def fixed(option: Option) -> Option:
        own = Settings().with_table(rules)
        meaning = option.about(own).removesuffix(".")
        return option._replace(meaning=meaning, get=lambda settings: option.get(own), put=refuse, fixed=True)

    groups = {"LOOK AND FEEL": _LOOK, "HOUSE RULES": list(map(fixed, _rule_options()))}
    return OptionsMenu(groups, why_fixed, lambda settings: rules)


def look_menu(why_fixed: str) -> OptionsMenu:
    """The menu of a mode whose rules are not those of any table."""
    return OptionsMenu({"LOOK AND FEEL": _LOOK}, why_fixed)


def people_menu(why_fixed: str) -> OptionsMenu:
    """The menu of a game with no rules to choose and no bots."""
    return OptionsMenu({"LOOK AND FEEL": _LOOK, "THE GAME": [_PEOPLE, _REMARKS]}, why_fixed)


_ABOUT_TABLES = {
    "casino": "The usual game, with six decks and every move allowed",
    "loadstar": "The Commodore 128's game: one deck, hit or stand, and five cards win",
    "home": "One deck and no insurance, and the dealer wins ties",
    "europe": "No surrender, and the dealer checks for blackjack only after you play",
    "vegas": "The usual game, but the dealer hits a soft 17",
    "double-deck": "Two decks and no surrender, and the dealer hits a soft 17",
    "custom": "Your own choice of the house rules",
}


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
            spell=(lambda amount: f"${amount:,}" if amount else "none") if field.in_dollars else _spell,
        )

    table = Option(
        "table",
        "Table",
        lambda settings: _ABOUT_TABLES[table_name(settings.table)],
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


def _computer_player(bot: str, name: str) -> Option:
    def put(settings: Settings, seated: RuleValue) -> Settings:
        others = tuple(other for other in settings.bots if other != bot)
        return replace(settings, bots=(*others, bot) if seated else others)

    manner = cast.load(cast.REGULARS[bot]).manner if bot in cast.REGULARS else "was seated with --bots"
    return Option(name.lower(), shorten(name, 24), f"{name} {manner}", YES_NO, lambda now: bot in now.bots, put)


def _other_players(seated: Sequence[str]) -> Option:
    """The row that opens the list of the regulars, and of any other bot that is seated. Line mode takes a number."""
    seats = name_seats((), list(dict.fromkeys([*cast.REGULARS, *seated])), cast.REGULARS)

    def put(settings: Settings, size: RuleValue) -> Settings:
        not_seated = [bot for bot in cast.REGULARS if bot not in settings.bots]
        return replace(settings, bots=(*settings.bots, *not_seated)[: int(size)])

    return Option(
        "company",
        "Other players",
        "Computer players who sit beside you, each with a bank of their own",
        tuple(range(MOST_SEATS)),
        lambda settings: len(settings.bots),
        put,
        spell=lambda number: str(number or "none"),
        opens=[_computer_player(bot, name) for name, bot in seats],
    )


_LOOK = [
    _setting("theme", "Theme", "c128, green felt, amber phosphor, or your terminal's own colours", THEMES),
    _setting("four_colours", "Four-colour suits", "Blue diamonds and green clubs, so that no two suits match", YES_NO),
    _setting("speed", "Speed", "How fast the cards are dealt", SPEEDS),
    _setting("mouse", "Mouse", "Click the keys and cards. Without it, you can select text as usual", YES_NO),
]
_REMARKS = _setting(
    "remarks", "Point out mistakes", "The coach speaks up after a mistake, and says what it cost", YES_NO
)


def _how_often(hands: RuleValue) -> str:
    return {0: "never", 1: "always"}.get(int(hands), f"1 in {hands}")


def _about_spread(settings: Settings) -> str:
    if settings.check_bets:
        return f"At a true count of 0, 1, 2 and up you bet {spread_text(settings.check_bets)}"
    return "Give your bets for a true count of 0, 1, 2 and up, like 25,50,100"


def _with_spread(settings: Settings, text: RuleValue) -> Settings:
    try:
        return replace(settings, check_bets=read_spread_or_off(str(text)))
    except ArgumentTypeError as error:
        raise ValueError(f"give up to {MOST_BETS} bets in whole dollars, like 25,50,100, or off") from error


_ABOUT_MARKINGS = {
    "chart": "A mistake is a move that goes against the basic strategy chart",
    "indices": "A mistake is a move that goes against the chart as a card counter plays it",
    "exact": "A mistake is any move but the best for the very cards that are left",
}
_COUNTING = [
    Option(
        "mark-by",
        "Judge my moves by",
        lambda settings: _ABOUT_MARKINGS[settings.mark_by],
        MARKINGS,
        lambda settings: settings.mark_by,
        lambda settings, marking: replace(settings, mark_by=str(marking), remarks=True),
    ),
    _setting(
        "check_count", "Quiz me on the count", "How often the dealer asks for the running count", (0, 1, 3, 5, 10, 20)
    )._replace(any_number=True, spell=_how_often),
    Option(
        "check-bets",
        "Check my bets",
        _about_spread,
        (),
        lambda settings: spread_text(settings.check_bets),
        _with_spread,
        items="bets",
    ),
    _setting("hide_totals", "Hide totals", "Add up the cards yourself, as at a real table", YES_NO),
]
_PEOPLE = Option(
    "players",
    "People",
    "Who shares the keyboard, like Ann,Bob. Each has a bank of their own",
    (),
    lambda settings: ",".join(settings.people),
    lambda settings, text: replace(settings, people=words.read_names(str(text))),
    items="names",
)


# The options screen

_BACK = keys.BACK._replace(presses=(keys.ESCAPE, "o"))
_LONGEST_TEXT = 130


class OptionsScreen:
    """The screen where the options are changed. The changes are saved when it is left."""

    def __init__(self, console: Console, mode: AnyMode, menu: OptionsMenu, frame: Frame) -> None:
        self._console, self._mode, self._menu = console, mode, menu
        self._frame = frame.covered()
        self._settings, self._chosen = mode.profile.settings, 0
        self._edge = _HouseEdge(console.worker, menu)

    def run(self) -> None:
        try:
            self._take_keys()
        finally:
            self._mode.change_settings(self._settings)

    @property
    def _options(self) -> list[Option]:
        return self._menu.options

    def _take_keys(self) -> None:
        while True:
            frame = self._show(Message(self._options[self._chosen].about(self._settings)), self._keys())
            self._edge.go_on()
            if self._console.obey(frame) is _BACK:
                return

    def _open_list(self, option: Option) -> None:
        menu, chosen = self._menu, self._chosen
        self._menu, self._chosen = menu._replace(groups={option.label.upper(): option.opens}), 0
        self._take_keys()
        self._menu, self._chosen = menu, chosen

    def _keys(self) -> list[Key]:
        indexes = range(len(self._options))
        option = self._options[self._chosen]
        change = "[Enter] open" if option.opens else "[←→] change" if option.choices else "[Enter] edit"
        return [
            Key((keys.DOWN, keys.TAB, keys.WHEEL_DOWN), ("[↑↓] choose",), action=partial(self._move, 1)),
            Key((keys.UP, keys.WHEEL_UP), action=partial(self._move, -1)),
            Key((keys.PAGE_DOWN,), action=partial(self._turn_page, 1)),
            Key((keys.PAGE_UP,), action=partial(self._turn_page, -1)),
            *(Key((f"choose {index}",), action=partial(self._move, index - self._chosen)) for index in indexes),
            *(Key((f"change {index}",), action=partial(self._click, index)) for index in indexes),
            Key((keys.RIGHT, *keys.GO.presses), ("" if option.fixed else change,), action=partial(self._change, 1)),
            Key((keys.LEFT,), action=partial(self._change, -1)),
            _BACK,
        ]

    def _show(self, message: Message, row: list[Key]) -> Frame:
        rules = self._menu.rules(self._settings)
        corner = words.summary(rules) if rules else self._frame.corner
        frame = self._frame._replace(corner=corner, message=message, keys=row)
        edge = self._edge.text(self._settings)
        self._console.show(frame, partial(_paint_options, self._menu, self._settings, self._chosen, edge))
        return frame

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._options)

    def _turn_page(self, by: int) -> None:
        """Go to the start of the next group, or of the one before."""
        starts = [self._options.index(group[0]) for group in self._menu.groups.values()]
        group = max(number for number, start in enumerate(starts) if start <= self._chosen)
        self._chosen = starts[(group + by) % len(starts)]

    def _click(self, index: int) -> None:
        self._chosen = index
        self._change(1)

    def _change(self, by: int) -> None:
        option, settings = self._options[self._chosen], self._settings
        try:
            if option.opens:
                self._open_list(option)
            elif option.choices:
                self._settings = option.step(settings, by)
            else:
                self._settings = option.enter(settings, self._edit(option.items, str(option.get(settings))))
        except ValueError as error:
            self._console.hint(words.sentence(error))
        self._console.follow(self._settings)

    def _edit(self, items: str, start: str) -> str:
        text = start
        while True:
            tail = text
            while width(tail) > 30:
                tail = tail[1:]
            row = [Key((keys.ENTER,), ("[Enter] done",)), Key((keys.ESCAPE,), ("[Esc] cancel",))]
            self._show(Message(f"{items.capitalize()}: {tail}_"), row)
            press = self._console.press()
            if press in (keys.ENTER, keys.ESCAPE):
                return text if press == keys.ENTER else start
            if press == keys.BACKSPACE:
                text = text[:-1]
            elif press is not None and len(press) == 1:
                text = (text + press)[:_LONGEST_TEXT]
            elif press is not None:
                self._console.hint(f"Type the {items}, with commas between them.")


class _HouseEdge:
    """The house edge of the rules on the screen, worked out an upcard at a time and dropped when they change."""

    def __init__(self, worker: Worker, menu: OptionsMenu) -> None:
        self._worker, self._menu = worker, menu
        self._rules: object = None
        self._parts: list[Job[float]] = []
        self._started = 0

    def text(self, settings: Settings) -> str:
        rules = self._menu.rules(settings)
        if rules != self._rules:
            self._rules, self._parts, self._started = rules, list(map(Job, self._menu.edge_parts(settings))), 0
        done = [job.result() for job in self._parts if job.done]
        if len(done) == len(self._parts):
            return words.edge(sum(done)) if done else ""
        return "Working out the house edge..."

    def go_on(self) -> None:
        if self._started < len(self._parts) and all(job.done for job in self._parts[: self._started]):
            self._worker.start(self._parts[self._started])
            self._started += 1


def _columns(menu: OptionsMenu, height: int) -> list[list[str | int]]:
    """Each column's headings and option numbers. A group that does not fit starts a new column, or takes several."""
    columns: list[list[str | int]] = [[]]
    for heading, group in menu.groups.items():
        indexes = [menu.options.index(option) for option in group]
        pieces = -(-len(indexes) // (height - 1))
        size = -(-len(indexes) // pieces)
        for start in range(0, len(indexes), size):
            rows: list[str | int] = [heading, *indexes[start : start + size]]
            if columns[-1] and len(columns[-1]) + 1 + len(rows) > height:
                columns.append([])
            columns[-1] += ["", *rows] if columns[-1] else rows
    return columns


def _paint_options(menu: OptionsMenu, settings: Settings, chosen: int, note: str, canvas: Canvas, felt: Box) -> None:
    """Draw as many columns as fit, the chosen option's among them."""
    across, room = min(max((felt.width + 3) // 39, 1), 4), min(felt.width - 1, 36)
    height = min(felt.height - (1 if felt.height < 8 else 2), 12 if across < 4 else 14)
    columns = _columns(menu, height)
    across = min(across, len(columns))
    first = next(number for number, column in enumerate(columns) if chosen in column) // across * across
    box = felt.middle(across * (room + 3) - 3, height + 3)
    for number, column in enumerate(columns[first : first + across]):
        for row, item in enumerate(column):
            line = Box(box.x + number * (room + 3), box.y + row, room, 1)
            if isinstance(item, int):
                _draw_option(canvas, line, settings, menu.options[item], item, item == chosen)
            elif item:
                draw_heading(canvas, line, item)
    foot = felt._replace(y=box.bottom - 1)
    if first + across < len(columns):
        heading, next_option, *_ = columns[first + across]
        has_a_row = box.height > height + 1
        cue = foot.rows(-1) if has_a_row else foot.rows(0).from_column(foot.right - 1)
        canvas.centre(cue, 0, f"↓ {heading} ↓" if has_a_row else "↓", Ink.TITLE)
        canvas.target(cue, f"choose {next_option}")
    canvas.centre(foot, 0, note, Ink.FELT)


def _draw_option(canvas: Canvas, box: Box, settings: Settings, option: Option, index: int, lit: bool) -> None:
    value = shorten(option.shown(settings), box.width - len(option.label) - 7)
    label = (">" if lit else " ") + option.label
    value = f" < {value} >" if lit and option.choices and not (option.fixed or option.opens) else f" {value}  "
    dots = (" " + (" " if lit else "·") * box.width)[: box.width - len(label) - width(value)]
    parts = [(label, Ink.PLAIN), (dots, Ink.DIM), (value, Ink.MONEY)]
    canvas.put_lines(box.x, box.y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])
    canvas.target(box, f"change {index}")
    if lit:
        canvas.target(Box(box.right - width(value), box.y, 3, 1), keys.LEFT)
