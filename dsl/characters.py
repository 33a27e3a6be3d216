"""From bytes to text, and from what a Japanese keyboard types to what it means."""

from __future__ import annotations

import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

# One character for one, so that places stay true.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000\u00a0、−×÷", "  ,-*/")
_KANJI = "[一-龥\ue000-\ufaff]"  # with those that Shift_JIS leaves to its users and to vendors
_GARBLED = re.compile(
    f"[A-Za-z]{{0,30}}[a-z]{_KANJI}(?!{_KANJI})[a-z]*|(?<!{_KANJI}){_KANJI}[a-z]{{2,}}|(?<![｡-ﾟ])[｡-ﾟ](?![｡-ﾟ])[a-z0-9]*"
)


def plain(text: str) -> str:
    """With full-width letters, digits, signs and spaces as ASCII."""
    return text.translate(_PLAIN)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def garbled_in(text: str) -> re.Match[str] | None:
    """A lone kanji or half-width kana amid Western text, as in "it痴", where there is no other kana."""
    return None if text.isascii() or re.search("[ぁ-ヿ]", text) else _GARBLED.search(text)


def reading_of(data: bytes) -> CharsetMatch | None:
    # Windows-1252 is left out: any bytes are valid in it, and it would win over short Japanese files, UTF-8 ones too.
    return from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932"], threshold=1.0).best()


def decoded(data: bytes) -> str | None:
    """Tidied, or None if it is not text."""
    reading = reading_of(data)
    return None if reading is None or "\0" in (text := str(reading)) else tidied(text)


def tidied(text: str) -> str:
    """With no mark, and with every line ended by a line feed."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # macOS may store が as か and a mark. Full normalisation would also change the kanji of some names.
    text = re.sub(".[\u3099\u309a]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    return text if text.endswith("\n") else text + "\n"
