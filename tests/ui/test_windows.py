"""What can be checked of Windows on any system: PDCurses' numbers, and which Pythons ask for windows-curses."""

import configparser
import runpy
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from blackjack.ui.terminal.presses import Click

pytest.importorskip("curses")
from blackjack.ui.terminal import keyboard_windows

ROOT = Path(__file__).parents[2]

# As in PDCurses' curses.h.
BUTTON1_RELEASED, BUTTON1_PRESSED, BUTTON1_CLICKED, BUTTON1_DOUBLE_CLICKED = 0x1, 0x2, 0x4, 0x8
BUTTON4_PRESSED, BUTTON5_PRESSED, MOUSE_WHEEL_SCROLL = 0x00010000, 0x00200000, 0x02000000
KEY_HOME, KEY_END, KEY_A1, KEY_C1, PADMINUS, PADPLUS = 262, 358, 449, 455, 464, 465


def test_home_end_and_the_keypads_signs():
    keys = [KEY_HOME, KEY_A1, KEY_END, KEY_C1, PADMINUS, PADPLUS]
    assert list(map(keyboard_windows.key_press, keys)) == ["home", "home", "end", "end", "-", "+"]


@pytest.mark.parametrize(
    ("buttons", "event"),
    [
        (BUTTON1_PRESSED, Click(3, 4)),
        (BUTTON1_CLICKED, Click(3, 4)),
        (BUTTON1_DOUBLE_CLICKED, Click(3, 4)),
        (BUTTON1_RELEASED, None),
        (BUTTON4_PRESSED, "wheel up"),
        (BUTTON5_PRESSED, "wheel down"),
    ],
)
def test_mouse_events_pass_the_mask(buttons, event):
    assert keyboard_windows.mouse_event(3, 4, buttons & keyboard_windows.MOUSE_MASK) == event


def test_the_mask_asks_for_the_wheel():
    assert keyboard_windows.MOUSE_MASK & MOUSE_WHEEL_SCROLL


@pytest.mark.parametrize("version", ["3.13", "3.14"])
@pytest.mark.parametrize("free_threaded", [False, True])
def test_windows_curses_is_required_only_where_it_has_a_wheel(monkeypatch, version, free_threaded):
    given = {}
    monkeypatch.setitem(sys.modules, "setuptools", SimpleNamespace(setup=given.update))
    monkeypatch.setattr(sysconfig, "get_config_var", {"Py_GIL_DISABLED": int(free_threaded)}.get)
    runpy.run_path(str(ROOT / "setup.py"))
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    (requirement,) = given.get("install_requires") or config["options"]["install_requires"].strip().splitlines()
    windows = {"sys_platform": "win32", "platform_machine": "AMD64", "python_version": version}
    assert Requirement(requirement).marker.evaluate(windows) != free_threaded
