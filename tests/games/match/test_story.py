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
from blackjack.games.match.review import deciding_bets, review_bet, what_each_does
from blackjack.games.match.saved import HeadToHead
from blackjack.games.match.shark import Shark
from blackjack.saves.profile import Profile, Saved
from blackjack.view import Standing

NAMES = ["Ann", "Vince", "Edna", "Duke"]


def standing(chips, bets=(), hand=21):
    made = (*bets, *[None] * (len(chips) - len(bets)))
    return Standing(hand, 21, 0, tuple(100 * dollars for dollars in chips), made)


@pytest.mark.parametrize(
    ("how", "bet", "sentence"),
    [
        (standing([2000, 2500, 2100, 1900]), 25, "Everybody can still catch Vince."),
        (standing([2000, 2500, 2100, 600]), 25, "You and Edna can still catch Vince. It is a long shot for Duke."),
        (standing([2000, 2500, 2100, 600], hand=19), 25, "Everybody can still catch Vince."),
        (standing([2000, 2500, 2100, 0], [None, 25, 50]), 25, "You can still catch Vince. It is a long shot for Edna."),
        (standing([2000, 2500, 225], [None, 25]), 25, "You can still catch Vince. Edna cannot."),
        (standing([2000, 2500, 2100], [None, 400, 50]), 25, "You and Edna can still catch Vince."),
        (standing([3000, 1975, 0]), 25, "Vince can still catch you."),
        (standing([3000, 1974, 0]), 25, "Catching you is a long shot for Vince."),
        (standing([3000, 2000], [None, 25]), 25, "Nobody can catch you."),
        (standing([3000, 2000], [None, 25]), 1000, "Vince can still catch you."),
        (standing([2000, 1000, 2000]), 25, "You and Edna share the lead."),
    ],
)
def test_who_can_still_catch_whom(how, bet, sentence):
    assert narrator.who_can_catch(RULES, how, 0, NAMES, bet) == sentence


WIN, LOSE, EITHER = "If you both win, ", "If you both lose, ", "If you both win or both lose, "


@pytest.mark.parametrize(
    ("how", "bet", "said"),
    [
        (standing([2000, 2350], [None, 100]), 500, f"{WIN}you lead Vince by $50. {LOSE}you trail Vince by $750."),
        (standing([2100, 900, 2000], [None, 25, 500]), 400, f"{WIN}you tie with Edna. {LOSE}you lead Edna by $200."),
        (standing([900, 1000], [None, 1000]), 900, f"{WIN}you trail Vince by $200. {LOSE}you are out. You lead if"),
        (standing([2900, 2000]), 200, f"{EITHER}you lead, whatever Vince bets."),
        (standing([1000, 2000]), 200, f"{EITHER}you trail, whatever Vince bets."),
        (standing([1900, 2000], [None, 60]), 60, f"{EITHER}you trail Vince by $100. You lead if"),
        (standing([2500, 2000]), 500, f"{WIN}Vince can do no better than tie with you. {LOSE}you lead, whatever"),
    ],
)
def test_what_a_bet_would_do(how, bet, said):
    text = " ".join(narrator.what_a_bet_does(RULES, how, 0, NAMES, bet).sentences)
    assert text.startswith(said) and ("You lead if you win and Vince loses." in text) == ("You lead if" in said)


@given(st.integers(1025, 4000), st.integers(26, 4000), st.integers(25, 1000))
def test_what_is_said_of_a_rival_who_has_yet_to_bet_holds_for_every_bet_of_theirs(mine, theirs, bet):
    said = narrator.what_a_bet_does(RULES, standing([mine, theirs]), 0, NAMES, bet).sentences
    said = said[:1] * 2 if said[0].startswith(EITHER) else said[:2]
    replies = range(25, min(theirs, 1000) + 1)
    for sentence, sign in zip(said, (1, -1), strict=True):
        leading = [reply for reply in replies if theirs + sign * reply > mine + sign * bet]
        if limit := re.search(r"(over|under) \$([\d,]+)", sentence):
            dollars = int(limit[2].replace(",", ""))
            assert leading == [reply for reply in replies if sign * reply > sign * dollars] != []
        else:
            assert leading == (list(replies) if "you trail" in sentence else [])


