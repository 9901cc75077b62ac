"""The test bench: it loads bots, has them play in batches, and works out the figures. It names no game."""
