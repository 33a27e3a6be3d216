"""What every object of a save has: a name, a place and a colour."""

from __future__ import annotations

import re
from typing import Any

from PIL import ImageColor

from ..captions import legible

Object = dict[str, Any]

# A card at scale 1 is 3.06 units from top to bottom, and hands are spaced for that, so a standard card is left so.
CARD_MM = 88
UNIT_MM = CARD_MM / 3.06
SURFACE = 1.0  # the height of the table's top, as on the built-in tables

_CODE = re.compile(
    r"\[(?=(?:/?(?:[biusct]|su[bp]|url)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]|url=)"  # BBCode
    r"|\{(?=[a-z]{2,3}(?:-[a-z]+)?\})",  # the start of one language's version
    re.IGNORECASE,
)


def literal(text: str) -> str:
    """Keeps text from being read as markup. There is no escape, so a tag that does nothing is put inside each code."""
    return _CODE.sub(r"\g<0>[/b]", legible(text))


def units(millimetres: float) -> float:
    return round(millimetres / UNIT_MM, 4)


def rgb(colour: str) -> dict[str, float]:
    return {name: round(value / 255, 4) for name, value in zip("rgb", ImageColor.getrgb(colour), strict=False)}


def thing(
    kind: str,
    name: str,
    text: str = "",
    *,
    rise: float = 0,
    scale: tuple[float, float, float] = (1, 1, 1),
    face_down: bool = False,
    colour: str = "#ffffff",
    **fields: Any,
) -> Object:
    """A new object at the centre of the table, `rise` units above it, and upright as seen from the near side."""
    position = {"posX": 0, "posY": round(SURFACE + rise, 4), "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    size = {f"scale{axis}": round(value, 4) for axis, value in zip("XYZ", scale, strict=True)}
    return {
        "Name": kind,
        "Transform": position | rotation | size,
        "Nickname": literal(name),
        "Description": literal(text),
        "ColorDiffuse": rgb(colour),
        "Locked": False,
        "Hands": False,
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        **fields,
    }


def put(one: Object, x: float, z: float) -> Object:
    """Moves an object to so many millimetres right of the table's centre, and away from the near side."""
    one["Transform"].update(posX=units(x), posZ=units(z))
    return one
