"""The rungs do what their words say, and every entry's words fit their places."""

import re

import pytest
from stacked_road import NATURAL, TIE, at_a_bet, figures, net, play

from blackjack import cast
from blackjack.draw.canvas import Ink
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, RUNGS, STOPS
from blackjack.games.road.rules import FEATS


def blackjack_pays(rung):
    return net(NATURAL, rung=rung)


def hands_at_a_stop(rung):
    run = at_a_bet(rung=rung)
    while run.state.stage == "bet":
        play(run, TIE)
    return run.state.hands


def grubstake(rung):
    return at_a_bet(rung=rung).view().bank_cents // 100


def tricks_lost(rung):
    return at_a_bet().view().road.tricks - at_a_bet(rung=rung).view().road.tricks


def has_a_loan(rung):
    run = at_a_bet(rung=rung)
    run.play("fold")
    return run.state.stage == "loan"


# By some of a rung's words: what to measure, and what it comes to, if the words name no figure.
HANDICAPS = {
    "Blackjack pays even money": (blackjack_pays, 100),
    "Each stop has": (hands_at_a_stop, None),
    "You set out with": (grubstake, None),
    "fewer": (tricks_lost, None),
    "no loan": (has_a_loan, False),
}


@pytest.mark.parametrize("rung", range(2, len(RUNGS) + 1))
def test_a_rung_adds_the_handicap_that_it_names_for_itself_and_those_above(rung):
    text = RUNGS[rung - 1].text
    ((measure, value),) = (case for words, case in HANDICAPS.items() if words in text)
    value = figures(text)[0] if value is None else value
    assert [measure(each) == value for each in range(1, len(RUNGS) + 1)] == [
        each >= rung for each in range(1, len(RUNGS) + 1)
    ]


def test_the_first_rung_has_no_handicap():
    assert [measure(1) for measure in (blackjack_pays, grubstake, has_a_loan)] == [150, 2000, True]


def test_each_charm_fits_its_card():
    for name, charm in CHARMS.items():
        assert len(charm.icon) == len(charm.words) == 2, name
        assert max(map(len, charm.icon)) <= 9 and max(map(len, charm.words)) <= 21 and len(charm.reminder) <= 18, name
        assert all(text.isascii() and text.isprintable() for text in (*charm.icon, *charm.words, charm.reminder)), name


def test_a_reminder_names_no_pay_that_the_full_words_lack():
    for name, charm in CHARMS.items():
        assert all(pay in charm.text for pay in re.findall(r"\+\d+%", charm.reminder)), name


def test_each_dealer_fits_the_screen_and_has_a_face_and_an_ink():
    assert all(cast.load(dealer).name for dealer in DEALERS)
    for name, dealer in DEALERS.items():
        assert len(dealer.text) <= 60 and len(dealer.reminder) <= 38 and dealer.colour.upper() in Ink.__members__, name
        assert any(stop in dealer.stops for stop in range(1, STOPS + 1)), name
    assert len({dealer.colour for dealer in DEALERS.values()}) == len(DEALERS)


def test_each_feat_fits_its_line_and_unlocks_a_charm():
    assert [name for name, feat in FEATS.items() if len(feat.text) > 38 or name not in CHARMS] == []
