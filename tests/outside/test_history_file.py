"""``--history`` treats a file alike at the table and in the simulator."""

import csv
import json
import os
import signal
import subprocess
import sys

import pytest

ONE_HAND = ("--cards", "10S 10D 3H 8C 7D")
HIT_AND_STAND = ["100", "h", "s"]
SIMULATE = ("simulate", "--bot", "dealer", "--rounds", 3, "--seed", 1)
BOTH = pytest.mark.parametrize("command", [ONE_HAND, SIMULATE], ids=["table", "simulator"])
POSIX = pytest.mark.skipif(os.name == "nt", reason="needs named pipes and /dev")
# Far more rounds than a pipe holds.
MANY_ROUNDS = ("--bank", 5000, "--seed", 1, "--plain"), b"5\nn\ns\n" * 600


def start(*argv, **streams):
    return subprocess.Popen([sys.executable, "-m", "blackjack", *map(str, argv)], **streams)


def finish(*argv, typed=b"", **streams):
    process = start(*argv, **{"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams)
    out, err = process.communicate(typed, timeout=60)
    return process.returncode, (out or b"").decode(), (err or b"").decode()


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@BOTH
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("copy.json", b'{"version": 3, "settings": {}}\n'),
        ("notes.txt", b"milk, eggs\n"),
        ("mine.py", b"class Mine: ...\n"),
        ("book.bin", b"PK\x03\x04\xff\xfe\x00"),
        ("settings.json", b'{"game": "chess",\n "clock": 5}\n'),
        ("other.csv", b"a,b\r\n1,2\r\n"),
        ("book.xlsx", b""),
    ],
)
def test_a_file_that_rounds_would_spoil_is_refused_and_left_alone(cli, tmp_path, command, name, content):
    (file := tmp_path / name).write_bytes(content)
    status, out, err = cli(*command, "--history", file, typed=HIT_AND_STAND)
    assert (status, out, err.count("\n")) == (2, "", 1) and "--history" in err and name in err
    assert file.read_bytes() == content


@BOTH
@pytest.mark.parametrize("name", ["save.json", "training.json", "save.json.new", "save.json.lock"])
def test_the_games_own_files_are_refused_even_before_they_exist(cli, home, command, name):
    home.mkdir()
    status, _, err = cli(*command, "--history", home / name, typed=HIT_AND_STAND)
    assert status == 2 and "where the game saves" in err and not list(home.iterdir())


def test_the_table_writes_the_simulators_csv(cli, tmp_path):
    for _ in range(2):
        assert cli(*ONE_HAND, "--history", tmp_path / "table.csv", typed=HIT_AND_STAND).status == 0
    cli(*SIMULATE, "--history", tmp_path / "lab.csv")
    first, second = rows_of(tmp_path / "table.csv")
    assert first == second and set(first) >= set(rows_of(tmp_path / "lab.csv")[0]) - {"bot"}
    assert {column: cell for column, cell in first.items() if cell} == {
        "game": "blackjack",
        "round": "1",
        "seat": "0",
        "name": "You",
        "dealer": "10D 8C",
        "hands": "1",
        "cards": "10S 3H 7D",
        "outcome": "win",
        "bet_cents": "10000",
        "insurance_net_cents": "0",
        "net_cents": "10000",
        "bank_cents": "210000",
    }


@pytest.mark.parametrize(
    ("argv", "typed"),
    [
        (["poker", "--seed", 1], ["20", "1"]),
        (["match", "--seed", 1], ["100", "no", "stand"]),
        (["road", "--seed", 16], ["1", "100", "stand"]),
    ],
)
def test_any_game_adds_to_the_same_csv_and_loses_no_field(cli, tmp_path, argv, typed):
    cli(*ONE_HAND, "--history", tmp_path / "rows.csv", typed=HIT_AND_STAND)
    for name in ("rows.csv", "lines.jsonl"):
        assert cli(*argv, "--history", tmp_path / name, typed=typed).status == 0
    lines = [json.loads(line) for line in (tmp_path / "lines.jsonl").read_text().splitlines()]
    rows = rows_of(tmp_path / "rows.csv")[1:]
    assert [(row["game"], row["name"], int(row["bank_cents"])) for row in rows] == [
        (argv[0], seat["name"], seat["bank_cents"]) for line in lines for seat in line["seats"]
    ]
    seat = lines[0]["seats"][0]
    assert set(rows[0]) >= {*lines[0], *seat, *seat["hands"][0]} - {"seats"}


def test_a_file_that_is_moved_away_in_mid_game_is_begun_again(play, tmp_path):
    file = tmp_path / "rows.csv"
    game = play("--cards", "10 10 9 8 10 10 7 8", "--speed", "instant", "--history", file).see("Press Space")
    game.press(" ").see("Hard 19").press("s").see("You win")
    file.rename(tmp_path / "before.csv")
    game.press(" ").see("Hard 17").press("s").see("$2,000").press("q").ends()
    assert [row["outcome"] for row in rows_of(file)] == ["lose"]


