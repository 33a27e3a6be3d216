"""Shapes, text and layout, which know nothing of games."""
