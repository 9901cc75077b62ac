"""What the screens say of a hand or a run is true of it."""

import pytest
from stacked_road import BET, LOSS, TIE, WIN, at_a_bet, at_a_pick, midway, nearly_there, play, play_on, steps_of

from blackjack import cast
from blackjack.games.road import words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD
from blackjack.games.road.round import RoadStepKind
from blackjack.money import dollars, signed
from blackjack.words import as_many_as_fit


@pytest.mark.parametrize(
    ("hand", "charms", "sleeve", "said"),
    [
        ("10 6 / 9 8 / K / hit", "", "AS", "Bust with 26. A swap makes hard 17."),
        ("10 6 / 9 8 / K / hit", "elastic", "6S", "Bust with 26. A swap makes 22 (counts as 21)."),
        ("10 2 / 9 8 / 3 / hit", "", "KS", "Hard 15 against a 9. A swap makes a bust, 22."),
        ("6 5 / 9 8 / 2 / double", "", "9S", "Doubled to hard 13 against a 9. A swap makes hard 20."),
        ("10 6 / 9 8 / 3 / swap peek", "periscope", "5S", "Hard 15 against 17. Next card: 3S."),
        ("10 6 / 9 8 / / swap", "cat", "3S", "13 (counts as 20) against a 9."),
        ("8 8H / 9 8D / 2 / split swap", "", "3S", "Hand 1: Hard 11 against a 9."),
    ],
)
def test_the_question_says_what_the_hand_counts_as_and_what_a_swap_would_make(hand, charms, sleeve, said):
    assert words.question(midway(hand, charms, sleeve=sleeve).view()) == said


@pytest.mark.parametrize(
    ("hand", "charms", "dealer", "verdict", "occasion"),
    [
        (TIE, "horseshoe", "uncle", "Your charm wins the tie at 19. You win {}.", "charm"),
        (TIE, "", "uncle", "Dealer wins the tie at 19. You lose {}.", "rule"),
        ("10 9 / 10H 6 / 6H / stand", "", "veil", "Dealer's 22 is a push here. You break even.", "rule"),
        ("2 3 / 10 9 / 4 5 / hit hit", "clover", "rex", "Four-card Charlie! You win {}.", "charm"),
        ("2 2 / 5 6 / 3 4 5 3 4 5 / split hit hit hit hit", "clover", "rex", "Hands won: 2 of 2. You win {}.", "charm"),
    ],
)
def test_the_verdict_and_the_dealers_remark_fit_the_hand(hand, charms, dealer, verdict, occasion):
    result = play(at_a_bet(charms, dealer, stop=5), hand)
    assert words.verdict(result) == verdict.format(dollars(abs(result.view.net_cents)))
    assert words.at_result(result)[0] == occasion


def test_a_22_that_is_a_push_is_not_called_a_bust():
    *_, draw, _, _ = steps_of(at_a_bet(dealer="veil"), "10 9 / 10 6 / 6 / stand")
    assert words.caption(draw) == "Dealer draws 6S: 22."


def test_a_wins_table_has_each_step_and_what_it_comes_to():
    result = play(at_a_bet("rose sevens", streak=1), "7H 4D / 10 9 / KH / hit")
    assert list(words.pay_table(result)) == [
        "  The win                       $200",
        "  Sevens           +$600        $800",
        "  Streak              x2      $1,600",
        "  Rose                x3      $4,800",
    ]


@pytest.mark.parametrize(
    ("hand", "charms", "dealer", "news"),
    [
        (WIN, "", "", []),
        (TIE, "", "", ["That keeps the streak."]),
        (TIE, "tightrope", "", ["Your streak of 2 is over."]),
        (LOSS, "cushion", "", ["The Cushion saves the streak."]),
        (LOSS, "", "graves", ["Your streak of 2 is over.", "Your sleeve card is now KS."]),
        ("10H KH / 10 9 / / stand", "ember locket", "", ["Ember and Locket grew."]),
    ],
)
def test_what_else_a_round_did_is_told(hand, charms, dealer, news):
    assert words.aftermath(play_on(at_a_bet(charms, dealer, streak=2), hand)[0]) == news


