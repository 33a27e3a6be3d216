"""Seats bots at a match, and fits their weights. How they think is in `compiler/lower/bots/`."""
