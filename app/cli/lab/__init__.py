"""`sim` and `compare`."""
