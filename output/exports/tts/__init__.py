"""A table as a save for Tabletop Simulator, with the files that the save names."""
