"""The question for the count, the three ways of marking, and the index in a tip."""

import json
import re
from functools import partial
from unittest.mock import Mock

import pytest
from sittings import SEED, sit, write
from typist import SMALL, screens_of

from blackjack import Action, Rules, keys
from blackjack.coach.advice import pose
from blackjack.saves.profile import Profile, Saved, Settings
from blackjack.ui import tips
from blackjack.ui.coaching import Coach, Job, MoveValue, Tip

HIT, STAND, DOUBLE, SPLIT, SURRENDER, *_ = Action
RICH = (19, *[13] * 5, 16, 16, 16, 76)  # a true count of +7
POOR = (13, *[19] * 5, 16, 16, 16, 52)  # and of -8
SIXTEEN_STANDS = "4 10 5 9 7"  # after one hit: 16 in three cards against a ten, at a running count of +1
QUESTION = "What is the running count?"


def costs(view, mark_by):
    return {move: choice.cost_cents for move, choice in tips.tip(view, mark_by).choices.items()}


def note(view, **how):
    return Coach(Profile(Saved()), None).note_if_ready(tips.tip(view, **how))


def test_the_chart_is_never_a_mistake_by_the_chart_and_nor_is_the_tip():
    view = pose(Rules(), [10, 10], 6, RICH)
    by_chart = costs(view, "chart")
    assert by_chart[STAND] == by_chart[SPLIT] == 0 < by_chart[HIT]
    for mark_by in ("indices", "exact"):
        assert costs(view, mark_by)[SPLIT] == 0 < costs(view, mark_by)[STAND]


def test_the_indices_are_held_to_even_where_these_cards_differ():
    view = pose(Rules(), [10, 5], 10)  # the true count is -1, and surrender is better by a hair
    assert (costs(view, "indices")[HIT], costs(view, "indices")[SURRENDER]) == (0, 1)
    assert costs(view, "exact")[HIT] > 0 == costs(view, "exact")[SURRENDER]
    assert tips.tip(view, "indices").sentence.startswith("Hit, by the index.")
    assert [bar[0] for bar in tips.tip(view, "indices").bars] == ["hit", "surrender", "stand", "double"]


def test_a_hand_with_no_index_is_marked_by_the_chart():
    view = pose(Rules(), [10, 4], 8, (16, *[4] * 5, 16, 16, 16, 90))
    assert tips.tip(view, "indices").best is SURRENDER and costs(view, "indices") == costs(view, "chart")


@pytest.mark.parametrize(
    ("hand", "upcard", "shoe", "move", "skill"),
    [
        ([10, 10], 6, None, SPLIT, "indices"),  # too early
        ([10, 10], 6, RICH, STAND, "indices"),  # too late
        ([10, 10], 6, RICH, SPLIT, "indices"),
        ([10, 2], 4, None, STAND, "indices"),  # the chart's move, at the index
        ([10, 2], 5, None, STAND, "hard"),  # two counts above it
        ([10, 10], 6, None, STAND, "pairs"),  # five below
        ([10, 10], 6, RICH, HIT, "pairs"),  # wrong at any count
    ],
)
def test_a_move_counts_as_an_index_play_when_the_index_was_in_question(hand, upcard, shoe, move, skill):
    choice = tips.tip(pose(Rules(), hand, upcard, shoe), "indices").choices[move]
    assert choice.topic.skill == skill and bool(choice.drill) == (skill != "indices")


def test_a_remark_on_a_mistake_comes_before_a_later_one_on_a_good_move():
    profile = Profile(Saved(settings=Settings(remarks=True)))
    coach = Coach(profile, None)
    for cost, remark in [(5, "first"), (1, "second"), (0, "good"), (0, "")]:
        coach.chose(Job(partial(Tip, "", {HIT: MoveValue("hit", 0, cost, remark)})), HIT)
    assert coach.mark(wait=True) == "second"


def test_with_a_shuffle_after_every_round_the_indices_are_the_chart():
    view = pose(Rules(penetration=0), [10, 5], 10)
    assert costs(view, "indices") == costs(view, "chart") and not note(view, mark_by="indices", counts=True)


def test_a_tip_names_the_index_to_a_counter_and_to_others_only_when_it_applies():
    ordinary, rich = pose(Rules(), [10, 10], 6), pose(Rules(), [10, 10], 6, RICH)
    assert note(ordinary) == ""
    assert note(ordinary, counts=True) == "Index: split at +4 or more, else stand. The true count is -1."
    assert note(rich) == "Basic strategy says stand. Index: split at a true count of +4 or more."
    assert note(pose(Rules(penetration=0), [10, 10], 6, RICH)).endswith("basic strategy, which says stand.")
    poor = pose(Rules(), [10, 2], 4, POOR)
    assert note(poor) == "Basic strategy says stand. Index: hit at a true count below 0."


