"""The quest: run a grubstake up to the goal, at the blackjack table or at video poker."""
