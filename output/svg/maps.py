"""The full-size board of a game with named places."""

from __future__ import annotations

from .boards import painted
from .legend import Legend
from .places import named_places, place_plan
from .scene import Scene
from .shapes import TABLE, box, layered, scene_of
from .styles import Vocabulary


def empty_map(words: Vocabulary, width: float, height: float) -> Scene | None:
    places = [place.id for place in named_places(words)]
    if not places:
        return None
    legend, margin = Legend(), min(width, height) * 0.04
    plan = place_plan(words, places, width - 2 * margin, height - 2 * margin, legend, (110, 100))
    figure = layered(box(width, height, TABLE, radius=margin / 2), painted(plan, None, legend))
    return scene_of(figure, words.language, key=legend.key)
