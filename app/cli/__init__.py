"""The command line. `commands/` has the arguments of each command, and the other folders do their work."""
