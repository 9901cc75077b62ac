"""The quest: run a grubstake up to the goal, at any of the card games."""
