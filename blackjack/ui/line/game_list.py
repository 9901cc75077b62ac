"""The list of games in line mode."""

from blackjack.errors import IllegalMove
from blackjack.ui.game_list import GameList
from blackjack.ui.line.prompt import ask, say


def choose_game(games: GameList, request: str) -> bool:
    """Go to the game that the request names, or else list them and ask. True if another game is now in hand.

    Raises IllegalMove if the request is refused.
    """
    if request:
        return games.play(_find(games, request))
    say(*(_line(games, place) for place in range(len(games.rows))))
    while answer := ask("Which game? Type its number or name, or just Enter to go back:"):
        try:
            return games.play(_find(games, answer))
        except IllegalMove as refusal:
            say(str(refusal))
    return False


def _line(games: GameList, place: int) -> str:
    row = games.rows[place]
    notes = "; ".join(filter(None, [row.standing, "you are here" if games.is_in_hand(place) else ""]))
    return f"{place + 1}. {row.title}: {row.about}" + (f" ({notes})" if notes else "")


def _find(games: GameList, answer: str) -> int:
    """The place of the row with this number, name or title."""
    for place, row in enumerate(games.rows):
        if answer.lower() in (str(place + 1), row.name, row.title.lower()):
            return place
    names = ", ".join(row.name for row in games.rows)
    raise IllegalMove(f"There is no such game. Type 1 to {len(games.rows)}, or a name: {names}.")
