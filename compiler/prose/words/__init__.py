"""A game's `words/` files: what things are called, and the checks on them."""
