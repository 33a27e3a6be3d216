"""All that people read or look at."""
