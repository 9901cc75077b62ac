"""A run's code, and the edition that it belongs to."""

import re
import string

import pytest
from road_sittings import answers_to_the_end, new_road

from blackjack.games.road import rules
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, STOPS
from blackjack.games.road.rules import EDITION, FEATS, Run, code_of, read_code, unlocked

CODE = code_of(20_261_225, 3, unlocked(["cat", "broom"]))

# If a change to the game breaks this, old codes lead to another road. Move EDITION on, and add the new one here.
EDITIONS = {
    "A": {
        "charms": "stilts mask rose bullseye feather scissors spurs banana sevens cat cushion parachute clock "
        "rooster boomerang glove horseshoe elastic crown clover broom aces rabbit wishbone spectacles "
        "periscope",
        "dealers": "commodore12 paloma12 pip12 rex12 uncle234 veil234 graves234 bruno234 tortoise234 magpie45 "
        "countess45 scratch45",
        "feats": "wishbone feather cat scissors periscope clover parachute boomerang crown rooster aces broom",
        "code": "AKAA-B9E0-458",
        "met": "rex tortoise graves scratch magpie",
        "offers": [
            "rabbit banana bullseye",
            "cat stilts spurs",
            "mask stilts spurs",
            "banana spectacles horseshoe",
            "stilts horseshoe spectacles",
        ],
        "cards": [
            "3H 4S 9H 7C QD QH",
            "JD JC 2H QS 8D 5S",
            "AD 3H AH JS 6D QH",
            "2D 7D 2C QC 3D 4C",
            "KC 5H QC 6S 6H 8D",
        ],
    }
}


def test_a_seed_gives_the_same_road_throughout_an_edition():
    run = Run(Run.begin(*read_code(CODE)), tells_steps=True)
    offers, cards = [], []
    for _ in range(STOPS):
        run.state.bank_cents = 2_000_000
        offers.append(" ".join(run.state.offer))
        run.play(run.state.offer[0])
        cards.append(" ".join(map(str, run._cards()[:6])))
        run.void()
    assert EDITIONS[EDITION] == {
        "charms": " ".join(CHARMS),
        "dealers": " ".join(f"{name}{''.join(map(str, dealer.stops))}" for name, dealer in DEALERS.items()),
        "feats": " ".join(FEATS),
        "code": CODE,
        "met": " ".join(run.state.dealers),
        "offers": offers,
        "cards": cards,
    }


@pytest.mark.parametrize("seed", [0, 1, 2**25 - 1, 10**38 - 1])
def test_a_code_holds_the_seed_the_rung_and_the_unlocked_charms(seed):
    for place, feats in enumerate([[], FEATS, *([name] for name in FEATS)]):
        route = (seed, 1 + place % 6, unlocked(feats))
        assert read_code(code_of(*route)) == route


def test_a_new_runs_code_is_short_and_has_a_letter():
    for seed in (0, *(rules.short_seed() for _ in range(20))):
        assert re.fullmatch(r"[A-Z]\w{3}-\w{4}-\w{3}", code_of(seed, 6, CHARMS))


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


def test_a_code_from_another_edition_is_refused_with_the_reason(cli, monkeypatch):
    monkeypatch.setattr(rules, "EDITION", "Z")
    status, _, err = cli("road", "--seed", CODE)
    assert status == 2 and f"from edition {EDITION}" in err and "this game has Z" in err


@pytest.mark.usefixtures("fixed_road")
def test_a_friend_who_types_the_code_gets_the_same_road(cli, home, tmp_path):
    answers, files = answers_to_the_end(new_road()), [tmp_path / "mine", tmp_path / "friends"]
    code = re.search(r"--seed (\w+-\S+)", cli("road", "--history", files[0], typed=answers).out)[1]
    before = (home / "save.json").read_bytes()
    out = cli("road", "--seed", code.lower(), "--history", files[1], typed=answers).out
    assert files[0].read_text() == files[1].read_text() != "" and code in out and "Practice" in out
    assert (home / "save.json").read_bytes() == before


@pytest.mark.parametrize("flags", [["--charms", "rose"], ["--cards", "A K"]])
def test_a_run_with_charms_or_cards_given_has_no_code(cli, flags):
    out = cli("road", "--seed", 1, *flags, typed=["1", "fold", "no"]).out
    assert "Code: None" in out and "--seed" not in out
