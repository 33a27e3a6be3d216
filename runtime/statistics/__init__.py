"""Intervals, tests and findings, from the sums of many matches."""
