"""The quest in curses and in line mode."""
