"""The drills in the list of games."""

from __future__ import annotations

from blackjack.cards import Card
from blackjack.coach.drills import INDICES, TRUE_COUNT
from blackjack.games.blackjack.ui.drills.training import Exercise, saved_progress
from blackjack.games.blackjack.ui.drills.visit import DrillsVisit
from blackjack.saves.profile import Profile
from blackjack.ui.game_row import Emblem, GameRow


def practice_row(profile: Profile) -> GameRow:
    return GameRow(
        "practice",
        "PRACTICE",
        "Strategy and counting drills.",
        "no score is kept" if profile.practice else _standing(),
        prompt="Drill for as long as you like, with nothing at stake.",
        verb="practise",
        visit=DrillsVisit(profile, Exercise()),
        emblem=Emblem(cards=(Card(10, "S"), Card(6, "D"), None)),
    )


def _standing() -> str:
    progress = saved_progress()
    others = [progress.score(skill) for skill in (TRUE_COUNT, INDICES)]
    asked = progress.answered + progress.counts + sum(score.asked for score in others)
    if not asked:
        return "not tried yet"
    right = progress.right + progress.counts_right + sum(score.right for score in others)
    share = f"{100 * right // asked}% right"
    return f"{share}, {len(progress.due)} to review" if progress.due else share
