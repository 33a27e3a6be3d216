"""Which of a game's files a save keeps, and how they differ from the game as it is now."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from ...dsl.diagnostic import Report
from ...dsl.game_reader import read_game
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import LIBRARY, Kept, portable
from ...dsl.project.readings import READINGS, text_of
from ...dsl.project.sources import Sources
from ...dsl.sheets.grid import content_of


def texts_of(sources: Sources, *, examples: bool = False) -> dict[str, str]:
    """The words of lib/base belong to the program, which must be free to change them."""
    own = (file for name, file in sources.files.items() if not name.startswith(f"{LIBRARY}base/"))
    texts = {portable(file.name): file.text for file in own if examples or file.part != "examples"}
    return texts | {READINGS: readings} if (readings := text_of(sources.sections_in_use())) else texts


def needed_texts(sources: Sources, edition: Edition) -> dict[str, str]:
    """Without the examples, unless a variant names one or has nothing else."""
    texts, report = texts_of(sources), Report()
    with suppress(WrongEdition):
        if not edition.variants or (
            read_game(Edition(Kept(texts), edition.variants, edition.settings), report) and not report.failed
        ):
            return texts
    # A variant's folder may even be empty, and a name is all that keeps a folder.
    folders = {f"variants/{portable(name)}/variant.yaml": "\n" for name in edition.variants}
    return folders | texts_of(sources, examples=True)


def changed_files(saved: Sources, present: Sources) -> list[str]:
    then, now = ({name: content_of(name, text) for name, text in texts_of(one).items()} for one in (saved, present))
    changed = {name for name in then.keys() | now.keys() if then.get(name, "\n") != now.get(name, "\n")} - {READINGS}
    # The folder may not have read its words yet, or may have more of them.
    readings = ((row, present.readings.of(row.node["effect"])) for row in saved.rows if row.meant)
    return sorted(changed | {READINGS for row, meant in readings if meant and meant.source != row.reading})


def settings_still_known(settings: Mapping[str, str], edition: Edition) -> dict[str, str]:
    """Without those that have since been dropped from the game. A game that cannot be read drops none."""
    with suppress(WrongEdition):
        if settings and (sources := read_game(edition, Report())) and sources.complete:
            return {name: value for name, value in settings.items() if sources.game["settings"][name]}
    return dict(settings)
