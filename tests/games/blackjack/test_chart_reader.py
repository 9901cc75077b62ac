import os

import pytest

from blackjack.games.blackjack.charts.reader import read_chart
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row

HEADER = "hand,2,3,4,5,6,7,8,9,10,A"
MOVES = (
    "H,Dh,Dh,Dh,Dh,H,H,H,H,H",
    "S,S,S,S,S,H,H,H,H,H",
    "S,S,S,S,S,H,H,Rh,Rh,H",
    "S,Ds,Ds,Ds,Ds,S,S,H,H,H",
    "P,P,P,P,P,P,P,P,N,N",
    "P,P,P,P,P,P,P,P,P,H",
)
LABELS = ("hard 9", "hard 12-15", "hard 16", "soft 18", "pair 8", "pair A")


def rows(*labels):
    return [f"{label},{moves}" for label, moves in zip(labels or LABELS, MOVES, strict=True)]


def text(*lines):
    return "\n".join(lines) + "\n"


def recoded(chart, **signs):
    return text(*(",".join(signs.get(cell, cell) for cell in line.split(",")) for line in chart.splitlines()))


def columns(chart, *order):
    return text(*(",".join(line.split(",")[place] for place in order) for line in chart.splitlines()))


CLEAN = text(HEADER, *rows())
BARE = rows("9", "12-15", "16", "18", "8", "A")
WORDS = {"H": "hit", "S": "Stand", "Dh": "double down/hit", "Ds": "Double or stand", "Rh": "surrender", "P": "split"}
NAMES = "Player,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Jack,Queen,King,Ace"
FACES = text(NAMES) + columns(text(*rows()), *range(10), 9, 9, 9, 10)
SHAPES = {
    "spaces and comments": "# mine\n"
    + text("#,2,3,4,5,6,7,8,9,T,A", *rows("h9", "h12-15", "h16", "s18", "p8", "pA")).replace(",", "  "),
    "spaces in labels": "6 decks, stand on soft 17\n" + CLEAN.replace(",", " "),
    "no header": text(*rows("n9", "n12-n15", "n16", "a18", "s8", "s11")),
    "semicolons, CR and faces": FACES.replace(",", ";").replace("\n", "\r"),
    "words": recoded(CLEAN, **WORDS),
    "other letters": recoded(CLEAN, Dh="d", Ds="D", Rh="Sr", P="SP"),
    "yes and no": recoded(CLEAN, P="y", N="n", Rh="uh"),
    "run together": text(HEADER, *rows("9", "12 to 15", "16", "A7", "88", "AA")),
    "ace as 11": text(HEADER[:-1] + "11", *rows("9", "12-15", "16", "117", "88", "1111")),
    "quoted": text(HEADER, *rows("9", "12-15", "16", '"A,7"', '"8,8"', '"A, A"')),
    "unquoted": text(HEADER, *rows("9", "12-15", "16", "A,7", "8,8", "A,A")),
    "dashes": text(HEADER, *rows("9", "12–15", "16", "A-7", "8-8", "A-A")),
    "open ranges": CLEAN + text("17+" + ",S" * 10, "5-8" + ",H" * 10, "A8 or more" + ",S" * 10, "<=4" + ",H" * 10),
    "title": text("Dealer hits soft 17,,,", "", HEADER, *rows("9", "12-15", "16", "A7", "88", "AA")),
    "blocks": text("Hard totals", HEADER, *BARE[:3], "", "Soft", HEADER, BARE[3], "Pairs" + HEADER[4:], *BARE[4:]),
    "legend": recoded(CLEAN, H="X", S="P", P="V") + "X = hit, P = stand\nV,split the pair\n",
    "legend of numbers": recoded(CLEAN, S="0", H="1") + "0: stand\n1: hit\n",
    "blank rows and columns": text(*("," + line.replace(",", ",,", 3) + ",,\n,,,," for line in CLEAN.splitlines())),
    "a column of notes": text(HEADER + ",notes", *(row + ",learn this" for row in rows())),
    "ace first": columns(CLEAN, 0, 10, *range(9, 0, -1)),
    "hands on the right": columns(CLEAN, *range(10, -1, -1)),
    "stars and stops": recoded(CLEAN, Dh="Dh.", Rh="Rh*"),
    "tabs": CLEAN.replace(",", "\t"),
    "BOM and CRLF": text(*rows()).replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-be"),
    "cp1252": ("Stratégie\n" + CLEAN.replace("-", "–")).encode("cp1252"),
}


