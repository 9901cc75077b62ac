"""Playing and saving the road without a front end, from any point of a run."""

import json
from collections import Counter
from contextlib import closing
from dataclasses import replace

from blackjack.cards import pick_cards
from blackjack.codec import encode
from blackjack.game import BET, YES
from blackjack.games.road.dealers import DEALERS, ROAD
from blackjack.games.road.mode import RoadMode, SavedRoad, SavedRun, resume_run
from blackjack.games.road.rules import DEAL, LOAN, PICK, WIN, Run, Visit
from blackjack.saves.profile import Profile, Saved, load_save, save_file

# Cards in the order of dealing: the player's, the upcard, the player's, the hole card, and those that come next.
WINS, LOSES, SIXTEEN = "KS KC QS 9H", "KS KC 8S 9H", "KS 9C 6S KH QD"
FIVE_CHARMS = "stilts rose sevens dice glove"  # none of them changes a rule
OFFER, ROUTES = ["mask", "banana", "bullseye"], ["uncle", "bruno"]


def at_a_deal(stop=1, charms="", cards="", dealer="paloma", rung=1, **fields):
    """A run's state before a stop's first hand, with ten stakes in the bank. ``fields`` are set last."""
    beaten = [Visit(name, WIN) for name in reversed(DEALERS) if name != dealer][: stop - 1]
    state = replace(
        Run.begin(16, rung),
        stage=BET,
        offer=[],
        routes=[],
        visits=[*beaten, Visit(dealer)],
        charms=dict(Counter(charms.split())),
        bank_cents=1000 * ROAD[stop - 1].stake,
        brought_cents=1000 * ROAD[stop - 1].stake,
        top=[str(card) for card in pick_cards(cards, decks=4)] if cards else [],
    )
    return replace(state, **fields)


def about_to_clear(stop, cards=WINS, **fields):
    """Any win makes the dealer quit, and standing on the usual cards is one."""
    return at_a_deal(stop, cards=cards, bank_cents=100 * (ROAD[stop - 1].target - 1), **fields)


def in_the_shop(stop=2, charms="rose", spare=0, **fields):
    """At the fork, with OFFER and ROUTES. The bank is ``spare`` dollars more than a second charm needs."""
    state, bank_cents = at_a_deal(stop, charms), 100 * (ROAD[stop - 1].price + ROAD[stop - 1].stake + spare)
    shop = {"stage": PICK, "visits": state.visits[:-1], "offer": [*OFFER], "routes": [*ROUTES]}
    return replace(state, **shop | {"bank_cents": bank_cents, "brought_cents": bank_cents} | fields)


def enter(profile, rung=0):
    road = resume_run(profile) or RoadMode(profile, rung=rung)
    road.enter()
    return road


def new_road(rung=0):
    """A run that earns feats and rungs, in a profile that has no file."""
    return enter(Profile(Saved()), rung)


def road_at(state, **progress):
    """The same, from this state. ``progress`` has fields of the road's record."""
    profile = Profile(Saved())
    profile.write("road", SavedRoad(**progress))
    road = RoadMode(profile, resumed=SavedRun(encode(state)))
    road.enter()
    return road


def from_the_file():
    """The run that a restart would find now. It writes nothing."""
    return enter(Profile(save_file().peek(load_save)))


def some_answer(road):
    """A fixed way of playing, which buys, peeks, busts, swaps, doubles, splits and borrows."""
    view, state = road.game.view(), road.state
    if state.stage == PICK:
        both = " ".join(state.offer[:2])
        return state.offer[0] if road.game.refusal(both) else both
    if not view.legal:
        return {BET: DEAL, LOAN: YES}[state.stage]
    total = view.hand.total
    wanted = {"split": True, "peek": view.road.hand == 2, "swap": total > 21, "double": total == 11, "hit": total < 17}
    return next((move for move in wanted if wanted[move] and move in (*view.legal, *view.road.legal)), "stand")


def answers_to_the_end(road):
    answers = []
    while not road.state.over:
        answers.append(some_answer(road))
        road.play(answers[-1])
    return answers


def saved(home):
    return json.loads((home / "save.json").read_text())


def write_road(state=None, moves=(), **progress):
    """Make a save that has this unfinished run."""
    road = SavedRoad(state and SavedRun(encode(state), list(moves)), **progress)
    with closing(save_file()) as file:
        file.open(load_save)
        file.write(Profile(Saved()).dump() | {"road": encode(road)})


def edit_road(home, change):
    data = saved(home)
    change(data["road"])
    (home / "save.json").write_text(json.dumps(data))
