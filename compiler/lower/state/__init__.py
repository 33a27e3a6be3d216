"""The array that holds a match, and the basic operations on it."""
