"""The indices: against the published ones, against the solver, and as the commands print them."""

import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import pairwise
from random import Random

import pytest

from blackjack import Action, Rules
from blackjack.coach.advice import exact_odds, pose
from blackjack.coach.drills import named_hand
from blackjack.coach.indices import INSURANCE_ROW, _TiltedShoes, _work_out, cell, index_play, ranked_indices
from blackjack.coach.strategy import Row, basic_move
from blackjack.view import count_of

HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action

# Don Schlesinger's Illustrious 18 without insurance, and his Fab 4, as the counter bot has them, for a shoe game in
# which the dealer stands on soft 17. By row and upcard, the move and the true count from which it is made.
PUBLISHED = [
    *((Row("pair", 10), upcard, SPLIT, at) for upcard, at in [(5, 5), (6, 4)]),
    *((Row("hard", 16), upcard, STAND, at) for upcard, at in [(10, 0), (9, 5)]),
    (Row("hard", 15), 10, STAND, 4),
    *((Row("hard", 13), upcard, STAND, at) for upcard, at in [(2, -1), (3, -2)]),
    *((Row("hard", 12), upcard, STAND, at) for upcard, at in [(2, 3), (3, 2), (4, 0), (5, -2), (6, -1)]),
    (Row("hard", 11), 1, DOUBLE, 1),
    *((Row("hard", 10), upcard, DOUBLE, at) for upcard, at in [(10, 4), (1, 4)]),
    *((Row("hard", 9), upcard, DOUBLE, at) for upcard, at in [(2, 1), (7, 3)]),
    (Row("hard", 14), 10, SURRENDER, 3),
    *((Row("hard", 15), upcard, SURRENDER, at) for upcard, at in [(10, 0), (9, 2), (1, 1)]),
]
ONE_HIGHER = (Row("hard", 15), 1)  # its crossing is 1.51, which rounds to one more than the published index
SMALL_TABLE = ["--decks", 1, "--max-hands", 1]  # its indices are quick to work out
SMALL_RULES = Rules(decks=1, max_hands=1)


@pytest.mark.parametrize(("row", "upcard", "move", "published"), PUBLISHED)
def test_the_indices_are_the_published_ones(row, upcard, move, published):
    index = cell(Rules(), row, upcard)[move]
    assert index.above is move and abs(index.crossing - published) < 0.55
    assert index.at == round(index.crossing) == published + ((row, upcard) == ONE_HIGHER)


def test_insurance_pays_from_the_published_count_and_sooner_with_fewer_decks():
    one, two, six = (cell(Rules(decks=decks), INSURANCE_ROW, 1)[INSURE] for decks in (1, 2, 6))
    assert (six.below, six.above, six.at) == (DECLINE, INSURE, 3) and one.crossing < two.crossing < six.crossing


def test_the_curve_meets_a_shoe_that_it_was_not_drawn_through():
    view = pose(Rules(max_hands=2), [10, 10], 6, (27, *[21] * 5, 24, 24, 24, 108))
    exact = exact_odds(view).values
    values = _work_out(Rules(), Row("pair", 10), 6, _TiltedShoes(Rules(), 6)).values[SPLIT]
    past_the_middle = count_of(view).running / count_of(view).decks - 4.5
    for move in (STAND, SPLIT):
        on_curve = values[4][move] + past_the_middle * (values[5][move] - values[4][move])
        assert on_curve == pytest.approx(exact[move], abs=1e-3)  # which would move a crossing by 0.03


@pytest.mark.parametrize(
    ("hand", "count", "move", "at"),
    [
        ("10 6 v 10", -4, HIT, -3),
        ("10 6 v 10", 2, SURRENDER, -3),  # the index for standing is only for a hand that cannot be given up
        ("10 4 2 v 10", -1, HIT, 0),
        ("10 4 2 v 10", 0, STAND, 0),
        ("10 5 v 10", -1, HIT, 0),
        ("10 10 v 6", 3, STAND, 4),
        ("10 10 v 6", 4, SPLIT, 4),
        ("5 5 v 10", 4, DOUBLE, 4),  # a pair that is not split takes its total's index
        ("6 6 v 2", -3, HIT, -2),  # and its total's cell in the chart
        ("3 3 v 2", -2, HIT, -1),  # also where the total has no index
        ("9 9 v 2", -4, STAND, -3),
        ("8 8 v 10", 2, SURRENDER, 2),
        ("8 8 v 10", 1, SPLIT, 2),
        ("10 7 v A", -6, SURRENDER, -5),
        ("10 9 v 6", 8, STAND, None),
        ("insurance", 2, DECLINE, 3),
        ("insurance", 3, INSURE, 3),
    ],
)
def test_a_hand_is_played_by_its_index(hand, count, move, at):
    played, index = index_play(named_hand(Rules(), hand, Random(1)), count)
    assert (played, index and index.at) == (move, at)


