"""What a match keeps track of although the game declares no state for it."""
