"""Records a match by stable names, and replays it."""
