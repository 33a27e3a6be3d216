"""The counting that the lab adds to a program."""
