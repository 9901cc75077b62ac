"""What can be checked of Windows on any system: PDCurses' numbers, and which Pythons ask for windows-curses."""

import subprocess
import sys
from pathlib import Path

import pytest

from blackjack.keys import Click

pytest.importorskip("curses")
from blackjack.terminal import keyboard_windows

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


@pytest.mark.parametrize("free_threaded", [False, True])
def test_windows_curses_is_required_only_where_it_has_a_wheel(tmp_path, free_threaded):
    pytest.importorskip("setuptools")
    script = (
        f"import sysconfig; sysconfig.get_config_vars()['Py_GIL_DISABLED'] = {int(free_threaded)}; "
        "import setuptools; setuptools.setup()"
    )
    command = [sys.executable, "-c", script, "egg_info", "--egg-base", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    (requirements,) = tmp_path.glob("*.egg-info/requires.txt")
    assert ("windows-curses" in requirements.read_text()) != free_threaded
