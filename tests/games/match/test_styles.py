"""Each casual rival has a habit that can be seen at the table, and gives it up to win the last hands."""

import pytest

from blackjack.games.match.bots import MatchLab
from blackjack.games.match.lineups import CASUAL_RIVALS
from blackjack.games.match.rules import HANDS, Match, with_limits
from blackjack.lab.blackjack import decide
from blackjack.rules import Action, Rules
from blackjack.view import Standing

RULES = with_limits(Rules())


def rival(name):
    return MatchLab.built_in[name](0)


def bet(name, hand, chips, bets=(None, None, None), hands=21):
    """The bet of seat 0. ``chips`` are in dollars and by seat, as are the ``bets`` that have been made."""
    standing = Standing(hand, hands, 0, tuple(100 * dollars for dollars in chips), bets)
    return rival(name).bet(Match(RULES, len(chips), seed=1).view(0)._replace(match=standing))


def bets_through(name, results, hands=21):
    """Its bets from the first hand on, if the hands are won and lost so."""
    chips, bets = 2000, []
    for hand, result in enumerate(results, 1):
        bets.append(bet(name, hand, (chips, 2000, 2000), hands=hands))
        chips += bets[-1] if result == "W" else -bets[-1]
    return bets


def test_the_presser_bets_more_after_a_win_and_less_after_a_loss():
    assert bets_through("presser", "WWWLLLW") == [100, 160, 255, 395, 210, 115, 70]


def test_the_presser_does_not_run_away_with_the_match():
    assert bets_through("presser", "WWWWWW")[-2:] == [400, 400]


def test_the_chaser_bets_more_after_a_loss_and_less_after_a_win():
    assert bets_through("chaser", "LLLWWWL") == [100, 160, 255, 395, 210, 115, 70]


def test_the_chaser_keeps_chips_back_for_the_closing_hands():
    assert bet("chaser", 10, (600, 2000, 2000)) == 200


def test_the_shadow_copies_the_richest_player_who_has_bet():
    assert bet("shadow", 5, (2000, 1900, 2300), (None, 60, 333)) == 333
    assert bet("shadow", 5, (2000, 1900, 2300), (None, 60, None)) == 60
    assert bet("shadow", 5, (800, 1900, 2300), (None, 60, 1000)) == 400


def test_the_sprinter_goes_for_the_lead_at_once_and_then_sits_on_it():
    assert bets_through("sprinter", "LWWL") == [150, 300, 25, 25]


def test_the_sniper_strikes_only_when_it_bets_last():
    assert bet("sniper", 5, (2000, 1900, 2200), (None, None, 150)) == 25
    assert bet("sniper", 5, (2000, 1900, 2200), (None, 60, 150)) == 450
    assert bet("sniper", 5, (2000, 0, 2200), (None, None, 150)) == 450  # a player who is out will not bet


def test_the_climber_raises_in_stages_that_suit_the_length():
    assert bets_through("climber", "WLLWWLLWWL") == [50, 50, 50, 100, 100, 100, 150, 150, 150, 200]
    assert bets_through("climber", "WLLWWLL", hands=10) == [50, 100, 150, 150, 200, 250, 250]


@pytest.mark.parametrize(("hands", "last_by_habit"), [(5, 2), (10, 7), (21, 15), (30, 22)])
def test_a_habit_lasts_for_most_of_a_match_of_any_length(hands, last_by_habit):
    """The sniper, who has to bet first, would like to bet the least however far behind it is."""
    bets = [bet("sniper", hand, (100, 90_000, 2000), hands=hands) for hand in range(1, hands + 1)]
    assert set(bets[:last_by_habit]) == {25} and min(bets[last_by_habit:]) > 25


@pytest.mark.parametrize("name", CASUAL_RIVALS)
def test_on_the_last_hand_a_rival_guards_a_safe_lead_and_goes_after_a_leader(name):
    assert bet(name, HANDS, (3000, 2700, 500), (None, 100, 25), HANDS) < 200
    assert bet(name, HANDS, (1500, 2300, 500), (None, 100, 25), HANDS) > 900


def test_their_habits_still_show_in_the_closing_hands():
    assert len({bet(name, 17, (2300, 2200, 1800), (None, 150, 100)) for name in CASUAL_RIVALS}) >= 4


@pytest.mark.parametrize(("hand", "move"), [(HANDS - 2, Action.STAND), (HANDS, Action.DOUBLE)])
def test_a_rival_leaves_the_chart_only_at_the_end(hand, move):
    """It has 13 against a 6, and only a doubled win would be enough."""
    match = Match(RULES, 2, seed=1, cards="10 10 6 3 3 10", hands=HANDS)
    while match.betting:
        match.bet(500 if match.turn == 0 else 25)
    if match.turn == 1:
        match.act(Action.STAND)
    view = match.view()
    standing = view.match._replace(hand=hand, banks_cents=(200_000, 280_000))
    view = view._replace(match=standing, spare_cents=(150_000, 277_500))
    assert view.hand.total == 13 and rival("climber").play(view) is move


@pytest.mark.parametrize(
    ("rules", "seats"),
    [(RULES, 5), (Rules(min_bet=333, max_bet=0), 2), (Rules(min_bet=7, max_bet=9), 3), (Rules(min_bet=2000), 4)],
)
def test_bets_are_legal_at_any_limits_and_the_same_in_a_resumed_match(rules, seats):
    for seed, _ in enumerate(CASUAL_RIVALS):
        names = (2 * CASUAL_RIVALS)[seed : seed + seats]
        bots, match = [rival(name) for name in names], Match(rules, seats, seed)
        while not match.over:
            resumed = Match(rules, seats, seed, trail=match.trail[1:])
            while match.betting and match.rounds == resumed.rounds:
                dollars = bots[match.turn].bet(match.view())
                assert rival(names[match.turn]).bet(resumed.view()) == dollars
                match.bet(dollars)  # which refuses a bet that is not legal
                resumed.bet(dollars)
            while match.view().legal:
                match.act(decide(bots[match.turn], match.view()))
