"""Japanese: its own word order, particles, counters and verb forms."""
