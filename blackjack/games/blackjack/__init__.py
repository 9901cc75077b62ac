"""Blackjack: its engine, coach, bots, words and screens."""