@POSIX
@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_the_simulators_rounds_can_have_stdout_and_the_report_then_goes_to_stderr(tmp_path, name):
    with open(tmp_path / "out", "wb") as out:
        status, _, report = finish(*SIMULATE, "--history", name, stdout=out)
    assert status == 0 and report == finish(*SIMULATE)[1] and not os.path.exists("-")
    assert [json.loads(line)["round"] for line in (tmp_path / "out").read_text().splitlines()] == [1, 2, 3]
    assert finish(*SIMULATE, "--history", name)[1] == (tmp_path / "out").read_text()


@POSIX
@pytest.mark.parametrize("name", ["-", "/dev/stderr"])
def test_rounds_and_a_report_that_share_a_file_both_arrive(tmp_path, name):
    with open(tmp_path / "out", "wb") as out:
        finish(*SIMULATE, "--history", name, stdout=out, stderr=out)
    lines = (tmp_path / "out").read_text().splitlines(keepends=True)
    assert [json.loads(line)["round"] for line in lines[:3]] == [1, 2, 3] and "".join(lines[3:]) == finish(*SIMULATE)[1]


@POSIX
@pytest.mark.parametrize("command", [ONE_HAND, (*SIMULATE, "--json")], ids=["table", "json"])
@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_stdout_is_refused_where_it_is_in_use(command, name):
    status, out, err = finish(*command, "--history", name)
    assert (status, out, err.count("\n")) == (2, "", 1) and "standard output" in err and not os.path.exists("-")


@POSIX
def test_the_null_device_may_take_both_the_game_and_its_history():
    assert finish(*ONE_HAND, "--history", os.devnull, stdout=subprocess.DEVNULL)[0] == 0


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


@POSIX
def test_each_round_reaches_the_reader_of_a_named_pipe_at_once(play, pipe):
    game = play("--cards", "10 10 9 8 10 10 7 8", "--speed", "instant", "--history", pipe)
    with open(pipe) as reader:
        for hand, outcome in [("Hard 19", "win"), ("Hard 17", "lose")]:
            game.see("Space").press(" ").see(hand).press("s")
            assert json.loads(reader.readline())["seats"][0]["hands"][0]["outcome"] == outcome
        game.press("q").ends()
        assert reader.read() == ""


@POSIX
def test_a_reader_that_falls_behind_holds_up_nothing_and_misses_nothing(tmp_path, pipe):
    flags, typed = MANY_ROUNDS
    finish(*flags, "--history", tmp_path / "lines", typed=typed)
    with start(*flags, "--history", pipe, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game, open(pipe) as reader:
        game.stdin.write(typed + b"credits\n")
        game.stdin.flush()
        assert any(b"play money" in line for line in game.stdout)
        game.stdin.close()
        assert reader.read() == (tmp_path / "lines").read_text()


@POSIX
def test_a_reader_that_has_stopped_cannot_keep_the_game_from_ending(pipe):
    flags, typed = MANY_ROUNDS
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with start(*flags, "--history", pipe, **streams) as game, open(pipe):
        game.stdin.write(typed + b"credits\n")
        game.stdin.flush()
        assert any(b"play money" in line for line in game.stdout)
        game.send_signal(signal.SIGTERM)
        game.wait(60)
        assert b"last rounds" in game.stderr.read()


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_round_is_written_whole_or_not_at_all(tmp_path):
    import resource

    file, typed = tmp_path / "lines", b"100\nh\ns\n100\nn\ns\n"
    argv = (*ONE_HAND, "--seed", 1, "--history", file)
    _, out, _ = finish(*argv, typed=typed, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300)))
    assert "not in the history" in out and len([json.loads(line) for line in file.read_text().splitlines()]) == 1


def test_excel_can_read_the_names_in_the_tables_csv(cli, tmp_path):
    cli("--players", "Zoë", *ONE_HAND, "--history", tmp_path / "rows.csv", typed=HIT_AND_STAND)
    assert (tmp_path / "rows.csv").read_bytes().startswith(b"\xef\xbb\xbfgame,")
    assert rows_of(tmp_path / "rows.csv")[0]["name"] == "Zoë"


def test_a_history_may_be_named_after_the_save(cli, home):
    home.mkdir()
    assert cli(*ONE_HAND, "--history", home / "save.jsonl", typed=HIT_AND_STAND).status == 0
    assert json.loads((home / "save.jsonl").read_text())["game"] == "blackjack"


@POSIX
def test_a_history_on_stderr_leaves_that_stream_as_it_was():
    reader, writer = os.pipe()
    assert finish(*ONE_HAND, "--history", "/dev/stderr", typed=b"100\nh\ns\n", stderr=writer)[0] == 0
    assert os.get_blocking(writer) and json.loads(os.read(reader, 10_000))["game"] == "blackjack"


def test_a_split_leaves_pokers_columns_empty(cli, tmp_path):
    cli("--cards", "8S 6D 8H 10C 10D 10H 9C", "--history", tmp_path / "rows.csv", typed=["", "p", "s", "s"])
    (row,) = rows_of(tmp_path / "rows.csv")
    assert (row["cards"], row["dealt"], row["held"]) == ("8S 10D | 8H 10H", "", "")
