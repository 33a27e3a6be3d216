"""The command line. `commands/` has each command, and the rest is what they share or load only when they run."""
