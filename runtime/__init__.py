"""Runs a program: matches, views and worked examples."""
