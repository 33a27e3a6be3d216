"""The geometry of a board, in one form for grids, tiles and named places. A ring is a closed outline."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .drawing.packing import Area
from .drawing.shapes import Graphic, Point, Ring


@dataclass(frozen=True)
class PlaceShape:
    id: str
    rings: Sequence[Ring]
    colour: str
    anchor: Point  # pieces and markers are placed as near here as they fit
    mark: Graphic = field(default_factory=Graphic)  # the number or sign by which the rules name it
    prints: Sequence[Graphic] = ()  # whatever else is printed on it, the least important last
    tile: str = ""


@dataclass(frozen=True)
class TileShape:
    id: str
    ring: Ring
    label: Graphic  # with the tokens on the tile
    label_at: Point


@dataclass(frozen=True)
class BoardPlan:
    width: float
    height: float
    places: Sequence[PlaceShape]
    piece: float  # the size of a piece on this board
    tiles: Sequence[TileShape] = ()
    below: Sequence[Element] = ()
    above: Sequence[Element] = ()
    taken: Sequence[Area] = ()  # the areas that pieces must keep clear of
    headings: Mapping[str, Element] = field(default_factory=dict)  # by place


def rectangle(left: float, top: float, width: float, height: float) -> Ring:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)
