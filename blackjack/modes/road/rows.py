"""The road in the list of games."""

from functools import partial

from blackjack import codec
from blackjack.modes.road.engine.state import RunState
from blackjack.modes.road.engine.stops import STOPS
from blackjack.modes.road.mode import RoadMode, give_up_run
from blackjack.modes.road.progress import read_progress
from blackjack.modes.road.record import feats_done
from blackjack.modes.road.saved import SavedRun
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.ui.game_row import Emblem, GameRow, GiveUp

_FIVE_HOUSES = (
    "  *    .     *     .    ▄███▄",
    ".    *    .       ▄███▄ █▒█▒█",
    "   .        ▄███▄ █▒█▒█ █████",
    "      ▄███▄ █▒█▒█ █████ █▒█▒█",
    "▄█▒█▄ █▒█▒█ █████ █▒█▒█ █████",
    "██ ██ ██ ██ ██ ██ ██ ██ ██ ██",
    " (1)───(2)───(3)───(4)───(5) ",
)
_COST = "Give up this run? It counts as played and lost. Your feats and rungs stay."
_ROW = GameRow("road", "THE ROAD", "Five dealers in one night.", emblem=Emblem(drawing=_FIVE_HOUSES, colour="violet"))


def road_row(profile: Profile, road: RoadMode | None) -> GameRow:
    """``road`` is the run that is in hand or waiting, if any."""
    saved = read_progress(profile)
    counted = GiveUp(_COST, partial(give_up_run, profile))
    if road and not road.state.over:
        way = GiveUp("Give up this run? It is practice, so that costs nothing.") if road.practice else counted
        return _unfinished(road.state)._replace(give_up=way)
    standing = f"rung {saved.top_rung}, {feats_done(saved)} feats" if saved.runs else "no runs yet"
    row = _ROW._replace(standing=standing)
    if road:
        return row._replace(prompt="Go back to the end of your run.", verb="go back")
    if saved.run:
        row = _unfinished(_state_of(saved.run))._replace(give_up=counted)
        prompt = "Start a practice run. Your own waits until the game can be saved."
        return row._replace(prompt=prompt, verb="play") if profile.save_error else row
    if profile.practice or profile.save_error:
        return row._replace(prompt="Start a practice run, which is not saved.")
    rung = f" on rung {saved.next_rung}" if saved.runs else ""
    return row._replace(prompt=f"Start a run{rung}, with a bank of its own.")


def _unfinished(state: RunState | None) -> GameRow:
    standing = f"stop {state.stop} of {STOPS}, {dollars(state.bank_cents)}" if state else "unfinished"
    return _ROW._replace(standing=standing, prompt="Go on with your run.", verb="go on")


def _state_of(run: SavedRun) -> RunState | None:
    """None if it is damaged, which the player is told on opening it."""
    try:
        return codec.decode(RunState, run.state)
    except ValueError:
        return None
