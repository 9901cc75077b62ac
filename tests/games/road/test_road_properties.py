"""What holds for any charms, dealer, rung, bets and moves."""

import copy
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stacked_road import at_a_bet, steps_of

from blackjack import Table, codec
from blackjack.cards import PACK
from blackjack.errors import IllegalMove
from blackjack.game import bet_move
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS, LEAST_BET, MOST_BET, holding
from blackjack.games.road.dealers import DEALERS, RUNGS, setup_for
from blackjack.games.road.hustler import shapes_for
from blackjack.games.road.round import RoadStepKind, Round
from blackjack.games.road.rules import HandResult, Run, RunState
from blackjack.rules import DEALER_BUST, VALUE, Action, Hand, Outcome
from blackjack.view import Step, StepKind

CHARM_SETS = st.lists(st.sampled_from(list(CHARMS)), unique=True, max_size=12) | st.permutations(list(CHARMS))
DEALER_NAMES = st.sampled_from(list(DEALERS))
RUNG_NUMBERS = st.integers(1, len(RUNGS))
SEEDS = st.integers(0, 2**32)


def any_move(view, random):
    """Splits and doubles are where the money goes wrong, so they are favoured."""
    moves = [*view.legal, *view.road.legal]
    return random.choice(moves + [move for move in moves if move in ("split", "double")] * 3)


