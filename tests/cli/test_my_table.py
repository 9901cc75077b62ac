"""--table mine is the table in the save, for any command."""

import json

import pytest


@pytest.fixture
def saved_table(cli):
    assert cli("--plain", "--decks", 2, "--hit-soft-17", "--no-surrender", typed=["q"]).status == 0


def test_mine_is_the_saved_table_and_other_flags_change_it(cli, saved_table):
    flags = ["odds", "10", "6", "--vs", "A", "--json"]
    mine = cli(*flags, "--table", "mine").out
    assert mine == cli(*flags, "--decks", 2, "--hit-soft-17", "--no-surrender").out != cli(*flags).out
    assert cli(*flags, "--table", "mine", "--decks", 6, "--no-hit-soft-17", "--surrender").out == cli(*flags).out


def test_a_practice_game_can_be_at_my_table(cli, saved_table):
    assert "2 decks" in cli("--plain", "--seed", 1, "--table", "mine").out
    assert "6 decks" in cli("--plain", "--seed", 1).out


def test_a_match_at_my_table_has_a_matchs_limits(cli, saved_table):
    shown = cli("match", "--plain", "--seed", 1, "--table", "mine").out
    assert "2 decks" in shown and "$25 to $1,000" in shown


def test_before_any_save_mine_is_the_first_table(cli, home):
    flags = ["odds", "10", "6", "--vs", "A"]
    assert cli(*flags, "--table", "mine") == cli(*flags) and not home.exists()


def test_damaged_rules_are_named(cli, home, saved_table):
    data = json.loads((home / "save.json").read_text())
    data["settings"]["rules"]["blackjack"]["decks"] = 99
    (home / "save.json").write_text(json.dumps(data))
    status, out, err = cli("odds", "10", "6", "--vs", "A", "--table", "mine")
    assert status == 0 and "6 decks" in out and "damaged (decks)" in err and err.count("\n") == 1
