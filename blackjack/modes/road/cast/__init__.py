"""The looks and voices of the road's dealers, one to a module.

Each occasion has one set of lines. "win", "lose", "bust" and "blackjack" are the player's. "gloat" follows a bust that
may yet be swapped, and "saved" or "still bust" follows that swap. Only a dealer whose house rule shows itself in a hand
has "rule". "leaves" is not speech: it tells how the dealer goes, after saying "quits".
"""

from collections.abc import Mapping

from blackjack.core.character import Character
from blackjack.modes.road.cast.bruno import BRUNO
from blackjack.modes.road.cast.commodore import COMMODORE
from blackjack.modes.road.cast.countess import COUNTESS
from blackjack.modes.road.cast.graves import GRAVES
from blackjack.modes.road.cast.magpie import MAGPIE
from blackjack.modes.road.cast.paloma import PALOMA
from blackjack.modes.road.cast.pip import PIP
from blackjack.modes.road.cast.rex import REX
from blackjack.modes.road.cast.scratch import SCRATCH
from blackjack.modes.road.cast.tortoise import TORTOISE
from blackjack.modes.road.cast.uncle import UNCLE
from blackjack.modes.road.cast.veil import VEIL

CAST: Mapping[str, Character] = {
    "commodore": COMMODORE,
    "paloma": PALOMA,
    "pip": PIP,
    "rex": REX,
    "uncle": UNCLE,
    "veil": VEIL,
    "graves": GRAVES,
    "bruno": BRUNO,
    "tortoise": TORTOISE,
    "magpie": MAGPIE,
    "countess": COUNTESS,
    "scratch": SCRATCH,
}
