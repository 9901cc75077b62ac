"""The rungs do what their words say, and every entry's words fit their places."""

from itertools import pairwise

import pytest
from stacked_road import BET, TIE, WIN, at_a_bet, at_a_pick, figures, nearly_there, play, play_on

from blackjack import cast
from blackjack.draw.canvas import Ink, wrap
from blackjack.games.road.charms import CHARMS, MOST_GROWTH, read_charms
from blackjack.games.road.dealers import DEALERS, ROAD, RUNGS
from blackjack.games.road.house import House
from blackjack.games.road.unlocks import FEATS, LOCKED, unlocked

OF_THE_FIRST_RELEASE = (
    "stilts mask rose bullseye feather scissors spurs banana sevens cat cushion parachute clock rooster boomerang "
    "glove horseshoe elastic crown clover broom aces rabbit wishbone spectacles periscope"
)


def peeks_at_a_stop(rung):
    return at_a_bet(rung=rung).view().road.tricks


def pays_for_hands_left_over(rung):
    return play(nearly_there(at_a_bet(rung=rung)), WIN).leftover_cents > 0


def wins_before_the_streak_pays(rung):
    """Besides the first. From there it rises to x5, as ever."""
    pays = [result.view.net_cents // (100 * BET) for result in play_on(at_a_bet(rung=rung), *[WIN] * 7)]
    assert pays == sorted(pays) and set(pays) == {1, 2, 3, 4, 5}
    return pays.count(1) - 1


def slots(rung):
    run = at_a_pick("rose mask cat", rung=rung, offer=["dice", "piggy"])
    run.play(f"dice piggy {run.state.routes[1]}")
    return len(run.state.charms)


def hands_at_a_stop(rung):
    run = at_a_bet(rung=rung)
    while run.state.stage == "bet":
        play(run, TIE)
    return run.state.hands


def has_a_loan(rung):
    run = at_a_bet(rung=rung)
    run.play("fold")
    return run.state.stage == "loan"


# By some of a rung's words: what to measure, and what it comes to on the first rung.
HANDICAPS = {
    "peek": (peeks_at_a_stop, 2),
    "left over": (pays_for_hands_left_over, True),
    "more win to get going": (wins_before_the_streak_pays, 0),
    "slots": (slots, 5),
    "Each stop has": (hands_at_a_stop, 10),
    "no loan": (has_a_loan, True),
}


def test_each_rung_adds_the_handicap_that_it_names_to_those_below_and_changes_nothing_else():
    expected = dict(HANDICAPS.values())
    for number, rung in enumerate(RUNGS, 1):
        for clause in rung.text.split(", and ") if number > 1 else ():
            (measure,) = (measure for words, (measure, _) in HANDICAPS.items() if words in clause)
            expected[measure] = (*figures(clause), False)[0]
        assert {measure: measure(number) for measure in expected} == expected, rung.text


def test_no_dealers_rule_repeats_a_rungs_handicap():
    def changed_by(entries):
        return {
            field
            for each in entries
            for field, value in each.changes(House())._asdict().items()
            if value != getattr(House(), field)
        }

    assert not changed_by(RUNGS) & changed_by(DEALERS.values())


@pytest.mark.parametrize("name", CHARMS)
def test_a_charm_fits_its_card_at_every_level_however_it_has_grown(name):
    charm = CHARMS[name]
    assert len(charm.icon) == 2 and max(map(len, charm.icon)) <= 9
    for level in (1, 2, 3):
        for growth in range(MOST_GROWTH * len(ROAD) + 1 if charm.grows else 1):
            text, brief = charm.text(level, growth), charm.brief(level, growth)
            assert len(wrap(text, 23)) <= 5 and len(wrap(text, 21)) <= 6 and len(brief) <= 13, (text, brief)
            assert all(each.isascii() and each.isprintable() for each in (*charm.icon, text, brief))


def test_no_two_charms_look_or_read_alike_and_none_has_a_dealers_name():
    assert len({charm.icon for charm in CHARMS.values()}) == len({c.text() for c in CHARMS.values()}) == len(CHARMS)
    assert not CHARMS.keys() & {*DEALERS, "nothing", "streak"}


def test_the_old_charms_are_kept_among_forty_or_more_and_a_new_player_has_about_twenty():
    assert set(OF_THE_FIRST_RELEASE.split()) <= CHARMS.keys() and len(CHARMS) >= 40 and 18 <= len(unlocked([])) <= 22


def test_each_dealer_fits_the_screen_and_has_a_face_and_an_ink():
    for name, dealer in DEALERS.items():
        assert len(dealer.text) <= 54 and len(dealer.reminder) <= 34 and dealer.colour.upper() in Ink.__members__, name
        assert cast.load(name).name and set(dealer.spoils) <= CHARMS.keys(), name
    assert len({dealer.colour for dealer in DEALERS.values()}) == len(DEALERS)


def test_a_reminder_names_no_figure_that_the_full_words_lack():
    for entry in DEALERS.values():
        assert set(figures(entry.reminder)) <= set(figures(entry.text)), entry.text


def test_each_feat_fits_its_line_and_each_feat_and_rung_unlocks_a_charm_of_its_own():
    assert [name for name, feat in FEATS.items() if len(feat.text) > 44] == []
    assert len(set(LOCKED) & CHARMS.keys()) == len(FEATS) + len(RUNGS)
    assert unlocked(FEATS, len(RUNGS)) == list(CHARMS)


def test_the_targets_and_stakes_rise_and_a_dealer_is_never_reached_without_the_stake():
    for before, stop in pairwise(ROAD):
        assert before.stake < stop.stake <= before.target < stop.target and stop.price > 0


@pytest.mark.parametrize(
    ("named", "why"),
    [("rose tulip", "no charm 'tulip'"), ("rose " * 4, "top level is 3"), ("rose mask cat dice kite halo", "not 6")],
)
def test_charms_that_cannot_be_held_from_the_start_are_refused_with_the_reason(named, why):
    assert read_charms([" Rose", "rose", "", "cat"]) == ("rose", "rose", "cat")
    with pytest.raises(ValueError, match=why):
        read_charms(named.split())
