"""A run's code, and the edition that it belongs to."""

import re
import string

import pytest
from stacked_road import at_a_bet

from blackjack.games.road import unlocks, words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import RUNGS, STOPS
from blackjack.games.road.rules import Run
from blackjack.games.road.unlocks import EDITION, FEATS, LOCKED, code_of, read_code, short_seed, unlocked

CODE = code_of(20_261_225, 3, unlocked(["cat", "broom"]))

# If a change to the game breaks this, old codes lead to another road. Move EDITION on, and add the new one here.
EDITIONS = {
    "B": {
        "locked": "clover wishbone cat crown boomerang parachute periscope aces scissors feather magnet ember "
        "caterpillar kite locket anchor broom piggy rooster flask skull wand halo candle mouse tightrope",
        "code": "B9N55-MP020-04MH",
        "cards": [
            "3H 4S 9H 7C QD QH",
            "JD JC 2H QS 8D 5S",
            "AD 3H AH JS 6D QH",
            "2D 7D 2C QC 3D 4C",
            "KC 5H QC 6S 6H 8D",
        ],
        "shops": [
            "commodore hourglass cherry elastic",
            "rex uncle stilts lipstick hourglass",
            "pip bruno hourglass horseshoe ladder",
            "graves countess hourglass ladder cherry",
            "tortoise countess banana broom stilts",
        ],
    }
}


def test_a_code_means_the_same_dealers_charms_and_cards_throughout_an_edition():
    seed = read_code(CODE).seed
    cards = [" ".join(map(str, at_a_bet(seed=seed, stop=stop)._cards()[:6])) for stop in range(1, STOPS + 1)]
    run, shops = Run(Run.begin(*read_code(CODE))), []
    for _ in range(STOPS):
        shops.append(" ".join([*run.state.routes, *run.state.offer]))
        run.play(run.state.offer[0])
        run.go_to_next_stop()
    assert EDITIONS[EDITION] == {"locked": " ".join(LOCKED), "code": CODE, "cards": cards, "shops": shops}


@pytest.mark.parametrize("seed", [0, 1, 2**25 - 1, 10**38 - 1])
def test_a_code_holds_the_seed_the_rung_and_the_unlocked_charms(seed):
    pools = [unlocked([]), unlocked(FEATS, len(RUNGS)), unlocked([], 2), *(unlocked([name]) for name in FEATS)]
    for place, pool in enumerate(pools):
        route = (seed, 1 + place % 6, pool)
        assert read_code(code_of(*route)) == route


def test_a_new_runs_code_is_short_and_has_a_letter():
    for seed in (0, 2**25 - 1, *(short_seed() for _ in range(20))):
        assert re.fullmatch(r"[A-Z]\w{4}-\w{5}-\w{4}", code_of(seed, 6, CHARMS))


def test_case_dashes_and_letters_that_look_like_digits_do_not_matter():
    code = code_of(1 << 15, 1, ())
    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')}\n", code.replace("0", "o")):
        assert read_code(typed) == read_code(code)


def test_any_one_wrong_missing_or_transposed_character_is_refused():
    code = CODE.replace("-", "")
    wrong = set()
    for place in range(len(code)):
        before, after = code[:place], code[place + 1 :]
        wrong |= {before + other + after for other in {*string.ascii_uppercase, *string.digits, "?", ""} - set("OIL")}
        wrong.add(before + after[:1] + code[place] + after[1:])
    for typed in wrong - {code}:
        with pytest.raises(ValueError, match=r"has a mistake|nor a code"):
            read_code(typed)


@pytest.mark.parametrize("rung", [0, 7])
def test_a_code_for_no_rung_is_refused(rung):
    with pytest.raises(ValueError, match="has a mistake"):
        read_code(code_of(1, rung, ()))


def test_a_code_of_the_old_road_is_refused_with_the_reason(cli):
    status, _, err = cli("road", "--seed", "AKAA-B9E0-458")
    assert status == 2 and "from an earlier release" in err and f"codes now begin with {EDITION}" in err


def test_a_code_from_a_later_edition_is_refused_with_the_reason(monkeypatch):
    monkeypatch.setattr(unlocks, "EDITION", "A")
    with pytest.raises(ValueError, match="from a later release"):
        read_code(CODE)


def test_a_friend_who_has_the_code_gets_the_same_road():
    state = Run.begin(123_456, 4, unlocked(["kite", "cat"], 3))
    assert Run.begin(*read_code(words.code(state))) == state


def test_a_run_that_sets_out_with_charms_has_no_code():
    assert words.code(Run.begin(1, charms=["rose"])) == ""
