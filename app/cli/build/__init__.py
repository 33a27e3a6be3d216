"""`build` and `export`."""
