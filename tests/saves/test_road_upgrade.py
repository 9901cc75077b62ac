"""The road of release 1.2.0, in format 3, opens under today's rules.

The real saves were written by that release, and are never to be edited. The built hands' cards come from it too.
"""

import json
import subprocess
import sys

import pytest
from sittings import ROOT, SAVES

from blackjack import codec
from blackjack.games.road import words
from blackjack.games.road.entry import RoadEntry
from blackjack.games.road.mode import read_progress, resume_run
from blackjack.games.road.unlocks import unlocked
from blackjack.saves.profile import Profile, load_save
from blackjack.saves.upgrades import UPGRADES
from blackjack.words import listed

three_to_four = UPGRADES[2]


def real(name):
    return json.loads((SAVES / f"3-road-{name}.json").read_text())


def built(moves=None, dealer="rex", charms="", **fields):
    """A run on rung 1, at stop 4 with $6,800 of $7,500."""
    save = real("on-hand-14")
    run = save["road"]["run"]
    run["moves"] = moves or []
    run["state"] |= {"dealers": [dealer] * 5, "charms": charms.split()} | fields
    return save


def profile_of(save):
    return Profile(load_save(three_to_four(save), []))


def resumed(save):
    profile = profile_of(save)
    road = resume_run(profile)
    assert not profile.notices
    return road


def hand_after(moves, seed, **fields):
    return resumed(built(["bet 50", *moves.split()], seed=seed, **fields)).game


def cards(run):
    """The player's hands and the dealer's, with the hole card."""
    view = run.view() if run.round else run.last_hand.view
    hole = run.state.top[3:4] if view.hole else []
    return " ".join([" / ".join(listed(hand.cards) for hand in view.hands), "against", listed(view.dealer), *hole])


def share(dollars, old_target, state):
    return dollars * state.target_cents // old_target // 100 * 100


# The real saves


@pytest.mark.parametrize(
    ("name", "stop", "dealer", "charms", "loan_stop", "peeks", "hands"),
    [
        ("in-mid-hand", 2, "veil", "horseshoe clock", 2, 1, [3, 13]),
        ("after-a-swap", 5, "magpie", "crown feather cushion bullseye clock", 0, 2, [3, 1, 11, 5, 5]),
        ("on-hand-14", 4, "scratch", "bullseye feather clock horseshoe", 0, 2, [12, 2, 8, 13]),
        ("at-a-pick", 4, "uncle", "stilts sevens boomerang", 2, 1, [4, 15, 2]),
    ],
)
def test_a_run_opens_at_its_stop_with_ten_hands_to_go(name, stop, dealer, charms, loan_stop, peeks, hands):
    road, old = resumed(real(name)), real(name)["road"]["run"]["state"]
    state, view = road.state, road.game.view().road
    assert (state.stop, state.dealer, state.loan_stop, state.peeks) == (stop, dealer, loan_stop, peeks)
    assert list(state.charms.items()) == [(charm, 1) for charm in charms.split()]
    assert (str(view.sleeve), view.hand, view.hands, state.has_code) == ("AS", 1, 10, False)
    assert [visit.marks for visit in state.visits] == ["?" * count for count in hands]
    assert state.met == old["dealers"][: len(hands)] and state.visits[-1].swaps == old["swaps"]
    assert (state.rung, codec.encode(state.best)) == (old["rung"], old["best"])
    assert set(state.pool) == {*old["pool"], *unlocked([])}


@pytest.mark.parametrize(
    ("name", "bank", "brought", "old_target"),
    [
        ("in-mid-hand", 2_700, 3_100, 4_000),
        ("after-a-swap", 9_612.5, 7_712.5, 10_000),
        ("on-hand-14", 6_800, 5_700, 7_500),
        ("at-a-pick", 5_580, 5_580, 7_500),
    ],
)
def test_the_bank_is_the_same_share_of_the_target(name, bank, brought, old_target):
    state = resumed(real(name)).state
    assert (state.bank_cents, state.brought_cents) == (
        share(bank, old_target, state),
        share(brought, old_target, state),
    )


