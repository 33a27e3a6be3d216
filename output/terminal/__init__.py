"""Shows a table, a simulation or a card list in a terminal, with Rich."""