@pytest.fixture
def save(tmp_path):
    def write(content, name="chart.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def test_a_clean_chart_and_the_rows_left_out(save):
    chart = read_chart([save(CLEAN)])
    given = [Row("hard", 9), Row("hard", 13), Row("hard", 16), Row("soft", 18), Row("pair", 8), Row("pair", 1)]
    assert tuple(",".join(chart.rows[row][upcard] for upcard in UPCARDS) for row in given) == MOVES
    usual = [Row("hard", 11), Row("hard", 17), Row("soft", 17), Row("soft", 19)]
    assert [chart.rows[row][5] for row in usual] == ["H", "S", "H", "S"]


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(save, shape):
    assert read_chart([save(SHAPES[shape])]).rows == read_chart([save(CLEAN)]).rows


def test_three_files(save):
    parts = {"hard.csv": BARE[:3], "my_soft.csv": BARE[3:4], "pairs.csv": BARE[4:]}
    paths = [save(text(HEADER, *lines), name) for name, lines in parts.items()]
    assert read_chart(paths).rows == read_chart([save(CLEAN)]).rows


def test_a_bare_double_or_surrender_falls_back_by_the_total(save):
    chart = read_chart([save(text(*(label + ",D,R" * 5 for label in ("12-17", "soft 17-18", "88", "99", "AA"))))])
    hands = [("hard", 16), ("hard", 17), ("soft", 17), ("soft", 18), ("pair", 8), ("pair", 9), ("pair", 1)]
    assert [chart.rows[Row(*hand)][2] + chart.rows[Row(*hand)][3] for hand in hands] == ["DhRh", "DsRs"] * 3 + ["DhRh"]


FAULTS = [
    (recoded(CLEAN, Rh="X"), "row 4, cell 9: 'X' is not a move"),
    (recoded(CLEAN, H="1", S="0"), "row 2, cell 2: '1' is a number"),
    (recoded(CLEAN, Rh=""), "row 4, cell 9: is empty"),
    (recoded(CLEAN, P="split/hit"), "row 6, cell 2: 'split/hit' is not a move"),
    (CLEAN + "P = pass\n", "row 6, cell 2: the legend does not give 'P' one plain meaning"),
    (CLEAN + "10,D,D\n", "row 8, cell 4: '10' has 2 moves for 10 upcards"),
    (CLEAN + "10" + ",D" * 11, "row 8, cell 12: '10' has more moves"),
    (CLEAN + "16" + ",S" * 10, "row 8, cell 7: hard 16 against 7 has a different move in row 4"),
    (CLEAN + "10" + ",P" * 10, "row 8, cell 2: 'P' is for a pair, but this row is read as hard 10"),
    (CLEAN + "s9" + ",S" * 10, "row 8, cell 1: 's9' could be a soft hand or a pair"),
    (CLEAN + "22" + ",S" * 10, "row 8, cell 1: '22' could be a bust hand or a pair"),
    (CLEAN + "8-Aug" + ",H" * 10, "row 8, cell 1: '8-Aug' looks like a hand that a spreadsheet made into a date"),
    (CLEAN + "10,6" + ",H" * 10, "row 8, cell 1: '10,6' is not a hand"),
    (CLEAN + "soft 7" + ",H" * 10, "row 8, cell 1: 'soft 7' is not a soft total"),
    (CLEAN + '"10' + ",D" * 10, "row 8, cell"),
    (CLEAN + "\x1b[2J\u202e" + ",H" * 10, "row 8, cell 1: '?[2J?' is not a hand"),
    (FACES.replace("Rh,Rh,H", "Rh,S,H"), "row 4, cell 13: hard 16 against 10 has a different move in another column"),
    (columns(CLEAN, *range(10)), "row 1, cell 2: no column for the upcard A"),
    (columns(CLEAN, *range(11), 1), "row 1, cell 12: a second column for 2"),
    (text(HEADER, *rows()[2:]), "no row for hard 12-15"),
    (columns(text(*rows()), *range(10, -1, -1)), "row 1, cell 1: 'H' is a move, but the row must begin"),
    ("", "has no row"),
    ("a\n" * 50_001, "too many for a chart"),
    (b"PK\x03\x04", "save it as CSV"),
    (CLEAN.ljust(1_000_001), "is over 1 MB"),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_faults_are_named(cli, save, content, message):
    status, out, err = cli("grade", save(content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_only_a_regular_file_is_opened(cli, tmp_path):
    assert "cannot be read" in cli("grade", tmp_path / "absent.csv").err
    assert "not a regular file" in cli("grade", tmp_path).err
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.csv")
        assert "not a regular file" in cli("grade", tmp_path / "pipe.csv").err


def test_it_says_how_the_rows_were_understood(save):
    notes = "\n".join(read_chart([save(SHAPES["no header"])]).notes)
    assert "columns are taken as 2 to 10, then A" in notes
    assert "rows 5-6, 's8' to 's11': pair 8, A." in notes
    assert "Left out, so stand: hard 17-21; soft 19-21." in notes
    assert "'ds' double or else stand" in notes
