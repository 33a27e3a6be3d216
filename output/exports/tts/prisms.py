"""Boards, tiles and pieces as solids cut to the outline of their pictures.

Tabletop Simulator's own tiles and tokens choose their shape and size by rules that it does not publish. A mesh has the
size that is written in it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import hypot, tau

import numpy as np
from PIL import Image

from ..bitmaps import encoded, opaque, opened
from ..tabletop import Bitmap
from .assets import TEXTURE_SIDE, Assets
from .objects import Object, rgb, units

Point = tuple[float, float]  # as shares of a picture's width and height, from its top left
Vector = tuple[float, float, float]
Corner = tuple[Vector, Point]  # a place on the solid, and the place on the texture that it shows

MOST_CORNERS = 48  # a collider may have 255 triangles
STRIP = 32  # pixels of plain colour for the sides, wide enough to stay plain from a distance
CARDBOARD = 3
_MATT = {"SpecularColor": rgb("#ffffff"), "SpecularIntensity": 0, "SpecularSharpness": 2, "FresnelStrength": 0}


def prism(assets: Assets, face: Bitmap, back: Bitmap | None, thickness: float, edge: str) -> Object:
    """An object's `CustomMesh`, apart from its type. With no `back`, the underside has the colour of the edge."""
    top = opened(face, (TEXTURE_SIDE - STRIP) // 2)
    texture = Image.new("RGB", (top.width * (2 if back else 1) + STRIP, top.height), edge)
    texture.paste(opaque(top, edge))
    if back:
        texture.paste(opaque(opened(back, TEXTURE_SIDE).resize(top.size), edge), (top.width + STRIP, 0))
    size = (units(face.width), units(thickness), units(face.height))
    facets = _facets(_outline(top), size, top.width / texture.width, STRIP / texture.width, back is not None)
    mesh = assets.url("shape", "obj", "".join(_obj(facets)).encode())
    return {
        "MeshURL": mesh,
        "DiffuseURL": assets.url("face", "png", encoded(texture)),
        "NormalURL": "",
        "ColliderURL": mesh,  # the default is a box, which would keep hexagons apart
        "Convex": True,
        "MaterialIndex": CARDBOARD,
        "CustomShader": _MATT,
        "CastShadows": True,
    }


def _outline(image: Image.Image) -> list[Point]:
    """A convex outline of the opaque pixels: the farthest one in each of many directions, anticlockwise."""
    solid = np.asarray(image.getchannel("A")) >= 128
    rows = np.flatnonzero(solid.any(axis=1))
    if not rows.size:
        return [(1, 0), (0, 0), (0, 1), (1, 1)]
    ends = (solid[rows].argmax(axis=1), image.width - solid[rows, ::-1].argmax(axis=1))
    points = np.concatenate([np.stack([end, rows + below], axis=1) for end in ends for below in (0, 1)])
    angles = (np.arange(MOST_CORNERS) + 0.5) * tau / MOST_CORNERS
    # Whole numbers, so that every machine settles a tie alike.
    directions = np.rint(np.stack([np.cos(angles), -np.sin(angles)]) * 1000).astype(int)
    farthest = points[(points @ directions).argmax(axis=0)].tolist()
    return list(dict.fromkeys((x / image.width, y / image.height) for x, y in farthest))


def _facets(
    outline: Sequence[Point], size: Vector, share: float, strip: float, backed: bool
) -> Iterator[tuple[Vector, list[Corner]]]:
    """Each flat side's normal and corners. The axes are right-handed: x to the picture's right and z to its foot."""
    width, thickness, depth = size
    plain = (share + strip / 2, 0.5)

    def at(point: Point, side: int) -> Vector:
        return (point[0] - 0.5) * width, side * thickness / 2, (point[1] - 0.5) * depth

    yield (0, 1, 0), [(at((x, y), 1), (x * share, 1 - y)) for x, y in outline]
    yield (0, -1, 0), [(at((x, y), -1), (1 - x * share, 1 - y) if backed else plain) for x, y in reversed(outline)]
    for here, there in zip(outline, [*outline[1:], outline[0]], strict=True):
        x, z = (there[0] - here[0]) * width, (there[1] - here[1]) * depth
        corners = (at(here, 1), at(here, -1), at(there, -1), at(there, 1))
        yield (-z / hypot(x, z), 0, x / hypot(x, z)), [(corner, plain) for corner in corners]


def _obj(facets: Iterator[tuple[Vector, list[Corner]]]) -> Iterator[str]:
    sides = list(facets)
    corners = [(*corner, normal) for normal, some in sides for corner in some]
    for column, word in enumerate(("v", "vt", "vn")):
        yield from (f"{word} {' '.join(f'{value:.5f}' for value in corner[column])}\n" for corner in corners)
    first = 1
    for _, some in sides:
        for second in range(first + 1, first + len(some) - 1):
            yield f"f {' '.join(f'{at}/{at}/{at}' for at in (first, second, second + 1))}\n"
        first += len(some)
