"""Texas hold'em for two, at a fixed limit."""

PART = "holdem"  # of the save; the first frame looks there, and must load nothing else of the game
UNFINISHED = "Your game of hold'em is waiting: G leads there."
