"""Exact odds, and the charts, counts and drills made from them. Everything starts from a view."""
