"""The road in line mode."""

import re

import pytest
from road_sittings import (
    FIVE_CHARMS,
    LOSES,
    SIXTEEN,
    WINS,
    about_to_clear,
    answers_to_the_end,
    at_a_deal,
    from_the_file,
    in_the_shop,
    new_road,
    saved,
    write_road,
)

from blackjack import cast
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, STOPS
from blackjack.games.road.house import House
from blackjack.games.road.rules import Visit
from blackjack.games.road.unlocks import FEATS
from blackjack.money import dollars

pytestmark = pytest.mark.usefixtures("fixed_road")
PRICE = ROAD[1].price


@pytest.fixture
def sit(cli, home):
    """A function that plays on from a run's state, and returns what was printed."""

    def play_from(state, *typed):
        write_road(state, first_dealer=state.met[0])
        status, out, err = cli("road", typed=typed)
        assert (status, err) == (0, "")
        return out

    return play_from


def test_a_whole_run_asks_nothing_else_and_ends_with_status_0(cli):
    road = new_road()
    answers = answers_to_the_end(road)
    status, out, err = cli("road", typed=[*answers, *["no"] * road.game.may_go_on, "spare line"])
    assert (status, err) == (0, "") and "spare line" not in out and "Saved." not in out
    assert out.count(" quits! ") == road.state.beaten and words.code(road.state) in out and "Answer " not in out
    assert (words.failure(road.state) in out.rpartition("Dealer turns over")[2]) == (road.state.stage == "lost")


def test_a_win_tells_what_it_earned_and_the_next_run_is_a_rung_up(cli, sit):
    out = sit(about_to_clear(STOPS), "", "stand", "no")
    assert "You beat 5 dealers" in out and out.count("UNLOCKED! ") > 1 and "Earned: Difficulty 2" in out
    assert "Difficulty 2:" in cli("road").out


@pytest.mark.parametrize(("emoji", "marks"), [(False, "WLPS"), (True, "🟩🟥⬜🟨")])
def test_a_run_ends_with_a_result_to_paste(sit, monkeypatch, emoji, marks):
    monkeypatch.setattr("blackjack.games.road.narrator.prints_emoji", lambda: emoji)
    state = at_a_deal(2, cards=WINS, loan_stop=1, visits=[Visit("rex", "WLPS"), Visit("paloma")])
    out = sit(state, "", "stand", "fold")
    title, first, second, best, code = out[out.index("Grubstake Blackjack, the road") :].splitlines()[:5]
    assert "the road: 1 dealer beaten" in title and first == f"{marks} Rex (loan)"
    assert second.startswith(f"{marks[0]} Paloma") and best.endswith(f"+${state.stake:,}")
    assert code == f"Code: {words.code(state)}"


def test_t_gives_a_tip_at_a_pick_a_deal_a_move_and_a_loan(cli):
    out = cli("road", "--seed", 1, "--cards", "K 9 K 9", typed=["t", "nothing", "t", "", "t", "s", "fold", "t"]).out
    assert re.fullmatch("Take Deal (Stand|Swap|Double|Peek) Take", " ".join(re.findall(r": t\n(\w+)", out)))


@pytest.mark.parametrize(("peek", "swap"), [("peek", "swap"), ("K", "W")])
def test_a_peek_and_a_swapped_bust_are_told(sit, peek, swap):
    out = sit(at_a_deal(cards=SIXTEEN, sleeve="4C"), "", peek, "hit", swap, "stand")
    assert re.search(
        r"(?s)face-down card is KH.*Bust with 26[^\n]*hard 20[^\n]*s\[W\]ap:.*QD goes up.*4C.*You win", out
    )
    assert "KH" not in out.partition("You peek")[0]
    assert re.findall(r"Sleeve: (\w+)\. Streak: (\d)\. Peeks: (\d)", out) == [("4C", "0", "2"), ("QD", "1", "1")]


def test_a_split_lists_its_hands_and_what_the_charms_and_the_streak_paid(sit):
    out = sit(at_a_deal(5, "scissors", "9S KC 9H 8H KS QS", streak=1), "", "split", "stand", "stand")
    assert "Hand 2, 9H QS: win" in out
    assert "The win $15,000 Streak x2 $30,000 Scissors x1.5 $45,000" in " ".join(out.split())


def test_the_charm_that_the_magpie_has_taken_is_not_listed_as_held(sit):
    out = sit(at_a_deal(3, "rose cat", dealer="magpie"))
    assert "You hold: Cat.\n" in out and "has the Rose" in out


