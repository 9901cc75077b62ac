"""What runs earn: feats, rungs and a place in the record."""

import pytest
from road_sittings import give, nearly, new_road, play_hand
from stacked_road import LOSS, WIN, figures

from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS, House
from blackjack.games.road.dealers import RUNGS
from blackjack.games.road.entry import RoadEntry
from blackjack.games.road.mode import Practice, RoadMode
from blackjack.games.road.rules import FEATS
from blackjack.saves.profile import Profile, Saved

LAST, FIRST, FIFTH = House().hands - 1, nearly(1), nearly(5)
QUICK, CARDS, SHORT, HIGH = (figures(FEATS[name].text)[0] for name in ("feather", "clover", "rooster", "aces"))


def after(hands, stop=1):
    return nearly(stop) | {"hands_by_stop": [hands, 0, 0, 0, 0]}


def holding(count, dealer="10 6"):
    return f"10 2 / {dealer} / {'A ' * (count - 2)} 10 / {'hit ' * (count - 2)} stand", {}


# For each feat, a hand and a run that earn it, and then some that nearly do.
CASES = {
    "wishbone": [
        ("10 6 / 10 9 / K 5 / hit swap", {}),
        ("10 6 / 10 9 / K 4 / hit swap stand", {}),
        ("10 6 / 10 9 / 2 5 / hit swap", {}),
    ],
    "feather": [(WIN, after(QUICK - 1)), (WIN, after(QUICK)), (WIN, {})],
    "cat": [
        ("10 2 / 10 9 / 3 K / swap swap stand", {}),
        ("10 2 / 10 9 / K / peek swap stand", {}),
        ("10 2 / 10 9 / 3 9 / swap swap stand", {}),
    ],
    "scissors": [("9 9 / 10 8 / K K / split stand stand", {}), ("9 9 / 10 8 / K 9 / split stand stand", {}), (WIN, {})],
    "periscope": [
        ("6 5 / 10 9 / K / peek double", {}),
        ("6 5 / 10 9 / K / double", {}),
        ("6 5 / 10 9 / K / peek hit", {}),
        ("6 5 / 10 9 / 2 / peek double stand", {}),
    ],
    "clover": [holding(CARDS), holding(CARDS - 1), holding(CARDS, "10 9")],
    "parachute": [(WIN, FIRST | {"played": LAST}), (WIN, FIRST | {"played": LAST - 1}), (WIN, {"played": LAST})],
    "boomerang": [(WIN, FIRST | {"loan_stop": 1}), (WIN, nearly(2) | {"loan_stop": 1}), (WIN, {"loan_stop": 1})],
    "crown": [(WIN, FIFTH), (WIN, nearly(4)), (LOSS, FIFTH | {"played": LAST, "loan_stop": 1})],
    "rooster": [(WIN, after(SHORT - 1, 5)), (WIN, after(SHORT, 5)), (WIN, FIRST)],
    "aces": [(WIN, FIFTH | {"rung": HIGH}), (WIN, FIFTH | {"rung": HIGH - 1}), (WIN, FIRST | {"rung": HIGH})],
    "broom": [(WIN, FIFTH), (WIN, FIFTH | {"swaps": 1}), ("10 2 / 10 9 / K / swap stand", FIFTH), (WIN, FIRST)],
}


def win(road, hands=30):
    play_hand(road, WIN, **after(hands - 1, 5))


def lose(road, beaten=0, hands=5):
    play_hand(road, LOSS, **after(hands - 1, beaten + 1), played=LAST, loan_stop=1)


@pytest.mark.parametrize("name", FEATS)
def test_a_feat_is_earned_and_a_near_miss_is_not(name):
    for place, (hand, fields) in enumerate(CASES[name]):
        road = new_road()
        play_hand(road, hand, **{field: value[:] if type(value) is list else value for field, value in fields.items()})
        assert not road.game.round and (name in road.new_feats) == (name in road.saved.feats) == (place == 0), place


