"""Random moves under random rules, held against what must always be true."""

import os
import random
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strict_canvas import be_strict

from blackjack import Action, IllegalMove, Rules, Table
from blackjack.draw import frame
from blackjack.draw.canvas import Size
from blackjack.draw.room import Board, Pose
from blackjack.rules import FIELDS, VALUE, total_of, within_limits
from blackjack.ui import felt, tips
from blackjack.ui.felt import Scene
from blackjack.view import StepKind, bank_of, full_shoe, net_of
from blackjack.words import event, verdict

any_rules = (
    st.fixed_dictionaries({field.name: st.sampled_from(field.choices) for field in FIELDS})
    .map(lambda chosen: chosen | {"hit_soft_17": chosen["hit_soft_17"] and chosen["dealer_stands"] == 17})
    .map(lambda chosen: chosen | {"max_bet": chosen["max_bet"] and max(chosen["max_bet"], chosen["min_bet"])})
    .map(lambda chosen: Rules(**chosen))
)
any_banks = st.lists(st.integers(500, 30000), min_size=1, max_size=5)


def rounds(table, chooser, most, wealth=1):
    """Play at random, giving the steps of each round. Bets are ``wealth`` times $5 to $40, within the limits."""
    rules = table.view().rules
    table.take_steps()
    for _ in range(most):
        bets = [
            within_limits(rules, wealth * chooser.randint(5, min(bank // 100 // wealth, 40)))
            if bank >= 500 * wealth
            else None
            for bank in table.view().spare_cents
        ]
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
    wealth = rules.min_bet // 5
    banks = [wealth * bank for bank in banks]
    table = Table(rules, banks, seed=seed)
    discards = Counter()
    for steps in rounds(table, random.Random(seed), 25, wealth):
        revealed = False
        for kind, view, *_ in steps:
            revealed |= kind is StepKind.REVEAL
            assert revealed or len(view.dealer) <= 1
            shown = [card for hand in view.hands for card in hand.cards] + list(view.dealer)
            if kind in (StepKind.RESTOCK, StepKind.SHUFFLE):
                discards.clear()
            out = Counter() if kind is StepKind.SHUFFLE else discards + Counter(shown)
            assert max(out.values(), default=0) <= rules.decks
            values = Counter(VALUE[card.rank] for card in out.elements())
            assert view.unseen == tuple(full - values[value] for value, full in enumerate(full_shoe(rules.decks), 1))
            for seat, bank in enumerate(banks):
                assert bank_of(view, seat) == bank + net_of(view, seat)
                assert view.spare_cents[seat] >= 0
        assert all(
            hand.outcome and (hand.total, hand.soft) == total_of(c.rank for c in hand.cards) for hand in view.hands
        )
        discards, banks = out, view.spare_cents


any_size = st.one_of(
    st.sampled_from([(80, 24), (40, 12), (100, 30), (160, 48)]), st.tuples(st.integers(40, 240), st.integers(12, 64))
)
NAMES = ("Ann", "A very long name indeed", "李雷李雷李雷李雷", "Zoë", "You")


@settings(max_examples=int(os.environ.get("BLACKJACK_MONKEYS", 4)) * 40)
@given(any_rules, any_banks, st.integers(0, 10**6), any_size, st.sampled_from([1, 1, 100, 10**9]), st.booleans())
def test_every_step_is_drawn_whole_at_any_size_and_can_be_told(rules, banks, seed, size, wealth, pairs):
    names, chooser = NAMES[: len(banks)], random.Random(seed)
    rules, wealth = replace(rules, max_bet=0) if wealth > 1 else rules, wealth * rules.min_bet // 5
    cards = "2 " * min(4 * rules.decks, 20) if pairs else ""
    table = Table(rules, [wealth * bank for bank in banks], seed=seed, cards=cards)
    board = Board("BANKS", [(name, "$12,345.50") for name in names], 0, [1, 10**6], needed=seed % 3 == 0)
    with pytest.MonkeyPatch.context() as patch:
        be_strict(patch)
        for steps in rounds(table, chooser, 1, wealth):
            for step in steps:
                view, dealer = step.view, Pose("livid", "I have never been so insulted in all of my long life.")
                scene = Scene(view, names, view.seat, "WLPWL", dealer=dealer, board=board, says={0: "Was that good?"})
                if view.legal and chooser.random() < 0.3:
                    scene = scene._replace(bars=[(str(move), "-$1,000.00", -5) for move in view.legal])
                elif step.kind is StepKind.END:
                    scene = scene._replace(
                        celebration=chooser.choice(["BLACKJACK", "DOUBLE!", "$7,500"]), beat=seed % 4
                    )
                frame.draw(frame.Frame(), partial(felt.paint_table, scene), Size(*size))
                assert "None" not in event(step, names)
            assert all(verdict(step.view, seat, name).endswith(".") for seat, name in enumerate(names))


@given(any_rules, any_banks, st.integers(0, 10**6))
def test_the_coach_gives_legal_advice_at_the_bottom_of_the_shoe(rules, banks, seed):
    table, chooser = Table(replace(rules, decks=1, penetration=0.9, min_bet=5), banks), random.Random(seed)
    table.seek(seed, 0, chooser.randint(36, 46))
    view = table.deal([5] * len(banks))
    while view.legal:
        tip = tips.tip(view)
        assert set(tip.choices) == set(view.legal) and len(tip.sentence) <= 76
        assert all(abs(choice.value_cents) <= 8 * 500 and len(choice.remark) <= 76 for choice in tip.choices.values())
        view = table.act(next(iter(tip.choices)))
