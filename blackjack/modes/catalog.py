"""The list of modes. The program opens in the first, and each of the others leads back to it."""

from blackjack.modes.entry import ModeEntry
from blackjack.modes.match.entry import DAILY, MATCH
from blackjack.modes.quest.entry import QUEST
from blackjack.modes.road.entry import ROAD

MODES: list[ModeEntry] = [QUEST, ROAD, MATCH, DAILY]
