"""The shop and the fork before a stop."""

import pytest
from stacked_road import LOSS, WIN, at_a_pick, changed, nearly_there, play

from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, STOPS
from blackjack.games.road.rules import Run
from blackjack.games.road.shop import after_pick, offer_for, read_pick
from blackjack.games.road.unlocks import unlocked

FULL = "rose mask cat ember kite"


def shop(charms="rose", offer="dice piggy rose", stop=2, **fields):
    """Rex is the easier dealer."""
    return at_a_pick(charms, stop, offer=offer.split(), routes=["rex", "uncle"], **fields)


def after(run, pick):
    """The charms that are then held, with their levels, and the dollars spent."""
    before = run.state.bank_cents
    run.play(pick)
    return list(run.state.charms.items()), (before - run.state.bank_cents) // 100


def shops_of(seed, pool=CHARMS):
    """A run at each of its picks. It takes the last charm on offer, and now one side of the fork, now the other."""
    run = Run(Run.begin(seed, pool=pool))
    while not run.state.over:
        yield run.state
        run.play(f"{run.state.offer[-1]} {run.state.routes[-(seed >> run.state.stop & 1)]}")
        run.state.bank_cents = run.state.target_cents
        run.void()


# Picks


def test_the_first_shop_has_one_dealer_and_one_free_charm_and_sells_none():
    run = Run(Run.begin(1))
    road = run.view().road
    assert (len(road.offer), len(road.routes), road.price) == (3, 1, None)
    with pytest.raises(IllegalMove, match="only one charm"):
        run.play(" ".join(road.offer[:2]))
    assert after(run, road.offer[1]) == ([(road.offer[1], 1)], 0) and run.state.met == list(road.routes)


@pytest.mark.parametrize("stop", range(2, len(ROAD) + 1))
def test_a_second_charm_has_the_stops_price_with_the_easier_dealer_and_is_free_with_the_harder(stop):
    both, price = [("rose", 1), ("piggy", 1), ("dice", 1)], ROAD[stop - 1].price
    assert shop(stop=stop).view().road.price == price
    assert after(shop(stop=stop), "piggy") == (both[:2], 0)
    assert after(shop(stop=stop), "piggy dice") == after(shop(stop=stop), "REX Piggy dice") == (both, price)
    assert after(shop(stop=stop), "piggy dice uncle") == (both, 0)


@pytest.mark.parametrize(
    ("pick", "dealer"), [("dice", "rex"), ("uncle dice", "uncle"), ("uncle", "uncle"), ("", "rex")]
)
def test_a_dealers_name_chooses_the_route_and_the_default_is_the_easier(pick, dealer):
    run = shop()
    run.play(pick)
    assert (run.view().road.dealer, run.state.stage, run.view().road.offer) == (dealer, "bet", ())


def test_the_shop_never_leaves_less_than_the_stake():
    just_enough = 100 * (ROAD[1].price + ROAD[1].stake)
    run = shop(bank_cents=just_enough)
    run.play("dice piggy")
    assert run.state.bank_cents == 100 * ROAD[1].stake and play(run, LOSS)
    run = shop(bank_cents=just_enough - 1)
    with pytest.raises(IllegalMove, match=r"less than the \$[\d,]+ stake"):
        run.play("dice piggy")
    assert len(after(run, "dice piggy uncle")[0]) == 3


def test_a_loan_does_not_give_back_what_was_spent_and_only_the_first_hand_reports_it():
    run = shop()
    run.play("dice piggy")
    left = run.state.bank_cents
    assert [play(run, LOSS).spent_cents for _ in range(2)] == [100 * ROAD[1].price, 0]
    run.play("fold")
    run.play("yes")
    assert run.state.bank_cents == left and len(run.state.charms) == 3 and play(run, LOSS).spent_cents == 0


def test_taking_a_held_charm_raises_its_level_in_its_own_slot_and_keeps_its_growth():
    run = shop(f"{FULL} ember", "dice piggy ember", growth={"ember": 2})
    assert after(run, "ember")[0] == [("rose", 1), ("mask", 1), ("cat", 1), ("ember", 3), ("kite", 1)]
    assert run.view().road.growth == (0, 0, 0, 2, 0)


