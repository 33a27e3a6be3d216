"""Lets look-ahead go on past what the chooser cannot know, to the costs that do not depend on it."""
