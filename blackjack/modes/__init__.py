"""The ways to play. Each mode has a folder here, and a line in catalog.py."""
