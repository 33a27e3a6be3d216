"""The rulebook's page and the PDFs, made as `build` makes them, and kept in memory."""

from __future__ import annotations

from contextlib import suppress
from threading import Lock

from ....output.pipeline.kits import kits_of, version_line
from ....output.print.documents import PrintRequest, empty_files, print_kit
from ....output.print.problems import CardTemplateError
from ....output.print.settings import PrintSettings
from ..faults import Declined
from ..watched_game import WatchedGame

PDFS = ("cards.pdf", "components.pdf", "rulebook.pdf", "aid.pdf", "playtest.pdf")
PAGE = "rulebook.html"


class DocumentCache:
    def __init__(self, watched: WatchedGame) -> None:
        self.watched, self._lock = watched, Lock()
        self._pages: dict[str, tuple[int, bytes]] = {}

    def page(self, language: str) -> bytes:
        """The last that could be made, while the game has a fault."""
        with self._lock:
            revision, page = self._pages.get(language, (-1, b""))
            if revision != (now := self.watched.revision):
                page = self._printed(PAGE, language, PrintSettings()) or page
                page = page or self._printed(PAGE, language, PrintSettings(), unfinished=True)
                self._pages[language] = now, page
        if not page:
            raise Declined("has-faults")
        return page

    def pdf(self, name: str, language: str, paper: str, backs: str, *, save_ink: bool) -> bytes:
        """What has a fault is stamped as unfinished, so that there is always something to take to the table."""
        if name not in PDFS or paper not in ("a4", "letter") or backs not in ("none", "long", "short", "fold"):
            raise Declined("no-file", 404, name=name)
        settings = PrintSettings(paper, backs, (0, 0), save_ink)
        with self._lock:
            pdf = self._printed(name, language, settings) or self._printed(name, language, settings, unfinished=True)
        if not pdf:
            raise Declined("has-faults")
        return pdf

    def _printed(self, name: str, language: str, settings: PrintSettings, *, unfinished: bool = False) -> bytes:
        source = self.watched.source()
        languages = [language] if language in source.languages else source.languages[:1]
        for made in kits_of(source, languages, unfinished=unfinished):
            if name in empty_files(made.kit):
                raise Declined("no-file", 404, name=name)
            request = PrintRequest(version=version_line(source, made), files=(name,))
            with suppress(CardTemplateError):
                return print_kit(made.kit, settings, request).files[name]
        return b""
