"""The strategy and counting drills."""
