"""Exact odds, and the charts, counts and drills made from them. The coach sees only what a player can see."""
