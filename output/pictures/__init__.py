"""Finds a game's own pictures, and makes them fit to print."""
