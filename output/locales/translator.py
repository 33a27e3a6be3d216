"""Labels in one language, and the wording of a refusal."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.frozen import frozen_value
from ...dsl.refusal import Refusal
from ..shell_commands import suggested_command
from .labels import label

MAX_LISTED = 8


@frozen_value
class Translator:
    language: str

    def __call__(self, key: str, /, **facts: object) -> str:
        return label(self.language, key, **facts)

    def some(self, names: Sequence[str]) -> str:
        """The first few, and how many more there are."""
        listed = self("names-comma").join(names[:MAX_LISTED])
        return self("names-and-more", names=listed, count=len(names) - MAX_LISTED) if names[MAX_LISTED:] else listed


def refusal_text(refusal: Refusal, *languages: str) -> str:
    lines = [label(language, refusal.key, **refusal.facts) for language in languages]
    if refusal.command:
        lines.append(suggested_command(*refusal.command))
    return "\n".join(lines)
