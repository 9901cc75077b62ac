import configparser

from sittings import ROOT


def test_a_command_has_the_distributions_name_for_uvx_and_pipx():
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    commands = dict(line.split(" = ") for line in config["options.entry_points"]["console_scripts"].strip().split("\n"))
    assert commands[config["metadata"]["name"]] == commands["blackjack"]
