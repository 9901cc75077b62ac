"""A match in curses and in line mode."""
