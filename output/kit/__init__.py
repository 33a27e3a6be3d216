"""A kit is everything to print for one game in one language, as plain data. This package gathers it."""