def test_a_feat_is_earned_once_and_unlocks_its_charm_for_the_next_run():
    road = new_road()
    assert set(road.state.pool) == CHARMS.keys() - FEATS.keys()
    for new in (["wishbone"], []):
        play_hand(road, CASES["wishbone"][0][0])
        assert road.new_feats == new and road.saved.feats == road.unlocked_in_this_run == ["wishbone"]
    lose(road)
    give(road, "yes")
    assert set(road.state.pool) & FEATS.keys() == {"wishbone"} and road.unlocked_in_this_run == []


def test_each_win_opens_the_next_rung_and_a_loss_opens_none():
    road = new_road()
    for rung in range(1, len(RUNGS) + 1):
        lose(road)
        give(road, "yes")
        assert road.state.rung == road.saved.top_rung == rung
        win(road)
        assert (f"Rung {rung + 1}" in road.news) == (rung < len(RUNGS))
        give(road, "yes")
    assert (road.state.rung, road.saved.top_rung, road.saved.runs, road.saved.wins) == (6, 6, 12, 6)


def test_the_rung_can_be_changed_to_an_open_one_until_the_first_pick():
    road = new_road()
    road.saved.top_rung, before = 4, (road.state.dealers, road.state.offer)
    with pytest.raises(IllegalMove, match="Rung 5 is locked"):
        road.change_rung(5)
    road.change_rung(4)
    assert (
        road.state.dealers,
        road.state.offer,
    ) == before and road.player.bank_cents == road.state.bank_cents < 200_000
    give(road, road.state.offer[0])
    with pytest.raises(IllegalMove, match="first pick"):
        road.change_rung(1)


def test_a_win_on_a_lower_rung_closes_none():
    road = new_road()
    road.saved.top_rung = 4
    win(road)
    assert (road.saved.top_rung, road.saved.next_rung, road.news) == (4, 2, [])


def test_runs_rank_by_dealers_beaten_and_then_by_fewest_hands_on_each_rung():
    road, bests = new_road(), []
    for beaten, hands in [(1, 10), (2, 30), (1, 2), (2, 31), (2, 30), (2, 29)]:
        lose(road, beaten, hands)
        bests.append(([(best.beaten, best.hands) for best in road.saved.best], bool(road.news)))
        give(road, "yes")
    assert bests == [([(1, 10)], False), ([(2, 30)], True), *[([(2, 30)], False)] * 3, ([(2, 29)], True)]
    road.state.rung = 2
    lose(road)
    assert [(best.rung, best.beaten) for best in road.saved.best] == [(1, 2), (2, 0)]


def test_practice_earns_nothing():
    profile = Profile(Saved())
    road = RoadMode(profile, Practice())
    road.enter()
    win(road)
    assert road.state.stage == "won" and "road" not in profile.dump()
    assert (road.new_feats, road.news, road.saved.feats, road.saved.runs, road.saved.top_rung) == ([], [], [], 0, 1)


def test_the_record_has_the_runs_the_bests_the_last_and_the_feats():
    road = new_road()
    assert not RoadEntry().record(road.profile, None).remarks
    assert RoadEntry().rows(road.profile, None)[0].standing.startswith("stop 1")
    win(road, 30)
    won = road.code
    give(road, "yes")
    road.change_rung(1)
    lose(road, 1, 1)
    assert dict(RoadEntry().record(road.profile, None).remarks) == {
        "The road": "2 runs, 1 won. Rung 2 of 6 is open. The counts above leave it out.",
        "Best on rung 1": f"5 dealers beaten in 30 hands, code {won}",
        "Last run": f"1 dealer beaten in 1 hand, code {road.code}",
        "Feats": f"3 of 12. Unlocked: Feather, Crown, Broom. Next: {FEATS['wishbone'].text}",
    }
    assert RoadEntry().rows(road.profile, road)[0].standing == "rung 2, 3 of 12 feats"
