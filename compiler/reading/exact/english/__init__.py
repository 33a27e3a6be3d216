"""Reads the very text that an English card prints."""
