"""`check` and `test`."""
