import json
import os

import pytest

from blackjack.charts.reader import read_chart
from blackjack.coach.strategy import UPCARDS, Row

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


def turned(chart):
    return text(*map(",".join, zip(*(line.split(",") for line in chart.splitlines()), strict=True)))


def numbered(chart, heading="", start=0, step=1):
    header, *lines = chart.splitlines()
    return text(f"{heading},{header}", *(f"{start + step * index},{line}" for index, line in enumerate(lines)))


def listed(header, *forms):
    """A row for each cell. Each hand has a form, in which {up} is the upcard and {move} the move."""
    lines = [
        form.format(up=upcard, move=move)
        for form, moves in zip(forms, MOVES, strict=True)
        for upcard, move in zip(HEADER.split(",")[1:], moves.split(","), strict=True)
    ]
    return text(header, *lines)


def listed_by(header, *hands):
    return listed(header + ",upcard,action", *(hand + ",{up},{move}" for hand in hands))


CLEAN = text(HEADER, *rows())
BARE = rows("9", "12-15", "16", "18", "8", "A")
WORDS = {"H": "hit", "S": "Stand", "Dh": "double down/hit", "Ds": "Double or stand", "Rh": "surrender", "P": "split"}
NAMES = "Player,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Jack,Queen,King,Ace"
FACES = text(NAMES) + columns(text(*rows()), *range(10), 9, 9, 9, 10)
LIST = listed_by("hand", *LABELS)
LOW_ROWS = [f"{total}" + ",H" * 10 for total in range(2, 9)]
FROM_HARD_2 = text(HEADER, *LOW_ROWS, *rows("9", "12-15", "16", "A7", "88", "AA"))
YES_NO = recoded(CLEAN, P="Y")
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
    "UTF-32": CLEAN.encode("utf-32"),
    "cp1252 quotes and spaces": recoded(CLEAN, N="don’t split").replace("hard ", "hard\xa0").encode("cp1252"),
    "cp1252 signs": (recoded(CLEAN, H="×", S="§") + "× = hit\n§ = stand\n").encode("cp1252"),
    "hard 2 and 3": FROM_HARD_2,
    "hard 2 and 3 left blank": text(HEADER, "2,,,,,,,,,,", "hard 3" + ",-" * 10, "2-3" + ",NA" * 10, *rows()),
    "hard 2 to 11 with a note in the header": text(HEADER + ",S17", *LOW_ROWS, *rows("9", *LABELS[1:])),
    "a legend in brackets": YES_NO + "[Y = Split, N = Don't]\n",
    "a quoted legend in braces": YES_NO + '"{Y: split; N: do not}"\n',
    "a legend in a title": text(HEADER, *rows()[:4], "Pairs [V = Split, N = Don’t]", *BARE[4:]).replace(",P", ",V"),
    "a line break in a move": recoded(CLEAN, Dh='"Double\notherwise hit"', Ds='"Double,\r\nelse stand"'),
    "a line break in a label": CLEAN.replace("hand", '"Player\nDealer"').replace("soft 18", '"soft\n18"'),
    "a legend of several lines in one cell": recoded(CLEAN, H="X") + '"X = hit\nS = stand"\n',
    "a title of several lines in one cell": text(HEADER, *rows()[:4], '"Learn these first\nPairs"', *BARE[4:]),
    "a stray quote in the title": '"My chart\n' + CLEAN,
    "ditto marks": text(HEADER, *(row + ',"' for row in rows())),
    "rows commented out": CLEAN + text("#17" + ",H" * 10, "# old 17" + ",H" * 10, "###,17" + ",H" * 10, "# why?"),
    "hands across": turned(CLEAN),
    "hands across, from hard 2": turned(FROM_HARD_2),
    "hands across, with faces and notes": turned(FACES + "notes" + ",learn this" * 13),
    "hands across, with no corner": turned(FROM_HARD_2).removeprefix("hand,").replace(",", " "),
    "hands across, in blocks": "Hard\n"
    + turned(text(HEADER, *BARE[:3]))
    + turned(text("Soft" + HEADER[4:], BARE[3]))
    + turned(text(HEADER, *rows()[4:])),
    "hands across, with row numbers": numbered(turned(CLEAN)),
    "row numbers": numbered(CLEAN),
    "row numbers before bare totals": numbered(FROM_HARD_2),
    "row numbers from 1": numbered(FROM_HARD_2, "#", start=1),
    "row numbers with gaps": numbered(CLEAN, "Unnamed: 0", start=4, step=2),
    "row numbers and no header": numbered(CLEAN).partition("\n")[2],
    "a list of cells": LIST,
    "a list with a title, a legend and semicolons": ("Mine\n" + recoded(LIST, H="X") + "X,hit\n").replace(",", ";"),
    "a list with spaces": LIST.replace(",", " "),
    "a list with row numbers": numbered(LIST),
    "a list sorted by upcard": text(
        LIST.split("\n")[0], *sorted(LIST.splitlines()[1:], key=lambda row: row.split(",")[1])
    ),
    "a list in another order": listed(
        "Best move,Dealer's card,EV,Player hand", *("{move},{up},0.1," + label for label in LABELS)
    ),
    "a list with unquoted hands": listed_by("hand", "9", "12-15", "16", "A,7", "8,8", "A,A"),
    "a list with NA": listed_by(
        "kind,total,pair", "hard,9,NA", "hard,12-15,NA", "hard,16,NA", "soft,18,NA", "pair,NA,8", "pair,NA,A"
    ),
    "a list from pandas": listed_by(
        "kind,total,pair", "hard,9.0,", "hard,12-15,", "hard,16.0,", "soft,18.0,", "pair,16.0,8.0", "pair,12.0,1.0"
    ),
    "a list with flags": listed_by(
        "player_sum,usable_ace,is_pair", "9,0,0", "12-15,0,0", "16,0,0", "18,1,0", "16,0,1", "12,1,1"
    ),
    "a list with pairs by card": listed_by("type,total", "H,9", "H,12-15", "H,16", "S,18", "P,8", "P,11"),
    "a grid under a title like a list's header": "Player,Dealer,Strategy\n" + CLEAN,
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
    lines = [label + ",D,R" * 5 for label in ("12-17", "soft 17-18", "88", "99", "AA")]
    chart = read_chart([save(text(HEADER, *lines))])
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
    (columns(CLEAN, *range(10)), "row 1, cell 1: no column for the upcard A"),
    (columns(CLEAN, *range(11), 1), "row 1, cell 12: a second column for 2"),
    (text(HEADER, *rows()[2:]), "no row for hard 12-15"),
    (columns(text(*rows()), *range(10, 0, -1)), "row 1, cell 1: 'H' is a move, but the row must begin"),
    *(
        (CLEAN.replace("pair 8", error), f"row 6, cell 1: '{error}' is a spreadsheet's error")
        for error in ("#NAME?", "#REF!", "#N/A", "#DIV/0!", "#¿NOMBRE?", "#####", "Err:502")
    ),
    (numbered(CLEAN).replace("pair 8", "#VALUE!"), "row 6, cell 2: '#VALUE!' is a spreadsheet's error"),
    (turned(CLEAN).replace("pair 8", "#NAME?"), "row 1, cell 6: '#NAME?' is a spreadsheet's error"),
    (LIST.replace("pair 8", "#NAME?"), "row 42, cell 1: '#NAME?' is a spreadsheet's error"),
    (LIST.replace("pair 8", "#N/A"), "row 42, cell 3: this row names no hand"),
    (CLEAN + "2" + ",P" * 10, "row 8, cell 1: '2' has a split, but is not read as a pair"),
    (turned(recoded(CLEAN, Rh="")), "row 9, cell 4: is empty"),
    (turned(columns(CLEAN, *range(10))), "row 1, cell 2: 'hard 9' has no row for the upcard A"),
    (turned(CLEAN).replace(",pair A", ""), "row 2, cell 7: 'P' has no hand above it"),
    (
        turned(text(HEADER, *rows()[:4])) + text("Pairs" + HEADER[4:], *(card + ",P" * 10 for card in "23456789TA")),
        "row 13, cell 1: '2' could be a pair or an upcard",
    ),
    (LIST.replace("hard 16,7,H\n", ""), "row 22, cell 1: 'hard 16' has no row for the upcard 7"),
    (LIST + "hard 16,7,S\n", "row 62, cell 3: hard 16 against 7 has a different move in row 27"),
    (LIST + "hard 17,12,S\n", "row 62, cell 2: '12' is not an upcard"),
    (LIST.replace("upcard", "upcard,dealer", 1), "row 1, cell 3: 'dealer' is a second column for the upcard"),
    (LIST.partition("\n")[2], "or hand,upcard,action"),
    (listed_by("kind,total", "hard,9", "firm,12-15", "hard,16", "soft,18", "pair,8", "pair,A"), "'firm' is not a kind"),
    (
        listed_by("kind,total", "hard,9", "hard,12-15", "hard,16", "soft,18", "pair,8", "pair,2"),
        "row 42, cell 2: '8' could be a pair's card or its total",
    ),
    (json.dumps({"hard": {"16": MOVES[2].split(",")}}, indent=1), "is JSON; give CSV"),
    (json.dumps([{"hand": "16", "upcard": 2, "action": "S"}]), "is JSON; give CSV, with a row for each hand"),
    (b"\xff\xfea\0b", "is not text"),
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
    assert "its moves fit the order 2, 3, 4, 5, 6, 7, 8, 9, 10, A" in notes
    assert "rows 5-6, 's8' to 's11': pair 8, A." in notes
    assert "Left out, so stand: hard 17-21; soft 19-21." in notes
    assert "'ds' double or else stand" in notes
