"""A sitting: the players and their banks from grubstake to ending, and what is kept of it."""
