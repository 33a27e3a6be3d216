"""The checked game, from which both the program and the prose are made."""
