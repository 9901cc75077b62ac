"""What a player sees and types: the two front ends, the blackjack table, the menus and the drills."""
