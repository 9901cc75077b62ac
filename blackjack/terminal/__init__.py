"""The terminal itself: the curses window, the keyboards, and decoding what they send."""
