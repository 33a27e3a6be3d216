"""The outline of the rules of play: what has a section, and where the rest is said. It makes no words."""
