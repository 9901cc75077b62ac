"""The least that a curses program can do. The benchmark freezes it, to see how much of a launch is not the game's."""

import curses


def main(window: curses.window) -> None:
    window.addstr("Press a key to quit")
    window.getch()


curses.wrapper(main)
