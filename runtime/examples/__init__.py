"""Runs a game's worked examples."""