def test_the_one_question_before_a_stop_tells_the_dealers_the_price_and_the_offer(sit):
    state = in_the_shop(offer=["mask", "rose", "cat"])
    out = " ".join(sit(state).split())
    assert all(cast.load(name).name in out and DEALERS[name].text in out for name in state.routes)
    assert f"costs ${PRICE:,}" in out and "is free" in out
    assert f"1. Mask: {CHARMS['mask'].text()} 2. Rose II: {CHARMS['rose'].text(2)} 3. Cat:" in out


@pytest.mark.parametrize(
    ("answer", "charms", "dealer", "spent"),
    [
        ("2", "rose banana", "uncle", 0),
        ("Banana", "rose banana", "uncle", 0),
        ("3 1", "rose bullseye mask", "uncle", PRICE),
        ("mask, 2", "rose mask banana", "uncle", PRICE),
        ("1 2 bruno", "rose mask banana", "bruno", 0),
        ("BRUNO 3", "rose bullseye", "bruno", 0),
        ("1 -rose", "mask", "uncle", 0),
        ("nothing bruno", "rose", "bruno", 0),
    ],
)
def test_a_pick_is_numbers_or_names_with_a_dealer_and_charms_to_drop(sit, answer, charms, dealer, spent):
    before = in_the_shop()
    out, state = sit(before, answer), from_the_file().state
    assert (list(state.charms), state.dealer, state.stage) == (charms.split(), dealer, "bet")
    assert state.bank_cents == before.bank_cents - 100 * spent and (f", for ${PRICE:,}." in out) == bool(spent)


def test_the_warning_comes_whenever_a_pick_could_overfill_the_slots(sit):
    assert "the oldest goes" in sit(in_the_shop(charms="stilts rose sevens dice"), "1")


@pytest.mark.parametrize(("answer", "dropped"), [("1", "stilts"), ("1 -dice", "dice")])
def test_with_full_slots_the_oldest_charm_goes_unless_another_is_named(sit, answer, dropped):
    out = sit(in_the_shop(charms=FIVE_CHARMS), answer)
    assert "the oldest goes" in out and f"You drop the {dropped.capitalize()}." in out
    assert list(from_the_file().state.charms) == [*FIVE_CHARMS.replace(dropped, "").split(), "mask"]


