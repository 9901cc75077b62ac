"""The road's bots, and its place in the lab."""
