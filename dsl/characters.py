"""From bytes to text, and from what a Japanese keyboard types to what it means."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

# By Python's name for each: the one that people know.
ENCODINGS = {
    "ascii": "UTF-8",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "cp932": "Shift_JIS",
    "cp1252": "Windows-1252",
}

# One character for one, so that places stay true.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000\u00a0、−×÷", "  ,-*/")


def plain(text: str) -> str:
    """With full-width letters, digits, signs and spaces as ASCII."""
    return text.translate(_PLAIN)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def indent_of(line: str) -> int:
    """A tab or a full-width space counts as two."""
    lead = line[: len(line) - len(line.lstrip())]
    return len(lead) + lead.count("\t") + lead.count("\u3000")


@lru_cache(maxsize=1)  # whoever names a file's encoding has just decoded it
def encoding_of(data: bytes) -> str | None:
    """One of `ENCODINGS`, or None for what is not text."""
    import chardet  # slow to load

    found = chardet.detect(
        data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, compat_names=False, no_match_encoding="cp932"
    )
    return found["encoding"]


def decoded(data: bytes) -> str | None:
    """Tidied, or None if it is not text."""
    with suppress(UnicodeError):
        if (encoding := encoding_of(data)) and "\0" not in (text := data.decode(encoding)):
            return tidied(text)
    return None


def tidied(text: str) -> str:
    """With no mark, and with every line ended by a line feed."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = with_joined_marks(text)
    return text if text.endswith("\n") else text + "\n"


def with_joined_marks(text: str) -> str:
    """macOS may store が as か and a mark. Full normalisation would also change the kanji of some names."""
    return re.sub(".[\u3099\u309a]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
