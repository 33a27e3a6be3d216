"""What the page changes in the game's files: cards, settings, words and rules."""
