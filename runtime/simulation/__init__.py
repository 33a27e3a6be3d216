"""Plays many matches, and sums them up."""
