"""Commands that a message or a report gives the user to paste into a shell."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from collections.abc import Sequence


def _quoted(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def command_line(words: Sequence[str]) -> str:
    return " ".join(map(_quoted, ["rulewright", *words]))


def suggested_command(*words: object) -> str:
    """Indented to stand under a message, and without the quotes that `shlex` puts round every Japanese word."""
    typed = (word if re.fullmatch(r"[\w@./=-]+", word) else _quoted(word) for word in map(str, words))
    return f"  rulewright {' '.join(typed)}"


def repeated(option: str, values: Sequence[str]) -> list[str]:
    """The words that give an option once for each value."""
    return [word for value in values for word in (option, value)]
