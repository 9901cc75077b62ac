"""The refusal that every game's engine raises."""


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The message says why, and nothing has changed."""
