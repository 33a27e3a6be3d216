"""A table as a save for Tabletop Simulator, with the files that the save names."""

from .save import tts_files

__all__ = ["tts_files"]
