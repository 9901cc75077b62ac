"""What the screens say of a hand is true of it."""

import pytest
from stacked_road import at_a_bet, midway, play, steps_of

from blackjack.codec import encode
from blackjack.games.road import words
from blackjack.games.road.mode import Practice, RoadMode, SavedRun
from blackjack.games.road.narrator import run_summary
from blackjack.games.road.pictures import charm_notes
from blackjack.games.road.round import RoadStepKind
from blackjack.games.road.rules import Run
from blackjack.saves.profile import Profile, Saved
from blackjack.words import as_many_as_fit


def view_after(hand, charms="", dealer=""):
    return midway(hand, charms, dealer, bet=400).view()


@pytest.mark.parametrize(
    ("hand", "charms", "said"),
    [
        # Aces to fives are 20 of the 48 cards that have not been seen.
        ("10 6 / 9 8 / K / hit", "", "Bust with 26. Swap the king? 42% of cards would save you."),
        ("10 6 / 9 8 / K / hit", "elastic", "Bust with 26. Swap the king? 48% of cards would save you."),
        # Against a 20 that has been seen, only the four fives of 47 cards win; with the horseshoe, the fours too.
        ("10 6 / Q J / K / peek hit", "", "Bust with 26. Swap the king? 9% of cards would beat 20."),
        ("10 6 / Q J / K / peek hit", "horseshoe", "Bust with 26. Swap the king? 17% of cards would beat 20."),
        ("6 5 / 9 8 / 2 / double", "", "Doubled to 13. Swap the 2? 62% of cards make a better hand."),
        ("10 6 / 9 8 / 3 / peek", "periscope", "Hard 16 against 17. The next card is 3S."),
        ("8 8H / 9 8D / 2 / split", "", "Hand 1: Hard 10 against a 9."),
    ],
)
def test_the_question_gives_the_odds_that_matter(hand, charms, said):
    assert words.question(view_after(hand, charms)) == said


@pytest.mark.parametrize(
    ("hand", "charms", "dealer", "verdict", "occasion"),
    [
        ("10 9 / 10H 9H / / stand", "horseshoe", "uncle", "Your charm wins the tie at 19. You win $200.", "win"),
        ("10 9 / 10H 9H / / stand", "", "uncle", "Dealer wins the tie at 19. You lose $200.", "rule"),
        ("10 9 / 10H 6 / 6H / stand", "", "veil", "Dealer's 22 is a push here. You break even.", "rule"),
        ("2 3 / 10 9 / 4 5 / hit hit", "clover stilts", "rex", "Four-card Charlie! You win $500.", "charm"),
        (
            "2 2H / 5 6 / 3 4 5 3H 4H 5H / split hit hit hit hit",
            "clover",
            "rex",
            "Hands won: 2 of 2. You win $400.",
            "win",
        ),
    ],
)
def test_the_verdict_and_the_dealers_remark_fit_the_hand(hand, charms, dealer, verdict, occasion):
    result = play(at_a_bet(charms, dealer, stop=5), hand)
    assert (words.verdict(result), words.at_result(result)[0]) == (verdict, occasion)


def test_a_lit_charm_says_what_it_would_add_on_the_bet_before_the_double():
    view = view_after("7H 3D / 9 8 / 4H / double", "rose sevens cushion")
    assert [(note.text, note.lit) for note in charm_notes(view)] == [
        ("+$400 if you win", True),
        ("+$140", True),
        ("half back on bust", False),
    ]


def test_a_charm_that_is_taken_does_not_light():
    assert [note.text for note in charm_notes(view_after("7H 3D / 9 8", "sevens rose", "magpie"))] == [
        "TAKEN FOR NOW",
        "+$400 if you win",
    ]


def test_a_house_rule_that_a_charm_overrules_says_so():
    rules = [words.house_rule(at_a_bet(charms, "uncle").view().road) for charms in ("", "horseshoe")]
    assert rules == ["Ties lose. It is his house.", "Ties lose. Your charm wins them for you."]


def test_folding_is_suggested_only_when_the_target_is_nearly_out_of_reach():
    hints = [words.fold_hint(at_a_bet(bank_cents=bank, played=13).view(), True) for bank in (100_000, 90_000)]
    assert hints == ["", "$1,700 in 2 hands would take a wonder. F folds, and you can borrow."]


def test_a_list_that_is_too_long_counts_what_it_leaves_out():
    names = ["Cat", "Crown", "Clover"]
    assert [as_many_as_fit(names, room) for room in (18, 17, 6, 3)] == [
        "Cat, Crown, Clover",
        "Cat, Crown +1",
        "Cat +2",
        "+3",
    ]


def test_a_swap_to_a_22_that_a_charm_saves_is_not_told_as_a_bust():
    steps = steps_of(at_a_bet("elastic"), "10 6 / 9 9H / K 6H / hit swap")
    swap = next(step for step in steps if getattr(step, "kind", None) is RoadStepKind.SWAP)
    assert (words.caption(swap), words.at_step(swap)) == ("Out comes 6H: 22.", "saved")


def test_the_task_counts_the_hands_that_are_left():
    view = at_a_bet(played=14).view()
    assert words.task(view.road, view.bank_cents) == "Reach $2,600 in 1 hand."


def test_the_last_screen_says_what_the_best_charms_paid_as_far_as_there_is_room():
    state = Run.begin(0, charms=["sevens", "horseshoe", "stilts"])
    state.paid_cents = {"sevens": 14_000, "stilts": 120_000}
    road = RoadMode(Profile(Saved()), Practice(), resumed=SavedRun(encode(state)))
    assert [run_summary(road, room)[0][1] for room in (39, 38, 32)] == [
        "Sevens +$140, Horseshoe, Stilts +$1,200",
        "Sevens, Horseshoe, Stilts +$1,200",
        "Sevens, Horseshoe, Stilts",
    ]


def test_a_new_run_bets_the_most_again():
    road = RoadMode(Profile(Saved()), Practice())
    road.player.set_stake(road.stake, 50)
    for answer in (road.state.offer[0], "fold", "no", "yes"):
        road.play(answer)
    assert road.player.next_stake(road.stake) == 400
