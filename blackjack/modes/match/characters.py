"""The characters of the bots that can sit in a match."""

from blackjack.core.character import Character
from blackjack.games.blackjack.regulars import REGULARS

RIVALS = {
    "cautious": Character(
        "Edna",
        {
            "win": ("Every little helps.|That goes in the tin.|Pennies first.",),
            "lose": ("There goes the egg money.|Oh, my nerves.",),
        },
    ),
    "wild": Character(
        "Duke",
        {"win": ("Let it ride!|Make way for the Duke!|More! More!",), "lose": ("It's only chips.|Easy go!|Worth it.",)},
    ),
    "shark": Character("Vince", {"win": ("Hm.|I'll take it.|Useful.",), "lose": ("Noted.|It happens.|Pity.",)}),
}
CHARACTERS = REGULARS | RIVALS
