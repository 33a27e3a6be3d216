"""Reads Japanese that is just as a card prints it, with a grammar that has only the shapes of the prose."""
