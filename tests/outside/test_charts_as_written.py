"""Charts as people write them. Each is read as its clean form is, or is refused with the cause."""

import json

import pytest

from blackjack import BotError, simulate

UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
HEADER = ["hand", *UPCARDS]
ROWS = [
    line.rsplit(maxsplit=10)
    for line in (
        "hard 9   H D D D D H H H H H",
        "hard 10  D D D D D D D D H H",
        "hard 11  D D D D D D D D D H",
        "hard 12  H H S S S H H H H H",
        "hard 13  S S S S S H H H H H",
        "hard 14  S S S S S H H H H H",
        "hard 15  S S S S S H H H R H",
        "hard 16  S S S S S H H R R R",
        "soft 17  H D D D D H H H H H",
        "soft 18  S D D D D S S H H H",
        "soft 20  S S S S D S S S S S",
        "pair 7   P P P P P P H H H H",
        "pair 9   P P P P P S P P S S",
        "pair A   P P P P P P P P P P",
    )
]
HARD, SOFT, PAIRS = ROWS[:8], ROWS[8:11], ROWS[11:]
CLEAN = [HEADER, *ROWS]


def text(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def in_order(upcards, rows=ROWS):
    return [[row[0], *(row[HEADER.index(upcard)] for upcard in upcards.split())] for row in rows]


def turned(rows):
    return list(zip(*rows, strict=True))


def replaced(rows, words):
    return [[words.get(cell, cell) for cell in row] for row in rows]


def bare(rows):
    return [[label.split()[1], *moves] for label, *moves in rows]


def listed(headings, yes="TRUE", no="FALSE", upcard="dealer", move="action"):
    """A row for each cell. The three headings are those of the total, and of the flags for soft hands and pairs."""
    lines = [[*headings.split(","), upcard, move]]
    for label, *moves in ROWS:
        kind, number = label.split()
        total = "12" if number == "A" else str(int(number) * (2 if kind == "pair" else 1))
        flags = [yes if kind == "soft" or number == "A" else no, yes if kind == "pair" else no]
        lines += [[total, *flags, *cell] for cell in zip(UPCARDS, moves, strict=True)]
    return lines


@pytest.fixture
def save(tmp_path):
    def write(content, name="chart.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return str(tmp_path / name)

    return write


@pytest.fixture
def drawn(cli, save):
    """The chart that the report draws, and its figures. This table is quick to grade."""

    def grade(content):
        status, out, err = cli("grade", save(content), "--table", "loadstar", "--max-hands", 2)
        assert (status, err) == (0, "")
        return out.partition("\n\n")[2]

    return grade


@pytest.fixture
def refusal(cli, save):
    def grade(content):
        status, out, err = cli("grade", save(content), "--table", "loadstar")
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return grade


ACE_FIRST = "A 2 3 4 5 6 7 8 9 10"
WITHOUT_A_HEADER = {
    "ace first": in_order(ACE_FIRST),
    "from the ace down": in_order("A 10 9 8 7 6 5 4 3 2"),
    "from the ten down": in_order("10 9 8 7 6 5 4 3 2 A"),
    "hands on the right": [row[::-1] for row in ROWS],
    "hands across": turned(ROWS),
    "hands across, ace first": turned(in_order(ACE_FIRST)),
    "a header below some rows": [*in_order(ACE_FIRST, HARD), HEADER, *SOFT, *PAIRS],
    "columns numbered by R": [["", *(f"V{number}" for number in range(1, 11))], *ROWS],
    "columns numbered by pandas": [[str(number) for number in range(11)], *in_order(ACE_FIRST)],
    "columns numbered beside an index": [["", *(str(number) for number in range(10))], *ROWS],
}


@pytest.mark.parametrize("shape", WITHOUT_A_HEADER)
def test_the_moves_show_the_order_of_the_upcards(drawn, shape):
    assert drawn(text(WITHOUT_A_HEADER[shape])) == drawn(text(CLEAN))


def test_an_ace_first_chart_has_its_true_return_and_the_report_gives_the_order(cli, save):
    clean, ace_first = (
        json.loads(cli("grade", save(text(rows)), "--json").out) for rows in (CLEAN, in_order(ACE_FIRST))
    )
    assert ace_first["ev"] == clean["ev"]
    assert any("A, 2, 3, 4, 5, 6, 7, 8, 9, 10" in note for note in ace_first["understood"])


def test_the_simulator_plays_an_ace_first_chart_rightly(save):
    paths = [save(text(CLEAN), "clean.csv"), save(text(in_order(ACE_FIRST)), "ace_first.csv")]
    clean, ace_first = simulate(paths, 2000, seed=1, raw=True).bots
    assert ace_first.mean == clean.mean


def test_each_file_has_its_own_order(cli, save):
    parts = [save(text(in_order(ACE_FIRST, HARD)), "one.csv"), save(text(SOFT + PAIRS), "two.csv")]
    assert cli("grade", *parts).out.partition("\n\n")[2] == cli("grade", save(text(CLEAN))).out.partition("\n\n")[2]


IN_DOUBT = {
    "sorted as text": in_order("10 2 3 4 5 6 7 8 9 A"),
    "sorted as text, with the ace as 1": in_order("A 10 2 3 4 5 6 7 8 9"),
    "sorted as text, with the ten as T": in_order("2 3 4 5 6 7 8 9 A 10"),
    "strong upcards first": in_order("7 8 9 10 A 2 3 4 5 6"),
    "standing against 2 to 7, or against A to 6": [["13-16", *"SSSSSSHHHH"], ["12", *"H" * 10], ["A7", *"S" * 10]],
    "the ten first, or the ace": in_order(
        "10 2 3 4 5 6 7 8 9 A", [*HARD[3:6], ["11", *"DDDDDDDDHH"], *SOFT, ["AA", *"PPPPPPPPPH"]]
    ),
    "with the faces": in_order("A 2 3 4 5 6 7 8 9 10 10 10 10"),
    "with the faces, in signs": [
        *replaced(in_order("2 3 4 5 6 7 8 9 10 10 10 10 A"), {"H": "C", "S": "B", "D": "V", "P": "G", "R": "Z"}),
        ["C = hit", "B = stand", "V = double", "G = split", "Z = surrender"],
    ],
    "upcards down the side, and no hands": turned(CLEAN)[1:],
}


@pytest.mark.parametrize("shape", IN_DOUBT)
def test_an_order_in_doubt_needs_a_header(refusal, shape):
    assert "add a header" in refusal(text(IN_DOUBT[shape]))


def test_the_simulator_refuses_an_order_in_doubt(save):
    with pytest.raises(BotError, match="add a header"):
        simulate([save(text(IN_DOUBT["strong upcards first"]))], 10)


def test_a_header_is_believed_whatever_the_moves_are(drawn):
    assert drawn(text([HEADER, *in_order(ACE_FIRST)])) != drawn(text(CLEAN))


@pytest.mark.parametrize("title", ["[[Basic strategy]]", '["Basic" strategy]', "[{draft}]", "[2 decks]"])
def test_a_title_in_brackets_is_not_json(drawn, title):
    assert drawn(text([[title], *CLEAN, ["[H = hit]"]])) == drawn(text(CLEAN))


@pytest.mark.parametrize(
    "content", [json.dumps(ROWS), json.dumps([[16, "S"]], indent=1), '{"hand": 16}\n{"hand": 15}\n']
)
def test_json_is_called_json(refusal, content):
    assert "is JSON" in refusal(content)


@pytest.mark.parametrize(
    "rows",
    [
        [["Soft (H = hit)", *UPCARDS], *SOFT, *bare(HARD), *PAIRS],
        [["Soft (H = hit)"], HEADER, *bare(HARD), *SOFT, *PAIRS],
        [["Pairs (P = split)", *UPCARDS], *PAIRS, *SOFT, *bare(HARD)],
        [HEADER, *bare(HARD), ["Soft (H = hit)", *UPCARDS], *bare(SOFT), *PAIRS],
    ],
    ids=["header", "title", "pairs", "bare soft totals"],
)
def test_a_heading_with_a_legend(drawn, rows):
    assert drawn(text(rows)) == drawn(text(CLEAN))


def test_soft_totals_alone_are_not_taken_for_hard_ones(refusal):
    assert "no row for hard 12-16;" in refusal(text([["Soft (H = hit)", *UPCARDS], *bare(SOFT)]))


def test_a_chart_without_its_file_of_hard_totals_is_told_so(cli, save):
    parts = [save(text([HEADER, *SOFT]), "soft.csv"), save(text([HEADER, *bare(PAIRS)]), "pairs.csv")]
    assert "no row for hard 12-16;" in cli("grade", *parts).err


@pytest.mark.parametrize("separator", [",", " "])
@pytest.mark.parametrize("layout", ["grid", "list"])
def test_a_colon_between_two_cards(drawn, layout, separator):
    rows = replaced(ROWS, {"soft 17": "6:A", "soft 18": "A:7", "soft 20": "A:9", "pair 9": "9:9", "pair A": "A:A"})
    cells = [[label, *cell] for label, *moves in rows for cell in zip(UPCARDS, moves, strict=True)]
    chart = [HEADER, *rows] if layout == "grid" else [["hand", "upcard", "action"], *cells]
    assert drawn(text([*chart, ["A: ace"], ["T: 10"]], separator)) == drawn(text(CLEAN))


FLAGGED = {
    "a total under 'player'": listed("player,soft,pair"),
    "a total under 'hand'": listed("hand,is_soft,is_pair", "1", "0"),
    "1 or nothing": listed("total,soft,pair", "1", ""),
    "T and F": listed("total,soft,pair", "T", "F"),
    "has_ace": listed("total,has_ace,splittable", "1", "0"),
    "longer headings": listed("player_hand_total,player_has_usable_ace,hand_is_pair", upcard="dealer_visible_card"),
    "other headings": listed("PlayerCount,SoftFlag,PairedHand", upcard="Upcard value", move="Suggested action"),
}


@pytest.mark.parametrize("shape", FLAGGED)
def test_flags_say_which_hands_are_soft_or_pairs(drawn, shape):
    assert drawn(text(FLAGGED[shape])) == drawn(text(CLEAN))


@pytest.mark.parametrize(
    ("rows", "heading"),
    [
        (listed("total,weich,pair"), "'weich'"),
        (listed("total,soft,twins", "1", "0"), "'twins'"),
        (listed("total,soft,pair", "WAHR", "FALSCH"), "the column for soft hands"),
    ],
)
def test_a_flag_that_is_not_understood_is_named(refusal, rows, heading):
    assert heading in refusal(text(rows))


def test_a_flag_that_does_not_matter_is_passed_over(drawn):
    header, *rows = listed("total,soft,pair")
    learned = [[*row, "TRUE" if index % 3 else "FALSE"] for index, row in enumerate(rows)]
    assert drawn(text([[*header, "learned"], *learned])) == drawn(text(CLEAN))


def test_a_list_whose_header_is_not_understood_is_told_what_to_write(refusal):
    header, *rows = listed("total,soft,pair", upcard="Bank")
    wide = [[*header, *"wxyz"], *([*row, "0.1", "0.2", "0.3", "0.4"] for row in rows)]
    assert "hand,upcard,action" in refusal(text(wide))


@pytest.mark.parametrize("layout", ["down", "across"])
def test_a_legend_beside_the_chart_is_obeyed(drawn, layout):
    rows = replaced(CLEAN, {"H": "D", "D": "DD"})
    header, first, *rest = rows if layout == "down" else turned(rows)
    assert drawn(text([header, [*first, "", "D = draw"], *rest])) == drawn(text(CLEAN))


@pytest.mark.parametrize(("sign", "separator"), [("✓", ","), ("Teil", ","), ("X", " ")])
def test_a_row_of_private_signs_is_not_skipped_for_its_label(refusal, sign, separator):
    rows = [*replaced(CLEAN, {"P": sign, "pair A": "Asse"}), [f"{sign} = split"]]
    assert "'Asse' is not a hand" in refusal(text(rows, separator))


def test_a_column_of_private_signs_is_not_skipped_for_its_label(refusal):
    rows = [*turned(replaced(CLEAN, {"P": "Teil", "pair A": "Asse"})), ["Teil = split"]]
    assert "'Asse' is not a hand" in refusal(text(rows))


def test_a_move_in_words_is_not_skipped_as_a_note(refusal):
    assert "'88' has" in refusal(text([*CLEAN, ["88 always split"]], " "))


def test_notes_and_rules_are_still_skipped(drawn):
    rows = [["Hit on 16 or less and stay on 17 if you are in doubt"], HEADER, ["---"] * 11, *ROWS]
    assert drawn(text(rows, " ")) == drawn(text(CLEAN))


def test_a_wordy_legend_keeps_its_second_choice(drawn):
    wordy = [*CLEAN, ["D = double on two cards only; otherwise hit"]]
    assert drawn(text(wordy)) == drawn(text(replaced(CLEAN, {"D": "Dh"})))


def test_the_first_fault_in_the_file_is_the_one_named(refusal):
    assert "row 1, cell 2: '1' is a number" in refusal(text(replaced(ROWS, {"H": "1", "soft 20": "[9 19]"})))
