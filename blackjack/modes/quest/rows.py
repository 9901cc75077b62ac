"""The quest in the list of games. It has a row for each of its card games, and the first is called the table."""

from functools import partial

from blackjack.games.catalog import GAMES
from blackjack.games.entry import GameEntry
from blackjack.modes.quest.mode import Quest
from blackjack.modes.quest.saved import PART, SavedQuest
from blackjack.money import GOAL, GRUBSTAKE, dollars
from blackjack.saves.profile import Profile
from blackjack.ui.game_row import GameRow
from blackjack.ui.phrases import plural

_AFTER_THE_OTHER_MODES = 9


def quest_rows(profile: Profile) -> list[GameRow]:
    quest, saved = profile.opened(Quest), profile.read(PART, SavedQuest)
    unfinished = None if quest or profile.read_only else _left_in_mid_hand(saved)
    rows = []
    for game in GAMES:
        row = _table_row(quest, saved) if game is GAMES[0] else _other_row(profile, game)
        if game is unfinished:
            row = row._replace(standing="a hand is open")
        elif unfinished:
            row = row._replace(refusal=f"Finish your {unfinished.name} hand first: the two share one bank.")
        rows.append(row if quest and quest.game is game else row._replace(open=partial(_open_at, profile, game)))
    return rows


def _left_in_mid_hand(saved: SavedQuest) -> GameEntry | None:
    return next((game for game in GAMES if game.name in saved.games and saved.games[game.name].round), None)


def _table_row(quest: Quest | None, saved: SavedQuest) -> GameRow:
    grubstake, goal = (quest.sitting.grubstake, quest.goal) if quest else (GRUBSTAKE, GOAL)
    about = f"Run ${grubstake:,} up to ${goal:,}." if goal > grubstake else "Play for as long as you like."
    person = next((player for player in saved.players if not player.bot), None)
    if not (person and saved.rounds):
        return GameRow("table", "THE TABLE", about, "no hands yet")
    return GameRow("table", "THE TABLE", about, f"{dollars(person.bank_cents)}, {plural(saved.rounds, 'hand')} in")


def _other_row(profile: Profile, game: GameEntry) -> GameRow:
    hands = profile.record.games.get(game.name, {}).get("hands", 0)
    standing = f"{plural(hands, 'hand')} played" if hands else ""
    return GameRow(game.name, game.title or game.name.upper(), game.summary, standing, order=_AFTER_THE_OTHER_MODES)


def _open_at(profile: Profile, game: GameEntry) -> Quest:
    quest = profile.opened(Quest)
    if quest is None:
        return Quest(profile, game)
    quest.switch_game(game)
    return quest
