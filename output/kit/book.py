"""Lays out a kit's rulebook, adding pictures, cross-references, a glossary and a card reference.

The PDF and the web page are both made from this, so they say the same. The templates choose how to draw a block by the
name of its class.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ...compiler.geometry.hexagons import Spot
from ...compiler.prose import document as d
from ...compiler.prose.phrases import Defined, Reference, Term
from ...compiler.prose.plain_text import plain_lines
from ...compiler.prose.rulebook.card_guide import GUIDE
from ...compiler.prose.rulebook.components import BOARD, TILES, TRACK, Contents
from ...compiler.prose.stamps import Stamped
from ...dsl.text_markup import joined
from ..locales.translator import Translator
from .parts import Dial, DiceSet, Face, GlossaryTerm, GridBoard, Kit, KitDeck, KitMat, Picture, Tile, Tokens, Track
from .rich_text import Highlighter, RichLine, RichText, StyledRun, as_styled
from .scene import Scene

MAX_PICTURED = 5  # the list of components pictures at most so many colours or values of one

MAX_LEAFLET = 6800  # the width of the rules in letters, of which a Japanese character makes two
_OPENING = ("book.overview", "book.winning")  # the chapters on the cover

# The parts of a card, in the order in which they are numbered.
_PARTS = ("corner", "name", "edge", "kind", "stats", "above", "text", "below", "flavour", "imprint")


@dataclass(frozen=True)
class Front:
    deck: KitDeck
    face: Face
    pins: tuple[str, ...] = ()  # the parts that get numbered call-outs


@dataclass(frozen=True)
class Back:
    deck: KitDeck
    face: Face | None = None  # set only if this design has a back of its own


def back_of(deck: KitDeck, face: Face) -> Back:
    return Back(deck, face if face.back else None)


@dataclass(frozen=True)
class SpotDiagram:
    spots: tuple[Spot, ...]


@dataclass(frozen=True)
class GridDiagram:
    grid: GridBoard


Specimen = Front | Back | Tile | Tokens | DiceSet | Track | Dial | KitMat | SpotDiagram | GridDiagram | Scene


@dataclass(frozen=True)
class Title:
    level: int
    text: str
    anchor: int  # the heading's number in the book, from 0, which links refer to
    key: str = ""
    icon: Picture = ""
    scene: Scene | None = None  # a diagram under the heading, as wide as the page


@dataclass(frozen=True)
class Text:
    runs: RichText
    introduces: bool = False  # it leads into a list, so no page may end after it
    free: bool = False
    about: str = ""  # the entry that it tells, where that has no heading


@dataclass(frozen=True)
class Steps:
    lines: tuple[RichLine, ...]
    ordered: bool
    about: str = ""


@dataclass(frozen=True)
class SeeAlso:
    """References to the entries that a rule depends on but does not name in its text."""

    runs: RichText


@dataclass(frozen=True)
class Panel:
    """A boxed worked example, or the notice that stands in for an unfinished rule."""

    title: str
    lines: tuple[RichLine, ...]
    scenes: tuple[Scene, ...] = ()
    stamped: bool = False


@dataclass(frozen=True)
class BookFigure:
    specimen: Specimen
    caption: str
    size: tuple[float, float]  # the most that it may take up, in millimetres
    key: tuple[str, ...] = ()  # what each numbered call-out means


@dataclass(frozen=True)
class InventoryItem:
    specimens: tuple[Specimen, ...]
    name: str
    count: str
    remark: str = ""


@dataclass(frozen=True)
class Inventory:
    parts: tuple[InventoryItem, ...]


@dataclass(frozen=True)
class CardEntry:
    name: RichText
    copies: int
    colour: str
    art: Picture
    details: tuple[RichText, ...]
    lines: tuple[RichLine, ...]
    stamped: bool


@dataclass(frozen=True)
class CardReference:
    cards: tuple[CardEntry, ...]


@dataclass(frozen=True)
class GlossaryEntry:
    name: str
    meaning: RichText
    anchor: int
    icon: Picture


@dataclass(frozen=True)
class Glossary:
    terms: tuple[GlossaryEntry, ...]


@dataclass(frozen=True)
class IconLegend:
    icons: tuple[StyledRun, ...]


Block = (
    Title | Text | Steps | SeeAlso | d.Table | Panel | BookFigure | Inventory | CardReference | Glossary | IconLegend
)


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    notice: Panel | None
    opening: tuple[Block, ...]  # what the game is and how it is won, which is printed on the cover
    blocks: tuple[Block, ...]
    is_leaflet: bool = False  # so short that it has no cover page, contents or glossary
    unbroken: tuple[range, ...] = ()  # the runs of blocks that outline a round, each of which stays on one page

    def specimens(self) -> Iterator[tuple[Specimen, tuple[float, float]]]:
        """Every component that the book pictures, with the largest size at which it is shown."""
        for block in (*self.opening, *self.blocks):
            if isinstance(block, BookFigure):
                yield block.specimen, block.size
            elif isinstance(block, Inventory):
                yield from ((one, (30, 22)) for part in block.parts for one in part.specimens)


@dataclass(frozen=True)
class _LaidOut:
    """Finished blocks that are inserted among the rulebook's own."""

    blocks: tuple[Block, ...]


