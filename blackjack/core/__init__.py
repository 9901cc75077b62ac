"""What the games, the modes and the code that runs them all have in common."""
