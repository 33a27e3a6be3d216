"""Checks what is written in the language: definitions, steps, abilities, examples, strategies and measures."""
