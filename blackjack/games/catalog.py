"""The catalog: the one table that lists the games. A new game is a row here, and the ``GameEntry`` that it loads.

The first frame needs only the rows, so each game is imported when it is chosen. The imports are written out, as the
tools that build the executable find modules by reading them.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from blackjack.flags import one_of
from blackjack.games import holdem, road
from blackjack.games.match.saved import casual_news, daily_news
from blackjack.keys import Key
from blackjack.saves.profile import Profile
from blackjack.ui.entry import AnyEntry, Listing

if TYPE_CHECKING:
    from blackjack.card_game import CardRules
    from blackjack.lab.game import LabGame


def _table() -> AnyEntry:
    from blackjack.games.quest.entry import TableEntry

    return TableEntry()


def _poker() -> AnyEntry:
    from blackjack.games.quest.entry import PokerEntry

    return PokerEntry()


def _road() -> AnyEntry:
    from blackjack.games.road.entry import RoadEntry

    return RoadEntry()


def _match() -> AnyEntry:
    from blackjack.games.match.entry import CasualEntry

    return CasualEntry()


def _daily() -> AnyEntry:
    from blackjack.games.match.entry import DailyEntry

    return DailyEntry()


def _holdem() -> AnyEntry:
    from blackjack.games.holdem.entry import HoldemEntry

    return HoldemEntry()


def _table_in_lab() -> LabGame:
    from blackjack.lab.blackjack import lab_game

    return lab_game()


def _poker_in_lab() -> LabGame:
    from blackjack.games.poker.bots import lab_game

    return lab_game()


def _road_in_lab() -> LabGame:
    from blackjack.games.road.bots import lab_game

    return lab_game()


def _match_in_lab() -> LabGame:
    from blackjack.games.match.bots import lab_game

    return lab_game()


def _holdem_in_lab() -> LabGame:
    from blackjack.games.holdem.bots import HoldemLab

    return HoldemLab()


def _road_news(profile: Profile) -> str:
    saved = profile.peek(road.PART)
    if saved.get("run"):
        return road.UNFINISHED
    return "" if saved.get("runs") else "The road has five dealers in one night: G leads there."


def _holdem_news(profile: Profile) -> str:
    return holdem.UNFINISHED if profile.peek(holdem.PART).get("unfinished") else ""


_M = Key(("m",), help=("M match", "Today's match: 10 hands, the same for everybody."), words=("match",))

# The program opens at the first, and each of the others leads back to it.
GAMES = [
    Listing("blackjack", "play blackjack with the same bank", "quest", _table, _table_in_lab),
    Listing("poker", "play poker with the same bank", "quest", _poker, _poker_in_lab),
    Listing("road", "five dealers in one night, from $2,000 to a million", "road", _road, _road_in_lab, _road_news),
    Listing("match", "10 hands against three rivals; most chips wins", "match", _match, _match_in_lab, casual_news, _M),
    Listing("daily", "today's match, the same for everybody", "daily", _daily, None, daily_news, _M),
    Listing("holdem", "20 hands of Texas hold'em", "holdem", _holdem, _holdem_in_lab, _holdem_news),
]


def lab_games() -> dict[str, Callable[[], LabGame]]:
    """The games that the lab can play, by name. The first is the default."""
    return {game.name: game.lab_game for game in GAMES if game.lab_game}


OWN_GAME = "FILE.py:Class"  # how a user's own game is named


def find_lab_game(game: str | type[CardRules]) -> LabGame:
    """One of ``lab_games``, or else a user's own game. Raises UsageError or GameError if that cannot be loaded."""
    if isinstance(game, str) and game in lab_games():
        return lab_games()[game]()
    from blackjack.lab.card_game import CardLab

    return CardLab(game)


def own_game(spec: str) -> Listing:
    """A row for a user's own game. Raises UsageError or GameError if that cannot be loaded."""
    from blackjack.games.own import OwnEntry
    from blackjack.lab.card_game import CardLab

    lab_game = CardLab(spec)
    return Listing(spec, "", spec, lambda: OwnEntry(lab_game), lambda: lab_game)


def is_own_game(name: str) -> bool:
    """Whether the name is meant for a user's own game, even if it lacks the class."""
    return ":" in name or name.endswith(".py")


def game_among(names: Collection[str]) -> Callable[[str], str]:
    """The type of ``--game``, which takes one of these names or a user's own game."""
    built_in = one_of(*names, OWN_GAME)
    return lambda text: text if is_own_game(text) else built_in(text)
