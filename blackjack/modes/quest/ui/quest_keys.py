"""The keys that only the quest has."""

from blackjack.keys import Key
from blackjack.modes.quest.mode import Quest

NEW_SITTING = Key(("n",), ("[N]ew sitting",), ("new", "Start a new sitting. It asks first."), ("new",))


def next_game_key(quest: Quest) -> Key:
    name = quest.next_game.name
    about = f"Walk over to {name} between rounds, with the same bank."
    return Key(("v",), help=(f"V {name}", about), words=(name,))