@dataclass
class _CurrentEntry:
    key: str = ""
    anchor: int = -1
    named: set[int] = field(default_factory=set)  # the headings that this entry has linked to so far


def book_of(kit: Kit) -> Book:
    return _BookLayout(kit).book()


def filled_parts(face: Face) -> list[str]:
    """The names of the parts of a card that are not empty on this face."""
    parts = face.corner, face.name, face.edge, face.captions, face.stats, face.above, face.lines, face.below
    return [part for part, shown in zip(_PARTS, (*parts, face.flavour, True), strict=True) if shown]


def _length_of_rules(book: d.Rulebook) -> int:
    rules = takewhile(lambda one: not (isinstance(one, d.Heading) and one.key == "book.cards"), book.blocks)
    return sum(1 if letter.isascii() else 2 for block in rules for line in plain_lines(block) for letter in line)


class _BookLayout:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.index, self.entry, self.say = kit, kit.index, _CurrentEntry(), Translator(kit.language)
        self.decks = {deck.id: deck for deck in kit.decks}
        self.faces = {face.id: face for deck in kit.decks for face in deck.faces}
        self.is_leaflet = bool(self.index.round) and _length_of_rules(kit.rulebook) <= MAX_LEAFLET
        self.source = list(self.with_additions(kit.rulebook.blocks))
        headings = [block for block in self.source if isinstance(block, d.Heading)]
        self.anchors = {one.key: at for at, one in reversed(list(enumerate(headings))) if one.key}
        self.titles = [one.text for one in headings]
        self.unheaded: dict[str, int] = {}  # the terms that are defined in running text, each with its heading's anchor
        self.place_definitions()
        self.hosts = {key: at for at, one in reversed(list(enumerate(headings))) for key in one.tells}
        self.anchors = self.hosts | self.anchors
        self.meant = {spelling: key for key, spellings in self.index.terms.items() for spelling in spellings}
        entries = (StyledRun(text, about=key) for text, key in (*self.meant.items(), *self.index.quoted.items()))
        self.highlighter, self.unplaced = Highlighter([*entries, *kit.goods]), set(self.unheaded)
        self.on_cards, self.in_glossary = Highlighter(kit.keywords), Highlighter(kit.goods)
        self.icons = {term.key: term.icon for _, terms in self.index.glossary for term in terms}

    def place_definitions(self) -> None:
        """Their anchors are numbered on from those of the headings."""
        heading = -1
        for block in self.source:
            heading += isinstance(block, d.Heading)
            for term, _ in d.defined_in(block):
                if term.key not in self.anchors:
                    self.anchors[term.key], self.unheaded[term.key] = len(self.titles), heading
                    self.titles.append(str(term))

    def with_additions(self, blocks: Sequence[d.Block]) -> Iterator[d.Block | _LaidOut]:
        """The rulebook's blocks, with "how to read a card" after the components and a glossary after the rules."""
        chapters = [(at, one.key) for at, one in enumerate(blocks) if isinstance(one, d.Heading) and one.level == 1]
        keys = [key for _, key in chapters]
        places: dict[int, list[d.Block | _LaidOut]] = {at: [] for at in range(len(blocks) + 1)}
        if "book.components" in keys:
            following = [*(at for at, _ in chapters), len(blocks)][keys.index("book.components") + 1]
            # A leaflet shows a card where it lists them, and leaves its few pages to the rules.
            listed = [at + 1 for at, key in chapters if key == "book.cards" and self.is_leaflet]
            places[[*listed, following][0]] += self.card_anatomy(blocks)
        if self.index.glossary and not self.is_leaflet:
            ending = next((at for at, key in chapters if key in ("book.cards", "book.advice")), len(blocks))
            places[ending].append(d.Heading(1, self.say("book-glossary"), "book.glossary"))
            for title, _ in self.index.glossary:
                places[ending].append(d.Heading(2, title, f"glossary.{title}"))
            if self.index.legend:
                places[ending] += [d.Heading(2, self.say("book-icons")), _LaidOut((IconLegend(self.index.legend),))]
        for at, added in places.items():
            yield from added
            yield from blocks[at : at + 1]

    def card_anatomy(self, blocks: Sequence[d.Block]) -> Iterator[d.Block | _LaidOut]:
        """A numbered picture of a card from each deck, unless earlier pictures explain all of its parts."""
        shown: list[BookFigure] = []
        explained: set[str] = set()
        decks = (deck for deck in self.kit.decks if deck.faces and not (deck.board or deck.plain))
        for deck in sorted(decks, key=lambda deck: -len(deck.faces)):
            face = max(deck.faces, key=lambda face: (not face.stamped, len(filled_parts(face)), -len(face.lines)))
            parts = () if face.markup else tuple(filled_parts(face))
            key = tuple(self.explanation(deck, part) for part in parts)
            # The line that says a card's kind is explained once, whichever fields each deck puts there.
            news = {f"{part} {deck.legend.get(part) if part != 'kind' else ''}" for part in parts}
            if face.markup or not explained >= news:
                room = (84, 56) if deck.size[0] > deck.size[1] else (50, 68)
                shown.append(BookFigure(Front(deck, face, parts), deck.name, room, key))
                explained |= news
        if shown:
            headings = [block.key for block in blocks if isinstance(block, d.Heading)]
            if self.is_leaflet or GUIDE not in headings:  # or else these pictures end that section
                yield d.Heading(2, self.say("book-anatomy"))
            yield _LaidOut(tuple(shown))

    def explanation(self, deck: KitDeck, part: str) -> str:
        if part == "edge":
            return self.say("part-edge", fields=deck.legend.get(part, ""))
        is_standard = part in ("name", "text", "flavour", "imprint")
        return deck.legend.get(part) or (self.say(f"part-{part}") if is_standard else "")

    def book(self) -> Book:
        kit, blocks = self.kit, list(self.blocks())
        chapters = [at for at, block in enumerate(blocks) if isinstance(block, Title) and block.level == 1]
        later = (at for at in chapters if isinstance(one := blocks[at], Title) and one.key not in _OPENING)
        cover = next(later, len(blocks)) if chapters[:1] == [0] else 0
        notice = kit.notice and Panel(kit.notice.title, Highlighter(()).lines(kit.notice.lines), stamped=True)
        opening, rest = tuple(blocks[:cover]), tuple(blocks[cover:])
        return Book(
            kit.rulebook.title,
            kit.rulebook.subtitle,
            notice,
            opening,
            rest,
            self.is_leaflet,
            tuple(self.outlines(rest)),
        )

    def outlines(self, blocks: Sequence[Block]) -> Iterator[range]:
        def is_outline(block: Block) -> bool:
            if isinstance(block, Title):
                return bool(block.key) and block.key in ("book.play", *self.index.round) and not block.scene
            return isinstance(block, Text | Steps | SeeAlso | d.Table)

        end = 0
        for at, block in enumerate(blocks):
            if at >= end and isinstance(block, Title) and is_outline(block):
                end = at + len([*takewhile(is_outline, blocks[at:])])
                yield range(at, end)

    def blocks(self) -> Iterator[Block]:
        glossary = {f"glossary.{title}": terms for title, terms in self.index.glossary}
        for block, following in zip(self.source, [*self.source[1:], None], strict=False):
            match block:
                case d.Heading():
                    self.entry = _CurrentEntry(block.key, self.entry.anchor + 1)
                    self.entry.named |= {
                        self.anchors[key] for key in (*self.unheaded, *self.hosts) if self.is_here(key)
                    }
                    scene = self.kit.set_up if block.key == (self.index.set_up or "book.play") else None
                    icon = self.icons.get(block.key, "")
                    yield Title(block.level, block.text, self.entry.anchor, block.key, icon, scene)
                    if terms := glossary.get(block.key):
                        yield Glossary(tuple(map(self.glossary_entry, terms)))
                case d.Paragraph():
                    introduces = isinstance(following, d.Listing) and len(block.text) < 120
                    yield Text(
                        self.highlighter.runs(block.text, self.linked), introduces, block.origin == "free", block.about
                    )
                case d.Listing():
                    yield Steps(self.highlighter.lines(block.lines, self.linked), block.ordered, block.about)
                case d.Table():
                    yield self.table(block)
                case d.Aside():
                    lines = self.highlighter.lines(block.lines, lambda run, _: run if run.icon else run.text)
                    yield Panel(block.title, lines, self.kit.scenes.get(block.key, ()), isinstance(block, Stamped))
                case d.Figure():
                    yield from self.figure(block)
                case _LaidOut():
                    yield from block.blocks
            if isinstance(block, d.Paragraph | d.Listing) and not isinstance(following, d.Paragraph | d.Listing):
                yield from self.see_also()

    def glossary_entry(self, term: GlossaryTerm) -> GlossaryEntry:
        def beside_its_name(run: StyledRun, mark: Term | None) -> StyledRun | str:
            return as_styled(replace(run, strong=False) if isinstance(mark, Defined) else run, mark)

        meaning = self.in_glossary.runs(term.meaning, beside_its_name)
        return GlossaryEntry(term.name, meaning, self.anchors[term.key], term.icon)

    def is_here(self, key: str) -> bool:
        return key == self.entry.key or self.entry.anchor in (self.unheaded.get(key), self.hosts.get(key))

    def linked(self, run: StyledRun, mark: Term | None) -> StyledRun | str:
        """A word of the designer's is linked only if this rule uses that entry, since it may be an everyday word."""
        if isinstance(mark, Defined):
            anchor = self.anchors[mark.key] if mark.key in self.unplaced else None
            self.unplaced.discard(mark.key)
            return replace(run, defines=anchor)
        if mark:
            key, used = mark.key, isinstance(mark, Reference) or mark.key in self.index.terms
        else:
            key = self.index.quoted.get(run.text) or self.meant.get(run.text, "")
            used = run.text in self.index.quoted or key in self.index.uses.get(self.entry.key, ())
        if not used or self.is_here(key) or key not in self.anchors:
            return run if run.icon or run.strong else run.text
        return self.reference(run, self.anchors[key])

    def reference(self, run: StyledRun, anchor: int) -> StyledRun:
        """Only the first link to an entry shows a page number, and not even that if the entry comes next."""
        is_next = anchor == self.entry.anchor + 1 and anchor < len(self.titles) - len(self.unheaded)
        paged = anchor not in self.entry.named and not is_next
        self.entry.named.add(anchor)
        return replace(run, anchor=anchor, paged=paged)

    def see_also(self) -> Iterator[SeeAlso]:
        anchors = (self.anchors[key] for key in self.index.uses.get(self.entry.key, ()) if key in self.anchors)
        runs = [run for at in anchors if (run := self.reference(StyledRun(self.titles[at]), at)).paged]
        if runs and not self.is_leaflet:
            yield SeeAlso(tuple(part for run in runs for part in (self.say("print-separator"), run))[1:])

    def table(self, table: d.Table) -> Block:
        if isinstance(table, Contents):
            return Inventory(tuple(self.inventory_item(*part) for part in table.parts))
        if not table.keys:
            return table
        deck = next(deck for deck in self.kit.decks if any(face.id == table.keys[0] for face in deck.faces))
        return CardReference(tuple(self.card_entry(deck, self.faces[id]) for id in table.keys))

    def inventory_item(self, key: str, name: str, count: str) -> InventoryItem:
        kit, tokens = self.kit, [run for run in self.kit.tokens if run.key == key]
        specimens: list[Specimen] = [*(one for one in (*kit.dials, *kit.mats, *kit.dice) if one.key == key), *tokens]
        if (deck := self.decks.get(key)) and deck.faces:
            front = Front(deck, deck.faces[0])
            specimens += [front] if deck.board else [Back(deck), front]
        others = {TILES: kit.tiles[:1], TRACK: [kit.track], BOARD: [kit.grid and GridDiagram(kit.grid), kit.map]}
        specimens += filter(None, others.get(key, ()))
        if supply := [run for run in tokens if run.role == "supply"]:
            worths = (self.say("book-worth", worth=run.owner[1:] or 1, count=run.count) for run in supply)
            total = self.say("book-tokens", count=sum(run.count for run in supply))
            printed = self.say("names-comma").join(worths) if any(run.owner for run in supply) else total
            return InventoryItem(tuple(specimens[:MAX_PICTURED]), name, printed, count)
        return InventoryItem(tuple(specimens[:MAX_PICTURED]), name, count)

    def card_entry(self, deck: KitDeck, face: Face) -> CardEntry:
        named = [(deck.legend.get("corner", ""), joined((face.corner, face.symbol)))]
        named += ((one.label, one.value) for one in face.stats)
        details = [self.field(name, value) if name else value for name, value in named if value]
        captions = tuple(map(self.on_cards.formatted, filter(None, (*details, *face.captions))))
        lines = self.on_cards.lines((*face.above, *face.lines, *face.below))
        art = next(iter(face.art), "")
        name = self.on_cards.formatted(face.name)
        return CardEntry(name, face.copies, face.colour, art, captions, lines, face.stamped)

    def field(self, name: str, value: str) -> str:
        before, _, after = self.say("field", name=name, value=value).rpartition(value)
        return joined((before, value, after))

    def figure(self, figure: d.Figure) -> Iterator[BookFigure]:
        kit = self.kit
        if figure.subject == "tile" and kit.tiles:
            yield BookFigure(kit.tiles[0], figure.caption, (54, 48))
        elif figure.subject == "grid" and kit.grid:
            yield BookFigure(GridDiagram(kit.grid), figure.caption, (70, 56))
        elif figure.subject == "layout" and (kit.spread or kit.spots):
            diagram = GridDiagram(kit.spread) if kit.spread else SpotDiagram(kit.spots)
            yield BookFigure(diagram, figure.caption, (70, 42))
