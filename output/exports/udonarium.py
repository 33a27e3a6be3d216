"""A table as a room for Udonarium: a zip of `data.xml` and the images that it names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from math import ceil, sqrt
from xml.etree.ElementTree import Element, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from PIL import Image

from ..locales.labels import label
from .bitmaps import FELT, encoded, opened, placard
from .captions import credits_of, die_name, legible, token_name
from .table_layout import Footprint, lay_out
from .tabletop import Bitmap, DiceSet, PaperCounters, TableItem, TableStack, Tabletop, Token

CELL = 50  # pixels. Sizes are written in cells and positions in pixels
CELL_MM = 20
IMAGE_BYTES = 2 * 1024 * 1024  # Udonarium silently skips a larger image
IMAGE_SIDE = 2048
DIE_MM = 24
TALLY_MM = (70, 35)
CHAPTER_MM = (70, 20)
# In cells. A drawn card lands up to this far to the right, and would fall into another stack if one were there.
DRAW_CELLS = 3
TAG_CELLS = (4, 2)  # the room for a die, whose name and number float over it and hide what is behind
FACE_UP, FACE_DOWN = 0, 1
FLOOR_ONLY, NO_GRID = 1, -1

Group = Footprint[list[tuple[Element, float, float]]]  # things, each with its offset in millimetres


def udonarium_files(table: Tabletop) -> dict[str, bytes]:
    room = _Room(table)
    xml = tostring(room.whole(), encoding="unicode").replace("\ufffd", "&#xFFFD;")  # a bare one is stripped on loading
    # Entries are read in order, so the images are there by the time that the room asks for them.
    entries = {f"{name}.png": png for name, png in room.images.items()}
    entries["data.xml"] = ('<?xml version="1.0" encoding="UTF-8"?>\n' + xml).encode()
    return {"room.zip": _zipped(entries), "rulebook.pdf": table.rulebook_pdf}


class _Room:
    def __init__(self, table: Tabletop) -> None:
        self.table = table
        self.cell_mm = _cell_mm(table)
        self.images: dict[str, bytes] = {}
        self.identifiers: dict[Bitmap, str] = {}
        self.dice_faces: dict[tuple[str, ...], dict[str, str]] = {}  # by the number of sides

    def whole(self) -> Element:
        table = self.table
        piles = [*table.decks, table.tiles] if table.tiles else table.decks
        supply = [
            *(self.pile(pile) for pile in piles if any(item.copies for item in pile.items)),
            *(self.die(dice) for dice in table.dice for _ in range(dice.count)),
            *(self.pieces(token) for token in table.tokens if token.item.copies and not token.unlimited),
            *(self.supply(token) for token in table.tokens if token.unlimited),
        ]
        mats = [self.mat(item) for item in table.mats for _ in range(item.copies)]
        near = [
            *(self.board(item) for item in table.boards for _ in range(item.copies)),
            *(_alone(table.aid.face, self.card(table.aid, table.aid.face, FACE_UP)) for _ in range(table.aid.copies)),
            *map(self.tally, table.tallies),
            *(self.chapter(title, text) for title, text in (*table.chapters, *credits_of(table))),
        ]
        layout = lay_out(table, supply, mats, near)
        surface = self.surface(ceil(self.cells(layout.width)), ceil(self.cells(layout.height)))
        room = _element("room", {}, [surface])
        for group, left, top in layout.corners:
            for thing, x, y in group.thing or ():
                _put(thing, self.cells(left + x), self.cells(top + y))
                (surface if thing.tag in ("terrain", "table-mask") else room).append(thing)
        return room

    def cells(self, millimetres: float) -> float:
        return round(millimetres / self.cell_mm, 3)

    def image(self, picture: Bitmap) -> str:
        if picture not in self.identifiers:
            side = IMAGE_SIDE
            while len(png := encoded(opened(picture, side))) > IMAGE_BYTES:
                side = side * 3 // 4
            self.identifiers[picture] = sha256(png).hexdigest()
            self.images[self.identifiers[picture]] = png
        return self.identifiers[picture]

    def surface(self, width: int, height: int) -> Element:
        felt = self.image(Bitmap(encoded(Image.new("RGB", (16, 16), FELT)), 1, 1))
        size = {"width": width, "height": height, "gridSize": CELL, "gridType": NO_GRID}
        return _element("game-table", {"name": self.table.title, "imageIdentifier": felt, "selected": "true", **size})

    def card(self, item: TableItem, back: Bitmap, state: int, numbers: Iterable[str] = ()) -> Element:
        images = {"imageIdentifier": "", "front": self.image(item.face), "back": self.image(back)}
        common = {"name": item.name, "size": self.cells(item.face.width)}
        detail = [*_remarks(item.text), *(_data(name, 0) for name in numbers)]
        return _thing("card", {"state": state}, images, common, detail)

    def pile(self, pile: TableStack) -> Group:
        cards = [self.card(item, item.back or pile.back, FACE_DOWN) for item in pile.items for _ in range(item.copies)]
        face, stack = pile.items[0].face, _stack(pile.name, cards, counted=True)
        return Footprint(max(face.width, DRAW_CELLS * self.cell_mm), face.height, [(stack, 0, 0)])

    def supply(self, token: Token) -> Group:
        """An unlimited stack of tokens. It shows no count, which would hide a token and mean nothing."""
        name, face = token_name(self.table, token), token.item.face
        lines = filter(None, (token.item.text, label(self.table.language, "online-unlimited")))
        item = TableItem(name, "\n".join(lines), max(token.item.copies, 1), face)
        stack = _stack(name, [self.card(item, face, FACE_UP) for _ in range(item.copies)], counted=False)
        return Footprint(face.width + DRAW_CELLS * self.cell_mm, face.height, [(stack, 0, 0)])

    def pieces(self, token: Token) -> Group:
        """Pieces are Udonarium's "characters". As cards they would fall into stacks, and slip under a touched tile.

        A character's name floats over it on a tag several times its size, so the name goes among its details.
        """
        if back := token.item.back:  # only a card can be turned over
            return _block([self.card(token.item, back, FACE_UP) for _ in range(token.item.copies)], back.width)
        face, text = token.item.face, "\n".join(filter(None, (token_name(self.table, token), token.item.text)))
        images, common = {"imageIdentifier": self.image(face)}, {"name": "", "size": self.cells(face.width)}
        pieces = [_thing("character", {}, images, common, _remarks(text)) for _ in range(token.item.copies)]
        return _block(pieces, face.width)

    def die(self, dice: DiceSet) -> Group:
        # A roll picks any one of the images, so a die may have any number of sides.
        marks = dice.marks
        if marks not in self.dice_faces:
            # The chat gives the name of the image, and a face that comes again needs another name.
            sides = (mark + " " * marks[:at].count(mark) for at, mark in enumerate(marks))
            self.dice_faces[marks] = {side: self.image(placard(side, DIE_MM, DIE_MM)) for side in sides}
        common = {"name": die_name(self.table, dice), "size": self.cells(DIE_MM)}
        die = _thing("dice-symbol", {"face": marks[0]}, self.dice_faces[marks], common)
        width, behind = (cells * self.cell_mm for cells in TAG_CELLS)
        return Footprint(max(width, DIE_MM), behind + DIE_MM, [(die, max(width - DIE_MM, 0) / 2, behind)])

    def chapter(self, title: str, text: str) -> Group:
        """A chapter is a card, which lies flat and shows its text when pointed at. A note would stand upright."""
        face = placard(legible(title), *CHAPTER_MM)
        return _alone(face, self.card(TableItem(title, text, 1, face), face, FACE_UP))

    def tally(self, tally: PaperCounters) -> Group:
        """Paper counters are a card, since pointing at a card shows all of its fields ready to edit."""
        face = placard(legible(tally.holder), *TALLY_MM)
        return _alone(face, self.card(TableItem(tally.holder, "", 1, face), face, FACE_UP, tally.names))

    def board(self, item: TableItem) -> Group:
        """A player's board is a "mask", because that can be moved and yet stays under every card."""
        common = {"name": item.name, "width": self.cells(item.face.width), "height": self.cells(item.face.height)}
        mask = _thing("table-mask", {"isLock": "false"}, {"imageIdentifier": self.image(item.face)}, common)
        mask[0][1].append(_data("opacity", 100, type="numberResource", currentValue=100))
        return _alone(item.face, mask)

    def mat(self, item: TableItem) -> Group:
        """A fixed board is flat "terrain", because a locked mask has a padlock drawn on it."""
        images = {"imageIdentifier": "", "wall": self.image(item.face), "floor": self.image(item.face)}
        size = {"width": self.cells(item.face.width), "height": 0, "depth": self.cells(item.face.height)}
        terrain = _thing("terrain", {"isLocked": "true", "mode": FLOOR_ONLY}, images, {"name": item.name, **size})
        return _alone(item.face, terrain)


