"""Handing a decision to the coach, from either front end."""

from blackjack.saves.settings import Settings
from blackjack.ui.coaching import Coach, Tip
from blackjack.ui.jobs import Job
from blackjack.view import View


def tip_for(coach: Coach, view: View, settings: Settings) -> Job[Tip]:
    """The tip is worked out again if the player changes a setting that it depends on."""
    return coach.consider((view, settings.mark_by, settings.counts_cards), _work_out)


def _work_out(decision: tuple[View, str, bool]) -> Tip:
    from blackjack.games.blackjack.ui.tips import tip  # the solver loads on the coach's thread

    return tip(*decision)
