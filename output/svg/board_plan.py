"""Where everything of a board lies, whatever kind of board it is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .drawing.packing import Area
from .drawing.shapes import Figure, Point, Ring


@dataclass(frozen=True)
class Patch:
    """One place."""

    id: str
    rings: Sequence[Ring]
    colour: str
    anchor: Point  # what is on it gathers here
    mark: Figure = field(default_factory=Figure)  # what the text calls it by
    prints: Sequence[Figure] = ()  # whatever else is printed on it, the least important last
    tile: str = ""


@dataclass(frozen=True)
class Laid:
    """One tile."""

    id: str
    ring: Ring
    label: Figure  # with the tokens on the tile
    label_at: Point


@dataclass(frozen=True)
class Plan:
    width: float
    height: float
    patches: Sequence[Patch]
    piece: float  # the size that suits it
    tiles: Sequence[Laid] = ()
    below: Sequence[Element] = ()
    above: Sequence[Element] = ()
    taken: Sequence[Area] = ()  # by what is above
    headings: Mapping[str, Element] = field(default_factory=dict)  # by place


def rectangle(left: float, top: float, width: float, height: float) -> Ring:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)
