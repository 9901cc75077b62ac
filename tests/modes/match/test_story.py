"""What is said of a match: the closing hands, the bets that decided it, and what the rivals notice and remember."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matches import FLAT, RULES, match_after, seed_with_button_at, state_after

from blackjack.games.blackjack.engine.view import Standing
from blackjack.modes.match import closing_hands, rival_remarks, rivalry
from blackjack.modes.match.bet_review import deciding_bets, review
from blackjack.modes.match.bots.shark import Shark
from blackjack.modes.match.cast import RIVALS
from blackjack.modes.match.rivalry import Score
from blackjack.saves.profile import Profile
from blackjack.saves.save import Saved

NAMES = ["Ann", "Vince", "Edna", "Duke"]


def standing(chips, bets=(), hand=21):
    made = (*bets, *[None] * (len(chips) - len(bets)))
    return Standing(hand, 21, 0, tuple(100 * dollars for dollars in chips), made)


@pytest.mark.parametrize(
    ("how", "sentence"),
    [
        (standing([2000, 2500, 2100, 1900]), "Everybody can still catch Vince."),
        (standing([2000, 2500, 2100, 600]), "You and Edna can still catch Vince. It is a long shot for Duke."),
        (standing([2000, 2500, 2100, 600], hand=19), "Everybody can still catch Vince."),
        (standing([2000, 2500, 2100, 0], [None, 25, 50]), "You can still catch Vince. It is a long shot for Edna."),
        (standing([2000, 2500, 2100], [None, 400, 50]), "You and Edna can still catch Vince."),
        (standing([3000, 1975, 0]), "Vince can still catch you."),
        (standing([3000, 1974, 0]), "Plain wins are not enough for anybody to catch you."),
    ],
)
def test_who_can_still_catch_whom(how, sentence):
    assert closing_hands.who_can_catch(RULES, how, 0, NAMES) == sentence


@pytest.mark.parametrize(
    ("how", "bet", "both_win", "both_lose"),
    [
        (standing([2000, 2350, 900], [None, 100]), 500, "you lead Vince by $50", "you trail Vince by $750"),
        (standing([2100, 900, 2000], [None, 25, 500]), 400, "you tie with Edna", "you lead Edna by $200"),
        (
            standing([2100, 2000]),
            300,
            "Vince leads you only by betting over $400",
            "Vince leads you only by betting under $200",
        ),
        (standing([2900, 2000]), 200, "you lead, whatever Vince bets", "you lead, whatever Vince bets"),
        (standing([1000, 2000]), 200, "Vince leads you with any bet", "Vince leads you with any bet"),
        (standing([2500, 2000]), 500, "Vince can do no better than tie with you", "you lead, whatever Vince bets"),
    ],
)
def test_what_a_bet_would_do(how, bet, both_win, both_lose):
    said = closing_hands.what_a_bet_does(RULES, how, 0, NAMES, bet)
    assert said == [f"If you both win, {both_win}.", f"If you both lose, {both_lose}."]


@given(st.integers(1000, 4000), st.integers(25, 4000), st.integers(25, 1000))
def test_what_is_said_of_a_rival_who_has_yet_to_bet_holds_for_every_bet_of_theirs(mine, theirs, bet):
    said = closing_hands.what_a_bet_does(RULES, standing([mine, theirs]), 0, NAMES, bet)
    replies = range(25, min(theirs, 1000) + 1)
    for sentence, sign in zip(said, (1, -1), strict=True):
        leading = [reply for reply in replies if theirs + sign * reply > mine + sign * bet]
        if limit := re.search(r"(over|under) \$([\d,]+)", sentence):
            dollars = int(limit[2].replace(",", ""))
            assert leading == [reply for reply in replies if sign * reply > sign * dollars] != []
        else:
            assert leading == (list(replies) if "with any bet" in sentence else [])


def test_line_mode_explains_the_closing_hands_and_the_result(cli):
    out = " ".join(cli("match", "--seed", 1, typed=FLAT).out.split())
    assert "Edna bets small" in out and out.count("Suppose that you bet $25. If you both win,") == 5
    assert out.index("Hand 17 of") < out.index("Suppose") and re.search(r'Vince: ".*The bets that decided it', out)
    assert len(re.findall(r"Hand \d+: You were", out)) in (2, 3) and "the shark's estimate, not an exact" in out


def test_a_review_has_the_bet_that_the_shark_would_have_made_at_the_time():
    mode, tips = match_after([], bots=("cautious", "wild", "shark"), seed=4), []
    while not mode.match.over:
        list(mode.advance())
        if mode.match.betting:
            tips.append(Shark().bet(mode.view()))
            mode.answer({mode.players[0]: 50})
        elif not mode.match.over:
            mode.answer(mode.view().legal[1])
    reviews = [review(mode.state, mode.match, 0, hand) for hand in range(1, 22)]
    assert [(each.bet, each.sharks_bet) for each in reviews] == [(50, tip) for tip in tips] and len(set(tips)) > 3


def test_the_deciding_bets_are_the_costly_loss_and_the_missed_chance():
    trail = [[2000, 2010]] * 9 + [[1400, 2010]] * 11 + [[1425, 2035]]
    state = state_after(trail, bets=dict.fromkeys(range(1, 22), (25, 25)) | {10: (600, 25)})
    bets = deciding_bets(state, state.start())
    assert [bet.hand for bet in bets][0 :: len(bets) - 1] == [10, 21]
    assert not bets[-1].good and bets[-1].sharks_bet > 600 and bets[-1].chance < bets[-1].sharks_chance


def after_a_hand(chips, cards, bet=25):
    """What Otto, who bets $100 and plays like the dealer, notices when the person stands. The person bets first."""
    mode = match_after([chips, chips], cards, bots=("dealer",), seed=seed_with_button_at(0))
    mode.answer({mode.players[0]: bet})
    list(mode.advance())
    if mode.match.played == 2:
        mode.answer("stand")
        list(mode.advance())
    return rival_remarks.after_hand(mode.match, 1, 0)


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
    assert rival_remarks.at_bet(standing([2000, 2000], [None, 395], hand=5), 1) == []
    assert rival_remarks.at_bet(standing([2000, 2000], [None, 400], hand=5), 1) == ["big bet"]
    assert rival_remarks.at_bet(standing([2000, 2100], [None, 25]), 1) == ["last hand ahead"]
    assert rival_remarks.at_bet(standing([2000, 1900], [None, 25]), 1) == ["last hand behind"]
    starts = [rival_remarks.at_start(Score(you, rival)) for you, rival in [(1, 1), (0, 1), (1, 0)]]
    assert starts == ["hello", "hello ahead", "hello behind"]
    ends = [rival_remarks.at_end(*places) for places in [(1, 2), (2, 1), (2, 3), (3, 2), (2, 2)]]
    assert ends == ["champion", "you won", "above you", "below you", ""]
    occasions = [*rival_remarks.MOODS_AFTER_A_HAND, *starts, *ends[:4]]
    assert all(rival_remarks.lines_for(rival, occasion) for rival in RIVALS.values() for occasion in occasions)


def test_the_score_counts_who_finished_above_whom():
    profile = Profile(Saved())
    for place in (2, 2, 4):
        rivalry.add_match(profile, place, {"shark": 1, "wild": 3, "cautious": 2})
    scores = [rivalry.in_words(rivalry.score_of(profile, bot)) for bot in ("shark", "wild", "cautious", "chaser")]
    assert scores == ["leads you 3-0", "trails you 1-2", "leads you 1-0", ""]
    assert rivalry.in_words(Score(2, 2)) == "level at 2-2"


def test_rivals_remember_the_matches_that_counted_and_no_others(cli, calendar, home):
    cli("daily", typed=FLAT)
    cli("daily", typed=FLAT)
    cli("match", "--seed", 1, typed=FLAT)
    cli("match", "--bots", "shark", typed=FLAT)
    scores = json.loads((home / "save.json").read_text())["rivals"]["rivals"]
    assert {bot: sum(score.values()) for bot, score in scores.items()} == {"cautious": 1, "wild": 1, "shark": 2}
    assert re.search(r"Vince waits, then bets to win \(\w+ \w+ \d-\d\)", cli("match", "--bots", "shark").out)
