"""Video poker in curses and in line mode."""
