"""Writes saves and builds, so that each is whole or absent even if the process is killed."""
