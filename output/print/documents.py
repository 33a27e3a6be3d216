"""From a kit to its PDFs and its web page."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property

from ..diff.reprints import Revision
from ..kit.book import Back, Book, Front, back_of, book_of
from ..kit.parts import Kit
from ..kit.player_aid import aid_of, unexplained
from ..typesetting.typesetter import Set
from .drawing import Drawable, Drawer, Studio, studio, tile_back_of
from .glyphs import missing_glyphs
from .imposition import Copy, Page, pages_of
from .problems import Problem, problems_in
from .settings import MAX_OFFSET, Press

WEB_PPI = 200
OWN_BACKS = "backs.pdf"


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # by file name
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Order:
    """What is to be printed of a kit, where that is not all of it."""

    cut: Kit | None = None  # what to cut out; the books are always whole
    revision: Revision | None = None
    version: str = ""  # what a playtest's sheet says was played
    files: Collection[str] = ()


def print_kit(kit: Kit, press: Press, order: Order | None = None) -> Printed:
    """The same kit always gives the same bytes."""
    # Typst releases the GIL, so one document is typeset while the next one's template is filled in.
    with studio(kit, press) as place, ThreadPoolExecutor(1 if place.large else 3) as pool:
        return _Printer(place, order or Order(), pool).printed()


def pictures_source(
    place: Drawer, things: Sequence[tuple[Drawable, tuple[float, float] | None]], bleed: float = 0
) -> str:
    """A page for each, at its real size or shrunk into the given room."""
    return place.source("pictures", things=things, bleed=float(bleed))


class _Printer:
    def __init__(self, place: Studio, order: Order, pool: ThreadPoolExecutor) -> None:
        self.place, self.order, self.pool = place, order, pool
        self.kit, self.cut = place.kit, order.cut or place.kit
        self.jobs: list[Future[Set]] = []

    def printed(self) -> Printed:
        order = self.order
        tile_back = None if self.place.press.backs == "none" else tile_back_of(self.kit)
        makers: dict[str, Callable[[], Callable[[], bytes]]] = {
            "cards.pdf": self.cards,
            "components.pdf": lambda: self.pdf(
                "components", cut=self.cut, place=self.place, Front=Front, tile_back=tile_back
            ),
            "rulebook.pdf": lambda: self.finishing(self.rulebook),
            "rulebook.html": self.web_page,
            "playtest.pdf": lambda: self.pdf("playtest", version=order.version),
            "aid.pdf": self.aid,
        }
        if self.place.press.backs == "none" and any(face.back for deck in self.cut.decks for face in deck.faces):
            makers[OWN_BACKS] = self.backs
        if self.place.press.duplex:
            makers["calibration.pdf"] = lambda: self.pdf("calibration", limit=MAX_OFFSET)
        if revision := order.revision:
            makers["changes.pdf"] = lambda: self.pdf("changes", revision=revision)
            makers["changes.txt"] = lambda: lambda: revision.text().encode(errors="replace")
        started = {name: make() for name, make in makers.items() if name in order.files or not order.files}
        problems = missing_glyphs(self.kit, order.revision, order.version)
        files = {name: finish() for name, finish in started.items()}
        return Printed(files, problems_in(problems, (job.result().reports for job in self.jobs)))

    def start(self, source: str, ppi: float | None = None) -> Future[Set]:
        self.jobs.append(job := self.pool.submit(self.place.set, source, ppi))
        return job

    def pdf(self, template: str, **values: object) -> Callable[[], bytes]:
        return self.finishing(self.start(self.place.source(template, **values)))

    @staticmethod
    def finishing(job: Future[Set]) -> Callable[[], bytes]:
        return lambda: job.result().files[0]

    def cards(self) -> Callable[[], bytes]:
        drawings, pages = self.imposed(self.place.press, with_fronts=True)
        return self.pdf("cards", drawings=drawings, pages=pages)

    def backs(self) -> Callable[[], bytes]:
        """The other side of each sheet of cards, so that what a card has on its back is never left unprinted."""
        drawings, pages = self.imposed(replace(self.place.press, backs="long"), with_fronts=False)
        return self.pdf("cards", drawings=drawings, pages=pages[1::2])

    def imposed(self, press: Press, *, with_fronts: bool) -> tuple[list[Drawable], list[Page]]:
        """A side that is not wanted is not drawn, and its number means nothing."""
        drawings: list[Drawable] = []
        copies: list[Copy] = []

        def added(thing: Drawable, is_wanted: bool) -> int:
            drawings.extend([thing] if is_wanted else [])
            return len(drawings) - 1

        with_backs = press.backs != "none"
        for deck in (deck for deck in self.cut.decks if not deck.board):
            common = added(Back(deck), with_backs)
            for face in (face for face in deck.faces if face.copies):
                front = added(Front(deck, face), with_fronts)
                back = added(back_of(deck, face), with_backs) if face.back else common
                copies += [Copy(deck.size, front, back)] * face.copies
        return drawings, list(pages_of(copies, press))

    @cached_property
    def book(self) -> Book:
        return book_of(self.kit)

    @cached_property
    def rulebook(self) -> Future[Set]:
        return self.start(self.place.source("rulebook", book=self.book, version=self.order.version))

    def aid(self) -> Callable[[], bytes]:
        return self.finishing(self.start(aid_source(self.place, self.book, self.rulebook.result())))

    def web_page(self) -> Callable[[], bytes]:
        from . import web_rulebook  # with Pillow, which plain cards do not need

        things = list(self.book.specimens())
        job = self.start(pictures_source(self.place, things), WEB_PPI) if things else None

        def finish() -> bytes:
            return web_rulebook.page_of(
                self.kit, self.book, self.place.words, job.result().files if job else (), WEB_PPI
            )

        return finish


def aid_source(place: Studio, book: Book, rulebook: Set) -> str:
    """It refers to the pages of the rulebook, which must therefore be typeset first."""
    pages = next(one["pages"] for one in rulebook.reports if one["kind"] == "pages")
    return place.source("aid", entries=aid_of(book, place.kit.guide), icons=unexplained(place.kit), book_pages=pages)
