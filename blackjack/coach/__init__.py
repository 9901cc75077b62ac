"""The coach, who sees only what a player can see: exact odds, basic strategy, counting, and drills to learn them."""
