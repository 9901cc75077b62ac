"""What holds for any charms, levels, dealer, rung and moves."""

import copy
import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stacked_road import BET, at_a_bet, changed

from blackjack import Table, codec
from blackjack.cards import PACK
from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS, STOPS, road_of
from blackjack.games.road.house import holding
from blackjack.games.road.hustler import Hustler, Payouts
from blackjack.games.road.outlook import is_hopeless
from blackjack.games.road.round import RoadStepKind, Round
from blackjack.games.road.rules import HandResult, Run, RunState
from blackjack.games.road.shop import read_pick
from blackjack.games.road.tips import tip
from blackjack.rules import DEALER_BUST, NO_HAND, VALUE, Action, Outcome
from blackjack.view import Step, StepKind


def named(levels):
    return " ".join(Counter(levels).elements())


CHARM_SETS = st.dictionaries(st.sampled_from(list(CHARMS)), st.integers(1, 3), max_size=5).map(named)
DEALER_NAMES = st.sampled_from(list(DEALERS))
SEEDS = st.integers(0, 2**32)
RUNS = st.builds(at_a_bet, CHARM_SETS, DEALER_NAMES, st.integers(1, len(RUNGS)), SEEDS, st.integers(1, STOPS))


def any_move(view, random):
    """Splits and doubles are where the money goes wrong, so they are favoured."""
    moves = [*view.legal, *view.road.legal]
    return random.choice(moves + [move for move in moves if move in ("split", "double")] * 3)


def any_answer(run, random):
    view, state = run.view(), run.state
    if run.round:
        return any_move(view, random)
    if state.stage != "pick":
        return "deal" if state.stage == "bet" else "yes"
    words = [*random.sample(state.offer, random.randint(0, 2)), random.choice(state.routes)]
    pick = " ".join(words + [f"-{name}" for name in state.charms if random.random() < 0.1])
    return state.offer[0] if run.refusal(pick) else pick


def sometimes_lucky(run, random):
    """Random play seldom beats a dealer by itself."""
    if run.state.stage == "bet" and not run.round and random.random() < 0.25:
        run.state.bank_cents = run.state.target_cents - 100


@settings(max_examples=40)
@given(RUNS)
def test_the_money_adds_up_and_no_bank_goes_below_zero(run):
    random = Random(run.state.seed)
    while not run.state.over:
        sometimes_lucky(run, random)
        before, stage, stake_cents = run.state.bank_cents, run.state.stage, 100 * run.state.stake
        price = ROAD[run.state.stop - 1].price
        for step in run.play(any_answer(run, random)):
            view, leftover_cents = step.view, getattr(step, "leftover_cents", 0)
            assert view.spare_cents[0] >= 0 and view.road.tricks >= 0
            assert view.bank_cents == before + view.net_cents + leftover_cents
            if isinstance(step, HandResult):
                hands = sum(hand.net_cents for hand in view.hands)
                assert run.state.bank_cents == before + hands + sum(b.cents for b in step.bonuses) + leftover_cents >= 0
                assert (hands > 0) == (step.mark == "W") and (hands > 0 or not step.bonuses)
                assert all(bonus.cents >= 0 for bonus in step.bonuses) and run.state.bank_cents % 100 == 0
                assert all(-hand.net_cents <= hand.bet_cents for hand in view.hands)
        if stage == "pick":
            spent_cents = run.state.visits[-1].spent_cents
            assert spent_cents in (0, 100 * price) and run.state.bank_cents == before - spent_cents >= stake_cents


@settings(max_examples=20)
@given(RUNS)
def test_any_checkpoint_decodes_and_goes_on_as_the_run_does(run):
    random = Random(run.state.seed)
    while not run.state.over:
        sometimes_lucky(run, random)
        if checkpoint := run.checkpoint():
            twin = Run(codec.decode(RunState, json.loads(json.dumps(checkpoint))), tells_steps=True)
        move = any_answer(run, random)
        assert (run.view(), run.play(move), run.state) == (twin.view(), twin.play(move), twin.state)
    assert codec.decode(RunState, run.checkpoint()) == run.state


@settings(max_examples=10)
@given(RUNS)
def test_a_refused_answer_changes_nothing(run):
    twin, random = copy.deepcopy(run), Random(run.state.seed)
    for _ in range(25):
        view, stage = run.view(), "move" if run.round else run.state.stage
        wrong = [*({*Action, "peek", "swap", "bet 200"} - {*view.legal, *view.road.legal})]
        wrong += [charm for charm in CHARMS if charm not in run.state.offer]
        wrong += [] if stage == "bet" else ["deal", "fold"]
        wrong += [] if stage == "loan" else ["yes", "no"]
        for move in wrong:
            with suppress(IllegalMove):
                run.play(move)
                pytest.fail(f"{move!r} was allowed at a {stage}")
        assert (run.view(), run.state) == (twin.view(), twin.state)
        if run.state.over:
            break
        move = any_answer(run, random)
        assert run.play(move) == twin.play(move)


def played_out(run, pack, random):
    """Every step of a round on this pack, and the view at each question."""
    round = Round(run.view().road, pack, 200_000, tells_steps=True)
    while not round.over:
        round.steps.append(Step(StepKind.END, round.view()))
        round.play(any_move(round.view(), random))
    return round.steps


