"""The quest in the list of games. It has a row for each of its card games, and the first is called the table."""

from functools import partial

from blackjack.cards import pick_cards
from blackjack.core.mode import Ending
from blackjack.games.catalog import GAMES
from blackjack.games.entry import GameEntry
from blackjack.modes.quest.mode import Quest
from blackjack.modes.quest.saved import PART, SavedQuest
from blackjack.money import GOAL, GRUBSTAKE, dollars
from blackjack.saves.profile import Profile
from blackjack.ui.game_row import Emblem, GameRow
from blackjack.words.phrases import plural

_AFTER_THE_OTHER_MODES = 9


def quest_rows(profile: Profile, in_hand: bool) -> list[GameRow]:
    quest, saved = profile.opened(Quest), profile.read(PART, SavedQuest)
    unfinished = None if quest or profile.read_only else _left_in_mid_hand(saved)
    ending = question if quest and isinstance(question := quest.question(), Ending) else None
    rows = []
    for game in GAMES:
        row = _table_row(quest, saved, ending) if game is GAMES[0] else _other_row(profile, game)
        if game.emblem_cards:
            row = row._replace(emblem=Emblem(cards=pick_cards(game.emblem_cards)))
        if quest is None or quest.game is not game:
            row = row._replace(open=partial(_open_at, profile, game))
        if game is unfinished:
            row = row._replace(standing="a hand is open", prompt="Go back to your hand.", verb="go on")
        elif unfinished:
            row = row._replace(refusal=f"Finish your {unfinished.name} hand first: the two share one bank.")
        elif ending and quest and row.open:
            row = row._replace(refusal=f"Answer the question at {quest.game.name} first: the two share one bank.")
        elif ending:
            what = "your win, and a new sitting" if ending.won else "the offer of a loan"
            row = row._replace(prompt=f"Go back to {what}.", verb="go back")
        elif in_hand and not row.open:
            row = row._replace(prompt="Go back to your seat.", verb="go back")
        rows.append(row)
    extras = [row._replace(order=_AFTER_THE_OTHER_MODES) for game in GAMES for row in game.extra_rows(profile)]
    return rows + extras


def _left_in_mid_hand(saved: SavedQuest) -> GameEntry | None:
    return next((game for game in GAMES if game.name in saved.games and saved.games[game.name].round), None)


def _table_row(quest: Quest | None, saved: SavedQuest, ending: Ending | None) -> GameRow:
    grubstake, goal = (quest.sitting.grubstake, quest.goal) if quest else (GRUBSTAKE, GOAL)
    about = f"Run ${grubstake:,} up to ${goal:,}." if goal > grubstake else "Play for as long as you like."
    row = GameRow("table", "THE TABLE", about, "no hands yet", prompt="Sit down at the table.")
    person = next((player for player in saved.players if not player.bot), None)
    if not (person and saved.rounds):
        return row
    hands = plural(saved.rounds, "hand")
    if ending and ending.won:
        return row._replace(standing=f"won in {hands}")
    return row._replace(standing=f"{dollars(person.bank_cents)}, {hands} in")


def _other_row(profile: Profile, game: GameEntry) -> GameRow:
    hands, title = profile.record.games.get(game.name, {}).get("hands", 0), game.title or game.name.upper()
    standing = f"{plural(hands, 'hand')} played" if hands else "no hands yet"
    prompt = f"Play {title.lower()}, from the same bank as the table."
    return GameRow(game.name, title, game.summary, standing, prompt, order=_AFTER_THE_OTHER_MODES)


def _open_at(profile: Profile, game: GameEntry) -> Quest:
    quest = profile.opened(Quest)
    if quest is None:
        return Quest(profile, game)
    quest.switch_game(game)
    return quest
