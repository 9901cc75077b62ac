"""Making, saving and playing sittings."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from blackjack.sitting import save
from blackjack.sitting.save import Saved
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting, Terms

ROOT = Path(__file__).parent.parent
SAVES = ROOT / "tests/saves"
SEED = 18  # its first hand is a hard 13 against a 10, which loses if it stands


def sit(rules=None, people=("You",), bots=(), game="blackjack", speed="normal", **terms):
    settings = Settings({"blackjack": rules} if rules else {}, people, bots, speed)
    return Sitting(Saved(settings), game, Terms(**terms))


def deal(sitting):
    return sitting.deal(sitting.bettors)


def write(sitting):
    with closing(save.store()) as file:
        file.open(save.load)
        file.write(sitting.dump())


def read():
    return Sitting(save.store().peek(save.load))


def reloaded(sitting):
    lost = []
    again = Sitting(save.load(json.loads(json.dumps(sitting.dump())), lost), sitting.pit.game.name, sitting.terms)
    assert not lost and not again.notices
    return again


def install(home, name):
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(SAVES / f"{name}.json", home / "save.json"))


def advance(sitting):
    """One step of a fixed way of playing both games."""
    view, poker = sitting.play.view(), sitting.pit.game.name == "poker"
    if sitting.ending:
        sitting.answer(sitting.ending, True)
    elif sitting.open and poker:
        sitting.act("draw" if view.held else f"hold {view.cards[0]} {view.cards[1]}")
    elif sitting.open:
        sitting.act(view.legal[sum(view.unseen) % len(view.legal)])
    elif sitting.rounds % 3 == 2:
        sitting.walk("poker")
        sitting.deal(sitting.bettors[-1:])
    else:
        sitting.walk("blackjack")
        deal(sitting)
