"""The looks and voices of a match's rivals, one to a module.

Each occasion has one set of lines, of up to 34 characters each. "You" is the person, and "it" is the rival.

- At the start: "hello" if they have never met or their score is level, and else "hello ahead" or "hello behind".
- Of its own hand: "win", "lose", "big win", "big loss", "blackjack", "bust" (and lost by it) and "out".
- Of the race: "takes lead", "loses lead" (to anybody), "passes you", "you pass" and "you lead".
- Of your hand: "your blackjack", "your big win" and "your big loss".
- At the bets: "big bet" (its own), "last hand ahead" (it leads) and "last hand behind".
- At the end: "champion" (it won), "you won", and if neither did, "above you" or "below you".
"""

from collections.abc import Mapping

from blackjack.core.character import Character
from blackjack.games.blackjack.regulars import REGULARS
from blackjack.modes.match.cast.duke import DUKE
from blackjack.modes.match.cast.edna import EDNA
from blackjack.modes.match.cast.felix import FELIX
from blackjack.modes.match.cast.gus import GUS
from blackjack.modes.match.cast.ingrid import INGRID
from blackjack.modes.match.cast.judith import JUDITH
from blackjack.modes.match.cast.nadia import NADIA
from blackjack.modes.match.cast.person import PERSON
from blackjack.modes.match.cast.stranger import STRANGER
from blackjack.modes.match.cast.vince import VINCE
from blackjack.modes.match.cast.ziggy import ZIGGY
from blackjack.ui.draw.canvas import Ink

__all__ = ["CHARACTERS", "INKS", "PERSON", "RIVALS", "STRANGER"]

# These three are by the bot's name.
RIVALS: Mapping[str, Character] = {
    "cautious": EDNA,
    "wild": DUKE,
    "shark": VINCE,
    "presser": ZIGGY,
    "chaser": GUS,
    "shadow": NADIA,
    "sprinter": FELIX,
    "sniper": JUDITH,
    "climber": INGRID,
}
CHARACTERS: Mapping[str, Character] = {**REGULARS, **RIVALS}
INKS: Mapping[str, Ink] = {  # green and yellow are left for the people
    "cautious": Ink.COBALT,
    "wild": Ink.RUBY,
    "shark": Ink.VIOLET,
    "presser": Ink.PINK,
    "chaser": Ink.SAND,
    "shadow": Ink.SILVER,
    "sprinter": Ink.ORANGE,
    "sniper": Ink.CORAL,
    "climber": Ink.SKY,
}
