"""Takes a game through the stages, to kits, matches and checked changes, for the commands and the workbench alike."""
