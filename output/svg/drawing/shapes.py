"""Pieces of SVG that know their size, and the ways to put them side by side."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from ...kit.scene import Scene

Point = tuple[float, float]
Ring = Sequence[Point]

INK, MUTED, FAINT, WHITE = "#23272e", "#565d68", "#9aa0a8", "#ffffff"
TABLE = "#f4f0e6"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Graphic:
    """SVG elements that lie between the origin and a width and height. An empty one is false."""

    width: float = 0
    height: float = 0
    parts: tuple[Element, ...] = ()
    title_height: float = 0  # by which `level` lines it up with others

    def __bool__(self) -> bool:
        return bool(self.parts)

    def at(self, x: float, y: float) -> Element:
        return element("g", *self.parts, transform=f"translate({short(x)} {short(y)})")

    def around(self, x: float, y: float) -> Element:
        return self.at(x - self.width / 2, y - self.height / 2)

    def with_data(self, **ids: str | int) -> Graphic:
        data = {f"data_{name}": str(id) for name, id in ids.items()}
        return replace(self, parts=(element("g", *self.parts, **data),))


@lru_cache(maxsize=4096)  # the same few sizes and colours come again and again
def short(number: float) -> str:
    return f"{round(number, 2) + 0.0:g}"


@lru_cache(maxsize=4096)
def legal(text: str) -> str:
    return _NOT_XML.sub("", text)


def element(tag: str, /, *children: Element, **attributes: str | float) -> Element:
    written = {
        name.replace("_", "-"): legal(value) if isinstance(value, str) else short(value)
        for name, value in attributes.items()
    }
    made = Element(tag, written)
    made.extend(children)
    return made


def polygon(rings: Iterable[Ring], **attributes: str | float) -> Element:
    path = "".join("M" + "L".join(f"{short(x)} {short(y)}" for x, y in ring) + "Z" for ring in rings)
    return element("path", d=path, stroke_linejoin="round", **attributes)


def line(start: Point, end: Point, **attributes: str | float) -> Element:
    return element("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], **attributes)


def box(width: float, height: float, fill: str, stroke: str = "none", radius: float = 0.8, **more: str) -> Graphic:
    made = element("rect", width=width, height=height, rx=radius, fill=fill, stroke=stroke, stroke_width=0.22, **more)
    return Graphic(width, height, (made,))


def icon(path: str, size: float, colour: str) -> Graphic:
    if not path:
        return Graphic()
    return Graphic(size, size, (element("path", d=path, fill=colour, transform=f"scale({size / 512:.5f})"),))


def row(graphics: Iterable[Graphic], gap: float, align: float = 0.5) -> Graphic:
    """`align` is 0 to line up their tops and 1 to line up their bottoms."""
    present = [one for one in graphics if one]
    if len(present) < 2:
        return present[0] if present else Graphic()
    height, x, parts = max(one.height for one in present), 0.0, []
    for one in present:
        parts.append(one.at(x, (height - one.height) * align))
        x += one.width + gap
    return Graphic(x - gap, height, tuple(parts))


def level(graphics: Sequence[Graphic], gap: float) -> Graphic:
    """A row in which the piles line up, even if their titles take different numbers of lines."""
    title_height = max(one.title_height for one in graphics)
    lowered = (
        Graphic(one.width, one.height + title_height - one.title_height, (one.at(0, title_height - one.title_height),))
        for one in graphics
    )
    return replace(row(lowered, gap, 0), title_height=title_height)


def levels(graphics: Iterable[Graphic], width: float, gap: float, leading: float) -> Graphic:
    rows = [level(one, gap) for one in in_lines(graphics, width, gap)]
    return replace(column(rows, leading, 0), title_height=rows[0].title_height if rows else 0)


def titled(title: Graphic, graphic: Graphic) -> Graphic:
    return replace(column([title, graphic], 0.8), title_height=title.height + 0.8 if title else title.height)


def column(graphics: Iterable[Graphic], gap: float, align: float = 0.5) -> Graphic:
    present = [one for one in graphics if one]
    if len(present) < 2:
        return present[0] if present else Graphic()
    width, y, parts = max(one.width for one in present), 0.0, []
    for one in present:
        parts.append(one.at((width - one.width) * align, y))
        y += one.height + gap
    return Graphic(width, y - gap, tuple(parts))


def in_lines(graphics: Iterable[Graphic], width: float, gap: float) -> list[list[Graphic]]:
    lines: list[list[Graphic]] = []
    used = 0.0
    for one in filter(None, graphics):
        if not lines or used + one.width > width + 0.01:
            lines.append([])
            used = 0
        lines[-1].append(one)
        used += one.width + gap
    return lines


def flow(graphics: Iterable[Graphic], width: float, gap: float, leading: float, align: Point = (0, 0.5)) -> Graphic:
    return column((row(one, gap, align[1]) for one in in_lines(graphics, width, gap)), leading, align[0])


def layered(*graphics: Graphic) -> Graphic:
    """Stacks the graphics on one centre, the last on top."""
    width, height = max(one.width for one in graphics), max(one.height for one in graphics)
    return Graphic(width, height, tuple(one.around(width / 2, height / 2) for one in graphics if one))


def padded(graphic: Graphic, across: float, down: float) -> Graphic:
    return Graphic(graphic.width + 2 * across, graphic.height + 2 * down, (graphic.at(across, down),))


def mixed(colour: str, other: str, share: float) -> str:
    """A colour blended with a `share` of the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 145 else WHITE


def scene_of(graphic: Graphic, language: str, caption: str = "", key: Sequence[str] = ()) -> Scene:
    width, height = short(graphic.width), short(graphic.height)
    root = element("svg", *graphic.parts, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    root.attrib |= {"width": f"{width}mm", "height": f"{height}mm", "lang": language, "role": "img"}
    root.set("font-family", "'Noto Sans JP', sans-serif")
    return Scene(tostring(root, encoding="unicode"), float(width), float(height), caption, tuple(key))
