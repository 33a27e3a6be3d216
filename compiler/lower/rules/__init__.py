"""Lowers each construct of the language."""
