"""The rulebook's page and the PDFs, made as `build` makes them, and kept in memory."""

from __future__ import annotations

from threading import Lock

from ....output.pipeline.kits import kits_of
from ....output.print.documents import PrintRequest, print_kit
from ....output.print.problems import CardTemplateError
from ....output.print.settings import PrintSettings
from ...cli.build.build_and_export import version_of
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
                page = self._made(PAGE, language, PrintSettings(), draft=False) or page
                page = page or self._made(PAGE, language, PrintSettings(), draft=True)
                self._pages[language] = now, page
        if not page:
            raise Declined("has-faults")
        return page

    def pdf(self, name: str, language: str, paper: str, backs: str, *, save_ink: bool) -> bytes:
        """What has a fault is stamped as unfinished, so that there is always something to take to the table."""
        if name not in PDFS or paper not in ("a4", "letter") or backs not in ("none", "long", "short", "fold"):
            raise Declined("no-file", 404, name=name)
        print_settings = PrintSettings(paper, backs, (0, 0), save_ink)
        with self._lock:
            if made := self._made(name, language, print_settings, draft=False) or self._made(
                name, language, print_settings, draft=True
            ):
                return made
        raise Declined("has-faults")

    def _made(self, name: str, language: str, print_settings: PrintSettings, *, draft: bool) -> bytes:
        source = self.watched.source()
        languages = [language] if language in source.languages else source.languages[:1]
        for made in kits_of(source, languages, draft=draft):
            try:
                return print_kit(
                    made.kit, print_settings, PrintRequest(version=version_of(source, made), files=(name,))
                ).files[name]
            except CardTemplateError:
                break
        return b""
