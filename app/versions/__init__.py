"""`draft`: frozen copies of a game, for a designer who does not use git."""
