"""A match's file: what goes into it, and how it is written so that it is always whole."""

from __future__ import annotations

import errno
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from ...dsl.diagnostic import Report
from ...dsl.game_reader import read_game, shipped_games
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import LIBRARY, Kept, portable
from ...dsl.project.sources import Sources
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import SUFFIXES
from ...output.locales.labels import label
from ...output.pipeline.loaded_game import LoadedGame
from ...runtime.bots.seats import Bot
from ...runtime.match.trial_card import Start
from ...runtime.saves.record import Record
from ...runtime.saves.save_format import MAX_BYTES, Setup, Writer, result_of
from .atomic_write import discard_partial_writes, refusing_file_errors, write_atomically, write_new
from .protected_folders import require_outside_drafts

# Beyond so many steps, bots' choices are written a hundredth of the match at a time, or the work would be its square.
LONG_MATCH = 3000
_REASONS = {errno.ENOENT: "because-missing", errno.ENOTDIR: "because-missing", errno.EEXIST: "because-replaced"}


def _reason(language: str, error: OSError) -> str | OSError:
    """Some errors mean more of a save than they do of any file."""
    return label(language, _REASONS[error.errno]) if error.errno in _REASONS else error


def texts_of(sources: Sources, *, examples: bool = False) -> dict[str, str]:
    """The words of lib/base belong to the program, which must be free to change them."""
    own = (file for name, file in sources.files.items() if not name.startswith(f"{LIBRARY}base/"))
    return {portable(file.name): file.text for file in own if examples or file.part != "examples"}


def _needed_texts(sources: Sources, edition: Edition) -> dict[str, str]:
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


def way_to(game: str, save: Path) -> str:
    """From the save's folder, so that the two can be moved together, and so that it tells nobody's home folder."""
    if not game or (game in shipped_games() and not Path(game).exists()):
        return game
    try:
        way = Path(os.path.relpath(os.path.realpath(game), os.path.realpath(save.parent))).as_posix()
    except ValueError:  # on another drive
        return ""
    return way if way.startswith("../") else f"./{way}"


def setup_of(
    source: LoadedGame, game: str, seats: Sequence[Bot], seed: int, path: Path, start: Start | None = None
) -> Setup:
    edition, names = source.edition, tuple(seat.name for seat in seats)
    texts = _needed_texts(source.sources, edition)
    return Setup(way_to(game, path), texts, edition.variants, edition.settings, names, seed, start)


def require_new(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal("save-exists", path=path)
    with refusing_file_errors():
        require_outside_drafts(path)
    if path.suffix.lower() in (".yaml", ".rules", *SUFFIXES):
        raise Refusal("save-suffix", path=path, better=path.with_suffix(".json"))


class SaveFile:
    """It only ever replaces what it last read or wrote there itself."""

    def __init__(self, path: Path, setup: Setup, language: str, found: bytes | None = None) -> None:
        self.path, self.language, self.writer = path, language, Writer(setup)
        self.on_disk = found
        self.latest, self.steps = found or b"", 0
        self.failure: OSError | None = None
        self.behind = False  # whether there are steps that are still to be written
        self._has_written = False

    def create(self, record: Record) -> None:
        self.keep(record)
        if self.failure:
            raise Refusal("save-unwritable", path=self.path, detail=_reason(self.language, self.failure))

    def keep(self, record: Record, *, may_wait: bool = False) -> str:
        """Gives what the players should be told, if saving has just begun to fail or to work again."""
        self.behind = may_wait and LONG_MATCH < self.steps <= len(record.steps) < self.steps * 1.01
        if self.behind:
            return ""
        self.latest, self.steps = self.writer.written(record.steps, result_of(record.machine)), len(record.steps)
        failed = self.failure
        try:
            self._write()
        except OSError as error:
            self.failure = error
            return "" if failed else self._say("not-saved", detail=_reason(self.language, error))
        self.failure = None
        return self._say("saved-again") if failed else ""

    def _write(self) -> None:
        data, path = self.latest, Path(os.path.realpath(self.path))
        if len(data) > MAX_BYTES:
            raise OSError(errno.EFBIG, "")
        if data == self.on_disk and path.is_file() and path.read_bytes() == data:
            return
        if not self._has_written:
            discard_partial_writes(path)
            self._has_written = True
        write_atomically(path, data, replacing=self.on_disk)
        self.on_disk = data

    def close(self) -> tuple[Path | None, str]:
        """Where the match is to be found, and what to tell the players if that is not where they asked."""
        with suppress(OSError):
            # Ctrl-C may have come just after the renaming.
            if self.on_disk == self.latest or self.path.read_bytes() == self.latest:
                return self.path, ""
        with suppress(OSError):
            self._write()
            return self.path, ""
        for folder in (user_data_path("rulewright", appauthor=False), None):
            with suppress(OSError):
                rescued = Path(folder or tempfile.gettempdir(), f"match-{os.urandom(4).hex()}.json")
                rescued.parent.mkdir(parents=True, exist_ok=True)
                write_new(rescued, self.latest, mode=0o600, durable=False)
                return rescued, self._say("rescued", other=rescued)
        return None, self._say("not-rescued")

    def _say(self, key: str, /, **facts: object) -> str:
        return label(self.language, key, path=self.path, **facts)
