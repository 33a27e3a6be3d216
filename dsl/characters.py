"""From bytes to text, and from what a Japanese keyboard types to what it means."""

from __future__ import annotations

import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

# One character for one, so that places stay true.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000\u00a0、−×÷", "  ,-*/")
_KANA = re.compile("[ぁ-ヿ]{2}")
_STRAY_KANJI = re.compile("[a-z][一-龥](?![一-龥])")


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
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932", "cp1252"], threshold=1.0)
    return str(max(readings, key=_credit)) if readings else None


def _credit(reading: CharsetMatch) -> tuple[bool, ...]:
    """They come best first, but a card list has few words to go by. UTF-8 and kana are no accident, and "it痴" is."""
    return reading.encoding == "utf_8", bool(_KANA.search(str(reading))), not _STRAY_KANJI.search(str(reading))
