"""Each command's arguments. It imports the rooms that it needs only when it runs, so none waits for another's."""
