"""A card list with no game around it, where nobody has said what its sheets and columns are."""
