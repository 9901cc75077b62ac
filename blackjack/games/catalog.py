"""The list of card games. The first is where the program opens, and V goes round the rest."""

from blackjack.games.blackjack.entry import BLACKJACK
from blackjack.games.entry import GameEntry
from blackjack.games.poker.entry import POKER

GAMES: list[GameEntry] = [BLACKJACK, POKER]
