"""The course of a match: decisions, events, early exits and the order of turns."""
