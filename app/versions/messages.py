"""How the commands on drafts speak. They work on games too broken to be opened, so they do not use `opened`."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...output.locales.labels import label
from ..cli.language import listed_language, system_language

MAX_LISTED = 8


def first_language(game: Path) -> str:
    return listed_language(game) or system_language()


def command_line(*words: object) -> str:
    """Ready to be pasted. `shlex` alone would put quotes round every Japanese word."""
    quoted = (lambda word: subprocess.list2cmdline([word])) if os.name == "nt" else shlex.quote
    typed = (word if re.fullmatch(r"[\w@./=-]+", word) else quoted(word) for word in map(str, words))
    return f"  rulewright {' '.join(typed)}"


@dataclass(frozen=True)
class Voice:
    language: str

    command = staticmethod(command_line)

    def __call__(self, key: str, /, **facts: object) -> str:
        return label(self.language, key, **facts)

    def some(self, names: Sequence[str]) -> str:
        listed = self("draft-comma").join(names[:MAX_LISTED])
        return self("draft-and-more", names=listed, count=len(names) - MAX_LISTED) if names[MAX_LISTED:] else listed

    def way_back(self, game: Path, kept: str) -> Iterator[str]:
        yield self("draft-way-back", name=kept)
        yield self.command("draft", "restore", game, kept)