def test_a_hand_with_no_index_is_played_by_the_chart():
    hands = [[one, other] for one in range(1, 11) for other in range(one, 11) if (one, other) != (1, 10)]
    views = [pose(SMALL_RULES, hand, upcard) for hand in hands for upcard in (2, 7, 10)]
    plays = [(index_play(view, count), basic_move(view)) for view in views for count in (-6, 8)]
    plain = [(play.move, chart) for play, chart in plays if play.decided_by is None]
    assert len(plain) > 100 and all(move is chart for move, chart in plain)


def test_the_rules_move_the_indices():
    hits_soft_17 = cell(Rules(hit_soft_17=True), Row("hard", 11), 1)[DOUBLE]
    assert hits_soft_17.at < 0 < cell(Rules(), Row("hard", 11), 1)[DOUBLE].at
    assert not cell(Rules(double="none"), Row("hard", 11), 1)


def test_deeper_dealing_makes_the_indices_worth_more():
    shallow = replace(SMALL_RULES, penetration=0.25)
    assert 0 < ranked_indices(shallow)[0].dollars < ranked_indices(SMALL_RULES)[0].dollars / 2


def test_the_json_is_in_order_of_worth_and_names_hands_as_the_csv_does(cli):
    answer = json.loads(cli("indices", "--json", *SMALL_TABLE).out)
    plays, rows = answer["indices"], [line.split(",") for line in cli("chart", "--csv", *SMALL_TABLE).out.splitlines()]
    assert answer["insurance"] == 2 and Rules(**answer["rules"]) == SMALL_RULES
    assert all(first["worth"] >= second["worth"] >= 0 for first, second in pairwise(plays))
    assert {play["hand"] for play in plays} <= {row[0] for row in rows}
    assert {play["upcard"] for play in plays} <= set(rows[0])
    assert {play["index"] for play in plays} == set(range(-6, 9))
    stand = next(play for play in plays if (play["hand"], play["upcard"], play["above"]) == ("hard 16", "10", "stand"))
    assert (stand["below"], stand["unless"]) == ("hit", "surrender")


def test_a_table_with_no_insurance_has_no_index_for_it(cli):
    assert json.loads(cli("indices", "--json", "--table", "loadstar").out)["insurance"] is None


def test_the_list_stops_at_most_of_the_worth_and_all_gives_the_rest(cli):
    short, whole = (cli("indices", *SMALL_TABLE, *more).out for more in ((), ("--all",)))
    rows, all_rows = (re.findall(r"^ *\d+ .*\$[\d.]+$", out, re.M) for out in (short, whole))
    assert len(all_rows) == 1 + len(json.loads(cli("indices", "--json", *SMALL_TABLE).out)["indices"])  # and insurance
    assert rows == all_rows[: len(rows)]
    shown, total = (float(re.search(r"These add \$(\d+\.\d+)", out)[1]) for out in (short, whole))
    assert shown - float(rows[-1].partition("$")[2]) < 0.95 * total <= shown
    assert f"--all shows {len(all_rows) - len(rows)} more" in short and "--all" not in whole


def test_the_list_fits_a_terminal_and_follows_the_chart_when_asked(cli):
    alone, after_chart = cli("indices", *SMALL_TABLE).out, cli("chart", "--indices", *SMALL_TABLE).out
    assert max(map(len, alone.splitlines())) <= 79 and "* Only when you cannot surrender." in alone
    assert re.search(r"\n +1 insurance +decline +\+2 +insure +\$\d", alone)
    assert "HARD" in after_chart and after_chart.endswith(alone[alone.index("\n\n") :])


@pytest.mark.parametrize(
    "command",
    ["indices", "chart --indices", "train true", "train indices", "--check-count 5", "--mark-by indices"],
)
def test_a_table_that_shuffles_every_round_gets_one_line(cli, command):
    status, out, err = cli(*command.split(), "--penetration", 0)
    assert (status, out, err.count("\n")) == (2, "", 1) and "shuffles after every hand" in err


