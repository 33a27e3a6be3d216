"""Where a game's files are, and what was read from them."""