@settings(max_examples=40)
@given(CHARM_SETS, DEALER_NAMES.filter(lambda name: name != "pip"), SEEDS)
def test_nothing_depends_on_the_hole_card_or_the_packs_order_until_they_are_shown(charms, dealer, seed):
    run, random = at_a_bet(charms, dealer), Random(seed)
    for _ in range(5):
        pack = random.sample(run.setup.house.pack, len(run.setup.house.pack))
        other = [*pack[:3], pack[-1], *pack[4:-1], pack[3]]
        for one, two in zip(*(played_out(run, each, Random(seed)) for each in (pack, other)), strict=False):
            if {one.kind, two.kind} & {StepKind.REVEAL, RoadStepKind.PEEK}:
                break
            assert one == two and len(one.view.dealer) <= 1 and one.view.road.seen == ()


@settings(max_examples=40)
@given(CHARM_SETS, DEALER_NAMES, SEEDS)
def test_no_card_is_made_or_lost_and_unseen_is_the_pack_less_those_that_have_been_face_up(charms, dealer, seed):
    run, random = at_a_bet(charms, dealer), Random(seed)
    house, brought = run.setup.house, run.view().road.sleeve
    for _ in range(5):
        pack, thrown, last = random.sample(house.pack, len(house.pack)), [], None
        for step in played_out(run, pack, random):
            view = step.view
            if step.kind is RoadStepKind.DEALER_SWAP:
                thrown.append(last.dealer[-1])
            shown = [*thrown, *view.dealer, view.road.sleeve, *(card for hand in view.hands for card in hand.cards)]
            assert Counter(shown) <= Counter([brought, *pack])
            left = Counter(VALUE[card.rank] for card in (Counter([brought, *pack]) - Counter(shown)).elements())
            assert view.unseen == tuple(left[value] for value in range(1, 11))
            may_see = (pack[3], pack[len(shown)])[: 1 + house.peek_shows_next] if "peek" in view.road.used else ()
            assert view.road.seen == may_see[: len(view.road.seen)]
            last = view


@pytest.mark.parametrize("dealer", ["", "commodore", "uncle"])
@settings(max_examples=40)
@given(SEEDS, st.sampled_from([0, 1, 2, 9]))
def test_with_no_charms_or_tricks_a_round_is_the_plain_tables(dealer, seed, spare_bets):
    run, random, bank_cents = at_a_bet(dealer=dealer), Random(seed), 100 * BET * (1 + spare_bets)
    no_tricks = run.view().road._replace(tricks=0, used=("swap",))
    for _ in range(4):
        favoured = random.sample(range(1, 14), 2)  # for pairs, naturals and long hands
        pack = sorted(PACK, key=lambda card: random.random() / (8 if card.rank in favoured else 1))
        table = Table(run.view().rules, [bank_cents], cards=" ".join(map(str, pack)))
        round, plain = Round(no_tricks, pack, bank_cents), table.deal([BET])
        while plain.legal:
            assert round.view()._replace(road=None, bare_hands=plain.bare_hands) == plain
            assert round.view().hands == plain.hands
            move = any_move(round.view(), random)
            round.play(move)
            plain = table.act(move)
        view = round.view()
        assert round.over and view.bank_cents == plain.bank_cents
        assert (view.hands, view.dealer) == (plain.hands, plain.dealer)


def check_the_advice(run):
    view, sentence = run.view(), tip(run.view())
    assert sentence.endswith(".") and (len(sentence) <= 76 or run.state.stop > STOPS), sentence
    if run.round:
        assert Hustler().play(view) in (*view.legal, *road_of(view).legal)
    elif run.state.stage == "pick":
        assert run.refusal(Hustler().pick(view)) is None
        assert all(name in sentence.lower() for name in read_pick(view, Hustler().pick(view)).taken)
    else:
        assert is_hopeless(view) in (True, False)


@settings(max_examples=50)
@given(DEALER_NAMES, st.integers(1, len(RUNGS)), SEEDS, st.integers(1, len(ROAD)))
def test_the_hustler_and_its_tips_have_a_legal_answer_for_any_five_charms(dealer, rung, seed, stop):
    random = Random(seed)
    run = at_a_bet(
        named({name: random.randint(1, 3) for name in random.sample(list(CHARMS), 5)}), dealer, rung, seed, stop
    )
    changed(run, played=random.randrange(run.view().road.hands), streak=random.randrange(7))
    changed(run, sleeve=str(random.choice(PACK)), bank_cents=100 * run.state.stake * random.choice([1, 2, 30]))
    check_the_advice(run)
    run.play("deal")
    while run.round:
        check_the_advice(run)
        run.play(any_move(run.view(), random))
    if run.state.stage != "pick" and stop < len(ROAD):
        changed(run, bank_cents=run.state.target_cents).go_to_next_stop()
    if run.state.stage == "pick":
        check_the_advice(run)


@pytest.mark.parametrize("name", CHARMS)
def test_hands_that_the_hustler_treats_as_one_are_paid_alike(name):
    house, shapes, random = at_a_bet(name).setup.house, Payouts(1, "", (name,), (1,)).shapes, Random(name)
    meets = (CHARMS[name].grows or CHARMS[name].when).in_hand or (lambda hand, dealer: 0)

    def paid(hand):
        if house.outcome_at_once(hand) is Outcome.BUST:
            return None
        ends = [house.finished(hand)._replace(outcome=Outcome.WIN, doubled=two) for two in (False, True)]
        return house.strength(hand), [meets(end, dealer) for end in ends for dealer in (19, DEALER_BUST)]

    for _ in range(40):
        hand = holding(NO_HAND._replace(from_split=random.random() < 0.3), tuple(random.sample(house.pack, 2)))
        shape = shapes.of(hand)
        while shape.may_hit:
            card = random.choice(house.pack)
            hand, shape = holding(hand, (*hand.cards, card)), shape.draws[shapes.kind_of(card)]
            assert shape is shapes.of(hand) and paid(hand) == paid(shape.hand), (hand, shape.hand)
