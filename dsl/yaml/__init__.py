"""Reads and validates YAML, and remembers where each value stood."""
