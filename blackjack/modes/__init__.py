"""The ways to play. Each mode has a folder here."""
