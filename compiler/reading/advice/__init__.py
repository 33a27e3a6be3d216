"""Helps with words that are unfinished or cannot be read. Nothing here decides what words mean."""
