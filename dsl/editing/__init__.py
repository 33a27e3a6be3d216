"""Changes a designer's files as a careful hand would: one entry is rewritten, and every other line stays as it is."""