def test_the_pay_for_hands_left_over_is_told():
    result = play(nearly_there(at_a_bet(played=7)), WIN)
    assert words.aftermath(result) == [f"Bonus for 2 hands left over: {signed(200 * BET)}."]


@pytest.mark.parametrize(
    ("dealer", "charm"),
    [("uncle", "horseshoe"), ("pip", "horseshoe"), ("tortoise", "kite"), ("graves", "wand"), ("commodore", "flask")],
)
def test_a_house_rule_that_a_charm_overrules_says_so(dealer, charm):
    alone, beside, overruled = (words.house_rule(at_a_bet(held, dealer).view().road) for held in ("", "rose", charm))
    assert alone == beside == DEALERS[dealer].text != overruled == DEALERS[dealer].overruled_by[1]


def test_a_charm_that_overrules_another_dealer_leaves_this_ones_rule_as_it_is():
    assert words.house_rule(at_a_bet("horseshoe kite wand", "veil").view().road) == DEALERS["veil"].text


def test_the_charm_that_the_magpie_has_taken_is_named_but_not_before_she_is_chosen():
    runs = (at_a_bet("rose cat", "magpie"), at_a_bet("rose cat", "rex"), at_a_pick("rose", routes=["magpie", "bruno"]))
    assert [words.taken_charm(run.view().road) for run in runs] == ["rose", "", ""]


def test_an_upgrade_is_offered_with_the_words_of_its_next_level_and_its_growth():
    road = at_a_pick("rose ember", growth={"ember": 2}).view().road
    assert words.offer_of(road, "ember") == ("Ember II", CHARMS["ember"].text(2, 2))
    assert words.offer_of(road, "cat") == ("Cat", CHARMS["cat"].text(1))


def test_a_list_that_is_too_long_counts_what_it_leaves_out():
    shortened = [as_many_as_fit(["Cat", "Crown", "Clover"], room) for room in (18, 17, 6, 3)]
    assert shortened == ["Cat, Crown, Clover", "Cat, Crown +1", "Cat +2", "+3"]


def test_a_swap_to_a_22_that_a_charm_saves_is_not_told_as_a_bust():
    steps = steps_of(at_a_bet("elastic", sleeve="6H"), "10 6 / 9 9H / K / hit swap")
    swap = next(step for step in steps if getattr(step, "kind", None) is RoadStepKind.SWAP)
    assert (words.caption(swap), words.at_step(swap)) == (
        "The KS goes up your sleeve. Out comes 6H: 22 (counts as 21).",
        "saved",
    )


def test_the_task_counts_the_hands_that_are_left():
    view = at_a_bet(played=9).view()
    assert words.task(view.road, view.bank_cents) == f"Reach ${ROAD[0].target:,} in 1 hand."


@pytest.mark.parametrize(
    ("fields", "why"),
    [({"bank_cents": 100 * BET}, "cannot cover"), ({"played": 9}, "out of hands"), ({}, "gave up")],
)
def test_a_failed_stop_says_why(fields, why):
    run = at_a_bet(**fields)
    play(run, LOSS)
    assert why in words.failure(run.state)


def test_the_result_to_paste_has_a_line_for_each_dealer_the_best_hand_and_the_code():
    run = at_a_bet(dealer="rex", stop=2, loan_stop=2)
    best, *_ = play_on(run, WIN, TIE, LOSS)
    run.play("fold")
    heading, *lines = words.result_to_share(run.state, plain=True)
    assert heading.endswith("the road: 1 dealer beaten") and lines == [
        f"W {cast.load(run.state.met[0]).name}",
        f"WPL {cast.load('rex').name} (loan, stopped me)",
        f"Best hand: {signed(best.view.net_cents)}",
        f"Code: {words.code(run.state)}",
    ]
    assert words.result_to_share(run.state, plain=False)[2].startswith("🟩⬜🟥 ")
