"""A game as files for online tables and print shops."""

NAMING_DIGITS = 16  # of its SHA-256, that end the name of each file that a save names
