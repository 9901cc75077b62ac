"""Runs and hands on stacked cards, and the figures in a catalogue's words."""

import re
from unittest.mock import patch

from blackjack.cards import Card, read_cards
from blackjack.games.road.dealers import DEALERS, ROAD
from blackjack.games.road.rules import Run, Visit

BET = ROAD[0].stake

# A hand is written "the player's cards / the dealer's / those that come next / the moves".
WIN = "10 10 / 10 9 / / stand"
LOSS = "10 8 / 10 9 / / stand"
TIE = "10 9 / 10 9 / / stand"
BUST = "10 6 / 10 9 / 10 / hit stand"  # it pauses, as the ace up the sleeve would save it
SURRENDER = "10 6 / 10 9 / / surrender"
NATURAL = "A K / 10 9"

_WORDS = {"one": 1, "once": 1, "two": 2, "twice": 2, "second": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_WORDS |= {"seven": 7, "eight": 8, "nine": 9, "ten": 10, "half": 50, "third": 33, "quarter": 25, "fifth": 20}


def figures(text):
    """The numbers that the text names, in order. A fraction is given in per cent."""
    words = re.findall(r"\d+(?:\.\d+)?|[a-z]+", text.lower().replace(",", "").replace("at once", ""))
    numbers = [word if word[0].isdigit() else _WORDS.get(word) for word in words]
    return [float(number) if "." in str(number) else int(number) for number in numbers if number]


def cards(text):
    """A bare rank is a spade."""
    return [Card(rank, suit or "S") for rank, suit in read_cards(text)]


def names(held):
    return " ".join(str(card).removesuffix("S") for card in held)


def at_a_bet(charms="", dealer="", rung=1, seed=0, stop=1, **fields):
    """A run at a stop's first deal, with the last stop's target in the bank. ``fields`` are set in its state.

    A charm has a level for each time that it is named. With no dealer there is no house rule, and no saving the run.
    """
    run = Run(Run.begin(seed, rung, charms=charms.split()), tells_steps=True)
    state, earlier = run.state, [name for name in DEALERS if name != dealer][: stop - 1]
    state.visits = [*(Visit(name, "W") for name in earlier), Visit(dealer)]
    state.stage, state.offer, state.routes = "bet", [], []
    if stop > 1:
        state.bank_cents = state.brought_cents = 100 * ROAD[stop - 2].target
    run._begin_try()
    return changed(run, **fields)


def at_a_pick(charms="", stop=2, rung=1, seed=0, **fields):
    """A run in the shop before a stop after the first. ``fields``, such as the offer, are set in its state."""
    run = at_a_bet(charms, "rex", rung, seed, stop - 1, bank_cents=100 * ROAD[stop - 2].target)
    run.go_to_next_stop()
    return changed(run, **fields)


def changed(run, **fields):
    assert fields.keys() <= vars(run.state).keys()
    vars(run.state).update(fields)
    return run


def nearly_there(run):
    """Leave the run a dollar short of its target."""
    return changed(run, bank_cents=run.state.target_cents - 100)


def stack(run, hand):
    """Put a hand's cards on top of the next pack, and return its moves."""
    yours, dealers, later, moves = [*hand.split("/"), "", ""][:4]
    (first, second), (upcard, hole) = cards(yours), cards(dealers)
    run.state.top = list(map(str, [first, upcard, second, hole, *cards(later)]))
    return moves.split()


def steps_of(run, hand):
    return [step for move in ("deal", *stack(run, hand)) for step in run.play(move)]


def play(run, hand):
    """Play a hand to its end, and return its result. It stands at a pause that the moves have left open."""
    steps = steps_of(run, hand)
    if run.round and run.view().legal == ("stand",):
        steps = run.play("stand")
    assert run.round is None
    return steps[-1]


def play_on(run, *hands):
    """Play hands from a bank that is put back to ten stakes before each, and that no win takes to the target."""
    results, far = [], ROAD[run.state.stop - 1]._replace(target=10**15)
    with patch("blackjack.games.road.rules.ROAD", (*ROAD[: run.state.stop - 1], far, *ROAD[run.state.stop :])):
        for hand in hands:
            run.state.bank_cents = 1000 * run.state.stake
            results.append(play(run, hand))
    return results


def midway(hand, charms="", dealer="", **fields):
    """A run in which this hand is still open."""
    run = at_a_bet(charms, dealer, **fields)
    steps_of(run, hand)
    assert run.round
    return run


def net(hand, charms="", dealer="", **fields):
    """What the hand does to the bank, in per cent of the stake, apart from any hands that are left over."""
    run = at_a_bet(charms, dealer, **fields)
    before, stake = run.state.bank_cents, run.state.stake
    result = play(run, hand)
    return (run.state.bank_cents - result.leftover_cents - before) / stake
