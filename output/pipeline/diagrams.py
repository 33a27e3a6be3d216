"""The diagrams of one language's rulebook."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from ...compiler.model import kinds as k
from ...compiler.prose.rulebook.story_names import story_names
from ...compiler.session import Faulty
from ..kit.scene import Icons, Scene
from ..narration.names import Namer
from ..svg.examples import example_scenes
from ..svg.set_up import set_up_scene
from ..svg.styles import DiagramStyle
from .loaded_game import LoadedGame


@dataclass(frozen=True)
class Illustrations:
    set_up: Scene | None
    examples: Mapping[str, tuple[Scene, ...]]  # by the name of each example that is printed


def illustrations(source: LoadedGame, namer: Namer, icons: Icons) -> Illustrations:
    """Diagrams are drawn from runs of the game, so a game with faults has none."""
    with suppress(Faulty):
        style, examples = DiagramStyle(namer, icons), {}
        has_board = bool(source.model.nouns.ranges[k.PLACE])
        set_up = source.example_runs.set_up and set_up_scene(style, source.example_runs.set_up)
        for example in source.printed(style.language):
            if has_board and (showing := source.example_runs.examples.get(example.name)):
                with namer.speaker.using(told_as=story_names(namer.wording)):
                    examples[example.name] = example_scenes(style, showing.views, showing.mentioned)
        return Illustrations(set_up, examples)
    return Illustrations(None, {})