@pytest.mark.parametrize(
    ("pick", "held"),
    [
        ("dice -cat", "rose mask ember kite dice"),
        ("dice", "mask cat ember kite dice"),
        ("dice piggy -kite", "mask cat ember dice piggy"),
        ("dice rose", "rose cat ember kite dice"),
        ("-mask -cat nothing", "rose ember kite"),
    ],
)
def test_with_full_slots_a_new_charm_replaces_the_one_named_or_else_the_oldest(pick, held):
    assert [name for name, _ in after(shop(FULL), pick)[0]] == held.split()


def test_a_dropped_charm_loses_its_level_and_its_growth():
    run = shop("ember ember cat", "ember dice piggy", growth={"ember": 2})
    assert after(run, "-ember ember")[0] == [("cat", 1), ("ember", 1)] and run.state.growth == {}


@pytest.mark.parametrize(
    ("pick", "why"),
    [
        ("dice piggy rose uncle", "two charms at most"),
        ("dice dice", "only one Dice"),
        ("kite", "on offer are dice, piggy, rose"),
        ("dice bruno", "rex or uncle"),
        ("rex uncle", "Choose one dealer"),
        ("dice -kite", "no 'kite' to drop"),
    ],
)
def test_a_pick_that_cannot_be_made_says_why_and_changes_nothing(pick, why):
    run = shop()
    with pytest.raises(IllegalMove, match=why):
        run.play(pick)
    assert run.state == shop().state


def test_for_a_bot_a_charm_that_is_too_many_or_too_dear_is_passed_over():
    assert read_pick(shop().view(), "rose dice piggy", passes_over=True).taken == ("rose", "dice")
    assert read_pick(shop(bank_cents=100 * ROAD[1].stake).view(), "rose dice", passes_over=True).taken == ("rose",)


@pytest.mark.parametrize("pick", ["hourglass rooster", "spectacles cushion uncle", "-rose broom", "nothing"])
def test_the_view_that_a_pick_is_judged_by_is_the_one_that_it_leads_to(pick):
    run = shop(offer=" ".join(word for word in f"{pick} dice".split() if word in CHARMS))
    foreseen = after_pick(run.view(), read_pick(run.view(), pick))
    run.play(pick)
    assert run.view() == foreseen


# Offers


@pytest.mark.parametrize("pool", [unlocked([]), list(CHARMS)], ids=["new player", "everything"])
def test_an_offer_is_three_charms_of_the_pool_and_any_charm_may_turn_up(pool):
    offers = [state.offer for seed in range(60) for state in shops_of(seed, pool)]
    assert {len(set(offer)) for offer in offers} == {3} and {name for offer in offers for name in offer} == set(pool)


def test_from_the_second_stop_one_offer_is_an_upgrade_and_never_past_the_top():
    for seed in range(30):
        held = {"rose": 3, "mask": 2, "cat": 1}
        assert len(held.keys() & offer_for(seed, 1, CHARMS, held, ["rex"])) == 0
        assert held.keys() & offer_for(seed, 2, CHARMS, held, ["rex", "uncle"]) in ({"mask"}, {"cat"})
        offer = offer_for(seed, 2, CHARMS, {"rose": 3}, ["rex", "uncle"])
        assert len(offer) == 3 and "rose" not in offer


def test_no_offer_is_useless_against_either_dealer():
    peeks = {name for name, charm in CHARMS.items() if "peek" in charm.text()}
    for seed in range(60):
        assert not peeks & {*offer_for(seed, 2, CHARMS, {"periscope": 1}, ["pip", "uncle"])}
        assert not peeks & {*offer_for(seed, 1, CHARMS, {}, ["pip"])}
        assert {"rose", "cat"} & {*offer_for(seed, 4, CHARMS, {"rose": 1, "cat": 1}, ["uncle", "magpie"])} == {"cat"}


def test_a_run_meets_five_different_dealers_and_each_fork_has_an_easier_and_a_harder():
    met = set()
    for seed in range(64):
        for state in shops_of(seed):
            hardness = [DEALERS[name].hardness for name in state.routes]
            assert len(hardness) == min(state.stop, 2) and hardness == sorted(set(hardness))
        assert len(set(state.met)) == STOPS
        met.update(state.met)
    assert met == DEALERS.keys()


def test_how_the_hands_went_does_not_change_the_next_offer_or_fork():
    def next_shop(*hands):
        run = Run(Run.begin(5))
        run.play("nothing")
        for hand in hands:
            play(run, hand)
        play(changed(nearly_there(run), streak=len(hands)), WIN)
        return run.state.offer, run.state.routes

    assert next_shop() == next_shop(LOSS, "5 2 / 10 9 / / swap stand")
