"""A match's file, which is written again after every choice and is always whole."""

from __future__ import annotations

import errno
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from platformdirs import user_data_path

from ...dsl.game_reader import shipped_games
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import SUFFIXES
from ...output.locales.labels import label
from ...output.pipeline.game_context import GameContext
from ...runtime.bots.seats import Bot
from ...runtime.saves.record import RecordedMatch
from ...runtime.saves.save_format import MAX_BYTES, BadSave, Save, SaveWriter, Setup, read_save, result_of
from ...runtime.saves.saved_rules import needed_texts
from .atomic_write import discard_partial_writes, refusing_file_errors, write_atomically, write_new
from .protected_folders import require_outside_drafts

# Each write is of the whole match. Beyond this many steps, bots' choices wait until it has grown by a hundredth.
LONG_MATCH = 3000
_REASONS = {errno.ENOENT: "because-missing", errno.ENOTDIR: "because-missing", errno.EEXIST: "because-replaced"}


def _reason(language: str, error: OSError) -> str | OSError:
    """Some errors mean more of a save than they do of any file."""
    return label(language, _REASONS[error.errno]) if error.errno in _REASONS else error


def way_to(game: str, save: Path) -> str:
    """From the save's folder, so that the two can be moved together, and so that it tells nobody's home folder."""
    if not game or (game in shipped_games() and not Path(game).exists()):
        return game
    try:
        way = Path(os.path.relpath(os.path.realpath(game), os.path.realpath(save.parent))).as_posix()
    except ValueError:  # on another drive
        return ""
    return way if way.startswith("../") else f"./{way}"


def game_of_save(way: str, save: Path) -> str:
    """The reverse of `way_to`. A save may come from anyone, so it can name no absolute or unprintable path."""
    if PureWindowsPath(way).anchor or not way.isprintable() or len(way) > 1000:
        return ""
    return os.path.normpath(Path(os.path.realpath(save.parent), way)) if "/" in way else way


def new_save(path: Path, game: GameContext, seats: Sequence[Bot], record: RecordedMatch) -> SaveFile:
    """Nothing is written yet."""
    edition, names, machine = game.source.edition, tuple(seat.name for seat in seats), record.machine
    way, texts = way_to(game.named, path), needed_texts(game.source.sources, edition)
    version = edition.files.rules_version
    setup = Setup(way, texts, edition.variants, edition.settings, names, machine.seed, machine.start, version)
    return SaveFile(path, setup, game.language)


def read_save_file(path: Path) -> tuple[bytes, Save]:
    try:
        if not path.is_file():  # nor is a pipe, which might never end
            raise BadSave("save-missing")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadSave("save-unreadable", detail=error) from None
    return data, read_save(data)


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
        self.path, self.language, self.writer = path, language, SaveWriter(setup)
        self.on_disk = found
        self.latest, self.steps = found or b"", 0
        self.failure: OSError | None = None
        self.behind = False  # whether there are steps that are still to be written
        discard_partial_writes(Path(os.path.realpath(path)))

    def create(self, record: RecordedMatch) -> SaveFile:
        self.keep(record)
        if self.failure:
            raise Refusal("save-unwritable", path=self.path, detail=_reason(self.language, self.failure))
        return self

    def keep(self, record: RecordedMatch, *, may_wait: bool = False) -> str:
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