def any_answer(run, random):
    """Returns the steps."""
    view, state = run.view(), run.state
    if run.round:
        return run.play(any_move(view, random))
    if state.stage == "bet":
        most = min(view.rules.max_bet, state.bank_cents // 100)
        return run.play(bet_move(random.choice([most, most, random.randint(LEAST_BET, most)])))
    return run.play(random.choice(state.offer) if state.stage == "pick" else "yes")


def any_run(charms, dealer, rung, seed):
    run = Run(Run.begin(seed, rung, charms=charms), tells_steps=True)
    run.state.dealers[0] = dealer
    run._begin_try()
    run.state.stage = "pick" if run.state.offer else "bet"
    return run


@settings(max_examples=40)
@given(CHARM_SETS, DEALER_NAMES, RUNG_NUMBERS, SEEDS)
def test_the_money_adds_up_and_no_bank_goes_below_zero(charms, dealer, rung, seed):
    run, random = any_run(charms, dealer, rung, seed), Random(seed)
    while not run.state.over:
        before, house = run.state.bank_cents, run.setup.house
        for step in any_answer(run, random):
            view = step.view
            assert view.spare_cents[0] >= 0 and view.road.tricks >= 0 and view.road.free_peeks >= 0
            assert view.bank_cents == before + view.net_cents
            if isinstance(step, HandResult):
                natural = 1 if house.rules.pays == "1:1" else 1.5
                odds = {"blackjack": natural, "win": 1, "charlie": 1, "push": 0, "surrender": -0.5}
                paid = sum(hand.bet_cents * odds.get(hand.outcome.value, -1) for hand in view.hands)
                bonuses = sum(bonus.cents for bonus in step.bonuses)
                assert run.state.bank_cents == view.bank_cents == before + paid + bonuses - step.fees_cents >= 0
                assert codec.decode(RunState, codec.encode(run.state)) == run.state


@settings(max_examples=20)
@given(CHARM_SETS, DEALER_NAMES, RUNG_NUMBERS, SEEDS)
def test_a_refused_answer_changes_nothing(charms, dealer, rung, seed):
    run, random = any_run(charms, dealer, rung, seed), Random(seed)
    twin, twins_random = copy.deepcopy(run), Random(seed)
    for _ in range(25):
        view, stage = run.view(), "move" if run.round else run.state.stage
        wrong = [*({*Action, "peek", "swap", "", None} - {*view.legal, *view.road.legal})]
        wrong += [bet_move(0), bet_move(MOST_BET + 1)]
        wrong += [charm for charm in (*CHARMS, []) if charm not in run.state.offer]
        wrong += [] if stage == "bet" else [bet_move(LEAST_BET), "fold"]
        wrong += [] if stage == "loan" else ["yes", "no"]
        for move in wrong:
            with suppress(IllegalMove):
                run.play(move)
                pytest.fail(f"{move!r} was allowed at a {stage}")
        assert (run.view(), run.state) == (twin.view(), twin.state)
        if run.state.over:
            break
        assert any_answer(run, random) == any_answer(twin, twins_random)


def played_out(run, pack, random):
    """Every step of a round on this pack, and the view at each question."""
    round = Round(run.setup, run.view().road, pack, 100, 200_000, tells_steps=True)
    while not round.over:
        round.steps.append(Step(StepKind.END, round.view()))
        round.play(any_move(round.view(), random))
    return round.steps


@given(CHARM_SETS, DEALER_NAMES.filter(lambda name: name != "pip"), SEEDS)
def test_nothing_depends_on_the_hole_card_or_the_packs_order_until_they_are_shown(charms, dealer, seed):
    run, random = at_a_bet(" ".join(charms), dealer), Random(seed)
    for _ in range(5):
        pack = random.sample(run.setup.house.pack, len(run.setup.house.pack))
        other = [*pack[:3], pack[-1], *pack[4:-1], pack[3]]
        for one, two in zip(*(played_out(run, each, Random(seed)) for each in (pack, other)), strict=False):
            if {one.kind, two.kind} & {StepKind.REVEAL, RoadStepKind.PEEK}:
                break
            assert one == two and len(one.view.dealer) <= 1 and one.view.road.seen == ()


@given(CHARM_SETS, DEALER_NAMES, SEEDS)
def test_unseen_is_the_pack_less_the_cards_that_have_lain_face_up(charms, dealer, seed):
    run, random = at_a_bet(" ".join(charms), dealer), Random(seed)
    house = run.setup.house
    for _ in range(5):
        pack, thrown, last = random.sample(house.pack, len(house.pack)), [], None
        for step in played_out(run, pack, random):
            view = step.view
            if step.kind in (RoadStepKind.THROW, RoadStepKind.DEALER_SWAP):
                thrown.append(step.before.cards[-1] if step.kind is RoadStepKind.THROW else last.dealer[-1])
            shown = [*thrown, *view.dealer, *(card for hand in view.hands for card in hand.cards)]
            left = Counter(VALUE[card.rank] for card in (Counter(pack) - Counter(shown)).elements())
            assert view.unseen == tuple(left[value] for value in range(1, 11))
            may_see = (pack[3], pack[len(shown) + 1])[: 1 + house.peek_shows_next] if "peek" in view.road.used else ()
            assert view.road.seen == may_see[: len(view.road.seen)]
            last = view


@pytest.mark.parametrize("dealer", ["paloma", "scratch", "rex"])
@pytest.mark.parametrize("charms", [" ".join(CHARMS), "broom wishbone rabbit periscope"], ids=["all", "few"])
def test_the_pack_never_runs_out(dealer, charms):
    """With the wishbone, a player may come to a stop's last hand with more tricks than the pack has cards."""
    for swaps in range(25, 60, 2):
        run = at_a_bet(charms, dealer, seed=swaps, tricks=swaps + 2)
        steps = steps_of(run, "2 2 / 2 3")
        while run.round:
            view = run.view()
            assert words.question(view)
            swaps_first = ["swap"] * (len(view.road.used) < swaps)
            moves = ["split", *swaps_first, "peek", "hit", "swap", "stand"]
            steps += run.play(next(move for move in moves if move in (*view.legal, *view.road.legal)))
        assert all(0 < sum(step.view.unseen) <= len(run.setup.house.pack) + 4 for step in steps)


@pytest.mark.parametrize("dealer", ["", "commodore", "uncle"])
@given(SEEDS, st.integers(LEAST_BET, MOST_BET), st.sampled_from([0, 1, 2, 9]))
def test_with_no_charms_or_tricks_a_round_is_the_plain_tables(dealer, seed, bet, spare_bets):
    run, random, bank_cents = at_a_bet(dealer=dealer, tricks=0), Random(seed), 100 * bet * (1 + spare_bets)
    for _ in range(4):
        favoured = random.sample(range(1, 14), 2)  # for pairs, naturals and long hands
        pack = sorted(PACK, key=lambda card: random.random() / (8 if card.rank in favoured else 1))
        table = Table(run.setup.house.rules, [bank_cents], cards=" ".join(map(str, pack)))
        round = Round(run.setup, run.view().road, pack, bet, bank_cents)
        plain = table.deal([bet])
        while plain.legal:
            assert round.view()._replace(road=None, bare_hands=plain.bare_hands) == plain
            assert round.view().hands == plain.hands
            move = any_move(round.view(), random)
            round.play(move)
            plain = table.act(move)
        view = round.view()
        assert round.over and (view.hands, view.dealer, view.bank_cents) == (
            plain.hands,
            plain.dealer,
            plain.bank_cents,
        )


@pytest.mark.parametrize("name", CHARMS)
def test_hands_of_one_shape_are_paid_alike(name):
    setup, random = setup_for(1, "", (name,)), Random(name)
    house, shapes, pays = setup.house, shapes_for(setup), CHARMS[name].pays

    def paid(hand):
        ends = [house.finished(hand)._replace(outcome=end, doubled=two) for end in Outcome for two in (False, True)]
        return [pays(end, dealer) for end in ends for dealer in (19, DEALER_BUST)]

    for _ in range(60):
        hand = holding(Hand((), 0, False, 100, from_split=random.random() < 0.3), (random.choice(house.pack),))
        shape = shapes.of(hand)
        while shape.may_hit and hand.total < 21:
            card = random.choice(house.pack)
            hand, shape = holding(hand, (*hand.cards, card)), shape.after(card)
            assert shape is shapes.of(hand) and paid(hand) == paid(shape.hand), (hand, shape.hand)
            assert house.outcome_at_once(hand) == house.outcome_at_once(shape.hand)
