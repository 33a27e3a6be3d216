"""Variants and settings: laying them over a game, and making them part of it."""
