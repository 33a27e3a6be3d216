"""The full-size board of a game with named places."""

from __future__ import annotations

from ..kit.scene import Icons, Scene
from ..narration.names import Namer
from .boards import painted
from .drawing.shapes import TABLE, box, layered, scene_of
from .legend import Legend
from .places import place_plan
from .styles import DiagramStyle


def map_scene(namer: Namer, icons: Icons, width: float, height: float) -> Scene | None:
    style = DiagramStyle(namer, icons)
    places = [place.id for place in style.places]
    if not places:
        return None
    legend, margin = Legend(), min(width, height) * 0.04
    plan = place_plan(style, places, width - 2 * margin, height - 2 * margin, legend, (110, 100))
    graphic = layered(box(width, height, TABLE, radius=margin / 2), painted(plan, None, legend))
    return scene_of(graphic, style.language, key=legend.key)
