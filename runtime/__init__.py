"""Runs a lowered program: matches, saves, worked examples and simulations. It makes no sentences."""
