"""What the players have chosen: the rules, who sits down, and how the game is shown."""

from dataclasses import dataclass, field, replace

from blackjack.rules import MOST_SEATS, TABLES, Rules
from blackjack.words.phrases import LONGEST_NAME, YOU, read_names

SPEEDS = ("instant", "fast", "normal")
THEMES = ("c128", "felt", "amber", "terminal")
MARKINGS = ("chart", "indices", "exact")
MOST_ROUNDS_TO_A_CHECK = 1000


@dataclass(frozen=True, repr=False)
class Settings:
    """Rules and seats take effect between rounds, the rest at once."""

    rules: dict[str, Rules] = field(default_factory=dict)  # by game; read them through ``table``
    people: tuple[str, ...] = (YOU,)
    bots: tuple[str, ...] = ()  # as the lab names them
    speed: str = "normal"
    remarks: bool = False  # the coach speaks up after a mistake
    counting: bool = False  # the count is on show
    theme: str = THEMES[0]
    four_colours: bool = False  # each suit has its own
    mouse: bool = True
    mark_by: str = MARKINGS[0]  # what the coach holds a move to
    check_count: int = 0  # the count is asked for about once in so many rounds; 0 is never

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
        if self.mark_by not in MARKINGS:
            raise ValueError(f"the coach marks by one of {', '.join(MARKINGS)}")
        if not 0 <= self.check_count <= MOST_ROUNDS_TO_A_CHECK:
            raise ValueError(f"check-count is a number of rounds from 0 to {MOST_ROUNDS_TO_A_CHECK:,}")

    @property
    def table(self) -> Rules:
        """The house rules of the player's own blackjack table."""
        return self.rules.get("blackjack", TABLES["casino"])

    def with_table(self, rules: Rules) -> "Settings":
        return replace(self, rules={"blackjack": rules})

    @property
    def counts_cards(self) -> bool:
        """Whether the player has turned on anything that is for counters."""
        return self.counting or self.check_count > 0 or self.mark_by == "indices"

    @property
    def rules_and_seats(self) -> object:
        """The settings whose changes have to wait for the end of a round."""
        return self.rules, self.people, self.bots
