"""Files to syntax trees that remember their place."""
