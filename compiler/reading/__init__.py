"""Reads an effect that is typed in Japanese or English, and gives it in the language."""
