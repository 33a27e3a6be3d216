"""Why a command on drafts does nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...output.locales.labels import label
from .messages import command_line


class Refusal(Exception):
    """`key` names the message. `command` is the one to try next, without the program's name."""

    def __init__(self, key: str, /, *command: object, **facts: object) -> None:
        super().__init__(key)
        self.key, self.command, self.facts = key, command, facts

    def lines(self, languages: Sequence[str]) -> Iterator[str]:
        yield from (label(language, self.key, **self.facts) for language in languages)
        if self.command:
            yield command_line(*self.command)
