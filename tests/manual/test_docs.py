"""The manual's examples are run, and what it shows as their output is what they print."""

import doctest
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from sittings import ROOT

import blackjack
from blackjack.rules import FIELDS

PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
COMMANDS = ["", "poker", "road", "match", "daily", "holdem", "stats", "train", "watch", "simulate", "deck"]
COMMANDS += ["odds", "edge", "chart", "indices", "bets", "grade"]


def blocks(language):
    found = [
        (name, block) for name, text in PAGES.items() for block in re.findall(rf"```{language}\n(.*?)```", text, re.S)
    ]
    return [pytest.param(block, id=name) for name, block in found]


@pytest.mark.parametrize("block", blocks("console"))
def test_commands(cli, monkeypatch, tmp_path, block):
    """They are run in a folder where the reader has saved the examples."""
    for examples in ROOT.glob("*/examples"):
        shutil.copytree(examples, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for command, shown in re.findall(r"^\$ blackjack (.*)\n((?:(?!\$ blackjack).*\n)*)", block, re.M):
        status, out, _ = cli(*shlex.split(command))
        assert status == 0
        assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), out


@pytest.mark.parametrize("block", blocks("pycon"))
def test_sessions(block):
    if "gymnasium" in block:
        pytest.importorskip("gymnasium")
    if "match_env" in block or "game_env" in block:
        pytest.importorskip("pettingzoo")
    test = doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples))


@pytest.mark.parametrize("block", blocks("python"))
def test_listings_are_the_example_files(block):
    assert block in [example.read_text() for example in ROOT.glob("*/examples/*.py")]


def run_example(name, *argv):
    command = [sys.executable, ROOT / "docs/examples" / name, *argv]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(not importlib.util.find_spec("gymnasium"), reason="needs the gym extra")
def test_monte_carlo_learns():
    early, later = (float(re.search(r"([\d.]+)% of", run_example("monte_carlo.py", n))[1]) for n in ("500", "30000"))
    assert later < early - 10


@pytest.mark.skipif(not importlib.util.find_spec("distributed"), reason="needs Dask")
def test_a_dask_cluster_gives_the_same_figures():
    here = blackjack.simulate(["basic", "dealer"], 50_000, seed=1)
    assert run_example("cluster.py") == f"{here.pairs[0].verdict} {here.bots[0].mean}\n"


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            path = (ROOT if name == "README.md" else ROOT / "docs") / (target or name)
            assert path.exists(), (name, target)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[path.name].lower().replace("'", ""), (
                name,
                anchor,
            )


def test_every_rule_and_public_name_is_documented():
    assert [field.flag for field in FIELDS if f"`{field.flag}`" not in PAGES["playing.md"]] == []
    assert [
        name for name in blackjack.__all__ if f"`{name}" not in PAGES["reference.md"] or not getattr(blackjack, name)
    ] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_documented(cli, command):
    """A switch's ``--no-`` form counts as the switch."""
    documented = {flag.removeprefix("no-") for flag in re.findall(r"--([a-z][\w-]*)", "".join(PAGES.values()))}
    flags = re.findall(r"^  --(?:no-)?([\w-]+)", cli(*command.split(), "--help-all").out, re.M)
    assert flags and set(flags) <= documented


def test_every_example_file_is_linked():
    manual = "".join(PAGES.values())
    files = [path.name for path in ROOT.glob("docs/examples/*.*")]
    assert [name for name in files if f"](examples/{name})" not in manual] == []


def test_the_manual_stays_short():
    assert len(PAGES) <= 15
    assert sum(len(text.split()) for text in PAGES.values()) <= 17_000
