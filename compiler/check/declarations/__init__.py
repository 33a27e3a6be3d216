"""Checks what game.yaml and the tables declare."""
