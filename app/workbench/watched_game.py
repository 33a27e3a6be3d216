"""The game as the page shows it: read again whenever a file changes, and kept as it last was where it has a fault."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

import watchfiles

from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.session import Faulty
from ...dsl.diagnostic import Diagnostic, Fault, Report
from ...dsl.editing.row_editor import differing_rows
from ...dsl.game_reader import rows_in
from ...dsl.project.draft_paths import DRAFTS, draft_around
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import CONTENT, Directory
from ...dsl.project.readings import READINGS, text_of
from ...dsl.project.sources import Sources
from ...dsl.sheets.rows import RowMaker
from ...dsl.source import SheetFile
from ...output.kit.assembly import kit_of
from ...output.kit.icons_and_colours import Style
from ...output.narration.names import Namer
from ...output.pictures.finder import PictureFinder
from ...output.pipeline.loaded_game import LoadedGame
from ...output.print.cut_sheets import HEIGHT, WIDTH
from ...output.print.problems import CardTemplateError
from ...output.svg.maps import map_scene
from ..language import first_language
from ..storage.readings_file import keep_readings
from .example_runner import ExampleRunner
from .faults import Declined
from .picture_cache import PictureCache
from .shown_game import ShownGame

SAVES = "saves"
MOST_AHEAD = 8  # changed cards that are shown ahead of the whole check
_PAUSE = 0.12  # seconds before the whole check, for the page to fetch those and for an editor to finish saving


class WatchedGame:
    def __init__(self, edition: Edition, named: str, language: str | None) -> None:
        assert isinstance(edition.files, Directory)
        self.edition, self.files, self.named = edition, edition.files, named
        self.root = self.files.root.resolve()
        self.is_editable = not (self.root.is_relative_to(CONTENT) or draft_around(self.root))
        self.pictures, self.shown = PictureCache(), dict[str, ShownGame]()
        self.examples = ExampleRunner(edition, self._examples_changed)
        self._diagnostics: tuple[Diagnostic, ...] = ()
        self.trouble: WrongEdition | Exception | None = None  # that kept the game from being read at all
        self.languages: tuple[str, ...] = ()
        self.revision = 0
        self.is_settled = True  # or else a whole check is still to come
        self.listeners: set[Callable[[], None]] = set()
        self.writing = Lock()  # for whoever changes the folder
        self._changes = 0
        self._readings = ""  # that the game was last shown with
        self._lock, self._stale, self._stop = Lock(), Event(), Event()
        self._threads: list[Thread] = []
        self._viewed = language or ""
        self.reload()
        self.language = language or next(iter(self.languages), "") or first_language(self.root)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return (*self._diagnostics, *self.examples.warnings)

    def require_editable(self) -> None:
        if not self.is_editable:
            raise Declined("read-only", 403, game=self.named)

    def source(self) -> LoadedGame:
        """Read anew, since one must not be shared between threads."""
        return LoadedGame(self.edition)

    def showing(self, language: str) -> ShownGame | None:
        """In the first language that there is, if not in this one."""
        self._viewed = language
        return self.shown.get(language) or next(iter(self.shown.values()), None)

    def start(self) -> None:
        watching = Event()
        self._threads = [
            Thread(target=self._watch, args=(watching,), daemon=True),
            Thread(target=self._keep_up, daemon=True),
            Thread(target=self.examples.run, daemon=True),
        ]
        for thread in self._threads:
            thread.start()
        watching.wait(5)

    def stop(self) -> None:
        self._stop.set()
        self._stale.set()
        self.examples.stop()
        for thread in self._threads:
            thread.join(2)

    def _matters(self, _: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(self.root).parts if Path(path).is_relative_to(self.root) else ()
        is_passing = any(part.startswith((".", "~")) or part.endswith(("~", ".tmp")) for part in parts)
        with suppress(Fault):
            if parts == (READINGS,) and self.files.read(READINGS).text == self._readings:
                return False
        return bool(parts) and parts[0] not in ("build", DRAFTS, SAVES) and not is_passing

    def _watch(self, watching: Event) -> None:
        options = {"step": 15, "debounce": 200, "rust_timeout": 200, "yield_on_timeout": True, "raise_interrupt": False}
        for changes in watchfiles.watch(self.root, watch_filter=self._matters, stop_event=self._stop, **options):
            watching.set()
            if changes:
                self.changed({Path(path).relative_to(self.root).as_posix() for _, path in changes})

    def changed(self, names: Collection[str]) -> None:
        self._changes += 1
        self.is_settled = False
        self.examples.give_way()
        try:
            if not self.edition.variants:
                self._show_ahead(names)
        except (Fault, CardTemplateError):
            pass  # the whole check says what is wrong
        except Exception:  # which must not end the watching
            traceback.print_exc()
        self._stale.set()

    def _keep_up(self) -> None:
        while self._stale.wait() and not self._stop.wait(_PAUSE):
            self._stale.clear()
            self.reload()

    def _publish(self) -> None:
        self.revision += 1
        for listener in list(self.listeners):
            listener()

    def _examples_changed(self) -> None:
        with self._lock:
            self._publish()

    def _show_ahead(self, names: Collection[str]) -> None:
        """The cards whose rows have changed, in the language that is being looked at."""
        if not (shown := self.showing(self._viewed)):
            return
        sources = shown.sources
        for deck in (deck for _, deck in sources.game["decks"].items()):
            table = deck["table"].text
            if (name := file_of(sources, table)) not in names or name not in sources.files:
                continue
            first = sources.tables[table][0].node.span.file if sources.tables[table] else None
            maker, report = RowMaker("decks", deck, list(sources.words), Report()), Report()
            title = first.title if isinstance(first, SheetFile) else ""
            few = differing_rows(sources.files[name], self.files.read(name), title, maker)
            if not few or few.text.count("\n") > 50 * MOST_AHEAD:
                continue
            rows = rows_in(few, table, sources, report)
            if not 0 < len(rows) <= MOST_AHEAD:
                continue
            cards = shown.session.with_cards_alone(table, rows, report)
            if preview := shown.preview(cards, self.files, self.pictures):
                for one in preview.components.values():
                    self.pictures.rendered(one.picture.key)
                with self._lock:
                    language = shown.kit.language
                    self.shown[language] = self.shown.get(language, shown).patched(preview)
                    self._publish()

    def reload(self) -> None:
        began, shown, source, trouble = self._changes, {}, None, None
        try:
            source = self.source()
            if self.writing.acquire(blocking=False):  # or else another change is on its way
                try:
                    keep_readings(source)
                    self._readings = text_of(source.sources.readings.sections) if source.languages else ""
                finally:
                    self.writing.release()
            shown = self._shown_of(source)
        except Exception as error:
            trouble = error
            if not isinstance(error, WrongEdition):
                traceback.print_exc()
        with self._lock:
            if began != self._changes:
                return  # it would take back what has been shown since
            if source and _has_examples(source):
                self.examples.begin()
            else:
                self.examples.clear()
            self.trouble, self.is_settled = trouble, True
            if source:
                self.languages, self._diagnostics = source.languages or self.languages, source.report.diagnostics
                self.shown = {one: own for one in self.languages if (own := shown.get(one) or self.shown.get(one))}
            self._publish()

    def _shown_of(self, source: LoadedGame) -> dict[str, ShownGame]:
        shown, faults = {}, Report()
        finder = PictureFinder(self.files, faults)
        with suppress(Faulty):
            source.check_words(source.languages)
        for language in source.languages:
            with suppress(Faulty):
                wording = source.wording(language)
                namer = Namer(wording)
                kit = kit_of(namer, rulebook(wording), finder)
                kit = replace(kit, map=map_scene(namer, Style(namer, finder).outline, WIDTH, HEIGHT))
                if not (wording.report.failed or faults.failed):
                    shown[language] = ShownGame.of(source, wording, kit, self.pictures.components(kit))
        source.report.extend(faults.diagnostics)
        return shown


def _has_examples(source: LoadedGame) -> bool:
    """And rules with no errors, to run them on."""
    with suppress(Faulty):
        return bool(source.model.examples or source.model.unchecked)
    return False


def file_of(sources: Sources, table: str) -> str:
    return sources.headed[table][0] if table in sources.headed else f"{table}.yaml"
