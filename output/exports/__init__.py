"""A game as files for online tables and print shops."""
