"""Jacks or Better video poker: ranking, the machine and exact odds. No input, output or blackjack."""
