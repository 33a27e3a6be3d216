"""From a kit to its PDFs and its web page."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..kit.book import Back, Book, Front, back_of, book_of
from ..kit.parts import Kit
from ..kit.player_aid import aid_of, wordless_icons
from ..typesetting.typesetter import Typeset
from .glyphs import missing_glyphs
from .imposition import CardCopy, SheetSide, pages_of
from .kit_typesetter import KitTypesetter, open_kit_typesetter
from .problems import PrintProblem, problems_in
from .settings import MAX_OFFSET, PrintSettings
from .typst_writer import Drawable, TypstWriter, tile_back_of

if TYPE_CHECKING:  # only `build --since` needs to load the comparison
    from ..diff.reprints import ReprintList

WEB_PPI = 200
OWN_BACKS = "backs.pdf"

_Pending = Callable[[], bytes]  # waits for a file that has been started


@dataclass(frozen=True)
class KitFiles:
    files: dict[str, bytes]  # by file name
    problems: tuple[PrintProblem, ...]


@dataclass(frozen=True)
class PrintRequest:
    """Which parts of a kit to print, and what to add. By default it is the whole kit."""

    cut: Kit | None = None  # what to cut out; the books are always whole
    reprints: ReprintList | None = None
    version: str = ""  # names the version on the rulebook and the playtest sheet
    files: Collection[str] = ()


def print_kit(kit: Kit, settings: PrintSettings, request: PrintRequest | None = None) -> KitFiles:
    """The same kit always gives the same bytes."""
    # Typst releases the GIL, so one document is typeset while the next one's template is filled in.
    with open_kit_typesetter(kit, settings) as typesetter, ThreadPoolExecutor(1 if typesetter.large else 3) as pool:
        return _Documents(typesetter, request or PrintRequest(), pool).printed()


def empty_files(cut: Kit) -> list[str]:
    """Those for which there is nothing to print. They are not made."""
    printed = {deck.board for deck in cut.decks if any(face.copies for face in deck.faces)}
    has_tokens = any(run.count for run in cut.tokens)
    sheets = cut.grid, cut.map, cut.tiles, cut.mats, cut.score_sheets, cut.dials, cut.track, has_tokens
    cards = [] if False in printed else ["cards.pdf", OWN_BACKS, "calibration.pdf"]
    return cards + ([] if True in printed or any(sheets) else ["components.pdf"])


def pictures_source(
    writer: TypstWriter, things: Sequence[tuple[Drawable, tuple[float, float] | None]], bleed: float = 0
) -> str:
    """Typst for a page per component, at its real size or shrunk to the size that comes with it."""
    return writer.source("pictures", things=things, bleed=float(bleed))


class _Documents:
    """Starts typesetting every document that is wanted, and only then waits for them."""

    def __init__(self, typesetter: KitTypesetter, request: PrintRequest, pool: ThreadPoolExecutor) -> None:
        self.typesetter, self.settings, self.request, self.pool = typesetter, typesetter.settings, request, pool
        self.kit, self.cut = typesetter.kit, request.cut or typesetter.kit
        self.jobs: list[Future[Typeset]] = []

    def printed(self) -> KitFiles:
        request = self.request
        starters: dict[str, Callable[[], _Pending]] = {
            "cards.pdf": self.cards,
            "components.pdf": self.components,
            "rulebook.pdf": lambda: _pdf_from(self.rulebook),
            "rulebook.html": self.web_page,
            "playtest.pdf": lambda: self.pdf("playtest", version=request.version),
            "aid.pdf": lambda: _pdf_from(self.start(aid_source(self.typesetter, self.book, self.rulebook.result()))),
        }
        if self.settings.backs == "none" and any(face.back for deck in self.cut.decks for face in deck.faces):
            starters[OWN_BACKS] = self.backs
        if self.settings.duplex:
            starters["calibration.pdf"] = lambda: self.pdf("calibration", limit=MAX_OFFSET)
        if reprints := request.reprints:
            starters["changes.pdf"] = lambda: self.pdf("changes", reprints=reprints)
            starters["changes.txt"] = lambda: partial(str.encode, reprints.text(), errors="replace")
        for name in empty_files(self.cut):
            starters.pop(name, None)
        if not request.files and not aid_of(self.book, self.kit.index):
            del starters["aid.pdf"]
        pending = {name: start() for name, start in starters.items() if name in request.files or not request.files}
        problems = missing_glyphs(self.kit, request.reprints, request.version)
        files = {name: finish() for name, finish in pending.items()}
        return KitFiles(files, problems_in(problems, (job.result().reports for job in self.jobs)))

    def start(self, source: str, ppi: float | None = None) -> Future[Typeset]:
        self.jobs.append(job := self.pool.submit(self.typesetter.typeset, source, ppi))
        return job

    def pdf(self, template: str, **values: object) -> _Pending:
        return _pdf_from(self.start(self.typesetter.source(template, **values)))

    def components(self) -> _Pending:
        tile_back = None if self.settings.backs == "none" else tile_back_of(self.kit)
        return self.pdf("components", cut=self.cut, typesetter=self.typesetter, Front=Front, tile_back=tile_back)

    def cards(self) -> _Pending:
        drawings, pages = self.imposed(self.settings, with_fronts=True)
        return self.pdf("cards", drawings=drawings, pages=pages)

    def backs(self) -> _Pending:
        """The other side of each sheet of cards, so that what a card has on its back is never left unprinted."""
        drawings, pages = self.imposed(replace(self.settings, backs="long"), with_fronts=False)
        return self.pdf("cards", drawings=drawings, pages=pages[1::2])

    def imposed(self, settings: PrintSettings, *, with_fronts: bool) -> tuple[list[Drawable], list[SheetSide]]:
        """What to draw, and the pages that place it. A side that is not wanted is placed but never drawn."""
        drawings: list[Drawable] = []
        copies: list[CardCopy] = []

        def added(thing: Drawable, is_wanted: bool) -> int:
            if is_wanted:
                drawings.append(thing)
            return len(drawings) - 1

        with_backs = settings.backs != "none"
        for deck in (deck for deck in self.cut.decks if not deck.board):
            common = added(Back(deck), with_backs)
            for face in (face for face in deck.faces if face.copies):
                front = added(Front(deck, face), with_fronts)
                back = added(back_of(deck, face), with_backs) if face.back else common
                copies += [CardCopy(deck.size, front, back)] * face.copies
        return drawings, list(pages_of(copies, settings))

    @cached_property
    def book(self) -> Book:
        return book_of(self.kit)

    @cached_property
    def rulebook(self) -> Future[Typeset]:
        return self.start(self.typesetter.source("rulebook", book=self.book, version=self.request.version))

    def web_page(self) -> _Pending:
        from .web_rulebook import page_of  # it loads Pillow, which plain cards do not need

        things = list(self.book.specimens())
        job = self.start(pictures_source(self.typesetter, things), WEB_PPI) if things else None
        return lambda: page_of(self.kit, self.book, self.typesetter.words, job.result().files if job else (), WEB_PPI)


def _pdf_from(job: Future[Typeset]) -> _Pending:
    return lambda: job.result().files[0]


def aid_source(typesetter: KitTypesetter, book: Book, rulebook: Typeset) -> str:
    """The aid gives page numbers in the rulebook, which must therefore be typeset first."""
    pages = next(one["pages"] for one in rulebook.reports if one["kind"] == "pages")
    entries, icons = aid_of(book, typesetter.kit.index), wordless_icons(typesetter.kit)
    return typesetter.source("aid", entries=entries, icons=icons, book_pages=pages)
