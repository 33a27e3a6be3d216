"""Keeps what a game's words were read as in the game's own folder."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...compiler.session import Faulty
from ...dsl.characters import decoded
from ...dsl.project.files import Directory
from ...dsl.project.readings import READINGS, Section, section_name, text_of
from ...dsl.variants.lookup import variant_names
from ...output.pipeline.loaded_game import LoadedGame
from .atomic_write import ChangedMeanwhile, write_atomically
from .protected_folders import is_protected


def keep_readings(source: LoadedGame) -> None:
    """A game that cannot be written to is just read again next time."""
    files = source.edition.files
    with suppress(Faulty):
        readings = source.sources.readings
        if readings.sections and isinstance(files, Directory) and not is_protected(files.root):
            text = text_of(_of_the_game(readings.sections, files))
            if text != readings.text:
                with suppress(OSError):
                    _write(files.root / READINGS, text, readings.text)


def forget_disputed(source: LoadedGame, folder: Path) -> int:
    """Gives up the readings that their words no longer have, and says how many. Raises OSError."""
    disputed = [one for one in source.report.diagnostics if one.code in ("reading-changed", "reading-broken")]
    if not disputed:
        return 0
    readings = source.sources.readings
    sections = dict(readings.sections)
    for found in disputed:
        section = sections[name := section_name(found.span.file.variant)]
        left = {typed: meant for typed, meant in section.effects.items() if typed != found.facts["typed"]}
        sections[name] = replace(section, effects=left)
    _write(folder / READINGS, text_of(sections), readings.text)
    return len(disputed)


def _of_the_game(sections: Mapping[str, Section], files: Directory) -> dict[str, Section]:
    """Without those of variants that are gone."""
    known = {"", *map(section_name, variant_names(files))}
    return {name: section for name, section in sections.items() if name in known}


def _write(path: Path, text: str, seen: str) -> None:
    """Only over the text that the game was read with."""
    before = path.read_bytes() if path.is_file() else None
    if (before is not None or seen) and (before is None or decoded(before) != seen):
        raise ChangedMeanwhile(None, None, str(path))
    if text:
        write_atomically(path, text.encode(), replacing=before)
    elif before is not None:
        path.unlink()
