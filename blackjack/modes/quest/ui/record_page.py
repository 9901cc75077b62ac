"""The quest's part of the lifetime record, with that of each of its games."""

from blackjack.games.catalog import GAMES
from blackjack.modes.quest.mode import Quest
from blackjack.modes.quest.saved import PART, SavedQuest
from blackjack.money import GOAL, dollars
from blackjack.saves.profile import Profile
from blackjack.saves.record import WonSitting
from blackjack.ui.record import RecordPage, joined
from blackjack.words.phrases import YOU, does, plural


def record_page(profile: Profile) -> RecordPage:
    record, quest = profile.record, profile.opened(Quest)
    goal = quest.goal if quest and quest.goal else GOAL
    fastest = (f"Fastest to ${goal:,}", "; ".join(map(_describe, record.fastest)) or "not there yet")
    people = [player for player in profile.read(PART, SavedQuest).players if not player.bot]
    banks = [f"{does(person.name, 'have')} {dollars(person.bank_cents)} now." for person in people]
    games = [game.record(record.games.get(game.name, {})) for game in GAMES]
    return joined([RecordPage(remarks=[fastest], status=banks), *games, *(game.coaching(profile) for game in GAMES)])


def _describe(won: WonSitting) -> str:
    details = [won.name if won.name != YOU else "", plural(won.loans, "loan") if won.loans else "", won.date]
    return f"{plural(won.hands, 'hand')} ({', '.join(filter(None, details))})"
