"""A game as files for online tables and print shops."""

NAMING_DIGITS = 16  # each file beside a Tabletop Simulator save has so many digits of its hash in its name
