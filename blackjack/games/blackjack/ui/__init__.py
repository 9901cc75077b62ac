"""Blackjack in curses and in line mode."""
