"""Puts a match into words: its events, its questions and its options."""