def _cell_mm(table: Tabletop) -> float:
    """Millimetres to a cell of the table. Dropped things snap to half cells, so this is chosen to make tiles meet."""
    if not table.tiles:
        return CELL_MM
    step = 4 if table.tile_shape == "hexagon" else 1  # rows of hexagons four cells wide are 3.46 cells apart
    width = table.tiles.back.width
    return width / (step * max(1, round(width / CELL_MM / step)))


def _alone(picture: Bitmap, thing: Element) -> Group:
    return Footprint(picture.width, picture.height, [(thing, 0, 0)])


def _block(things: list[Element], side: float) -> Group:
    """Sets pieces out in rows. They stand upright, so the rows are far enough apart not to hide each other."""
    across, pitch, row = min(len(things), ceil(sqrt(len(things) * 2))), side * 1.25, side * 2
    spread = [(thing, at % across * pitch, at // across * row) for at, thing in enumerate(things)]
    return Footprint(across * pitch, (ceil(len(things) / across) - 1) * row + side, spread)


def _put(thing: Element, x: float, y: float) -> Element:
    place = {"location.name": "table", "location.x": str(round(x * CELL)), "location.y": str(round(y * CELL))}
    for one in (thing, *thing.iterfind("node/card")):
        one.attrib.update(place)
    return thing


def _stack(name: str, cards: list[Element], *, counted: bool) -> Element:
    """A single card is left loose, since a stack swallows any card that it is put down on."""
    if len(cards) == 1:
        return cards[0]
    stack = _thing("card-stack", {"isShowTotal": str(counted).lower()}, {"imageIdentifier": ""}, {"name": name})
    stack.append(_element("node", {"name": "cardRoot"}, cards))
    return stack


def _remarks(text: str) -> list[Element]:
    return [_data("", text, type="note")] if text else []


def _thing(
    tag: str,
    attributes: Mapping[str, object],
    images: Mapping[str, str],
    common: Mapping[str, object],
    detail: Iterable[Element] = (),
) -> Element:
    # Each part is found as the first of its name, so the detail, where a designer chooses the names, comes last.
    parts = [
        _element("data", {"name": "image"}, (_data(name, image, type="image") for name, image in images.items())),
        _element("data", {"name": "common"}, (_data(name, value) for name, value in common.items())),
        _element("data", {"name": "detail"}, detail),
    ]
    return _element(tag, attributes, [_element("data", {"name": tag}, parts)])


def _data(name: str, value: object, **attributes: object) -> Element:
    data = _element("data", {"name": name, **attributes})
    data.text = legible(str(value))
    return data


def _element(tag: str, attributes: Mapping[str, object], children: Iterable[Element] = ()) -> Element:
    # Udonarium decodes an attribute once more after the XML parser has. Text is decoded only once.
    element = Element(tag, {name: legible(str(value)).replace("&", "&amp;") for name, value in attributes.items()})
    element.extend(list(children))
    return element


def _zipped(entries: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in entries.items():
            entry = ZipInfo(name)  # dated 1980, whenever it is made
            entry.create_system = 0  # the same bytes on every system
            archive.writestr(entry, data, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
    return buffer.getvalue()
