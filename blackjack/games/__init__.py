"""The card games. Each has a folder here, and a line in catalog.py."""
