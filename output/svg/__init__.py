"""Draws the table as SVG. Lengths are in millimetres, and y runs down the page.

The SVG has no ids, classes or styles, so Typst can print it and a web page can hold several.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .scene import Icons, Scene

if TYPE_CHECKING:
    from ..narration.names import Namer

__all__ = ["Icons", "Scene", "map_scene"]


def map_scene(namer: Namer, icons: Icons, width: float, height: float) -> Scene | None:
    """The empty board of a game with named places, to play on."""
    from .maps import empty_map  # it draws on the kit, which in turn holds scenes
    from .styles import Vocabulary

    return empty_map(Vocabulary(namer, icons), width, height)
