"""Runs and hands on stacked cards, and the figures in a catalogue's words."""

import re

from blackjack.cards import Card, read_cards
from blackjack.game import bet_move
from blackjack.games.road.dealers import STOPS
from blackjack.games.road.rules import Run

BET = 200

# A hand is written "the player's cards / the dealer's / those that come next / the moves".
WIN = "10 10 / 10 9 / / stand"
LOSS = "10 8 / 10 9 / / stand"
TIE = "10 9 / 10 9 / / stand"
BUST = "10 6 / 10 9 / 10 / hit stand"
NATURAL = "A K / 10 9"

_WORDS = {"one": 1, "first": 1, "once": 1, "two": 2, "twice": 2, "double": 2, "third": 3, "three": 3, "four": 4}
_WORDS |= {"fourth": 4, "five": 5, "half": 50, "quarter": 25, "fifth": 20, "tenth": 10}


def figures(text):
    """The numbers that the text names, in order. A fraction is given in per cent."""
    words = re.findall(r"\d+|[a-z]+", text.lower().replace(",", ""))
    return [int(word) if word.isdigit() else _WORDS[word] for word in words if word.isdigit() or word in _WORDS]


def cards(text):
    """A bare rank is a spade."""
    return [Card(rank, suit or "S") for rank, suit in read_cards(text)]


def names(held):
    return " ".join(str(card).removesuffix("S") for card in held)


def at_a_bet(charms="", dealer="", rung=1, seed=0, **fields):
    """A run that has no picks, and one dealer or none at every stop. ``fields`` are set in its state."""
    run = Run(Run.begin(seed, rung, (), charms.split()), tells_steps=True)
    run.state.dealers = [dealer] * STOPS
    run._begin_try()
    vars(run.state).update(fields)
    return run


def stack(run, hand):
    """Put a hand's cards on top of the next pack, and return its moves."""
    yours, dealers, later, moves = [*hand.split("/"), "", ""][:4]
    (first, second), (upcard, hole) = cards(yours), cards(dealers)
    run._top = [first, upcard, second, hole, *cards(later)]
    return moves.split()


def steps_of(run, hand, bet=BET):
    moves = stack(run, hand)
    return [*run.play(bet_move(bet)), *(step for move in moves for step in run.play(move))]


def play(run, hand, bet=BET):
    """Play a hand to its end, and return its result."""
    steps = steps_of(run, hand, bet)
    assert run.round is None
    return steps[-1]


def midway(hand, charms="", dealer="", bet=BET, **fields):
    """A run in which this hand is still open."""
    run = at_a_bet(charms, dealer, **fields)
    steps_of(run, hand, bet)
    assert run.round
    return run


def net(hand, charms="", dealer="", **fields):
    """What the hand does to the bank, in per cent of the bet."""
    run = at_a_bet(charms, dealer, **fields)
    before = run.state.bank_cents
    play(run, hand)
    return (run.state.bank_cents - before) / BET
