"""simulate --history."""

import codecs
import csv
import errno
import io
import json
import os
import signal
from collections import Counter

import pytest

from blackjack.cli import simulate as command
from blackjack.games.road.bots import Roads
from blackjack.lab import rounds
from blackjack.lab.game import StartAgain
from blackjack.lab.runner import RoundNumbering
from blackjack.saves import history

TWO = "--bot dealer --bot random"
RUNS = {
    "rounds": f"{TWO} --rounds 700",
    "sittings": f"{TWO} --sittings 5 --bank 300 --goal 600",
    "poker": "--game poker --rounds 450 --raw",
    "poker sittings": "--game poker --sittings 3 --bank 300 --goal 400",
    "match": f"{TWO} --bot dealer --game match --matches 25",
    "road": f"{TWO} --game road --runs 12",
}


@pytest.fixture
def run(cli, tmp_path):
    """Simulate, and return the JSON report and the history's lines or rows."""

    def simulate(flags, name="rounds.jsonl", jobs=1, status=0):
        result = cli("simulate", *flags.split(), "--seed", 1, "--jobs", jobs, "--json", "--history", tmp_path / name)
        assert result.status == status, result.err
        with open(tmp_path / name, encoding="utf-8", newline="") as file:
            is_csv = name.lower().endswith(".csv")
            return json.loads(result.out), list(csv.DictReader(file) if is_csv else map(json.loads, file))

    return simulate


def assert_agree(report, lines):
    """Each bot's rounds are numbered in order, and have the mean that is reported."""
    for bot in report["bots"]:
        own = [line for line in lines if line["bot"] == bot["name"]]
        nets = [line["seats"][0]["net_cents"] for line in own]
        assert [line["round"] for line in own] == list(range(1, len(own) + 1))
        assert sum(nets) / len(nets) / 100 == pytest.approx(bot["mean"] * bot["unit"])
        assert own[-1]["seats"][0]["bank_cents"] == 200_000 + sum(nets)
    assert min(Counter(line["bot"] for line in lines).values()) == report["rounds"]


def fields(line):
    return set(line), set(line["seats"][0]), set(line["seats"][0]["hands"][0])


@pytest.mark.parametrize("flags", RUNS.values(), ids=RUNS)
def test_the_file_is_the_same_for_any_jobs_and_the_report_is_as_without_it(cli, run, flags):
    report, lines = run(flags)
    assert lines and run(flags, "two.jsonl", jobs=2) == (report, lines)
    assert json.loads(cli("simulate", *flags.split(), "--seed", 1, "--jobs", 1, "--json").out) == report


@pytest.mark.parametrize(
    ("kind", "argv", "typed", "added"),
    [
        ("rounds", ["--cards", "10S 10D 9H 8C"], ["100", "stand"], set()),
        ("sittings", ["--cards", "10S 10D 9H 8C"], ["100", "stand"], {"sitting"}),
        ("poker", ["poker"], ["20", "1"], set()),
        ("match", ["match", "--seed", 1], ["100", "no", "stand"] * 3, {"match"}),
        ("road", ["road", "--seed", 16], ["1", "100", "stand"], {"run"}),
    ],
)
def test_a_line_has_the_tables_fields_and_its_bot_and_numbers(cli, run, tmp_path, kind, argv, typed, added):
    cli(*argv, "--history", tmp_path / "table.jsonl", typed=typed)
    at_the_table = json.loads((tmp_path / "table.jsonl").read_text().splitlines()[0])
    line = run(RUNS[kind])[1][0]
    top, seat, hand = fields(at_the_table)
    assert fields(line) == (top | {"bot", "round"} | added, seat, hand) and line["game"] == at_the_table["game"]
    assert set(run(RUNS[kind], "rows.csv")[1][0]) >= set().union(*fields(line)) - {"seats", "hands"}


@pytest.mark.parametrize(
    "flags", [RUNS["rounds"], RUNS["poker"], f"{TWO} --within 5", f"{TWO} --within 5 --learn --table loadstar"]
)
def test_the_file_has_the_rounds_that_the_report_counts(run, flags):
    report, lines = run(flags)
    assert_agree(report, lines)
    assert len(lines) == report["rounds"] * len(report["bots"])


