"""Bots that play video poker."""
