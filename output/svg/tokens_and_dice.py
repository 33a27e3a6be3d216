"""The small things on a table: pieces, tokens, dice and the numbers beside them."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from .drawing.shapes import INK, WHITE, Graphic, Ring, box, element, icon, ink_on, layered, polygon, row
from .drawing.text import SMALL, text
from .styles import DiagramStyle

TOKEN = 3.3  # the size of the smallest token that holds a character

# Each outline in a unit square, and how far down the square a mark looks centred in it.
_SHAPES: dict[str, tuple[Ring, float]] = {
    "square": (((0.07, 0.07), (0.93, 0.07), (0.93, 0.93), (0.07, 0.93)), 0.5),
    "house": (((0.5, 0), (0.97, 0.38), (0.97, 0.98), (0.03, 0.98), (0.03, 0.38)), 0.58),
    "triangle": (((0.5, -0.04), (1.04, 0.98), (-0.04, 0.98)), 0.65),
    "hexagon": (((0.5, -0.03), (0.97, 0.24), (0.97, 0.76), (0.5, 1.03), (0.03, 0.76), (0.03, 0.24)), 0.5),
    "diamond": (((0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5)), 0.5),
    "banner": (((0.05, 0), (0.95, 0), (0.95, 0.78), (0.5, 1.04), (0.05, 0.78)), 0.44),
}


def _outline(shape: str, size: float, colour: str) -> Element:
    paint = {"fill": colour, "stroke": INK, "stroke_width": 0.18 + size / 100}
    if shape in _SHAPES:
        return polygon([[(x * size, y * size) for x, y in _SHAPES[shape][0]]], **paint)
    return element("circle", cx=size / 2, cy=size / 2, r=size / 2 - 0.08, **paint)


def counter(shape: str, size: float, colour: str, face: Graphic) -> Graphic:
    down = _SHAPES[shape][1] if shape in _SHAPES else 0.5
    outline = _outline(shape, size, colour)
    return Graphic(size, size, (outline, face.around(size / 2, size * down)) if face else (outline,))


def seat_counter(style: DiagramStyle, player: str, shape: str, size: float) -> Graphic:
    mark, colour = style.seats[player]
    return counter(shape, size, colour, text(mark, max(SMALL, size * 0.54), ink_on(colour), bold=True))


def sign(style: DiagramStyle, id: str, name: str, size: float, colour: str, shape: str = "") -> Graphic:
    """A thing's icon, or else an initial that is unique among the tokens of the same `shape`."""
    picture = icon(style.icon(id), size, colour)
    return picture or text(style.initial(name, shape), max(SMALL, size * 0.7), colour, bold=True)


def piece(style: DiagramStyle, player: str, kind: str, size: float) -> Graphic:
    shape = style.pieces[kind].shape
    graphic = seat_counter(style, player, shape, size) if player else counter(shape, size, WHITE, Graphic())
    if sum(one.shape == shape for one in style.pieces.values()) > 1:  # its shape does not tell what it is
        graphic = row([graphic, sign(style, kind, style.word(kind), size * 0.75, INK, "piece")], 0.15)
    return graphic.with_data(piece=kind, owner=player)


def token(
    style: DiagramStyle, id: str, name: str, size: float = TOKEN, shape: str = "circle", colour: str = ""
) -> Graphic:
    colour = colour or style.colour(id)
    return counter(shape, size, colour, sign(style, id, name, size * 0.7, ink_on(colour), shape))


def amount(style: DiagramStyle, id: str, number: int) -> Graphic:
    """Several tokens drawn as one, with their number."""
    colour = style.colour(id)
    ink, digits = (
        ink_on(colour),
        str(number) if style.icon(id) else f"×{number}",
    )  # or the initial P and a 1 would read as a player
    face = row([sign(style, id, style.word(id), 2.3, ink, "circle"), text(digits, colour=ink, bold=True)], 0.1)
    return layered(box(face.width + 1.1, 3, colour, INK, 1.5), face)


def times(graphic: Graphic, count: int) -> Graphic:
    return row([graphic, text(f"×{count}", bold=True)], 0.05) if count > 1 else graphic


def pill(words: str, size: float = SMALL, width: float = 70, fill: str = WHITE) -> Graphic:
    face = text(words, size, ink_on(fill), bold=True, width=width)
    return face and layered(box(max(face.width + 1.4, size + 1.1), size + 1.1, fill, INK, (size + 1.1) / 2), face)


def call_out(number: int) -> Graphic:
    """A number that refers to the key, on a black plate so that it looks like no piece."""
    face = text(str(number), colour=WHITE, bold=True)
    return layered(box(face.width + 2.4, 3, INK, WHITE, 0.5), face).with_data(call_out=number)


def die(sides: int, size: float) -> Graphic:
    if sides != 6:
        return counter("hexagon", size, WHITE, text(str(sides), bold=True))
    spots = ((0.27, 0.27), (0.73, 0.27), (0.5, 0.5), (0.27, 0.73), (0.73, 0.73))
    pips = (element("circle", cx=x * size, cy=y * size, r=size * 0.085, fill=INK) for x, y in spots)
    return Graphic(size, size, (*box(size, size, WHITE, INK, size / 5).parts, *pips))
