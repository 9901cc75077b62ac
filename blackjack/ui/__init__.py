"""Everything a player sees and types: the curses table and line mode."""
