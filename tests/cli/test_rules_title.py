import pytest

from blackjack import Rules
from blackjack.cli.analysis import rules_title
from blackjack.rules import FIELDS, changed

LOADSTAR = (
    "Loadstar table: 1 deck, dealer stands on 16, dealer peeks, blackjack pays even money, "
    "five-card Charlie for both sides, no doubling, no splitting, no surrender."
)


def one_line(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "field", [field for field in FIELDS if field.name != "insurance"], ids=lambda field: field.name
)
def test_each_choice_of_a_rule_has_a_title_of_its_own(field):
    """Insurance is left out because neither basic strategy nor best play off the top ever takes it."""
    many_rounds = field.name in ("penetration", "min_bet", "max_bet")
    titles = [rules_title(changed(Rules(), {field.name: choice}), many_rounds=many_rounds) for choice in field.choices]
    assert len({one_line(title).partition(":")[2] for title in titles}) == len(field.choices)
    assert max(len(line) for title in titles for line in title.splitlines()) < 80


@pytest.mark.parametrize("command", ["chart", "odds 8 8 --vs 10", "edge", "grade"])
def test_every_command_names_the_rules(cli, tmp_path, command):
    words = command.split()
    if command == "grade":
        (tmp_path / "chart.txt").write_text("12-16" + " S" * 10 + "\nA7" + " S" * 10)
        words.append(tmp_path / "chart.txt")
    assert LOADSTAR in one_line(cli(*words, "--table", "loadstar").out)


def test_a_given_shoe_takes_the_place_of_the_decks(cli):
    out = cli("odds", "10", "6", "--vs", "10", "--shoe", "4,4,4,4,4,4,4,4,4,9").out
    assert out.startswith("Casino table: the given shoe of 45 cards,") and "decks" not in out


def test_the_chance_of_the_goal_also_names_the_shuffle_and_the_limits(cli):
    out = cli("edge", "--table", "loadstar", "--bet", "500", "--max-bet", "1000").out
    assert "shuffle after 50% of the cards, bets $5 to $1,000." in one_line(out)
