"""Odd terminals, locales and signals, each on a real pty."""

import os
import signal
import subprocess
import sys

import pytest
from sittings import ROOT, SEED, sit, write

HAND = ("--speed", "instant", "--cards", "10S 9H 6D 8C 5S")
PYTHON = [sys.executable, "-m", "blackjack"]


def finish_the_hand(game):
    game.press("h").see("You win $100").press("q").ends()


def dealt(game):
    return game.see("Press Space").press(" ").see("Hard 16 against a 9")


@pytest.mark.parametrize("term", [None, "", "xterm-ghostty-unknown", "vt100", "screen"])
def test_odd_terms_get_the_curses_table(play, term):
    finish_the_hand(dealt(play(*HAND, env={"TERM": term})))


def test_a_dumb_terminal_gets_line_mode(play):
    game = play(*HAND, env={"TERM": "dumb"}).see("Line mode, because TERM is dumb", "Bet [$100]")
    game.press("\rh\r").see("You win $100").press("\x04").ends()
    assert b"\x1b" not in game.raw


@pytest.mark.parametrize(
    ("breakage", "reason"),
    [
        ("sys.modules['_curses'] = None", "pip install windows-curses"),
        ("import curses; real = curses.setupterm; curses.setupterm = lambda t, fd: real('none', fd)", "no terminfo"),
        ("import curses; real = curses.setupterm; curses.setupterm = lambda t, fd: real('dumb', fd)", "its cursor"),
    ],
)
def test_line_mode_takes_over_and_says_why(play, breakage, reason):
    script = f"import sys; {breakage}; from blackjack.cli.main import main; sys.exit(main())"
    play(*HAND, command=[sys.executable, "-c", script]).see(reason, "Bet [$100]").press("q\r").ends()


@pytest.mark.parametrize(("version", "used"), [((5, 9), "screen-256color"), ((6, 1), "xterm-256color")])
def test_an_old_ncurses_gets_a_terminfo_that_repeats_no_characters(play, version, used):
    script = f"import curses, os; curses.ncurses_version = {version}; from blackjack.cli.main import main; main()"
    command = [sys.executable, "-c", script + "; print(os.environ['TERM'])"]
    assert (
        used.encode() in play(*HAND, command=command, env={"TERM": "xterm-256color"}).see("quit").press("q").ends().raw
    )


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"LANG": "C"}, {"LANG": "de_DE.ISO-8859-1"}, {"LC_ALL": "nonsense"}])
def test_a_locale_without_utf8_gets_seven_bits(play, env):
    game = dealt(play(*HAND, "--players", "Zoë", env=env)).see("+---------+", "H H")
    assert game.raw.isascii()
    game.press("q").ends()


@pytest.mark.parametrize("name", ["LANG", "LC_ALL"])
def test_a_utf8_locale_that_is_not_installed_still_gets_suits(play, name):
    dealt(play(*HAND, env={name: "xx_YY.UTF-8"})).see("♠ ♠", "█")


def test_ascii_flag(play):
    assert dealt(play(*HAND, "--ascii")).see("+---------+").raw.isascii()


def colours(game):
    return {(cell.fg, cell.bg) for row in game.screen.buffer.values() for cell in row.values() if cell.data != " "}


def test_every_cell_names_its_ground_so_light_terminals_look_the_same(play):
    seen = colours(dealt(play(*HAND)))
    assert {("red", "white"), ("black", "white"), ("green", "black")} <= seen
    assert not any("default" in pair for pair in seen)


@pytest.mark.parametrize(("flags", "env"), [(["--no-color"], {}), ([], {"NO_COLOR": "1"})])
def test_no_colour(play, flags, env):
    assert colours(dealt(play(*HAND, *flags, env=env))) == {("default", "default")}


def test_live_resize_from_one_cell_up(play):
    game = play(*HAND, size=(1, 1), env={"LINES": "24", "COLUMNS": "80"}).see("T")
    dealt(game.resize(40, 12))
    game.resize(39, 12).see("Too small")
    for step in range(150):
        game.resize(1 + step * 7 % 130, 1 + step * 5 % 45)
    game.resize(120, 40).until(lambda: game.text.splitlines()[38].endswith("▄█"), "a table that fills the window")
    finish_the_hand(game.resize(80, 24).see("HARD 16"))


@pytest.mark.parametrize("key", ["?", "o", "l"])
def test_pages_survive_any_size_and_q_quits_from_them(play, key):
    game = dealt(play(*HAND)).press(key).gone("HARD 16")
    game.resize(40, 12).see("back").resize(20, 3).see("Too small").press("q").ends()


@pytest.mark.parametrize("plain", [[], ["--plain"]])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_signals_end_the_game_cleanly_even_twice(play, name, plain):
    game = play(*HAND, *plain).see("$100")
    for _ in range(2):
        os.kill(game.child.pid, getattr(signal, name))
    game.ends()


@pytest.mark.parametrize("leave", ["q", "\x03", "kill", "hang up"])
def test_leaving_during_the_deal_resumes_the_very_hand(play, home, leave):
    write(sit(seed=SEED))
    game = play().see("Press Space").press(" ").see("DEALER", "YOU")
    if leave == "kill":
        os.killpg(game.child.pid, signal.SIGKILL)
    elif leave == "hang up":
        game.child.ptyproc.fileobj.close()
    else:
        game.press(leave).ends()
    game.child.wait()
    play().see("Welcome back. Hard 13 against a 10.")


def test_a_closed_terminal_ends_the_game_even_without_a_signal():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    env = os.environ | {"TERM": "linux"}
    with subprocess.Popen([*PYTHON, *HAND], cwd=ROOT, env=env, **streams) as game:
        os.close(theirs)
        seen = b""
        while b"quit" not in seen:
            seen += os.read(ours, 65536)
        os.close(ours)
        assert (game.wait(30), game.stderr.read()) == (0, b"")


def test_ctrl_s_does_not_freeze_the_screen(play):
    finish_the_hand(dealt(play(*HAND)).press("\x13"))


def test_stray_sequences_make_no_move(play):
    game = dealt(play(*HAND))
    finish_the_hand(game.press(b"\x1b[D\x1bOD\x1b[H\x1bOS\x1bOR\x1b[1;2P\x1bd\x1b[200~sq\x1b[201~\xff\x1b[5;5R"))


def test_odd_names_neither_break_the_frame_nor_command_the_terminal(play):
    game = play("--seed", 1, "--speed", "instant", "--players", "李雷,Zoe\u0308,\x1b]0;x\x07\x9bBad\u202e\n")
    game.see("Press Space").press(" ").see("李雷", "ZOË", "BAD", "Q quit")
    assert all(game.screen.buffer[y][79].data == "▐" for y in range(1, 22))
    game.press("q").ends()
    assert b"\x1b]0" not in game.raw and "\u202e".encode() not in game.raw


@pytest.mark.parametrize("argv", [["deck"], ["--seed", "1"], ["stats"]])
def test_a_closed_pipe_is_no_error(argv):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PYTHON, *argv], cwd=ROOT, input=b"\xff\n" * 50, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
