"""The checker: resolves names and types, and reports every fault that it finds."""