@pytest.mark.parametrize(
    ("state", "moves", "wrong", "told"),
    [
        (in_the_shop(), [], ["", "bruno", "-rose"], "Name a charm"),
        (in_the_shop(), [], ["4", "0", "swap", "maks", "1 bnana", "1 burno", "1 rex", "12"], "on offer are mask"),
        (in_the_shop(), [], ["1 2 3", "1 2 3 bruno"], "two charms at most"),
        (in_the_shop(), [], ["1 1"], "only one Mask"),
        (in_the_shop(), [], ["1 -cat", "1 -"], "to drop among your charms"),
        (in_the_shop(), [], ["1 uncle bruno"], "Choose one dealer"),
        (in_the_shop(spare=-1), [], ["1 2", "1 2 uncle"], "would leave you less than"),
        (at_a_deal(), [], ["swap", "k", "hit", "dael"], "There is no hand to play."),
        (at_a_deal(cards=SIXTEEN), ["deal"], ["x", "", "50", "swpa"], "That is not a move. Answer hit, stand"),
        (at_a_deal(cards=SIXTEEN), ["deal"], ["fold"], "You can fold only between hands."),
        (at_a_deal(cards=SIXTEEN), ["deal", "peek"], ["peek"], "already"),
        (at_a_deal(stage="loan"), [], ["", "1", "stand"], "Answer yes or no."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_answer_is_told_what_would_do_and_changes_nothing(cli, home, state, moves, wrong, told):
    write_road(state, moves, first_dealer=state.met[0])
    before = saved(home)["road"]
    assert cli("road", typed=wrong).out.count(told) == len(wrong) and saved(home)["road"] == before


def test_a_second_charm_is_refused_at_the_first_stop(cli):
    assert "only one charm here" in cli("road", typed=["1 2"]).out and not from_the_file().state.charms


def test_a_wrong_answer_does_not_throw_away_after_hours(sit):
    assert sit(about_to_clear(STOPS), "", "stand", "", "yse", "1", "y").count("Answer yes or no.") == 3
    assert from_the_file().state.stop == STOPS + 1


@pytest.mark.parametrize("answer", ["", "deal", "1", "0", "50", "$1,000", "2k", "999999999", "all", "12.50"])
def test_an_empty_line_or_any_amount_deals_for_the_stake(sit, answer):
    state = at_a_deal(2, cards=WINS)
    assert f"Deal [${state.stake:,}]" in sit(state, answer)
    assert from_the_file().game.view().hand.bet_cents == 100 * state.stake


def test_hands_that_are_left_over_are_told(sit):
    state, left = about_to_clear(1), House().hands - 1
    assert f"{left} hands left over: +{dollars(100 * left * state.stake)}" in sit(state, "", "stand")


@pytest.mark.parametrize(("loan_stop", "way_out"), [(0, "take the loan"), (1, "end the game")])
def test_a_hopeless_stop_is_said_to_be_so_once(sit, loan_stop, way_out):
    state = at_a_deal(STOPS, cards=LOSES, played=House().hands - 4, loan_stop=loan_stop)
    out = sit(state, "", "stand", "", "surrender", "", "surrender")
    assert out.count("under 1%") == 1 and f"fold to {way_out}" in out and out.count("Dealer turns") > 1


def test_a_stop_that_one_win_would_clear_is_not_hopeless(sit):
    assert "1%" not in sit(about_to_clear(STOPS, "KS KC QS QH", played=House().hands - 2), "", "stand")


def test_g_leads_away_in_mid_hand_and_back_to_the_same_hand(sit, home):
    out = sit(at_a_deal(cards=SIXTEEN), "", "peek", "g", "1", "g", "road")
    before, _, after = out.partition("BLACKJACK.")
    assert "Your game on the road is unfinished" in after and out.endswith("Saved. To carry on, run: blackjack road\n")
    assert re.search(r"\n(.*): g\n", before)[1] in after and saved(home)["road"]["run"]["moves"] == ["deal", "peek"]


@pytest.mark.parametrize(("rungs_won", "last"), [(0, "Skull: Win a game."), (1, "Wand: Win a game on difficulty 2.")])
def test_the_feats_name_no_difficulty_that_is_not_open(cli, rungs_won, last):
    write_road(feats=["cat"], rungs_won=rungs_won)
    out = cli("road", typed=["feats"]).out
    assert "Cat: Stand on 11 or less, and win. (done)\n" in out and "Clover: Win with five cards.\n" in out
    assert f"{last}\nPick a charm" in out


def test_a_practice_run_waits_too(cli):
    assert cli("road", "--cards", SIXTEEN, typed=["nothing", "", "g 1", "g road"]).out.count("You have KS 6S") == 2


def test_coming_back_in_mid_hand_tells_the_hands_number_the_sleeve_and_the_peek(cli, sit):
    sit(at_a_deal(cards=SIXTEEN, streak=2, sleeve="4C"), "", "peek", "swap")
    out = cli("road").out
    assert "face-down card is KH" in out and "Hand 1 of" in out and "Sleeve: 6S. Streak: 2. Peeks: 1." in out


def test_the_run_that_was_reached_from_the_table_ends_there(cli):
    out = cli(typed=["g road", "1", "fold", "no"]).out
    assert out.count("BLACKJACK.") == 2 and "stopped you" in out


def test_folding_with_no_loan_left_says_so(cli):
    assert cli("road", typed=["1", "fold", "yes", "fold"]).out.count("You gave up this stop.") == 2


def test_the_instructions_and_the_feats_can_be_asked_for(sit):
    out = " ".join(sit(at_a_deal(1, "rabbit rabbit"), "?", "feats").split())
    assert CHARMS["rabbit"].text(2) in out and all(feat.text in out for feat in FEATS.values())


@pytest.mark.parametrize(
    ("charm", "usual", "changed"),
    [("rabbit", "Once a hand, your", "Twice a hand, your"), ("tightrope", "surrender keeps it", "surrender ends it")],
)
def test_the_instructions_give_the_rules_as_a_charm_has_changed_them(sit, charm, usual, changed):
    plain, charmed = (" ".join(sit(at_a_deal(1, held), "?").split()) for held in ("rose", charm))
    assert usual in plain and changed in charmed and usual not in charmed


def test_the_fork_gives_the_hands_with_each_dealer(sit):
    out = sit(in_the_shop(4, "hourglass", routes=["uncle", "magpie"]))
    assert re.findall(r"(?:Reach \S+ in|You would have) (\d+) hands", out) == ["7", "10"]


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"charms": "spurs"}, "On any number of cards: double"),
        ({"charms": "scissors"}, "need not be equal"),
        ({"charms": "parachute"}, "the whole bet back"),
        ({"dealer": "pip"}, "This dealer has none"),
    ],
)
def test_the_instructions_give_each_move_as_it_is_at_this_stop(sit, change, text):
    usual, changed = (" ".join(sit(state, "?").split()) for state in (at_a_deal(), at_a_deal(**change)))
    assert text in changed and text not in usual
