"""The blackjack table, drawn at any size."""
