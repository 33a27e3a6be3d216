"""Writes parts of the model as source: the checker run backwards, and the one place that knows how."""