def test_rounds_that_within_undoes_are_not_in_the_file(run, monkeypatch):
    margins = [0.9, 1.1, 0.9, 0.9]
    monkeypatch.setattr(rounds, "widest_margin", lambda sums: margins.pop(0))
    report, lines = run(f"{TWO} --within 1")
    assert_agree(report, lines)
    assert len(lines) == 2 * report["rounds"] and not margins


def test_a_bot_that_sits_out_keeps_the_first_seat(run):
    report, lines = run("--spread 0,25 --company 2 --rounds 300")
    assert_agree(report, lines)
    assert [(seat["name"], bool(seat["hands"])) for seat in lines[0]["seats"]] == [
        ("counter", False),
        ("Company 1", True),
        ("Company 2", True),
    ]
    assert [row["bot"] for row in run("--spread 0,25 --company 2 --rounds 300", "rows.csv")[1]] == ["counter"] * 300


def test_each_sitting_ends_as_the_report_says(run):
    report, lines = run(RUNS["sittings"])
    last_banks = {(line["bot"], line["sitting"]): line["seats"][0]["bank_cents"] for line in lines}
    assert [line["sitting"] for line in lines if line["round"] == 1] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    for bot in report["bots"]:
        banks = [last_banks[bot["name"], sitting] for sitting in range(1, 6)]
        assert sum(bank >= 60_000 for bank in banks) / 5 == bot["reached"]
        assert sum(0 <= bank < 500 for bank in banks) / 5 == bot["broke"]


def test_a_match_has_a_line_for_each_hand_and_a_row_for_each_seat(run):
    lines, rows = run(RUNS["match"])[1], run(RUNS["match"], "rows.csv")[1]
    second = next(line for line in lines if line["match"] == 2)
    assert second["bot"] == ["dealer", "dealer", "random"] and lines[-1]["match"] == 25
    assert [seat["name"] for seat in second["seats"]] == ["dealer 2", "dealer", "random"]
    assert all(line["round"] == line["hand"] for line in lines)
    assert [(row["bot"], int(row["bank_cents"])) for row in rows] == [
        (bot, seat["bank_cents"]) for line in lines for bot, seat in zip(line["bot"], line["seats"], strict=True)
    ]


def test_a_run_of_the_road_that_starts_again_is_written_once(run, monkeypatch):
    expected, play_run, false_starts = run(RUNS["road"]), Roads.play, [StartAgain]

    def play_twice(*arguments):
        played = play_run(*arguments)
        if false_starts:
            raise false_starts.pop()
        return played

    monkeypatch.setattr(Roads, "play", play_twice)
    assert run(RUNS["road"], "again.jsonl") == expected
    assert [line["run"] for line in expected[1] if line["round"] == 1][::2] == list(range(1, 13))


def test_a_row_is_a_whole_round_with_its_split_hands_side_by_side(run):
    lines, rows = run(RUNS["rounds"])[1], run(RUNS["rounds"], "ROWS.CSV")[1]
    assert [int(row["net_cents"]) for row in rows] == [line["seats"][0]["net_cents"] for line in lines]
    place = next(place for place, line in enumerate(lines) if len(line["seats"][0]["hands"]) == 2)
    one, other = lines[place]["seats"][0]["hands"]
    assert rows[place]["cards"] == f"{' '.join(one['cards'])} | {' '.join(other['cards'])}"
    assert (rows[place]["hands"], int(rows[place]["bet_cents"])) == ("2", one["bet_cents"] + other["bet_cents"])


