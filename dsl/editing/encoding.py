"""From edited text back to bytes, the way that the file was saved."""

from __future__ import annotations

import re
from codecs import BOM_UTF16_BE
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher

from ..characters import decoded, encoding_of, tidied

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MARK = "\ufeff"


def _codec_of(data: bytes) -> str:
    """As Python names it, with a byte order that leaves the mark in the text."""
    name = (encoding_of(data) or "utf-8").removesuffix("-sig").replace("ascii", "utf-8")
    return name if name != "utf-16" else "utf-16-be" if data.startswith(BOM_UTF16_BE) else "utf-16-le"


def encoded(text: str, original: bytes) -> bytes:
    """Each line that `original` has keeps its bytes, and new lines take its encoding and its usual line end.

    Text that the encoding cannot hold makes the whole file UTF-8.
    """
    own = _codec_of(original)
    typed = original.decode(own, errors="replace")
    marked = typed.startswith(_MARK)
    old = _LINE.findall(typed.removeprefix(_MARK))
    ends = Counter(end for line in old if (end := line[len(line.rstrip("\r\n")) :]))
    usual = max(ends, key=ends.__getitem__, default="\n")
    new = _LINE.findall(text)
    sources: dict[int, int] = {}
    meant = [tidied(line) for line in old]
    for was, now, size in SequenceMatcher(None, meant, new, autojunk=len(new) > 2000).get_matching_blocks():
        sources |= {now + step: was + step for step in range(size)}

    def in_encoding(encoding: str) -> bytes:
        # Shift_JIS has two codes for some kanji, so its lines are taken from the bytes.
        raw = original.splitlines(keepends=True) if encoding == "cp932" else [line.encode(encoding) for line in old]
        parts = [_MARK.encode(encoding)] if marked else []
        for at, line in enumerate(new):
            if at not in sources:
                parts.append(line.replace("\n", usual).encode(encoding))
            else:
                unended = not old[sources[at]].endswith(("\r", "\n")) and at < len(new) - 1
                parts += [raw[sources[at]], (usual * unended).encode(encoding)]
        return b"".join(parts)

    with suppress(UnicodeError):
        if decoded(data := in_encoding(own)) == (text or "\n"):
            return data
    return in_encoding("utf-8")
