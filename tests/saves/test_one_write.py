"""When bots' moves are written to the disk, and when the sums behind them are done."""

import json

import pytest
from matches import match_after, seed_with_button_at
from typist import FULL, Typist, screens_in

from blackjack import Rules, cache
from blackjack.game import BET
from blackjack.mode import TRY_AGAIN
from blackjack.ui.coaching import Job


class File:
    trouble, writable = "", True

    def __init__(self):
        self.writes = []

    def write(self, data):
        self.writes.append(json.dumps(data["match"]))


@pytest.mark.parametrize(("speed", "most"), [("instant", 3), ("normal", 99)])
def test_no_frame_shows_a_move_that_is_not_saved_and_unseen_moves_share_a_write(speed, most):
    mode = match_after([[2000] * 5], "10 " * 12, bots=("dealer",) * 4)
    mode.profile._file = file = File()
    writes_before_keys = []

    class Watcher(Typist):
        def show(self, draw):
            assert file.writes[-1] == json.dumps(mode.snapshot()["match"])

        def key(self, timeout=None):
            if timeout is None:
                writes_before_keys.append(len(file.writes))
            return super().key(timeout)

    mode.profile.save()
    screens_in("match", mode, Watcher(" s", FULL), speed)
    first, second, third = writes_before_keys
    assert mode.game.rounds == 2 and 0 < second - first <= most and 0 < third - second <= most


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_one_try_is_enough_for_a_bots_move_once_the_disk_works_again(speed):
    mode = match_after([], "10 " * 6, bots=("dealer",), seed=seed_with_button_at(1))
    mode.profile._file = file = File()
    mode.profile.save()
    file.trouble = "no space"

    def mend_the_disk():
        assert mode.question().kind == TRY_AGAIN
        file.write = lambda data: setattr(file, "trouble", "")

    screens_in("match", mode, Typist([mend_the_disk, " "], FULL), speed)
    assert mode.question().kind == BET


def test_the_chart_that_bots_play_by_is_worked_out_after_the_first_frame(monkeypatch):
    typist, columns = Typist("", FULL), []
    typist.prepare = Job.run
    monkeypatch.setattr(cache, "answer", lambda task: columns.append((task.arguments[1], len(typist.screens))))
    screens_in("match", match_after([], rules=Rules(min_bet=25)), typist)
    assert sorted(columns) == [(upcard, 1) for upcard in range(1, 11)]
