"""From bytes to text, and from what a Japanese keyboard types to what it means."""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress

# One character for one, so that places stay true.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000\u00a0、−×÷", "  ,-*/")


def plain(text: str) -> str:
    """With full-width letters, digits, signs and spaces as ASCII."""
    return text.translate(_PLAIN)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def decoded(data: bytes) -> str | None:
    """The text with every line ended by a line feed, or None if it is not text."""
    text = _in_any_encoding(data)
    if text is None or "\0" in text:
        return None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # macOS may store が as か and a mark. Full normalisation would also change the kanji of some names.
    text = re.sub(".[\u3099\u309a]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    return text if text.endswith("\n") else text + "\n"


def _in_any_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        candidates = ["utf_16"]
    elif b"\0" in data:
        candidates = ["utf_16_le", "utf_16_be"]
    else:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
        candidates = ["cp932", "cp1252"]
        # A few words are too little for statistics. Read as Shift_JIS, Western text has lone kanji inside its words.
        with suppress(UnicodeDecodeError):
            text = data.decode("cp932")
            if re.search("[ぁ-ヿ]", text) or not re.search("[A-Za-z][^ -~\\s]|[^ -~\\s][a-z]", text):
                return text
            if not re.search("[一-龥]{2}", text):
                candidates = ["cp1252"]
    from charset_normalizer import from_bytes  # slow to import, and most games never need it

    best = from_bytes(data, cp_isolation=candidates, threshold=0.2 if b"\0" in data else 1.0).best()
    return None if best is None else str(best)
