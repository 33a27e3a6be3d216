"""Lowers the checked model to the program."""
