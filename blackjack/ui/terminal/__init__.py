"""The terminal itself: curses, keyboards and what they send."""
