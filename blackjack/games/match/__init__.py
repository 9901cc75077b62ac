"""The match and the daily: blackjack tournaments at one table."""
