"""Finds what is well formed but cannot be what was meant. These look at the whole game, once it is checked."""
