"""The road in the lifetime record."""

from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.engine.stops import RUNGS
from blackjack.modes.road.progress import read_progress
from blackjack.modes.road.saved import FinishedRun, SavedRoad
from blackjack.saves.profile import Profile
from blackjack.ui.record import RecordPage
from blackjack.words.phrases import plural


def record_page(profile: Profile) -> RecordPage:
    saved = read_progress(profile)
    if not (saved.runs or saved.feats):
        return RecordPage()
    runs = f"{plural(saved.runs, 'run')}, {saved.wins:,} won. Rung {saved.top_rung} of {len(RUNGS)} is open."
    remarks = [
        ("The road", f"{runs} The counts above leave it out."),
        *((f"Best on rung {run.rung}", _summary(run)) for run in saved.best),
    ]
    if saved.last and saved.last.code not in [run.code for run in saved.best]:
        remarks.append(("Last run", _summary(saved.last)))
    titles = ", ".join(CHARMS[name].title for name in FEATS if name in saved.feats)
    to_earn = next((f" Next: {feat.text}" for name, feat in FEATS.items() if name not in saved.feats), "")
    remarks.append(("Feats", f"{feats_done(saved)}.{f' Unlocked: {titles}.' if titles else ''}{to_earn}"))
    return RecordPage(remarks=remarks)


def feats_done(saved: SavedRoad) -> str:
    return f"{len(FEATS.keys() & saved.feats)} of {len(FEATS)}"


def _summary(run: FinishedRun) -> str:
    return f"{plural(run.beaten, 'dealer')} beaten in {plural(run.hands, 'hand')}, code {run.code}"
