"""Reads on after a fault, so that one mistake costs only the part that it is in."""
