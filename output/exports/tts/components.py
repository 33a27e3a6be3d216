"""What each component but a deck becomes in a save, and the room that it takes."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy

from ...locales.labels import label
from ..bitmaps import encoded, framed
from ..captions import die_name, token_name
from ..table_layout import Footprint
from ..tabletop import Bitmap, DiceSet, PaperCounters, TableItem, TableStack, Tabletop, Token
from .assets import Assets
from .objects import Object, thing, units
from .prisms import prism

GENERIC, FIGURINE, BAG, INFINITE_BAG = 0, 1, 6, 7
KINDS = {BAG: "Custom_Model_Bag", INFINITE_BAG: "Custom_Model_Infinite_Bag"}
LAST_IN_FIRST_OUT = 0
CARD_EDGE = "#d9d2c0"
SHEET_MM, PAWN_MM, BOX_MM, BOX_SIDE_MM = 3, 10, 20, 45  # three thicknesses, and the width of a box of tokens
# Room to spare for the built-in objects, whose sizes are not published.
DIE_ROOM, COUNTER_ROOM, BOOK_ROOM = (45, 45), (90, 90), (300, 300)
BUILT_IN_DICE = (4, 6, 8, 10, 12, 20)
ROLLER = """\
function onLoad()
    self.createButton({
        click_function = "rollOnce", function_owner = self, label = "?",
        position = {0, 0.55, 0}, width = 400, height = 400, font_size = 220,
    })
end

function rollOnce()
    local faces = {FACES}
    local result = faces[math.random(#faces)]
    self.editButton({index = 0, label = result})
    broadcastToAll(self.getName() .. ": " .. result)
end
"""


def sheets(item: TableItem, assets: Assets, locked: bool) -> Iterator[Footprint[Object]]:
    mesh = prism(assets, item.face, None, SHEET_MM, CARD_EDGE)
    for _ in range(item.copies):
        one = _model(GENERIC, item.name, item.text, mesh, SHEET_MM) | {"Locked": locked}
        yield Footprint(item.face.width, item.face.height, one)


def tiles(pile: TableStack, assets: Assets) -> Footprint[Object]:
    """A bag of models. As cards, tiles would join into a deck when one is laid on another."""
    inside: list[Object] = []
    for item in pile.items:
        mesh = prism(assets, item.face, pile.back, SHEET_MM, CARD_EDGE)
        tile = _model(GENERIC, item.name, item.text, mesh, SHEET_MM, face_down=True)
        inside += _copies(tile | {"Hands": True, "HideWhenFaceDown": True}, item.copies)
    return _container(BAG, pile.name, pile.back, CARD_EDGE, inside[::-1], assets)


def tokens(table: Tabletop, token: Token, assets: Assets) -> Footprint[Object]:
    name, face = token_name(table, token), token.item.face
    sort, thickness = (FIGURINE, PAWN_MM) if token.pawn else (GENERIC, SHEET_MM)
    one = _model(
        sort, name, token.item.text, prism(assets, face, token.item.back or face, thickness, token.colour), thickness
    )
    if token.item.copies == 1 and not token.unlimited:
        return Footprint(face.width, face.height, one)
    # The built-in bags all look alike, so each is a box with its contents on the lid.
    lid = Bitmap(encoded(framed(face, 256, CARD_EDGE)), BOX_SIDE_MM, BOX_SIDE_MM)
    sort, inside = (INFINITE_BAG, [one]) if token.unlimited else (BAG, _copies(one, token.item.copies))
    return _container(sort, name, lid, token.colour, inside, assets)


def _lua_text(text: str) -> str:
    """Every ASCII sign goes by its code, so that a designer's words cannot become script."""
    return '"' + "".join(sign if sign.isalnum() or ord(sign) > 127 else f"\\{ord(sign):03}" for sign in text) + '"'


def dice(table: Tabletop, some: DiceSet) -> Iterator[Footprint[Object]]:
    name = die_name(table, some)
    if some.sides in BUILT_IN_DICE and not some.faces:
        die = thing(f"Die_{some.sides}", name, rise=0.8)
    else:
        faces = ", ".join(map(_lua_text, some.marks))
        hint, script = label(table.language, "online-roll"), ROLLER.replace("FACES", faces)
        die = thing("BlockSquare", name, hint, rise=0.3, scale=(1.2, 0.4, 1.2), colour=CARD_EDGE, LuaScript=script)
    return (Footprint(*DIE_ROOM, one) for one in _copies(die, some.count))


def counters(table: Tabletop, tally: PaperCounters) -> Iterator[Footprint[Object]]:
    for name in tally.names:
        caption = label(table.language, "online-owned", name=name, holder=tally.holder)
        yield Footprint(*COUNTER_ROOM, thing("Counter", caption, rise=0.5, scale=(0.7, 0.7, 0.7), Counter={"value": 0}))


def rulebook(table: Tabletop, assets: Assets) -> Footprint[Object]:
    url = assets.url("rulebook", "pdf", table.rulebook_pdf)
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    book = thing("Custom_PDF", table.rulebook_name, table.credit, rise=0.2, scale=(1.5, 1, 1.5), CustomPDF=pdf)
    return Footprint(*BOOK_ROOM, book)


def _model(sort: int, name: str, text: str, mesh: Object, thickness: float, face_down: bool = False) -> Object:
    kind, typed = KINDS.get(sort, "Custom_Model"), mesh | {"TypeIndex": sort}
    return thing(kind, name, text, rise=units(thickness / 2), face_down=face_down, CustomMesh=typed)


def _container(
    sort: int, name: str, lid: Bitmap, colour: str, inside: list[Object], assets: Assets
) -> Footprint[Object]:
    box = _model(sort, name, "", prism(assets, lid, None, BOX_MM, colour), BOX_MM)
    box |= {"MaterialIndex": -1, "MeshIndex": -1, "ContainedObjects": inside}
    if sort == BAG:
        box["Bag"] = {"Order": LAST_IN_FIRST_OUT}
    return Footprint(lid.width, lid.height, box)


def _copies(one: Object, count: int) -> list[Object]:
    return [deepcopy(one) for _ in range(count)]
