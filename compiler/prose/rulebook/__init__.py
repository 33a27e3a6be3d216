"""Puts the rulebook together."""
