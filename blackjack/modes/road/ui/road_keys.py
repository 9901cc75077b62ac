"""The keys that only the road has."""

from blackjack.keys import Key
from blackjack.modes.road.engine.house import PEEK, SWAP
from blackjack.modes.road.engine.run import FOLD

TRICKS = {
    SWAP: Key(("w",), ("s[W]ap",), words=(SWAP,), risky=True),
    PEEK: Key(("k",), ("pee[K]",), words=(PEEK,), risky=True),
}
FOLD_KEY = Key(("f",), ("[F]old",), words=(FOLD,), risky=True)
FEATS_KEY = Key(("f",), ("[F]eats",), ("feats", "What unlocks each charm, and which you have."), ("feats",))
