"""A finished SVG diagram, as `output/svg` hands it to a kit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

Icons = Callable[[str], str]  # gives the SVG path of a named thing's icon, in a box of 512 units, or ""


@dataclass(frozen=True)
class Scene:
    svg: str
    width: float  # in millimetres, as it is meant to be printed
    height: float
    caption: str = ""
    key: tuple[str, ...] = ()  # what its call-outs stand for, from 1
