import io
import os
import signal
import sys
import time
from typing import NamedTuple

import pytest
from hypothesis import settings

from blackjack.cli.main import main
from blackjack.draw.canvas import Ink
from blackjack.games.road import charm_cards

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def cache_of_shared_fixtures(tmp_path_factory):
    """A fixture that serves several tests is made before ``home``, and must not touch the real cache either."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """No test touches the real saved game, or the real cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_HOME", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def calendar(monkeypatch):
    """A function that sets today's date, for games in this process."""

    def set_to(day):
        monkeypatch.setattr(time, "strftime", lambda form: day)

    set_to("2027-01-05")
    return set_to


@pytest.fixture
def fixed_road(monkeypatch):
    """Every new run on the road has a seed whose first hand is no natural, and no save waits for the disk."""
    monkeypatch.setattr("blackjack.games.road.mode.short_seed", lambda: 16)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def framed_charms(monkeypatch):
    """A charm's card has its edges in the frame's ink, so that a strict canvas lets labels be set on them."""
    draw = charm_cards._draw_edges
    monkeypatch.setattr(charm_cards, "_draw_edges", lambda canvas, box, edges, ink: draw(canvas, box, edges, Ink.FRAME))


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process, with lines of input."""

    def run(*argv, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(line + "\n" for line in typed)))
        numbers = [
            getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
        ]
        handlers = [signal.getsignal(number) for number in numbers]
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
        finally:
            for number, handler in zip(numbers, handlers, strict=True):
                signal.signal(number, handler)
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def play():
    """Start the game on a real pty."""
    if os.name == "nt":
        pytest.skip("needs a pty")
    from terminal_game import Game

    games = []

    def start(*argv, **options):
        games.append(Game(argv, **options))
        return games[-1]

    yield start
    for game in games:
        game.close()