def row_for(name):
    line = {"bot": name, "seats": [{"hands": [], "net_cents": -500}]}
    text = history.csv_rows(["bot", "net_cents"], [line]).decode()
    return list(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("name", ["=1+1", "+a.csv", "-a.csv", "@a.csv", "\t=a", "\r=a", " =a"])
def test_a_name_that_could_be_a_formula_is_marked_as_text(name):
    assert row_for(name) == [[f"'{name}", -500]]


@pytest.mark.parametrize("name", ['exec:a "b, c"', "two\nlines", "a;=b", "Zoë ♠"])
def test_any_other_name_comes_back_as_it_was(name):
    assert row_for(name) == [[name, -500]]


def test_a_name_beyond_ascii_gets_the_mark_that_excel_needs(cli, tmp_path):
    chart, file = tmp_path / "zoë.csv", tmp_path / "rows.csv"
    chart.write_text(cli("chart", "--csv", "--table", "loadstar").out)
    for _ in range(2):
        assert cli("simulate", "--bot", chart, "--rounds", 3, "--history", file).status == 0
    assert file.read_bytes().startswith(codecs.BOM_UTF8 + b"game,") and file.read_text("utf-8").count("zoë.csv") == 12


@pytest.mark.parametrize("name", ["rounds.jsonl", "rows.csv"])
def test_a_second_run_is_appended_even_to_a_line_with_no_end(run, tmp_path, name):
    first = run("--bot dealer --rounds 5", name)[1]
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes().rstrip())
    assert len(first) == 5 and run("--bot dealer --rounds 5", name)[1] == 2 * first


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--history other.csv", "other columns"),
        ("--history missing/rounds.jsonl", "cannot write"),
        ("--history .", "cannot write"),
        ("--history=", "cannot write"),
        ("--history ./chart.txt --bot chart.txt", "other than rounds"),
        ("--history mine.py", "other than rounds"),
        ("--history new.jsonl --seed 1 --replay 1", "--replay"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_left_alone(cli, tmp_path, monkeypatch, flags, why):
    monkeypatch.chdir(tmp_path)
    files = {"other.csv": "a,b\n1,2\n", "chart.txt": "a chart\n", "mine.py": "class Mine: ...\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    status, out, err = cli("simulate", "--rounds", 5, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and "--history" in err and why in err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_run_that_never_starts_leaves_no_file(cli, tmp_path):
    assert cli("simulate", "--bot", "nobody", "--history", tmp_path / "new.jsonl").status
    assert not (tmp_path / "new.jsonl").exists()


def test_rounds_that_an_editor_saved_with_a_byte_order_mark_are_added_to(cli, tmp_path):
    (file := tmp_path / "rounds.jsonl").write_bytes(codecs.BOM_UTF8 + b'{"seats": [], "game": "blackjack"}\r\n')
    cli("simulate", "--bot", "dealer", "--rounds", 5, "--history", file)
    assert len(file.read_bytes().splitlines()) == 6


def at_line(monkeypatch, number, event):
    """Something happens as the line with this number is being written."""
    lines, written = RoundNumbering.lines, []

    def watched(numbering, played):
        for line in lines(numbering, played):
            written.append(line)
            if len(written) == number:
                event()
            yield line

    monkeypatch.setattr(RoundNumbering, "lines", watched)


def test_after_ctrl_c_the_file_and_the_report_agree(run, monkeypatch):
    at_line(monkeypatch, 1900, lambda: signal.raise_signal(signal.SIGINT))
    report, lines = run(f"{TWO} --rounds 120000", status=130)
    assert report["interrupted"] and 1900 < len(lines) < 3000
    assert_agree(report, lines)


def test_a_full_disk_gets_one_line_and_leaves_the_rounds_that_are_reported(cli, tmp_path, monkeypatch):
    def fill_up():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    at_line(monkeypatch, 1900, fill_up)
    file = tmp_path / "rounds.jsonl"
    status, out, err = cli("simulate", *TWO.split(), "--rounds", 120_000, "--jobs", 1, "--json", "--history", file)
    assert (status, err.count("\n")) == (1, 1) and "--history: cannot write" in err
    assert_agree(json.loads(out), [json.loads(line) for line in file.read_text().splitlines()])


def test_few_batches_are_played_ahead_of_the_file(run, monkeypatch):
    sent, ahead, submit, add = [], [], command.Workers.submit, command.History.add
    monkeypatch.setattr(command.Workers, "submit", lambda *arguments: sent.append(1) or submit(*arguments))
    monkeypatch.setattr(command.History, "add", lambda *both: ahead.append(len(sent) - len(ahead)) or add(*both))
    run("--bot dealer --sittings 30 --bank 100 --goal 200", jobs=2)
    assert len(ahead) == 30 and max(ahead) <= 5
