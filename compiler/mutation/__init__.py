"""The small changes that `check --drift` makes to a game, and what each of them must show in."""
