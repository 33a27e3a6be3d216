"""The full-size board of a game with named places."""

from __future__ import annotations

from ..kit.scene import Icons, Scene
from ..narration.names import Namer
from .boards import painted
from .drawing.shapes import TABLE, Graphic, box, element, layered, scene_of, short
from .legend import Legend
from .places import place_plan
from .styles import DiagramStyle


def map_scene(namer: Namer, icons: Icons, width: float, height: float) -> Scene | None:
    style = DiagramStyle(namer, icons)
    places = [place.id for place in style.places]
    if not places:
        return None
    legend, margin = Legend(), min(width, height) * 0.04
    slots = style.nouns.slots.values()
    is_sideways = width < height and max((x for x, _ in slots), default=0) > 1.3 * max((y for _, y in slots), default=0)
    across, down = (height, width) if is_sideways else (width, height)
    board = painted(place_plan(style, places, across - 2 * margin, down - 2 * margin, legend, (110, 100)), None, legend)
    if is_sideways:
        turned = element("g", *board.parts, transform=f"translate({short(board.height)} 0) rotate(90)")
        board = Graphic(board.height, board.width, (turned,))
    graphic = layered(box(width, height, TABLE, radius=margin / 2), board)
    return scene_of(graphic, style.language, key=legend.key)
