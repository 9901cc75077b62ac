"""What must hold for a player's money and save, seen only from outside the program."""

import re
import shutil
from pathlib import Path

import pytest

SAVES = Path(__file__).parent / "saves"
INSTANT = ("--speed", "instant")

# Written by release 1.0.0, and never to be edited. With each, what the game must say on opening it.
FORMAT_1 = {
    "between-rounds": ["You have $1,950 after 4 hands. Last hand: -$25.", "Bank $1,950. Bet [$25]"],
    "mid-hand": ["You have $1,962.50 after 4 hands", "Dealer shows 9H", "AS 2D QC: hard 13, for $50"],
    "insurance": ["Dealer shows AH", "5D AD: soft 16, for $50", "Insurance for $25?"],
    "poker-hand": ["For $50: 1:4S 2:AD 3:8H 4:6S 5:9C", "You leave with $1,925"],
    "company": ["Mabel has 3C JC", "Doc has 7S 10H", "Bob: Hard 13 against an 8", "Ann leaves with $1,975"],
    "broke": ["$702.35 given up", "Take a fresh $2,000?"],
    "rules-pending": ["Casino table", "KD 3S: hard 13, for $100", "change after this round", "su[R]render"],
}


def install(home, name):
    home.mkdir(exist_ok=True)
    shutil.copy(SAVES / f"{name}.json", home / "save.json")


def poker_hand(out):
    return re.findall(r"\d:(\w+[SHDC])", out)[-5:]


@pytest.mark.parametrize("state", FORMAT_1)
def test_a_released_save_opens_as_it_was_left(cli, home, state):
    install(home, f"1-{state}")
    for _ in range(2):  # the second time from what this release wrote
        out = " ".join(cli().out.split())
        assert [text for text in FORMAT_1[state] if text not in out] == []
        assert "damaged" not in out


def test_a_poker_deal_is_saved(cli):
    dealt = poker_hand(cli("poker", typed=[""]).out)
    assert len(dealt) == 5 and poker_hand(cli("poker").out) == dealt


def test_a_poker_hold_is_saved(cli, play, home):
    install(home, "1-poker-hand")
    play(*INSTANT).see("Q save and quit").press("2").see("HELD").press("q").ends()
    assert "[AD]" in cli().out


def test_anyone_can_win(cli):
    flags = ["--players", "Ann,Bob", "--bank", 9900, "--cards", "10 10 10 7 10 9"]
    out = cli(*flags, typed=["", "", "s", "s"]).out
    assert "quits in disgust" in out and "Bob leaves with $10,000 after 1 hand" in out


def test_a_new_sitting_is_not_dealt_the_abandoned_poker_hand(cli, home):
    install(home, "1-poker-hand")
    dealt = poker_hand(cli("poker", "--new", typed=[""]).out)
    assert len(dealt) == 5 and dealt != ["4S", "AD", "8H", "6S", "9C"]


def test_keys_do_nothing_in_a_window_too_small(play):
    game = play(*INSTANT, "--cards", "10 9 6 8 10").see("Press Space").press(" ").see("Hard 16")
    game.resize(30, 5).see("Too small").press("hq").ends()
    assert b"You leave with $2,000" in game.raw


def test_the_last_choice_is_marked_on_quitting(cli, play, home):
    install(home, "1-rules-pending")
    before = int(re.search(r"over (\d+) choice", cli("stats").out)[1])
    play(*INSTANT).see("Q save and quit").press("sq").ends()
    assert f"over {before + 1} choices" in cli("stats").out


def test_a_seated_bots_illegal_bet_is_not_played(cli, tmp_path):
    (tmp_path / "low.py").write_text("class Low:\n    def bet(self, view): return 1\n    def play(self, view): ...\n")
    status, out, err = cli("--bots", f"{tmp_path / 'low.py'}:Low", "--cards", "10 10 10 10 9 9", typed=["", "s"])
    assert status == 0 and "Low failed" in out and "for $1." not in out and "smallest bet" in err
