"""What the players have chosen: the rules, who sits down, and how the game is shown."""

import os
from dataclasses import dataclass, field, replace
from typing import Any

from blackjack.core.game import MOST_SEATS, Game
from blackjack.core.names import LONGEST_NAME, YOU, read_names

SPEEDS = ("instant", "fast", "normal")
THEMES = ("c128", "felt", "amber", "terminal")
REGULARS = {"basic": "Mabel", "counter": "Doc", "perfect": "Vera", "dealer": "Otto", "random": "Tex"}
REGULARS |= {"cautious": "Edna", "wild": "Duke", "shark": "Vince"}


def _last_word(bot: str) -> str:
    """A class's name; or that of a file, or of a command's last word, without its folder and ending."""
    word = bot.rpartition(" " if bot.startswith("exec:") else ":")[2].removeprefix("exec:")
    return os.path.splitext(os.path.basename(word.strip("\"'")))[0]


@dataclass(frozen=True)
class Settings:
    """Rules and seats take effect between rounds, the rest at once."""

    rules: dict[str, Any] = field(default_factory=dict)  # by game
    people: tuple[str, ...] = (YOU,)
    bots: tuple[str, ...] = ()  # as the lab names them
    speed: str = "normal"
    remarks: bool = False  # the coach speaks up after a mistake
    counting: bool = False  # the count is on show
    theme: str = THEMES[0]
    four_colours: bool = False  # each suit has its own
    mouse: bool = True

    def __post_init__(self) -> None:
        if not self.people:
            raise ValueError("give at least one name, like Ann,Bob")
        if len(self.people) + len(self.bots) > MOST_SEATS:
            raise ValueError(f"the table has {MOST_SEATS} seats in all")
        if len({name.casefold() for name in self.people}) < len(self.people):
            raise ValueError("each player needs a different name")
        if any(len(name) > LONGEST_NAME or read_names(name) != (name,) for name in self.people):
            raise ValueError(f"a name is up to {LONGEST_NAME} printable characters")
        if self.speed not in SPEEDS:
            raise ValueError(f"the speed is one of {', '.join(SPEEDS)}")
        if self.theme not in THEMES:
            raise ValueError(f"the theme is one of {', '.join(THEMES)}")

    def rules_of(self, game: Game) -> Any:
        return self.rules.get(game.name, game.default_rules)

    def with_rules(self, game: Game, rules: Any) -> "Settings":
        return replace(self, rules=self.rules | {game.name: rules})

    @property
    def lineup(self) -> object:
        """The part that has to wait for the end of a round."""
        return self.rules, self.people, self.bots

    @property
    def seats(self) -> list[tuple[str, str]]:
        """The name and bot of each seat, with the people first. No two names are alike."""
        seats = [(name, "") for name in self.people]
        for bot in self.bots:
            given = (REGULARS.get(bot) or "".join(read_names(_last_word(bot))) or "Bot")[:LONGEST_NAME]
            taken = {name.casefold() for name, _ in seats}
            names = (given, *(f"{given} {number}" for number in range(2, MOST_SEATS + 1)))
            seats.append((next(name for name in names if name.casefold() not in taken), bot))
        return seats
