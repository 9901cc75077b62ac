"""When the disk fills in mid-game, no card is shown that was not saved."""

import shutil
import time
from pathlib import Path

import pytest

SAVES = Path(__file__).parent.parent / "saves"


def cards_and_money(game):
    """The screen, from the bank to the last row of cards."""
    return [row[:45] for row in game.text.splitlines()[1:18]]


@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.parametrize(
    ("save", "command", "key"),
    [("1-mid-hand", [], "h"), ("1-mid-hand", [], "s"), ("1-poker-holds", ["poker"], " ")],
)
def test_the_first_move_that_cannot_be_saved_is_not_made(play, home, speed, save, command, key):
    home.mkdir()
    shutil.copy(SAVES / f"{save}.json", home / "save.json")
    game = play(*command, "--speed", speed).see("save and quit")
    game.wait_until_idle().see("quit")
    before, saved = cards_and_money(game), (home / "save.json").read_text()
    (home / "save.json.new").mkdir()  # every write now fails
    game.press(key).see("NOT SAVING").wait_until_idle().see("quit")
    assert cards_and_money(game) == before and (home / "save.json").read_text() == saved
    (home / "save.json.new").rmdir()
    time.sleep(0.7)  # sooner, it would count as a key that is held down
    game.press(key).until(lambda: cards_and_money(game) != before, "the move").gone("NOT SAVING")
    assert (home / "save.json").read_text() != saved
