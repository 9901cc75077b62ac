"""Every command's --help fits a screen, and --help-all has the rest."""

import pytest

from blackjack.cli.main import TOOLS
from blackjack.games.catalog import GAMES
from blackjack.rules import FIELDS

NAMES = [game.name for game in GAMES]


@pytest.mark.parametrize("command", [*NAMES, *TOOLS])
def test_help_fits_a_screen_and_says_where_the_rest_is(cli, command):
    status, brief, _ = cli(command, "--help")
    lines = brief.splitlines()
    assert status == 0 and len(lines) <= 23 and max(map(len, lines)) <= 79  # the shell's prompt takes the last row
    status, full, _ = cli(command, "--help-all")
    assert status == 0 and ("--help-all" in lines[-1]) == (full != brief)


def test_help_leads_with_the_games_and_names_every_command(cli):
    shown = cli("--help").out
    games = [shown.index(f"blackjack {game} ") for game in NAMES[1:]]
    assert max(games) < min(shown.index(tool) for tool in TOOLS) < shown.index("--new")


def test_help_all_explains_every_command_and_rule(cli):
    shown = cli("--help-all").out
    assert [text for text in (*TOOLS.values(), *(field.flag for field in FIELDS)) if text not in shown] == []
