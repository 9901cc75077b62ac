"""Names and other text that come from users."""

import unicodedata

YOU = "You"
LONGEST_NAME = 24


def printable(text: str) -> str:
    """The text without anything that a terminal could take for a command, a line break or a change of direction."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char.isprintable())


def read_names(text: str) -> tuple[str, ...]:
    """The names in a list split by commas."""
    return tuple(name for part in text.split(",") if (name := " ".join(printable(part).split())))