@pytest.mark.parametrize(
    ("name", "dealt", "seen"),
    [
        ("in-mid-hand", "5D 7H 10H against KH 10S", "10S"),
        ("after-a-swap", "JC 5H 2C / QD against QC 7C", "7C"),
        ("on-hand-14", "10S 9S against 6C 2S", ""),
    ],
)
def test_an_open_hand_keeps_its_cards_and_its_peek(name, dealt, seen):
    road = resumed(real(name))
    again = resume_run(Profile(load_save(json.loads(json.dumps(road.profile.dump() | road.snapshot())), [])))
    for run in (road.game, again.game):
        assert (cards(run), listed(run.view().road.seen)) == (dealt, seen)
        assert "swap" in run.view().road.legal


def test_a_pick_has_the_old_offer_and_the_old_dealer():
    road = resumed(real("at-a-pick"))
    assert (road.state.offer, road.state.routes) == (["cat", "bullseye", "wishbone"], ["uncle"])
    road.game.play("cat")
    assert (road.state.stage, road.state.dealer, road.state.charms["cat"]) == ("bet", "uncle", 1)


@pytest.mark.parametrize(
    ("name", "runs", "wins", "rungs_won", "feats", "best_hands"),
    [
        ("in-mid-hand", 8, 3, 3, 10, [28, 44, 25, 37]),
        ("after-a-swap", 1, 1, 1, 5, [23]),
        ("on-hand-14", 1, 0, 0, 3, [38]),
        ("at-a-pick", 3, 3, 3, 11, [32, 32, 25]),
        ("with-feats-and-rungs", 5, 3, 3, 10, [36, 32, 29]),
    ],
)
def test_feats_and_rungs_stay_earned_and_old_bests_are_kept_apart(name, runs, wins, rungs_won, feats, best_hands):
    profile, old = profile_of(real(name)), real(name)["road"]
    saved = read_progress(profile)
    assert (saved.runs, saved.wins, saved.rungs_won, saved.next_rung) == (runs, wins, rungs_won, rungs_won + 1)
    assert saved.feats == old["feats"] and len(saved.feats) == feats and set(saved.feats) < set(saved.pool)
    assert list(map(codec.encode, saved.old_best)) == old["best"]
    assert [run.hands for run in saved.old_best] == best_hands
    assert (saved.best, saved.last, profile.notices) == ([], None, [])
    assert (saved.run is None) == (old["run"] is None)


def test_the_record_shows_the_old_roads_best_games_without_their_codes():
    remarks = RoadEntry().record(profile_of(real("with-feats-and-rungs")), None).remarks
    assert remarks == [
        (f"The old road, to $10,000, difficulty {rung}", f"5 dealers beaten in {hands} hands.")
        for rung, hands in ((1, 36), (2, 32), (3, 29))
    ]


@pytest.mark.parametrize(("beaten", "rungs_won"), [(4, 5), (5, 6)])
def test_a_win_on_the_last_rung_counts(beaten, rungs_won):
    save = built()
    save["road"] |= {"top_rung": 6, "best": [{"rung": 6, "beaten": beaten, "hands": 30, "code": ""}]}
    assert read_progress(profile_of(save)).rungs_won == rungs_won


def test_the_other_parts_pass_unchanged():
    every_mode = json.loads((SAVES / "3-every-mode.json").read_text())
    assert three_to_four(every_mode | {}) == every_mode
    assert three_to_four(every_mode | {"road": built()["road"]}) | {"road": None} == every_mode | {"road": None}


