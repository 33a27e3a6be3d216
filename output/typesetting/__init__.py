"""Typst itself: running it, and giving it text, images and fonts."""
