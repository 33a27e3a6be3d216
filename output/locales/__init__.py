"""Rulewright's own words, in each language."""
