"""Playing and saving the road without a front end."""

import json

from stacked_road import BET, stack

from blackjack.game import YES
from blackjack.games.road.dealers import STOPS, TARGETS
from blackjack.games.road.mode import RoadMode, resume_run
from blackjack.saves.profile import Profile, Saved, load_save, save_file


def enter(profile, rung=0):
    road = resume_run(profile) or RoadMode(profile, rung=rung)
    road.enter()
    return road


def new_road(rung=0):
    """A run that earns feats and rungs, in a profile that has no file."""
    return enter(Profile(Saved()), rung)


def from_the_file():
    """The run that a restart would find now. It writes nothing."""
    return enter(Profile(save_file().peek(load_save)))


def give(road, answer):
    return road.play(f"bet {answer}" if answer.isdigit() else answer)


def play_hand(road, hand, **fields):
    """Play stacked cards with no charms or house rule. ``fields`` are set in the run's state first."""
    vars(road.state).update(stage="bet", offer=[], dealers=["bruno"] * STOPS, **{"tricks": 3, **fields})
    road.player.bank_cents = road.state.bank_cents
    for answer in (str(BET), *stack(road.game, hand)):
        give(road, answer)


def nearly(stop):
    """The fields of a run that one more win takes past this stop."""
    return {"stop": stop, "bank_cents": 100 * (TARGETS[stop - 1] - 1)}


def some_answer(road):
    """A fixed way of playing, which peeks, busts, swaps, doubles, splits and borrows."""
    view, state = road.game.view(), road.state
    if not view.legal:
        return {"pick": (*state.offer, "")[0], "bet": str(road.stake.most(state.bank_cents)), "loan": YES}[state.stage]
    total = view.hand.total
    wanted = {"split": True, "peek": view.road.hand == 2, "swap": total > 21, "double": total == 11, "hit": total < 17}
    return next((move for move in wanted if wanted[move] and move in (*view.legal, *view.road.legal)), "stand")


def answers_to_the_end(road):
    answers = []
    while not road.state.over:
        answers.append(some_answer(road))
        give(road, answers[-1])
    return answers


def saved(home):
    return json.loads((home / "save.json").read_text())


def edit_road(home, change):
    data = saved(home)
    change(data["road"])
    (home / "save.json").write_text(json.dumps(data))
