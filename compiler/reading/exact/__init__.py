"""Reads text that is just as a card prints it. Each language has a grammar for that alone."""
