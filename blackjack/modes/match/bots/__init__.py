"""Bots that play matches."""
