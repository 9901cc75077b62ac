"""The road in curses and in line mode."""
