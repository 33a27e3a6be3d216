"""The whole save: the table, everything on it, and the notebook."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count

from ..bitmaps import FELT, encoded, framed
from ..captions import credits_of
from ..table_layout import Footprint, lay_out
from ..tabletop import Tabletop
from . import components
from .assets import Assets
from .decks import deck
from .objects import Object, literal, put, rgb, thing, units
from .seats import HAND_MM, edge_needed, hands

THUMBNAIL_SIDE = 256


def tts_files(table: Tabletop, base_url: str) -> dict[str, bytes]:
    """`base_url` ends in a slash, and is where the files will be: a `file:` URI or a web address."""
    assets = Assets(base_url)
    objects = _objects(table, assets)
    for number, one in enumerate(_with_contents(objects), 0x100001):
        one["GUID"] = f"{number:06x}"
    grey = {"color": "Grey", "visibleColor": rgb("grey")}
    chapters = enumerate([*table.chapters, *credits_of(table)])
    tabs = {str(at): {"title": literal(name), "body": literal(text), **grey, "id": at} for at, (name, text) in chapters}
    save = {
        "SaveName": literal(table.title),
        "GameMode": literal(table.title),
        "Date": "",
        "VersionNumber": "v13.2.2",
        "Gravity": 0.5,
        "PlayArea": 1.0,
        "Table": "Table_None",
        "Sky": "Sky_Museum",
        "Note": "",
        "Rules": "",
        "TabStates": tabs,
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "ObjectStates": objects,
    }
    # The saves of all games are copied into one folder, so each needs a name of its own that outlasts edits.
    stem = f"save-{sha256(ascii(table.title).encode()).hexdigest()[:6]}-{table.language}"
    return {
        f"{stem}.json": json.dumps(save, ensure_ascii=False, indent=1).encode(),
        f"{stem}.png": _thumbnail(table),
        **assets.files,
    }


def _objects(table: Tabletop, assets: Assets) -> list[Object]:
    keys = count(1)
    piles = (pile for pile in table.decks if any(item.copies for item in pile.items))
    supply = [Footprint(one.items[0].face.width, one.items[0].face.height, deck(one, assets, keys)) for one in piles]
    if table.tiles:
        supply.append(components.tiles(table.tiles, assets))
    supply += (die for dice in table.dice for die in components.dice(table, dice))
    supply += (components.tokens(table, one, assets) for one in table.tokens if one.item.copies or one.unlimited)
    mats = [one for item in table.mats for one in components.sheets(item, assets, locked=True)]
    near = [
        *(one for item in (*table.boards, table.aid) for one in components.sheets(item, assets, locked=False)),
        components.rulebook(table, assets),
        *(one for tally in table.tallies for one in components.counters(table, tally)),
    ]
    layout = lay_out(table, supply, mats, near, edge_needed(len(table.seats)))
    things = [
        put(one.thing, x + (one.width - layout.width) / 2, (layout.height - one.height) / 2 - y)
        for one, x, y in layout.corners
        if one.thing
    ]
    top = _table_top(layout.width, layout.height + 2 * HAND_MM[2])
    return [top, *hands(table.seats, layout.width, layout.height), *things]


def _table_top(width: float, depth: float) -> Object:
    """A block, since the built-in tables have fixed sizes, and a block is there before any image has loaded."""
    script = "function onLoad()\n    self.interactable = false\nend\n"
    scale = (units(width), 1, units(depth))
    return thing("BlockSquare", "", rise=-0.5, scale=scale, colour=FELT, Locked=True, LuaScript=script)


def _with_contents(objects: Iterable[Object]) -> Iterator[Object]:
    for one in objects:
        yield one
        yield from _with_contents(one.get("ContainedObjects", ()))


def _thumbnail(table: Tabletop) -> bytes:
    items = (*(item for pile in table.decks for item in pile.items), *table.mats, table.aid)
    return encoded(framed(items[0].face, THUMBNAIL_SIDE, FELT))