@pytest.mark.parametrize("counts", [False, True])
def test_no_index_is_worked_out_for_a_tip_until_it_is_shown(monkeypatch, counts):
    asked = Mock(wraps=tips.index_play)
    monkeypatch.setattr(tips, "index_play", asked)
    tip, worker = tips.tip(pose(Rules(), [10, 10], 6, RICH), counts=counts), Mock()
    coach = Coach(Profile(Saved()), worker)
    assert coach.note_if_ready(tip) == "" and not asked.called
    worker.start.call_args.args[0].run()
    assert "Index: split" in coach.note_if_ready(tip) and asked.called


@pytest.mark.parametrize(
    ("flags", "accuracy", "remark"),
    [
        ([], "100%", ""),
        (["--mark-by", "chart"], "100%", ""),
        (["--mark-by", "indices"], "50%", "Coach: stand. The true count was 0, the index 0."),
        (["--mark-by", "exact"], "50%", "Coach: by the chart, but here standing was worth"),
    ],
)
def test_a_player_who_follows_the_chart_is_marked_as_asked(cli, flags, accuracy, remark):
    out = cli("--cards", SIXTEEN_STANDS + " 10", *flags, typed=["", "h", "h", "l"]).out
    assert f"right moves {accuracy}" in " ".join(out.split()) and remark in out and ("Coach:" in out) == bool(remark)


def test_the_flags_are_remembered_and_are_among_the_options(cli, home):
    cli("--check-count", 7, "--mark-by", "exact")
    listed = cli(typed=["o", "o check-count 12", "o mark-by indices", "o check-count 1001", "o check-count x"]).out
    assert "check-count: 1 in 7." in listed and "mark-by: exact." in listed and "from 0 to 1,000" in listed
    settings = json.loads((home / "save.json").read_text())["settings"]
    assert (settings["check_count"], settings["mark_by"]) == (12, "indices")
    cli("--check-count", 0)
    assert "check-count: never." in cli(typed=["o"]).out


def test_the_count_is_asked_for_marked_and_recorded(cli):
    cards = "2 3 4 10 10 " * 3  # the dealer busts, and each round counts +1
    out = cli("--cards", cards, "--check-count", 1, typed=["", "s", "one", "+1", "", "s", "5", "", "s", "", "l"]).out
    said = re.findall(r"whole number|(?:Right|Not \+5): the running count is \+\d|The running count is \+\d", out)
    assert [text[:5] + text[-2:] for text in said] == ["wholeer", "Right+1", "Not ++2", "The r+3"]
    assert "Count at the table: 1 of 2, 8 to go." in out


def test_the_question_comes_about_every_n_rounds_and_never_unasked(cli):
    out = cli("--seed", 1, "--goal", 0, "--bank", 10**6, "--check-count", 6, typed=["", "n", "s"] * 300).out
    gaps = [len(re.findall(r"You have .*, for \$", part)) for part in re.split("The running count is", out)[:-1]]
    assert 5 < sum(gaps) / len(gaps) < 7 and min(gaps) == 3 and 9 <= max(gaps) <= 10  # one more, after a shuffle
    assert not re.search(f"Dealer shuffles.\n{QUESTION[:-1]}", out)
    assert not re.search("(?i)running count|index|leak", cli("--seed", 1, typed=["", "n", "s"] * 30).out)


def test_someone_who_comes_back_in_mid_shoe_is_told_the_count_once(cli):
    write(sit(seed=SEED))
    assert "Carry it on" not in cli("--check-count", 20, typed=["", "s"]).out
    out, count = cli(typed=["c", "", "s"]).out, r"running (?:count is )?([-+]?\d+)"
    assert out.count("Carry it on") == 1 and len(set(re.findall(count, out))) == 1


def test_a_remembered_question_says_once_why_it_is_not_asked(cli):
    cli("--check-count", 1)
    out = cli("--penetration", 0, typed=["", "n", "s"] * 3).out
    assert out.count("shuffles after every hand") == 1 and QUESTION not in out


def test_a_match_says_nothing_of_the_count(cli):
    cli("--check-count", 1)
    out = cli("match", typed=["", "n", "s"] * 5).out
    assert "Hand 2 of" in out and not re.search("running count|the count means", out)


@pytest.mark.parametrize("size", [None, SMALL])
def test_on_screen_the_question_hides_the_count_and_space_does_not_deal(cli, size):
    write(sit(seed=SEED))
    cli("--check-count", 1)
    typed = ["c", " ", "s", " ", "9", "9", keys.BACKSPACE, keys.ENTER]
    *_, asked, refused, _, _, typed_9, marked = screens_of(typed, saving=True, **({"size": size} if size else {}))
    assert QUESTION in asked and "DECKS LEFT" not in asked and "lose $100" in asked
    assert "whole number" in refused and f"{QUESTION} 9_" in typed_9
    assert "Not +9: the running count is" in marked and "DECKS LEFT" in marked and "[Space]" in marked
