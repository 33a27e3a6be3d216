"""Rewrites of the instructions, from the high-level ones to the closed set that the engines run."""
