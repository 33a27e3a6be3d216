"""A finished drawing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

Icons = Callable[[str], str]  # from a game's name for something to one path in a box of 512 units, or ""


@dataclass(frozen=True)
class Scene:
    svg: str
    width: float  # in millimetres, as it is meant to be printed
    height: float
    caption: str = ""
    key: tuple[str, ...] = ()  # what its call-outs stand for, from 1
