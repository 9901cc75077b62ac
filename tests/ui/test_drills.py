"""The drills by kind, the counting drills, and the leaks and skills that lead to them."""

import json
import re
import shutil
from fractions import Fraction
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from sittings import SEED, sit, write
from strict_canvas import StrictCanvas
from typist import FULL, SMALL, screens_of

from blackjack import Action, Rules, keys
from blackjack.coach import drills
from blackjack.coach.drills import Progress
from blackjack.coach.indices import index_name, index_play, ranked_indices
from blackjack.coach.skills import LEAKS_KEPT, Score, Topic, add_to_leaks, dearest
from blackjack.coach.strategy import basic_move
from blackjack.draw.canvas import Size
from blackjack.draw.frame import felt_of
from blackjack.errors import Quit
from blackjack.saves.record import Record
from blackjack.ui.drill_screens import TrainLines, paint_tray
from blackjack.ui.drills import LEAKS, Drill, Exercise, Training, answers_to, levels, next_skill

SMALL_RULES = Rules(decks=1, max_hands=1)  # its indices are quick to work out


def flash_hands(kind="", rules=Rules(), progress=None):  # noqa: B008
    chooser = Random(1)
    return [drills.flash_hand(rules, progress or Progress(), chooser, "", kind, number) for number in range(1, 121)]


def test_the_strategy_drill_has_long_hands_and_insurance():
    views = flash_hands()
    assert len([view for view in views if len(view.hand.cards) > 2]) >= 25
    assert len([view for view in views if Action.INSURE in view.legal]) == 8
    assert not any(Action.INSURE in view.legal for view in flash_hands(rules=Rules(insurance=False)))


@pytest.mark.parametrize(
    ("kind", "fits"),
    [
        ("hard", lambda view: not view.hand.soft and not view.hand.pair and Action.HIT in view.legal),
        ("soft", lambda view: view.hand.soft and not view.hand.pair and Action.HIT in view.legal),
        ("pairs", lambda view: Action.SPLIT in view.legal),
        ("surrender", lambda view: Action.SURRENDER in view.legal and 14 <= view.hand.total <= 17),
        ("insurance", lambda view: Action.INSURE in view.legal and view.upcard.rank == 1),
    ],
)
def test_a_narrowed_drill_deals_only_its_kind_even_when_others_are_due(kind, fits):
    progress = Progress(due={"2 10 v 4": 9, "A 7 v 9": 9, "9 9 v 7": 9, "insurance": 9})
    assert all(map(fits, flash_hands(kind, progress=progress)))


def test_the_surrender_drill_has_hands_on_both_sides():
    assert 20 < [basic_move(view) for view in flash_hands("surrender")].count(Action.SURRENDER) < 80


