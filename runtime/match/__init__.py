"""One match: its decisions, its events, and what each seat sees."""
