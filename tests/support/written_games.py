"""Reads a small game that a test has written out."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.output.pipeline.loaded_game import LoadedGame


def worded_game(files):
    """From the text of each file, checked in every language that it has."""
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            (path := Path(folder, name)).parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        source = LoadedGame(Path(folder))
        source.check_words(source.languages)
        return source
