"""Bots that play blackjack."""
