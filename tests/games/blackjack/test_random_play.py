"""Random moves under random rules, held against what must always be true."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Action, IllegalMove, Rules, Table
from blackjack.games.blackjack import felt, tips, words
from blackjack.games.blackjack.engine.hand import VALUE, count
from blackjack.games.blackjack.engine.rules import FIELDS
from blackjack.games.blackjack.engine.view import Kind, bank_of, full_shoe, net_of
from blackjack.ui.draw import frame
from blackjack.ui.draw.canvas import Size

any_rules = (
    st.fixed_dictionaries({field.name: st.sampled_from(field.choices) for field in FIELDS})
    .map(lambda chosen: chosen | {"hit_soft_17": chosen["hit_soft_17"] and chosen["dealer_stands"] == 17})
    .map(lambda chosen: Rules(**chosen))
)
any_banks = st.lists(st.integers(500, 30000), min_size=1, max_size=5)


def rounds(table, chooser, most):
    """Play at random, giving the steps of each round."""
    table.take_steps()
    for _ in range(most):
        bets = [chooser.randint(5, min(bank // 100, 40)) if bank >= 500 else None for bank in table.view().spares]
        if not any(bets):
            return
        view = table.deal(bets)
        while view.legal:
            for action in set(Action) - set(view.legal):
                with pytest.raises(IllegalMove, match=r"\.|\?"):
                    table.act(action)
            assert table.view() == view
            view = table.act(Action.SPLIT if Action.SPLIT in view.legal else chooser.choice(view.legal))
        yield table.take_steps()


@given(any_rules, any_banks, st.integers(0, 10**6))
def test_cards_and_money_are_conserved_and_the_hole_card_stays_hidden(rules, banks, seed):
    table = Table(rules, banks, seed=seed)
    discards = Counter()
    for steps in rounds(table, random.Random(seed), 25):
        revealed = False
        for kind, view, *_ in steps:
            revealed |= kind is Kind.REVEAL
            assert revealed or len(view.dealer) <= 1
            shown = [card for hand in view.hands for card in hand.cards] + list(view.dealer)
            if kind in (Kind.RESTOCK, Kind.SHUFFLE):
                discards.clear()
            out = Counter() if kind is Kind.SHUFFLE else discards + Counter(shown)
            assert max(out.values(), default=0) <= rules.decks
            values = Counter(VALUE[card.rank] for card in out.elements())
            assert view.unseen == tuple(full - values[value] for value, full in enumerate(full_shoe(rules.decks), 1))
            for seat, bank in enumerate(banks):
                assert bank_of(view, seat) == bank + net_of(view, seat)
                assert view.spares[seat] >= 0
        assert all(hand.outcome and (hand.total, hand.soft) == count(c.rank for c in hand.cards) for hand in view.hands)
        discards, banks = out, view.spares


@given(any_rules, any_banks, st.integers(0, 10**6), st.sampled_from([(80, 24), (40, 12), (60, 20), (79, 40)]))
def test_every_step_is_drawn_inside_the_frame_and_can_be_told(rules, banks, seed, size):
    names = ("Ann", "A very long name indeed", "李雷李雷李雷李雷", "Zoë", "You")[: len(banks)]
    for steps in rounds(Table(rules, banks, seed=seed), random.Random(seed), 1):
        for step in steps:
            scene = felt.Scene(step.view, names, step.view.seat)
            lines = frame.draw(frame.Frame(), lambda c, b, scene=scene: felt.paint(scene, c, b), Size(*size)).lines()
            if size == (80, 24):
                assert all(line[0] in "║╟" and line[-1] in "║╢" for line in lines[1:22])
            assert "None" not in words.event(step, names)
        assert all(words.verdict(step.view, seat, name).endswith(".") for seat, name in enumerate(names))


@given(any_rules, any_banks, st.integers(0, 10**6))
def test_the_coach_gives_legal_advice_at_the_bottom_of_the_shoe(rules, banks, seed):
    table, chooser = Table(replace(rules, decks=1, penetration=0.9), banks), random.Random(seed)
    table.seek(seed, 0, chooser.randint(36, 46))
    view = table.deal([5] * len(banks))
    while view.legal:
        tip = tips.tip(view)
        assert set(tip.choices) == set(view.legal) and len(tip.sentence) <= 76
        assert all(abs(choice.value_cents) <= 8 * 500 and len(choice.remark) <= 76 for choice in tip.choices.values())
        view = table.act(next(iter(tip.choices)))