def test_the_step_loads_late_and_uses_no_game():
    script = """
import sys
import blackjack.saves.upgrades
assert "blackjack.saves.old_road" not in sys.modules
import blackjack.saves.old_road
assert "blackjack.games" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


# Built runs


@pytest.mark.parametrize(
    ("dealer", "charms", "peeks_streak_cushions"),
    [
        ("rex", "spectacles rooster cushion", (5, 2, 1)),
        ("magpie", "spectacles rooster cushion", (2, 2, 1)),
        ("magpie", "rooster spectacles", (5, 0, 0)),
        ("magpie", "cushion", (2, 0, 0)),
    ],
)
def test_the_stop_begins_as_its_charms_say(dealer, charms, peeks_streak_cushions):
    run = resumed(built(dealer=dealer, charms=charms)).game
    state, house = run.state, run.setup.house
    assert (state.peeks, state.streak, state.cushions) == peeks_streak_cushions
    assert (house.peeks, house.first_streak, house.cushions) == peeks_streak_cushions


def test_the_hands_that_were_seen_at_the_stop_do_not_come_again():
    first_hand = hand_after("", seed=1, played=0)
    run = resumed(built(seed=1, played=5)).game
    run.play("deal")
    assert run.view().hands[0].cards != first_hand.view().hands[0].cards


@pytest.mark.parametrize("stop", range(1, 6))
def test_a_small_bank_covers_the_stake(stop):
    state = resumed(built(stop=stop, bank_cents=1_000, brought_cents=1_000)).state
    assert state.bank_cents == state.brought_cents == 100 * state.stake


def test_a_small_bank_covers_the_bets_of_the_open_hand():
    run = hand_after("split double", seed=35, tricks=0, bank_cents=15_000)
    assert run.state.bank_cents == 300 * run.state.stake


@pytest.mark.parametrize(
    ("fields", "move", "stage"),
    [
        ({"stage": "pick", "offer": ["cat", "rose"]}, "rose", "bet"),
        ({}, "fold", "loan"),
        ({"stage": "loan"}, "yes", "bet"),
        ({"stage": "loan"}, "no", "lost"),
    ],
)
def test_a_choice_that_was_being_made_is_made(fields, move, stage):
    assert resumed(built([move], **fields)).state.stage == stage


def test_a_run_that_waits_at_the_loan_is_out_of_hands():
    assert "out of hands" in words.failure(resumed(built(stage="loan")).state)


def test_a_real_save_of_format_4_opens_in_mid_hand():
    profile = Profile(load_save(json.loads((SAVES / "4-road-after-a-swap.json").read_text()), []))
    road = resume_run(profile)
    view, progress = road.game.view(), read_progress(profile)
    assert (listed(view.hand.cards), listed(view.dealer), str(view.road.sleeve)) == ("KH 3H 7H", "7C 4S", "5S")
    assert (view.road.levels, view.road.growth, view.road.streak) == ((2, 1, 1, 1), (0, 0, 2, 0), 1)
    assert (view.bank_cents, progress.rungs_won, len(progress.feats), profile.notices) == (2_111_800, 4, 8, [])


# Built hands

OPEN_HANDS = [
    # The pack
    ("hit", 1, {"dealer": "paloma"}, "2H 2S 8C against 7C 6S"),
    ("hit", 0, {"charms": "broom aces"}, "AD 7S KS against 7H AS"),
    ("hit", 0, {"charms": "broom aces", "dealer": "magpie"}, "AD 4S QS against 4H AS"),
    # Swaps and splits
    ("swap swap", 0, {}, "QC KH against 3H AS"),
    ("double swap", 1, {}, "2H 7C 9D against 8C 6S"),
    ("split split stand hit", 3, {}, "KC 9D / KH 6H AH / JH against JS 5D"),
    # A pause after a bust
    ("split hit stand hit", 3, {}, "KC KH 9D / JH 6H AH against JS 5D"),
    ("peek swap split hit hit", 0, {"tricks": 2}, "QC KH 3D / QS 4C 6H against 3H AS"),
    ("peek split hit stand", 3, {"tricks": 1, "free_peeks": 9}, "KC KH 9D / JH 6H against JS 5D"),
    ("split hit swap", 126, {"charms": "elastic"}, "10S 6C 6H / JC 7S against 2D 5S"),
    ("split hit stand", 92, {"charms": "elastic"}, "10C 10S 3D / QD QC against JH JC"),
    # A pause after a double
    ("split double", 35, {"tricks": 0}, "2C 2D QH / 2S 6D against 4D 3H"),
    ("split double stand", 86, {}, "3S 8D 6D / 3C 7H against 7D AH"),
    ("split double stand", 390, {"charms": "crown"}, "5C 10H 3H / 5D 3S against 4S AC"),
    ("split double stand", 572, {"charms": "cat"}, "5H AS 7S / 5S 8S against 5D 10H"),
    # A Charlie, and a soft 21
    ("split hit hit swap", 28, {"charms": "clover"}, "KD 2H AD 5C / KH QD against 8D 7C"),
    ("split hit hit hit swap", 156, {"dealer": "commodore"}, "7D AC QD AS AH / 7C 9S against 5H KD"),
    ("split swap", 680, {}, "KH AS / JH 5H against 10D JC"),
    ("split stand", 184, {"dealer": "commodore"}, "JD AH / 10S 6D against KS 4H"),
]


@pytest.mark.parametrize(("moves", "seed", "fields", "dealt"), OPEN_HANDS)
def test_the_new_rules_come_to_the_same_cards(moves, seed, fields, dealt):
    run = hand_after(moves, seed, **fields)
    assert cards(run) == dealt and run.view().turn == ("split" in moves)


@pytest.mark.parametrize(
    ("moves", "seed", "fields", "dealt"),
    [
        ("split", 72, {}, "AD JH / AC 8C against 7S 9S 5D"),
        ("peek swap", 18, {}, "10D AS against JH QD"),
        ("hit", 0, {"tricks": 0}, "QC 4S QS against 3H AS"),
        ("surrender", 0, {}, "QC 4S against 3H AS"),
    ],
)
def test_a_hand_that_had_ended_but_was_not_paid_ends_the_same(moves, seed, fields, dealt):
    run = hand_after(moves, seed, **fields)
    assert not run.round and cards(run) == dealt


@pytest.mark.parametrize("charms", ["", "elastic", "crown", "cat"])
def test_the_step_knows_when_the_new_rules_wait_for_a_swap(charms):
    """With no trick left, a double ended the hand. A stand too many makes it void, and one too few leaves it open."""
    for seed in range(200):
        if hand_after("", seed).round:
            assert not hand_after("double", seed, tricks=0, charms=charms).round


def test_a_peek_outlasts_a_swap_to_a_bust():
    run = hand_after("hit peek swap", seed=18)
    assert (cards(run), listed(run.view().road.seen)) == ("10D 8D 9H against JH QD", "QD")


def test_the_periscope_still_shows_the_next_card():
    assert listed(hand_after("hit peek", seed=1, charms="periscope").view().road.seen) == "6S 9D"


def test_a_double_that_the_ace_would_not_better_stands_and_its_peek_shows_no_more():
    run = hand_after("split double peek", seed=86, charms="periscope")
    assert (cards(run), listed(run.view().road.seen)) == ("3S 8D 6D / 3C 7H against 7D AH", "AH")


# Damage


@pytest.mark.parametrize(
    "moves",
    ["x", [7], ["hit"], ["bet x"], ["bet 50", "insure"], ["bet 50", "stand", "stand"], ["bet 50", *["swap"] * 60]],
)
def test_moves_that_cannot_be_followed_cost_that_hand_alone(moves):
    profile = profile_of(built(moves))
    state = resume_run(profile).state
    assert "so it is void" in profile.notices[0] and (state.stop, state.played) == (4, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"seed": -1},
        {"stop": 0},
        {"stage": "nap"},
        {"dealers": ["rex"] * 4},
        {"charms": "spoon"},
        {"hands_by_stop": [2**62] * 5},
        {"bank_cents": 10**9},
    ],
)
def test_a_damaged_run_costs_the_run_alone(fields):
    profile = profile_of(built(**fields))
    assert resume_run(profile) is None and "The saved game is damaged" in profile.notices[0]
    assert read_progress(profile).feats == ["feather", "clover", "boomerang"]


def places(data):
    """Each container in the data, with each of its first few keys."""
    keys = list(data) if isinstance(data, dict) else range(len(data))[:2] if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places(data[key])


@pytest.mark.parametrize("name", ["after-a-swap", "at-a-pick"])
def test_no_wrong_value_ends_in_a_traceback_or_costs_the_feats(name):
    save = real(name)
    feats = save["road"]["feats"]
    for parent, key in [(save, "road"), *places(save["road"])]:
        right = parent[key]
        for parent[key] in (None, -1, 0, 7, 2**62, 10**30, 0.5, True, "", "\x1b[2J", [], [[]], {}):
            profile = profile_of(save)
            if road := resume_run(profile):
                assert road.game.view().road
            assert key in ("road", "feats") or parent is feats or read_progress(profile).feats == feats
        parent[key] = right
