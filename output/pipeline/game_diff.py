"""What differs between two versions of a game, in the words of its cards and rulebook."""

from __future__ import annotations

from ...compiler.prose.document import Rulebook
from ..diff.differences import differences
from ..diff.differences_text import diff_outline, outline_lines
from ..narration.names import Namer
from .game_context import GameContext


def versions_compared(before: GameContext, after: GameContext) -> list[str]:
    """Raises Faulty for the first of the two that has errors."""
    sections = differences(_worded(before), _worded(after))
    heading = after.say("diff-between", before=before.named, after=" ".join(after.arguments))
    lines = outline_lines(diff_outline(sections, after.language)) if sections else [after.say("diff-none")]
    return [heading, *lines]


def _worded(game: GameContext) -> tuple[Namer, Rulebook]:
    book = game.source.rulebook(game.game_language)
    game.source.require_no_errors()
    return Namer(game.source.wording(game.language)), book
