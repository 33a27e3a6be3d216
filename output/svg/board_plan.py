"""Where everything of a board lies, whatever kind of board it is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .drawing.packing import Area
from .drawing.shapes import Graphic, Point, Ring


@dataclass(frozen=True)
class PlaceShape:
    """One place."""

    id: str
    rings: Sequence[Ring]
    colour: str
    anchor: Point  # what is on it gathers here
    mark: Graphic = field(default_factory=Graphic)  # what the text calls it by
    prints: Sequence[Graphic] = ()  # whatever else is printed on it, the least important last
    tile: str = ""


@dataclass(frozen=True)
class TileShape:
    """One tile."""

    id: str
    ring: Ring
    label: Graphic  # with the tokens on the tile
    label_at: Point


@dataclass(frozen=True)
class BoardPlan:
    width: float
    height: float
    places: Sequence[PlaceShape]
    piece: float  # the size that suits it
    tiles: Sequence[TileShape] = ()
    below: Sequence[Element] = ()
    above: Sequence[Element] = ()
    taken: Sequence[Area] = ()  # by what is above
    headings: Mapping[str, Element] = field(default_factory=dict)  # by place


def rectangle(left: float, top: float, width: float, height: float) -> Ring:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)