@pytest.mark.parametrize("flags", ["--html --csv", "--html --json", "--csv --json", "--csv --indices"])
def test_two_forms_of_the_chart_are_refused(cli, flags):
    status, _, err = cli("chart", *flags.split())
    assert status == 2 and "cannot go with" in err


@pytest.mark.parametrize("command", ["chart", "edge", "odds 10 6 --vs 10", "grade {chart}"])
def test_every_json_answer_has_its_rules(cli, tmp_path, command):
    (chart := tmp_path / "chart.csv").write_text(cli("chart", "--csv", *SMALL_TABLE).out)
    answer = json.loads(cli(*(word.format(chart=chart) for word in command.split()), "--json", *SMALL_TABLE).out)
    assert Rules(**answer["rules"]) == SMALL_RULES


class Rows(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.rows, self.open = [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.open += [tag] * (tag not in ("meta", "br"))
        self.rows += [[]] * (tag == "tr")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, text):
        if self.open[-1:] in (["th"], ["td"], ["b"]):
            self.rows[-1].append(text)


def test_the_page_to_print_has_the_rules_the_chart_and_the_indices(cli):
    chart, page = json.loads(cli("chart", "--json", *SMALL_TABLE).out), cli("chart", "--html", *SMALL_TABLE).out
    parsed = Rows(page)
    assert not parsed.open and page.isascii() and "1 deck, dealer stands on 17" in page and "http" not in page
    assert all(
        [total, *codes.split()] in parsed.rows for kind in ("hard", "soft") for total, codes in chart[kind].items()
    )
    with_indices = Rows(cli("chart", "--html", "--indices", *SMALL_TABLE).out).rows
    listed = [row for row in with_indices if len(row) == 4 and row[0] != "Hand"]
    assert listed[0] == ["insurance", "N", "+2", "Y"] and len(listed) == len(ranked_indices(SMALL_RULES))
    assert "Hi-Lo" not in page


@pytest.mark.parametrize(("table", "explained"), [(SMALL_TABLE, True), (["--table", "loadstar"], False)])
def test_the_page_explains_insurance_only_where_it_is_offered(cli, table, explained):
    assert ("Y is to insure" in cli("chart", "--html", "--indices", *table).out) == explained


# The odds at a true count


def odds_at(cli, hand, count, *flags):
    return json.loads(cli("odds", *hand.split(), "--true-count", count, "--json", *flags).out)


@pytest.mark.parametrize(
    ("hand", "index", "below", "above"),
    [("10 2 --vs 3", 2, "hit", "stand"), ("10 10 --vs 5", 5, "stand", "split"), ("10 3 --vs 3", -2, "hit", "stand")],
)
def test_the_odds_at_a_true_count_turn_at_the_index(cli, hand, index, below, above):
    assert [odds_at(cli, hand, count)["best"] for count in (index - 1, index)] == [below, above]


def test_insurance_pays_from_its_index(cli):
    assert odds_at(cli, "9 7 --vs A", 2)["insurance"] < 0 < odds_at(cli, "9 7 --vs A", 3)["insurance"]


def test_the_odds_at_a_true_count_are_those_of_a_tilted_shoe(cli):
    """With the three cards out, this shoe has a running count of +9 and 101 cards, which is a true count of +4.63."""
    exact = json.loads(cli("odds", 10, 7, "--vs", 9, "--shoe", "9,7,7,7,7,7,8,8,8,36", "--json").out)
    tilted = odds_at(cli, "10 7 --vs 9", 4, "--decks", 2)
    assert tilted["ev"] == pytest.approx(exact["ev"], abs=0.003)
    assert (tilted["bust"], tilted["dealer_bust"]) == pytest.approx((exact["bust"], exact["dealer_bust"]), abs=0.002)


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("10 6 --vs 10 --true-count 16", "from -15 to 15"),
        ("10 6 --vs 10 --true-count 2.5", "whole number"),
        ("10 6 --vs 10 --true-count 2 --shoe 4,4,4,4,4,4,4,4,4,16", "--shoe"),
        ("2 2 2 --vs 2 --true-count 15 --decks 1", "too few"),
        ("--game poker AS KS QS JS 9S --true-count 2", "blackjack only"),
    ],
)
def test_a_true_count_that_cannot_be_is_refused(cli, flags, named):
    status, out, err = cli("odds", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and "--true-count" in err and named in err
