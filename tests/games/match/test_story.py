"""What is said of a match: the closing hands, the bets that decided it, and what the rivals notice and remember."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matches import FLAT, RULES, match_after, seed_with_button_at, state_after
from sittings import let_bots_play

from blackjack import cast
from blackjack.games.match import narrator, saved
from blackjack.games.match.lineups import SeatedMatch, seats_for, with_drawn_rivals
from blackjack.games.match.review import deciding_bets, review_bet
from blackjack.games.match.saved import HeadToHead
from blackjack.games.match.shark import BetChances, Shark, advise
from blackjack.saves.profile import Profile, Saved
from blackjack.view import Standing

NAMES = ["Ann", "Vince", "Edna", "Duke"]


def standing(chips, bets=(), hand=10):
    made = (*bets, *[None] * (len(chips) - len(bets)))
    return Standing(hand, 10, 0, tuple(100 * dollars for dollars in chips), made)


def table(how, bet, room=76):
    return [[text.strip() for text, _ in row] for row in narrator.closing_table(RULES, how, 0, NAMES, bet, room)]


def test_the_closing_table_has_both_players_chips_for_each_way_that_the_hand_may_end():
    assert table(standing([2000, 2350, 900], [None, 100, 25]), 500) == [
        ["If you bet $500", "Vince wins: $2,450", "Vince loses: $2,250"],
        ["You win: $2,500", "$50 ahead", "$250 ahead"],
        ["You lose: $1,500", "$950 behind", "$750 behind"],
    ]
    assert table(standing([2000, 2350]), 100)[:2] == [
        ["If you bet $100", "Vince wins", "Vince loses"],
        ["You win: $2,100", "behind", "depends on Vince's bet"],
    ]
    assert table(standing([2000, 2350], hand=7), 100) == [] != table(standing([2000, 2350], hand=8), 100)


@pytest.mark.parametrize(
    ("how", "bet", "rival", "cells"),
    [
        (standing([2100, 900, 2000], [None, 25, 500]), 400, "Edna", "level, $1,000 ahead, $800 behind, $200 ahead"),
        (standing([900, 1000], [None, 1000]), 900, "Vince", "$200 behind, $1,800 ahead, you are out, you are out"),
        (standing([2000, 2100, 2100], [None, 25, 50]), 25, "Edna", "$125 behind, $25 behind, $175 behind, $75 behind"),
        (
            standing([2400, 2050, 2200], [None, 590, 25]),
            25,
            "Vince",
            "$215 behind, $965 ahead, $265 behind, $915 ahead",
        ),
        (standing([2500, 2000]), 500, "Vince", "depends, ahead, behind, ahead"),
    ],
)
def test_what_a_bet_would_do(how, bet, rival, cells):
    heading, win, lose = table(how, bet, room=40)
    assert heading[1] == f"{rival} wins" and ", ".join(win[1:] + lose[1:]) == cells


@given(st.integers(1025, 4000), st.integers(26, 4000), st.integers(25, 1000))
def test_what_is_said_of_a_rival_who_has_yet_to_bet_holds_for_every_bet_of_theirs(mine, theirs, bet):
    _, *rows = table(standing([mine, theirs]), bet, room=40)
    for row, own in zip(rows, (mine + bet, mine - bet), strict=True):
        for cell, sign in zip(row[1:], (1, -1), strict=True):
            leads = [own - theirs - sign * reply for reply in range(25, min(theirs, 1000) + 1)]
            assert cell == ("ahead" if min(leads) > 0 else "behind" if max(leads) < 0 else "depends")


def test_a_gap_is_in_whole_dollars_unless_it_is_under_one():
    gaps = [narrator.gap([200_000, 100_000, cents], 0, NAMES) for cents in (205_250, 199_950, 200_000)]
    assert gaps == ["$52 behind Edna", "$0.50 ahead of Edna", "level with Edna"]


def test_line_mode_explains_the_closing_hands_and_the_result(cli):
    out = cli("match", "--seed", 1, typed=FLAT).out
    assert "Edna bets small" in out and len(re.findall(r"If you bet \$25 .*\nYou win: .*\nYou lose: ", out)) == 3
    assert out.index("3 hands left") < out.index("If you bet") and re.search(r'Vince: ".*\n\nThe bets that', out)
    assert len(re.findall(r"^\d+ .* \$25 +\$[\d,]+ +(won|lost|broke)", out, re.M)) in (2, 3) and "an estimate" in out


def test_a_review_has_the_bet_that_the_shark_would_have_made_at_the_time():
    mode, tips = match_after([], bots=("cautious", "wild", "shark"), seed=4), []
    while not mode.game.over:
        let_bots_play(mode)
        if mode.game.betting:
            tips.append(Shark().bet(mode.game.view()))
            mode.play("bet 50")
        elif not mode.game.over:
            mode.play(mode.game.view().legal[1])
    reviews = [review_bet(mode.game, 0, hand) for hand in range(1, 11)]
    assert [(each.bet, each.sharks_bet) for each in reviews] == [(50, tip) for tip in tips] and len(set(tips)) > 3


def test_the_deciding_bets_are_the_costly_loss_and_the_missed_chance():
    trail = [[2000, 2010]] * 9 + [[1400, 2010]] * 11 + [[1425, 2035]]
    state = state_after(trail, bets=dict.fromkeys(range(1, 22), (25, 25)) | {10: (600, 25)}, hands=21)
    bets = deciding_bets(SeatedMatch(state))
    assert bets[-1].hand == 21 and bets[-1].cost > 0.05 and bets[-1].sharks_bet > 600


def test_an_early_bet_can_decide_a_match_but_gets_no_verdict():
    trail = [[2000, 2010]] * 9 + [[3000, 2010]] + [[3000 + hand, 2010] for hand in range(11)]
    state = state_after(trail, bets=dict.fromkeys(range(1, 22), (25, 25)) | {10: (25, 25)}, hands=21)
    assert (10, "") in [(bet.hand, bet.verdict) for bet in deciding_bets(SeatedMatch(state))]


def test_a_leader_who_risks_a_sure_win_is_marked_poor_and_told_a_better_bet():
    trail, bots = [[3050, 2000, 500, 500]] * 10, ("shark", "wild", "cautious")
    state = state_after(trail, bots=bots, bets={10: (1000, 25, 25, 25)}, seed=seed_with_button_at(0, 4))
    bet = review_bet(SeatedMatch(state), 0, 10)
    assert re.fullmatch(
        r"Your last bet was poor. A bet of \$\d+ stays ahead even if .*", narrator.verdict(bet, SeatedMatch(state))
    )


def test_the_last_bet_is_reviewed_even_if_others_mattered_more():
    trail = [[3000, 2000, 2000, 2000], [1000, 2000, 2000, 2000]] * 2 + [[9000, 500, 500, 500]] * 6
    bets = dict.fromkeys(range(1, 10), (1000, 25, 25, 25)) | {10: (25, 25, 25, 25)}
    state = state_after(trail, bots=("shark", "wild", "cautious"), bets=bets)
    assert deciding_bets(SeatedMatch(state))[-1].verdict == "good"


def after_a_hand(chips, cards, bet=25):
    """What Otto, who bets $100 and plays like the dealer, notices when the person stands. The person bets first."""
    mode = match_after([chips, chips], cards, bots=("dealer",), seed=seed_with_button_at(0))
    mode.play(f"bet {bet}")
    let_bots_play(mode)
    if mode.game.rounds == 2:
        mode.play("stand")
        let_bots_play(mode)
    return narrator.after_hand(mode.game, 1)


I_WIN, HE_WINS, HE_BUSTS, NATURALS = "10 10 10 10 7 8", "10 10 10 7 10 8", "10 10 10 8 6 8 10", "A A 9 K K 8"


@pytest.mark.parametrize(
    ("chips", "cards", "bet", "noticed"),
    [
        ([1000, 2000], HE_WINS, 25, ["win"]),
        ([1000, 2000], HE_BUSTS, 25, ["bust", "lose"]),
        ([2050, 2000], HE_WINS, 25, ["takes lead", "passes you", "win"]),
        ([2000, 2050], I_WIN, 25, ["you lead", "loses lead", "you pass", "lose"]),
        ([2000, 400], HE_WINS, 400, ["big win", "your big loss", "win"]),
        ([2000, 110], I_WIN, 400, ["out", "big loss", "your big win", "lose"]),
        ([1000, 2000], NATURALS, 25, ["blackjack", "your blackjack", "win"]),
        ([1000, 2000], "10 10 10 8 8 8", 25, []),
    ],
)
def test_a_rival_notices_what_really_happened(chips, cards, bet, noticed):
    assert after_a_hand(chips, cards, bet) == noticed


def test_what_a_rival_says_at_the_bets_the_start_and_the_end():
    assert narrator.at_bet(standing([2000, 2000], [None, 395], hand=5), 1) == []
    assert narrator.at_bet(standing([2000, 2000], [None, 400], hand=5), 1) == ["big bet"]
    assert narrator.at_bet(standing([2000, 2100], [None, 25]), 1) == ["last hand ahead"]
    assert narrator.at_bet(standing([2000, 1900], [None, 25]), 1) == ["last hand behind"]
    starts = [narrator.at_start(HeadToHead(you, rival)) for you, rival in [(1, 1), (0, 1), (1, 0)]]
    assert starts == ["hello", "hello ahead", "hello behind"]
    ends = [narrator.at_end(*places) for places in [(1, 2), (2, 1), (2, 3), (3, 2), (1, 1)]]
    assert ends == ["champion", "you won", "above you", "below you", ""]
    occasions = [*narrator.MOODS_AFTER_A_HAND, *starts, *ends[:4]]
    assert all(cast.load(name).lines[occasion] for name in cast.RIVALS.values() for occasion in occasions)


def test_the_score_counts_who_finished_above_whom():
    profile = Profile(Saved())
    for place in (2, 2, 4):
        saved.add_scores(profile, place, {"shark": 1, "wild": 3, "cautious": 2})
    scores = [saved.score_of(profile, bot).in_words() for bot in ("shark", "wild", "cautious", "chaser")]
    assert scores == ["leads you 3-0", "trails you 1-2", "leads you 1-0", ""]
    assert HeadToHead(2, 2).in_words() == "level at 2-2"


def test_rivals_remember_the_matches_that_counted_and_no_others(cli, calendar, home):
    cli("daily", typed=FLAT)
    cli("daily", typed=FLAT)
    cli("match", "--seed", 1, typed=FLAT)
    cli("match", "--bots", "shark", typed=FLAT)
    scores = json.loads((home / "save.json").read_text())["rivals"]["rivals"]
    assert {bot: sum(score.values()) for bot, score in scores.items()} == {"cautious": 1, "wild": 1, "shark": 2}
    assert re.search(r"Vince waits, then bets to win \(\w+ \w+ \d-\d\)", cli("match", "--bots", "shark").out)


def test_a_bot_with_several_seats_scores_with_its_best():
    mode = match_after([[2000, 2500, 100]] * 10, bots=("wild", "wild"))
    assert saved.score_of(mode.profile, "wild") == HeadToHead(you=0, rival=1)


def test_a_winner_keeps_the_only_seat_for_a_rival():
    seats = seats_for(("A", "B", "C", "D"), ("presser",))
    assert all(with_drawn_rivals(seats, seed, staying=["presser"]) == seats for seed in range(10))


def test_giving_up_an_unsaved_match_is_said_to_cost_nothing(cli):
    assert "so that costs nothing" in cli("match", "--seed", 3, typed=["g", "give up match", "no"]).out


def test_a_leaders_tip_names_the_rival_whose_bet_could_pass_them():
    chances = BetChances(RULES, standing([2400, 2050, 2200], [None, 590, 25], hand=9), 0, {})
    assert "Vince" in advise(chances, NAMES) and "Edna" not in advise(chances, NAMES)
