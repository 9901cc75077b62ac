"""Making, saving and playing the quest without a front end."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from blackjack.game import YES, bet_move
from blackjack.games.quest.mode import Quest
from blackjack.mode import END
from blackjack.saves.profile import LaunchOptions, Profile, Saved, Settings, load_save, save_file

ROOT = Path(__file__).parent.parent
SAVES = ROOT / "tests/saves"
SEED = 18  # its first hand is a hard 13 against a 10, which loses if it stands


def open_quest(saved, game="blackjack", seed=None, file=None, **choices):
    profile = Profile(saved, LaunchOptions(seed=seed), file)
    quest = Quest(profile, game, **choices)
    quest.enter()
    return quest


def sit(rules=None, people=("You",), bots=(), game="blackjack", speed="normal", **choices):
    return open_quest(Saved(Settings({"blackjack": rules} if rules else {}, people, bots, speed)), game, **choices)


def let_bots_play(mode):
    """Returns all that happened up to the next question."""
    events = []
    while mode.question() is None:
        events += mode.play(mode.ask_bot())
    return events


def answer(mode, move):
    return [*mode.play(move), *let_bots_play(mode)]


def deal(quest, people=None):
    """These people bet what they bet last, or else everybody does."""
    everybody = quest.question().people
    amounts = [person.next_stake(quest.stake) if person in (people or everybody) else None for person in everybody]
    return answer(quest, bet_move(*amounts))


def write(quest):
    with closing(save_file()) as file:
        file.open(load_save)
        file.write(quest.profile.dump())


def read():
    return open_quest(save_file().peek(load_save))


def reloaded(quest):
    lost, sitting = [], quest.sitting
    saved = load_save(json.loads(json.dumps(quest.profile.dump())), lost)
    again = open_quest(
        saved, quest.game.name, quest.profile.options.seed, grubstake=sitting.grubstake, goal=sitting.goal
    )
    assert not lost and not again.profile.notices
    return again


def install(home, name):
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(SAVES / f"{name}.json", home / "save.json"))


def play_on(quest):
    """One answer of a fixed way of playing both games."""
    view, question = quest.game.view(), quest.question()
    if question is None:
        let_bots_play(quest)
    elif question.kind == END:
        answer(quest, YES)
    elif quest.in_round and quest.game.name == "poker":
        answer(quest, "draw" if view.held else f"hold {view.cards[0]} {view.cards[1]}")
    elif quest.in_round:
        answer(quest, view.legal[sum(view.unseen) % len(view.legal)])
    elif quest.sitting.rounds % 3 == 2:
        quest.switch_game("poker")
        deal(quest, quest.question().people[-1:])
    else:
        quest.switch_game("blackjack")
        deal(quest)
