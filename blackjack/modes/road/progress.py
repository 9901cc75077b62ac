"""What runs earn: feats, rungs and a place in the record."""

from blackjack.modes.road import PART
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.state import WON, RunState
from blackjack.modes.road.engine.stops import RUNGS
from blackjack.modes.road.saved import FinishedRun, SavedRoad
from blackjack.saves.profile import Profile


def read_progress(profile: Profile) -> SavedRoad:
    """The road's part of the save, with its rungs brought within those that exist."""
    saved = profile.read(PART, SavedRoad)
    saved.top_rung = min(max(saved.top_rung, 1), len(RUNGS))
    saved.next_rung = min(max(saved.next_rung, 1), saved.top_rung)
    return saved


def add_feats(saved: SavedRoad, result: HandResult, run: RunState) -> list[str]:
    """Returns those that this hand has earned."""
    earned = [name for name, feat in FEATS.items() if name not in saved.feats and feat.is_done(result, run)]
    saved.feats += earned
    return earned


def add_finished_run(saved: SavedRoad, run: RunState, code: str) -> list[str]:
    """Returns a few words for each thing that it has achieved."""
    news = []
    saved.runs += 1
    saved.last = finished = FinishedRun(run.rung, run.beaten, run.hands, code)
    best = saved.best_on(run.rung)
    if best is None or finished.rank > best.rank:
        others = [other for other in saved.best if other is not best]
        saved.best = sorted([*others, finished], key=lambda each: each.rung)
        if best and finished.beaten:
            news.append("A new best")
    saved.next_rung = run.rung
    if run.stage == WON:
        saved.wins += 1
        saved.next_rung = min(run.rung + 1, len(RUNGS))
        if saved.next_rung > saved.top_rung:
            saved.top_rung = saved.next_rung
            news.append(f"Rung {saved.top_rung}")
    return news
