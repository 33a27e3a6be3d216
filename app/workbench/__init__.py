"""`serve`: a local page on which a designer edits, sees, plays and measures a game."""