def test_line_mode_explains_the_closing_hands_and_the_result(cli):
    out = " ".join(cli("match", "--seed", 1, typed=FLAT).out.split())
    assert "Edna bets small" in out and out.count("Suppose that you bet $25. If you both win") == 5
    assert out.index("Hand 17 of") < out.index("Suppose") and re.search(r'Vince: ".*The bets that decided it', out)
    assert len(re.findall(r"Hand \d+: You were", out)) in (2, 3) and "the shark's estimate, and not an exact" in out


def test_a_review_has_the_bet_that_the_shark_would_have_made_at_the_time():
    mode, tips = match_after([], bots=("cautious", "wild", "shark"), seed=4), []
    while not mode.game.over:
        let_bots_play(mode)
        if mode.game.betting:
            tips.append(Shark().bet(mode.game.view()))
            mode.play("bet 50")
        elif not mode.game.over:
            mode.play(mode.game.view().legal[1])
    reviews = [review_bet(mode.game, 0, hand) for hand in range(1, 22)]
    assert [(each.bet, each.sharks_bet) for each in reviews] == [(50, tip) for tip in tips] and len(set(tips)) > 3


def test_the_deciding_bets_are_the_costly_loss_and_the_missed_chance():
    trail = [[2000, 2010]] * 9 + [[1400, 2010]] * 11 + [[1425, 2035]]
    state = state_after(trail, bets=dict.fromkeys(range(1, 22), (25, 25)) | {10: (600, 25)})
    bets = deciding_bets(SeatedMatch(state))
    assert bets[-1].hand == 21 and bets[-1].cost > 0.05 and bets[-1].sharks_bet > 600


def test_an_early_bet_can_decide_a_match_but_gets_no_verdict():
    trail = [[2000, 2010]] * 9 + [[3000, 2010]] + [[3000 + hand, 2010] for hand in range(11)]
    state = state_after(trail, bets=dict.fromkeys(range(1, 22), (25, 25)) | {10: (25, 25)})
    assert (10, "") in [(bet.hand, bet.verdict) for bet in deciding_bets(SeatedMatch(state))]


def test_a_leader_who_risks_a_sure_win_is_marked_poor_and_told_what_each_bet_does():
    trail, bots = [[3050, 2000, 500, 500]] * 21, ("shark", "wild", "cautious")
    state = state_after(trail, bots=bots, bets={21: (1000, 25, 25, 25)}, seed=seed_with_button_at(0, 4))
    bet = review_bet(SeatedMatch(state), 0, 21)
    assert bet.verdict == "poor" and "keeps back more than" in what_each_does(bet, NAMES)[1]


def test_a_bet_that_just_passes_is_told_apart_from_one_that_covers_a_double():
    state = state_after([[1430, 2000]] * 21, bets={21: (600, 25)}, seed=seed_with_button_at(1))
    own, sharks = what_each_does(review_bet(SeatedMatch(state), 0, 21), NAMES)
    assert own == "passes Vince if both win" and "winning double" in sharks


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
    mode = match_after([[2000, 2500, 100]] * 21, bots=("wild", "wild"))
    assert saved.score_of(mode.profile, "wild") == HeadToHead(you=0, rival=1)


def test_a_winner_keeps_the_only_seat_for_a_rival():
    seats = seats_for(("A", "B", "C", "D"), ("presser",))
    assert all(with_drawn_rivals(seats, seed, staying=["presser"]) == seats for seed in range(10))


def test_giving_up_a_practice_match_is_said_to_cost_nothing(cli):
    assert "so that costs nothing" in cli("match", "--seed", 3, typed=["g", "give up match", "no"]).out
