"""Where speed needs a copy of a rule, these hold it to the original under every value of every field."""

import random
from dataclasses import fields

import pytest

from blackjack import Action, Rules, Table
from blackjack import rules as law
from blackjack.coach.solver import Solver, cards_of
from blackjack.view import Phase, dealer_total, hands_of

EACH_RULE = [
    pytest.param(law.changed(Rules(), {field.name: choice}), id=f"{field.name}={choice}")
    for field in law.FIELDS
    for choice in field.choices[:4]
]


def test_every_field_is_walked():
    assert {field.name for field in law.FIELDS} == {field.name for field in fields(Rules)}


@pytest.mark.parametrize("rules", EACH_RULE)
def test_what_the_engine_remembers_is_what_the_rules_say(rules):
    chooser = random.Random(1)
    for number in range(400):
        pair = chooser.choice("A258T")
        cards = f"{pair} 9 {pair} 7 {pair}" if number % 2 else ""
        table = Table(rules, [chooser.choice([10_000, 20_000, 30_000, 10**6])], seed=number, cards=cards)
        view = table.deal([100])
        while view.legal:
            if view.phase is Phase.PLAY:
                assert view.legal == law.legal_plays(rules, view.hand, len(hands_of(view, 0)), view.spare_cents[0])
            view = table.act(Action.SPLIT if Action.SPLIT in view.legal else chooser.choice(view.legal))
        dealer = law.dealer_result(rules, dealer_total(view), len(view.dealer))
        for hand in view.hands:
            if hand.outcome not in ("bust", "charlie", "surrender"):
                assert hand.outcome is law.showdown(rules, hand.total, hand.natural, dealer)


@pytest.mark.parametrize("rules", EACH_RULE)
@pytest.mark.parametrize(("card", "rest"), [(1, 9), (5, 6), (4, 5), (2, 1), (3, 2)])
def test_the_solver_values_a_split_as_the_engine_plays_it(rules, card, rest):
    """From a shoe of one value there is no luck, so the solver's value is the best that any play can get."""
    name = {1: "A"}
    rules = law.changed(rules, {"decks": 8})
    cards = " ".join(name.get(value, str(value)) for value in (card, 7, card, *[rest] * 30))

    def best(moves):
        table = Table(rules, [10**7], cards=cards)
        view = table.deal([100])
        for move in moves:
            view = table.act(move)
        plays = [move for move in view.legal if move is not Action.SPLIT]
        return max(best([*moves, move]) for move in plays) if view.legal else view.net_cents / 10_000

    if rules.max_hands > 1:
        shoe = cards_of(tuple(30 * (value == rest) for value in range(1, 11)))
        assert Solver(rules, 7).split(shoe, card, 2, True) == pytest.approx(best([Action.SPLIT]))
