"""Opening the road: going on with the saved run, beginning another, or giving one up."""

from dataclasses import replace

from blackjack import codec
from blackjack.modes.road import PART
from blackjack.modes.road.engine.state import RunState
from blackjack.modes.road.mode import Practice, RoadMode
from blackjack.modes.road.progress import read_progress
from blackjack.saves.profile import Profile


def resume(profile: Profile) -> RoadMode | None:
    """The unfinished run, if there is one. A game that cannot save must not show its cards, and leaves it alone."""
    saved = read_progress(profile)
    if saved.run is None or not profile.save():
        return None
    try:
        road = RoadMode(profile, state=codec.decode(RunState, saved.run.state))
    except ValueError:
        profile.report_damage("The saved run is damaged, so this is a new one. Your feats and rungs are safe.")
        profile.write(PART, replace(saved, run=None))
        return None
    road.player.stakes = saved.run.stakes
    road.replay(saved.run.moves)
    return road


def start(profile: Profile, rung: int = 0) -> RoadMode:
    """A new run. It is practice if it cannot be saved, or would replace one that could not be resumed or given up."""
    if profile.practice:
        return RoadMode(profile, Practice(profile.options.seed), rung)
    waiting = "Your unfinished run waits. " if read_progress(profile).run else ""
    if not waiting and profile.save():
        return RoadMode(profile, rung=rung)
    profile.notify(f"{waiting}This run cannot be saved, so it is practice.")
    return RoadMode(profile, Practice(), rung)


def give_up(profile: Profile) -> bool:
    """Drop the unfinished run, which counts as played. False, with nothing changed, if that cannot be saved."""
    saved = read_progress(profile)
    return saved.run is None or profile.write_and_save(PART, replace(saved, run=None, runs=saved.runs + 1))
