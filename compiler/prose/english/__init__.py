"""English: its articles, plurals and agreement."""
