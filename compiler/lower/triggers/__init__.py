"""Abilities, and the points of the rules at which they are run."""
