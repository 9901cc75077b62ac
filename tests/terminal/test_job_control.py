"""Ctrl-Z, SIGSTOP, ``fg``, ``bg`` and ``kill``, under a real shell on a pty."""

import os
import select
import shlex
import signal
import sys
from contextlib import closing

import pytest

from blackjack.terminal.decoder import Decoder

HAND = ("--speed", "instant", "--cards", "10S 9H 6D 8C 5S")
MOUSE_MODES = {1000, 1004, 1006}

in_both_front_ends = pytest.mark.parametrize("plain", [False, True], ids=["curses", "line mode"])
by_every_means = pytest.mark.parametrize("means", ["Ctrl-Z", "SIGTSTP", "SIGSTOP"])


class Shell:
    """An interactive bash, which reports at once when a job stops or ends."""

    def __init__(self, play, plain):
        from terminal_game import COMMAND

        self.plain = plain
        self.command = shlex.join([*COMMAND, *HAND, *(["--plain"] if plain else [])])
        env = {"PS1": "ready> ", "HISTFILE": os.devnull}
        self.screen = play(command=["bash", "--norc", "-b"], env=env, size=(120, 30)).see("ready>")

    def deal(self):
        self.screen.press(self.command + "\r").see("Bet [$100]" if self.plain else "Press Space")
        self.screen.press("\r").see("[H]it")
        self.job = os.tcgetpgrp(self.screen.child.child_fd)
        return self

    def stop(self, means):
        if means == "SIGTSTP" and "BLACKJACK_COMMAND" in os.environ:
            pytest.skip("the launcher stops first, so a script's `fg` can come before the game has stopped")
        start = len(self.screen.raw)
        if means == "Ctrl-Z":
            self.screen.press("\x1a")
        else:
            os.killpg(self.job, getattr(signal, means))
        return self.expect(b"Stopped", start).expect(b"ready>", start)

    def run(self, command, output):
        start = len(self.screen.raw)
        self.screen.press(command + "\r")
        return self.expect(output, start)

    def expect(self, output, start):
        self.screen.until(lambda: output in self.screen.raw[start:], output)
        return self

    def check_that_it_is_clean(self):
        self.run("echo $((6 * 7))-ok", b"42-ok")
        self.screen.until(lambda: not self.screen.modes_on & MOUSE_MODES, "the mouse turned off")

    def finish_the_hand(self):
        """Resume, and play with keys that work only if the terminal passes each one on at once."""
        self.run("clear; fg", b"[H]")
        self.screen.press("it\x01h\r" if self.plain else "h").see("You win $100")
        assert self.plain or self.screen.modes_on >= MOUSE_MODES
        self.run("q", b"You leave")


@in_both_front_ends
@by_every_means
def test_fg_brings_the_game_back_as_it_was(play, plain, means):
    shell = Shell(play, plain).deal().stop(means)
    if means != "SIGSTOP":  # which gives a program no chance to tidy up
        shell.check_that_it_is_clean()
    shell.run("fg", b"[H]").stop(means).finish_the_hand()


@in_both_front_ends
@by_every_means
def test_bg_leaves_the_shell_clean_and_the_game_stopped(play, plain, means):
    shell = Shell(play, plain).deal().stop(means).run("bg", b"Stopped")
    shell.check_that_it_is_clean()
    shell.finish_the_hand()


@in_both_front_ends
@by_every_means
@pytest.mark.parametrize("after_bg", [False, True])
def test_kill_ends_a_stopped_game(play, plain, means, after_bg):
    shell = Shell(play, plain).deal().stop(means)
    if after_bg:
        shell.run("bg", b"Stopped")
    shell.run("kill %1", b"Done").check_that_it_is_clean()


@in_both_front_ends
def test_a_game_started_in_the_background_waits_and_can_be_killed(play, plain):
    shell = Shell(play, plain)
    shell.run(shell.command + " &", b"Stopped").check_that_it_is_clean()
    shell.run("kill %1", b"Done")


def test_keys_typed_straight_after_ctrl_z_are_not_played(play):
    shell = Shell(play, plain=False).deal()
    shell.screen.press("\x1as").see("Stopped")
    shell.finish_the_hand()


@in_both_front_ends
def test_the_terminal_is_as_it_was_while_the_game_is_stopped(play, plain):
    """Some shells, unlike bash, do not put the terminal's settings back themselves."""
    termios = pytest.importorskip("termios")
    stop_for_good = "import time, os; os.kill = lambda *_: (os.write(1, b'stopped'), time.sleep(600))"
    script = f"{stop_for_good}; from blackjack.cli.main import main; main()"
    game = play(*HAND, *(["--plain"] if plain else []), command=[sys.executable, "-c", script])
    game.see("Bet [$100]" if plain else "Press Space").press("\x1a").see("stopped")
    _, _, _, local_flags, *_ = termios.tcgetattr(game.child.child_fd)
    assert local_flags & termios.ECHO and local_flags & termios.ICANON and not game.modes_on


def test_a_request_to_stop_is_not_left_waiting_behind_the_signal_that_continued_the_job():
    pytest.importorskip("termios")
    from blackjack.terminal.reader import Reader

    with closing(Reader(Decoder(), {signal.SIGTSTP: "suspend", signal.SIGCONT: "redraw"})) as reader:
        signal.raise_signal(signal.SIGTSTP)
        signal.raise_signal(signal.SIGCONT)
        assert reader.read(0) == "suspend"


def test_input_that_comes_with_a_signal_is_left_unread_as_it_may_be_the_shells(monkeypatch):
    pytest.importorskip("termios")
    from blackjack.terminal.reader import Reader

    def input_and_then_a_signal(*arguments):
        signal.raise_signal(signal.SIGCONT)
        return [0], [], []

    with closing(Reader(Decoder(), {signal.SIGCONT: "redraw"})) as reader, monkeypatch.context() as patch:
        patch.setattr(select, "select", input_and_then_a_signal)
        patch.setattr(os, "read", lambda *arguments: pytest.fail("the terminal was read"))
        assert reader.read(None) == "redraw"
