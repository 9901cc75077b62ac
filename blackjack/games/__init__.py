"""The games. catalog.py lists them, and each has a folder with its rules, mode, narrator, screen and entry."""
