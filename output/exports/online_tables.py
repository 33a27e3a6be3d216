"""Renders a kit's components into a `Tabletop`, and hands that to each online format."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...compiler.prose.document import Heading
from ...compiler.prose.plain_text import outline, plain_lines
from ..kit import hexagon_shapes
from ..kit.book import Back, Front, back_of, book_of
from ..kit.parts import Face, Kit, KitDeck, Tile, Tokens
from ..kit.player_aid import aid_of
from ..kit.scene import Scene
from ..print import cut_sheets
from ..print.documents import KitFiles, aid_source
from ..print.kit_typesetter import open_kit_typesetter
from ..print.problems import PrintProblem
from ..print.settings import PrintSettings
from ..print.typst_writer import Drawable, tile_back_of
from .captions import boards_of, card_name
from .renderer import Renderer, bitmap_of
from .tabletop import Bitmap, TableItem, TableStack, Tabletop, Token

PPI = 200


def for_tts(kit: Kit, version: str, base_url: str) -> KitFiles:
    from .tts.save import tts_files

    table, problems = tabletop_of(kit, version)
    return KitFiles(tts_files(table, base_url), problems)


def for_udonarium(kit: Kit, version: str) -> KitFiles:
    from .udonarium import udonarium_files

    table, problems = tabletop_of(kit, version)
    return KitFiles(udonarium_files(table), problems)


def tabletop_of(kit: Kit, version: str) -> tuple[Tabletop, tuple[PrintProblem, ...]]:
    with open_kit_typesetter(kit, PrintSettings()) as typesetter:
        book, words = book_of(kit), typesetter.words
        rulebook = typesetter.typeset(typesetter.source("rulebook", book=book, version=version))
        aid = typesetter.typeset(aid_source(typesetter, book, rulebook), PPI)
        renderer = Renderer(typesetter, PPI)
        bitmaps = iter(renderer.pictures(list(_things(kit))))
    decks: list[TableStack] = []
    boards: list[TableItem] = []
    for deck in (deck for deck in kit.decks if deck.faces):
        if deck.board:
            boards += (TableItem(card_name(face), _text(face), face.copies, next(bitmaps)) for face in deck.faces)
        else:
            decks += _piles(deck, bitmaps, words["separator"])
    tiles = tuple(TableItem(tile.label, _cells(tile), 1, next(bitmaps)) for tile in kit.tiles)
    mats = [TableItem(title, _key(thing), 1, next(bitmaps)) for thing, _, title in boards_of(kit)]
    for mat in kit.mats:  # where there are several, players take one each
        (boards if mat.count > 1 else mats).append(TableItem(mat.title, mat.note, mat.count, next(bitmaps)))
    tokens = tuple(_token(one, next(bitmaps), next(bitmaps) if one.back else None) for one in kit.tokens)
    table = Tabletop(
        language=kit.language,
        title=kit.title,
        seats=kit.seats,
        decks=tuple(decks),
        tiles=TableStack(kit.tile_name, tiles, next(bitmaps)) if tiles else None,
        tile_shape="square" if tile_back_of(kit).square else "hexagon",
        tile_room=_tile_room(kit),
        boards=tuple(boards),
        mats=tuple(mats),
        tokens=tokens,
        dice=kit.dice,
        tallies=kit.tallies,
        aid=TableItem(words["aid"], "", 1 if aid_of(book, kit.index) else 0, bitmap_of(aid.files[0], PPI)),
        rulebook_name=words["rulebook"],
        rulebook_pdf=rulebook.files[0],
        chapters=tuple(_chapters(kit)),
        credit=words["credit"],
    )
    return table, renderer.problems()


def _things(kit: Kit) -> Iterator[Drawable]:
    """Everything to render, in the order in which `tabletop_of` uses the bitmaps."""
    for deck in (deck for deck in kit.decks if deck.faces):
        yield from (Front(deck, face) for face in deck.faces)
        if not deck.board:
            yield from (back_of(deck, face) for face in deck.faces if face.back)
            yield Back(deck)
    yield from kit.tiles
    yield from (thing for thing, _, _ in boards_of(kit))
    yield from kit.mats
    yield from (side for one in kit.tokens for side in (one, one.back) if side)
    if kit.tiles:
        yield tile_back_of(kit)


def _piles(deck: KitDeck, bitmaps: Iterator[Bitmap], separator: str) -> Iterator[TableStack]:
    """A deck that the rulebook divides, such as by faction, becomes a stack for each group."""
    fronts = [next(bitmaps) for _ in deck.faces]
    groups: dict[str, list[TableItem]] = {}
    for face, front in zip(deck.faces, fronts, strict=True):
        item = TableItem(card_name(face), _text(face), face.copies, front, next(bitmaps) if face.back else None)
        groups.setdefault(deck.groups.get(face.id, ""), []).append(item)
    back = next(bitmaps)
    for group, items in groups.items():
        yield TableStack(separator.join(filter(None, (deck.name, group))), tuple(items), back)


def _token(tokens: Tokens, face: Bitmap, back: Bitmap | None) -> Token:
    worth = tokens.owner if tokens.seat is None else ""  # a seat's mark is left out, since `token_name` names the seat
    item = TableItem(f"{tokens.label or tokens.group} {worth}".strip(), "", tokens.count, face, back)
    return Token(
        item, tokens.colour, tokens.seat, pawn=tokens.role == "piece" and not back, unlimited=tokens.role == "supply"
    )


def _text(face: Face) -> str:
    stats = (f"{one.label} {one.value}" for one in face.stats)
    head = " / ".join(filter(None, (face.corner + face.symbol, *face.captions, *stats)))
    return "\n".join(filter(None, (head, *outline((*face.above, *face.lines, *face.below)), face.flavour)))


def _key(mat: Drawable) -> str:
    return "\n".join(f"{at}. {line}" for at, line in enumerate(mat.key, 1)) if isinstance(mat, Scene) else ""


def _cells(tile: Tile) -> str:
    return "\n".join(" ".join(f"{cell.name} {cell.marks}".split()) for cell in tile.cells)


def _tile_room(kit: Kit) -> tuple[float, float]:
    if kit.spread:
        return len(kit.spread.columns) * cut_sheets.TILE, len(kit.spread.rows) * cut_sheets.TILE
    if not kit.spots:
        return 0, 0
    across, down = (max(abs(hexagon_shapes.centre(spot)[axis]) for spot in kit.spots) for axis in (0, 1))
    return (2 * across + 1) * cut_sheets.TILE, (2 * down + 2 / math.sqrt(3)) * cut_sheets.TILE


def _chapters(kit: Kit) -> Iterator[tuple[str, str]]:
    blocks = kit.rulebook.blocks
    starts = [at for at, block in enumerate(blocks) if isinstance(block, Heading) and block.level == 1]
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        lines = (line for block in blocks[start + 1 : end] for line in plain_lines(block))
        yield next(plain_lines(blocks[start])), "\n".join(lines).strip()
