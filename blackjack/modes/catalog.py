"""The list of modes. The program opens in the first, and each of the others leads back to it."""

from blackjack.modes.entry import ModeEntry
from blackjack.modes.match.entry import DAILY, MATCH
from blackjack.modes.quest.entry import QUEST

MODES: list[ModeEntry] = [QUEST, MATCH, DAILY]
