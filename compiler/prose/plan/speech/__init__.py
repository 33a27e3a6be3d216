"""What the speakers of all languages share."""
