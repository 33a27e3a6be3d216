"""Reads the words of a game and of all its variants, so that a draft of it holds what they mean."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ...dsl.characters import decoded
from ...dsl.diagnostic import Report
from ...dsl.game_reader import read_game
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import Directory
from ...dsl.project.readings import READINGS, Section, text_of
from ...dsl.project.table_files import has_tables
from ...dsl.variants.lookup import variant_names
from ...output.pipeline.loaded_game import LoadedGame
from ..storage.readings_file import keep_readings
from .folder_checks import unfinished_change


def keep_all_readings(game: Path) -> str:
    """Gives what the file should hold, if it could not be written. A game with faults keeps what it has."""
    files, sections = Directory(game), dict[str, Section]()
    variants = [(name,) for name in variant_names(files) if has_tables(files, f"variants/{name}/")]
    for edition in (Edition(files, one) for one in ((), *variants) if not unfinished_change(game)):
        with suppress(WrongEdition):
            sources = read_game(edition, Report())
            if sources and (sources.readings.sections or any(row.effect for row in sources.rows)):
                keep_readings(source := LoadedGame(edition))
                readings = source.sources.readings
                sections = {**readings.sections, **sections}
                sections |= {name: one for name, one in readings.sections.items() if name == readings.own}
    text = text_of(sections)
    return "" if text and (game / READINGS).is_file() and decoded((game / READINGS).read_bytes()) == text else text
