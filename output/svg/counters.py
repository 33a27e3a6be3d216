"""The small things on a table: pieces, tokens, dice and the numbers beside them."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from .drawing.shapes import INK, WHITE, Figure, Ring, box, element, icon, ink_on, layered, polygon, row
from .drawing.text import SMALL, text
from .styles import Vocabulary

TOKEN = 3.3  # the smallest that holds a character

# In a unit square, with how far down it a mark looks centred.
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


def counter(shape: str, size: float, colour: str, face: Figure) -> Figure:
    down = _SHAPES[shape][1] if shape in _SHAPES else 0.5
    return Figure(size, size, (_outline(shape, size, colour), *([face.around(size / 2, size * down)] if face else [])))


def seat_counter(words: Vocabulary, player: str, shape: str, size: float) -> Figure:
    mark, colour = words.seats[player]
    return counter(shape, size, colour, text(mark, max(SMALL, size * 0.54), ink_on(colour), bold=True))


def sign(words: Vocabulary, id: str, name: str, size: float, colour: str, shape: str = "") -> Figure:
    """Its icon, or else an initial. `shape` is that of the token that bears it."""
    picture = icon(words.icon(id), size, colour)
    return picture or text(words.initial(name, shape), max(SMALL, size * 0.7), colour, bold=True)


def piece(words: Vocabulary, player: str, kind: str, size: float) -> Figure:
    shape = words.pieces[kind].shape
    figure = seat_counter(words, player, shape, size)
    if sum(one.shape == shape for one in words.pieces.values()) > 1:  # its shape does not tell what it is
        figure = row([figure, sign(words, kind, words.word(kind), size * 0.75, INK, "piece")], 0.15)
    return figure.known_as(piece=kind, owner=player)


def token(
    words: Vocabulary, id: str, name: str, size: float = TOKEN, shape: str = "circle", colour: str = ""
) -> Figure:
    colour = colour or words.colour(id)
    return counter(shape, size, colour, sign(words, id, name, size * 0.7, ink_on(colour), shape))


def amount(words: Vocabulary, id: str, number: int) -> Figure:
    """Some tokens as one, with how many they are."""
    colour = words.colour(id)
    ink, figures = ink_on(colour), str(number) if words.icon(id) else f"×{number}"  # or P1 might be a player
    face = row([sign(words, id, words.word(id), 2.3, ink, "circle"), text(figures, colour=ink, bold=True)], 0.1)
    return layered(box(face.width + 1.1, 3, colour, INK, 1.5), face)


def times(figure: Figure, count: int) -> Figure:
    return row([figure, text(f"×{count}", bold=True)], 0.05) if count > 1 else figure


def pill(words: str, size: float = SMALL, width: float = 70, fill: str = WHITE) -> Figure:
    face = text(words, size, ink_on(fill), bold=True, width=width)
    return face and layered(box(max(face.width + 1.4, size + 1.1), size + 1.1, fill, INK, (size + 1.1) / 2), face)


def call_out(number: int) -> Figure:
    """A black plate, which no piece looks like."""
    face = text(str(number), colour=WHITE, bold=True)
    return layered(box(face.width + 2.4, 3, INK, WHITE, 0.5), face).known_as(call_out=number)


def die(sides: int, size: float) -> Figure:
    if sides != 6:
        return counter("hexagon", size, WHITE, text(str(sides), bold=True))
    spots = ((0.27, 0.27), (0.73, 0.27), (0.5, 0.5), (0.27, 0.73), (0.73, 0.73))
    pips = (element("circle", cx=x * size, cy=y * size, r=size * 0.085, fill=INK) for x, y in spots)
    return Figure(size, size, (*box(size, size, WHITE, INK, size / 5).parts, *pips))
