"""Edits a designer's files in place: one entry is rewritten, and every other line stays as it is."""
