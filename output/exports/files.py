"""Photographs each thing of a kit, and hands the pictures to each format."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Mapping, Sequence

from PIL import Image

from ...compiler.prose.document import Heading
from ...compiler.prose.text import outline, plain_lines
from ..book import Back, Drawn, Front, book_of
from ..kit import Deck, Face, Kit, Tile, Tokens
from ..printing import hexagons, sheets
from ..printing.drawing import Drawable, Studio, TileBack, studio
from ..printing.glyphs import missing_glyphs
from ..printing.press import Press
from ..printing.printer import Printed, aid_source, pictures_source
from ..printing.problem import Problem, problems_in
from ..revision import name_of
from ..spreadsheet import Cell, csv_of
from .captions import legible
from .tabletop import Item, Picture, Pile, Tabletop, Token

SHOP_PPI, SCREEN_PPI = 300, 200
BATCH = 100  # pictures: Typst holds every page of a document as pixels at once


def for_tts(kit: Kit, version: str, base_url: str) -> Printed:
    from .tts import tts_files

    table, problems = tabletop_of(kit, version)
    return Printed(tts_files(table, base_url), problems)


def for_udonarium(kit: Kit, version: str) -> Printed:
    from .udonarium import udonarium_files

    table, problems = tabletop_of(kit, version)
    return Printed(udonarium_files(table), problems)


def for_print_shop(kit: Kit, bleed: float) -> Printed:
    """Each file is numbered, since two ids may differ only in case, which a file system may not tell apart."""
    wanted = list(_for_sale(kit))
    with studio(kit, Press()) as place:
        camera = _Camera(place, [thing for thing, _, _ in wanted], SHOP_PPI, bleed)
    files = {}
    rows: list[Sequence[Cell]] = [("file", "copies", "width_mm", "height_mm", "bleed_mm", "back", "name")]
    back = ""
    for number, ((thing, name, copies), picture) in enumerate(zip(wanted, camera.pictures, strict=True), 1):
        file = f"{number:03}-{name[:80]}.png"
        back = file if isinstance(thing, Back) else back if isinstance(thing, Front) and not thing.deck.board else ""
        files[file] = _with_resolution(picture.png)
        size = thing.deck.size if back and isinstance(thing, Front | Back) else (picture.width, picture.height)
        measures = (round(side, 2) if round(side, 2) % 1 else round(side) for side in (*size, bleed))
        rows.append((file, copies, *measures, back * (back != file), legible(_title(kit, thing, place.words))))
    if credit := place.words["credit"]:
        files["credit.txt"] = f"{credit}\n".encode()
    return Printed({"counts.csv": csv_of(rows), **files}, camera.problems())


def _for_sale(kit: Kit) -> Iterator[tuple[Drawable, str, int]]:
    for deck in (deck for deck in kit.decks if deck.faces):
        if not deck.board:
            yield Back(deck), f"{deck.id}-back", sum(face.copies for face in deck.faces)
        yield from ((Front(deck, face), f"{deck.id}-{face.id}", face.copies) for face in deck.faces)
    yield from ((tile, f"tile-{tile.id}", 1) for tile in kit.tiles)
    yield from ((thing, name, 1) for thing, name, _ in _mats(kit, ""))
    yield from ((run, f"token-{run.key}", run.count) for run in kit.tokens)


def _title(kit: Kit, thing: Drawable, words: Mapping[str, str]) -> str:
    """As the game's language has it, since a file's name has only ids."""
    match thing:
        case Back(deck):
            return deck.name
        case Front(deck, face):
            return f"{deck.name} / {face.name}"
        case Tile():
            return f"{kit.tile_name} / {thing.label}"
        case Tokens():
            return f"{thing.group} / {name_of(thing, kit.language)}"
        case _:
            return next(title for mat, _, title in _mats(kit, words["map"]) if mat == thing)


def _mats(kit: Kit, board: str) -> Iterator[tuple[Drawable, str, str]]:
    """Each with a name for its file and one for players."""
    yield from [(kit.grid, "board", kit.grid.title)] if kit.grid else []
    yield from [(Drawn(kit.map), "map", board)] if kit.map else []
    yield from ((one, "track", one.title) for one in (kit.track, *kit.dials) if one)


def _with_resolution(png: bytes) -> bytes:
    """A print shop's tools take an image's size from this, and want no transparency."""
    out = io.BytesIO()
    with Image.open(io.BytesIO(png)) as image:
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    flat.convert("RGB").save(out, "PNG", dpi=(SHOP_PPI, SHOP_PPI), compress_level=3)
    return out.getvalue()


class _Camera:
    def __init__(self, place: Studio, things: Sequence[Drawable], ppi: float, bleed: float = 0) -> None:
        batches = ([(thing, None) for thing in things[at : at + BATCH]] for at in range(0, len(things), BATCH))
        self.kit, self.made = place.kit, [place.set(pictures_source(place, some, bleed), ppi) for some in batches]
        self.pictures = [_picture(png, ppi, bleed) for made in self.made for png in made.files]

    def problems(self) -> tuple[Problem, ...]:
        return problems_in(missing_glyphs(self.kit), [one.reports for one in self.made])


def _picture(png: bytes, ppi: float, bleed: float = 0) -> Picture:
    with Image.open(io.BytesIO(png)) as image:
        return Picture(png, *(round(side / ppi * 25.4 - 2 * bleed, 1) for side in image.size))


def tabletop_of(kit: Kit, version: str) -> tuple[Tabletop, tuple[Problem, ...]]:
    square = bool(kit.tiles and kit.tiles[0].drawing)
    with studio(kit, Press()) as place:
        book, words = book_of(kit), place.words
        rulebook = place.set(place.source("rulebook", book=book, version=version))
        aid = place.set(aid_source(place, book, rulebook), SCREEN_PPI)
        things = [*(thing for thing, _, _ in _for_sale(kit)), *[TileBack(square)] * bool(kit.tiles)]
        camera = _Camera(place, things, SCREEN_PPI)
    shots = iter(camera.pictures)  # in the order of `_for_sale`
    decks: list[Pile] = []
    boards: list[Item] = []
    for deck in (deck for deck in kit.decks if deck.faces):
        back = None if deck.board else next(shots)
        items = [
            (deck.groups.get(one.id, ""), Item(one.name, _text(one), one.copies, next(shots))) for one in deck.faces
        ]
        decks += _piles(deck, items, back, words["separator"]) if back else ()
        boards += (item for _, item in items if deck.board)
    tiles = tuple(Item(tile.label, _cells(tile), 1, next(shots)) for tile in kit.tiles)
    mats = tuple(Item(title, _key(thing), 1, next(shots)) for thing, _, title in _mats(kit, words["map"]))
    tokens = tuple(
        Token(
            Item(f"{run.label or run.group} {run.owner * (run.seat is None)}".strip(), "", run.count, next(shots)),
            run.colour,
            run.seat,
            pawn=run.role == "piece",
            unlimited=run.role == "supply",
        )
        for run in kit.tokens
    )
    table = Tabletop(
        language=kit.language,
        title=kit.title,
        seats=kit.seats,
        decks=tuple(decks),
        tiles=Pile(kit.tile_name, tiles, next(shots)) if tiles else None,
        tile_shape="square" if square else "hexagon",
        tile_room=_tile_room(kit),
        boards=tuple(boards),
        mats=mats,
        tokens=tokens,
        dice=kit.dice,
        tallies=kit.tallies,
        aid=Item(words["aid"], "", 1, _picture(aid.files[0], SCREEN_PPI)),
        rulebook_name=words["rulebook"],
        rulebook_pdf=rulebook.files[0],
        chapters=tuple(_chapters(kit)),
        credit=words["credit"],
    )
    return table, camera.problems()


def _piles(deck: Deck, items: Sequence[tuple[str, Item]], back: Picture, separator: str) -> Iterator[Pile]:
    """A deck that the rulebook divides, as by faction, comes already sorted."""
    for group in dict.fromkeys(group for group, _ in items):
        own = tuple(item for its, item in items if its == group)
        yield Pile(separator.join(filter(None, (deck.name, group))), own, back)


def _text(face: Face) -> str:
    stats = (f"{one.label} {one.value}" for one in face.stats)
    head = " / ".join(filter(None, (face.corner + face.symbol, *face.captions, *stats)))
    return "\n".join(filter(None, (head, *outline((*face.above, *face.lines, *face.below)), face.flavour)))


def _key(mat: Drawable) -> str:
    return "\n".join(f"{at}. {line}" for at, line in enumerate(mat.scene.key, 1)) if isinstance(mat, Drawn) else ""


def _cells(tile: Tile) -> str:
    return "\n".join(" ".join(f"{cell.name} {cell.marks}".split()) for cell in tile.cells)


def _tile_room(kit: Kit) -> tuple[float, float]:
    if kit.spread:
        return len(kit.spread.columns) * sheets.TILE, len(kit.spread.rows) * sheets.TILE
    if not kit.spots:
        return 0, 0
    across, down = (max(abs(hexagons.centre(spot)[axis]) for spot in kit.spots) for axis in (0, 1))
    return (2 * across + 1) * sheets.TILE, (2 * down + 2 / math.sqrt(3)) * sheets.TILE


def _chapters(kit: Kit) -> Iterator[tuple[str, str]]:
    blocks = kit.rulebook.blocks
    starts = [at for at, block in enumerate(blocks) if isinstance(block, Heading) and block.level == 1]
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        yield (
            next(plain_lines(blocks[start])),
            "\n".join(line for one in blocks[start + 1 : end] for line in plain_lines(one)).strip(),
        )
