"""Gathers all that there is to print for a game, as plain data."""