@pytest.mark.parametrize(
    ("argv", "why"),
    [
        ("--only pairs --table loadstar", "no splitting"),
        ("--only surrender --table europe", "no surrender"),
        ("--only insurance --table home", "no insurance"),
        ("--only leaks", "no mistakes"),
        ("--only aces", "hard, soft, pairs, surrender, insurance or leaks"),
        ("true --only hard", "--only"),
    ],
)
def test_a_drill_that_cannot_be_run_gets_one_line(cli, argv, why):
    status, out, err = cli("train", *argv.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and why in err


def test_a_stray_flag_is_not_blamed_on_a_command_that_did_go_first(cli):
    assert "goes first" in cli("--ascii", "train").err and "goes first" not in cli("train", "--loud").err


def test_the_tip_key_does_not_abandon_a_hand():
    assert "What is the play?" in screens_of(["?", "d", "t"])[-1]


def test_the_chart_never_insures(cli):
    out = cli("train", "--only", "insurance", typed=["y", "n"]).out
    assert re.findall(r"(Right|Wrong)\. The chart never insures", out) == ["Wrong", "Right"]


def test_a_script_that_only_ever_stands_gets_past_the_question_on_insurance(cli):
    out = cli("train", "--seed", 1, typed=["s"] * 20).out
    assert "Right. The chart never insures" in out and re.search(r"Strategy: \d+ of 20 ", out)


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_tray_could_be_real_and_its_picture_shows_its_share(decks):
    chooser = Random(decks)
    trays = {drills.random_tray(Rules(decks=decks), chooser) for _ in range(100)}
    assert min(tray.true for tray in trays) < 0 < 3 < max(tray.true for tray in trays)
    for tray in trays:
        assert 0 < tray.discarded <= 0.75 * decks and abs(tray.running) <= 52 * tray.discarded / 3
        assert tray.true <= tray.running / (decks - Fraction(tray.discarded)) < tray.true + 1
        for size in (FULL, Size(160, 48), SMALL):
            paint_tray(tray, False, canvas := StrictCanvas(size), felt_of(size))
            inside = "".join(re.findall("║(.*)║", "\n".join(canvas.lines())))
            room = len(inside) * (1 if size == SMALL else 15 / 17)  # upright, there is a gap on each side
            assert (inside.count("█") + inside.count("▄") / 2) / room == pytest.approx(tray.discarded / decks)


def test_the_true_count_drill_marks_and_keeps_its_score(cli, home):
    held, decks, running = re.search(
        r"holds (\S+) of (\d).* is (\S+)\.", cli("train", "true", "--seed", 1).out
    ).groups()
    true = int(running) // (int(decks) - Fraction(held))
    assert "Right: the true count" in cli("train", "true", "--seed", 1, typed=[str(true)]).out
    assert "Not " in cli("train", "true", "--seed", 1, typed=[str(true + 1)]).out
    cli("train", "true", typed=["99"])
    assert "True count: 0 of 2 right." in cli("train", "true", typed=["99"]).out


def small_training(record=None):
    training = Training(SMALL_RULES, record or Record(), seed=1)
    training.indices = [ranked.play for ranked in ranked_indices(SMALL_RULES)]
    return training


def test_index_questions_agree_with_the_table_and_widen_as_they_are_learned():
    training, exercise, asked = small_training(), Exercise(Drill.INDICES), []
    for _ in range(400):
        question = training.next_hand(exercise)
        assert answers_to(question).usual is index_play(question.view, question.true_count).move
        training.mark_hand(question, exercise, right=True)
        asked.append(question)
    assert {question.tests for question in asked[:4]} <= set(training.indices[:6])
    assert len({question.tests for question in asked}) > 50
    assert 160 < len([question for question in asked if question.true_count >= question.tests.at]) < 240


def test_a_missed_index_comes_back():
    training, exercise = small_training(), Exercise(Drill.INDICES)
    training.progress.mark_index(index_name(missed := training.indices[20]), right=False)
    assert 10 < [training.next_hand(exercise).tests for _ in range(40)].count(missed) < 30


@pytest.mark.parametrize(("kind", "step"), [("insurance", Action.INSURE), ("surrender", Action.SURRENDER)])
def test_the_index_drill_can_be_narrowed(kind, step):
    training = small_training()
    assert {training.next_hand(Exercise(Drill.INDICES, kind)).tests.step for _ in range(20)} == {step}


def test_leaks_add_up_stay_few_and_are_dropped_once_mended():
    leaks = {}
    for number in range(100):
        add_to_leaks(leaks, Topic("hard", f"hand {number}", ""), 1000 - number)
    cheap = Topic("hard", "hand 99", "")
    add_to_leaks(leaks, cheap, 500)
    assert len(leaks) == LEAKS_KEPT and (leaks["hand 99"].cents, leaks["hand 99"].times) == (1401, 2)
    assert list(dearest(leaks)) == ["hand 99", "hand 0", "hand 1", "hand 2", "hand 3"]
    for _ in range(5):
        assert "hand 99" in leaks
        add_to_leaks(leaks, cheap, 0)
    assert "hand 99" not in leaks


def test_a_mistake_is_a_leak_in_dollars_that_the_drill_deals_again(cli):
    write(sit(seed=SEED))
    cli(typed=["", "s"])
    out = " ".join(cli("stats").out.split())
    (cost,) = re.findall(r"COSTLIEST MISTAKES ─+ hard 13 v 10 \$([\d.]+)", out)
    assert f"Your mistakes cost ${float(cost):.0f}." in out and "(blackjack train --only leaks)." in out
    for seed in ([], ["--seed", 1]):
        assert cli("train", "--only", "leaks", *seed, typed=["h"] * 2).out.count("Hard 13 against a 10") == 3


def test_a_missed_index_at_the_table_is_drilled_with_a_count():
    record = Record()
    record.add_topic(Topic("indices", "insurance (index)", "insurance", 4), 300)
    question = small_training(record).next_hand(Exercise(only=LEAKS))
    assert question.tests.step is Action.INSURE
    assert Training(Rules(insurance=False), record, seed=1).why_not(Exercise(only=LEAKS))


@pytest.mark.parametrize("drill", [Drill.STRATEGY, Drill.INDICES])
def test_each_leak_shows_the_score_that_it_goes_to(drill, monkeypatch, capsys):
    record = Record()
    record.add_topic(Topic("hard", "hard 11 v 6", "5 6 v 6"), 900)
    record.add_topic(Topic("indices", "insurance (index)", "insurance", 4), 300)
    monkeypatch.setattr("sys.stdin", StringIO("d\ny\nd\nq\n"))
    with pytest.raises(Quit):
        TrainLines(small_training(record), Exercise(drill, LEAKS)).run()
    assert re.findall(r"of (\d) right(, streak)?", capsys.readouterr().out) == [
        ("1", ", streak"),
        ("1", ""),
        ("2", ", streak"),
    ]


def test_someone_who_has_drilled_only_in_an_earlier_release_is_told_what_to_practise(cli, home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "saves/training-1.json", home / "training.json")
    assert ">Hard totals" in cli("stats").out


def test_one_key_in_the_record_drills_the_leaks_and_esc_comes_back():
    *_, record, drill, verdict, back = screens_of([" ", "s", "l", "d", "h", keys.ESCAPE])
    assert "Your mistakes cost $" in record and "D drill your mistakes" in record and back == record
    assert "STRATEGY (your mistakes)" in drill and "Hard 13 against a 10" in drill and "RIGHT!" in verdict


@pytest.mark.parametrize("word", ["mistakes", "leaks"])
def test_in_line_mode_a_word_drills_the_leaks_and_an_ending_does_not_list_them(cli, word):
    out = cli("--seed", SEED, typed=["", "s", "l", word, "h", "g"]).out
    assert "Type mistakes" in out and "Right. Hit" in out and out.rstrip().splitlines()[-2].startswith("Bank $1,900")
    assert "Costliest" in out and "Costliest" not in cli("--seed", SEED, "--bank", 100, typed=["", "s"]).out


def test_the_next_skill_is_the_first_that_is_not_learned():
    record, progress = Record(), Progress()

    def upcoming(rules=Rules()):  # noqa: B008
        return (skill := next_skill(levels(rules, record, progress))) and skill.name

    record.skills["hard"] = Score(20, 17, "000" + "1" * 17)
    assert upcoming() == "hard"
    record.add_answer("hard", True)
    progress.skills = {name: Score(20, 20, "1" * 20) for name in ("soft", "pairs")}
    assert (upcoming(), upcoming(Rules.table("loadstar"))) == ("surrender", "count")
    assert upcoming(Rules.table("loadstar", penetration=0)) is None


def test_stats_shows_the_drills_of_someone_who_has_played_no_hand(cli, home):
    cli("train", "true", typed=["99"])
    assert re.search(r"True count +\S+ 0 of 1", cli("stats").out)
    assert json.loads((home / "training.json").read_text())["skills"]["true"]["recent"] == "0"


@pytest.mark.parametrize("size", [FULL, SMALL])
def test_the_menu_leads_to_each_drill_and_says_why_not(size):
    screens = screens_of(["?", "d", "m", "l", "t", "9", "9", keys.ENTER, "m", "p"], size)
    _, refused, tray, _, _, marked, menu, pairs = screens[-8:]
    assert "no mistakes" in refused and "DISCARD TRAY" in tray and "Not +99" in marked
    assert "Train next: hard totals" in " ".join(menu.split()) and "pair of" in " ".join(pairs.split())
