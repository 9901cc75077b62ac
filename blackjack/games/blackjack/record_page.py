"""What the coach adds to the lifetime record: the dearest leaks, the skills, and what to practise next."""

from __future__ import annotations

from functools import partial

from blackjack.coach.drills import Progress
from blackjack.coach.skills import Leak, dearest
from blackjack.games.blackjack.ui.drills import skills
from blackjack.games.blackjack.ui.drills.training import LEAKS, Exercise, saved_progress
from blackjack.games.blackjack.ui.drills.visit import DrillsVisit
from blackjack.keys import Key
from blackjack.money import in_one_style
from blackjack.saves.profile import Profile
from blackjack.ui.record import Lesson, RecordPage, Section

_DRILL_LEAKS = Key(("d",), ("[D] drill your leaks", "[D] leaks"), ("D leaks", "Press D to drill your leaks."), (LEAKS,))
_PRACTISE_NEXT = Key(("n",), ("[N] practise next", "[N] next"), words=("practise", "practice"))


def coaching_page(profile: Profile) -> RecordPage:
    """It is empty until there is a choice at the table, or an answer in a drill, to go by."""
    record, progress = profile.record, Progress() if profile.options.practice else saved_progress()
    if not (record.skills or record.mistakes or progress.skills or progress.answered):
        return RecordPage()
    found = skills.standings(profile.settings.table, record, progress)
    lessons = []
    if leaks := dearest(record.leaks):
        visit = DrillsVisit(profile, Exercise(only=LEAKS))
        lessons.append(Lesson("Dearest leaks", _listed(leaks), "blackjack train --only leaks", _DRILL_LEAKS, visit))
    if (skill := skills.next_skill(found)) is None:
        lessons.append(Lesson("Practise next", "every skill is learned. Keep them fresh", "blackjack train"))
    elif skill.exercise is None:
        lessons.append(Lesson("Practise next", f'{skill.title}. Turn on "Ask for the count" with O', skill.command))
    else:
        visit = DrillsVisit(profile, skill.exercise)
        lessons.append(Lesson("Practise next", skill.title, skill.command, _PRACTISE_NEXT, visit))
    return RecordPage(lessons=lessons, sections=[Section(partial(skills.drawn, found), skills.spoken(found))])


def _listed(leaks: dict[str, Leak]) -> str:
    amounts = in_one_style([leak.cents for leak in leaks.values()])
    return "; ".join(f"{name}, {amount}" for name, amount in zip(leaks, amounts, strict=True))
