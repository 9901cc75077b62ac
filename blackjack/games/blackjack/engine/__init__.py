"""The rules of blackjack and a table that plays them. No input, output or clock."""
