"""Anybody's strategy chart: read from a file, graded exactly, played by a bot. And ours, written as a file."""
